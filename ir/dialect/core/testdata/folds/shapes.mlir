func.func @tensor_casts(%t: tensor<4x?xf32>) -> (tensor<4x?xf32>, tensor<?x8xf32>) {
  %0 = tensor.cast %t : tensor<4x?xf32> to tensor<*xf32>
  %1 = tensor.cast %0 : tensor<*xf32> to tensor<4x?xf32>
  %2 = tensor.cast %t : tensor<4x?xf32> to tensor<4x8xf32>
  %3 = tensor.cast %2 : tensor<4x8xf32> to tensor<?x8xf32>
  return %1, %3 : tensor<4x?xf32>, tensor<?x8xf32>
}

func.func @memref_casts(%m: memref<4x8xf32>) -> (memref<4x8xf32>, memref<?x?xf32>) {
  %0 = memref.cast %m : memref<4x8xf32> to memref<*xf32>
  %1 = memref.cast %0 : memref<*xf32> to memref<4x8xf32>
  %2 = memref.cast %m : memref<4x8xf32> to memref<?x8xf32, strided<[8, 1], offset: ?>>
  %3 = memref.cast %2 : memref<?x8xf32, strided<[8, 1], offset: ?>> to memref<?x?xf32>
  return %1, %3 : memref<4x8xf32>, memref<?x?xf32>
}

func.func @tensor_sizes(%a: index, %b: index, %x: f32) -> (index, index, index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %empty = tensor.empty(%a, %b) : tensor<?x5x?xf32>
  %unranked = tensor.cast %empty : tensor<?x5x?xf32> to tensor<*xf32>
  %splat = tensor.splat %x[%a] : tensor<3x?xf32>
  %0 = tensor.dim %unranked, %c1 : tensor<*xf32>
  %1 = tensor.dim %unranked, %c2 : tensor<*xf32>
  %2 = tensor.dim %splat, %c1 : tensor<3x?xf32>
  %3 = tensor.rank %unranked : tensor<*xf32>
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @memref_sizes(%a: index, %b: index, %bytes: memref<?xi8>) -> (index, index, index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %alloc = memref.alloc(%a, %b) : memref<?x5x?xf32>
  %cast = memref.cast %alloc : memref<?x5x?xf32> to memref<?x?x?xf32>
  %view = memref.view %bytes[%b][%a] : memref<?xi8> to memref<3x?xf32>
  %0 = memref.dim %cast, %c1 : memref<?x?x?xf32>
  %1 = memref.dim %cast, %c2 : memref<?x?x?xf32>
  %2 = memref.dim %view, %c1 : memref<3x?xf32>
  %3 = memref.rank %cast : memref<?x?x?xf32>
  return %0, %1, %2, %3 : index, index, index, index
}
