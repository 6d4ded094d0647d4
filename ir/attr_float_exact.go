package ir

import (
	"math/big"

	"github.com/irintern/irintern/ir/internal/floats"
)

// Big returns the exact value, or nil for a NaN. It may be an infinity or a negative zero, which [big.Float.IsInf]
// and [big.Float.Signbit] tell. The caller may change it.
//
// Its precision is 65,536 bits, which a new [big.Float] takes on from its operands. So a sum, a difference or a product
// of two such values is exact, and so is a product plus a third. A quotient is so near that [FloatType.Round] gives
// the same two results as for the true one. Where IEEE 754 gives a NaN, as for 0/0, math/big panics: check first.
//
// To print it, use its String method or give a number of digits: %v is slow at such a precision.
func (a *FloatAttr) Big() *big.Float {
	return (*FloatType)(a.child(0)).format().Big(floats.Load(a.data()))
}

// A Rounding says what [FloatType.Round] did to a value.
type Rounding uint8

const (
	// RoundedExactly means that the float equals the value, or that both are NaN. A negative zero equals the zero of a
	// format that has only one.
	RoundedExactly Rounding = iota
	// RoundedToNearest means that the float is the nearest one, which may be a zero.
	RoundedToNearest
	// Overflowed means that the value is finite, and rounds to more than the format holds. The float is an infinity, or
	// NaN if the format has none, or else its largest number.
	Overflowed
	// Unrepresentable means that the value is an infinity, a NaN, a zero or a negative number, and that the format has
	// no such thing. The float is nil.
	Unrepresentable
)

// String returns a word for the rounding, such as "exact".
func (r Rounding) String() string {
	return nameOf(r, "exact", "nearest", "overflowed", "unrepresentable")
}

// Round returns the float of type t that is nearest to value, with ties to even, and says how the two differ. A nil
// value is a NaN, as it is for [FloatAttr.Big]. The value's own precision and rounding mode play no part.
func (t *FloatType) Round(value *big.Float) (*FloatAttr, Rounding) {
	format := t.format()
	if !format.Admits(value) {
		return nil, Unrepresentable
	}
	b, overflow := format.FromBig(value)
	float := t.Context().FloatAttrOfBits(t, b.High, b.Low)
	switch {
	case overflow:
		return float, Overflowed
	case value != nil && value.Cmp(format.Big(b)) != 0:
		return float, RoundedToNearest
	}
	return float, RoundedExactly
}
