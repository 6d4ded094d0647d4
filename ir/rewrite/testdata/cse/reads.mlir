"builtin.module"() ({
  "func.func"() <{function_type = (memref<i32>, memref<i32>, i1, i32) -> (), sym_name = "reads"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: i1, %arg3: i32):
    %0 = "memref.load"(%arg0) : (memref<i32>) -> i32
    %1 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
    %2 = "memref.load"(%arg0) : (memref<i32>) -> i32
    "memref.dealloc"(%1) : (memref<i32>) -> ()
    %3 = "memref.load"(%arg0) : (memref<i32>) -> i32
    %4 = "scf.if"(%arg2) ({
      %10 = "memref.load"(%arg0) : (memref<i32>) -> i32
      "scf.yield"(%10) : (i32) -> ()
    }, {
      "scf.yield"(%arg3) : (i32) -> ()
    }) : (i1) -> i32
    %5 = "scf.if"(%arg2) ({
      %9 = "memref.load"(%arg0) : (memref<i32>) -> i32
      "scf.yield"(%9) : (i32) -> ()
    }, {
      "scf.yield"(%arg3) : (i32) -> ()
    }) : (i1) -> i32
    %6 = "memref.load"(%arg0) : (memref<i32>) -> i32
    "memref.store"(%arg3, %arg1) : (i32, memref<i32>) -> ()
    %7 = "memref.load"(%arg0) : (memref<i32>) -> i32
    %8 = "memref.load"(%arg0) : (memref<i32>) -> i32
    "u.use"(%0, %2, %3, %6, %7, %8, %4, %5) : (i32, i32, i32, i32, i32, i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
