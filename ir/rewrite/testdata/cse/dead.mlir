"builtin.module"() ({
  "func.func"() <{function_type = (i32, i1) -> (), sym_name = "dead"}> ({
  ^bb0(%arg0: i32, %arg1: i1):
    %0 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %1 = "arith.addi"(%0, %0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.subi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %3 = "arith.subi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "u.use"(%3) : (i32) -> ()
    "scf.while"() ({
      "scf.condition"(%arg1) : (i1) -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : () -> ()
    "scf.if"(%arg1) ({
      %10 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
      "memref.store"(%arg0, %10) : (i32, memref<i32>) -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "scf.if"(%arg1) ({
      %9 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    %4 = "scf.execute_region"() ({
      %8 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
      "scf.yield"(%8) : (memref<i32>) -> ()
    }) : () -> memref<i32>
    %5 = "scf.if"(%arg1) ({
      %7 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
      "scf.yield"(%7) : (memref<i32>) -> ()
    }, {
      %6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
      "scf.yield"(%6) : (memref<i32>) -> ()
    }) : (i1) -> memref<i32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
