package fuzz

// This file has the composer's steps for the dialect arith.

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// These are the constructors of the operations on two values, without and with options.
type (
	binaryOp  = func(b *ir.Builder, x, y *ir.Value) *ir.Value
	flaggedOp = func(b *ir.Builder, x, y *ir.Value, options ...dialect.Option) *ir.Value
)

func unflagged(op flaggedOp) binaryOp {
	return func(b *ir.Builder, x, y *ir.Value) *ir.Value { return op(b, x, y) }
}

// integerStep writes one operation that is always defined, or two in a row that may undo each other or merge.
func (c *composer) integerStep() {
	add, subtract := unflagged(arith.AddI), unflagged(arith.SubI)
	op := pick(c.in, add, add, subtract, subtract, unflagged(arith.MulI),
		arith.AndI, arith.OrI, arith.XOrI, arith.MaxSI, arith.MaxUI, arith.MinSI, arith.MinUI)
	t := c.typeAmong(c.integers)
	x, y := c.value(t), c.value(t)
	result := op(c.b, x, y)
	if c.oneIn(2) {
		operands := []*ir.Value{result, pick(c.in, x, y, c.constant(t))}
		first := c.in.below(2)
		result = pick(c.in, op, op, add, subtract)(c.b, operands[first], operands[1-first])
	}
	c.keep(result)
}

// identityStep prints a sum, a difference or a product of a parameter and constants, for an identity to get wrong.
func (c *composer) identityStep() {
	x := pick(c.in, c.parameters...)
	t := x.Type()
	ops, operand := []flaggedOp{arith.AddI, arith.SubI, arith.SubI, arith.MulI}, c.constant(t)
	if dialect.FloatType.Accepts(t) {
		ops, operand = []flaggedOp{arith.AddF, arith.SubF, arith.MulF, arith.DivF}, c.number(t, int64(c.in.below(3)/2))
	}
	result := x
	for range 1 + c.in.below(3) {
		operands := []*ir.Value{result, pick(c.in, operand, operand, x)}
		first := c.in.below(2)
		result = pick(c.in, ops...)(c.b, operands[first], operands[1-first])
		c.print(result)
	}
}

func (c *composer) divisionStep() {
	t := c.typeAmong(c.integers)
	x, y, one := c.value(t), c.value(t), c.number(t, 1)
	if t == c.i1 || c.oneIn(2) {
		op := pick(c.in, unflagged(arith.DivUI), arith.CeilDivUI, arith.RemUI)
		c.keep(op(c.b, x, arith.MaxUI(c.b, y, one)))
		return
	}
	isZeroOrMinusOne := arith.CmpI(c.b, arith.ULE, arith.AddI(c.b, y, one), one)
	ops := []binaryOp{unflagged(arith.DivSI), arith.CeilDivSI, arith.RemSI}
	if bitWidth(t) <= 64 {
		ops = append(ops, arith.FloorDivSI) // past 64 bits, MLIR's --arith-expand adds 2^64 - 1 where it means -1
	}
	c.keep(pick(c.in, ops...)(c.b, x, arith.Select(c.b, isZeroOrMinusOne, one, y)))
}

func (c *composer) shiftStep() {
	t := c.typeAmong(c.integers)
	c.keep(pick(c.in, arith.ShLI, arith.ShRSI, arith.ShRUI)(c.b, c.value(t), c.below(t, bitWidth(t))))
}

// promiseStep writes operations whose flags hold, since their operands have only 8 bits.
func (c *composer) promiseStep() {
	isSigned := c.oneIn(2)
	promise, divide, shiftRight := arith.WithOverflow(arith.NUW), arith.DivUI, arith.ShRUI
	if isSigned {
		promise, divide, shiftRight = arith.WithOverflow(arith.NSW), arith.DivSI, arith.ShRSI
	}
	x, y := c.resize(c.value(c.i8), c.i32, isSigned), c.resize(c.value(c.i8), c.i32, isSigned)
	amount := c.number(c.i32, int64(1+c.in.below(9)))
	switch c.in.below(4) {
	case 0:
		c.keep(pick(c.in, arith.AddI, arith.MulI)(c.b, x, y, promise))
	case 1:
		c.keep(divide(c.b, arith.MulI(c.b, x, amount, promise), amount, arith.WithExact(true)))
	case 2:
		c.keep(shiftRight(c.b, arith.ShLI(c.b, x, amount, promise), amount, arith.WithExact(true)))
	default:
		c.keep(arith.TruncI(c.b, x, c.ctx.IntegerType(13), promise))
	}
}

func (c *composer) extendedStep() {
	t := pick(c.in, c.i1, c.i8, c.i32, c.i64)
	x, y := c.value(t), c.value(t)
	switch c.in.below(3) {
	case 0:
		c.keep(arith.AddUIExtended(c.b, x, y).Results().Values()...)
	case 1:
		c.keep(arith.MulSIExtended(c.b, x, y).Results().Values()...)
	default:
		c.keep(arith.MulUIExtended(c.b, x, y).Results().Values()...)
	}
}

func (c *composer) floatStep() {
	t := c.typeAmong(c.floats)
	x, y := c.value(t), c.value(t)
	switch c.in.below(8) {
	case 0:
		c.keep(arith.NegF(c.b, x))
	case 1:
		// Adding zero leaves no -0.0 and no signaling NaN, on which these two are not fixed.
		zero := c.number(t, 0)
		c.keep(pick(c.in, arith.MaxNumF, arith.MinNumF)(c.b, arith.AddF(c.b, x, zero), arith.AddF(c.b, y, zero)))
	default:
		op := pick(c.in, arith.AddF, arith.SubF, arith.MulF, arith.DivF, arith.RemF, arith.MaximumF, arith.MinimumF)
		c.keep(op(c.b, x, y))
	}
}

func (c *composer) compare(x, y *ir.Value) *ir.Value {
	if dialect.FloatType.Accepts(x.Type()) {
		return arith.CmpF(c.b, arith.FloatPredicate(c.in.below(int(arith.Always)+1)), x, y)
	}
	return arith.CmpI(c.b, arith.IntPredicate(c.in.below(int(arith.UGE)+1)), x, y)
}

func (c *composer) compareStep() {
	t := c.anyType()
	c.keep(c.compare(c.value(t), c.value(t)))
}

func (c *composer) selectStep() {
	t := c.anyType()
	x, y := c.value(t), c.value(t)
	c.keep(arith.Select(c.b, pick(c.in, c.value(c.i1), c.compare(x, y)), x, y))
}

// castStep writes a chain of casts, which may end at the type that it started from.
func (c *composer) castStep() {
	first := c.anyType()
	v := c.value(first)
	for range 1 + c.in.below(3) {
		v = c.convert(v, pick(c.in, slices.Concat(c.integers, c.floats, []ir.Type{first, first, first})...))
	}
	c.keep(v)
}

func (c *composer) convert(v *ir.Value, to ir.Type) *ir.Value {
	from := v.Type()
	fromFloat, toFloat := dialect.FloatType.Accepts(from), dialect.FloatType.Accepts(to)
	switch {
	case from == to:
		return v
	case !fromFloat && !toFloat:
		return c.resize(v, to, c.oneIn(2))
	case !toFloat:
		return c.resize(c.integerOf(v), to, c.oneIn(2))
	case !fromFloat && c.oneIn(3):
		return arith.Bitcast(c.b, c.resize(v, c.ctx.IntegerType(bitWidth(to)), true), to)
	case !fromFloat:
		return pick(c.in, arith.SIToFP, arith.UIToFP)(c.b, c.resize(v, pick(c.in, c.i1, c.i8, c.i32, c.i64), true), to)
	case bitWidth(from) < bitWidth(to):
		return arith.ExtF(c.b, v, to)
	}
	return arith.TruncF(c.b, v, to)
}

// resize casts an integer or an index to another.
func (c *composer) resize(v *ir.Value, to ir.Type, isSigned bool) *ir.Value {
	isIndexCast := v.Type() == c.index || to == c.index
	switch {
	case v.Type() == to:
		return v
	case isIndexCast && isSigned:
		return arith.IndexCast(c.b, v, to)
	case isIndexCast:
		return arith.IndexCastUI(c.b, v, to)
	case bitWidth(to) < bitWidth(v.Type()):
		return arith.TruncI(c.b, v, to)
	case isSigned:
		return arith.ExtSI(c.b, v, to)
	}
	return arith.ExtUI(c.b, v, to)
}

// integerOf returns the bits of a float, or its whole part if that fits in an i8.
func (c *composer) integerOf(x *ir.Value) *ir.Value {
	switch c.in.below(3) {
	case 0:
		return arith.FPToSI(c.b, c.between(x, -129, 128), c.i8)
	case 1:
		return arith.FPToUI(c.b, c.between(x, -1, 256), c.i8)
	}
	return c.bitsOf(x)
}

// between returns a float if it is strictly between two bounds, and otherwise 7.
func (c *composer) between(x *ir.Value, low, high int64) *ir.Value {
	isAbove := arith.CmpF(c.b, arith.OrderedGT, x, c.number(x.Type(), low))
	isBelow := arith.CmpF(c.b, arith.OrderedLT, x, c.number(x.Type(), high))
	return arith.Select(c.b, arith.AndI(c.b, isAbove, isBelow), x, c.number(x.Type(), 7))
}

// bitsOf returns the bits of a float, and all ones for any NaN.
func (c *composer) bitsOf(x *ir.Value) *ir.Value {
	t := c.ctx.IntegerType(bitWidth(x.Type()))
	return arith.Select(c.b, arith.CmpF(c.b, arith.Unordered, x, x), c.number(t, -1), arith.Bitcast(c.b, x, t))
}
