package fuzz

import (
	"fmt"
	"math"
	"math/big"

	"github.com/irintern/irintern/affine"
)

// A tree is an affine expression as it was written, with no simplification.
type tree struct {
	kind   affine.Kind
	number int64
	l, r   *tree
}

const treeDims, treeSymbols = 3, 2

func constant(value int64) *tree { return &tree{kind: affine.Const, number: value} }

func operation(kind affine.Kind, l, r *tree) *tree { return &tree{kind: kind, l: l, r: r} }

func minus(l, r *tree) *tree { return operation(affine.Add, l, operation(affine.Mul, r, constant(-1))) }

func small(in *input) int64 { return pick[int64](in, 2, 4, 3, 1, -1, 0, 8, 6, -2, -4, 12, 16, -3, 5) }

// extreme is mostly small, and otherwise near an end of int64 or a root of one.
func extreme(in *input) int64 {
	if in.below(3) > 0 {
		return small(in)
	}
	return pick[int64](in, math.MaxInt64, math.MinInt64, 1<<62, -1<<62, 1<<32, 3037000500, 1<<31) + int64(pick(in, 0, 0, 1, -1, 2))
}

// A treeSource makes valid trees, which often repeat a part.
type treeSource struct {
	*input
	number func(*input) int64
	linear bool
	made   [2][]*tree // symbolic ones, and any
}

func (s *treeSource) tree(depth int, dims bool) *tree {
	made := &s.made[0]
	if dims {
		made = &s.made[1]
	}
	if len(*made) > 0 && s.below(5) == 4 {
		return (*made)[len(*made)-1-s.below(min(len(*made), 4))]
	}
	t := s.fresh(depth, dims)
	if depth <= 2 {
		*made = append(*made, t)
	}
	return t
}

func (s *treeSource) fresh(depth int, dims bool) *tree {
	if depth == 0 || s.below(8) == 0 {
		switch choice := s.below(6); {
		case choice < 3 && dims:
			return &tree{kind: affine.Dim, number: int64(s.below(treeDims))}
		case choice < 4:
			return &tree{kind: affine.Symbol, number: int64(s.below(treeSymbols))}
		}
		return constant(s.number(s.input))
	}
	l, by := s.tree(depth-1, dims), constant(s.number(s.input))
	if !s.linear && s.below(4) == 3 {
		by = s.tree(min(depth-1, 1), false)
	}
	switch choice := s.below(12); {
	case choice < 3:
		return operation(affine.Add, l, s.tree(depth-1, dims))
	case choice < 5:
		return minus(l, s.tree(depth-1, dims))
	case choice < 7:
		return operation(affine.Mul, l, by)
	case choice < 8 || s.linear:
		return operation(affine.Mul, by, l)
	case choice < 11:
		return operation(pick(s.input, affine.FloorDiv, affine.Mod, affine.CeilDiv), l, by)
	}
	multiple := operation(affine.Mul, operation(affine.FloorDiv, l, by), by)
	if s.below(2) == 1 {
		l = operation(affine.Add, s.tree(depth-1, dims), l)
	}
	return minus(l, multiple)
}

func (t *tree) String() string {
	switch t.kind {
	case affine.Dim:
		return fmt.Sprint("d", t.number)
	case affine.Symbol:
		return fmt.Sprint("s", t.number)
	case affine.Const:
		return fmt.Sprint(t.number)
	}
	return fmt.Sprintf("(%v %v %v)", t.l, t.kind, t.r)
}

func (t *tree) build(c *affine.Context) affine.Expr {
	switch t.kind {
	case affine.Dim:
		return c.Dim(int(t.number))
	case affine.Symbol:
		return c.Symbol(int(t.number))
	case affine.Const:
		return c.Const(t.number)
	}
	return map[affine.Kind]func(l, r affine.Expr) affine.Expr{
		affine.Add: affine.Expr.Add, affine.Mul: affine.Expr.Mul, affine.Mod: affine.Expr.Mod,
		affine.FloorDiv: affine.Expr.FloorDiv, affine.CeilDiv: affine.Expr.CeilDiv,
	}[t.kind](t.l.build(c), t.r.build(c))
}

// value is the oracle. It is nil if there is a division by zero.
func (t *tree) value(dims, symbols []*big.Int) *big.Int {
	switch t.kind {
	case affine.Dim:
		return dims[t.number]
	case affine.Symbol:
		return symbols[t.number]
	case affine.Const:
		return big.NewInt(t.number)
	}
	l, r := t.l.value(dims, symbols), t.r.value(dims, symbols)
	switch x := new(big.Int); {
	case l == nil || r == nil:
		return nil
	case t.kind == affine.Add:
		return x.Add(l, r)
	case t.kind == affine.Mul:
		return x.Mul(l, r)
	case r.Sign() == 0:
		return nil
	case t.kind == affine.FloorDiv:
		return floor(l, r)
	case t.kind == affine.CeilDiv:
		return x.Neg(floor(x.Neg(l), r))
	default:
		return x.Sub(l, x.Mul(floor(l, r), r))
	}
}

func floor(l, r *big.Int) *big.Int {
	ratio := new(big.Rat).SetFrac(l, r) // whose denominator is positive
	return new(big.Int).Div(ratio.Num(), ratio.Denom())
}

// numbers draws a point's values, small and big.
func numbers(in *input, n int, number func(*input) int64) (values []int64, exact []*big.Int) {
	for range n {
		x := number(in)
		values, exact = append(values, x), append(exact, big.NewInt(x))
	}
	return values, exact
}
