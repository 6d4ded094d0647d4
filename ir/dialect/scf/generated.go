// Code generated from the dialect's declarations. DO NOT EDIT.

package scf

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	forDeclaration           *dialect.Op
	whileDeclaration         *dialect.Op
	conditionDeclaration     *dialect.Op
	ifDeclaration            *dialect.Op
	indexSwitchDeclaration   *dialect.Op
	executeRegionDeclaration *dialect.Op
	yieldDeclaration         *dialect.Op
	parallelDeclaration      *dialect.Op
	reduceDeclaration        *dialect.Op
	reduceReturnDeclaration  *dialect.Op
	forallDeclaration        *dialect.Op
	inParallelDeclaration    *dialect.Op
)

func init() {
	forDeclaration = dialect.Bind[ForOp](Dialect, "scf.for")
	whileDeclaration = dialect.Bind[WhileOp](Dialect, "scf.while")
	conditionDeclaration = dialect.Bind[ConditionOp](Dialect, "scf.condition")
	ifDeclaration = dialect.Bind[IfOp](Dialect, "scf.if")
	indexSwitchDeclaration = dialect.Bind[IndexSwitchOp](Dialect, "scf.index_switch")
	executeRegionDeclaration = dialect.Bind[ExecuteRegionOp](Dialect, "scf.execute_region")
	yieldDeclaration = dialect.Bind[YieldOp](Dialect, "scf.yield")
	parallelDeclaration = dialect.Bind[ParallelOp](Dialect, "scf.parallel")
	reduceDeclaration = dialect.Bind[ReduceOp](Dialect, "scf.reduce")
	reduceReturnDeclaration = dialect.Bind[ReduceReturnOp](Dialect, "scf.reduce.return")
	forallDeclaration = dialect.Bind[ForallOp](Dialect, "scf.forall")
	inParallelDeclaration = dialect.Bind[InParallelOp](Dialect, "scf.forall.in_parallel")
}

// ForOp is an operation scf.for.
type ForOp struct{ *ir.Operation }

// For makes scf.for, which runs its body for each step from a lower bound up to an upper one. The carried values
// start as the inits, and are then what the last round has yielded. Options: [WithUnsigned].
func For(b *ir.Builder, lower *ir.Value, upper *ir.Value, step *ir.Value, inits []*ir.Value, body func(counter *ir.Value, carried []*ir.Value), options ...dialect.Option) ForOp {
	d := forDeclaration.Draft(b)
	d.AddValues("lower", lower)
	d.AddValues("upper", upper)
	d.AddValues("step", step)
	d.AddValues("inits", inits...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments[0], arguments[1:])
		})
	}
	return ForOp{d.Build(b, options...)}
}

// Lower returns the operand lower.
func (op ForOp) Lower() *ir.Value {
	return forDeclaration.View(op.Operation).Value("lower")
}

// Upper returns the operand upper.
func (op ForOp) Upper() *ir.Value {
	return forDeclaration.View(op.Operation).Value("upper")
}

// Step returns the operand step.
func (op ForOp) Step() *ir.Value {
	return forDeclaration.View(op.Operation).Value("step")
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

// Unsigned returns the attribute unsignedCmp.
func (op ForOp) Unsigned() bool {
	return dialect.Get[bool](forDeclaration.View(op.Operation), "unsignedCmp")
}

// SetUnsigned changes the attribute unsignedCmp.
func (op ForOp) SetUnsigned(value bool) error {
	return dialect.Set(forDeclaration.View(op.Operation), "unsignedCmp", value)
}

// WhileOp is an operation scf.while.
type WhileOp struct{ *ir.Operation }

// While makes scf.while, which runs its two regions by turns, until the scf.condition that ends the first is false.
func While(b *ir.Builder, inits []*ir.Value, resultTypes []ir.Type, before func(carried []*ir.Value), after func(forwarded []*ir.Value)) WhileOp {
	d := whileDeclaration.Draft(b)
	d.AddValues("inits", inits...)
	d.AddTypes("results", resultTypes...)
	if before != nil {
		d.AddBody("before", func(arguments []*ir.Value) {
			before(arguments)
		})
	}
	if after != nil {
		d.AddBody("after", func(arguments []*ir.Value) {
			after(arguments)
		})
	}
	return WhileOp{d.Build(b)}
}

// Inits returns the operands inits.
func (op WhileOp) Inits() []*ir.Value {
	return whileDeclaration.View(op.Operation).Values("inits")
}

// Before returns the region before.
func (op WhileOp) Before() *ir.Region {
	return whileDeclaration.View(op.Operation).Regions("before")[0]
}

// Carried returns the arguments carried.
func (op WhileOp) Carried() []*ir.Value {
	return whileDeclaration.View(op.Operation).Values("carried")
}

// After returns the region after.
func (op WhileOp) After() *ir.Region {
	return whileDeclaration.View(op.Operation).Regions("after")[0]
}

// Forwarded returns the arguments forwarded.
func (op WhileOp) Forwarded() []*ir.Value {
	return whileDeclaration.View(op.Operation).Values("forwarded")
}

// ConditionOp is an operation scf.condition.
type ConditionOp struct{ *ir.Operation }

// Condition makes scf.condition, which forwards values to the second region of an scf.while if a condition holds, and
// otherwise to its results.
func Condition(b *ir.Builder, condition *ir.Value, forwarded ...*ir.Value) ConditionOp {
	d := conditionDeclaration.Draft(b)
	d.AddValues("condition", condition)
	d.AddValues("forwarded", forwarded...)
	return ConditionOp{d.Build(b)}
}

// Condition returns the operand condition.
func (op ConditionOp) Condition() *ir.Value {
	return conditionDeclaration.View(op.Operation).Value("condition")
}

// Forwarded returns the operands forwarded.
func (op ConditionOp) Forwarded() []*ir.Value {
	return conditionDeclaration.View(op.Operation).Values("forwarded")
}

// IfOp is an operation scf.if.
type IfOp struct{ *ir.Operation }

// If makes scf.if, which runs one of two regions. The second may be nil if there are no results.
func If(b *ir.Builder, condition *ir.Value, resultTypes []ir.Type, then func(), otherwise func()) IfOp {
	d := ifDeclaration.Draft(b)
	d.AddValues("condition", condition)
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

// Condition returns the operand condition.
func (op IfOp) Condition() *ir.Value {
	return ifDeclaration.View(op.Operation).Value("condition")
}

// Then returns the region then.
func (op IfOp) Then() *ir.Region {
	return ifDeclaration.View(op.Operation).Regions("then")[0]
}

// Otherwise returns the region otherwise.
func (op IfOp) Otherwise() *ir.Region {
	return ifDeclaration.View(op.Operation).Regions("otherwise")[0]
}

// IndexSwitchOp is an operation scf.index_switch.
type IndexSwitchOp struct{ *ir.Operation }

// IndexSwitch makes scf.index_switch, which runs the region of the case that equals an index, or else the first.
func IndexSwitch(b *ir.Builder, index *ir.Value, cases []int64, resultTypes []ir.Type, otherwise func(), caseBodies ...func()) IndexSwitchOp {
	d := indexSwitchDeclaration.Draft(b)
	d.AddValues("index", index)
	dialect.Put(d, "cases", cases)
	d.AddTypes("results", resultTypes...)
	if otherwise != nil {
		d.AddBody("otherwise", func(arguments []*ir.Value) {
			otherwise()
		})
	}
	for _, body := range caseBodies {
		d.AddBody("caseBodies", func(arguments []*ir.Value) {
			body()
		})
	}
	return IndexSwitchOp{d.Build(b)}
}

// Index returns the operand index.
func (op IndexSwitchOp) Index() *ir.Value {
	return indexSwitchDeclaration.View(op.Operation).Value("index")
}

// Cases returns the attribute cases.
func (op IndexSwitchOp) Cases() []int64 {
	return dialect.Get[[]int64](indexSwitchDeclaration.View(op.Operation), "cases")
}

// SetCases changes the attribute cases.
func (op IndexSwitchOp) SetCases(value []int64) error {
	return dialect.Set(indexSwitchDeclaration.View(op.Operation), "cases", value)
}

// Otherwise returns the region otherwise.
func (op IndexSwitchOp) Otherwise() *ir.Region {
	return indexSwitchDeclaration.View(op.Operation).Regions("otherwise")[0]
}

// CaseBodies returns the regions caseBodies.
func (op IndexSwitchOp) CaseBodies() []*ir.Region {
	return indexSwitchDeclaration.View(op.Operation).Regions("caseBodies")
}

// ExecuteRegionOp is an operation scf.execute_region.
type ExecuteRegionOp struct{ *ir.Operation }

// ExecuteRegion makes scf.execute_region, which runs a region once. That may have many blocks. Options:
// [WithNoInline].
func ExecuteRegion(b *ir.Builder, resultTypes []ir.Type, body func(), options ...dialect.Option) ExecuteRegionOp {
	d := executeRegionDeclaration.Draft(b)
	d.AddTypes("results", resultTypes...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body()
		})
	}
	return ExecuteRegionOp{d.Build(b, options...)}
}

// Body returns the region body.
func (op ExecuteRegionOp) Body() *ir.Region {
	return executeRegionDeclaration.View(op.Operation).Regions("body")[0]
}

// NoInline returns the attribute no_inline.
func (op ExecuteRegionOp) NoInline() bool {
	return dialect.Get[bool](executeRegionDeclaration.View(op.Operation), "no_inline")
}

// SetNoInline changes the attribute no_inline.
func (op ExecuteRegionOp) SetNoInline(value bool) error {
	return dialect.Set(executeRegionDeclaration.View(op.Operation), "no_inline", value)
}

// YieldOp is an operation scf.yield.
type YieldOp struct{ *ir.Operation }

// Yield makes scf.yield, which ends a region, and gives values to the operation around it.
func Yield(b *ir.Builder, operands ...*ir.Value) YieldOp {
	d := yieldDeclaration.Draft(b)
	d.AddValues("operands", operands...)
	return YieldOp{d.Build(b)}
}

// ParallelOp is an operation scf.parallel.
type ParallelOp struct{ *ir.Operation }

// Parallel makes scf.parallel, which runs its body for each point of a grid, in any order. The scf.reduce that ends
// it combines values with the inits.
func Parallel(b *ir.Builder, lower []*ir.Value, upper []*ir.Value, steps []*ir.Value, inits []*ir.Value, body func(counters []*ir.Value)) ParallelOp {
	d := parallelDeclaration.Draft(b)
	d.AddValues("lower", lower...)
	d.AddValues("upper", upper...)
	d.AddValues("steps", steps...)
	d.AddValues("inits", inits...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments)
		})
	}
	return ParallelOp{d.Build(b)}
}

// Lower returns the operands lower.
func (op ParallelOp) Lower() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("lower")
}

// Upper returns the operands upper.
func (op ParallelOp) Upper() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("upper")
}

// Steps returns the operands steps.
func (op ParallelOp) Steps() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("steps")
}

// Inits returns the operands inits.
func (op ParallelOp) Inits() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("inits")
}

// Body returns the region body.
func (op ParallelOp) Body() *ir.Region {
	return parallelDeclaration.View(op.Operation).Regions("body")[0]
}

// Counters returns the arguments counters.
func (op ParallelOp) Counters() []*ir.Value {
	return parallelDeclaration.View(op.Operation).Values("counters")
}

// ReduceOp is an operation scf.reduce.
type ReduceOp struct{ *ir.Operation }

// Reductions returns the regions reductions.
func (op ReduceOp) Reductions() []*ir.Region {
	return reduceDeclaration.View(op.Operation).Regions("reductions")
}

// ReduceReturnOp is an operation scf.reduce.return.
type ReduceReturnOp struct{ *ir.Operation }

// ReduceReturn makes scf.reduce.return, which gives the combination of the two arguments of its region.
func ReduceReturn(b *ir.Builder, value *ir.Value) ReduceReturnOp {
	d := reduceReturnDeclaration.Draft(b)
	d.AddValues("value", value)
	return ReduceReturnOp{d.Build(b)}
}

// Value returns the operand value.
func (op ReduceReturnOp) Value() *ir.Value {
	return reduceReturnDeclaration.View(op.Operation).Value("value")
}

// ForallOp is an operation scf.forall.
type ForallOp struct{ *ir.Operation }

// Lower returns the list lower.
func (op ForallOp) Lower() []dialect.Index {
	return forallDeclaration.View(op.Operation).Indices("lower")
}

// Upper returns the list upper.
func (op ForallOp) Upper() []dialect.Index {
	return forallDeclaration.View(op.Operation).Indices("upper")
}

// Steps returns the list steps.
func (op ForallOp) Steps() []dialect.Index {
	return forallDeclaration.View(op.Operation).Indices("steps")
}

// Outputs returns the operands outputs.
func (op ForallOp) Outputs() []*ir.Value {
	return forallDeclaration.View(op.Operation).Values("outputs")
}

// Body returns the region body.
func (op ForallOp) Body() *ir.Region {
	return forallDeclaration.View(op.Operation).Regions("body")[0]
}

// Arguments returns the arguments arguments.
func (op ForallOp) Arguments() []*ir.Value {
	return forallDeclaration.View(op.Operation).Values("arguments")
}

// Mapping returns the attribute mapping, and whether it is there.
func (op ForallOp) Mapping() ([]ir.Attribute, bool) {
	return dialect.Lookup[[]ir.Attribute](forallDeclaration.View(op.Operation), "mapping")
}

// SetMapping changes the attribute mapping.
func (op ForallOp) SetMapping(value []ir.Attribute) error {
	return dialect.Set(forallDeclaration.View(op.Operation), "mapping", value)
}

// InParallelOp is an operation scf.forall.in_parallel.
type InParallelOp struct{ *ir.Operation }

// InParallel makes scf.forall.in_parallel, which ends an scf.forall. Its body says what each round puts in the shared
// outputs.
func InParallel(b *ir.Builder, body func()) InParallelOp {
	d := inParallelDeclaration.Draft(b)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body()
		})
	}
	return InParallelOp{d.Build(b)}
}

// Body returns the region body.
func (op InParallelOp) Body() *ir.Region {
	return inParallelDeclaration.View(op.Operation).Regions("body")[0]
}

// WithMapping gives a new operation the attribute mapping.
func WithMapping(value []ir.Attribute) dialect.Option {
	return dialect.With("mapping", value)
}

// WithNoInline gives a new operation the attribute no_inline.
func WithNoInline(value bool) dialect.Option {
	return dialect.With("no_inline", value)
}

// WithUnsigned gives a new operation the attribute unsignedCmp.
func WithUnsigned(value bool) dialect.Option {
	return dialect.With("unsignedCmp", value)
}
