package floats

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Parse rounds a decimal once. The text is an optional minus, digits with a point,
// and an optional exponent. It fails as Convert does.
func (f *Format) Parse(text string) (Bits, error) {
	// The true value is between the neighbours of the nearest float64, so if they
	// round alike, so does it. strconv reads an exponent only up to five digits.
	if x, err := strconv.ParseFloat(text, 64); err == nil && len(text) < 1000 {
		if f == double {
			return f.FromFloat64(x)
		}
		below, err := f.FromFloat64(math.Nextafter(x, math.Inf(-1)))
		if above, _ := f.FromFloat64(math.Nextafter(x, math.Inf(1))); err == nil && below == above {
			return below, nil
		}
	}
	return f.encode(exactly(text))
}

// Every number that is halfway between two patterns has fewer than maxDigits digits,
// and every format ends within 10^±maxPower.
const (
	maxDigits = 12_000
	maxPower  = 5_000
)

// exactly converts a decimal to binary, with enough bits for any format to round it rightly.
func exactly(text string) (n number) {
	text, n.negative = strings.CutPrefix(text, "-")
	var power int64
	if i := strings.IndexAny(text, "eE"); i >= 0 {
		power, _ = strconv.ParseInt(text[i+1:], 10, 40) // which saturates
		text = text[:i]
	}
	whole, fraction, _ := strings.Cut(text, ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	power = min(max(power+int64(len(digits)-len(fraction)), -maxPower), maxPower) // of 0.digits
	digits = strings.TrimRight(digits, "0")
	if digits == "" {
		return n
	}
	if len(digits) > maxDigits {
		digits = digits[:maxDigits] + "1"
	}
	top, _ := new(big.Int).SetString(digits, 10)
	bottom := big.NewInt(1)
	if scale := int(power) - len(digits); scale >= 0 {
		top.Mul(top, pow(10, scale))
	} else {
		bottom = pow(10, -scale)
	}
	n.exponent = top.BitLen() - bottom.BitLen() - 120
	if n.exponent >= 0 {
		bottom.Lsh(bottom, uint(n.exponent))
	} else {
		top.Lsh(top, uint(-n.exponent))
	}
	top.QuoRem(top, bottom, bottom)
	n.significand, n.more = BitsOf(top), bottom.Sign() != 0
	return n
}

func pow(base, n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(n)), nil)
}

// Text returns what MLIR prints: six digits if they read back, or else as many as the
// format may need, or else the pattern in hexadecimal.
func (f *Format) Text(b Bits) (text string, hex bool) {
	readsBack := func(text string) bool {
		again, err := f.Parse(text)
		return err == nil && again == b
	}
	if n := f.decode(b); n.class == ordinary {
		sign := ""
		if n.negative {
			sign = "-"
		}
		digits, power := n.decimal(6)
		text = fmt.Sprintf("%s%s.%se%+03d", sign, digits[:1], (digits + "000000")[1:7], power)
		if readsBack(text) {
			return text, false
		}
		most := 2 + f.Precision()*59/196
		digits, power = n.decimal(most)
		text = sign + layOut(digits, power, most)
		if strings.Contains(text, ".") && readsBack(text) {
			return text, false
		}
	}
	return Hex(b), true
}

// Hex returns a pattern as MLIR writes it.
func Hex(b Bits) string { return fmt.Sprintf("0x%X", b.Big()) }

// SurvivesFloat64 reports whether a decimal gives the pattern b even if it is rounded to a float64 first.
func (f *Format) SurvivesFloat64(text string, b Bits) bool {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return false
	}
	widened, err := f.FromFloat64(x)
	return err == nil && widened == b
}

// decimal returns at most so many digits, without trailing zeros, and the power of ten
// of the first. To give MLIR's digits, it first cuts the exact value off at a length
// that it estimates from bits, with 59/196 for log10(2), and then rounds half up. So
// the last digit is sometimes not the nearest.
func (n number) decimal(most int) (digits string, power int) {
	x := n.significand.Big()
	if x.Sign() == 0 {
		return "0", 0
	}
	zeros := x.TrailingZeroBits()
	x.Rsh(x, zeros)
	if n.exponent+int(zeros) >= 0 {
		x.Lsh(x, uint(n.exponent+int(zeros)))
	} else {
		power = n.exponent + int(zeros)
		x.Mul(x, pow(5, -power))
	}
	cut := max(x.BitLen()-(most*196+58)/59, 0) * 59 / 196
	digits = x.Quo(x, pow(10, cut)).String()
	if extra := len(digits) - most; extra > 0 {
		half := pow(10, extra-1)
		x.Add(x, half.Mul(half, big.NewInt(5)))
		digits = x.Quo(x, pow(10, extra)).String()
		cut += extra
	}
	return strings.TrimRight(digits, "0"), power + cut + len(digits) - 1
}

// layOut writes a number plainly if that takes at most three zeros and implies no more
// than the most digits. A whole number gets no point.
func layOut(digits string, power, most int) string {
	switch zeros := power + 1 - len(digits); {
	case power < -3 || zeros > 3 || zeros >= 0 && power >= most:
		return fmt.Sprintf("%s.%sE%+d", digits[:1], (digits + "0")[1:max(len(digits), 2)], power)
	case zeros >= 0:
		return digits + strings.Repeat("0", zeros)
	case power >= 0:
		return digits[:power+1] + "." + digits[power+1:]
	}
	return "0." + strings.Repeat("0", -power-1) + digits
}
