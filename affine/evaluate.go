package affine

import (
	"fmt"
	"math/big"
)

// Evaluate returns the value of e at a point. The arithmetic is exact: the error
// is [ErrOverflow] only if the result does not fit, or a step on the way needs
// over 4,096 bits. The other errors are [ErrDivisionByZero] and a missing input.
func (e Expr) Evaluate(dims, symbols []int64) (int64, error) {
	if e.n == nil {
		return 0, errZero
	}
	p := point{dims: dims, symbols: symbols}
	return p.int64(e.n)
}

// A point evaluates expressions, and remembers the deep ones.
type point struct {
	dims, symbols []int64
	known         map[*node]number
}

// A number is an exact integer: large if that is not nil, and otherwise small.
type number struct {
	small int64
	large *big.Int
}

// numberOf returns x as a number, which is small if it can be.
func numberOf(x *big.Int) number {
	if x.IsInt64() {
		return number{small: x.Int64()}
	}
	return number{large: x}
}

func (x number) big() *big.Int {
	if x.large != nil {
		return x.large
	}
	return big.NewInt(x.small)
}

func (x number) sign() int {
	if x.large != nil {
		return x.large.Sign()
	}
	return int(min(max(x.small, -1), 1))
}

func (p *point) int64(n *node) (int64, error) {
	x, err := p.value(n)
	if x.large != nil {
		return 0, ErrOverflow
	}
	return x.small, err
}

func (p *point) value(n *node) (number, error) {
	switch n.kind {
	case Const:
		return number{small: n.number()}, nil
	case Dim:
		return inputValue(n, p.dims)
	case Symbol:
		return inputValue(n, p.symbols)
	}
	if x, ok := p.known[n]; ok {
		return x, nil
	}
	l, err := p.value(n.lhs())
	if err != nil {
		return number{}, err
	}
	r, err := p.value(n.rhs())
	if err != nil {
		return number{}, err
	}
	x, err := combine(n.kind, l, r)
	if err == nil && !n.shallow() {
		remember(&p.known, n, x)
	}
	return x, err
}

func inputValue(n *node, values []int64) (number, error) {
	if n.number() >= int64(len(values)) {
		return number{}, fmt.Errorf("affine: no value was given for %v", Expr{n})
	}
	return number{small: values[n.number()]}, nil
}

func combine(kind Kind, l, r number) (number, error) {
	if l.large == nil && r.large == nil {
		if x, ok := fold(kind, l.small, r.small); ok {
			return number{small: x}, nil
		}
	}
	x, err := foldBig(kind, l.big(), r.big())
	if err != nil {
		return number{}, err
	}
	return numberOf(x), nil
}

// Substitute replaces each dimension and symbol by the expression at its position,
// all at once. One with no entry, or a zero Expr, stays.
func (e Expr) Substitute(dims, symbols []Expr) Expr { return must(e.TrySubstitute(dims, symbols)) }

// TrySubstitute is Substitute with an error.
func (e Expr) TrySubstitute(dims, symbols []Expr) (Expr, error) {
	if e.n == nil {
		return Expr{}, errZero
	}
	s := substitution{builder: builder{ctx: e.Context()}}
	return s.result(s.into(e.n, dims, symbols))
}

type substitution struct {
	builder
	shift int64 // moves the symbols that have no entry
	done  map[*node]*node
}

// into returns n with its inputs replaced. It remembers results, so every call must have the same dims and symbols.
// Those are not fields because they would then escape to the heap.
func (s *substitution) into(n *node, dims, symbols []Expr) *node {
	switch {
	case n.flags&(hasDims|hasSymbols) == 0 || s.err != nil:
		return n
	case n.kind == Dim:
		return s.input(n, dims, 0)
	case n.kind == Symbol:
		return s.input(n, symbols, s.shift)
	}
	result := s.done[n]
	if result == nil {
		result = s.apply(n.kind, s.into(n.lhs(), dims, symbols), s.into(n.rhs(), dims, symbols))
		if !n.shallow() {
			remember(&s.done, n, result)
		}
	}
	return result
}

func (s *substitution) input(n *node, with []Expr, shift int64) *node {
	i := n.number()
	if i >= int64(len(with)) || with[i].n == nil {
		return s.ctx.leaf(n.kind, i+shift)
	}
	if err := s.ctx.own(with[i]); err != nil {
		return s.fail(err)
	}
	return with[i].n
}
