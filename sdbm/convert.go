package sdbm

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/irintern/irintern/affine"
)

// ToAffine returns an expression of to with the same value everywhere. A stripe
// becomes (x floordiv C) * C.
func (e Expr) ToAffine(to *affine.Context) affine.Expr { return must(e.TryToAffine(to)) }

// TryToAffine is ToAffine with an error.
func (e Expr) TryToAffine(to *affine.Context) (affine.Expr, error) {
	switch {
	case e.n == nil:
		return affine.Expr{}, errZero
	case to == nil:
		return affine.Expr{}, errors.New("sdbm: the affine context is nil")
	}
	return e.n.toAffine(to), nil
}

// toAffine converts n, where nil is zero. MaxDepth keeps the result within affine's limit.
func (n *node) toAffine(to *affine.Context) affine.Expr {
	switch {
	case n == nil:
		return to.Const(0)
	case n.kind == Dim:
		return to.Dim(int(n.number()))
	case n.kind == Symbol:
		return to.Symbol(int(n.number()))
	case n.kind == Stripe:
		factor := to.Const(n.number())
		return n.At(0).toAffine(to).FloorDiv(factor).Mul(factor)
	}
	p := n.parts()
	return p.plus.toAffine(to).Sub(p.minus.toAffine(to)).Add(to.Const(p.offset))
}

// FromAffine returns an expression with the value of e everywhere, or an error that
// wraps [ErrNotSDBM] or [ErrOverflow]. It finds stripes however they are written
// with mod, floordiv and ceildiv. It gives up if a part of e has over 64 terms.
func (c *Context) FromAffine(e affine.Expr) (Expr, error) {
	if e.Kind() == affine.Invalid {
		return Expr{}, errZero
	}
	blends := map[affine.Expr]blend{}
	for part := range e.Walk() {
		l, r := part.Operands()
		b, err := c.blendOf(part, blends[l], blends[r])
		if err != nil {
			return Expr{}, err
		}
		blends[part] = b
	}
	return c.fromBlend(blends[e])
}

// A blend maps terms to their factors, none of them zero. The constant's term is
// nil. Factors are fractions, because x floordiv C is (x # C) / C.
type blend map[*node]*big.Rat

const (
	maxBlendTerms = 64
	maxFactorBits = 256
)

// plus returns a + b*k.
func (a blend) plus(b blend, k *big.Rat) blend {
	sum := blend{}
	for term, factor := range a {
		sum[term] = factor
	}
	for term, factor := range b {
		x := new(big.Rat).Mul(factor, k)
		if old := sum[term]; old != nil {
			x.Add(x, old)
		}
		sum[term] = x
		if x.Sign() == 0 {
			delete(sum, term)
		}
	}
	return sum
}

func whole(x int64) *big.Rat { return big.NewRat(x, 1) }

func (p parts) blend() blend {
	b := blend{}.plus(blend{nil: whole(p.offset)}, whole(1))
	if p.plus != nil {
		b[p.plus] = whole(1)
	}
	return b
}

// constant returns the value of a blend that has no term, or nil.
func (a blend) constant() *big.Rat {
	if len(a) == 0 {
		return new(big.Rat)
	}
	if len(a) == 1 {
		return a[nil]
	}
	return nil
}

// blendOf returns the blend of e, given those of its operands.
func (c *Context) blendOf(e affine.Expr, l, r blend) (b blend, err error) {
	switch value, _ := e.Const(); {
	case e.Kind() == affine.Dim:
		b = parts{plus: c.Dim(e.Position()).n}.blend()
	case e.Kind() == affine.Symbol:
		b = parts{plus: c.Symbol(e.Position()).n}.blend()
	case e.Kind() == affine.Const:
		b = parts{offset: value}.blend()
	case e.Kind() == affine.Add:
		b = l.plus(r, whole(1))
	case e.Kind() == affine.Mul && l.constant() != nil:
		b = b.plus(r, l.constant())
	case r.constant() == nil:
		return nil, fmt.Errorf("%w: the right operand of %v is not a constant", ErrNotSDBM, e.Kind())
	case e.Kind() == affine.Mul:
		b = b.plus(l, r.constant())
	default:
		b, err = c.divide(e.Kind(), l, r.constant())
	}
	for _, factor := range b {
		if len(b) > maxBlendTerms || factor.Num().BitLen()+factor.Denom().BitLen() > maxFactorBits {
			return nil, fmt.Errorf("%w: it has too many terms, or too large a factor", ErrNotSDBM)
		}
	}
	return b, err
}

func (c *Context) divide(kind affine.Kind, l blend, by *big.Rat) (blend, error) {
	if by.Sign() <= 0 || !by.Num().IsInt64() {
		return nil, fmt.Errorf("%w: it divides by %s", ErrNotSDBM, by.RatString())
	}
	factor := by.Num().Int64()
	if kind == affine.CeilDiv {
		l = l.plus(parts{offset: factor - 1}.blend(), whole(1))
	}
	x, err := c.fromBlend(l)
	if err == nil {
		x, err = x.TryStripe(factor)
	}
	switch {
	case err != nil:
		return nil, err
	case kind == affine.Mod:
		return l.plus(x.n.parts().blend(), whole(-1)), nil
	}
	return blend{}.plus(x.n.parts().blend(), big.NewRat(1, factor)), nil
}

func (c *Context) fromBlend(b blend) (Expr, error) {
	var p parts
	for term, factor := range b {
		switch {
		case term == nil:
		case p.plus == nil && factor.Cmp(whole(1)) == 0:
			p.plus = term
		case p.minus == nil && factor.Cmp(whole(-1)) == 0:
			p.minus = term
		default:
			return Expr{}, fmt.Errorf("%w: its terms are not one added and one subtracted", ErrNotSDBM)
		}
	}
	if k := b[nil]; k != nil {
		if !k.IsInt() || !k.Num().IsInt64() {
			return Expr{}, ErrOverflow
		}
		p.offset = k.Num().Int64()
	}
	return c.join(p), nil
}
