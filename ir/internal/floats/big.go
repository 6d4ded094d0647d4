package floats

import "math/big"

// bigPrecision is the precision of what Big returns, which math/big passes on to a result. The widest formats span
// 2^-16494 to 2^16384, so a sum needs under 33,000 bits, and a product plus a third number under 50,000.
const bigPrecision = 1 << 16

// Big returns the exact value of a pattern, or nil for a NaN.
func (f *Format) Big(b Bits) *big.Float {
	n := f.decode(b)
	x := new(big.Float).SetPrec(bigPrecision)
	switch n.class {
	case notANumber:
		return nil
	case infinite:
		return x.SetInf(n.negative)
	}
	x.SetInt(n.significand.Big())
	x.SetMantExp(x, n.exponent)
	if n.negative {
		x.Neg(x)
	}
	return x
}

// Admits reports whether the format has values of x's sort: NaNs if x is nil, or else infinities, zero or numbers of
// its sign. Either zero is admitted if the format has one.
func (f *Format) Admits(x *big.Float) bool {
	switch {
	case x == nil:
		return f.style != finite
	case x.IsInf():
		return f.style == ieee || f.style == x87
	}
	return f.style != powerOfTwo || x.Sign() > 0
}

// FromBig rounds a value that the format admits, as Convert does. It also reports whether a finite one is too large.
func (f *Format) FromBig(x *big.Float) (b Bits, overflow bool) {
	switch {
	case x == nil:
		return f.special(number{class: notANumber}), false
	case x.IsInf():
		return f.special(number{class: infinite, negative: x.Signbit()}), false
	}
	return f.nearest(numberOf(x))
}

// numberOf cuts a finite value short, and keeps enough of it for any format to round it rightly.
func numberOf(x *big.Float) number {
	const (
		keptBits    = 120
		maxExponent = 1 << 20 // is past every format, and leaves room for sums in an int of 32 bits
	)
	head := new(big.Float).SetPrec(keptBits).SetMode(big.ToZero).Set(x)
	more := head.Acc() != big.Exact
	exponent := head.MantExp(head)
	exponent = min(max(exponent, -maxExponent), maxExponent)
	significand, _ := head.SetMantExp(head, keptBits).Int(nil)
	significand.Abs(significand)
	return number{negative: x.Signbit(), significand: BitsOf(significand), exponent: exponent - keptBits, more: more}
}
