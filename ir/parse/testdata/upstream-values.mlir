// Attributes and types of dialects that MLIR knows and we do not, inside builtin types.
#shared = #gpu.address_space<workgroup>
!buffer = memref<4xf32, #shared>
%0 = "t.space"() : () -> memref<?x4xf16, #gpu.address_space<private>>
%1 = "t.layout_and_space"() : () -> memref<4x4xf32, strided<[8, 1], offset: ?>, #shared>
%2 = "t.identity_and_space"() : () -> memref<4xf32, affine_map<(i) -> (i)>, #shared>
%3 = "t.unranked"() : () -> memref<*xi8, #spirv.storage_class<StorageBuffer>>
%4 = "t.nested"() : () -> memref<2x!buffer, #amdgpu.address_space<fat_raw_buffer>>
%5 = "t.lanes"() : () -> vector<2x[4]x!llvm.ptr<3>>
%6 = "t.buffer_of_lanes"() : () -> memref<8xvector<4x!llvm.ptr>, #shared>
%7 = "t.pointers"() : () -> memref<*x!ptr.ptr<#ptr.generic_space>, #ptr.generic_space>
%8 = "t.inside"() {type = (!buffer) -> tuple<!buffer, tensor<2xvector<2x!llvm.ptr>>>} : () -> !async.value<!buffer>
"t.elements"() {splat = dense<1.0> : !buffer, dim = #gpu<dim x>} : () -> ()
