// Code generated from the dialect's declarations. DO NOT EDIT.

package tensor

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	emptyDeclaration               *dialect.Op
	splatDeclaration               *dialect.Op
	fromElementsDeclaration        *dialect.Op
	generateDeclaration            *dialect.Op
	padDeclaration                 *dialect.Op
	yieldDeclaration               *dialect.Op
	concatDeclaration              *dialect.Op
	dimDeclaration                 *dialect.Op
	rankDeclaration                *dialect.Op
	castDeclaration                *dialect.Op
	bitcastDeclaration             *dialect.Op
	reshapeDeclaration             *dialect.Op
	collapseShapeDeclaration       *dialect.Op
	expandShapeDeclaration         *dialect.Op
	extractDeclaration             *dialect.Op
	insertDeclaration              *dialect.Op
	extractSliceDeclaration        *dialect.Op
	insertSliceDeclaration         *dialect.Op
	parallelInsertSliceDeclaration *dialect.Op
	gatherDeclaration              *dialect.Op
	scatterDeclaration             *dialect.Op
)

func init() {
	emptyDeclaration = dialect.Bind[EmptyOp](Dialect, "tensor.empty")
	splatDeclaration = dialect.Bind[SplatOp](Dialect, "tensor.splat")
	fromElementsDeclaration = dialect.Bind[FromElementsOp](Dialect, "tensor.from_elements")
	generateDeclaration = dialect.Bind[GenerateOp](Dialect, "tensor.generate")
	padDeclaration = dialect.Bind[PadOp](Dialect, "tensor.pad")
	yieldDeclaration = dialect.Bind[YieldOp](Dialect, "tensor.yield")
	concatDeclaration = dialect.Bind[ConcatOp](Dialect, "tensor.concat")
	dimDeclaration = dialect.Bind[DimOp](Dialect, "tensor.dim")
	rankDeclaration = dialect.Bind[RankOp](Dialect, "tensor.rank")
	castDeclaration = dialect.Bind[CastOp](Dialect, "tensor.cast")
	bitcastDeclaration = dialect.Bind[BitcastOp](Dialect, "tensor.bitcast")
	reshapeDeclaration = dialect.Bind[ReshapeOp](Dialect, "tensor.reshape")
	collapseShapeDeclaration = dialect.Bind[CollapseShapeOp](Dialect, "tensor.collapse_shape")
	expandShapeDeclaration = dialect.Bind[ExpandShapeOp](Dialect, "tensor.expand_shape")
	extractDeclaration = dialect.Bind[ExtractOp](Dialect, "tensor.extract")
	insertDeclaration = dialect.Bind[InsertOp](Dialect, "tensor.insert")
	extractSliceDeclaration = dialect.Bind[ExtractSliceOp](Dialect, "tensor.extract_slice")
	insertSliceDeclaration = dialect.Bind[InsertSliceOp](Dialect, "tensor.insert_slice")
	parallelInsertSliceDeclaration = dialect.Bind[ParallelInsertSliceOp](Dialect, "tensor.parallel_insert_slice")
	gatherDeclaration = dialect.Bind[GatherOp](Dialect, "tensor.gather")
	scatterDeclaration = dialect.Bind[ScatterOp](Dialect, "tensor.scatter")
}

// EmptyOp is an operation tensor.empty.
type EmptyOp struct{ *ir.Operation }

// Empty makes tensor.empty, which gives a tensor whose elements are not defined. It needs each dynamic size of the
// type.
func Empty(b *ir.Builder, resultType ir.Type, sizes ...*ir.Value) *ir.Value {
	d := emptyDeclaration.Draft(b)
	d.AddTypes("result", resultType)
	d.AddValues("sizes", sizes...)
	return d.Build(b).Result(0)
}

// Sizes returns the operands sizes.
func (op EmptyOp) Sizes() []*ir.Value {
	return emptyDeclaration.View(op.Operation).Values("sizes")
}

// SplatOp is an operation tensor.splat.
type SplatOp struct{ *ir.Operation }

// Splat makes tensor.splat, which gives a tensor whose elements are all one value.
func Splat(b *ir.Builder, value *ir.Value, resultType ir.Type, sizes ...*ir.Value) *ir.Value {
	d := splatDeclaration.Draft(b)
	d.AddValues("value", value)
	d.AddTypes("result", resultType)
	d.AddValues("sizes", sizes...)
	return d.Build(b).Result(0)
}

// Value returns the operand value.
func (op SplatOp) Value() *ir.Value {
	return splatDeclaration.View(op.Operation).Value("value")
}

// Sizes returns the operands sizes.
func (op SplatOp) Sizes() []*ir.Value {
	return splatDeclaration.View(op.Operation).Values("sizes")
}

// FromElementsOp is an operation tensor.from_elements.
type FromElementsOp struct{ *ir.Operation }

// FromElements makes tensor.from_elements, which gives a tensor of some values, with the last index counting fastest.
func FromElements(b *ir.Builder, resultType ir.Type, elements ...*ir.Value) *ir.Value {
	d := fromElementsDeclaration.Draft(b)
	d.AddTypes("result", resultType)
	d.AddValues("elements", elements...)
	return d.Build(b).Result(0)
}

// Elements returns the operands elements.
func (op FromElementsOp) Elements() []*ir.Value {
	return fromElementsDeclaration.View(op.Operation).Values("elements")
}

// GenerateOp is an operation tensor.generate.
type GenerateOp struct{ *ir.Operation }

// Generate makes tensor.generate, which gives a tensor whose elements a region computes.
func Generate(b *ir.Builder, resultType ir.Type, sizes []*ir.Value, body func(indices []*ir.Value)) *ir.Value {
	d := generateDeclaration.Draft(b)
	d.AddTypes("result", resultType)
	d.AddValues("sizes", sizes...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments)
		})
	}
	return d.Build(b).Result(0)
}

// Sizes returns the operands sizes.
func (op GenerateOp) Sizes() []*ir.Value {
	return generateDeclaration.View(op.Operation).Values("sizes")
}

// Body returns the region body.
func (op GenerateOp) Body() *ir.Region {
	return generateDeclaration.View(op.Operation).Regions("body")[0]
}

// Indices returns the arguments indices.
func (op GenerateOp) Indices() []*ir.Value {
	return generateDeclaration.View(op.Operation).Values("indices")
}

// PadOp is an operation tensor.pad.
type PadOp struct{ *ir.Operation }

// Pad makes tensor.pad, which puts elements that a region computes before and after each dimension. Options:
// [WithNoFold].
func Pad(b *ir.Builder, source *ir.Value, low []dialect.Index, high []dialect.Index, resultType ir.Type, body func(indices []*ir.Value), options ...dialect.Option) *ir.Value {
	d := padDeclaration.Draft(b)
	d.AddValues("source", source)
	d.SetIndices("low", low)
	d.SetIndices("high", high)
	d.AddTypes("result", resultType)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments)
		})
	}
	return d.Build(b, options...).Result(0)
}

// Source returns the operand source.
func (op PadOp) Source() *ir.Value {
	return padDeclaration.View(op.Operation).Value("source")
}

// Low returns the list low.
func (op PadOp) Low() []dialect.Index {
	return padDeclaration.View(op.Operation).Indices("low")
}

// High returns the list high.
func (op PadOp) High() []dialect.Index {
	return padDeclaration.View(op.Operation).Indices("high")
}

// Body returns the region body.
func (op PadOp) Body() *ir.Region {
	return padDeclaration.View(op.Operation).Regions("body")[0]
}

// Indices returns the arguments indices.
func (op PadOp) Indices() []*ir.Value {
	return padDeclaration.View(op.Operation).Values("indices")
}

// NoFold returns the attribute nofold.
func (op PadOp) NoFold() bool {
	return dialect.Get[bool](padDeclaration.View(op.Operation), "nofold")
}

// SetNoFold changes the attribute nofold.
func (op PadOp) SetNoFold(value bool) error {
	return dialect.Set(padDeclaration.View(op.Operation), "nofold", value)
}

// YieldOp is an operation tensor.yield.
type YieldOp struct{ *ir.Operation }

// Yield makes tensor.yield, which gives an element to a tensor.generate or a tensor.pad.
func Yield(b *ir.Builder, value *ir.Value) YieldOp {
	d := yieldDeclaration.Draft(b)
	d.AddValues("value", value)
	return YieldOp{d.Build(b)}
}

// Value returns the operand value.
func (op YieldOp) Value() *ir.Value {
	return yieldDeclaration.View(op.Operation).Value("value")
}

// ConcatOp is an operation tensor.concat.
type ConcatOp struct{ *ir.Operation }

// Concat makes tensor.concat, which joins tensors along one dimension.
func Concat(b *ir.Builder, dim int64, resultType ir.Type, inputs ...*ir.Value) *ir.Value {
	d := concatDeclaration.Draft(b)
	dialect.Put(d, "dim", dim)
	d.AddTypes("result", resultType)
	d.AddValues("inputs", inputs...)
	return d.Build(b).Result(0)
}

// Dim returns the attribute dim.
func (op ConcatOp) Dim() int64 {
	return dialect.Get[int64](concatDeclaration.View(op.Operation), "dim")
}

// SetDim changes the attribute dim.
func (op ConcatOp) SetDim(value int64) error {
	return dialect.Set(concatDeclaration.View(op.Operation), "dim", value)
}

// Inputs returns the operands inputs.
func (op ConcatOp) Inputs() []*ir.Value {
	return concatDeclaration.View(op.Operation).Values("inputs")
}

// DimOp is an operation tensor.dim.
type DimOp struct{ *ir.Operation }

// Dim makes tensor.dim, which gives the size of one dimension.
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

// RankOp is an operation tensor.rank.
type RankOp struct{ *ir.Operation }

// Rank makes tensor.rank, which gives the number of dimensions.
func Rank(b *ir.Builder, source *ir.Value) *ir.Value {
	d := rankDeclaration.Draft(b)
	d.AddValues("source", source)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op RankOp) Source() *ir.Value {
	return rankDeclaration.View(op.Operation).Value("source")
}

// CastOp is an operation tensor.cast.
type CastOp struct{ *ir.Operation }

// Cast makes tensor.cast, which says more or less about the sizes or the rank of a tensor.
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

// BitcastOp is an operation tensor.bitcast.
type BitcastOp struct{ *ir.Operation }

// Bitcast makes tensor.bitcast, which reads the bits of each element as another type.
func Bitcast(b *ir.Builder, source *ir.Value, resultType ir.Type) *ir.Value {
	d := bitcastDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op BitcastOp) Source() *ir.Value {
	return bitcastDeclaration.View(op.Operation).Value("source")
}

// ReshapeOp is an operation tensor.reshape.
type ReshapeOp struct{ *ir.Operation }

// Reshape makes tensor.reshape, which gives a tensor the sizes that another tensor holds.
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

// CollapseShapeOp is an operation tensor.collapse_shape.
type CollapseShapeOp struct{ *ir.Operation }

// CollapseShape makes tensor.collapse_shape, which joins groups of dimensions.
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

// ExpandShapeOp is an operation tensor.expand_shape.
type ExpandShapeOp struct{ *ir.Operation }

// ExpandShape makes tensor.expand_shape, which splits dimensions into groups.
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

// ExtractOp is an operation tensor.extract.
type ExtractOp struct{ *ir.Operation }

// Extract makes tensor.extract, which gives an element.
func Extract(b *ir.Builder, source *ir.Value, indices ...*ir.Value) *ir.Value {
	d := extractDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("indices", indices...)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op ExtractOp) Source() *ir.Value {
	return extractDeclaration.View(op.Operation).Value("source")
}

// Indices returns the operands indices.
func (op ExtractOp) Indices() []*ir.Value {
	return extractDeclaration.View(op.Operation).Values("indices")
}

// InsertOp is an operation tensor.insert.
type InsertOp struct{ *ir.Operation }

// Insert makes tensor.insert, which gives a tensor with one element replaced.
func Insert(b *ir.Builder, value *ir.Value, target *ir.Value, indices ...*ir.Value) *ir.Value {
	d := insertDeclaration.Draft(b)
	d.AddValues("value", value)
	d.AddValues("target", target)
	d.AddValues("indices", indices...)
	return d.Build(b).Result(0)
}

// Value returns the operand value.
func (op InsertOp) Value() *ir.Value {
	return insertDeclaration.View(op.Operation).Value("value")
}

// Target returns the operand target.
func (op InsertOp) Target() *ir.Value {
	return insertDeclaration.View(op.Operation).Value("target")
}

// Indices returns the operands indices.
func (op InsertOp) Indices() []*ir.Value {
	return insertDeclaration.View(op.Operation).Values("indices")
}

// ExtractSliceOp is an operation tensor.extract_slice.
type ExtractSliceOp struct{ *ir.Operation }

// ExtractSlice makes tensor.extract_slice, which gives a slice. The result may leave out sizes of 1.
func ExtractSlice(b *ir.Builder, source *ir.Value, offsets []dialect.Index, sizes []dialect.Index, strides []dialect.Index, resultType ir.Type) *ir.Value {
	d := extractSliceDeclaration.Draft(b)
	d.AddValues("source", source)
	d.SetIndices("offsets", offsets)
	d.SetIndices("sizes", sizes)
	d.SetIndices("strides", strides)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op ExtractSliceOp) Source() *ir.Value {
	return extractSliceDeclaration.View(op.Operation).Value("source")
}

// Offsets returns the list offsets.
func (op ExtractSliceOp) Offsets() []dialect.Index {
	return extractSliceDeclaration.View(op.Operation).Indices("offsets")
}

// Sizes returns the list sizes.
func (op ExtractSliceOp) Sizes() []dialect.Index {
	return extractSliceDeclaration.View(op.Operation).Indices("sizes")
}

// Strides returns the list strides.
func (op ExtractSliceOp) Strides() []dialect.Index {
	return extractSliceDeclaration.View(op.Operation).Indices("strides")
}

// InsertSliceOp is an operation tensor.insert_slice.
type InsertSliceOp struct{ *ir.Operation }

// InsertSlice makes tensor.insert_slice, which gives a tensor with a slice replaced.
func InsertSlice(b *ir.Builder, source *ir.Value, target *ir.Value, offsets []dialect.Index, sizes []dialect.Index, strides ...dialect.Index) *ir.Value {
	d := insertSliceDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("target", target)
	d.SetIndices("offsets", offsets)
	d.SetIndices("sizes", sizes)
	d.SetIndices("strides", strides)
	return d.Build(b).Result(0)
}

// Source returns the operand source.
func (op InsertSliceOp) Source() *ir.Value {
	return insertSliceDeclaration.View(op.Operation).Value("source")
}

// Target returns the operand target.
func (op InsertSliceOp) Target() *ir.Value {
	return insertSliceDeclaration.View(op.Operation).Value("target")
}

// Offsets returns the list offsets.
func (op InsertSliceOp) Offsets() []dialect.Index {
	return insertSliceDeclaration.View(op.Operation).Indices("offsets")
}

// Sizes returns the list sizes.
func (op InsertSliceOp) Sizes() []dialect.Index {
	return insertSliceDeclaration.View(op.Operation).Indices("sizes")
}

// Strides returns the list strides.
func (op InsertSliceOp) Strides() []dialect.Index {
	return insertSliceDeclaration.View(op.Operation).Indices("strides")
}

// ParallelInsertSliceOp is an operation tensor.parallel_insert_slice.
type ParallelInsertSliceOp struct{ *ir.Operation }

// ParallelInsertSlice makes tensor.parallel_insert_slice, which replaces a slice of a shared output of an scf.forall.
func ParallelInsertSlice(b *ir.Builder, source *ir.Value, target *ir.Value, offsets []dialect.Index, sizes []dialect.Index, strides ...dialect.Index) ParallelInsertSliceOp {
	d := parallelInsertSliceDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("target", target)
	d.SetIndices("offsets", offsets)
	d.SetIndices("sizes", sizes)
	d.SetIndices("strides", strides)
	return ParallelInsertSliceOp{d.Build(b)}
}

// Source returns the operand source.
func (op ParallelInsertSliceOp) Source() *ir.Value {
	return parallelInsertSliceDeclaration.View(op.Operation).Value("source")
}

// Target returns the operand target.
func (op ParallelInsertSliceOp) Target() *ir.Value {
	return parallelInsertSliceDeclaration.View(op.Operation).Value("target")
}

// Offsets returns the list offsets.
func (op ParallelInsertSliceOp) Offsets() []dialect.Index {
	return parallelInsertSliceDeclaration.View(op.Operation).Indices("offsets")
}

// Sizes returns the list sizes.
func (op ParallelInsertSliceOp) Sizes() []dialect.Index {
	return parallelInsertSliceDeclaration.View(op.Operation).Indices("sizes")
}

// Strides returns the list strides.
func (op ParallelInsertSliceOp) Strides() []dialect.Index {
	return parallelInsertSliceDeclaration.View(op.Operation).Indices("strides")
}

// GatherOp is an operation tensor.gather.
type GatherOp struct{ *ir.Operation }

// Gather makes tensor.gather, which gives the slices that lie at some coordinates of some dimensions. Options:
// [WithUnique].
func Gather(b *ir.Builder, source *ir.Value, coordinates *ir.Value, dims []int64, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := gatherDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("coordinates", coordinates)
	dialect.Put(d, "gather_dims", dims)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Source returns the operand source.
func (op GatherOp) Source() *ir.Value {
	return gatherDeclaration.View(op.Operation).Value("source")
}

// Coordinates returns the operand coordinates.
func (op GatherOp) Coordinates() *ir.Value {
	return gatherDeclaration.View(op.Operation).Value("coordinates")
}

// Dims returns the attribute gather_dims.
func (op GatherOp) Dims() []int64 {
	return dialect.Get[[]int64](gatherDeclaration.View(op.Operation), "gather_dims")
}

// SetDims changes the attribute gather_dims.
func (op GatherOp) SetDims(value []int64) error {
	return dialect.Set(gatherDeclaration.View(op.Operation), "gather_dims", value)
}

// Unique returns the attribute unique.
func (op GatherOp) Unique() bool {
	return dialect.Get[bool](gatherDeclaration.View(op.Operation), "unique")
}

// SetUnique changes the attribute unique.
func (op GatherOp) SetUnique(value bool) error {
	return dialect.Set(gatherDeclaration.View(op.Operation), "unique", value)
}

// ScatterOp is an operation tensor.scatter.
type ScatterOp struct{ *ir.Operation }

// Scatter makes tensor.scatter, which gives a tensor with the slices at some coordinates replaced. It needs
// WithUnique, the promise that no two are the same. Options: [WithUnique].
func Scatter(b *ir.Builder, source *ir.Value, target *ir.Value, coordinates *ir.Value, dims []int64, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := scatterDeclaration.Draft(b)
	d.AddValues("source", source)
	d.AddValues("target", target)
	d.AddValues("coordinates", coordinates)
	dialect.Put(d, "scatter_dims", dims)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Source returns the operand source.
func (op ScatterOp) Source() *ir.Value {
	return scatterDeclaration.View(op.Operation).Value("source")
}

// Target returns the operand target.
func (op ScatterOp) Target() *ir.Value {
	return scatterDeclaration.View(op.Operation).Value("target")
}

// Coordinates returns the operand coordinates.
func (op ScatterOp) Coordinates() *ir.Value {
	return scatterDeclaration.View(op.Operation).Value("coordinates")
}

// Dims returns the attribute scatter_dims.
func (op ScatterOp) Dims() []int64 {
	return dialect.Get[[]int64](scatterDeclaration.View(op.Operation), "scatter_dims")
}

// SetDims changes the attribute scatter_dims.
func (op ScatterOp) SetDims(value []int64) error {
	return dialect.Set(scatterDeclaration.View(op.Operation), "scatter_dims", value)
}

// Unique returns the attribute unique.
func (op ScatterOp) Unique() bool {
	return dialect.Get[bool](scatterDeclaration.View(op.Operation), "unique")
}

// SetUnique changes the attribute unique.
func (op ScatterOp) SetUnique(value bool) error {
	return dialect.Set(scatterDeclaration.View(op.Operation), "unique", value)
}

// WithNoFold gives a new operation the attribute nofold.
func WithNoFold(value bool) dialect.Option {
	return dialect.With("nofold", value)
}

// WithUnique gives a new operation the attribute unique.
func WithUnique(value bool) dialect.Option {
	return dialect.With("unique", value)
}
