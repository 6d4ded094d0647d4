// Code generated from the dialect's declarations. DO NOT EDIT.

package memref

import (
	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	allocDeclaration                        *dialect.Op
	allocaDeclaration                       *dialect.Op
	reallocDeclaration                      *dialect.Op
	deallocDeclaration                      *dialect.Op
	allocaScopeDeclaration                  *dialect.Op
	allocaScopeReturnDeclaration            *dialect.Op
	loadDeclaration                         *dialect.Op
	storeDeclaration                        *dialect.Op
	copyDeclaration                         *dialect.Op
	prefetchDeclaration                     *dialect.Op
	atomicRMWDeclaration                    *dialect.Op
	genericAtomicRMWDeclaration             *dialect.Op
	atomicYieldDeclaration                  *dialect.Op
	dMAStartDeclaration                     *dialect.Op
	dMAWaitDeclaration                      *dialect.Op
	globalDeclaration                       *dialect.Op
	getGlobalDeclaration                    *dialect.Op
	dimDeclaration                          *dialect.Op
	rankDeclaration                         *dialect.Op
	extractAlignedPointerAsIndexDeclaration *dialect.Op
	extractStridedMetadataDeclaration       *dialect.Op
	castDeclaration                         *dialect.Op
	memorySpaceCastDeclaration              *dialect.Op
	subViewDeclaration                      *dialect.Op
	reinterpretCastDeclaration              *dialect.Op
	viewDeclaration                         *dialect.Op
	reshapeDeclaration                      *dialect.Op
	collapseShapeDeclaration                *dialect.Op
	expandShapeDeclaration                  *dialect.Op
	transposeDeclaration                    *dialect.Op
	assumeAlignmentDeclaration              *dialect.Op
	distinctObjectsDeclaration              *dialect.Op
)

func init() {
	allocDeclaration = dialect.Bind[AllocOp](Dialect, "memref.alloc")
	allocaDeclaration = dialect.Bind[AllocaOp](Dialect, "memref.alloca")
	reallocDeclaration = dialect.Bind[ReallocOp](Dialect, "memref.realloc")
	deallocDeclaration = dialect.Bind[DeallocOp](Dialect, "memref.dealloc")
	allocaScopeDeclaration = dialect.Bind[AllocaScopeOp](Dialect, "memref.alloca_scope")
	allocaScopeReturnDeclaration = dialect.Bind[AllocaScopeReturnOp](Dialect, "memref.alloca_scope.return")
	loadDeclaration = dialect.Bind[LoadOp](Dialect, "memref.load")
	storeDeclaration = dialect.Bind[StoreOp](Dialect, "memref.store")
	copyDeclaration = dialect.Bind[CopyOp](Dialect, "memref.copy")
	prefetchDeclaration = dialect.Bind[PrefetchOp](Dialect, "memref.prefetch")
	atomicRMWDeclaration = dialect.Bind[AtomicRMWOp](Dialect, "memref.atomic_rmw")
	genericAtomicRMWDeclaration = dialect.Bind[GenericAtomicRMWOp](Dialect, "memref.generic_atomic_rmw")
	atomicYieldDeclaration = dialect.Bind[AtomicYieldOp](Dialect, "memref.atomic_yield")
	dMAStartDeclaration = dialect.Bind[DMAStartOp](Dialect, "memref.dma_start")
	dMAWaitDeclaration = dialect.Bind[DMAWaitOp](Dialect, "memref.dma_wait")
	globalDeclaration = dialect.Bind[GlobalOp](Dialect, "memref.global")
	getGlobalDeclaration = dialect.Bind[GetGlobalOp](Dialect, "memref.get_global")
	dimDeclaration = dialect.Bind[DimOp](Dialect, "memref.dim")
	rankDeclaration = dialect.Bind[RankOp](Dialect, "memref.rank")
	extractAlignedPointerAsIndexDeclaration = dialect.Bind[ExtractAlignedPointerAsIndexOp](Dialect, "memref.extract_aligned_pointer_as_index")
	extractStridedMetadataDeclaration = dialect.Bind[ExtractStridedMetadataOp](Dialect, "memref.extract_strided_metadata")
	castDeclaration = dialect.Bind[CastOp](Dialect, "memref.cast")
	memorySpaceCastDeclaration = dialect.Bind[MemorySpaceCastOp](Dialect, "memref.memory_space_cast")
	subViewDeclaration = dialect.Bind[SubViewOp](Dialect, "memref.subview")
	reinterpretCastDeclaration = dialect.Bind[ReinterpretCastOp](Dialect, "memref.reinterpret_cast")
	viewDeclaration = dialect.Bind[ViewOp](Dialect, "memref.view")
	reshapeDeclaration = dialect.Bind[ReshapeOp](Dialect, "memref.reshape")
	collapseShapeDeclaration = dialect.Bind[CollapseShapeOp](Dialect, "memref.collapse_shape")
	expandShapeDeclaration = dialect.Bind[ExpandShapeOp](Dialect, "memref.expand_shape")
	transposeDeclaration = dialect.Bind[TransposeOp](Dialect, "memref.transpose")
	assumeAlignmentDeclaration = dialect.Bind[AssumeAlignmentOp](Dialect, "memref.assume_alignment")
	distinctObjectsDeclaration = dialect.Bind[DistinctObjectsOp](Dialect, "memref.distinct_objects")
}

// AllocOp is an operation memref.alloc.
type AllocOp struct{ *ir.Operation }

// Alloc makes memref.alloc, which takes memory from the heap. It needs each dynamic size of the type, and each symbol
// of its layout. Options: [WithAlignment].
func Alloc(b *ir.Builder, resultType ir.Type, sizes []*ir.Value, symbols []*ir.Value, options ...dialect.Option) *ir.Value {
	d := allocDeclaration.Draft(b)
	d.AddTypes("result", resultType)
	d.AddValues("sizes", sizes...)
	d.AddValues("symbols", symbols...)
	return d.Build(b, options...).Result(0)
}

// Sizes returns the operands sizes.
func (op AllocOp) Sizes() []*ir.Value {
	return allocDeclaration.View(op.Operation).Values("sizes")
}

// Symbols returns the operands symbols.
func (op AllocOp) Symbols() []*ir.Value {
	return allocDeclaration.View(op.Operation).Values("symbols")
}

// Alignment returns the attribute alignment, and whether it is there.
func (op AllocOp) Alignment() (int64, bool) {
	return dialect.Lookup[int64](allocDeclaration.View(op.Operation), "alignment")
}

// SetAlignment changes the attribute alignment.
func (op AllocOp) SetAlignment(value int64) error {
	return dialect.Set(allocDeclaration.View(op.Operation), "alignment", value)
}

// AllocaOp is an operation memref.alloca.
type AllocaOp struct{ *ir.Operation }

// Alloca makes memref.alloca, which takes memory until the end of the function or the loop body around it. It needs
// each dynamic size of the type, and each symbol of its layout. Options: [WithAlignment].
func Alloca(b *ir.Builder, resultType ir.Type, sizes []*ir.Value, symbols []*ir.Value, options ...dialect.Option) *ir.Value {
	d := allocaDeclaration.Draft(b)
	d.AddTypes("result", resultType)
	d.AddValues("sizes", sizes...)
	d.AddValues("symbols", symbols...)
	return d.Build(b, options...).Result(0)
}

// Sizes returns the operands sizes.
func (op AllocaOp) Sizes() []*ir.Value {
	return allocaDeclaration.View(op.Operation).Values("sizes")
}

// Symbols returns the operands symbols.
func (op AllocaOp) Symbols() []*ir.Value {
	return allocaDeclaration.View(op.Operation).Values("symbols")
}

// Alignment returns the attribute alignment, and whether it is there.
func (op AllocaOp) Alignment() (int64, bool) {
	return dialect.Lookup[int64](allocaDeclaration.View(op.Operation), "alignment")
}

// SetAlignment changes the attribute alignment.
func (op AllocaOp) SetAlignment(value int64) error {
	return dialect.Set(allocaDeclaration.View(op.Operation), "alignment", value)
}

// ReallocOp is an operation memref.realloc.
type ReallocOp struct{ *ir.Operation }

// Realloc makes memref.realloc, which moves a buffer to memory of another size. The size is nil if the type gives it.
// Options: [WithAlignment].
func Realloc(b *ir.Builder, source *ir.Value, size *ir.Value, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := reallocDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("size", size)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Source returns the operand source.
func (op ReallocOp) Source() *ir.Value {
	return reallocDeclaration.View(op.Operation).Value("source")
}

// Size returns the operand size, or nil.
func (op ReallocOp) Size() *ir.Value {
	return reallocDeclaration.View(op.Operation).Value("size")
}

// Alignment returns the attribute alignment, and whether it is there.
func (op ReallocOp) Alignment() (int64, bool) {
	return dialect.Lookup[int64](reallocDeclaration.View(op.Operation), "alignment")
}

// SetAlignment changes the attribute alignment.
func (op ReallocOp) SetAlignment(value int64) error {
	return dialect.Set(reallocDeclaration.View(op.Operation), "alignment", value)
}

// DeallocOp is an operation memref.dealloc.
type DeallocOp struct{ *ir.Operation }

// Dealloc makes memref.dealloc, which frees what memref.alloc has taken.
func Dealloc(b *ir.Builder, buffer *ir.Value) DeallocOp {
	d := deallocDeclaration.Draft(b)
	d.AddValues("buffer", buffer)
	return DeallocOp{d.Build(b)}
}

// Buffer returns the operand buffer.
func (op DeallocOp) Buffer() *ir.Value {
	return deallocDeclaration.View(op.Operation).Value("buffer")
}

// AllocaScopeOp is an operation memref.alloca_scope.
type AllocaScopeOp struct{ *ir.Operation }

// AllocaScope makes memref.alloca_scope, which runs a region, and then frees what memref.alloca has taken in it.
func AllocaScope(b *ir.Builder, resultTypes []ir.Type, body func()) AllocaScopeOp {
	d := allocaScopeDeclaration.Draft(b)
	d.AddTypes("results", resultTypes...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body()
		})
	}
	return AllocaScopeOp{d.Build(b)}
}

// Body returns the region body.
func (op AllocaScopeOp) Body() *ir.Region {
	return allocaScopeDeclaration.View(op.Operation).Regions("body")[0]
}

// AllocaScopeReturnOp is an operation memref.alloca_scope.return.
type AllocaScopeReturnOp struct{ *ir.Operation }

// AllocaScopeReturn makes memref.alloca_scope.return, which gives the results of a memref.alloca_scope.
func AllocaScopeReturn(b *ir.Builder, operands ...*ir.Value) AllocaScopeReturnOp {
	d := allocaScopeReturnDeclaration.Draft(b)
	d.AddValues("operands", operands...)
	return AllocaScopeReturnOp{d.Build(b)}
}

// LoadOp is an operation memref.load.
type LoadOp struct{ *ir.Operation }

// Load makes memref.load, which reads an element. Options: [WithNontemporal], [WithAlignment].
func Load(b *ir.Builder, buffer *ir.Value, indices []*ir.Value, options ...dialect.Option) *ir.Value {
	d := loadDeclaration.Draft(b)
	d.AddValues("buffer", buffer)
	d.AddValues("indices", indices...)
	return d.Build(b, options...).Result(0)
}

// Buffer returns the operand buffer.
func (op LoadOp) Buffer() *ir.Value {
	return loadDeclaration.View(op.Operation).Value("buffer")
}

// Indices returns the operands indices.
func (op LoadOp) Indices() []*ir.Value {
	return loadDeclaration.View(op.Operation).Values("indices")
}

// Nontemporal returns the attribute nontemporal, and whether it is there.
func (op LoadOp) Nontemporal() (bool, bool) {
	return dialect.Lookup[bool](loadDeclaration.View(op.Operation), "nontemporal")
}

// SetNontemporal changes the attribute nontemporal.
func (op LoadOp) SetNontemporal(value bool) error {
	return dialect.Set(loadDeclaration.View(op.Operation), "nontemporal", value)
}

// Alignment returns the attribute alignment, and whether it is there.
func (op LoadOp) Alignment() (int64, bool) {
	return dialect.Lookup[int64](loadDeclaration.View(op.Operation), "alignment")
}

// SetAlignment changes the attribute alignment.
func (op LoadOp) SetAlignment(value int64) error {
	return dialect.Set(loadDeclaration.View(op.Operation), "alignment", value)
}

// StoreOp is an operation memref.store.
type StoreOp struct{ *ir.Operation }

// Store makes memref.store, which writes an element. Options: [WithNontemporal], [WithAlignment].
func Store(b *ir.Builder, value *ir.Value, buffer *ir.Value, indices []*ir.Value, options ...dialect.Option) StoreOp {
	d := storeDeclaration.Draft(b)
	d.AddValues("value", value)
	d.AddValues("buffer", buffer)
	d.AddValues("indices", indices...)
	return StoreOp{d.Build(b, options...)}
}

// Value returns the operand value.
func (op StoreOp) Value() *ir.Value {
	return storeDeclaration.View(op.Operation).Value("value")
}

// Buffer returns the operand buffer.
func (op StoreOp) Buffer() *ir.Value {
	return storeDeclaration.View(op.Operation).Value("buffer")
}

// Indices returns the operands indices.
func (op StoreOp) Indices() []*ir.Value {
	return storeDeclaration.View(op.Operation).Values("indices")
}

// Nontemporal returns the attribute nontemporal, and whether it is there.
func (op StoreOp) Nontemporal() (bool, bool) {
	return dialect.Lookup[bool](storeDeclaration.View(op.Operation), "nontemporal")
}

// SetNontemporal changes the attribute nontemporal.
func (op StoreOp) SetNontemporal(value bool) error {
	return dialect.Set(storeDeclaration.View(op.Operation), "nontemporal", value)
}

// Alignment returns the attribute alignment, and whether it is there.
func (op StoreOp) Alignment() (int64, bool) {
	return dialect.Lookup[int64](storeDeclaration.View(op.Operation), "alignment")
}

// SetAlignment changes the attribute alignment.
func (op StoreOp) SetAlignment(value int64) error {
	return dialect.Set(storeDeclaration.View(op.Operation), "alignment", value)
}

// CopyOp is an operation memref.copy.
type CopyOp struct{ *ir.Operation }

// Copy makes memref.copy, which copies all the elements of one buffer to another.
func Copy(b *ir.Builder, source *ir.Value, target *ir.Value) CopyOp {
	d := copyDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("target", target)
	return CopyOp{d.Build(b)}
}

// Source returns the operand source.
func (op CopyOp) Source() *ir.Value {
	return copyDeclaration.View(op.Operation).Value("source")
}

// Target returns the operand target.
func (op CopyOp) Target() *ir.Value {
	return copyDeclaration.View(op.Operation).Value("target")
}

// PrefetchOp is an operation memref.prefetch.
type PrefetchOp struct{ *ir.Operation }

// Prefetch makes memref.prefetch, which says that an element will soon be used. The locality is from 0 to 3.
func Prefetch(b *ir.Builder, buffer *ir.Value, indices []*ir.Value, isWrite bool, locality int64, isData bool) PrefetchOp {
	d := prefetchDeclaration.Draft(b)
	d.AddValues("buffer", buffer)
	d.AddValues("indices", indices...)
	dialect.Put(d, "isWrite", isWrite)
	dialect.Put(d, "localityHint", locality)
	dialect.Put(d, "isDataCache", isData)
	return PrefetchOp{d.Build(b)}
}

// Buffer returns the operand buffer.
func (op PrefetchOp) Buffer() *ir.Value {
	return prefetchDeclaration.View(op.Operation).Value("buffer")
}

// Indices returns the operands indices.
func (op PrefetchOp) Indices() []*ir.Value {
	return prefetchDeclaration.View(op.Operation).Values("indices")
}

// IsWrite returns the attribute isWrite.
func (op PrefetchOp) IsWrite() bool {
	return dialect.Get[bool](prefetchDeclaration.View(op.Operation), "isWrite")
}

// SetIsWrite changes the attribute isWrite.
func (op PrefetchOp) SetIsWrite(value bool) error {
	return dialect.Set(prefetchDeclaration.View(op.Operation), "isWrite", value)
}

// Locality returns the attribute localityHint.
func (op PrefetchOp) Locality() int64 {
	return dialect.Get[int64](prefetchDeclaration.View(op.Operation), "localityHint")
}

// SetLocality changes the attribute localityHint.
func (op PrefetchOp) SetLocality(value int64) error {
	return dialect.Set(prefetchDeclaration.View(op.Operation), "localityHint", value)
}

// IsData returns the attribute isDataCache.
func (op PrefetchOp) IsData() bool {
	return dialect.Get[bool](prefetchDeclaration.View(op.Operation), "isDataCache")
}

// SetIsData changes the attribute isDataCache.
func (op PrefetchOp) SetIsData(value bool) error {
	return dialect.Set(prefetchDeclaration.View(op.Operation), "isDataCache", value)
}

// AtomicRMWOp is an operation memref.atomic_rmw.
type AtomicRMWOp struct{ *ir.Operation }

// AtomicRMW makes memref.atomic_rmw, which combines a value with an element in one step, and gives the old element.
func AtomicRMW(b *ir.Builder, kind arith.Reduction, value *ir.Value, buffer *ir.Value, indices ...*ir.Value) *ir.Value {
	d := atomicRMWDeclaration.Draft(b)
	dialect.Put(d, "kind", kind)
	d.AddValues("value", value)
	d.AddValues("buffer", buffer)
	d.AddValues("indices", indices...)
	return d.Build(b).Result(0)
}

// Kind returns the attribute kind.
func (op AtomicRMWOp) Kind() arith.Reduction {
	return dialect.Get[arith.Reduction](atomicRMWDeclaration.View(op.Operation), "kind")
}

// SetKind changes the attribute kind.
func (op AtomicRMWOp) SetKind(value arith.Reduction) error {
	return dialect.Set(atomicRMWDeclaration.View(op.Operation), "kind", value)
}

// Value returns the operand value.
func (op AtomicRMWOp) Value() *ir.Value {
	return atomicRMWDeclaration.View(op.Operation).Value("value")
}

// Buffer returns the operand buffer.
func (op AtomicRMWOp) Buffer() *ir.Value {
	return atomicRMWDeclaration.View(op.Operation).Value("buffer")
}

// Indices returns the operands indices.
func (op AtomicRMWOp) Indices() []*ir.Value {
	return atomicRMWDeclaration.View(op.Operation).Values("indices")
}

// GenericAtomicRMWOp is an operation memref.generic_atomic_rmw.
type GenericAtomicRMWOp struct{ *ir.Operation }

// GenericAtomicRMW makes memref.generic_atomic_rmw, which replaces an element in one step, by what a region makes of
// it.
func GenericAtomicRMW(b *ir.Builder, buffer *ir.Value, indices []*ir.Value, body func(current *ir.Value)) *ir.Value {
	d := genericAtomicRMWDeclaration.Draft(b)
	d.AddValues("buffer", buffer)
	d.AddValues("indices", indices...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments[0])
		})
	}
	return d.Build(b).Result(0)
}

// Buffer returns the operand buffer.
func (op GenericAtomicRMWOp) Buffer() *ir.Value {
	return genericAtomicRMWDeclaration.View(op.Operation).Value("buffer")
}

// Indices returns the operands indices.
func (op GenericAtomicRMWOp) Indices() []*ir.Value {
	return genericAtomicRMWDeclaration.View(op.Operation).Values("indices")
}

// Body returns the region body.
func (op GenericAtomicRMWOp) Body() *ir.Region {
	return genericAtomicRMWDeclaration.View(op.Operation).Regions("body")[0]
}

// Current returns the argument current.
func (op GenericAtomicRMWOp) Current() *ir.Value {
	return genericAtomicRMWDeclaration.View(op.Operation).Value("current")
}

// AtomicYieldOp is an operation memref.atomic_yield.
type AtomicYieldOp struct{ *ir.Operation }

// AtomicYield makes memref.atomic_yield, which gives the new element of a memref.generic_atomic_rmw.
func AtomicYield(b *ir.Builder, value *ir.Value) AtomicYieldOp {
	d := atomicYieldDeclaration.Draft(b)
	d.AddValues("value", value)
	return AtomicYieldOp{d.Build(b)}
}

// Value returns the operand value.
func (op AtomicYieldOp) Value() *ir.Value {
	return atomicYieldDeclaration.View(op.Operation).Value("value")
}

// DMAStartOp is an operation memref.dma_start.
type DMAStartOp struct{ *ir.Operation }

// DMAStart makes memref.dma_start, which starts to copy so many elements, and marks a tag when that is done. The
// striding is empty, or is a stride and the number of elements to copy at each.
func DMAStart(b *ir.Builder, source *ir.Value, sourceIndices []*ir.Value, target *ir.Value, targetIndices []*ir.Value, count *ir.Value, tag *ir.Value, tagIndices []*ir.Value, striding ...*ir.Value) DMAStartOp {
	d := dMAStartDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("sourceIndices", sourceIndices...)
	d.AddValues("target", target)
	d.AddValues("targetIndices", targetIndices...)
	d.AddValues("count", count)
	d.AddValues("tag", tag)
	d.AddValues("tagIndices", tagIndices...)
	d.AddValues("striding", striding...)
	return DMAStartOp{d.Build(b)}
}

// Source returns the operand source.
func (op DMAStartOp) Source() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("source")
}

// SourceIndices returns the operands sourceIndices.
func (op DMAStartOp) SourceIndices() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("sourceIndices")
}

// Target returns the operand target.
func (op DMAStartOp) Target() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("target")
}

// TargetIndices returns the operands targetIndices.
func (op DMAStartOp) TargetIndices() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("targetIndices")
}

// Count returns the operand count.
func (op DMAStartOp) Count() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("count")
}

// Tag returns the operand tag.
func (op DMAStartOp) Tag() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("tag")
}

// TagIndices returns the operands tagIndices.
func (op DMAStartOp) TagIndices() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("tagIndices")
}

// Striding returns the operands striding.
func (op DMAStartOp) Striding() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("striding")
}

// DMAWaitOp is an operation memref.dma_wait.
type DMAWaitOp struct{ *ir.Operation }

// DMAWait makes memref.dma_wait, which waits until a memref.dma_start has marked a tag.
func DMAWait(b *ir.Builder, tag *ir.Value, tagIndices []*ir.Value, count *ir.Value) DMAWaitOp {
	d := dMAWaitDeclaration.Draft(b)
	d.AddValues("tag", tag)
	d.AddValues("tagIndices", tagIndices...)
	d.AddValues("count", count)
	return DMAWaitOp{d.Build(b)}
}

// Tag returns the operand tag.
func (op DMAWaitOp) Tag() *ir.Value {
	return dMAWaitDeclaration.View(op.Operation).Value("tag")
}

// TagIndices returns the operands tagIndices.
func (op DMAWaitOp) TagIndices() []*ir.Value {
	return dMAWaitDeclaration.View(op.Operation).Values("tagIndices")
}

// Count returns the operand count.
func (op DMAWaitOp) Count() *ir.Value {
	return dMAWaitDeclaration.View(op.Operation).Value("count")
}

// GlobalOp is an operation memref.global.
type GlobalOp struct{ *ir.Operation }

// Global makes memref.global, which defines a buffer whose initial value is a list of elements, or unit for none.
// With neither, it is defined elsewhere. Options: [WithVisibility], [WithInitialValue], [WithConstant],
// [WithAlignment].
func Global(b *ir.Builder, symbol string, bufferType *ir.MemRefType, options ...dialect.Option) GlobalOp {
	d := globalDeclaration.Draft(b)
	dialect.Put(d, "sym_name", symbol)
	dialect.Put(d, "type", bufferType)
	return GlobalOp{d.Build(b, options...)}
}

// Symbol returns the attribute sym_name.
func (op GlobalOp) Symbol() string {
	return dialect.Get[string](globalDeclaration.View(op.Operation), "sym_name")
}

// SetSymbol changes the attribute sym_name.
func (op GlobalOp) SetSymbol(value string) error {
	return dialect.Set(globalDeclaration.View(op.Operation), "sym_name", value)
}

// BufferType returns the attribute type.
func (op GlobalOp) BufferType() *ir.MemRefType {
	return dialect.Get[*ir.MemRefType](globalDeclaration.View(op.Operation), "type")
}

// SetBufferType changes the attribute type.
func (op GlobalOp) SetBufferType(value *ir.MemRefType) error {
	return dialect.Set(globalDeclaration.View(op.Operation), "type", value)
}

// Visibility returns the attribute sym_visibility, and whether it is there.
func (op GlobalOp) Visibility() (string, bool) {
	return dialect.Lookup[string](globalDeclaration.View(op.Operation), "sym_visibility")
}

// SetVisibility changes the attribute sym_visibility.
func (op GlobalOp) SetVisibility(value string) error {
	return dialect.Set(globalDeclaration.View(op.Operation), "sym_visibility", value)
}

// InitialValue returns the attribute initial_value, and whether it is there.
func (op GlobalOp) InitialValue() (ir.Attribute, bool) {
	return dialect.Lookup[ir.Attribute](globalDeclaration.View(op.Operation), "initial_value")
}

// SetInitialValue changes the attribute initial_value.
func (op GlobalOp) SetInitialValue(value ir.Attribute) error {
	return dialect.Set(globalDeclaration.View(op.Operation), "initial_value", value)
}

// Constant returns the attribute constant.
func (op GlobalOp) Constant() bool {
	return dialect.Get[bool](globalDeclaration.View(op.Operation), "constant")
}

// SetConstant changes the attribute constant.
func (op GlobalOp) SetConstant(value bool) error {
	return dialect.Set(globalDeclaration.View(op.Operation), "constant", value)
}

// Alignment returns the attribute alignment, and whether it is there.
func (op GlobalOp) Alignment() (int64, bool) {
	return dialect.Lookup[int64](globalDeclaration.View(op.Operation), "alignment")
}

// SetAlignment changes the attribute alignment.
func (op GlobalOp) SetAlignment(value int64) error {
	return dialect.Set(globalDeclaration.View(op.Operation), "alignment", value)
}

// GetGlobalOp is an operation memref.get_global.
type GetGlobalOp struct{ *ir.Operation }

// GetGlobal makes memref.get_global, which gives the buffer of a memref.global.
func GetGlobal(b *ir.Builder, symbol string, resultType ir.Type) *ir.Value {
	d := getGlobalDeclaration.Draft(b)
	dialect.Put(d, "name", symbol)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Symbol returns the attribute name.
func (op GetGlobalOp) Symbol() string {
	return dialect.Get[string](getGlobalDeclaration.View(op.Operation), "name")
}

// SetSymbol changes the attribute name.
func (op GetGlobalOp) SetSymbol(value string) error {
	return dialect.Set(getGlobalDeclaration.View(op.Operation), "name", value)
}

// DimOp is an operation memref.dim.
type DimOp struct{ *ir.Operation }

// Dim makes memref.dim, which gives the size of one dimension.
func Dim(b *ir.Builder, source *ir.Value, index *ir.Value) *ir.Value {
	d := dimDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("index", index)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op DimOp) Source() *ir.Value {
	return dimDeclaration.View(op.Operation).Value("source")
}

// Index returns the operand index.
func (op DimOp) Index() *ir.Value {
	return dimDeclaration.View(op.Operation).Value("index")
}

// RankOp is an operation memref.rank.
type RankOp struct{ *ir.Operation }

// Rank makes memref.rank, which gives the number of dimensions.
func Rank(b *ir.Builder, source *ir.Value) *ir.Value {
	d := rankDeclaration.Draft(b)
	d.AddValues("source", source)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op RankOp) Source() *ir.Value {
	return rankDeclaration.View(op.Operation).Value("source")
}

// ExtractAlignedPointerAsIndexOp is an operation memref.extract_aligned_pointer_as_index.
type ExtractAlignedPointerAsIndexOp struct{ *ir.Operation }

// ExtractAlignedPointerAsIndex makes memref.extract_aligned_pointer_as_index, which gives the address of a buffer.
func ExtractAlignedPointerAsIndex(b *ir.Builder, source *ir.Value) *ir.Value {
	d := extractAlignedPointerAsIndexDeclaration.Draft(b)
	d.AddValues("source", source)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op ExtractAlignedPointerAsIndexOp) Source() *ir.Value {
	return extractAlignedPointerAsIndexDeclaration.View(op.Operation).Value("source")
}

// ExtractStridedMetadataOp is an operation memref.extract_strided_metadata.
type ExtractStridedMetadataOp struct{ *ir.Operation }

// ExtractStridedMetadata makes memref.extract_strided_metadata, which takes a buffer apart.
func ExtractStridedMetadata(b *ir.Builder, source *ir.Value) ExtractStridedMetadataOp {
	d := extractStridedMetadataDeclaration.Draft(b)
	d.AddValues("source", source)
	return ExtractStridedMetadataOp{d.Build(b)}
}

// Source returns the operand source.
func (op ExtractStridedMetadataOp) Source() *ir.Value {
	return extractStridedMetadataDeclaration.View(op.Operation).Value("source")
}

// Base returns the result base.
func (op ExtractStridedMetadataOp) Base() *ir.Value {
	return extractStridedMetadataDeclaration.View(op.Operation).Value("base")
}

// Offset returns the result offset.
func (op ExtractStridedMetadataOp) Offset() *ir.Value {
	return extractStridedMetadataDeclaration.View(op.Operation).Value("offset")
}

// Sizes returns the results sizes.
func (op ExtractStridedMetadataOp) Sizes() []*ir.Value {
	return extractStridedMetadataDeclaration.View(op.Operation).Values("sizes")
}

// Strides returns the results strides.
func (op ExtractStridedMetadataOp) Strides() []*ir.Value {
	return extractStridedMetadataDeclaration.View(op.Operation).Values("strides")
}

// CastOp is an operation memref.cast.
type CastOp struct{ *ir.Operation }

// Cast makes memref.cast, which says more or less about the sizes, the strides or the rank of a buffer.
func Cast(b *ir.Builder, source *ir.Value, resultType ir.Type) *ir.Value {
	d := castDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op CastOp) Source() *ir.Value {
	return castDeclaration.View(op.Operation).Value("source")
}

// MemorySpaceCastOp is an operation memref.memory_space_cast.
type MemorySpaceCastOp struct{ *ir.Operation }

// MemorySpaceCast makes memref.memory_space_cast, which sees a buffer from another memory space.
func MemorySpaceCast(b *ir.Builder, source *ir.Value, resultType ir.Type) *ir.Value {
	d := memorySpaceCastDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op MemorySpaceCastOp) Source() *ir.Value {
	return memorySpaceCastDeclaration.View(op.Operation).Value("source")
}

// SubViewOp is an operation memref.subview.
type SubViewOp struct{ *ir.Operation }

// SubView makes memref.subview, which gives a slice of a buffer. The result may leave out sizes of 1.
func SubView(b *ir.Builder, source *ir.Value, offsets []dialect.Index, sizes []dialect.Index, strides []dialect.Index, resultType ir.Type) *ir.Value {
	d := subViewDeclaration.Draft(b)
	d.AddValues("source", source)
	d.SetIndices("offsets", offsets)
	d.SetIndices("sizes", sizes)
	d.SetIndices("strides", strides)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op SubViewOp) Source() *ir.Value {
	return subViewDeclaration.View(op.Operation).Value("source")
}

// Offsets returns the list offsets.
func (op SubViewOp) Offsets() []dialect.Index {
	return subViewDeclaration.View(op.Operation).Indices("offsets")
}

// Sizes returns the list sizes.
func (op SubViewOp) Sizes() []dialect.Index {
	return subViewDeclaration.View(op.Operation).Indices("sizes")
}

// Strides returns the list strides.
func (op SubViewOp) Strides() []dialect.Index {
	return subViewDeclaration.View(op.Operation).Indices("strides")
}

// ReinterpretCastOp is an operation memref.reinterpret_cast.
type ReinterpretCastOp struct{ *ir.Operation }

// ReinterpretCast makes memref.reinterpret_cast, which gives the memory of a buffer one new offset, and new sizes and
// strides.
func ReinterpretCast(b *ir.Builder, source *ir.Value, offsets []dialect.Index, sizes []dialect.Index, strides []dialect.Index, resultType ir.Type) *ir.Value {
	d := reinterpretCastDeclaration.Draft(b)
	d.AddValues("source", source)
	d.SetIndices("offsets", offsets)
	d.SetIndices("sizes", sizes)
	d.SetIndices("strides", strides)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op ReinterpretCastOp) Source() *ir.Value {
	return reinterpretCastDeclaration.View(op.Operation).Value("source")
}

// Offsets returns the list offsets.
func (op ReinterpretCastOp) Offsets() []dialect.Index {
	return reinterpretCastDeclaration.View(op.Operation).Indices("offsets")
}

// Sizes returns the list sizes.
func (op ReinterpretCastOp) Sizes() []dialect.Index {
	return reinterpretCastDeclaration.View(op.Operation).Indices("sizes")
}

// Strides returns the list strides.
func (op ReinterpretCastOp) Strides() []dialect.Index {
	return reinterpretCastDeclaration.View(op.Operation).Indices("strides")
}

// ViewOp is an operation memref.view.
type ViewOp struct{ *ir.Operation }

// View makes memref.view, which sees bytes, from some shift on, as elements of another type.
func View(b *ir.Builder, source *ir.Value, shift *ir.Value, resultType ir.Type, sizes ...*ir.Value) *ir.Value {
	d := viewDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("shift", shift)
	d.AddTypes("result", resultType)
	d.AddValues("sizes", sizes...)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op ViewOp) Source() *ir.Value {
	return viewDeclaration.View(op.Operation).Value("source")
}

// Shift returns the operand shift.
func (op ViewOp) Shift() *ir.Value {
	return viewDeclaration.View(op.Operation).Value("shift")
}

// Sizes returns the operands sizes.
func (op ViewOp) Sizes() []*ir.Value {
	return viewDeclaration.View(op.Operation).Values("sizes")
}

// ReshapeOp is an operation memref.reshape.
type ReshapeOp struct{ *ir.Operation }

// Reshape makes memref.reshape, which gives a buffer the sizes that another buffer holds.
func Reshape(b *ir.Builder, source *ir.Value, shape *ir.Value, resultType ir.Type) *ir.Value {
	d := reshapeDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("shape", shape)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op ReshapeOp) Source() *ir.Value {
	return reshapeDeclaration.View(op.Operation).Value("source")
}

// Shape returns the operand shape.
func (op ReshapeOp) Shape() *ir.Value {
	return reshapeDeclaration.View(op.Operation).Value("shape")
}

// CollapseShapeOp is an operation memref.collapse_shape.
type CollapseShapeOp struct{ *ir.Operation }

// CollapseShape makes memref.collapse_shape, which joins groups of dimensions.
func CollapseShape(b *ir.Builder, source *ir.Value, reassociation [][]int64, resultType ir.Type) *ir.Value {
	d := collapseShapeDeclaration.Draft(b)
	d.AddValues("source", source)
	dialect.Put(d, "reassociation", reassociation)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op CollapseShapeOp) Source() *ir.Value {
	return collapseShapeDeclaration.View(op.Operation).Value("source")
}

// Reassociation returns the attribute reassociation.
func (op CollapseShapeOp) Reassociation() [][]int64 {
	return dialect.Get[[][]int64](collapseShapeDeclaration.View(op.Operation), "reassociation")
}

// SetReassociation changes the attribute reassociation.
func (op CollapseShapeOp) SetReassociation(value [][]int64) error {
	return dialect.Set(collapseShapeDeclaration.View(op.Operation), "reassociation", value)
}

// ExpandShapeOp is an operation memref.expand_shape.
type ExpandShapeOp struct{ *ir.Operation }

// ExpandShape makes memref.expand_shape, which splits dimensions into groups.
func ExpandShape(b *ir.Builder, source *ir.Value, reassociation [][]int64, outputShape []dialect.Index, resultType ir.Type) *ir.Value {
	d := expandShapeDeclaration.Draft(b)
	d.AddValues("source", source)
	dialect.Put(d, "reassociation", reassociation)
	d.SetIndices("outputShape", outputShape)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op ExpandShapeOp) Source() *ir.Value {
	return expandShapeDeclaration.View(op.Operation).Value("source")
}

// Reassociation returns the attribute reassociation.
func (op ExpandShapeOp) Reassociation() [][]int64 {
	return dialect.Get[[][]int64](expandShapeDeclaration.View(op.Operation), "reassociation")
}

// SetReassociation changes the attribute reassociation.
func (op ExpandShapeOp) SetReassociation(value [][]int64) error {
	return dialect.Set(expandShapeDeclaration.View(op.Operation), "reassociation", value)
}

// OutputShape returns the list outputShape.
func (op ExpandShapeOp) OutputShape() []dialect.Index {
	return expandShapeDeclaration.View(op.Operation).Indices("outputShape")
}

// TransposeOp is an operation memref.transpose.
type TransposeOp struct{ *ir.Operation }

// Transpose makes memref.transpose, which puts the dimensions in another order.
func Transpose(b *ir.Builder, source *ir.Value, permutation affine.Map, resultType ir.Type) *ir.Value {
	d := transposeDeclaration.Draft(b)
	d.AddValues("source", source)
	dialect.Put(d, "permutation", permutation)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op TransposeOp) Source() *ir.Value {
	return transposeDeclaration.View(op.Operation).Value("source")
}

// Permutation returns the attribute permutation.
func (op TransposeOp) Permutation() affine.Map {
	return dialect.Get[affine.Map](transposeDeclaration.View(op.Operation), "permutation")
}

// SetPermutation changes the attribute permutation.
func (op TransposeOp) SetPermutation(value affine.Map) error {
	return dialect.Set(transposeDeclaration.View(op.Operation), "permutation", value)
}

// AssumeAlignmentOp is an operation memref.assume_alignment.
type AssumeAlignmentOp struct{ *ir.Operation }

// AssumeAlignment makes memref.assume_alignment, which gives a buffer with the promise that it is aligned to so many
// bytes.
func AssumeAlignment(b *ir.Builder, source *ir.Value, alignment int64) *ir.Value {
	d := assumeAlignmentDeclaration.Draft(b)
	d.AddValues("source", source)
	dialect.Put(d, "alignment", alignment)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op AssumeAlignmentOp) Source() *ir.Value {
	return assumeAlignmentDeclaration.View(op.Operation).Value("source")
}

// Alignment returns the attribute alignment.
func (op AssumeAlignmentOp) Alignment() int64 {
	return dialect.Get[int64](assumeAlignmentDeclaration.View(op.Operation), "alignment")
}

// SetAlignment changes the attribute alignment.
func (op AssumeAlignmentOp) SetAlignment(value int64) error {
	return dialect.Set(assumeAlignmentDeclaration.View(op.Operation), "alignment", value)
}

// DistinctObjectsOp is an operation memref.distinct_objects.
type DistinctObjectsOp struct{ *ir.Operation }

// DistinctObjects makes memref.distinct_objects, which gives buffers with the promise that they share no memory.
func DistinctObjects(b *ir.Builder, operands ...*ir.Value) DistinctObjectsOp {
	d := distinctObjectsDeclaration.Draft(b)
	d.AddValues("operands", operands...)
	return DistinctObjectsOp{d.Build(b)}
}

// WithAlignment gives a new operation the attribute alignment.
func WithAlignment(value int64) dialect.Option {
	return dialect.With("alignment", value)
}

// WithConstant gives a new operation the attribute constant.
func WithConstant(value bool) dialect.Option {
	return dialect.With("constant", value)
}

// WithInitialValue gives a new operation the attribute initial_value.
func WithInitialValue(value ir.Attribute) dialect.Option {
	return dialect.With("initial_value", value)
}

// WithNontemporal gives a new operation the attribute nontemporal.
func WithNontemporal(value bool) dialect.Option {
	return dialect.With("nontemporal", value)
}

// WithVisibility gives a new operation the attribute sym_visibility.
func WithVisibility(value string) dialect.Option {
	return dialect.With("sym_visibility", value)
}
