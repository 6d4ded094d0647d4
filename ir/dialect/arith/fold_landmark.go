package arith

import (
	"math"
	"math/big"

	"github.com/irintern/irintern/ir"
)

// A landmark reports whether a constant is some special number, or a splat of it. The constant may be nil.
type landmark func(ir.Attribute) bool

// scalarOf returns a scalar or the element of a splat, and whether that is an A.
func scalarOf[A ir.Attribute](a ir.Attribute) (_ A, ok bool) {
	if dense, ok := a.(*ir.DenseAttr); ok && dense.IsSplat() {
		a = dense.At(0)
	}
	scalar, ok := a.(A)
	return scalar, ok
}

// isSigned reports whether a constant is some integer when it is read as signed.
func isSigned(a ir.Attribute, want int64) bool {
	x, ok := scalarOf[*ir.IntegerAttr](a)
	if !ok {
		return false
	}
	if widthOf(x.Type()) <= wordWidth {
		return wordOf(x).signed == want
	}
	value, fits := x.Int64()
	return fits && value == want
}

func isZero(a ir.Attribute) bool    { return isSigned(a, 0) }
func isAllOnes(a ir.Attribute) bool { return isSigned(a, -1) }

// isSignedOne differs from isOne for true, which is -1 when it is read as signed.
func isSignedOne(a ir.Attribute) bool { return isSigned(a, 1) }

func isOne(a ir.Attribute) bool {
	x, ok := scalarOf[*ir.IntegerAttr](a)
	if !ok {
		return false
	}
	value, fits := x.Int64()
	return fits && value == 1
}

func isSignedMin(a ir.Attribute) bool {
	x, ok := scalarOf[*ir.IntegerAttr](a)
	if ok && widthOf(x.Type()) <= wordWidth {
		return wordOf(x).isSignedMin()
	}
	return ok && wideOf(x).isSignedMin()
}

// isSignedMax looks for the complement of the least signed integer.
func isSignedMax(a ir.Attribute) bool {
	x, ok := scalarOf[*ir.IntegerAttr](a)
	if !ok {
		return false
	}
	width := widthOf(x.Type())
	if width <= wordWidth {
		return newWord(^wordOf(x).unsigned, width).isSignedMin()
	}
	return wide{new(big.Int).Not(x.Big()), width}.isSignedMin()
}

// isFloat reports whether a constant is exactly some float. In a format with one zero, that zero has both signs.
func isFloat(a ir.Attribute, want float64) bool {
	x, ok := scalarOf[*ir.FloatAttr](a)
	if !ok || x.Float64() != want {
		return false
	}
	rounded, how := x.Type().(*ir.FloatType).Round(big.NewFloat(want))
	return how == ir.RoundedExactly && rounded == x
}

func isPositiveZero(a ir.Attribute) bool     { return isFloat(a, 0) }
func isNegativeZero(a ir.Attribute) bool     { return isFloat(a, math.Copysign(0, -1)) }
func isFloatOne(a ir.Attribute) bool         { return isFloat(a, 1) }
func isPositiveInfinity(a ir.Attribute) bool { return isFloat(a, math.Inf(1)) }
func isNegativeInfinity(a ir.Attribute) bool { return isFloat(a, math.Inf(-1)) }

func isQuietNaN(a ir.Attribute) bool {
	attr, ok := scalarOf[*ir.FloatAttr](a)
	if !ok || !math.IsNaN(attr.Float64()) {
		return false
	}
	x, ok := terms{}.float(attr)
	return ok && !x.isSignaling()
}
