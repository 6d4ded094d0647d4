package affine_test

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir/parse"
)

func setOf(t *testing.T, c *affine.Context, constraints string) affine.Set {
	t.Helper()
	s, err := parse.IntegerSet(c, "(d0, d1, d2)[s0, s1] : ("+constraints+")")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestIsEmptyLooksForIntegerPoints(t *testing.T) {
	c := affine.NewContext()
	for _, test := range []struct {
		constraints string
		empty       bool
	}{
		{"0 == 0", false},
		{"1 == 0", true},
		{"d0 - 5 >= 0, 3 - d0 >= 0", true},
		{"2 * d0 - 1 == 0", true},
		{"d0 >= s0, d0 <= s0 - 1", true},
		{"d0 mod 4 == 1, d0 mod 6 == 2", true},
		{"d0 mod 4 == 1, d0 mod 6 == 3", false},
		{"d0 mod -4 >= 1", true},
		{"d0 ceildiv 4 - d0 floordiv 4 == 2", true},
		{"d0 ceildiv -4 + d0 floordiv 4 >= 1", true},
		// An endless tube whose cross-section is a triangle with no integer point, and then with one.
		{"3 * (d0 - d2) - (d1 - d2) >= 1, 3 * (d1 - d2) - (d0 - d2) >= 1, 2 * (d0 + d1 - 2 * d2) <= 3", true},
		{"3 * (d0 - d2) - (d1 - d2) >= 1, 3 * (d1 - d2) - (d0 - d2) >= 1, 2 * (d0 + d1 - 2 * d2) <= 4", false},
		// The points lie beyond int64.
		{"d0 - 9223372036854775807 >= 1, d1 == d0 * 9223372036854775807", false},
		{"d0 * (9223372036854775807 + 9223372036854775807) == 9223372036854775807", true},
		// For coprime a and b, the greatest number that is no sum of their multiples is ab - a - b.
		{"d0 >= 0, d1 >= 0, (d0 + 1) * 9223372036854775807 + (d1 + 1) * 4611686018427387904 == 9223372036854775807 * 4611686018427387904", true},
		{"d0 >= 0, d1 >= 0, (d0 + 1) * 9223372036854775807 + (d1 + 1) * 4611686018427387904 >= 9223372036854775807 * 4611686018427387904, " +
			"(d0 + 1) * 9223372036854775807 + (d1 + 1) * 4611686018427387904 - 1 <= 9223372036854775807 * 4611686018427387904", false},
	} {
		if got, err := setOf(t, c, test.constraints).IsEmpty(); got != test.empty || err != nil {
			t.Errorf("IsEmpty of %s = %v, %v", test.constraints, got, err)
		}
	}
}

func between(least, greatest int64) affine.Bounds {
	return affine.Bounds{Min: least, Max: greatest, HasMin: true, HasMax: true}
}

func TestBoundsAreTakenAtIntegerPoints(t *testing.T) {
	c := affine.NewContext()
	for _, test := range []struct {
		expr, constraints string
		want              affine.Bounds
	}{
		{"7", "0 == 0", between(7, 7)},
		{"7", "2 * d0 == 1", affine.Bounds{Empty: true}},
		{"d0", "d1 >= 0", affine.Bounds{}},
		{"d0", "2 * d0 >= 3", affine.Bounds{Min: 2, HasMin: true}},
		{"d0 - s0", "d0 <= s0 - 1", affine.Bounds{Max: -1, HasMax: true}},
		{"d0", "d0 >= 0, d0 <= 100, d0 mod 7 == 3, d0 mod 5 == 1", between(31, 66)},
		{"(d0 * 6) mod 8", "0 == 0", between(0, 6)},
		{"d0 mod -8", "0 == 0", between(-7, 0)},
		{"(7 mod -3) * s0", "s0 >= 1, s0 <= 4", between(-8, -2)},
		{"d0 - (d0 ceildiv 8) * 8", "0 == 0", between(-7, 0)},
		{"d0 mod 9223372036854775807", "0 == 0", between(0, math.MaxInt64-1)},
		{"d0", "d0 + 9223372036854775807 + 1 >= 0, d0 <= 9223372036854775807", between(math.MinInt64, math.MaxInt64)},
		// The rational bound of d1 is about 2^61, far from the integer one.
		{"d1", "d0 >= 0, 2 * d1 <= 9223372036854775807 * d0 + 6, 2 * d1 <= 9223372036854775807 * (1 - d0)", affine.Bounds{Max: 3, HasMax: true}},
	} {
		got, err := setOf(t, c, test.constraints).Bounds(exprOf(t, c, test.expr))
		if got != test.want || err != nil {
			t.Errorf("the bounds of %s over %s are %+v, %v; want %+v", test.expr, test.constraints, got, err, test.want)
		}
	}
}

func TestIndependentDimensionsAreSolvedOneByOne(t *testing.T) {
	const dims = 30
	c := affine.NewContext()
	var box []affine.Constraint
	digits := c.Const(0)
	for i := range dims {
		d := c.Dim(i)
		box = append(box, affine.Constraint{Expr: d}, affine.Constraint{Expr: c.Const(75).Sub(d)})
		digits = digits.Add(d.FloorDiv(c.Const(10))).Add(d.Mod(c.Const(10)))
	}
	if got, err := c.Set(dims, 0, box...).Bounds(digits); got != between(0, dims*(6+9)) || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAnErasedInputIsTheSameVariableAsItsSuccessor(t *testing.T) {
	c := affine.NewContext()
	old := c.Dim(40)
	c.Erase(old)
	s := c.Set(41, 0, affine.Constraint{Expr: old, Equality: true})
	if got, err := s.Bounds(c.Dim(40)); got != between(0, 0) || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSetsThatCannotBeSolvedGetErrors(t *testing.T) {
	c := affine.NewContext()
	all := setOf(t, c, "0 == 0")
	for text, want := range map[string]error{
		"d0 * s0":                affine.ErrSemiAffine,
		"(d0 mod s0) floordiv 2": affine.ErrSemiAffine,
		"4 ceildiv s0":           affine.ErrSemiAffine,
		"d0 mod 0":               affine.ErrDivisionByZero,
		"d0 + 1 floordiv 0":      affine.ErrDivisionByZero,
	} {
		for _, err := range []error{failure(setOf(t, c, text+" >= 0").IsEmpty()), failure(all.Bounds(exprOf(t, c, text)))} {
			if !errors.Is(err, want) {
				t.Errorf("%s gives %v, want %v", text, err, want)
			}
		}
	}
	prints(t, failure(all.Bounds(exprOf(t, c, "(d0 mod 3) * 9223372036854775807"))), affine.ErrOverflow.Error())
	prints(t, errors.Is(failure(all.Bounds(affine.NewContext().Dim(0))), affine.ErrOtherContext), "true")
	prints(t, failure(all.Bounds(c.Dim(3))), "affine: d3 is out of range: the number of dimensions is 3")
	for _, err := range []error{failure(affine.Set{}.IsEmpty()), failure(affine.Set{}.Bounds(c.Dim(0))), failure(all.Bounds(affine.Expr{}))} {
		prints(t, err, "affine: a zero handle is not a value")
	}
}

func TestSolvingOpensASharedNodeOnce(t *testing.T) {
	c := affine.NewContext()
	e := c.Dim(0)
	for range 200 { // the tree has over 2^200 leaves
		e = e.Add(c.Dim(1)).Add(e)
	}
	s := c.Set(2, 0, affine.Constraint{Expr: c.Dim(0)}, affine.Constraint{Expr: c.Dim(1)}, affine.Constraint{Expr: e.Neg()})
	prints(t, fmt.Sprint(s.Bounds(e)), "{0 0 true true false} <nil>")
}

func TestTheStepLimitBoundsMemory(t *testing.T) {
	c := affine.NewContext()
	square := c.Const(math.MaxInt64)
	for range 100 {
		square = square.Mul(square)
	}
	huge := map[string]affine.Expr{"a number of 2^106 bits": square}
	if !testing.Short() {
		nested := c.Dim(0)
		for range 10000 {
			nested = nested.FloorDiv(c.Const(2)).Add(nested)
		}
		huge["10,000 nested quotients"] = nested
	}
	for name, e := range huge {
		s := c.Set(1, 0, affine.Constraint{Expr: e})
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := s.IsEmpty()
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, affine.ErrLimit) || allocated > 200<<20 {
			t.Errorf("%s gives %v after %d bytes", name, err, allocated)
		}
	}
}
