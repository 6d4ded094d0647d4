package arith

// This file computes with floats. Each result is worked out exactly, and then rounded once to its format.
//
// Of the fastmath flags only nnan and ninf count: they make poison of a NaN or an infinity, which is left alone. The
// others allow a result that differs from the exact one, and no fold takes that liberty.

import (
	"math/big"

	"github.com/irintern/irintern/ir"
)

// A float is a constant with its exact value, which is nil for a NaN.
type float struct {
	attr  *ir.FloatAttr
	value *big.Float
}

func (x float) typ() *ir.FloatType { return x.attr.Type().(*ir.FloatType) }
func (x float) isNaN() bool        { return x.value == nil }
func (x float) isZero() bool       { return !x.isNaN() && x.value.Sign() == 0 }

// isSignaling reports whether x is a NaN whose fraction starts with a zero, in a format that has such NaNs.
func (x float) isSignaling() bool {
	return x.isNaN() && hasInfinities(x.typ()) && bitsOf(x.attr).Bit(x.typ().Precision()-2) == 0
}

// float reads an operand. It reports false if that is poison, or is not a number that IEEE 754 describes.
func (t terms) float(a ir.Attribute) (_ float, ok bool) {
	attr, ok := a.(*ir.FloatAttr)
	if !ok || isMalformed(attr) {
		return float{}, false
	}
	x := float{attr, attr.Big()}
	return x, !t.isPoison(x.value)
}

// floats reads the first two operands.
func (t terms) floats(in inputs) (x, y float, ok bool) {
	x, xOK := t.float(in[0])
	y, yOK := t.float(in[1])
	return x, y, xOK && yOK
}

// isPoison reports whether the fastmath flags rule a value out. A nil value is a NaN.
func (t terms) isPoison(value *big.Float) bool {
	if value == nil {
		return t.fastMath&NoNaNs != 0
	}
	return value.IsInf() && t.fastMath&NoInfinities != 0
}

// isMalformed reports whether a is an f80 whose stored leading bit disagrees with its exponent. Processors differ on
// what those mean.
func isMalformed(a *ir.FloatAttr) bool {
	const exponentMask = 1<<15 - 1
	high, low := a.Bits()
	hasLeadingOne := low>>63 == 1
	return a.Type().(*ir.FloatType).Format() == ir.F80 && hasLeadingOne != (high&exponentMask != 0)
}

// A floatOperation takes two values that are not NaN, and may change them. It returns nil for a NaN.
type floatOperation func(x, y *big.Float) *big.Float

// floatKernel returns the kernel of an operation that gives a NaN if either operand is one.
func floatKernel(operation floatOperation) kernel {
	return func(t terms, in inputs) ir.Attribute {
		x, y, ok := t.floats(in)
		switch {
		case !ok:
			return nil
		case x.isNaN():
			return t.propagate(x)
		case y.isNaN():
			return t.propagate(y)
		}
		return t.round(operation(x.value, y.value))
	}
}

// ignoringNaN returns the kernel of maxnumf or minnumf, which take a number over a NaN. Targets differ on what they
// give for a signaling NaN and for zeros of two signs, so those are left alone.
func ignoringNaN(operation floatOperation) kernel {
	return func(t terms, in inputs) ir.Attribute {
		x, y, ok := t.floats(in)
		switch {
		case !ok, x.isSignaling(), y.isSignaling(), x.isZero() && y.isZero() && x.attr != y.attr:
			return nil
		case y.isNaN():
			return x.attr
		case x.isNaN():
			return y.attr
		}
		return t.round(operation(x.value, y.value))
	}
}

func floatSum(x, y *big.Float) *big.Float {
	if x.IsInf() && y.IsInf() && x.Signbit() != y.Signbit() {
		return nil
	}
	return x.Add(x, y)
}

func floatDifference(x, y *big.Float) *big.Float { return floatSum(x, y.Neg(y)) }

func floatProduct(x, y *big.Float) *big.Float {
	if x.IsInf() && y.Sign() == 0 || x.Sign() == 0 && y.IsInf() {
		return nil
	}
	return x.Mul(x, y)
}

func floatQuotient(x, y *big.Float) *big.Float {
	// To round a quotient twice does no harm if the first time keeps over twice the bits of the second.
	const precision = 256
	if x.IsInf() && y.IsInf() || x.Sign() == 0 && y.Sign() == 0 {
		return nil
	}
	return new(big.Float).SetPrec(precision).Quo(x, y)
}

// floatRemainder is C's fmod: the result is exact, and has the sign of x.
func floatRemainder(x, y *big.Float) *big.Float {
	switch {
	case x.IsInf() || y.Sign() == 0:
		return nil
	case y.IsInf() || x.Sign() == 0:
		return x
	}
	unit := min(lowestBit(x), lowestBit(y))
	dividend := inUnits(x, unit)
	dividend.Rem(dividend, inUnits(y, unit))
	remainder := new(big.Float).SetInt(dividend.Abs(dividend))
	if x.Signbit() {
		remainder.Neg(remainder)
	}
	return remainder.SetMantExp(remainder, unit)
}

// lowestBit returns the exponent of the lowest one in a finite number that is not zero. For 0.75 it is -2.
func lowestBit(x *big.Float) int { return x.MantExp(nil) - int(x.MinPrec()) }

// inUnits returns x / 2^unit, rounded toward zero.
func inUnits(x *big.Float, unit int) *big.Int {
	count, _ := new(big.Float).SetMantExp(x, -unit).Int(nil)
	return count
}

func floatMaximum(x, y *big.Float) *big.Float {
	if precedes(x, y) {
		return y
	}
	return x
}

func floatMinimum(x, y *big.Float) *big.Float {
	if precedes(x, y) {
		return x
	}
	return y
}

// precedes reports whether x is less than y, where -0.0 is less than 0.0.
func precedes(x, y *big.Float) bool { return x.Cmp(y) < 0 || x.Signbit() && !y.Signbit() }

// negateFloat is the kernel of negf. It keeps the payload of a NaN, even of a signaling one.
func negateFloat(t terms, in inputs) ir.Attribute {
	x, ok := t.float(in[0])
	switch {
	case !ok:
		return nil
	case !x.isNaN():
		return t.round(x.value.Neg(x.value))
	case !hasSignedZeros(x.typ()):
		return x.attr // which is the format's only NaN
	}
	pattern := bitsOf(x.attr)
	sign := x.typ().Width() - 1
	return floatOfBits(x.typ(), pattern.SetBit(pattern, sign, pattern.Bit(sign)^1))
}
