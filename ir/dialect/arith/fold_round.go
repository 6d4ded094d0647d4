package arith

// This file turns exact values and NaNs into floats of some format.

import (
	"math"
	"math/big"

	"github.com/irintern/irintern/ir"
)

func hasInfinities(t *ir.FloatType) bool {
	infinity, _ := t.Round(new(big.Float).SetInf(false))
	return infinity != nil
}

func hasSignedZeros(t *ir.FloatType) bool {
	zero, _ := t.Round(big.NewFloat(math.Copysign(0, -1)))
	return zero != nil && zero.Big().Signbit()
}

// bitsOf returns the bit pattern of a float.
func bitsOf(a *ir.FloatAttr) *big.Int {
	high, low := a.Bits()
	pattern := new(big.Int).SetUint64(high)
	pattern.Lsh(pattern, wordWidth)
	return pattern.Or(pattern, new(big.Int).SetUint64(low))
}

// floatOfBits returns the float with a bit pattern, which must fit in the type.
func floatOfBits(t *ir.FloatType, pattern *big.Int) *ir.FloatAttr {
	high, low := new(big.Int).QuoRem(pattern, powerOfTwo(wordWidth), new(big.Int))
	return t.Context().FloatAttrOfBits(t, high.Uint64(), low.Uint64())
}

// round returns the result for an exact value, which is nil for a NaN. It returns nil if the result is poison, or if
// the format has no answer that every target agrees on.
func (t terms) round(value *big.Float) ir.Attribute {
	to, ok := t.result.(*ir.FloatType)
	if !ok {
		return nil
	}
	result, how := to.Round(value)
	if how == ir.Unrepresentable || how != ir.RoundedExactly && to.Format() == ir.F8E8M0FNU {
		return nil // f8E8M0FNU has only an exponent, which some targets round and others cut off
	}
	if how != ir.RoundedExactly && t.rounding != ToNearestEven {
		result, how = to.Round(roundDirected(value, to, t.rounding))
	}
	if how == ir.Overflowed && !hasInfinities(to) {
		return nil // some targets give the largest number, and others a NaN
	}
	if t.fastMath != 0 && t.isPoison(result.Big()) {
		return nil
	}
	return result
}

// roundDirected rounds a finite value that is not zero to the precision of a type, in a mode other than ToNearestEven.
// The result is too large for the type only if the mode then gives an infinity, or if the type has none.
func roundDirected(value *big.Float, t *ir.FloatType, mode Rounding) *big.Float {
	size := new(big.Float).Abs(value)
	leastUnit := lowestBit(t.Context().FloatAttrOfBits(t, 0, 1).Big())
	unit := max(size.MantExp(nil)-t.Precision(), leastUnit) // the floats near size are 2^unit apart
	isOutward := mode == Upward && !value.Signbit() || mode == Downward && value.Signbit()

	count := inUnits(size, unit)
	isHalfway := inUnits(size, unit-1).Bit(0) == 1
	if isOutward && lowestBit(size) < unit || mode == ToNearestAway && isHalfway {
		count.Add(count, big.NewInt(1))
	}
	size.SetPrec(0).SetInt(count)
	size.SetMantExp(size, unit)
	if !isOutward && mode != ToNearestAway && hasInfinities(t) {
		size = floatMinimum(size, largest(t))
	}
	if value.Signbit() {
		size.Neg(size)
	}
	return size
}

// largest returns the greatest finite number of a type that has infinities.
func largest(t *ir.FloatType) *big.Float {
	infinity, _ := t.Round(new(big.Float).SetInf(false))
	pattern := bitsOf(infinity)
	if t.Format() == ir.F80 {
		// Its leading one is stored, and must stay when the exponent goes down.
		pattern.Sub(pattern, powerOfTwo(t.Precision()-1))
	}
	return floatOfBits(t, pattern.Sub(pattern, big.NewInt(1))).Big()
}

// propagate returns the result for an operand that is a NaN: a quiet NaN, with as much of the operand's sign and
// payload as the format holds. It returns nil if the format has no NaN.
func (t terms) propagate(x float) ir.Attribute {
	quiet, ok := t.round(nil).(*ir.FloatAttr)
	if !ok {
		return nil
	}
	from, to := x.typ(), t.result.(*ir.FloatType)
	source, pattern := bitsOf(x.attr), bitsOf(quiet)
	if hasSignedZeros(from) && hasSignedZeros(to) {
		pattern.SetBit(pattern, to.Width()-1, source.Bit(from.Width()-1))
	}
	if hasInfinities(from) && hasInfinities(to) {
		payload := new(big.Int).Mod(source, powerOfTwo(from.Precision()-1))
		payload.Lsh(payload, uint(to.Precision()))
		payload.Rsh(payload, uint(from.Precision()))
		pattern.Or(pattern, payload)
	}
	return floatOfBits(to, pattern)
}
