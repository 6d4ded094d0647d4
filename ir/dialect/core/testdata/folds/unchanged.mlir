// No fold may change anything here.

func.func @edges_that_differ(%c: i1, %flag: i8, %a: i32, %b: i32) -> i32 {
  %false = arith.constant false
  cf.assert %false, "fails"
  cf.cond_br %c, ^next(%a : i32), ^next(%b : i32)
^next(%x: i32):
  cf.switch %flag : i8, [default: ^exit(%x : i32), 1: ^exit(%a : i32), 2: ^exit(%x : i32)]
^exit(%y: i32):
  return %y : i32
}

func.func @rounds_that_are_several_or_undefined(%step: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  %c101 = arith.constant 101 : i8
  %c255 = arith.constant 255 : i8
  scf.for unsigned %i = %c1 to %c255 step %c100 : i8 {
    "test.three_rounds"() : () -> ()
  }
  scf.for %i = %c100 to %c101 step %c100 : i8 {
    "test.counter_overflows"() : () -> ()
  }
  scf.for %i = %c0 to %c1 step %c0 : i8 {
    "test.step_is_zero"() : () -> ()
  }
  scf.for %i = %c1 to %c0 step %c255 : i8 {
    "test.step_is_negative"() : () -> ()
  }
  scf.for %i = %c0 to %c1 step %step : i8 {
    "test.step_is_not_known"() : () -> ()
  }
  affine.for %i = 9223372036854775806 to 9223372036854775807 step 2 {
    "test.counter_overflows"() : () -> ()
  }
  affine.for %i = -9223372036854775807 to 9223372036854775807 {
    "test.distance_overflows"() : () -> ()
  }
  return
}

func.func @alloca_is_freed_by_its_loop(%c: i1) {
  affine.for %i = 0 to 1 {
    scf.if %c {
      %m = memref.alloca() : memref<f32>
      "test.use"(%m) : (memref<f32>) -> ()
    }
  }
  return
}

func.func @regions_that_stay(%c: i1) {
  scf.execute_region no_inline {
    "test.use"() : () -> ()
    scf.yield
  }
  scf.if %c {
    scf.execute_region {
      cf.cond_br %c, ^left, ^right
    ^left:
      "test.use"() : () -> ()
      scf.yield
    ^right:
      scf.yield
    }
  }
  scf.forall (%i) in (1) {
    "test.use"() : () -> ()
  } {mapping = [#gpu.thread<x>]}
  return
}

func.func @reduction_has_an_identity(%x: f32) -> f32 {
  %0 = affine.parallel (%i) = (0) to (1) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  return %0 : f32
}

func.func @result_is_a_symbol_but_the_counter_is_not(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to %n {
    %end = scf.for %k = %c0 to %c1 step %c1 iter_args(%x = %c0) -> index {
      scf.yield %i : index
    }
    affine.for %j = 0 to %end {
      "test.use"() : () -> ()
    }
  }
  return
}

func.func @parallel_step_cannot_be_a_constant_zero(%n: index, %m: memref<0xf32>) {
  %c0 = arith.constant 0 : index
  %step = memref.dim %m, %c0 : memref<0xf32>
  scf.parallel (%i) = (%c0) to (%n) step (%step) {
    "test.use"() : () -> ()
  }
  return
}

func.func @undefined_arithmetic(%i: index, %n: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %negative = arith.constant -2 : index
  %greatest = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%i)[%c0]
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%greatest)[%negative]
  %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%greatest)
  %3 = affine.apply affine_map<(d0)[s0] -> ((d0 * s0) floordiv s0)>(%i)[%n]
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @tensor_casts_that_check(%t: tensor<?xf32>, %u: tensor<*xf32>, %four: tensor<4xf32>)
    -> (tensor<?xf32>, tensor<*xf32>, tensor<5xf32>) {
  %0 = tensor.cast %t : tensor<?xf32> to tensor<4xf32>
  %size = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.cast %u : tensor<*xf32> to tensor<?xf32>
  %rank = tensor.cast %1 : tensor<?xf32> to tensor<*xf32>
  %2 = tensor.cast %four : tensor<4xf32> to tensor<?xf32>
  %fails = tensor.cast %2 : tensor<?xf32> to tensor<5xf32>
  return %size, %rank, %fails : tensor<?xf32>, tensor<*xf32>, tensor<5xf32>
}

!rows = memref<?x?xf32, strided<[?, 1]>>
!shifted = memref<4xf32, strided<[1], offset: 2>>
func.func @memref_casts_that_check(%m: !rows, %s: !shifted) -> (!rows, !rows, memref<4xf32>) {
  %0 = memref.cast %m : !rows to memref<?x?xf32>
  %gaps = memref.cast %0 : memref<?x?xf32> to !rows
  %1 = memref.cast %m : !rows to memref<?x?xf32, strided<[8, 1]>>
  %stride = memref.cast %1 : memref<?x?xf32, strided<[8, 1]>> to !rows
  %2 = memref.cast %s : !shifted to memref<*xf32>
  %fails = memref.cast %2 : memref<*xf32> to memref<4xf32>
  return %gaps, %stride, %fails : !rows, !rows, memref<4xf32>
}

func.func @dimensions_that_do_not_exist(%t: tensor<4xf32>, %scalar: memref<f32>, %i: index) -> (index, index) {
  %c1 = arith.constant 1 : index
  %0 = tensor.dim %t, %c1 : tensor<4xf32>
  %unranked = memref.cast %scalar : memref<f32> to memref<*xf32>
  %1 = memref.dim %unranked, %i : memref<*xf32>
  return %0, %1 : index, index
}

// A module is a graph region, so these may form a cycle.
module {
  %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%1)
  %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%0)
  "test.use"(%1) : (index) -> ()
}

// A step of zero has no meaning, but the program verifies only as long as it is no constant.
func.func @a_step_that_is_zero(%n: index) {
  %step = arith.subi %n, %n : index
  scf.parallel (%i) = (%n) to (%step) step (%step) {
    "other.use"(%i) : (index) -> ()
  }
  return
}
