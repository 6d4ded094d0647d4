"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i1):
    %0 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %1 = "arith.subi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "cf.cond_br"(%arg2)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // 2 preds: ^bb3, ^bb4
    %2 = "arith.subi"(%arg1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %3 = "arith.addi"(%arg1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> {tag} : (i32, i32) -> i32
    "u.use"(%0, %1, %2, %3, %4) : (i32, i32, i32, i32, i32) -> ()
    "func.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    %5 = "arith.subi"(%arg1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "cf.br"()[^bb4] : () -> ()
  ^bb3:  // pred: ^bb0
    %6 = "arith.subi"(%arg1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "u.use"(%6) : (i32) -> ()
    "cf.br"()[^bb1] : () -> ()
  ^bb4:  // pred: ^bb2
    %7 = "arith.subi"(%arg1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "u.use"(%5, %7) : (i32, i32) -> ()
    "cf.br"()[^bb1] : () -> ()
  }) : () -> ()
}) : () -> ()
