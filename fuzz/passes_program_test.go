package fuzz

// This file starts the generator of programs that can be run. They end, have no undefined behaviour and no poison,
// and print nothing that a target is free to choose, such as the bits of a NaN. So a pass must keep what they print.

import (
	"fmt"
	"math"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/funcs"
)

// The functions of MLIR's runtime library that a program calls.
const (
	printInteger = "printI64"
	printComma   = "printComma"
	printNewline = "printNewline"
)

const (
	stepsPerFunction = 40
	maxNesting       = 3
	callsPerFunction = 3
)

// A composer writes a module of functions.
type composer struct {
	in  *input
	ctx *ir.Context
	b   *ir.Builder

	i1, i8, i32, i64, index ir.Type
	integers, floats        []ir.Type

	parameters []*ir.Value // of the function that is being written
	stepsLeft  int
	visibleHere
}

// visibleHere is what the next operation may use, and where it stands.
type visibleHere struct {
	values  []*ir.Value // integers and floats
	buffers []buffer
	symbols []affineInput
	dims    []affineInput

	nesting   int  // the number of regions and loops around here, within the function
	mayBranch bool // whether the region may have several blocks
}

// composeModule returns a module with some functions, and a main that calls each a few times. A call prints one line.
func composeModule(ctx *ir.Context, in *input, count int) (module *ir.Operation, functions []*ir.Operation) {
	c := &composer{in: in, ctx: ctx, b: ir.NewBuilder(ctx)}
	c.i1, c.i8, c.i32, c.i64 = ctx.IntegerType(1), ctx.IntegerType(8), ctx.IntegerType(32), ctx.IntegerType(64)
	c.index = ctx.IndexType()
	c.integers = []ir.Type{c.i32, c.i1, c.i8, c.i64, c.index, ctx.IntegerType(13), ctx.IntegerType(100)}
	c.floats = []ir.Type{ctx.FloatType(ir.F32), ctx.FloatType(ir.F64), ctx.FloatType(ir.F16)}

	module = ctx.NewModule(ctx.UnknownLoc())
	c.b.AtEnd(module.Region(0).First())
	c.declare(printInteger, c.i64)
	c.declare(printComma)
	c.declare(printNewline)
	// The last two parameters are small, so that affine maps of them cannot overflow.
	parameters := slices.Concat(c.integers, c.floats, []ir.Type{c.index, c.index})
	for i := range count {
		function := funcs.Func(c.b, fmt.Sprint("f", i), ctx.FunctionType(parameters, nil), c.functionBody)
		functions = append(functions, function.Operation)
	}
	funcs.Func(c.b, "main", ctx.FunctionType(nil, nil), func([]*ir.Value) {
		for i := range count * callsPerFunction {
			var arguments []*ir.Value
			for _, t := range parameters[:len(parameters)-2] {
				arguments = append(arguments, c.constant(t))
			}
			arguments = append(arguments, c.smallConstant(c.index), c.smallConstant(c.index))
			funcs.Call(c.b, fmt.Sprint("f", i/callsPerFunction), arguments, nil)
			funcs.Call(c.b, printNewline, nil, nil)
		}
		funcs.Return(c.b)
	})
	return module, functions
}

func (c *composer) declare(name string, parameters ...ir.Type) {
	funcs.Func(c.b, name, c.ctx.FunctionType(parameters, nil), nil, funcs.WithVisibility("private"))
}

func (c *composer) functionBody(parameters []*ir.Value) {
	c.parameters = parameters
	c.visibleHere = visibleHere{values: slices.Clone(parameters), mayBranch: true}
	for _, v := range parameters[len(parameters)-2:] {
		c.symbols = append(c.symbols, affineInput{value: v})
	}
	c.allocateBuffers()
	for c.stepsLeft = stepsPerFunction; c.stepsLeft > 0; {
		c.step()
	}
	for _, v := range c.values[len(parameters):] {
		if !v.HasUses() || c.oneIn(4) {
			c.print(v)
		}
	}
	c.printBuffers()
	funcs.Return(c.b)
}

// step writes an operation, with those that make its operands safe.
func (c *composer) step() {
	c.stepsLeft--
	steps := []func(){
		c.integerStep, c.integerStep, c.integerStep, c.divisionStep, c.shiftStep, c.promiseStep, c.extendedStep,
		c.identityStep, c.identityStep, c.identityStep,
		c.floatStep, c.floatStep, c.compareStep, c.selectStep, c.castStep, c.castStep,
		c.loadStep, c.loadStep, c.storeStep, c.aliasStep, c.dimStep, c.affineStep, c.affineStep,
		c.repeatStep, c.repeatStep, c.printStep,
	}
	if c.nesting < maxNesting {
		steps = append(steps, c.ifStep, c.forStep, c.whileStep, c.indexSwitchStep, c.regionStep, c.affineForStep, c.affineIfStep)
	}
	if c.mayBranch {
		steps = append(steps, c.branchStep, c.switchStep, c.branchLoopStep)
	}
	pick(c.in, steps...)()
}

// repeatStep copies an earlier operation, for CSE to find.
func (c *composer) repeatStep() {
	op := c.values[c.recent(len(c.values))].Operation()
	if op == nil || op.NumRegions() > 0 && c.nesting > 0 {
		return
	}
	twin := op.Clone(nil)
	mustEdit(c.b.Insert(twin))
	c.keep(twin.Results().Values()...)
}

// mustEdit stops at an error, which can only be a mistake of the generator's.
func mustEdit(err error) {
	if err != nil {
		panic(err)
	}
}

func (c *composer) printStep() { c.print(c.value(c.anyType())) }

// print writes calls that print all the bits of a value.
func (c *composer) print(v *ir.Value) {
	if dialect.FloatType.Accepts(v.Type()) {
		v = c.bitsOf(v)
	}
	parts := []*ir.Value{v}
	if bitWidth(v.Type()) > 64 {
		parts = append(parts, arith.ShRUI(c.b, v, c.number(v.Type(), 64)))
	}
	for _, part := range parts {
		funcs.Call(c.b, printInteger, []*ir.Value{c.resize(part, c.i64, false)}, nil)
		funcs.Call(c.b, printComma, nil, nil)
	}
}

func (c *composer) keep(values ...*ir.Value) { c.values = append(c.values, values...) }

func (c *composer) oneIn(n int) bool { return c.in.below(n) == n-1 }

// recent returns a position in a list, most often one near the end.
func (c *composer) recent(length int) int {
	return length - 1 - c.in.below(min(length, pick(c.in, 1, 2, 4, 256)))
}

// anyType returns the type of a recent value, so that operations form chains.
func (c *composer) anyType() ir.Type { return c.values[c.recent(len(c.values))].Type() }

// typeAmong is anyType for some of the types.
func (c *composer) typeAmong(types []ir.Type) ir.Type {
	if t := c.anyType(); slices.Contains(types, t) {
		return t
	}
	return pick(c.in, types...)
}

// value returns an earlier value or a new constant.
func (c *composer) value(t ir.Type) *ir.Value {
	candidates := slices.DeleteFunc(slices.Clone(c.values), func(v *ir.Value) bool { return v.Type() != t })
	if len(candidates) == 0 || c.oneIn(3) {
		return c.constant(t)
	}
	return candidates[c.recent(len(candidates))]
}

func (c *composer) valuesOf(types []ir.Type) (values []*ir.Value) {
	for _, t := range types {
		values = append(values, c.value(t))
	}
	return values
}

// number returns a constant. An integer type keeps its low bits.
func (c *composer) number(t ir.Type, x int64) *ir.Value {
	if dialect.FloatType.Accepts(t) {
		return arith.Constant(c.b, c.ctx.FloatAttr(t, float64(x)))
	}
	return arith.Constant(c.b, c.ctx.WrappedIntegerAttr(t, x))
}

// constant returns a constant, which is often one that a fold looks for.
func (c *composer) constant(t ir.Type) *ir.Value {
	x := int64(c.in.below(256) - 128)
	if dialect.FloatType.Accepts(t) {
		zero := math.Copysign(0, float64(x))
		special := pick(c.in, 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), 1e-7, 6e4, 1e-40, 3e38)
		return arith.Constant(c.b, c.ctx.FloatAttr(t, pick(c.in, zero, special, float64(x)/7)))
	}
	least := int64(-1) << (min(bitWidth(t), 64) - 1)
	return c.number(t, pick(c.in, 0, 1, -1, 2, least, ^least, x, x*0x123456789ABCDEF))
}

// smallConstant returns an integer from -2 to 5.
func (c *composer) smallConstant(t ir.Type) *ir.Value { return c.number(t, int64(c.in.below(8)-2)) }

// below returns an integer from 0 to limit - 1, which may be a constant.
func (c *composer) below(t ir.Type, limit int) *ir.Value {
	if c.oneIn(2) {
		return c.number(t, int64(c.in.below(limit)))
	}
	return arith.RemUI(c.b, c.value(t), c.number(t, int64(limit)))
}

func bitWidth(t ir.Type) int {
	if sized, ok := t.(interface{ Width() int }); ok {
		return sized.Width()
	}
	return 64
}
