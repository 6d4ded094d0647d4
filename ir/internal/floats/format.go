// Package floats rounds, reads and prints the builtin floating-point formats. One
// table describes them all.
package floats

import (
	"math"
	"math/big"
	"math/bits"
)

// A Format is a layout of sign, exponent and fraction, from the top bit down.
type Format struct {
	Name               string
	exponent, fraction int // their widths
	bias               int
	style              style
}

// A style says which bit patterns are not numbers.
type style uint8

const (
	ieee         style = iota // the top exponent holds the infinities and NaNs
	x87                       // the same, and the leading one is stored
	finite                    // none
	onesNaN                   // all ones, with either sign, is NaN
	unsignedZero              // negative zero is NaN
	powerOfTwo                // all ones is NaN, and there is no sign and no zero
)

// Formats lists every format.
var Formats = [...]Format{
	{"f4E2M1FN", 2, 1, 1, finite},
	{"f6E2M3FN", 2, 3, 1, finite},
	{"f6E3M2FN", 3, 2, 3, finite},
	{"f8E3M4", 3, 4, 3, ieee},
	{"f8E4M3", 4, 3, 7, ieee},
	{"f8E4M3FN", 4, 3, 7, onesNaN},
	{"f8E4M3FNUZ", 4, 3, 8, unsignedZero},
	{"f8E4M3B11FNUZ", 4, 3, 11, unsignedZero},
	{"f8E5M2", 5, 2, 15, ieee},
	{"f8E5M2FNUZ", 5, 2, 16, unsignedZero},
	{"f8E8M0FNU", 8, 0, 127, powerOfTwo},
	{"bf16", 8, 7, 127, ieee},
	{"f16", 5, 10, 15, ieee},
	{"tf32", 8, 10, 127, ieee},
	{"f32", 8, 23, 127, ieee},
	{"f64", 11, 52, 1023, ieee},
	{"f80", 15, 63, 16383, x87},
	{"f128", 15, 112, 16383, ieee},
}

var single, double = &Formats[14], &Formats[15]

// stored is the number of bits below the exponent.
func (f *Format) stored() int {
	if f.style == x87 {
		return f.fraction + 1
	}
	return f.fraction
}

// Width returns the number of bits.
func (f *Format) Width() int {
	if f.style == powerOfTwo {
		return f.exponent
	}
	return 1 + f.exponent + f.stored()
}

// Precision returns the bits of the significand, the leading one included.
func (f *Format) Precision() int { return f.fraction + 1 }

func (f *Format) topExponent() int { return 1<<f.exponent - 1 }

// leastExponent is that of the leading one in the least normal number.
func (f *Format) leastExponent() int {
	if f.style == powerOfTwo {
		return -f.bias
	}
	return 1 - f.bias
}

// Bits is a bit pattern, or another number of up to 128 bits.
type Bits struct{ High, Low uint64 }

func bit(n int) Bits { return Bits{Low: 1}.shift(n) }

// shift moves left, or right if n is negative.
func (b Bits) shift(n int) Bits {
	switch {
	case n >= 64:
		return Bits{High: b.Low << (n - 64)}
	case n >= 0:
		return Bits{b.High<<n | b.Low>>(64-n), b.Low << n}
	case n > -64:
		return Bits{b.High >> -n, b.Low>>-n | b.High<<(64+n)}
	}
	return Bits{Low: b.High >> (-n - 64)}
}

func (b Bits) add(c Bits) Bits {
	low, carry := bits.Add64(b.Low, c.Low, 0)
	return Bits{b.High + c.High + carry, low}
}

// below keeps the lowest n bits.
func (b Bits) below(n int) Bits { return b.shift(max(128-n, 0)).shift(min(n-128, 0)) }

// Len returns the position of the highest one, counted from 1.
func (b Bits) Len() int {
	if b.High != 0 {
		return 64 + bits.Len64(b.High)
	}
	return bits.Len64(b.Low)
}

// Big returns b as a number.
func (b Bits) Big() *big.Int {
	x := new(big.Int).SetUint64(b.High)
	return x.Lsh(x, 64).Or(x, new(big.Int).SetUint64(b.Low))
}

// BitsOf returns the low 128 bits of a number that is not negative.
func BitsOf(x *big.Int) Bits {
	mask, part := new(big.Int).SetUint64(math.MaxUint64), new(big.Int)
	return Bits{part.Rsh(x, 64).And(part, mask).Uint64(), part.And(x, mask).Uint64()}
}

// Append appends the pattern in little-endian order, in whole bytes.
func (f *Format) Append(data []byte, b Bits) []byte {
	for i := 0; i < f.Width(); i += 8 {
		data = append(data, byte(b.shift(-i).Low))
	}
	return data
}

// Load reads what Append wrote.
func Load(data string) (b Bits) {
	for i := range len(data) {
		b = b.add(Bits{Low: uint64(data[i])}.shift(8 * i))
	}
	return b
}
