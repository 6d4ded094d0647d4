package floats

import (
	"fmt"
	"math"
)

// A number is what a pattern stands for. If it is finite, its size is
// significand * 2^exponent. A NaN's significand is its payload, at the top.
type number struct {
	class       class
	negative    bool
	significand Bits
	exponent    int
	more        bool // the size is a little more than that; the significand is then long
}

type class uint8

const (
	ordinary class = iota
	infinite
	notANumber
)

func (f *Format) decode(b Bits) number {
	n := number{negative: f.style != powerOfTwo && b.Len() == f.Width()}
	field, fraction := int(b.shift(-f.stored()).below(f.exponent).Low), b.below(f.fraction)
	top := field == f.topExponent()
	switch f.style {
	case ieee, x87:
		if top && fraction == (Bits{}) {
			n.class = infinite
		} else if top {
			n.class, n.significand = notANumber, fraction.shift(128-f.fraction)
		}
	case onesNaN, powerOfTwo:
		if top && fraction.add(bit(0)) == bit(f.fraction) {
			n.class = notANumber
		}
	case unsignedZero:
		if b == bit(f.Width()-1) {
			n.class = notANumber
		}
	}
	if n.class != ordinary {
		return n
	}
	n.significand, n.exponent = b.below(f.stored()), max(field-f.bias, f.leastExponent())-f.fraction
	if f.style != x87 && field-f.bias >= f.leastExponent() {
		n.significand = n.significand.add(bit(f.fraction))
	}
	return n
}

// encode rounds to the nearest pattern, ties to even. What is too large becomes an
// infinity, or else NaN, or else the largest number.
func (f *Format) encode(n number) (Bits, error) {
	zero := n.class == ordinary && n.significand == Bits{}
	switch {
	case n.class == notANumber && f.style == finite:
		return Bits{}, fmt.Errorf("%s has no NaN", f.Name)
	case n.class != notANumber && f.style == powerOfTwo && n.negative && !zero:
		return Bits{}, fmt.Errorf("%s has no negative numbers", f.Name)
	case n.class != ordinary:
		return f.special(n), nil
	}
	b, _ := f.nearest(n)
	return b, nil
}

// nearest is encode for a finite number whose sign the format allows. It also reports whether that is too large.
func (f *Format) nearest(n number) (b Bits, overflow bool) {
	leading := max(n.exponent+n.significand.Len()-1, f.leastExponent())
	significand := n.roundAt(leading - f.fraction)
	if significand.Len() > f.Precision() {
		significand, leading = significand.shift(-1), leading+1
	}
	field := leading + f.bias
	if significand.Len() < f.Precision() {
		field = 0
	}
	if field <= f.topExponent() {
		b := Bits{Low: uint64(field)}.shift(f.stored()).add(significand.below(f.stored()))
		if b == (Bits{}) && f.style == unsignedZero {
			return b, false
		}
		if f.decode(b).class == ordinary {
			return f.signed(b, n.negative), false
		}
	}
	return f.special(number{class: infinite, negative: n.negative}), true
}

// roundAt returns the size in units of 2^exponent.
func (n number) roundAt(exponent int) Bits {
	dropped := exponent - n.exponent
	kept := n.significand.shift(-dropped)
	if dropped <= 0 {
		return kept
	}
	half := n.significand.shift(1-dropped).Low&1 == 1
	if half && (n.more || n.significand.below(dropped-1) != Bits{} || kept.Low&1 == 1) {
		return kept.add(bit(0))
	}
	return kept
}

func (f *Format) signed(b Bits, negative bool) Bits {
	if negative && f.style != powerOfTwo {
		return b.add(bit(f.Width() - 1))
	}
	return b
}

// special returns the pattern for an infinity or a NaN.
func (f *Format) special(n number) Bits {
	switch f.style {
	case unsignedZero:
		return bit(f.Width() - 1)
	case finite, onesNaN, powerOfTwo:
		return f.signed(Bits{Low: 1<<(f.exponent+f.fraction) - 1}, n.negative)
	}
	b := Bits{Low: uint64(f.topExponent())}.shift(f.stored())
	if f.style == x87 {
		b = b.add(bit(f.fraction))
	}
	if n.class == notANumber {
		payload := n.significand.shift(f.fraction - 128)
		if payload == (Bits{}) {
			payload = bit(f.fraction - 1)
		}
		b = b.add(payload)
	}
	return f.signed(b, n.negative)
}

// Convert rounds a pattern of another format. It fails only for a NaN or a negative
// number in a format that has none.
func (f *Format) Convert(from *Format, b Bits) (Bits, error) {
	if f == from {
		return b, nil
	}
	return f.encode(from.decode(b))
}

// FromFloat64 is Convert from a float64. The processor does it for its own two formats, unless it is a NaN, whose
// bits the processor may change, or too large for a float32, which Go leaves undefined.
func (f *Format) FromFloat64(x float64) (Bits, error) {
	switch {
	case f == double && !math.IsNaN(x):
		return Bits{Low: math.Float64bits(x)}, nil
	case f == single && math.Abs(x) <= math.MaxFloat32:
		return Bits{Low: uint64(math.Float32bits(float32(x)))}, nil
	}
	return f.Convert(double, Bits{Low: math.Float64bits(x)})
}

// Float64 returns the nearest float64.
func (f *Format) Float64(b Bits) float64 {
	b, _ = double.Convert(f, b)
	return math.Float64frombits(b.Low)
}
