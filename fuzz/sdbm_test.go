package fuzz

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/sdbm"
)

// A twin is an SDBM expression and the affine tree of how it was built.
type twin struct {
	e    sdbm.Expr
	tree *tree
}

// twins builds expressions of two dimensions and a symbol from earlier ones.
func twins(t reporter, in *input, c *sdbm.Context, number func(*input) int64) []twin {
	made := []twin{
		{c.Dim(0), &tree{kind: affine.Dim}}, {c.Dim(1), &tree{kind: affine.Dim, number: 1}}, {c.Symbol(0), &tree{kind: affine.Symbol}},
	}
	for range 4 + in.below(20) {
		a, b, k := pick(in, made...), pick(in, made...), number(in)
		var next twin
		var err error
		switch in.below(6) {
		case 0:
			b = twin{c.Const(k), constant(k)}
			made = append(made, b)
			fallthrough
		case 1:
			next.e, err = a.e.TryAdd(b.e)
			next.tree = operation(affine.Add, a.tree, b.tree)
		case 2, 3:
			next.e, err = a.e.TrySub(b.e)
			next.tree = minus(a.tree, b.tree)
		case 4:
			next.e, err = a.e.TryNeg()
			next.tree = minus(constant(0), a.tree)
		case 5:
			if next.e, err = a.e.TryStripe(k); k < 1 && err != nil {
				continue
			}
			next.tree = minus(a.tree, operation(affine.Mod, a.tree, constant(k)))
		}
		if err == nil {
			made = append(made, next)
		} else if !errors.Is(err, sdbm.ErrNotSDBM) && !errors.Is(err, sdbm.ErrOverflow) {
			t.Fatalf("unexpected error: %v", err)
		}
	}
	return made
}

func sdbmKeepsValues(t reporter, in *input) {
	c, f, far := sdbm.NewContext(), affine.NewContext(), in.below(2) == 1
	number := small
	if far {
		number = extreme
	}
	dims, exactDims := numbers(in, 2, number)
	symbols, exactSymbols := numbers(in, 1, number)
	for _, x := range twins(t, in, c, number) {
		want, what := x.tree.value(exactDims, exactSymbols), fmt.Sprintf("%v, from %v, at %v %v", x.e, x.tree, dims, symbols)
		got, err := x.e.Evaluate(dims, symbols)
		agree(t, what, want, got, err, sdbm.ErrOverflow)
		got, err = x.e.ToAffine(f).Evaluate(dims, symbols)
		agree(t, "to affine: "+what, want, got, err, affine.ErrOverflow)
		back, err := c.FromAffine(x.e.ToAffine(f))
		if far && errors.Is(err, sdbm.ErrOverflow) {
			continue // affine moves constants out of a stripe, and their sum may not fit
		}
		if err == nil {
			got, err = back.Evaluate(dims, symbols)
		}
		agree(t, "and back: "+what, want, got, err, sdbm.ErrOverflow)
	}
}

// matrixHoldsItsPoints compares a matrix with its constraints on a grid.
func matrixHoldsItsPoints(t reporter, in *input) {
	const reach = 3
	c := sdbm.NewContext()
	made := twins(t, in, c, pick(in, small, small, extreme))
	var inequalities, equalities []sdbm.Expr
	for _, input := range made[:3] {
		inequalities = append(inequalities, input.e.Sub(c.Const(reach)), input.e.Neg().Sub(c.Const(reach)))
	}
	var chosen []twin
	for i := range 1 + in.below(4) {
		if chosen = append(chosen, pick(in, made...)); i == 1 {
			equalities = append(equalities, chosen[i].e)
		} else {
			inequalities = append(inequalities, chosen[i].e)
		}
	}
	m, asked := c.Matrix(inequalities, equalities), pick(in, made...)
	forms := []*sdbm.Matrix{m, m.Close(), c.Matrix(m.Constraints()), c.Matrix(m.Close().Constraints())}
	seenLeast, seenGreatest, points := int64(math.MaxInt64), int64(math.MinInt64), 0
	const side = 2*reach + 1
	for n := range side * side * side {
		point, exact := numbers(nil, 3, func(*input) int64 { x := n%side - reach; n /= side; return int64(x) })
		want := true
		for i, x := range chosen {
			sign := x.tree.value(exact, exact[2:]).Sign()
			want = want && (sign == 0 || sign < 0 && i != 1)
		}
		for i, form := range forms {
			if got, err := form.Contains(point[:2], point[2:]); got != want || err != nil {
				t.Fatalf("form %d of %v <= 0, %v == 0 has %v: %v, %v\n%v", i, inequalities, equalities, point, got, err, form)
			}
		}
		if value, err := asked.e.Evaluate(point[:2], point[2:]); want && err == nil {
			seenLeast, seenGreatest = min(seenLeast, value), max(seenGreatest, value)
		}
		if want {
			points++
		}
	}
	least, greatest, _ := m.Bounds(asked.e)
	plus, minus, offset := asked.e.Parts()
	exact := m.IsExact() && plus.Kind() != sdbm.Stripe && minus.Kind() != sdbm.Stripe && offset == int64(int32(offset))
	if least > seenLeast || greatest < seenGreatest || exact && (least != seenLeast || greatest != seenGreatest) {
		t.Fatalf("%v is from %d to %d, but its bounds are %d and %d in\n%v", asked.e, seenLeast, seenGreatest, least, greatest, m)
	}
	if m.IsEmpty() && points > 0 || m.IsExact() && !m.IsEmpty() && points == 0 {
		t.Fatalf("IsEmpty is %v with %d points in\n%v", m.IsEmpty(), points, m)
	}
}

func TestSDBMExpressionsKeepValues(t *testing.T) { property(sdbmKeepsValues).check(t) }

func TestAMatrixHoldsExactlyItsPoints(t *testing.T) { property(matrixHoldsItsPoints).check(t) }

func TestWhatConvertsFromAffineKeepsItsValue(t *testing.T) {
	converted := 0
	property(func(t reporter, in *input) {
		source := anyTrees(in)
		tree := source.tree(3, true)
		e, err := sdbm.NewContext().FromAffine(tree.build(affine.NewContext()))
		if err != nil {
			return
		}
		converted++
		dims, exactDims := numbers(in, treeDims, source.number)
		symbols, exactSymbols := numbers(in, treeSymbols, source.number)
		got, err := e.Evaluate(dims, symbols)
		agree(t, fmt.Sprint(e, tree, dims, symbols), tree.value(exactDims, exactSymbols), got, err, sdbm.ErrOverflow)
	}).check(t)
	if converted < 20 {
		t.Errorf("only %d expressions were converted", converted)
	}
}

func FuzzSDBM(f *testing.F) {
	property(func(t reporter, in *input) { pick(in, sdbmKeepsValues, matrixHoldsItsPoints)(t, in) }).fuzz(f)
}
