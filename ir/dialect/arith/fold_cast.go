package arith

// This file has the kernels of the casts.

import (
	"math/big"

	"github.com/irintern/irintern/ir"
)

// A reading says what the top bit of an integer stands for.
type reading uint8

const (
	asSigned reading = iota
	asUnsigned
)

// valueOf returns the number that an [ir.IntegerAttr] stands for.
func (r reading) valueOf(a ir.Attribute) (*big.Int, faults) {
	x := wideOf(a)
	if r == asUnsigned {
		return x.unsigned()
	}
	return x.signed, 0
}

// resize returns the kernel of a cast between integers, which keeps the low bits or else extends them.
func resize(r reading) kernel {
	return func(t terms, in inputs) ir.Attribute {
		from, to := widthOf(in[0].Type()), widthOf(t.result)
		if max(from, to) <= wordWidth {
			return t.wordResult(resizeWord(wordOf(in[0]), to, r))
		}
		if to < from {
			x := wideOf(in[0]).signed
			return t.wideResult(x, signedWrap.when(!fitsSigned(x, to))|unsignedWrap.when(!fitsUnsigned(x, to)))
		}
		return t.wideResult(r.valueOf(in[0]))
	}
}

func resizeWord(x word, width int, r reading) (uint64, faults) {
	extended := x.unsigned
	if r == asSigned {
		extended = uint64(x.signed)
	}
	result := newWord(extended, width)
	return result.unsigned, signedWrap.when(result.signed != x.signed) | unsignedWrap.when(result.unsigned != x.unsigned)
}

// integerToFloat returns the kernel of sitofp or uitofp.
func integerToFloat(r reading) kernel {
	return func(t terms, in inputs) ir.Attribute {
		x, met := r.valueOf(in[0])
		if !t.tolerates(met) {
			return nil
		}
		return t.round(new(big.Float).SetInt(x))
	}
}

// floatToInteger returns the kernel of fptosi or fptoui. They give poison unless the whole part fits.
func floatToInteger(r reading) kernel {
	fits := fitsSigned
	if r == asUnsigned {
		fits = fitsUnsigned
	}
	return func(t terms, in inputs) ir.Attribute {
		x, ok := t.float(in[0])
		if !ok || x.isNaN() || x.value.IsInf() {
			return nil
		}
		whole, _ := x.value.Int(nil)
		return t.wideResult(whole, undefined.when(!fits(whole, widthOf(t.result))))
	}
}

// narrowFloat is the kernel of truncf.
func narrowFloat(t terms, in inputs) ir.Attribute {
	x, ok := t.float(in[0])
	switch {
	case !ok:
		return nil
	case x.isNaN():
		return t.propagate(x)
	}
	return t.round(x.value)
}

// widenFloat is the kernel of extf. A wider format may lack a value, as f16 lacks most of those of f8E8M0FNU. Nothing
// says what extf then gives.
func widenFloat(t terms, in inputs) ir.Attribute { return t.convertExactly(in[0], t.result) }

// convertExactly returns a float in another type, or nil if that changes its value.
func (t terms) convertExactly(a ir.Attribute, to ir.Type) ir.Attribute {
	t.result = to
	converted, ok := narrowFloat(t, inputs{a}).(*ir.FloatAttr)
	if !ok {
		return nil
	}
	if value := converted.Big(); value != nil && value.Cmp(a.(*ir.FloatAttr).Big()) != 0 {
		return nil
	}
	return converted
}

// scale returns the scale of a scaling cast in another type. The cast keeps only its exponent, so this returns nil
// unless the scale is a power of two or a NaN.
func (t terms) scale(a ir.Attribute, to ir.Type) ir.Attribute {
	exponent := t.convertExactly(a, to.Context().FloatType(ir.F8E8M0FNU))
	return t.convertExactly(exponent, to)
}

// widenAndScale is the kernel of scaling_extf, which multiplies in the type of its result.
func widenAndScale(t terms, in inputs) ir.Attribute {
	return floatKernel(floatProduct)(t, inputs{widenFloat(t, in), t.scale(in[1], t.result)})
}

// scaleAndNarrow is the kernel of scaling_truncf, which divides in the type of its input.
func scaleAndNarrow(t terms, in inputs) ir.Attribute {
	division := terms{result: in[0].Type(), fastMath: t.fastMath}
	quotient := floatKernel(floatQuotient)(division, inputs{in[0], t.scale(in[1], division.result)})
	return narrowFloat(t, inputs{quotient})
}

// reinterpret is the kernel of bitcast. It leaves a malformed f80 alone, since LLVM changes the bits of one.
func reinterpret(t terms, in inputs) ir.Attribute {
	if in[0].Type() == t.result {
		return in[0]
	}
	var pattern *big.Int
	switch x := in[0].(type) {
	case *ir.FloatAttr:
		if isMalformed(x) {
			return nil
		}
		pattern = bitsOf(x)
	case *ir.IntegerAttr:
		pattern, _ = wideOf(x).unsigned() // which is never too costly, since it is as wide as a float
	default:
		return nil
	}
	switch to := t.result.(type) {
	case *ir.FloatType:
		if result := floatOfBits(to, pattern); !isMalformed(result) {
			return result
		}
	case *ir.IntegerType:
		return t.wideResult(pattern, 0)
	}
	return nil
}
