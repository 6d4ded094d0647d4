package affine_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir/parse"
)

func mapOf(t *testing.T, c *affine.Context, text string) affine.Map {
	t.Helper()
	m, err := parse.AffineMap(c, text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func exprOf(t *testing.T, c *affine.Context, text string) affine.Expr {
	t.Helper()
	return mapOf(t, c, "(d0, d1, d2)[s0, s1] -> ("+text+")").Result(0)
}

func prints(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func TestConstructionGivesTheCanonicalForm(t *testing.T) {
	c := affine.NewContext()
	for text, want := range map[string]string{
		"3 + s0 + d1 + d0":                        "d1 + s0 + 3 + d0",
		"2 * d0 * s0 * 3":                         "(d0 * s0) * 6",
		"d0 * 3 - d0":                             "d0 * 2",
		"d0 - (d0 floordiv s0) * s0":              "d0 mod s0",
		"d1 + d2 * 3 - (d2 * 3 floordiv 4) * 4":   "d1 + (d2 * 3) mod 4",
		"d0 + ((d0 floordiv s0) * s0 - 1)":        "d0 + (d0 floordiv s0) * s0 - 1",
		"(d0 * 8 + d1) floordiv 4":                "d0 * 2 + d1 floordiv 4",
		"(d0 * 8 + d1) mod 16 mod 4":              "d1 mod 4",
		"-7 floordiv 2 + -7 ceildiv 2 + -7 mod 2": "-6",
		"7 mod -3":                                 "7 mod -3",
		"1 floordiv 0":                             "1 floordiv 0",
		"d0 + 9223372036854775807 + 2":             "d0 + 9223372036854775807 + 2",
		"d0 * 9223372036854775807 + d0":            "d0 * 9223372036854775807 + d0",
		"-9223372036854775808 floordiv -1":         "-9223372036854775808 floordiv -1",
		"d0 - 9223372036854775807 - 1":             "d0 - 9223372036854775808",
		"d0 + d1 * -9223372036854775808":           "d0 + d1 * -9223372036854775808",
		"(d0 * 4294967296 * 4294967296 + 1) mod 3": "((d0 * 4294967296) * 4294967296 + 1) mod 3",
	} {
		prints(t, exprOf(t, c, text), want)
	}
}

func TestSimplifyCollectsTerms(t *testing.T) {
	c := affine.NewContext()
	for text, want := range map[string]string{
		"d0 + d1 - d0":                                  "d1",
		"s1 + (d2 + 1) * 3 - d0 + s0 - d2":              "-d0 + d2 * 2 + s0 + s1 + 3",
		"(d0 * 4 + d1 + d2 * 4) ceildiv 4":              "d0 + d2 + d1 ceildiv 4",
		"(d0 * 2 + d1 * 6) mod 4":                       "((d0 + d1 * 3) mod 2) * 2",
		"d0 mod 4 + d1 + (d0 floordiv 4) * 4":           "d0 + d1",
		"(d0 + d1) floordiv s0 - (d1 + d0) floordiv s0": "0",
		"(d0 * 2 + 2) * s0 - (d0 + 1) * s0":             "(d0 + 1) * s0",
		"d0 * (s0 + 2 - s0)":                            "d0 * 2",
		"(d0 * 9223372036854775807 + d1) * 2 - d1 - d1": "(d0 * 3) * 4611686018427387904 + d0 * 4611686018427387902",
	} {
		prints(t, exprOf(t, c, text).Simplify(), want)
	}
}

func TestQueries(t *testing.T) {
	c := affine.NewContext()
	for text, want := range map[string]string{
		"d2 * 12 + s1 * 18":    "+ false true 6 [2] [1]",
		"(s0 * 6) floordiv 4":  "floordiv true true 1 [] [0]",
		"(d1 * 6) mod 4":       "mod false true 2 [1] []",
		"d1 * s0 * 5 + d0 * 5": "+ false false 5 [0 1] [0]",
		"-9223372036854775808": "constant true true 9223372036854775808 [] []",
	} {
		e := exprOf(t, c, text)
		prints(t, fmt.Sprintf("%v %v %v %v %v %v", e.Kind(), e.IsSymbolicOrConstant(), e.IsPureAffine(), e.LargestKnownDivisor(), e.Dims(), e.Symbols()), want)
	}
	e := exprOf(t, c, "d0 * 6 + (d0 * 6) mod 9")
	prints(t, []bool{e.IsMultipleOf(-3), e.IsMultipleOf(2), e.IsMultipleOf(0), c.Const(0).IsMultipleOf(0)}, "[true false false true]")
	prints(t, slices.Collect(e.Walk()), "[d0 6 d0 * 6 9 (d0 * 6) mod 9 d0 * 6 + (d0 * 6) mod 9]")
	prints(t, c.Dim(1).Neg(), "-d1")
	prints(t, e.Substitute([]affine.Expr{c.Symbol(3).Mul(c.Const(3))}, nil), "s3 * 18")
}

func TestEvaluateFailsOnlyWithoutAValue(t *testing.T) {
	c := affine.NewContext()
	point := []int64{math.MaxInt64, 2}
	if got, err := exprOf(t, c, "(d0 * 6 + d1) floordiv 7").Evaluate(point, nil); got != 7905747460161236406 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
	for text, want := range map[string]error{"d0 + d1": affine.ErrOverflow, "d0 mod s0": affine.ErrDivisionByZero} {
		if _, err := exprOf(t, c, text).Evaluate(point, []int64{0}); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

func TestMaps(t *testing.T) {
	c := affine.NewContext()
	rotate := c.PermutationMap(1, 2, 0)
	prints(t, rotate.InversePermutation(), "(d0, d1, d2) -> (d2, d0, d1)")
	prints(t, rotate.Compose(rotate.InversePermutation()) == c.IdentityMap(3), "true")
	prints(t, mapOf(t, c, "(i, j) -> (i + j, j, i, j)").InversePermutation(), "(d0, d1, d2, d3) -> (d2, d1)")
	for m, want := range map[affine.Map]string{
		c.IdentityMap(2): "true true false", rotate: "false true false", c.ConstantMap(4): "false false true",
		c.Map(0, 0): "true true true", mapOf(t, c, "(i, j) -> (i, i)"): "false false false", {}: "false false false",
	} {
		prints(t, fmt.Sprint(m.IsIdentity(), m.IsPermutation(), m.IsConstant()), want)
	}
	sized := mapOf(t, c, "(i, j)[n] -> (i + n, j + i - j) size (n, 8)")
	prints(t, sized.SubMap(1).Simplify(), "(d0, d1)[s0] -> (d0) size (8)")
	prints(t, sized.WithSizes() == mapOf(t, c, "(i, j)[n] -> (i + n, j + i - j)"), "true")
	prints(t, sized.WithSizes() == c.Map(2, 1, append(sized.Results(), sized.Size(0), sized.Size(1))...), "false")
	prints(t, sized.SubMap(0).Compose(mapOf(t, c, "(k)[m] -> (k * m, 0)")), "(d0)[s0, s1] -> (d0 * s1 + s0) size (s0)")
	values, _ := sized.Evaluate([]int64{3, 4}, []int64{10})
	prints(t, values, "[13 3]")
}

func TestSets(t *testing.T) {
	c := affine.NewContext()
	var many []affine.Constraint
	for i := range int64(200) {
		many = append(many, affine.Constraint{Expr: c.Dim(0).Add(c.Const(i))})
	}
	s := c.Set(1, 0, many...)
	prints(t, s == c.Set(1, 0, many...), "true")
	many[199].Equality = true
	prints(t, s == c.Set(1, 0, many...), "false")
	for x, want := range map[int64]bool{0: true, -1: false, math.MaxInt64: true} {
		if got, err := s.Contains([]int64{x}, nil); got != want || err != nil {
			t.Errorf("Contains(%d) = %v, %v", x, got, err)
		}
	}
	prints(t, []any{c.EmptySet(1, 1), c.EmptySet(1, 1).IsEmptySet(), c.Set(0, 0), c.Set(0, 0).IsEmptySet()}, "[(d0)[s0] : (1 == 0) true () : (0 == 0) false]")
}

func failure[T any](_ T, err error) error { return err }

func TestBadArgumentsGetErrors(t *testing.T) {
	c, other := affine.NewContext(), affine.NewContext()
	d0, id := c.Dim(0), c.IdentityMap(2)
	for _, test := range []struct {
		err  error
		want string
	}{
		{failure(d0.TryMul(d0)), "both factors"},
		{failure(c.Const(1).TryCeilDiv(d0)), "right operand of ceildiv uses a dimension"},
		{failure(d0.TryAdd(other.Dim(0))), "different contexts"},
		{failure(d0.TrySub(affine.Expr{})), "zero handle"},
		{failure(c.TryDim(-1)), "not -1"},
		{failure(d0.Mul(c.Symbol(0)).TrySubstitute(nil, []affine.Expr{d0})), "both factors"},
		{failure(d0.TrySubstitute([]affine.Expr{other.Dim(0)}, nil)), "different contexts"},
		{failure(c.Symbol(1).Evaluate(nil, []int64{1})), "no value was given for s1"},
		{failure(c.TryMap(1, 1, d0.Add(c.Symbol(1)))), "s1 is out of range"},
		{failure(c.TryMap(1, 0, other.Dim(0))), "different contexts"},
		{failure(c.TryIdentityMap(math.MaxInt32)), "0 to 1048576 dimensions"},
		{failure(c.TrySet(0, 0, affine.Constraint{Expr: d0})), "d0 is out of range"},
		{failure(c.TryPermutationMap(0, 0)), "position 0 is repeated"},
		{failure(id.TryWithSizes(d0, d0)), "size 0 uses a dimension"},
		{failure(id.TryWithSizes(d0)), "1 sizes for 2 results"},
		{failure(id.TrySubMap(2)), "result 2 is out of range"},
		{failure(id.SubMap(0).TryInversePermutation()), "d1 is not a result"},
		{failure(id.TryCompose(id.SubMap(0))), "2 dimensions with one of 1 results"},
		{failure(id.Evaluate([]int64{1}, nil)), "got 1 dimensions"},
	} {
		if test.err == nil || !strings.Contains(test.err.Error(), test.want) {
			t.Errorf("got %v, want an error with %q", test.err, test.want)
		}
	}
	prints(t, []any{affine.Expr{}, affine.Map{}, affine.Set{}, affine.Expr{}.Kind()}, "[<nil> <nil> <nil> invalid]")
}

// Each of these would take 2^200 steps on the tree.
func TestSharedExpressionsCostTheirDistinctNodes(t *testing.T) {
	c := affine.NewContext()
	e, even, square := c.Dim(0), c.Dim(0).Mul(c.Const(2)), c.Symbol(0)
	for range 200 {
		e = e.FloorDiv(c.Const(2)).Add(e)
		even = even.Add(c.Dim(1).Mul(c.Const(2))).Add(even)
		square = square.Mul(square)
	}
	prints(t, len(slices.Collect(e.Walk())), "402")
	prints(t, e.Substitute([]affine.Expr{c.Dim(1)}, nil).Dims(), "[1]")
	for _, form := range []affine.Expr{e, e.Simplify(), c.Map(1, 0, e).Compose(c.IdentityMap(1)).Result(0)} {
		prints(t, fmt.Sprint(form.Evaluate([]int64{1}, nil)), "1 <nil>")
	}
	prints(t, fmt.Sprint(even.FloorDiv(c.Const(2)).Evaluate([]int64{-1, 1}, nil)), "-1 <nil>")
	prints(t, errors.Is(failure(square.Evaluate(nil, []int64{3})), affine.ErrOverflow), "true")
	prints(t, failure(e.AppendText(nil)), "affine: the text is longer than the limit of 16 MiB")
	prints(t, c.Sweep(e).Exprs.Values > 400 && !e.Erased(), "true")
}

func TestDepthIsLimited(t *testing.T) {
	c := affine.NewContext()
	e := c.Dim(0)
	for i := range affine.MaxDepth {
		e = e.Add(c.Dim(i + 1))
	}
	prints(t, e.Simplify() == e, "true")
	prints(t, failure(e.TryAdd(c.Symbol(0))), "affine: the expression is nested more than 65535 levels deep")
}

func TestHitsAllocateNothing(t *testing.T) {
	c := affine.NewContext()
	hit := func() {
		e := c.Dim(100).Mul(c.Const(4000)).Add(c.Symbol(0)).Sub(c.Const(1)).FloorDiv(c.Const(2)).Mod(c.Const(8))
		c.Map(101, 1, e, e).WithSizes(c.Const(1), c.Const(2)).SubMap(1)
		c.Set(101, 1, affine.Constraint{Expr: e})
		c.PermutationMap(1, 0).Compose(c.IdentityMap(2))
	}
	hit()
	prints(t, testing.AllocsPerRun(10, hit), "0")
}

func TestEraseAndSweep(t *testing.T) {
	c := affine.NewContext()
	kept, lost := mapOf(t, c, "(i) -> (i * 1000 + 1)"), mapOf(t, c, "(i) -> (i * 1000 + 2000)")
	set := c.Set(1, 0, affine.Constraint{Expr: lost.Result(0)})
	prints(t, []bool{c.Erase(c.Dim(0)), c.Erase(affine.Map{}), c.Erase(nil), affine.NewContext().Erase(set), c.Erase(set), c.Erase(set)},
		"[false false false false true false]")
	again := c.Set(1, 0, set.Constraint(0))
	prints(t, []any{set.Erased(), again != set, set}, "[true true (d0) : (d0 * 1000 + 2000 >= 0)]")

	before, freed := c.Stats(), c.Sweep(kept, nil, affine.Expr{})
	prints(t, []int{freed.Exprs.Values, freed.Maps.Values, freed.Sets.Values}, "[2 1 1]")
	prints(t, before.Exprs.Bytes-c.Stats().Exprs.Bytes == freed.Exprs.Bytes && freed.Exprs.Bytes > 0, "true")
	prints(t, []bool{lost.Erased(), again.Erased(), kept == mapOf(t, c, "(i) -> (i * 1000 + 1)")}, "[true true true]")
}

func TestMapsThatShareALongSumDoNotWalkIt(t *testing.T) {
	allocations := func(terms int) float64 {
		c := affine.NewContext()
		sum := c.Symbol(2)
		for i := range terms {
			sum = sum.Add(c.Dim(i))
		}
		for _, inputs := range [][2]int{{terms - 1, 3}, {terms, 2}} {
			if _, err := c.TryMap(inputs[0], inputs[1], sum); err == nil {
				t.Errorf("%v inputs hold a sum of %d dimensions and s2", inputs, terms)
			}
		}
		symbols := 2
		return testing.AllocsPerRun(100, func() {
			symbols++
			c.Map(terms, symbols, sum)
		})
	}
	if short, long := allocations(100), allocations(1000); long > short {
		t.Errorf("a new map allocates %v times for 100 terms, and %v for 1,000", short, long)
	}
}
