// Code generated from the dialect's declarations. DO NOT EDIT.

package affineops

import (
	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	applyDeclaration            *dialect.Op
	minDeclaration              *dialect.Op
	maxDeclaration              *dialect.Op
	delinearizeIndexDeclaration *dialect.Op
	linearizeIndexDeclaration   *dialect.Op
	parallelDeclaration         *dialect.Op
	forDeclaration              *dialect.Op
	ifDeclaration               *dialect.Op
	yieldDeclaration            *dialect.Op
	loadDeclaration             *dialect.Op
	storeDeclaration            *dialect.Op
	vectorLoadDeclaration       *dialect.Op
	vectorStoreDeclaration      *dialect.Op
	prefetchDeclaration         *dialect.Op
	dMAStartDeclaration         *dialect.Op
	dMAWaitDeclaration          *dialect.Op
)

func init() {
	applyDeclaration = dialect.Bind[ApplyOp](Dialect, "affine.apply")
	minDeclaration = dialect.Bind[MinOp](Dialect, "affine.min")
	maxDeclaration = dialect.Bind[MaxOp](Dialect, "affine.max")
	delinearizeIndexDeclaration = dialect.Bind[DelinearizeIndexOp](Dialect, "affine.delinearize_index")
	linearizeIndexDeclaration = dialect.Bind[LinearizeIndexOp](Dialect, "affine.linearize_index")
	parallelDeclaration = dialect.Bind[ParallelOp](Dialect, "affine.parallel")
	forDeclaration = dialect.Bind[ForOp](Dialect, "affine.for")
	ifDeclaration = dialect.Bind[IfOp](Dialect, "affine.if")
	yieldDeclaration = dialect.Bind[YieldOp](Dialect, "affine.yield")
	loadDeclaration = dialect.Bind[LoadOp](Dialect, "affine.load")
	storeDeclaration = dialect.Bind[StoreOp](Dialect, "affine.store")
	vectorLoadDeclaration = dialect.Bind[VectorLoadOp](Dialect, "affine.vector_load")
	vectorStoreDeclaration = dialect.Bind[VectorStoreOp](Dialect, "affine.vector_store")
	prefetchDeclaration = dialect.Bind[PrefetchOp](Dialect, "affine.prefetch")
	dMAStartDeclaration = dialect.Bind[DMAStartOp](Dialect, "affine.dma_start")
	dMAWaitDeclaration = dialect.Bind[DMAWaitOp](Dialect, "affine.dma_wait")
}

// ApplyOp is an operation affine.apply.
type ApplyOp struct{ *ir.Operation }

// Apply makes affine.apply, which gives the one result of a map.
func Apply(b *ir.Builder, mapValue affine.Map, inputs ...*ir.Value) *ir.Value {
	d := applyDeclaration.Draft(b)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	return d.Build(b).Result(0)
}

// Map returns the attribute map.
func (op ApplyOp) Map() affine.Map {
	return dialect.Get[affine.Map](applyDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op ApplyOp) SetMap(value affine.Map) error {
	return dialect.Set(applyDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op ApplyOp) Inputs() []*ir.Value {
	return applyDeclaration.View(op.Operation).Values("inputs")
}

// MinOp is an operation affine.min.
type MinOp struct{ *ir.Operation }

// Min makes affine.min, which gives the least result of a map.
func Min(b *ir.Builder, mapValue affine.Map, inputs ...*ir.Value) *ir.Value {
	d := minDeclaration.Draft(b)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	return d.Build(b).Result(0)
}

// Map returns the attribute map.
func (op MinOp) Map() affine.Map {
	return dialect.Get[affine.Map](minDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op MinOp) SetMap(value affine.Map) error {
	return dialect.Set(minDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op MinOp) Inputs() []*ir.Value {
	return minDeclaration.View(op.Operation).Values("inputs")
}

// MaxOp is an operation affine.max.
type MaxOp struct{ *ir.Operation }

// Max makes affine.max, which gives the greatest result of a map.
func Max(b *ir.Builder, mapValue affine.Map, inputs ...*ir.Value) *ir.Value {
	d := maxDeclaration.Draft(b)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	return d.Build(b).Result(0)
}

// Map returns the attribute map.
func (op MaxOp) Map() affine.Map {
	return dialect.Get[affine.Map](maxDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op MaxOp) SetMap(value affine.Map) error {
	return dialect.Set(maxDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op MaxOp) Inputs() []*ir.Value {
	return maxDeclaration.View(op.Operation).Values("inputs")
}

// DelinearizeIndexOp is an operation affine.delinearize_index.
type DelinearizeIndexOp struct{ *ir.Operation }

// DelinearizeIndex makes affine.delinearize_index, which takes an index apart into the digits of a mixed basis. There
// is a result for each size, and perhaps one before them.
func DelinearizeIndex(b *ir.Builder, index *ir.Value, basis []dialect.Index, digitTypes ...ir.Type) DelinearizeIndexOp {
	d := delinearizeIndexDeclaration.Draft(b)
	d.AddValues("index", index)
	d.SetIndices("basis", basis)
	d.AddTypes("digits", digitTypes...)
	return DelinearizeIndexOp{d.Build(b)}
}

// Index returns the operand index.
func (op DelinearizeIndexOp) Index() *ir.Value {
	return delinearizeIndexDeclaration.View(op.Operation).Value("index")
}

// Basis returns the list basis.
func (op DelinearizeIndexOp) Basis() []dialect.Index {
	return delinearizeIndexDeclaration.View(op.Operation).Indices("basis")
}

// Digits returns the results digits.
func (op DelinearizeIndexOp) Digits() []*ir.Value {
	return delinearizeIndexDeclaration.View(op.Operation).Values("digits")
}

// LinearizeIndexOp is an operation affine.linearize_index.
type LinearizeIndexOp struct{ *ir.Operation }

// LinearizeIndex makes affine.linearize_index, which puts an index together from the digits of a mixed basis. There
// is a digit for each size, and perhaps one before them. Options: [WithDisjoint].
func LinearizeIndex(b *ir.Builder, digits []*ir.Value, basis []dialect.Index, options ...dialect.Option) *ir.Value {
	d := linearizeIndexDeclaration.Draft(b)
	d.AddValues("digits", digits...)
	d.SetIndices("basis", basis)
	return d.Build(b, options...).Result(0)
}

// Digits returns the operands digits.
func (op LinearizeIndexOp) Digits() []*ir.Value {
	return linearizeIndexDeclaration.View(op.Operation).Values("digits")
}

// Basis returns the list basis.
func (op LinearizeIndexOp) Basis() []dialect.Index {
	return linearizeIndexDeclaration.View(op.Operation).Indices("basis")
}

// Disjoint returns the attribute disjoint.
func (op LinearizeIndexOp) Disjoint() bool {
	return dialect.Get[bool](linearizeIndexDeclaration.View(op.Operation), "disjoint")
}

// SetDisjoint changes the attribute disjoint.
func (op LinearizeIndexOp) SetDisjoint(value bool) error {
	return dialect.Set(linearizeIndexDeclaration.View(op.Operation), "disjoint", value)
}

// ParallelOp is an operation affine.parallel.
type ParallelOp struct{ *ir.Operation }

// Parallel makes affine.parallel, which runs its body for each point of a grid, in any order, and reduces what that
// yields. Each dimension takes a group of results from each map: the greatest of one is its lower bound, and the least
// of the other its upper bound.
func Parallel(b *ir.Builder, lower affine.Map, lowerGroups []int64, lowerInputs []*ir.Value, upper affine.Map, upperGroups []int64, upperInputs []*ir.Value, steps []int64, reductions []arith.Reduction, resultTypes []ir.Type, body func(counters []*ir.Value)) ParallelOp {
	d := parallelDeclaration.Draft(b)
	dialect.Put(d, "lowerBoundsMap", lower)
	dialect.Put(d, "lowerBoundsGroups", lowerGroups)
	d.AddValues("lowerInputs", lowerInputs...)
	dialect.Put(d, "upperBoundsMap", upper)
	dialect.Put(d, "upperBoundsGroups", upperGroups)
	d.AddValues("upperInputs", upperInputs...)
	dialect.Put(d, "steps", steps)
	dialect.Put(d, "reductions", reductions)
	d.AddTypes("results", resultTypes...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments)
		})
	}
	return ParallelOp{d.Build(b)}
}

// Lower returns the attribute lowerBoundsMap.
func (op ParallelOp) Lower() affine.Map {
	return dialect.Get[affine.Map](parallelDeclaration.View(op.Operation), "lowerBoundsMap")
}

// SetLower changes the attribute lowerBoundsMap.
func (op ParallelOp) SetLower(value affine.Map) error {
	return dialect.Set(parallelDeclaration.View(op.Operation), "lowerBoundsMap", value)
}

// LowerGroups returns the attribute lowerBoundsGroups.
func (op ParallelOp) LowerGroups() []int64 {
	return dialect.Get[[]int64](parallelDeclaration.View(op.Operation), "lowerBoundsGroups")
}

// SetLowerGroups changes the attribute lowerBoundsGroups.
func (op ParallelOp) SetLowerGroups(value []int64) error {
	return dialect.Set(parallelDeclaration.View(op.Operation), "lowerBoundsGroups", value)
}

// LowerInputs returns the operands lowerInputs.
func (op ParallelOp) LowerInputs() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("lowerInputs")
}

// Upper returns the attribute upperBoundsMap.
func (op ParallelOp) Upper() affine.Map {
	return dialect.Get[affine.Map](parallelDeclaration.View(op.Operation), "upperBoundsMap")
}

// SetUpper changes the attribute upperBoundsMap.
func (op ParallelOp) SetUpper(value affine.Map) error {
	return dialect.Set(parallelDeclaration.View(op.Operation), "upperBoundsMap", value)
}

// UpperGroups returns the attribute upperBoundsGroups.
func (op ParallelOp) UpperGroups() []int64 {
	return dialect.Get[[]int64](parallelDeclaration.View(op.Operation), "upperBoundsGroups")
}

// SetUpperGroups changes the attribute upperBoundsGroups.
func (op ParallelOp) SetUpperGroups(value []int64) error {
	return dialect.Set(parallelDeclaration.View(op.Operation), "upperBoundsGroups", value)
}

// UpperInputs returns the operands upperInputs.
func (op ParallelOp) UpperInputs() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("upperInputs")
}

// Steps returns the attribute steps.
func (op ParallelOp) Steps() []int64 {
	return dialect.Get[[]int64](parallelDeclaration.View(op.Operation), "steps")
}

// SetSteps changes the attribute steps.
func (op ParallelOp) SetSteps(value []int64) error {
	return dialect.Set(parallelDeclaration.View(op.Operation), "steps", value)
}

// Reductions returns the attribute reductions.
func (op ParallelOp) Reductions() []arith.Reduction {
	return dialect.Get[[]arith.Reduction](parallelDeclaration.View(op.Operation), "reductions")
}

// SetReductions changes the attribute reductions.
func (op ParallelOp) SetReductions(value []arith.Reduction) error {
	return dialect.Set(parallelDeclaration.View(op.Operation), "reductions", value)
}

// Body returns the region body.
func (op ParallelOp) Body() *ir.Region {
	return parallelDeclaration.View(op.Operation).Regions("body")[0]
}

// Counters returns the arguments counters.
func (op ParallelOp) Counters() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("counters")
}

// ForOp is an operation affine.for.
type ForOp struct{ *ir.Operation }

// For makes affine.for, which runs its body for each step from the greatest result of one map up to the least of
// another. The carried values start as the inits, and are then what the last round has yielded.
func For(b *ir.Builder, lower affine.Map, lowerInputs []*ir.Value, upper affine.Map, upperInputs []*ir.Value, step int64, inits []*ir.Value, body func(counter *ir.Value, carried []*ir.Value)) ForOp {
	d := forDeclaration.Draft(b)
	dialect.Put(d, "lowerBoundMap", lower)
	d.AddValues("lowerInputs", lowerInputs...)
	dialect.Put(d, "upperBoundMap", upper)
	d.AddValues("upperInputs", upperInputs...)
	dialect.Put(d, "step", step)
	d.AddValues("inits", inits...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments[0], arguments[1:])
		})
	}
	return ForOp{d.Build(b)}
}

// Lower returns the attribute lowerBoundMap.
func (op ForOp) Lower() affine.Map {
	return dialect.Get[affine.Map](forDeclaration.View(op.Operation), "lowerBoundMap")
}

// SetLower changes the attribute lowerBoundMap.
func (op ForOp) SetLower(value affine.Map) error {
	return dialect.Set(forDeclaration.View(op.Operation), "lowerBoundMap", value)
}

// LowerInputs returns the operands lowerInputs.
func (op ForOp) LowerInputs() []*ir.Value {
	return forDeclaration.View(op.Operation).Values("lowerInputs")
}

// Upper returns the attribute upperBoundMap.
func (op ForOp) Upper() affine.Map {
	return dialect.Get[affine.Map](forDeclaration.View(op.Operation), "upperBoundMap")
}

// SetUpper changes the attribute upperBoundMap.
func (op ForOp) SetUpper(value affine.Map) error {
	return dialect.Set(forDeclaration.View(op.Operation), "upperBoundMap", value)
}

// UpperInputs returns the operands upperInputs.
func (op ForOp) UpperInputs() []*ir.Value {
	return forDeclaration.View(op.Operation).Values("upperInputs")
}

// Step returns the attribute step.
func (op ForOp) Step() int64 {
	return dialect.Get[int64](forDeclaration.View(op.Operation), "step")
}

// SetStep changes the attribute step.
func (op ForOp) SetStep(value int64) error {
	return dialect.Set(forDeclaration.View(op.Operation), "step", value)
}

// Inits returns the operands inits.
func (op ForOp) Inits() []*ir.Value {
	return forDeclaration.View(op.Operation).Values("inits")
}

// Body returns the region body.
func (op ForOp) Body() *ir.Region {
	return forDeclaration.View(op.Operation).Regions("body")[0]
}

// Counter returns the argument counter.
func (op ForOp) Counter() *ir.Value {
	return forDeclaration.View(op.Operation).Value("counter")
}

// Carried returns the arguments carried.
func (op ForOp) Carried() []*ir.Value {
	return forDeclaration.View(op.Operation).Values("carried")
}

// IfOp is an operation affine.if.
type IfOp struct{ *ir.Operation }

// If makes affine.if, which runs one region if its inputs are in a set, and otherwise the other. That may be nil if
// there are no results.
func If(b *ir.Builder, condition affine.Set, inputs []*ir.Value, resultTypes []ir.Type, then func(), otherwise func()) IfOp {
	d := ifDeclaration.Draft(b)
	dialect.Put(d, "condition", condition)
	d.AddValues("inputs", inputs...)
	d.AddTypes("results", resultTypes...)
	if then != nil {
		d.AddBody("then", func(arguments []*ir.Value) {
			then()
		})
	}
	if otherwise != nil {
		d.AddBody("otherwise", func(arguments []*ir.Value) {
			otherwise()
		})
	}
	return IfOp{d.Build(b)}
}

// Condition returns the attribute condition.
func (op IfOp) Condition() affine.Set {
	return dialect.Get[affine.Set](ifDeclaration.View(op.Operation), "condition")
}

// SetCondition changes the attribute condition.
func (op IfOp) SetCondition(value affine.Set) error {
	return dialect.Set(ifDeclaration.View(op.Operation), "condition", value)
}

// Inputs returns the operands inputs.
func (op IfOp) Inputs() []*ir.Value {
	return ifDeclaration.View(op.Operation).Values("inputs")
}

// Then returns the region then.
func (op IfOp) Then() *ir.Region {
	return ifDeclaration.View(op.Operation).Regions("then")[0]
}

// Otherwise returns the region otherwise.
func (op IfOp) Otherwise() *ir.Region {
	return ifDeclaration.View(op.Operation).Regions("otherwise")[0]
}

// YieldOp is an operation affine.yield.
type YieldOp struct{ *ir.Operation }

// Yield makes affine.yield, which ends a region, and gives values to the operation around it.
func Yield(b *ir.Builder, operands ...*ir.Value) YieldOp {
	d := yieldDeclaration.Draft(b)
	d.AddValues("operands", operands...)
	return YieldOp{d.Build(b)}
}

// LoadOp is an operation affine.load.
type LoadOp struct{ *ir.Operation }

// Load makes affine.load, which reads the element whose indices a map gives.
func Load(b *ir.Builder, buffer *ir.Value, mapValue affine.Map, inputs ...*ir.Value) *ir.Value {
	d := loadDeclaration.Draft(b)
	d.AddValues("buffer", buffer)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	return d.Build(b).Result(0)
}

// Buffer returns the operand buffer.
func (op LoadOp) Buffer() *ir.Value {
	return loadDeclaration.View(op.Operation).Value("buffer")
}

// Map returns the attribute map.
func (op LoadOp) Map() affine.Map {
	return dialect.Get[affine.Map](loadDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op LoadOp) SetMap(value affine.Map) error {
	return dialect.Set(loadDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op LoadOp) Inputs() []*ir.Value {
	return loadDeclaration.View(op.Operation).Values("inputs")
}

// StoreOp is an operation affine.store.
type StoreOp struct{ *ir.Operation }

// Store makes affine.store, which writes the element whose indices a map gives.
func Store(b *ir.Builder, value *ir.Value, buffer *ir.Value, mapValue affine.Map, inputs ...*ir.Value) StoreOp {
	d := storeDeclaration.Draft(b)
	d.AddValues("value", value)
	d.AddValues("buffer", buffer)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	return StoreOp{d.Build(b)}
}

// Value returns the operand value.
func (op StoreOp) Value() *ir.Value {
	return storeDeclaration.View(op.Operation).Value("value")
}

// Buffer returns the operand buffer.
func (op StoreOp) Buffer() *ir.Value {
	return storeDeclaration.View(op.Operation).Value("buffer")
}

// Map returns the attribute map.
func (op StoreOp) Map() affine.Map {
	return dialect.Get[affine.Map](storeDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op StoreOp) SetMap(value affine.Map) error {
	return dialect.Set(storeDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op StoreOp) Inputs() []*ir.Value {
	return storeDeclaration.View(op.Operation).Values("inputs")
}

// VectorLoadOp is an operation affine.vector_load.
type VectorLoadOp struct{ *ir.Operation }

// VectorLoad makes affine.vector_load, which reads a vector, from the element whose indices a map gives.
func VectorLoad(b *ir.Builder, resultType ir.Type, buffer *ir.Value, mapValue affine.Map, inputs ...*ir.Value) *ir.Value {
	d := vectorLoadDeclaration.Draft(b)
	d.AddTypes("result", resultType)
	d.AddValues("buffer", buffer)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	return d.Build(b).Result(0)
}

// Buffer returns the operand buffer.
func (op VectorLoadOp) Buffer() *ir.Value {
	return vectorLoadDeclaration.View(op.Operation).Value("buffer")
}

// Map returns the attribute map.
func (op VectorLoadOp) Map() affine.Map {
	return dialect.Get[affine.Map](vectorLoadDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op VectorLoadOp) SetMap(value affine.Map) error {
	return dialect.Set(vectorLoadDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op VectorLoadOp) Inputs() []*ir.Value {
	return vectorLoadDeclaration.View(op.Operation).Values("inputs")
}

// VectorStoreOp is an operation affine.vector_store.
type VectorStoreOp struct{ *ir.Operation }

// VectorStore makes affine.vector_store, which writes a vector, from the element whose indices a map gives.
func VectorStore(b *ir.Builder, value *ir.Value, buffer *ir.Value, mapValue affine.Map, inputs ...*ir.Value) VectorStoreOp {
	d := vectorStoreDeclaration.Draft(b)
	d.AddValues("value", value)
	d.AddValues("buffer", buffer)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	return VectorStoreOp{d.Build(b)}
}

// Value returns the operand value.
func (op VectorStoreOp) Value() *ir.Value {
	return vectorStoreDeclaration.View(op.Operation).Value("value")
}

// Buffer returns the operand buffer.
func (op VectorStoreOp) Buffer() *ir.Value {
	return vectorStoreDeclaration.View(op.Operation).Value("buffer")
}

// Map returns the attribute map.
func (op VectorStoreOp) Map() affine.Map {
	return dialect.Get[affine.Map](vectorStoreDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op VectorStoreOp) SetMap(value affine.Map) error {
	return dialect.Set(vectorStoreDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op VectorStoreOp) Inputs() []*ir.Value {
	return vectorStoreDeclaration.View(op.Operation).Values("inputs")
}

// PrefetchOp is an operation affine.prefetch.
type PrefetchOp struct{ *ir.Operation }

// Prefetch makes affine.prefetch, which says that an element will soon be used. The locality is from 0 to 3.
func Prefetch(b *ir.Builder, buffer *ir.Value, mapValue affine.Map, inputs []*ir.Value, isWrite bool, locality int64, isData bool) PrefetchOp {
	d := prefetchDeclaration.Draft(b)
	d.AddValues("buffer", buffer)
	dialect.Put(d, "map", mapValue)
	d.AddValues("inputs", inputs...)
	dialect.Put(d, "isWrite", isWrite)
	dialect.Put(d, "localityHint", locality)
	dialect.Put(d, "isDataCache", isData)
	return PrefetchOp{d.Build(b)}
}

// Buffer returns the operand buffer.
func (op PrefetchOp) Buffer() *ir.Value {
	return prefetchDeclaration.View(op.Operation).Value("buffer")
}

// Map returns the attribute map.
func (op PrefetchOp) Map() affine.Map {
	return dialect.Get[affine.Map](prefetchDeclaration.View(op.Operation), "map")
}

// SetMap changes the attribute map.
func (op PrefetchOp) SetMap(value affine.Map) error {
	return dialect.Set(prefetchDeclaration.View(op.Operation), "map", value)
}

// Inputs returns the operands inputs.
func (op PrefetchOp) Inputs() []*ir.Value {
	return prefetchDeclaration.View(op.Operation).Values("inputs")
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

// DMAStartOp is an operation affine.dma_start.
type DMAStartOp struct{ *ir.Operation }

// DMAStart makes affine.dma_start, which starts to copy so many elements, and marks a tag when that is done. The
// striding is empty, or is a stride and the number of elements to copy at each.
func DMAStart(b *ir.Builder, source *ir.Value, sourceMap affine.Map, sourceInputs []*ir.Value, target *ir.Value, targetMap affine.Map, targetInputs []*ir.Value, tag *ir.Value, tagMap affine.Map, tagInputs []*ir.Value, count *ir.Value, striding ...*ir.Value) DMAStartOp {
	d := dMAStartDeclaration.Draft(b)
	d.AddValues("source", source)
	dialect.Put(d, "src_map", sourceMap)
	d.AddValues("sourceInputs", sourceInputs...)
	d.AddValues("target", target)
	dialect.Put(d, "dst_map", targetMap)
	d.AddValues("targetInputs", targetInputs...)
	d.AddValues("tag", tag)
	dialect.Put(d, "tag_map", tagMap)
	d.AddValues("tagInputs", tagInputs...)
	d.AddValues("count", count)
	d.AddValues("striding", striding...)
	return DMAStartOp{d.Build(b)}
}

// Source returns the operand source.
func (op DMAStartOp) Source() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("source")
}

// SourceMap returns the attribute src_map.
func (op DMAStartOp) SourceMap() affine.Map {
	return dialect.Get[affine.Map](dMAStartDeclaration.View(op.Operation), "src_map")
}

// SetSourceMap changes the attribute src_map.
func (op DMAStartOp) SetSourceMap(value affine.Map) error {
	return dialect.Set(dMAStartDeclaration.View(op.Operation), "src_map", value)
}

// SourceInputs returns the operands sourceInputs.
func (op DMAStartOp) SourceInputs() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("sourceInputs")
}

// Target returns the operand target.
func (op DMAStartOp) Target() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("target")
}

// TargetMap returns the attribute dst_map.
func (op DMAStartOp) TargetMap() affine.Map {
	return dialect.Get[affine.Map](dMAStartDeclaration.View(op.Operation), "dst_map")
}

// SetTargetMap changes the attribute dst_map.
func (op DMAStartOp) SetTargetMap(value affine.Map) error {
	return dialect.Set(dMAStartDeclaration.View(op.Operation), "dst_map", value)
}

// TargetInputs returns the operands targetInputs.
func (op DMAStartOp) TargetInputs() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("targetInputs")
}

// Tag returns the operand tag.
func (op DMAStartOp) Tag() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("tag")
}

// TagMap returns the attribute tag_map.
func (op DMAStartOp) TagMap() affine.Map {
	return dialect.Get[affine.Map](dMAStartDeclaration.View(op.Operation), "tag_map")
}

// SetTagMap changes the attribute tag_map.
func (op DMAStartOp) SetTagMap(value affine.Map) error {
	return dialect.Set(dMAStartDeclaration.View(op.Operation), "tag_map", value)
}

// TagInputs returns the operands tagInputs.
func (op DMAStartOp) TagInputs() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("tagInputs")
}

// Count returns the operand count.
func (op DMAStartOp) Count() *ir.Value {
	return dMAStartDeclaration.View(op.Operation).Value("count")
}

// Striding returns the operands striding.
func (op DMAStartOp) Striding() []*ir.Value {
	return dMAStartDeclaration.View(op.Operation).Values("striding")
}

// DMAWaitOp is an operation affine.dma_wait.
type DMAWaitOp struct{ *ir.Operation }

// DMAWait makes affine.dma_wait, which waits until an affine.dma_start has marked a tag.
func DMAWait(b *ir.Builder, tag *ir.Value, tagMap affine.Map, tagInputs []*ir.Value, count *ir.Value) DMAWaitOp {
	d := dMAWaitDeclaration.Draft(b)
	d.AddValues("tag", tag)
	dialect.Put(d, "tag_map", tagMap)
	d.AddValues("tagInputs", tagInputs...)
	d.AddValues("count", count)
	return DMAWaitOp{d.Build(b)}
}

// Tag returns the operand tag.
func (op DMAWaitOp) Tag() *ir.Value {
	return dMAWaitDeclaration.View(op.Operation).Value("tag")
}

// TagMap returns the attribute tag_map.
func (op DMAWaitOp) TagMap() affine.Map {
	return dialect.Get[affine.Map](dMAWaitDeclaration.View(op.Operation), "tag_map")
}

// SetTagMap changes the attribute tag_map.
func (op DMAWaitOp) SetTagMap(value affine.Map) error {
	return dialect.Set(dMAWaitDeclaration.View(op.Operation), "tag_map", value)
}

// TagInputs returns the operands tagInputs.
func (op DMAWaitOp) TagInputs() []*ir.Value {
	return dMAWaitDeclaration.View(op.Operation).Values("tagInputs")
}

// Count returns the operand count.
func (op DMAWaitOp) Count() *ir.Value {
	return dMAWaitDeclaration.View(op.Operation).Value("count")
}

// WithDisjoint gives a new operation the attribute disjoint.
func WithDisjoint(value bool) dialect.Option {
	return dialect.With("disjoint", value)
}
