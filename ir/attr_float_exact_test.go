package ir_test

import (
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"sort"
	"testing"

	"github.com/irintern/irintern/ir"
)

var allFloatPairs = flag.Bool("floats.all", false, "try every pair of operands in the formats of up to 8 bits")

// bigOperations are +, -, * and /.
var bigOperations = [...]func(z, x, y *big.Float) *big.Float{(*big.Float).Add, (*big.Float).Sub, (*big.Float).Mul, (*big.Float).Quo}

func nativeResults[F float32 | float64](x, y F) [4]float64 {
	return [...]float64{float64(x + y), float64(x - y), float64(x * y), float64(x / y)}
}

func checkAgainstGo[F float32 | float64](t *testing.T, typ *ir.FloatType, x, y F) {
	a, b := typ.Context().FloatAttr(typ, float64(x)).Big(), typ.Context().FloatAttr(typ, float64(y)).Big()
	ratOperations := [...]func(z, x, y *big.Rat) *big.Rat{(*big.Rat).Add, (*big.Rat).Sub, (*big.Rat).Mul, (*big.Rat).Quo}
	for i, want := range nativeResults(x, y) {
		if math.IsNaN(want) {
			continue
		}
		p, q, result := new(big.Rat).SetFloat64(float64(x)), new(big.Rat).SetFloat64(float64(y)), new(big.Rat).SetFloat64(want)
		wantRounding := ir.RoundedExactly
		switch {
		case p == nil || q == nil || y == 0:
		case result == nil:
			wantRounding = ir.Overflowed
		case ratOperations[i](p, p, q).Cmp(result) != 0:
			wantRounding = ir.RoundedToNearest
		}
		got, rounding := typ.Round(bigOperations[i](new(big.Float), a, b))
		if math.Float64bits(got.Float64()) != math.Float64bits(want) || rounding != wantRounding {
			t.Errorf("%v %c %v is %v, %v; want %v, %v", x, "+-*/"[i], y, got, rounding, want, wantRounding)
		}
	}
}

func TestRoundedArithmeticIsThatOfGo(t *testing.T) {
	c := open()
	f32, f64 := c.FloatType(ir.F32), c.FloatType(ir.F64)
	edges32 := []float32{0, float32(math.Copysign(0, -1)), 1, -3, 0x1p-24, 0x1p103, 0x1p-126, math.SmallestNonzeroFloat32, math.MaxFloat32, float32(math.Inf(-1))}
	edges64 := []float64{0, math.Copysign(0, -1), 1, -3, 0x1p-53, 0x1p970, 0x1p-1022, math.SmallestNonzeroFloat64, math.MaxFloat64, math.Inf(-1)}
	for i := range edges32 {
		for j := range edges32 {
			checkAgainstGo(t, f32, edges32[i], edges32[j])
			checkAgainstGo(t, f64, edges64[i], edges64[j])
		}
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		x, y := r.NormFloat64(), r.NormFloat64()
		checkAgainstGo(t, f32, float32(math.Ldexp(x, r.IntN(280)-150)), float32(y))
		checkAgainstGo(t, f64, math.Ldexp(x, r.IntN(2100)-1075), y)
	}
}

// A smallFormat rounds by a search among all the numbers of a format.
type smallFormat struct {
	typ   *ir.FloatType
	sizes []float64 // those that are not negative, in the order of their patterns, and then the first that is too large
}

func smallFormats(c *ir.Context) (formats []smallFormat) {
	for format := ir.F4E2M1FN; format <= ir.F8E8M0FNU; format++ {
		f := smallFormat{typ: c.FloatType(format)}
		for bits := range uint64(1) << f.typ.Width() {
			if x := c.FloatAttrOfBits(f.typ, 0, bits).Float64(); !math.Signbit(x) && x <= math.MaxFloat64 {
				f.sizes = append(f.sizes, x)
			}
		}
		largest := f.sizes[len(f.sizes)-1]
		f.sizes = append(f.sizes, largest+math.Ldexp(1, math.Ilogb(largest)+1-f.typ.Precision()))
		formats = append(formats, f)
	}
	return formats
}

// check compares what Round makes of a value with what the search makes of x, which rounds alike.
func (f smallFormat) check(t *testing.T, value *big.Float, x float64) {
	size, last := math.Abs(x), len(f.sizes)-1
	i := min(sort.SearchFloat64s(f.sizes, size), last)
	if i > 0 {
		middle := (f.sizes[i-1] + f.sizes[i]) / 2
		if size < middle || size == middle && i%2 == 1 && f.typ.Precision() > 1 {
			i--
		}
	}
	c := f.typ.Context()
	var want *ir.FloatAttr
	wantRounding := ir.RoundedToNearest
	switch {
	case f.sizes[0] > 0 && x <= 0:
		wantRounding = ir.Unrepresentable
	case i == last:
		want, wantRounding = c.FloatAttr(f.typ, math.Copysign(math.Inf(1), x)), ir.Overflowed
	case f.sizes[i] == size:
		want, wantRounding = c.FloatAttr(f.typ, x), ir.RoundedExactly
	default:
		want = c.FloatAttr(f.typ, math.Copysign(f.sizes[i], x))
	}
	if got, rounding := f.typ.Round(value); got != want || rounding != wantRounding {
		t.Fatalf("%v as %v is %v, %v; want %v, %v", x, f.typ, got, rounding, want, wantRounding)
	}
}

func TestEveryNumberAndEveryTieOfTheSmallFormatsRoundsRightly(t *testing.T) {
	for _, f := range smallFormats(open()) {
		below := 0.0
		for _, size := range f.sizes {
			middle := (below + size) / 2
			for _, x := range []float64{size, middle, math.Nextafter(middle, 0), math.Nextafter(middle, math.Inf(1))} {
				f.check(t, big.NewFloat(x), x)
				f.check(t, big.NewFloat(-x), -x)
			}
			below = size
		}
	}
}

// A float64 holds a result of small operands nearly enough to round alike, but for a sum of distant powers of two.
func TestArithmeticInTheSmallFormatsRoundsRightly(t *testing.T) {
	c, stride := open(), 1009
	if *allFloatPairs {
		stride = 1
	}
	for _, f := range smallFormats(c) {
		patterns := 1 << f.typ.Width()
		for pair := 0; pair < patterns*patterns; pair += stride {
			a, b := c.FloatAttrOfBits(f.typ, 0, uint64(pair/patterns)), c.FloatAttrOfBits(f.typ, 0, uint64(pair%patterns))
			for i, x := range nativeResults(a.Float64(), b.Float64()) {
				distant := i < 2 && f.typ.Precision() == 1 && math.Abs(math.Logb(a.Float64()/b.Float64())) > 50
				if !math.IsNaN(x) && !math.IsInf(x, 0) && !distant {
					f.check(t, bigOperations[i](new(big.Float), a.Big(), b.Big()), x)
				}
			}
		}
	}
}

func TestRoundSaysWhatAFormatLacks(t *testing.T) {
	c := open()
	infinity, minusZero := big.NewFloat(math.Inf(-1)), big.NewFloat(math.Copysign(0, -1))
	huge, tiny := new(big.Float).SetMantExp(big.NewFloat(0.5), big.MaxExp), new(big.Float).SetMantExp(big.NewFloat(-0.5), big.MinExp)
	for _, test := range []struct {
		format ir.FloatFormat
		value  *big.Float
		want   string
	}{
		{ir.F16, nil, "0x7E00 : f16 exact"}, {ir.F8E4M3FNUZ, nil, "0x80 : f8E4M3FNUZ exact"}, {ir.F4E2M1FN, nil, "<nil> unrepresentable"},
		{ir.F16, infinity, "0xFC00 : f16 exact"}, {ir.F8E4M3FN, infinity, "<nil> unrepresentable"}, {ir.F6E2M3FN, infinity, "<nil> unrepresentable"},
		{ir.F16, minusZero, "-0.000000e+00 : f16 exact"}, {ir.F8E5M2FNUZ, minusZero, "0.000000e+00 : f8E5M2FNUZ exact"},
		{ir.F16, huge, "0x7C00 : f16 overflowed"}, {ir.F8E4M3FN, huge, "0x7F : f8E4M3FN overflowed"}, {ir.F4E2M1FN, huge, "6.000000e+00 : f4E2M1FN overflowed"},
		{ir.F128, tiny, "-0.000000e+00 : f128 nearest"},
	} {
		float, rounding := c.FloatType(test.format).Round(test.value)
		prints(t, test.want, float, rounding)
	}
	prints(t, "true", attr(c, "0x7E01 : f16").(*ir.FloatAttr).Big() == nil)
}

func TestTheWideFormatsLoseNothing(t *testing.T) {
	c := open()
	for _, wide := range []struct{ least, largest, third string }{
		{"0x1 : f80", "0x7FFEFFFFFFFFFFFFFFFF : f80", "0x3FFDAAAAAAAAAAAAAAAB : f80"},
		{"0x1 : f128", "0x7FFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF : f128", "0x3FFD5555555555555555555555555555 : f128"},
	} {
		least, largest := attr(c, wide.least).(*ir.FloatAttr), attr(c, wide.largest).(*ir.FloatAttr)
		typ := least.Type().(*ir.FloatType)
		number := func(x float64) *big.Float { return c.FloatAttr(typ, x).Big() }
		rounds := func(value *big.Float, want ir.Attribute, wantRounding ir.Rounding) {
			t.Helper()
			if got, rounding := typ.Round(value); got != want || rounding != wantRounding {
				t.Errorf("got %v, %v; want %v, %v", got, rounding, want, wantRounding)
			}
		}
		sum := new(big.Float).Add(largest.Big(), least.Big())
		rounds(sum, largest, ir.RoundedToNearest)
		rounds(sum.Sub(sum, largest.Big()), least, ir.RoundedExactly)
		rounds(new(big.Float).Mul(largest.Big(), number(2)), c.FloatAttr(typ, math.Inf(1)), ir.Overflowed)
		rounds(new(big.Float).Quo(least.Big(), number(2)), c.FloatAttr(typ, 0), ir.RoundedToNearest)
		rounds(new(big.Float).Quo(number(1), number(3)), attr(c, wide.third), ir.RoundedToNearest)

		power := math.Ldexp(1, typ.Precision()) // the next number is 2 more
		tie := new(big.Float).Add(number(power), number(1))
		integer, _ := tie.Int(nil)
		rounds(new(big.Float).SetInt(integer), c.FloatAttr(typ, power), ir.RoundedToNearest)
		next, _ := typ.Round(new(big.Float).Add(tie, number(1)))
		rounds(tie.Add(tie, least.Big()), next, ir.RoundedToNearest)
		prints(t, "2", new(big.Float).Sub(next.Big(), number(power)).String())
	}
}
