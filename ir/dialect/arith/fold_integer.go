package arith

// This file makes kernels for integers of any width, from a function for words and one for wide integers.

import (
	"math/big"

	"github.com/irintern/irintern/ir"
)

// indexWidth is the number of bits that folds take an index to have.
const indexWidth = 64

// widthOf returns the number of bits of an integer type or of index.
func widthOf(t ir.Type) int {
	if integer, ok := t.(*ir.IntegerType); ok {
		return integer.Width()
	}
	return indexWidth
}

// faults is a set of the things that went wrong in computing an integer.
type faults uint8

const (
	undefined    faults = 1 << iota // there is no result, as for a division by zero
	tooCostly                       // it needs a number of more than maxIntegerBits
	signedWrap                      // which nsw rules out
	unsignedWrap                    // which nuw rules out
	inexact                         // a remainder or some shifted bits were lost, which exact rules out
)

// when returns f if a condition holds, and otherwise no faults.
func (f faults) when(condition bool) faults {
	if condition {
		return f
	}
	return 0
}

// tolerates reports whether an operation folds in spite of some faults.
func (t terms) tolerates(met faults) bool { return met&(undefined|tooCostly|t.promised) == 0 }

// wordResult returns the integer that has some low bits, or nil if the faults forbid it.
func (t terms) wordResult(low uint64, met faults) ir.Attribute {
	if !t.tolerates(met) {
		return nil
	}
	return t.result.Context().WrappedIntegerAttr(t.result, int64(low))
}

// wideResult is wordResult for a number of any size.
func (t terms) wideResult(x *big.Int, met faults) ir.Attribute {
	if !t.tolerates(met) {
		return nil
	}
	return t.result.Context().BigIntegerAttr(t.result, wrap(x, widthOf(t.result)))
}

// integerKernel returns the kernel of an operation on two integers. Its results may have more bits than their type.
func integerKernel(onWords func(x, y word) (uint64, faults), onWide func(x, y wide) (*big.Int, faults)) kernel {
	return func(t terms, in inputs) ir.Attribute {
		if widthOf(t.result) <= wordWidth {
			return t.wordResult(onWords(wordOf(in[0]), wordOf(in[1])))
		}
		x, y := wideOf(in[0]), wideOf(in[1])
		if max(x.signed.BitLen(), y.signed.BitLen()) > maxIntegerBits {
			return nil
		}
		return t.wideResult(onWide(x, y))
	}
}

// signedQuotient returns the kernel of a signed division, which rounds toward zero or toward an infinity.
func signedQuotient(mode big.RoundingMode) kernel {
	return integerKernel(
		func(x, y word) (uint64, faults) { return x.signedQuotient(y, mode) },
		func(x, y wide) (*big.Int, faults) { return x.signedQuotient(y, mode) },
	)
}

// unsignedQuotient is signedQuotient for an unsigned division.
func unsignedQuotient(mode big.RoundingMode) kernel {
	return integerKernel(
		func(x, y word) (uint64, faults) { return x.unsignedQuotient(y, mode) },
		func(x, y wide) (*big.Int, faults) { return x.unsignedQuotient(y, mode) },
	)
}

// correction returns what to add to an inexact quotient that was rounded toward zero, to round it in another mode.
func correction(mode big.RoundingMode, isNegative bool) int64 {
	switch {
	case mode == big.ToPositiveInf && !isNegative:
		return 1
	case mode == big.ToNegativeInf && isNegative:
		return -1
	}
	return 0
}

// carry is the kernel that tells whether an unsigned sum wraps.
func carry(t terms, in inputs) ir.Attribute {
	var met faults
	if widthOf(in[0].Type()) <= wordWidth {
		_, met = wordOf(in[0]).add(wordOf(in[1]))
	} else {
		_, met = wideOf(in[0]).add(wideOf(in[1]))
	}
	return t.result.Context().BoolAttr(met&unsignedWrap != 0)
}
