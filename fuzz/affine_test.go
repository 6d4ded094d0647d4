package fuzz

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir/parse"
)

func anyTrees(in *input) *treeSource { return &treeSource{input: in, number: pick(in, small, extreme)} }

// agree checks a value against the oracle's, if that has one.
func agree(t reporter, what string, want *big.Int, got int64, err, overflow error) {
	t.Helper()
	if want != nil && (want.IsInt64() && (err != nil || got != want.Int64()) || !want.IsInt64() && !errors.Is(err, overflow)) {
		t.Fatalf("%s = %d, %v; want %v", what, got, err, want)
	}
}

// affineKeepsValues takes a tree through construction, simplification and text.
func affineKeepsValues(t reporter, in *input) {
	c, source := affine.NewContext(), anyTrees(in)
	tree := source.tree(1+in.below(5), true)
	e := tree.build(c)
	if again := tree.build(c); again != e {
		t.Fatalf("%v gave two handles", tree)
	}
	read, err := parse.AffineMap(c, c.Map(treeDims, treeSymbols, e).String())
	if err != nil {
		t.Fatalf("%v does not read back: %v", e, err)
	}
	for range 4 {
		dims, exactDims := numbers(in, treeDims, source.number)
		symbols, exactSymbols := numbers(in, treeSymbols, source.number)
		want := tree.value(exactDims, exactSymbols)
		for _, form := range []affine.Expr{e, e.Simplify(), read.Result(0)} {
			got, err := form.Evaluate(dims, symbols)
			agree(t, fmt.Sprintf("%v, from %v, at %v %v", form, tree, dims, symbols), want, got, err, affine.ErrOverflow)
			divisor := new(big.Int).SetUint64(form.LargestKnownDivisor())
			if want != nil && want.Sign() != 0 && (divisor.Sign() == 0 || new(big.Int).Mod(want, divisor).Sign() != 0) {
				t.Fatalf("%v is %v at %v %v, but its known divisor is %v", form, want, dims, symbols, divisor)
			}
		}
		inside, err := c.Set(treeDims, treeSymbols, affine.Constraint{Expr: e}).Contains(dims, symbols)
		if want != nil && (err != nil || inside != (want.Sign() >= 0)) {
			t.Fatalf("%v >= 0 is %v, %v at %v %v, where it is %v", e, inside, err, dims, symbols, want)
		}
	}
}

func TestAffineRewritesKeepValues(t *testing.T) { property(affineKeepsValues).check(t) }

func FuzzAffine(f *testing.F) { property(affineKeepsValues).fuzz(f) }

func TestComposeIsOneMapAfterAnother(t *testing.T) {
	property(func(t reporter, in *input) {
		c, source := affine.NewContext(), anyTrees(in)
		outer, inner := source.tree(3, true), [treeDims]*tree{}
		var results []affine.Expr
		for i := range inner {
			inner[i] = source.tree(2, true)
			results = append(results, inner[i].build(c))
		}
		composed := c.Map(treeDims, treeSymbols, outer.build(c)).Compose(c.Map(treeDims, treeSymbols, results...))
		dims, exactDims := numbers(in, treeDims, source.number)
		symbols, exactSymbols := numbers(in, 2*treeSymbols, source.number)
		var between []*big.Int
		for _, tree := range inner {
			between = append(between, tree.value(exactDims, exactSymbols[treeSymbols:]))
		}
		got, err := composed.Evaluate(dims, symbols)
		agree(t, fmt.Sprint(composed, dims, symbols), outer.value(between, exactSymbols), append(got, 0)[0], err, affine.ErrOverflow)
	}).check(t)
}

// shuffle returns a linear tree with the same value, written another way.
func shuffle(in *input, t *tree, noise func() *tree) *tree {
	switch choice := in.below(4); {
	case choice == 0:
		n := noise()
		return minus(operation(affine.Add, n, t), n)
	case t.kind == affine.Add:
		return operation(affine.Add, shuffle(in, t.r, noise), shuffle(in, t.l, noise))
	case t.kind == affine.Mul && t.l.kind == affine.Add:
		return operation(affine.Add, operation(affine.Mul, t.l.r, t.r), operation(affine.Mul, t.l.l, t.r))
	}
	return t
}

func TestEqualLinearExpressionsSimplifyToOneHandle(t *testing.T) {
	property(func(t reporter, in *input) {
		c, source := affine.NewContext(), anyTrees(in)
		source.linear = true
		a := source.tree(4, true)
		b := shuffle(in, a, func() *tree { return source.tree(2, true) })
		x, y := a.build(c).Simplify(), b.build(c).Simplify()
		if x != y || x.Simplify() != x {
			t.Fatalf("%v gives %v and then %v, but %v gives %v", a, x, x.Simplify(), b, y)
		}
	}).check(t)
}

func TestGoroutinesBuildTheSameAffineHandles(t *testing.T) {
	property(func(t reporter, in *input) {
		c, tree := affine.NewContext(), anyTrees(in).tree(5, true)
		var maps [4]affine.Map
		var wg sync.WaitGroup
		for i := range maps {
			wg.Go(func() { maps[i] = c.Map(treeDims, treeSymbols, tree.build(c), tree.build(c).Simplify()) })
		}
		wg.Wait()
		for _, m := range maps {
			if m != maps[0] {
				t.Fatalf("%v gave two handles: %v and %v", tree, maps[0], m)
			}
		}
	}).check(t)
}

// affineText draws a map or a set whose constants cannot overflow.
func affineText(in *input) string {
	s := &treeSource{input: in, number: small}
	if in.below(4) == 0 {
		return fmt.Sprintf("affine_set<(d0, d1, d2)[s0, s1] : (%v %s %v)>", s.tree(3, true), pick(in, ">=", "<=", "=="), s.tree(2, true))
	}
	return fmt.Sprintf("affine_map<(d0, d1, d2)[s0, s1] -> (%v)>", s.tree(1+in.below(5), true))
}

func TestAffineFormsAreMLIRs(t *testing.T) {
	c := affine.NewContext()
	differ(t, affineText, func(text string) (string, error) {
		keyword, body, _ := strings.Cut(text[:len(text)-1], "<")
		if keyword == "affine_set" {
			s, err := parse.IntegerSet(c, body)
			return fmt.Sprintf("affine_set<%v>", s), err
		}
		m, err := parse.AffineMap(c, body)
		return fmt.Sprintf("affine_map<%v>", m), err
	})
}

func FuzzAffineText(f *testing.F) {
	f.Add("(i, j)[n] -> (i floordiv 4 + -j * n - 9223372036854775808, 0x10 mod 3) size (n, 8)")
	f.Add("(d0)[s0] : (d0 ceildiv s0 >= 2, -(d0 - 1) == s0, 3 <= 4) // comment")
	f.Fuzz(func(t *testing.T, text string) {
		c := affine.NewContext()
		if s, err := parse.IntegerSet(c, text); err == nil {
			if again, err := parse.IntegerSet(c, s.String()); err != nil || again.NumConstraints() != s.NumConstraints() {
				t.Fatalf("%v reads back as %v, %v", s, again, err)
			}
		}
		m, err := readInProportion(t, text, func() (affine.Map, error) { return parse.AffineMap(c, text) })
		checkPlaced(t, err)
		if err != nil {
			return
		}
		again, err := parse.AffineMap(c, m.String())
		if err != nil {
			t.Fatalf("%v does not read back: %v", m, err)
		}
		in := fromRandom(1)
		dims, _ := numbers(in, m.NumDims(), small)
		symbols, _ := numbers(in, m.NumSymbols(), small)
		if want, err := m.Evaluate(dims, symbols); err == nil {
			if got, err := again.Evaluate(dims, symbols); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%v is %v, but read back it is %v, %v", m, want, got, err)
			}
		}
	})
}

func checkPlaced(t *testing.T, err error) {
	t.Helper()
	if fault, placed := errors.AsType[*parse.Error](err); err != nil && (!placed || !strings.HasSuffix(fault.Excerpt(), "^")) {
		t.Fatalf("an error with no place: %v", err)
	}
}
