"builtin.module"() ({
  "func.func"() <{function_type = (i32, i1) -> (), sym_name = "blocks"}> ({
  ^bb0(%arg1: i32, %arg2: i1):
    "cf.cond_br"(%arg2)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    %7 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %8 = "arith.constant"() <{value = 4 : i32}> : () -> i32
    "u.use"(%7, %8) : (i32, i32) -> ()
    "func.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    %9 = "arith.constant"() <{value = 5 : i32}> : () -> i32
    %10 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %11 = "arith.addi"(%9, %10) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %12 = "arith.addi"(%9, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "u.use2"(%9, %10, %11, %12) : (i32, i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> (), sym_name = "order"}> ({
  ^bb0(%arg0: i32):
    %2 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    "u.use"(%2, %3) : (i32, i32) -> ()
    %4 = "arith.constant"() <{value = 3 : i32}> {tag} : () -> i32
    %5 = "arith.constant"() <{value = 4 : i32}> : () -> i32
    %6 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    "u.use"(%4, %5, %6) : (i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() <{sym_name = "g"}> ({
    "u.use"(%1) : (i32) -> ()
    %0 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "u.use"(%0, %1) : (i32, i32) -> ()
    %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "u.use"(%1) : (i32) -> ()
  }) : () -> ()
}) : () -> ()
