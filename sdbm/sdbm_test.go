package sdbm_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/sdbm"
)

func prints(t *testing.T, want string, got ...any) {
	t.Helper()
	if text := strings.TrimSpace(fmt.Sprintln(got...)); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func failure[T any](_ T, err error) error { return err }

func TestEachExpressionHasOneForm(t *testing.T) {
	c := sdbm.NewContext()
	d0, d1, k := c.Dim(0), c.Dim(1), c.Const
	for want, e := range map[string]sdbm.Expr{
		"d0 + 3 sum":                   d0.Add(k(1)).Add(k(2)),
		"d0 dimension":                 d0.Sub(d1).Add(d1).Add(k(0)).Neg().Neg().Stripe(1),
		"d1 - d0 - 3 sum":              d0.Add(k(2)).Sub(d1.Sub(k(1))).Neg(),
		"-(d0 # 3) negation":           d0.Stripe(3).Neg(),
		"d0 # 6 - s0 difference":       d0.Stripe(6).Stripe(3).Sub(c.Symbol(0)),
		"(d0 # 2) # 5 stripe":          d0.Stripe(2).Stripe(5),
		"-6 constant":                  d0.Sub(k(4)).Sub(d0).Stripe(3),
		"d0 - 9223372036854775808 sum": d0.Add(k(math.MinInt64)),
		"9223372036854775807 constant": k(-1).Sub(k(math.MinInt64)),
		"<nil> invalid":                {},
	} {
		prints(t, want, e, e.Kind())
	}
}

func TestBadArgumentsGetErrors(t *testing.T) {
	c := sdbm.NewContext()
	d0, least := c.Dim(0), c.Const(math.MinInt64)
	var many []sdbm.Expr
	for i := range sdbm.MaxTerms + 1 {
		many = append(many, c.Dim(i))
	}
	for _, test := range []struct {
		err  error
		want string
	}{
		{failure(d0.TryAdd(d0)), "not a striped difference-bound expression: (d0) + (d0)"},
		{failure(d0.Neg().TryStripe(2)), "not a striped"},
		{failure(d0.TryStripe(0)), "must be positive, not 0"},
		{failure(least.TryNeg()), "does not fit"},
		{failure(least.TryStripe(3)), "does not fit"},
		{failure(d0.TrySub(sdbm.NewContext().Dim(0))), "different contexts"},
		{failure(c.TrySymbol(-1)), "not -1"},
		{failure(d0.Evaluate(nil, nil)), "no value was given for d0"},
		{failure(c.TryMatrix([]sdbm.Expr{{}}, nil)), "zero Expr"},
		{failure(c.TryMatrix(many, nil)), "at most 512 terms"},
	} {
		if test.err == nil || !strings.Contains(test.err.Error(), test.want) {
			t.Errorf("got %v, want an error with %q", test.err, test.want)
		}
	}
}

func TestAStripeGivesBackItsParts(t *testing.T) {
	c := sdbm.NewContext()
	stripe := c.Symbol(2).Stripe(5)
	x, factor := stripe.Striped()
	prints(t, "s2 5 2 -1", x, factor, x.Position(), stripe.Position())
	x, factor = x.Striped()
	prints(t, "true 0", x == sdbm.Expr{}, factor)
}

func TestFromAffineFindsStripes(t *testing.T) {
	c := sdbm.NewContext()
	for text, want := range map[string]string{
		"d0 - d0 mod 3":                             "d0 # 3",
		"(d0 floordiv 3) * 3 - s0 + 1":              "d0 # 3 - s0 + 1",
		"d0 mod 4":                                  "d0 - d0 # 4",
		"(d0 ceildiv 4) * 4":                        "(d0 + 3) # 4",
		"((d0 - d0 mod 2) floordiv 5) * 5":          "(d0 # 2) # 5",
		"(d0 floordiv 6) * 4 + (d0 floordiv 6) * 2": "d0 # 6",
		"d0 + d1":         "",
		"d0 floordiv 2":   "",
		"d0 mod s0":       "",
		"(d0 - d1) mod 2": "",
	} {
		m, err := parse.AffineMap(affine.NewContext(), "(d0, d1)[s0] -> ("+text+")")
		if err != nil {
			t.Fatal(err)
		}
		if e, err := c.FromAffine(m.Result(0)); want == "" && !errors.Is(err, sdbm.ErrNotSDBM) || want != "" && e.String() != want {
			t.Errorf("%s: got %v, %v; want %q", text, e, err, want)
		}
	}
}

func TestTheDeepestStripeConverts(t *testing.T) {
	c := sdbm.NewContext()
	e := c.Dim(0)
	for i := range int64(sdbm.MaxDepth) {
		e = e.Add(c.Const(1)).Stripe(2 + i%2)
	}
	back, err := c.FromAffine(e.Neg().ToAffine(affine.NewContext()))
	prints(t, "true <nil> sdbm: stripes are nested more than 16384 levels deep", back == e.Neg(), err, failure(e.TryStripe(5)))
}

func TestAMatrixKeepsTheTightestBoundsAndCloses(t *testing.T) {
	c := sdbm.NewContext()
	d0, d1, k := c.Dim(0), c.Dim(1), c.Const
	m := c.Matrix([]sdbm.Expr{d0.Sub(k(9)), d0.Sub(k(5)), d0.Sub(k(7)), d1.Sub(d0.Stripe(3))}, nil)
	prints(t, `0  d0  d1  t0
  0   0 inf inf inf
 d0   5   0 inf   2
 d1 inf inf   0   0
 t0 inf   0 inf   0
t0 = d0 # 3`, m)
	inequalities, equalities := m.Constraints()
	prints(t, "[d0 - 5 d1 - d0 # 3] [] false false", inequalities, equalities, m.IsEmpty(), m.IsExact())
	for e, want := range map[sdbm.Expr]string{
		d1:                   "-9223372036854775808 5",
		d0.Sub(d0.Stripe(8)): "0 7",
		c.Symbol(0):          "-9223372036854775808 9223372036854775807",
	} {
		least, greatest, _ := m.Bounds(e)
		prints(t, want, least, greatest)
	}
	empty := c.Matrix([]sdbm.Expr{d0.Sub(d1).Add(k(1))}, []sdbm.Expr{d1.Sub(d0)})
	inequalities, _ = empty.Close().Constraints()
	prints(t, "true [1]", empty.IsEmpty(), inequalities)
}

func TestHitsAllocateNothing(t *testing.T) {
	c := sdbm.NewContext()
	hit := func() { c.Dim(50).Add(c.Const(-7)).Stripe(4).Sub(c.Symbol(0)).Neg() }
	hit()
	prints(t, "0", testing.AllocsPerRun(10, hit))
}

func TestEraseAndSweep(t *testing.T) {
	c := sdbm.NewContext()
	kept, lost := c.Dim(40).Stripe(2).Neg(), c.Dim(0).Stripe(3)
	prints(t, "false true false true true d0 # 3", c.Erase(c.Dim(0)), c.Erase(lost), c.Erase(lost), lost.Erased(), lost != c.Dim(0).Stripe(3), lost)
	prints(t, "1 5 true", c.Sweep(kept).Values, c.Stats().Values, kept == c.Dim(40).Stripe(2).Neg())
}
