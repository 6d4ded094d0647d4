func.func @constants() -> (index, index, index) {
  %c = arith.constant -7 : index
  %c2 = arith.constant 2 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%c)[%c2]
  %1 = affine.min affine_map<(d0) -> (d0 mod 4, 3)>(%c)
  %2 = affine.max affine_map<(d0) -> (d0 ceildiv 2, d0)>(%c)
  return %0, %1, %2 : index, index, index
}

func.func @chain(%i: index, %n: index, %unused: index) -> (index, index) {
  %0 = affine.apply affine_map<(d0, d1)[s0] -> (d0 * 2 + s0)>(%i, %unused)[%n]
  %1 = affine.apply affine_map<(d0, d1) -> (d0 * 3 + d1 + 1)>(%0, %i)
  %2 = affine.apply affine_map<(d0, d1, d2) -> (d0 - d1 * 2)>(%0, %i, %n)
  return %1, %2 : index, index
}

func.func @inputs_of_a_symbol_are_symbols(%i: index, %n: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%n)
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%0]
  return %1 : index
}

func.func @extremes(%i: index, %n: index) -> (index, index) {
  %0 = affine.apply affine_map<(d0) -> (d0 + 4)>(%i)
  %1 = affine.min affine_map<(d0, d1, d2) -> (d0, d1 + 8, d2, 9, 5, d2)>(%0, %i, %n)
  %2 = affine.max affine_map<(d0, d1) -> (d0, d1 + 8)>(%0, %i)
  return %1, %2 : index, index
}

func.func @accesses(%m: memref<?xf32>, %fast: memref<?xf32, 1>, %tag: memref<4xi32>, %n: index) {
  %c2 = arith.constant 2 : index
  affine.for %i = 0 to %n {
    %j = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %x = affine.load %m[%j * 2] : memref<?xf32>
    affine.store %x, %m[%j + %c2] : memref<?xf32>
    %v = affine.vector_load %m[%j] : memref<?xf32>, vector<4xf32>
    affine.vector_store %v, %m[%j - %i] : memref<?xf32>, vector<4xf32>
    affine.prefetch %m[%j], read, locality<3>, data : memref<?xf32>
    affine.dma_start %m[%j], %fast[%c2], %tag[%c2], %n : memref<?xf32>, memref<?xf32, 1>, memref<4xi32>
    affine.dma_wait %tag[%c2], %n : memref<4xi32>
  }
  return
}

func.func @bounds(%n: index, %a: i32) -> i32 {
  %c2 = arith.constant 2 : index
  %end = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%n]
  %0 = affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%c2] to %end iter_args(%x = %a) -> i32 {
    %y = "test.use"(%x) : (i32) -> i32
    affine.yield %y : i32
  }
  affine.parallel (%i) = (symbol(%c2)) to (symbol(%end)) {
    "test.use"(%i) : (index) -> ()
  }
  return %0 : i32
}

func.func @no_round_and_one(%n: index, %a: i32) -> i32 {
  %0 = affine.for %i = 4 to 4 iter_args(%x = %a) -> i32 {
    %y = "test.never"(%x) : (i32) -> i32
    affine.yield %y : i32
  }
  %1 = affine.for %i = 3 to 7 step 4 iter_args(%x = %0) -> i32 {
    %y = affine.for %j = affine_map<(d0) -> (d0 + 2)>(%i) to min affine_map<(d0) -> (d0 + 8, 6)>(%i) iter_args(%z = %x) -> i32 {
      %w = "test.once"(%j, %z) : (index, i32) -> i32
      affine.yield %w : i32
    }
    affine.yield %y : i32
  }
  affine.parallel (%i, %j) = (0, 2) to (symbol(%n), min(2, 9)) {
    "test.never"() : () -> ()
  }
  affine.parallel (%i, %j) = (max(0, 3), 5) to (4, 7) step (1, 2) {
    "test.once"(%i, %j) : (index, index) -> ()
  }
  return %1 : i32
}

func.func @conditions(%i: index) {
  %c2 = arith.constant 2 : index
  %odd = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%i)
  affine.if affine_set<(d0) : (d0 - 2 == 0, d0 >= 0)>(%c2) {
    "test.first"() : () -> ()
  }
  affine.if affine_set<(d0) : (d0 - 1 == 0)>(%c2) {
    "test.never"() : () -> ()
  }
  affine.if affine_set<(d0) : (d0 - 4 == 0)>(%odd) {
    "test.never"() : () -> ()
  } else {
    "test.second"() : () -> ()
  }
  affine.if affine_set<(d0) : (d0 - 5 >= 0)>(%odd) {
    "test.perhaps"() : () -> ()
  }
  return
}

func.func @min_with_a_counter_as_a_symbol_is_no_apply(%n: index) {
  affine.for %i = 0 to %n {
    %0 = affine.min affine_map<()[s0] -> (s0 + 1, s0 + 2)>()[%i]
    "test.use"(%0) : (index) -> ()
  }
  return
}
