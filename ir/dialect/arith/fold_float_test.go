package arith_test

import (
	"math"
	"math/big"
	"slices"
	"sort"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// hardware computes with float64. That has over twice the bits of every narrower format, so to round its result again
// gives what one rounding would.
var hardware = map[string]func(x, y float64) float64{
	"addf":     func(x, y float64) float64 { return x + y },
	"subf":     func(x, y float64) float64 { return x - y },
	"mulf":     func(x, y float64) float64 { return x * y },
	"divf":     func(x, y float64) float64 { return x / y },
	"remf":     math.Mod,
	"maximumf": func(x, y float64) float64 { return max(x, y) },
	"minimumf": func(x, y float64) float64 { return min(x, y) },
}

func float64Of(a ir.Attribute) float64 { return a.(*ir.FloatAttr).Float64() }

func isNaN(a ir.Attribute) bool {
	x, ok := a.(*ir.FloatAttr)
	return ok && x.Big() == nil
}

// nearest returns what a result should fold to, or nil if the format has no sure answer.
func nearest(t ir.Type, x float64) ir.Attribute {
	var value *big.Float
	if !math.IsNaN(x) {
		value = big.NewFloat(x)
	}
	result, how := t.(*ir.FloatType).Round(value)
	switch {
	case result == nil,
		how == ir.Overflowed && !math.IsInf(result.Float64(), 0),
		how != ir.RoundedExactly && t.(*ir.FloatType).Format() == ir.F8E8M0FNU:
		return nil
	}
	return result
}

// expectFloat is expect, but takes any NaN for another.
func (b bench) expectFloat(want ir.Attribute, op *ir.Operation, operands ...ir.Attribute) {
	if !isNaN(want) || !isNaN(b.fold(op, 0, operands...)) {
		b.expect(want, op, 0, operands...)
	}
}

func TestFloatsFoldAsTheHardwareComputes(t *testing.T) {
	b := newBench(t)
	for _, typ := range b.floatTypes()[:ir.F80] {
		for _, name := range []string{"addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf"} {
			op := b.operation(typ, ofType(name+" %x, %y : T", typ))
			strict := b.operation(typ, ofType(name+" %x, %y fastmath<fast> : T", typ))
			for range effort(3, 100) {
				x, y := b.value(typ), b.value(typ)
				if typ == b.ctx.FloatType(ir.F8E8M0FNU) && math.Abs(math.Log2(float64Of(x)/float64Of(y))) > 50 {
					continue // the hardware would round the sum, and so make it look exact
				}
				want := nearest(typ, hardware[name](float64Of(x), float64Of(y)))
				b.expectFloat(want, op, x, y)
				if want != nil && math.IsNaN(float64Of(x)*0+float64Of(y)*0+float64Of(want)*0) {
					want = nil // one of the three is not finite
				}
				b.expect(want, strict, 0, x, y)
			}
		}
		negation := b.operation(typ, ofType("negf %x : T", typ))
		for range effort(4, 100) {
			x := b.value(typ)
			b.expectFloat(nearest(typ, -float64Of(x)), negation, x)
		}
	}
}

func TestFloatsCompareAsTheHardwareDoes(t *testing.T) {
	b := newBench(t)
	typ := b.ctx.FloatType(ir.F32)
	for p := arith.Never; p <= arith.Always; p++ {
		op := b.operation(typ, "cmpf "+p.String()+", %x, %y : f32")
		for range effort(20, 300) {
			x, y := b.value(typ), b.value(typ)
			want := p.String()[0] == 'u' || p == arith.Always
			if !isNaN(x) && !isNaN(y) {
				sign := x.(*ir.FloatAttr).Big().Cmp(y.(*ir.FloatAttr).Big())
				want = p == arith.Always || p == arith.Ordered || satisfies(p.String()[1:], sign)
			}
			b.expect(b.ctx.BoolAttr(want), op, 0, x, y)
		}
	}
}

// searchFor rounds a number that is within the range of a sorted list of numbers, in a mode that is not ToNearestEven.
func searchFor(x float64, numbers []float64, mode arith.Rounding) float64 {
	i := sort.SearchFloat64s(numbers, x)
	if numbers[i] == x {
		return x
	}
	below, above := numbers[i-1], numbers[i]
	goesUp := mode == arith.Upward || mode == arith.TowardZero && x < 0
	if mode == arith.ToNearestAway {
		goesUp = above-x < x-below || above-x == x-below && x > 0
	}
	if goesUp {
		return math.Copysign(above, x)
	}
	return math.Copysign(below, x)
}

func TestTruncFRoundsToANeighbour(t *testing.T) {
	b := newBench(t)
	from := b.ctx.FloatType(ir.F32)
	for _, to := range b.floatTypes()[:ir.F8E8M0FNU] {
		var numbers []float64
		for _, a := range everyValue(to) {
			if x := float64Of(a); !math.IsNaN(x) && !math.IsInf(x, 0) {
				numbers = append(numbers, x)
			}
		}
		slices.Sort(numbers)
		for mode := arith.Downward; mode <= arith.ToNearestAway; mode++ {
			op := b.operation(from, "truncf %x "+mode.String()+" : f32 to "+to.String())
			for range effort(8, 300) {
				i := b.IntN(len(numbers) - 1)
				x := numbers[i] + (numbers[i+1]-numbers[i])*anyOf(b, 0, 1.0/1024, 0.25, 0.5, 0.75, 1)
				b.expect(nearest(to, searchFor(x, numbers, mode)), op, 0, b.ctx.FloatAttr(from, x))
			}
		}
	}
}

func TestCastsBetweenIntegersAndFloats(t *testing.T) {
	b := newBench(t)
	for _, float := range b.floatTypes()[:ir.F80] {
		for _, integer := range b.integerTypes(0, 1, 8, 33, 70)[effort(2, 0):effort(3, 5)] {
			for sign, read := range map[string]func(ir.Attribute) *big.Int{"si": signedOf, "ui": unsignedOf} {
				toFloat := b.operation(integer, sign+"tofp %x : "+integer.String()+" to "+float.String())
				toInteger := b.operation(float, "fpto"+sign+" %x : "+float.String()+" to "+integer.String())
				for range effort(5, 40) {
					n := b.value(integer)
					if x, accuracy := read(n).Float64(); accuracy == big.Exact {
						b.expect(nearest(float, x), toFloat, 0, n)
					}
					x := b.value(float)
					b.expect(wholePart(float64Of(x), integer, read), toInteger, 0, x)
				}
			}
		}
	}
}

// wholePart returns x without its fraction, or nil if that does not read back from an integer type.
func wholePart(x float64, t ir.Type, read func(ir.Attribute) *big.Int) ir.Attribute {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	whole := new(big.Rat).SetFloat64(math.Trunc(x)).Num()
	if result := ofBits(t, whole); read(result).Cmp(whole) == 0 {
		return result
	}
	return nil
}

func TestBitcastsKeepEveryBit(t *testing.T) {
	b := newBench(t)
	for _, float := range b.floatTypes() {
		integer := b.ctx.IntegerType(widthOf(float))
		there := b.operation(integer, "bitcast %x : "+integer.String()+" to "+float.String())
		back := b.operation(float, "bitcast %x : "+float.String()+" to "+integer.String())
		for range effort(5, 50) {
			n := b.value(integer)
			x := ofBits(float, unsignedOf(n))
			// The stored leading bit of an f80 must be set just if its exponent is not zero.
			if high, low := x.(*ir.FloatAttr).Bits(); widthOf(float) == 80 && (low>>63 == 1) != (high&0x7FFF != 0) {
				b.expect(nil, there, 0, n)
				b.expect(nil, back, 0, x)
				continue
			}
			b.expect(x, there, 0, n)
			b.expect(n, back, 0, x)
		}
	}
}

// The fold of truncf(extf(x)) to x goes by the formats. This checks its choice against their extreme values.
func TestAFloatComesBackOnlyFromAFormatThatHoldsIt(t *testing.T) {
	b := newBench(t)
	for _, narrow := range b.floatTypes()[:ir.BF16] {
		values := everyValue(narrow)
		for _, wide := range b.floatTypes()[:effort(int(ir.TF32), int(ir.F128))] {
			if widthOf(wide) <= widthOf(narrow) {
				continue
			}
			text := strings.NewReplacer("N", narrow.String(), "W", wide.String()).Replace(
				"N -> N | extf %x : N to W | truncf %1 : W to N")
			if b.simplify(text) != "x" {
				continue
			}
			for i := 0; i < len(values); i += effort(63, 1) {
				if _, how := wide.(*ir.FloatType).Round(values[i].(*ir.FloatAttr).Big()); how != ir.RoundedExactly {
					t.Fatalf("%s does not hold %s", wide, values[i])
				}
			}
		}
	}
}
