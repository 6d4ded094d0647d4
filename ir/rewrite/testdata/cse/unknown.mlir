"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "unk"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "u.r"() ({
      %3 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "u.use"(%3, %5) : (i32, i32) -> ()
      %4 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      %5 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "u.use"(%5, %4) : (i32, i32) -> ()
      %6 = "arith.addi"(%arg0, %4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    }) : () -> ()
    "u.use"(%0, %1) : (i32, i32) -> ()
    "func.return"() : () -> ()
  ^bb1:  // no predecessors
    %2 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
