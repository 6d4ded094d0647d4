package affine_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/irintern/irintern/affine"
)

func TestSimplifyCancelsASymbolicDivisor(t *testing.T) {
	var c affine.Context
	for text, want := range map[string]string{
		"(d0 * s0) floordiv s0":               "d0",
		"(d0 * s0) ceildiv s0":                "d0",
		"(d0 * s0) mod s0":                    "0",
		"s0 floordiv s0":                      "1",
		"(d0 * s0) floordiv -s0":              "-d0",
		"(d0 * s0 * s1) floordiv s0":          "d0 * s1",
		"(d0 * s0 * 6) floordiv (s0 * 2)":     "d0 * 3",
		"(d0 * (s0 + 1)) floordiv (s0 + 1)":   "d0",
		"(d0 * s0 + d1) floordiv s0":          "d0 + d1 floordiv s0",
		"(d0 * s0 + d1 + 1) mod s0":           "(d1 + 1) mod s0",
		"(d0 * s0) floordiv s1":               "(d0 * s0) floordiv s1",
		"(d0 * s0 * 3) floordiv (s0 * 2)":     "((d0 * s0) * 3) floordiv (s0 * 2)",
		"(d0 * (s0 * s1)) floordiv (s0 * s1)": "d0",
	} {
		prints(t, exprOf(t, &c, text).Simplify(), want)
	}
}

func TestSimplifyCancelsASumThatDividesItself(t *testing.T) {
	var c affine.Context
	for text, want := range map[string]string{
		"(s0 + s1) floordiv (s0 + s1)":               "1",
		"(s0 + s1) ceildiv (s1 + s0)":                "1",
		"(s0 + 3) mod (s0 + 3)":                      "0",
		"(s0 - s1) floordiv (s1 - s0)":               "-1",
		"(s0 * 4 + 12) floordiv (s0 * 2 + 6)":        "2",
		"(d0 + s0 * 2 + 6) floordiv (s0 + 3)":        "d0 floordiv (s0 + 3) + 2",
		"(d0 + s0 + s1) mod (s0 + s1)":               "d0 mod (s0 + s1)",
		"(d0 * (s0 + 1) + s0 + 1) floordiv (s0 + 1)": "d0 + 1",
		"(s0 + 3) floordiv (s0 * 2 + 6)":             "(s0 + 3) floordiv (s0 * 2 + 6)",
		"(s0 + s1 * 2) floordiv (s0 + s1)":           "(s0 + s1 * 2) floordiv (s0 + s1)",
		"s0 mod (s0 + 3)":                            "s0 mod (s0 + 3)",
	} {
		prints(t, exprOf(t, &c, text).Simplify(), want)
	}
}

// randomExpr uses two dimensions, unless it is to be symbolic, and two symbols.
func randomExpr(c *affine.Context, r *rand.Rand, depth int, symbolic bool) affine.Expr {
	if depth == 0 {
		leaves := []affine.Expr{c.Const(r.Int64N(7) - 3), c.Symbol(0), c.Symbol(r.IntN(2)), c.Dim(r.IntN(2))}
		if symbolic {
			leaves = leaves[:3]
		}
		return leaves[r.IntN(len(leaves))]
	}
	l, by := randomExpr(c, r, depth-1, symbolic), randomExpr(c, r, r.IntN(min(depth, 2)), true)
	if r.IntN(2) == 0 {
		l = l.Mul(by)
	}
	if r.IntN(2) == 0 {
		l = l.Add(randomExpr(c, r, depth-1, symbolic))
	}
	return []func(affine.Expr) affine.Expr{l.Add, l.Mul, l.FloorDiv, l.CeilDiv, l.Mod}[r.IntN(5)](by)
}

func TestSimplifyAndCoefficientsKeepTheValue(t *testing.T) {
	c, r := affine.NewContext(), rand.New(rand.NewPCG(1, 2))
	exprs, compared := 1500, 0
	if testing.Short() {
		exprs = 300
	}
	for range exprs {
		e := randomExpr(c, r, 1+r.IntN(3), false)
		terms, constant, err := e.Coefficients()
		if err != nil {
			t.Fatal(e, err)
		}
		sum := c.Const(0)
		for _, term := range terms {
			sum = sum.Add(term.Expr.Mul(c.Const(term.Coefficient)))
		}
		simple := e.Simplify()
		if sum.Add(c.Const(constant)) != simple {
			t.Fatalf("%v and %d do not add up to %v", terms, constant, simple)
		}
		for range 8 {
			dims, symbols := []int64{r.Int64N(21) - 10, r.Int64N(21) - 10}, []int64{r.Int64N(9) - 4, r.Int64N(9) - 4}
			want, err := e.Evaluate(dims, symbols)
			if err != nil {
				continue
			}
			compared++
			if got, err := simple.Evaluate(dims, symbols); got != want || err != nil {
				t.Fatalf("at %v %v, %v is %d, but %v is %d, %v", dims, symbols, e, want, simple, got, err)
			}
		}
	}
	if compared < 3*exprs {
		t.Errorf("only %d points had a value", compared)
	}
}

func TestCoefficients(t *testing.T) {
	c := affine.NewContext()
	for text, want := range map[string]string{
		"s0 - 3 + (d1 + d0) * 2 - d1": "[{d0 2} {d1 1} {s0 1}] -3 <nil>",
		"d0 + d1 - d0 - d1":           "[] 0 <nil>",
		"(d0 * 8 + d1) floordiv 4":    "[{d0 2} {d1 floordiv 4 1}] 0 <nil>",
	} {
		terms, constant, err := exprOf(t, c, text).Coefficients()
		prints(t, fmt.Sprint(terms, constant, err), want)
	}
	largest := c.Const(math.MaxInt64)
	for _, e := range []affine.Expr{c.Dim(0).Mul(largest).Mul(largest), largest.Add(largest)} {
		if _, _, err := e.Coefficients(); !errors.Is(err, affine.ErrOverflow) {
			t.Errorf("%v gives %v", e, err)
		}
	}
	if _, _, err := (affine.Expr{}).Coefficients(); err == nil {
		t.Error("the zero Expr has coefficients")
	}
}
