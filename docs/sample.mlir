// The sum of a 4 x 8 matrix, in MLIR's generic form.
#row_major = affine_map<(i) -> (i floordiv 8, i mod 8)>
!matrix = memref<4x8xf32>

"func.func"() <{sym_name = "sum", function_type = (!matrix) -> f32}> ({
^entry(%m: !matrix):
  %zero = "arith.constant"() <{value = 0.0 : f32}> : () -> f32
  %sum = "affine.for"(%zero) <{
    lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4 * 8)>,
    operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index
  }> ({
  ^body(%i: index, %partial: f32):
    %x = "affine.load"(%m, %i) <{map = #row_major}> : (!matrix, index) -> f32
    %next = "arith.addf"(%partial, %x) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    "affine.yield"(%next) : (f32) -> ()
  }) : (f32) -> f32
  "func.return"(%sum) : (f32) -> ()
}) : () -> ()
