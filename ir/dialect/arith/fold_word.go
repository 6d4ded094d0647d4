package arith

// This file computes with integers of up to 64 bits, and allocates nothing.

import (
	"math/big"
	mathbits "math/bits"

	"github.com/irintern/irintern/ir"
)

const wordWidth = 64

// A word is an integer of up to wordWidth bits, read in both ways. The i8 0xFF is {255, -1, 8}.
type word struct {
	unsigned uint64
	signed   int64
	width    int
}

// newWord keeps the low bits of a number.
func newWord(low uint64, width int) word {
	unused := wordWidth - width
	top := low << unused
	return word{top >> unused, int64(top) >> unused, width}
}

// wordOf returns the value of an [ir.IntegerAttr] whose type has at most wordWidth bits.
func wordOf(a ir.Attribute) word {
	low, _ := a.(*ir.IntegerAttr).Int64()
	return newWord(uint64(low), widthOf(a.Type()))
}

func (x word) isNegative() bool { return x.signed < 0 }

func (x word) isSignedMin() bool { return x.width > 0 && x.unsigned == 1<<(x.width-1) }

func (x word) add(y word) (uint64, faults) {
	sum := newWord(x.unsigned+y.unsigned, x.width)
	changesSign := x.isNegative() == y.isNegative() && sum.isNegative() != x.isNegative()
	return sum.unsigned, signedWrap.when(changesSign) | unsignedWrap.when(sum.unsigned < x.unsigned)
}

func (x word) subtract(y word) (uint64, faults) {
	difference := newWord(x.unsigned-y.unsigned, x.width)
	changesSign := x.isNegative() != y.isNegative() && difference.isNegative() != x.isNegative()
	return difference.unsigned, signedWrap.when(changesSign) | unsignedWrap.when(x.unsigned < y.unsigned)
}

func (x word) multiply(y word) (uint64, faults) {
	product := newWord(x.unsigned*y.unsigned, x.width)
	signedHigh, _ := x.signedHighProduct(y)
	unsignedHigh, _ := x.unsignedHighProduct(y)
	// A signed product fits if its high half only repeats the sign of the low one.
	sign := product.signed >> (wordWidth - 1)
	return product.unsigned, signedWrap.when(int64(signedHigh) != sign) | unsignedWrap.when(unsignedHigh != 0)
}

func (x word) unsignedHighProduct(y word) (uint64, faults) {
	high, low := mathbits.Mul64(x.unsigned, y.unsigned)
	return high<<(wordWidth-x.width) | low>>x.width, 0
}

// signedHighProduct returns the high half with its sign extended to 64 bits.
func (x word) signedHighProduct(y word) (uint64, faults) {
	high, _ := x.unsignedHighProduct(y)
	// A negative factor read as unsigned is 2^width too great, which has added the other factor to the high half.
	if x.isNegative() {
		high -= y.unsigned
	}
	if y.isNegative() {
		high -= x.unsigned
	}
	return uint64(newWord(high, x.width).signed), 0
}

// hasSignedQuotient reports whether x / y is defined and fits in the type.
func (x word) hasSignedQuotient(y word) bool {
	return y.signed != 0 && (y.signed != -1 || !x.isSignedMin())
}

func (x word) signedQuotient(y word, mode big.RoundingMode) (uint64, faults) {
	if !x.hasSignedQuotient(y) {
		return 0, undefined
	}
	quotient := x.signed / y.signed
	if x.signed%y.signed == 0 {
		return uint64(quotient), 0
	}
	return uint64(quotient + correction(mode, x.isNegative() != y.isNegative())), inexact
}

func (x word) unsignedQuotient(y word, mode big.RoundingMode) (uint64, faults) {
	if y.unsigned == 0 {
		return 0, undefined
	}
	quotient := x.unsigned / y.unsigned
	if x.unsigned%y.unsigned == 0 {
		return quotient, 0
	}
	return quotient + uint64(correction(mode, false)), inexact
}

// signedRemainder is undefined wherever the quotient is, as in LLVM.
func (x word) signedRemainder(y word) (uint64, faults) {
	if !x.hasSignedQuotient(y) {
		return 0, undefined
	}
	return uint64(x.signed % y.signed), 0
}

func (x word) unsignedRemainder(y word) (uint64, faults) {
	if y.unsigned == 0 {
		return 0, undefined
	}
	return x.unsigned % y.unsigned, 0
}

func (x word) and(y word) (uint64, faults) { return x.unsigned & y.unsigned, 0 }
func (x word) or(y word) (uint64, faults)  { return x.unsigned | y.unsigned, 0 }
func (x word) xor(y word) (uint64, faults) { return x.unsigned ^ y.unsigned, 0 }

// isShift reports whether an integer of x's type may be shifted by x bits.
func (x word) isShift() bool { return x.unsigned < uint64(x.width) }

func (x word) shiftLeft(y word) (uint64, faults) {
	if !y.isShift() {
		return 0, undefined
	}
	shifted := newWord(x.unsigned<<y.unsigned, x.width)
	met := signedWrap.when(shifted.signed>>y.unsigned != x.signed)
	met |= unsignedWrap.when(shifted.unsigned>>y.unsigned != x.unsigned)
	return shifted.unsigned, met
}

func (x word) signedShiftRight(y word) (uint64, faults) {
	return uint64(x.signed >> y.unsigned), x.rightShiftFaults(y)
}

func (x word) unsignedShiftRight(y word) (uint64, faults) {
	return x.unsigned >> y.unsigned, x.rightShiftFaults(y)
}

func (x word) rightShiftFaults(y word) faults {
	return undefined.when(!y.isShift()) | inexact.when(uint64(mathbits.TrailingZeros64(x.unsigned)) < y.unsigned)
}
