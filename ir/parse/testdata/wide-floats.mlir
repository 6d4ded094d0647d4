// A tenth and a third in f80 and f128, wherever a float can stand. No float64 is either.
"t.scalars"() {a = 0x3FFBCCCCCCCCCCCCCCCD : f80, b = [0x3FFD5555555555555555555555555555 : f128]} : () -> ()
"t.splat"() {a = dense<0x3FFB999999999999999999999999999A> : tensor<2xf128>} : () -> ()
"t.list"() {a = dense<[0x3FFBCCCCCCCCCCCCCCCD, 1.5]> : vector<2xf80>} : () -> ()
"t.complex"() {a = dense<(0.5, 0x3FFB999999999999999999999999999A)> : tensor<complex<f128>>} : () -> ()
"t.sparse"() {a = sparse<[[1]], [0x3FFBCCCCCCCCCCCCCCCD]> : tensor<4xf80>} : () -> ()
"t.array"() {a = array<f128: 0x3FFB999999999999999999999999999A, 2.0>} : () -> ()
// Beyond the range of a float64, at both ends.
"t.range"() {a = 0x7FFE0000000000000000000000000000 : f128, b = 0x00018000000000000000 : f80} : () -> ()
