package floats

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func named(name string) *Format {
	return &Formats[slices.IndexFunc(Formats[:], func(f Format) bool { return f.Name == name })]
}

func TestEveryShortPatternReadsBack(t *testing.T) {
	for i := range Formats {
		f := &Formats[i]
		for low := uint64(0); f.Width() <= 16 && low < 1<<f.Width(); low++ {
			b := Bits{Low: low}
			text, hex := f.Text(b)
			x := f.Float64(b)
			if hex != (math.IsNaN(x) || math.IsInf(x, 0)) {
				t.Fatalf("%s %#x is %v, and prints as %s", f.Name, low, x, text)
			}
			if again, err := f.FromFloat64(x); again != b || err != nil {
				t.Fatalf("%s %#x comes back from %v as %#x, %v", f.Name, low, x, again, err)
			}
			if hex {
				continue
			}
			if again, err := f.encode(exactly(text)); again != b || err != nil {
				t.Fatalf("%s %#x comes back from %s as %#x, %v", f.Name, low, text, again, err)
			}
		}
	}
}

func TestHalfwayRoundsToEvenAndAHairDoesNot(t *testing.T) {
	for i := range Formats {
		f := &Formats[i]
		for low := uint64(0); f.Width() <= 8 && f.style != powerOfTwo && low+1 < 1<<(f.Width()-1); low++ {
			half := (f.Float64(Bits{Low: low}) + f.Float64(Bits{Low: low + 1})) / 2
			if math.IsNaN(half) || math.IsInf(half, 0) {
				break
			}
			text := strconv.FormatFloat(half, 'f', 60, 64)
			for text, want := range map[string]uint64{text: low + low%2, text + "1": low + 1} {
				if got, _ := f.Parse(text); got.Low != want {
					t.Fatalf("%s %s is %#x, want %#x", f.Name, text, got.Low, want)
				}
			}
		}
	}
}

func TestRoundingAgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := strconv.FormatUint(random.Uint64()>>random.IntN(64), 10) + ".5e" + strconv.Itoa(random.IntN(700)>>random.IntN(5)-350>>random.IntN(5))
		x, _ := strconv.ParseFloat(text, 64)
		y, _ := strconv.ParseFloat(text, 32)
		if got, _ := double.encode(exactly(text)); got.Low != math.Float64bits(x) {
			t.Fatalf("f64 %s is %#x", text, got)
		}
		if got, _ := named("f32").Parse(text); got.Low != uint64(math.Float32bits(float32(y))) {
			t.Fatalf("f32 %s is %#x", text, got)
		}
		for _, f := range []*Format{named("f80"), named("f128")} {
			exact, _ := new(big.Rat).SetString(text)
			b, _ := f.Parse(text)
			n := f.decode(b)
			got := new(big.Float).SetInt(n.significand.Big())
			if got.SetMantExp(got, n.exponent).Cmp(new(big.Float).SetPrec(uint(f.Precision())).SetRat(exact)) != 0 {
				t.Fatalf("%s %s is %v", f.Name, text, got)
			}
		}
	}
}

func TestTheEndsOfEachStyle(t *testing.T) {
	for text, want := range map[string]string{
		"f32 1.0000000596046447753906251": "1.00000012",
		"f16 65519.9":                     "6.550400e+04",
		"f16 -65520.":                     "0xFC00",
		"f8E4M3FN 464.":                   "4.480000e+02",
		"f8E4M3FN 465.":                   "0x7F",
		"f8E4M3FNUZ -1.e-30":              "0.000000e+00",
		"f8E4M3FNUZ 1.e30":                "0x80",
		"f4E2M1FN -1.e30":                 "-6.000000e+00",
		"f8E8M0FNU 0.":                    "5.877470e-39",
		"f8E8M0FNU -1.":                   "f8E8M0FNU has no negative numbers",
		"f128 1.e400":                     "1.000000e+400",
		"f80 1.e99999999999999999999":     "0x7FFF8000000000000000",
		"f64 -1.e-99999999999999999999":   "-0.000000e+00",
		"f64 0." + strings.Repeat("0", 200_000) + "25e200001": "2.500000e+00",
	} {
		name, text, _ := strings.Cut(text, " ")
		b, err := named(name).Parse(text)
		got, _ := named(name).Text(b)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s %.40s is %s, want %s", name, text, got, want)
		}
	}
}

func TestTheProcessorConvertsAsConvertDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 4000 {
		x := math.Float64frombits(random.Uint64())
		if i%2 == 0 { // near the range of a float32, and often halfway between two
			x = math.Ldexp(float64(random.Int64N(1<<26)-1<<25), random.IntN(300)-180)
		}
		for f := range Formats {
			got, _ := Formats[f].FromFloat64(x)
			if want, _ := Formats[f].Convert(double, Bits{Low: math.Float64bits(x)}); got != want {
				t.Fatalf("%v as %s is %x, want %x", x, Formats[f].Name, got, want)
			}
		}
	}
}
