// Each operation of the core dialects, other than the elementwise ones, in the forms that its syntax allows.

memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]> {alignment = 8}
memref.global @blank : memref<2xf32> = uninitialized
memref.global "nested" @elsewhere : memref<i32>
func.func private @external(i32 {a.b}, f32) -> (i32 {a.c = 1}) attributes {no_inline, x.y}
func.func private @curried() -> ((i32) -> i32)

func.func private @marked(i1, i2 {a.b}, i3, i4, i5 {}) -> (i1 {}, i2 {a.c}, i3)
func.func private @unmarked(i1 {}) -> (i1 {})
func.func @identity(%x: i32 {a.b = 2}) -> i32 {
  return %x : i32
}

func.func @branches(%c: i1, %k: i32, %f: f32) -> (f32, i32) {
  cf.assert %c, "it must hold"
  cf.cond_br %c weights([1, 2]), ^a(%f : f32), ^d
^a(%z: f32):
  cf.switch %k : i32, [default: ^b, -1: ^a(%f : f32), 3: ^d] {a}
^b:
  cf.switch %k : i32, [default: ^c(%f, %k : f32, i32)]
^c(%x: f32, %y: i32):
  cf.br ^a(%x : f32)
^d:
  return %f, %k : f32, i32
}

func.func @calls(%k: i32, %f: f32, %g: (i32) -> (i32, f32)) {
  %0 = call @external(%k, %f) {no_inline} : (i32, f32) -> i32
  %1 = constant @curried : () -> ((i32) -> i32)
  %2:2 = call_indirect %g(%k) : (i32) -> (i32, f32)
  return
}

func.func @numbers(%k: i32, %f: f32, %c: i1, %v: vector<4xi1>, %w: vector<4xf32>, %m: memref<4xi32>, %t: tensor<?xf16>) {
  %0 = arith.constant -5 : i32
  %1 = arith.constant 5 : index
  %2 = arith.constant {a} true
  %3 = arith.constant dense<1> : tensor<2xi32>
  %4 = arith.constant dense<1.5> : vector<[2]xf32>
  %5 = arith.constant 340282366920938463463374607431768211454 : i200
  %6 = arith.addi %k, %k overflow<nuw, nsw> : i32
  %7 = arith.divsi %k, %k exact : i32
  %8 = arith.truncf %f downward fastmath<none> : f32 to f16
  %9 = arith.select %v, %w, %w {a} : vector<4xi1>, vector<4xf32>
  %10 = arith.select %c, %w, %w : vector<4xf32>
  %11 = arith.cmpf uno, %w, %w fastmath<nnan,ninf> : vector<4xf32>
  %12 = arith.index_cast %m : memref<4xi32> to memref<4xindex>
  %13 = arith.bitcast %t : tensor<?xf16> to tensor<?xi16>
  %14 = math.clampf %f to [%f, %f] fastmath<fast> : f32
  %15 = math.isnan %f {fastmath = #arith.fastmath<nnan>} : f32
  return
}

func.func @loops(%i: index, %k: i32, %f: f32, %c: i1, %t: tensor<?xf32>, %s: tensor<1xf32>) {
  scf.for %x = %i to %i step %i {
  }
  scf.for unsigned %x = %k to %k step %k : i32 {
  } {a}
  %0 = scf.for %x = %k to %k step %k iter_args(%y = %f) -> f32 : i32 {
    scf.yield %y : f32
  }
  %1 = scf.while (%x = %f) : (f32) -> i32 {
    scf.condition(%c) %k : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %f : f32
  } attributes {a}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  scf.if %c {
  } {a}
  %2 = scf.if %c -> f32 {
    scf.yield %f : f32
  } else {
    scf.yield %f : f32
  }
  %3 = scf.execute_region -> f32 no_inline {
    cf.br ^next
  ^next:
    scf.yield %f : f32
  } {a}
  %4 = scf.index_switch %i {a} -> f32
  case 1 {
    scf.yield %f : f32
  }
  case -2 {
    scf.yield %f : f32
  }
  default {
    scf.yield %f : f32
  }
  scf.index_switch %i
  case 1 {
    scf.yield
  }
  default {
  }
  scf.parallel (%x, %y) = (%i, %i) to (%i, %i) step (%i, %i) {
  }
  %5 = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%u: f32, %z: f32):
      scf.reduce.return %u : f32
    }
  } {a}
  scf.forall (%x, %y) = (1, %i) to (4, 4) step (1, 2) {
  }
  %6 = scf.forall (%x) in (%i) shared_outs(%o = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%x] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  } {mapping = [#gpu.thread<x>]}
  return
}

func.func @buffers(%m: memref<4x?xf32>, %i: index, %f: f32, %k: i32, %tag: memref<1xi32>, %bytes: memref<64xi8>, %row: memref<?xf32>) {
  %0 = memref.alloc(%i)[%i] {alignment = 64} : memref<?xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %1 = memref.alloca() : memref<4xf32>
  %2 = memref.realloc %row(%i) : memref<?xf32> to memref<?xf32>
  memref.dealloc %m : memref<4x?xf32>
  %3 = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %f : f32
  } {a}
  memref.alloca_scope {
  }
  %4 = memref.load %m[%i, %i] {nontemporal = true} : memref<4x?xf32>
  memref.store %f, %m[%i, %i] : memref<4x?xf32>
  memref.copy %m, %m : memref<4x?xf32> to memref<4x?xf32>
  memref.prefetch %m[%i, %i], write, locality<0>, instr : memref<4x?xf32>
  %5 = memref.atomic_rmw addf %f, %m[%i, %i] : (f32, memref<4x?xf32>) -> f32
  %6 = memref.atomic_rmw maxs %k, %tag[%i] : (i32, memref<1xi32>) -> i32
  %7 = memref.generic_atomic_rmw %m[%i, %i] : memref<4x?xf32> {
  ^bb0(%x: f32):
    memref.atomic_yield %x : f32
  } {a}
  memref.dma_start %m[%i, %i], %row[%i], %i, %tag[%i] : memref<4x?xf32>, memref<?xf32>, memref<1xi32>
  memref.dma_start %m[%i, %i], %row[%i], %i, %tag[%i], %i, %i : memref<4x?xf32>, memref<?xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  %8 = memref.get_global @table : memref<2xf32>
  %9 = memref.dim %m, %i : memref<4x?xf32>
  %10 = memref.rank %m : memref<4x?xf32>
  %11:6 = memref.extract_strided_metadata %m : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
  %12 = memref.extract_aligned_pointer_as_index %m : memref<4x?xf32> -> index
  %13 = memref.assume_alignment %m, 4 : memref<4x?xf32>
  %14:2 = memref.distinct_objects %m, %bytes : memref<4x?xf32>, memref<64xi8>
  %15 = memref.view %bytes[%i][%i] : memref<64xi8> to memref<?xf32>
  %16 = memref.reshape %m(%tag) : (memref<4x?xf32>, memref<1xi32>) -> memref<?xf32>
  %17 = memref.memory_space_cast %m : memref<4x?xf32> to memref<4x?xf32, 1>
  return
}

func.func @views(%m: memref<4x?xf32>, %i: index, %row: memref<?xf32>, %cube: memref<2x1x4xf32, strided<[4, 4, 1], offset: 2>>,
                 %mapped: memref<4x4xf32, affine_map<(i, j)[s] -> (i * 8 + j + s)>>) {
  %0 = memref.cast %m : memref<4x?xf32> to memref<*xf32>
  %1 = memref.cast %cube : memref<2x1x4xf32, strided<[4, 4, 1], offset: 2>> to memref<?x1x4xf32, strided<[?, 4, 1], offset: ?>>
  %2 = memref.subview %m[0, %i] [1, 2] [1, 1] : memref<4x?xf32> to memref<2xf32, strided<[1], offset: ?>>
  %3 = memref.subview %cube[1, 0, 1] [1, 1, 2] [1, 1, 2] : memref<2x1x4xf32, strided<[4, 4, 1], offset: 2>> to memref<1x2xf32, strided<[4, 2], offset: 7>>
  %4 = memref.subview %mapped[0, 0] [%i, 4] [2, 1] : memref<4x4xf32, affine_map<(i, j)[s] -> (i * 8 + j + s)>> to memref<?x4xf32, strided<[16, 1], offset: ?>>
  %5 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4x?xf32> to memref<4xf32>
  %6 = memref.reinterpret_cast %m to offset: [%i], sizes: [2, %i], strides: [%i, 1] : memref<4x?xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
  %7 = memref.collapse_shape %m [[0, 1]] : memref<4x?xf32> into memref<?xf32>
  %8 = memref.collapse_shape %cube [[0, 1], [2]] : memref<2x1x4xf32, strided<[4, 4, 1], offset: 2>> into memref<2x4xf32, strided<[4, 1], offset: 2>>
  %9 = memref.expand_shape %row [[0, 1]] output_shape [4, %i] : memref<?xf32> into memref<4x?xf32>
  %10 = memref.expand_shape %cube [[0], [1], [2, 3]] output_shape [2, 1, 2, 2] : memref<2x1x4xf32, strided<[4, 4, 1], offset: 2>> into memref<2x1x2x2xf32, strided<[4, 4, 2, 1], offset: 2>>
  %11 = memref.transpose %m (a, b) -> (b, a) {a} : memref<4x?xf32> to memref<?x4xf32, strided<[1, ?]>>
  return
}

func.func @tensors(%t: tensor<4x?xf32>, %row: tensor<?xf32>, %one: tensor<1xf32>, %at: tensor<1xindex>, %i: index, %f: f32, %grid: tensor<2x4xf32>) {
  %0 = tensor.empty(%i) : tensor<4x?xf32>
  %1 = tensor.splat %f[%i] : tensor<?xf32>
  %2 = tensor.from_elements %i, %i : tensor<2x1xindex>
  %3 = tensor.generate %i {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  %4 = tensor.pad %t nofold low[0, %i] high[1, 0] {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } : tensor<4x?xf32> to tensor<5x?xf32>
  %5 = tensor.concat dim(0) %t, %grid : (tensor<4x?xf32>, tensor<2x4xf32>) -> tensor<6x4xf32>
  %6 = tensor.dim %t, %i : tensor<4x?xf32>
  %7 = tensor.rank %t : tensor<4x?xf32>
  %8 = tensor.cast %t : tensor<4x?xf32> to tensor<?x2xf32>
  %9 = tensor.bitcast %one : tensor<1xf32> to tensor<1xi32>
  %10 = tensor.reshape %t(%at) : (tensor<4x?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %11 = tensor.collapse_shape %t [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
  %12 = tensor.collapse_shape %one [] : tensor<1xf32> into tensor<f32>
  %13 = tensor.expand_shape %row [[0, 1]] output_shape [4, %i] : tensor<?xf32> into tensor<4x?xf32>
  %14 = tensor.expand_shape %grid [[0], [1, 2]] output_shape [2, 2, 2] : tensor<2x4xf32> into tensor<2x2x2xf32>
  %15 = tensor.extract %row[%i] : tensor<?xf32>
  %16 = tensor.insert %f into %row[%i] : tensor<?xf32>
  %17 = tensor.extract_slice %grid[1, 1] [1, 2] [1, 2] : tensor<2x4xf32> to tensor<2xf32>
  %18 = tensor.insert_slice %row into %t[3, %i] [1, %i] [1, 1] : tensor<?xf32> into tensor<4x?xf32>
  %19 = tensor.gather %t[%at] gather_dims([0]) unique : (tensor<4x?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %20 = tensor.scatter %row into %t[%at] scatter_dims([0]) unique : (tensor<?xf32>, tensor<4x?xf32>, tensor<1xindex>) -> tensor<4x?xf32>
  return
}

#set = affine_set<(d0)[s0] : (d0 - s0 >= 0)>

func.func @affine(%m: memref<4x?xf32>, %tag: memref<1xi32>, %i: index, %j: index, %f: f32, %k: i32, %v: vector<4xf32>) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%j] {a}
  %1 = affine.min affine_map<()[s0] -> (s0, 1)>()[%i]
  %2 = affine.max affine_map<(d0) -> (d0, 1)>(%i)
  %3:2 = affine.delinearize_index %i into (4, %i) : index, index
  %4 = affine.linearize_index disjoint [%i, %i] by (4, %i) : index
  %5 = affine.linearize_index [%i, %i] by (4) : index
  %6 = affine.load %m[%i floordiv 2, symbol(%j) + 1] {a} : memref<4x?xf32>
  affine.store %f, %m[0, %i] : memref<4x?xf32>
  %7 = affine.vector_load %m[%i, 0] : memref<4x?xf32>, vector<4xf32>
  affine.vector_store %v, %m[0, %i] : memref<4x?xf32>, vector<4xf32>
  affine.prefetch %m[%i, 0], read, locality<3>, data {a} : memref<4x?xf32>
  affine.dma_start %m[%i, 0], %m[0, 0], %tag[0], %i, %i, %i : memref<4x?xf32>, memref<4x?xf32>, memref<1xi32>
  affine.dma_wait %tag[%i], %i : memref<1xi32>
  affine.for %x = max affine_map<(d0) -> (d0, 1)>(%i) to %j step 2 {
  } {a}
  %8 = affine.for %x = 0 to affine_map<(d0) -> (d0)>(%i) iter_args(%y = %f) -> f32 {
    affine.yield %y : f32
  }
  affine.if #set(%i)[%j] {
  } {a}
  %9 = affine.if #set(%i)[%j] -> f32 {
    affine.yield %f : f32
  } else {
    affine.yield %f : f32
  }
  affine.parallel (%x) = (0) to (4) {
  }
  %10:2 = affine.parallel (%x, %y) = (0, max(%i, 1)) to (symbol(%i), min(4, %i)) step (1, 2) reduce ("addf", "addi") -> (f32, i32) {
    affine.yield %f, %k : f32, i32
  } {a}
  return
}
