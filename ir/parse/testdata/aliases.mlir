// Aliases inside the values of dialects that MLIR knows and we do not.
#file = #llvm.di_file<"#file.c" in "!int">
#same_file = #file
#unit = #llvm.di_compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_C, file = #same_file, isOptimized = true, emissionKind = Full>
#place = loc("a.c":1:2)
#other_place = loc("a.c":3:4)
#map = affine_map<(i, j) -> (j, i)>
!int = i32
!pair = !llvm.struct<(!int, !int)>
module {
  "t.attributes"() {a = distinct[3]<>, b = #llvm.di_module<file = #file, scope = #unit, name = "m">} : () -> () loc(#place)
  "t.locations"() {a = #llvm.loop_annotation<startLoc = loc(fused[#place, #other_place])>} : () -> () loc(#place)
  %0:2 = "t.types"() : () -> (!llvm.array<2 x !pair>, !async.value<memref<4x4x!int, #map>>) loc(#place)
} loc(#place)
