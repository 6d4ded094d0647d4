package arith

// This file computes with integers of any width. The cost follows the values and not their type, so 2 - 3 is as quick
// in a million bits as in a hundred.

import (
	"math/big"

	"github.com/irintern/irintern/ir"
)

// A wide is an integer of any width, read as signed. Its methods change no number.
type wide struct {
	signed *big.Int
	width  int
}

// wideOf returns the value of an [ir.IntegerAttr].
func wideOf(a ir.Attribute) wide {
	width := widthOf(a.Type())
	return wide{wrap(a.(*ir.IntegerAttr).Big(), width), width}
}

func powerOfTwo(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

func fitsSigned(x *big.Int, width int) bool {
	if x.Sign() < 0 {
		return new(big.Int).Not(x).BitLen() < width
	}
	return x.Sign() == 0 || x.BitLen() < width
}

func fitsUnsigned(x *big.Int, width int) bool { return x.Sign() >= 0 && x.BitLen() <= width }

// wrap returns the signed number that the low bits of x stand for.
func wrap(x *big.Int, width int) *big.Int {
	if fitsSigned(x, width) {
		return x
	}
	modulus := powerOfTwo(width)
	low := new(big.Int).Sub(modulus, big.NewInt(1))
	low.And(low, x)
	if !fitsSigned(low, width) {
		low.Sub(low, modulus)
	}
	return low
}

func (x wide) isNegative() bool { return x.signed.Sign() < 0 }

func (x wide) isSignedMin() bool {
	return x.isNegative() && x.signed.TrailingZeroBits() == uint(x.width-1)
}

// unsigned reads x as unsigned. A negative number then fills its type, which may be too costly: the result is then zero.
func (x wide) unsigned() (*big.Int, faults) {
	switch {
	case !x.isNegative():
		return x.signed, 0
	case x.width > maxIntegerBits:
		return new(big.Int), tooCostly
	}
	return new(big.Int).Add(x.signed, powerOfTwo(x.width)), 0
}

// compareUnsigned is [big.Int.Cmp] for two integers that are read as unsigned.
func (x wide) compareUnsigned(y wide) int {
	if x.isNegative() != y.isNegative() {
		return y.signed.Cmp(x.signed)
	}
	return x.signed.Cmp(y.signed)
}

// signedFaults returns signedWrap if an exact result does not fit in x's type.
func (x wide) signedFaults(result *big.Int) faults {
	return signedWrap.when(!fitsSigned(result, x.width))
}

func (x wide) add(y wide) (*big.Int, faults) {
	sum := new(big.Int).Add(x.signed, y.signed)
	wrapped := wide{wrap(sum, x.width), x.width}
	return sum, x.signedFaults(sum) | unsignedWrap.when(wrapped.compareUnsigned(x) < 0)
}

func (x wide) subtract(y wide) (*big.Int, faults) {
	difference := new(big.Int).Sub(x.signed, y.signed)
	return difference, x.signedFaults(difference) | unsignedWrap.when(x.compareUnsigned(y) < 0)
}

func (x wide) multiply(y wide) (*big.Int, faults) {
	product := new(big.Int).Mul(x.signed, y.signed)
	// A factor with its top bit set wraps when it is doubled.
	wraps := product.BitLen() > x.width || x.isNegative() && y.exceedsOne() || y.isNegative() && x.exceedsOne()
	return product, x.signedFaults(product) | unsignedWrap.when(wraps)
}

// exceedsOne reports whether x, read as unsigned, is at least 2.
func (x wide) exceedsOne() bool { return x.isNegative() || x.signed.BitLen() > 1 }

func (x wide) signedHighProduct(y wide) (*big.Int, faults) {
	product := new(big.Int).Mul(x.signed, y.signed)
	return product.Rsh(product, uint(x.width)), 0
}

func (x wide) unsignedHighProduct(y wide) (*big.Int, faults) {
	left, leftFaults := x.unsigned()
	right, rightFaults := y.unsigned()
	product := new(big.Int).Mul(left, right)
	return product.Rsh(product, uint(x.width)), leftFaults | rightFaults
}

// divide returns x / y, rounded in some mode.
func divide(x, y *big.Int, mode big.RoundingMode) (*big.Int, faults) {
	if y.Sign() == 0 {
		return nil, undefined
	}
	quotient, remainder := new(big.Int).QuoRem(x, y, new(big.Int))
	if remainder.Sign() == 0 {
		return quotient, 0
	}
	step := correction(mode, x.Sign() != y.Sign())
	return quotient.Add(quotient, big.NewInt(step)), inexact
}

func (x wide) signedQuotient(y wide, mode big.RoundingMode) (*big.Int, faults) {
	quotient, met := divide(x.signed, y.signed, mode)
	return quotient, met | undefined.when(quotient != nil && !fitsSigned(quotient, x.width))
}

func (x wide) unsignedQuotient(y wide, mode big.RoundingMode) (*big.Int, faults) {
	dividend, dividendFaults := x.unsigned()
	divisor, divisorFaults := y.unsigned()
	quotient, met := divide(dividend, divisor, mode)
	return quotient, met | dividendFaults | divisorFaults
}

// signedRemainder is undefined wherever the quotient is, as in LLVM.
func (x wide) signedRemainder(y wide) (*big.Int, faults) {
	return x.leftOver(y, wide.signedQuotient)
}

func (x wide) unsignedRemainder(y wide) (*big.Int, faults) {
	return x.leftOver(y, wide.unsignedQuotient)
}

// leftOver returns x - (x / y) * y. Its low bits are the same whether x and y are read as signed or as unsigned.
func (x wide) leftOver(y wide, division func(x, y wide, mode big.RoundingMode) (*big.Int, faults)) (*big.Int, faults) {
	quotient, met := division(x, y, big.ToZero)
	if quotient == nil {
		return nil, met
	}
	multiple := new(big.Int).Mul(quotient, y.signed)
	return multiple.Sub(x.signed, multiple), met
}

func (x wide) and(y wide) (*big.Int, faults) { return new(big.Int).And(x.signed, y.signed), 0 }
func (x wide) or(y wide) (*big.Int, faults)  { return new(big.Int).Or(x.signed, y.signed), 0 }
func (x wide) xor(y wide) (*big.Int, faults) { return new(big.Int).Xor(x.signed, y.signed), 0 }

// shift returns x as a number of bits, and whether an integer of x's type may be shifted so far.
func (x wide) shift() (count uint, ok bool) {
	return uint(x.signed.Uint64()), x.signed.IsUint64() && x.signed.Uint64() < uint64(x.width)
}

func (x wide) shiftLeft(y wide) (*big.Int, faults) {
	count, ok := y.shift()
	switch {
	case !ok:
		return nil, undefined
	case count > maxIntegerBits:
		return nil, tooCostly
	}
	shifted := new(big.Int).Lsh(x.signed, count)
	wraps := count > 0 && !fitsUnsigned(shifted, x.width)
	return shifted, x.signedFaults(shifted) | unsignedWrap.when(wraps)
}

func (x wide) signedShiftRight(y wide) (*big.Int, faults) { return shiftRight(x.signed, y) }

func (x wide) unsignedShiftRight(y wide) (*big.Int, faults) {
	value, valueFaults := x.unsigned()
	shifted, met := shiftRight(value, y)
	return shifted, met | valueFaults
}

func shiftRight(x *big.Int, y wide) (*big.Int, faults) {
	count, ok := y.shift()
	if !ok {
		return nil, undefined
	}
	return new(big.Int).Rsh(x, count), inexact.when(x.Sign() != 0 && x.TrailingZeroBits() < count)
}
