package affine

import (
	"errors"
	"fmt"
	"math"

	"github.com/irintern/irintern/intern"
)

// A builder makes expressions in canonical form. After an error its results are
// placeholders, so that the rules need not check each step.
type builder struct {
	ctx     *Context
	err     error
	missed  operation           // one that a peek has just failed to find
	miss    intern.Miss         // what that peek has learnt
	divided map[operation]*node // a division spreads over sums, which may be shared
}

type operation struct {
	kind Kind
	l, r *node
}

func (b *builder) result(n *node) (Expr, error) {
	if b.err != nil {
		return Expr{}, b.err
	}
	return Expr{n}, nil
}

func (b *builder) fail(err error) *node {
	if b.err == nil {
		b.err = err
	}
	return b.constant(0)
}

func (b *builder) constant(value int64) *node { return b.ctx.leaf(Const, value) }

// peek returns an operation if the caches have it, and remembers the miss if not.
func (b *builder) peek(kind Kind, l, r *node) (n *node) {
	n, b.miss = b.ctx.exprs[kind].PeekRefs([]intern.Ref{intern.RefOf(l), intern.RefOf(r)}, nil)
	b.missed = operation{kind, l, r}
	return n
}

// store interns an operation as it stands.
func (b *builder) store(kind Kind, l, r *node) *node {
	if b.missed != (operation{kind, l, r}) {
		if n := b.peek(kind, l, r); n != nil {
			return n
		}
	}
	b.missed.kind = Invalid // the operation is about to be there
	n, err := b.ctx.exprs[kind].InternAfter(b.miss, []*node{l, r}, nil, func(n *node) error { return n.describe(b.ctx, kind, l, r) })
	if err != nil {
		return b.fail(err)
	}
	return n
}

func (b *builder) apply(kind Kind, l, r *node) *node {
	switch {
	case kind == Add:
		return b.add(l, r)
	case kind == Mul:
		return b.mul(l, r)
	case !r.symbolic():
		return b.fail(fmt.Errorf("affine: the right operand of %v uses a dimension", kind))
	}
	return b.divide(kind, l, r)
}

// ordered puts constants last, symbolic operands after the others, and two
// dimensions or two symbols in order of position.
func ordered(l, r *node) (*node, *node) {
	if l.kind == Const && r.kind != Const || l.symbolic() && !r.symbolic() ||
		l.kind == r.kind && l.kind < Const && l.number() > r.number() {
		return r, l
	}
	return l, r
}

// merge folds the constant r into l, if l is a constant or ends in an operation
// of that kind by one. It returns nil if not, or if that would overflow.
func (b *builder) merge(kind Kind, l, r *node) *node {
	if l.kind == Const {
		if value, ok := fold(kind, l.number(), r.number()); ok {
			return b.constant(value)
		}
	} else if l.byConst(kind) {
		if value, ok := fold(kind, l.rhs().number(), r.number()); ok {
			return b.apply(kind, l.lhs(), b.constant(value))
		}
	}
	return nil
}

// endsInFewConsts reports whether n ends in operations of a kind by constants, which a new operand is to move
// in front of. There are several only if folding them would overflow. A long row stays where it is, since each new
// operand would rebuild it.
func (n *node) endsInFewConsts(kind Kind) bool {
	const few = 8
	count := 0
	for ; n.byConst(kind) && count <= few; n = n.lhs() {
		count++
	}
	return count > 0 && count <= few
}

// unscaled returns x if n is x times a constant, and otherwise n.
func (n *node) unscaled() *node {
	if n.byConst(Mul) {
		return n.lhs()
	}
	return n
}

// scale returns the constant that unscaled leaves out.
func (n *node) scale() int64 {
	if n.byConst(Mul) {
		return n.rhs().number()
	}
	return 1
}

func (b *builder) add(l, r *node) *node {
	l, r = ordered(l, r)
	if n := b.shorterSum(l, r); n != nil {
		return n
	}
	return b.store(Add, l, r)
}

// shorterSum simplifies the sum of two ordered operands, or returns nil.
func (b *builder) shorterSum(l, r *node) *node {
	if r.kind == Const {
		if r.number() == 0 {
			return l
		}
		return b.merge(Add, l, r)
	}
	if l.unscaled() == r.unscaled() {
		if scale, ok := fold(Add, l.scale(), r.scale()); ok {
			return b.mul(l.unscaled(), b.constant(scale))
		}
	}
	if l.byConst(Add) && l.endsInFewConsts(Add) {
		return b.add(b.add(l.lhs(), r), l.rhs())
	}
	if r.flags&ofQuotient == 0 {
		return nil
	}
	if x, q := subtractedMultiple(r); x == l {
		return b.divide(Mod, x, q)
	}
	// A multiple of a quotient also tries the last term of a sum, and changes places
	// with it if they are out of order.
	if l.kind == Add && r.lhs().kind == FloorDiv {
		if first, _ := ordered(l.rhs(), r); first != l.rhs() {
			return b.add(l.lhs(), b.add(r, l.rhs()))
		}
		if n := b.shorterSum(l.rhs(), r); n != nil {
			return b.add(l.lhs(), n)
		}
	}
	return nil
}

// subtractedMultiple returns x and q if n, a product, is the negation of
// (x floordiv q) * q. A constant q must be positive.
func subtractedMultiple(n *node) (x, q *node) {
	factor := n.lhs()
	switch scale := n.scale(); {
	case factor.kind == FloorDiv && scale < 0 && scale != math.MinInt64 && factor.rhs().is(-scale):
		return factor.lhs(), factor.rhs()
	case factor.kind == Mul && scale == -1 && factor.lhs().kind == FloorDiv && factor.lhs().rhs() == factor.rhs():
		return factor.lhs().lhs(), factor.rhs()
	}
	return nil, nil
}

var errProduct = errors.New("affine: both factors of a product use dimensions")

func (b *builder) mul(l, r *node) *node {
	l, r = ordered(l, r)
	switch {
	case !r.symbolic():
		return b.fail(errProduct)
	case r.is(0):
		return r
	case r.is(1):
		return l
	case r.kind == Const:
		if n := b.merge(Mul, l, r); n != nil {
			return n
		}
	case l.endsInFewConsts(Mul):
		return b.mul(b.mul(l.lhs(), r), l.rhs())
	}
	return b.store(Mul, l, r)
}

// divide makes a floordiv, a ceildiv or a mod.
func (b *builder) divide(kind Kind, l, r *node) *node {
	if r.kind != Const || r.number() == 0 || kind == Mod && r.number() < 0 {
		return b.store(kind, l, r)
	}
	n := b.divided[operation{kind, l, r}]
	if n != nil {
		return n
	}
	switch {
	case l.kind == Const:
		n = b.merge(kind, l, r)
	case kind == Mod:
		n = b.remainder(l, r)
	default:
		n = b.quotient(kind, l, r)
	}
	if n == nil {
		return b.store(kind, l, r)
	}
	return n
}

// quotient simplifies a division by a constant other than zero, or returns nil.
func (b *builder) quotient(kind Kind, l, r *node) *node {
	switch by := r.number(); {
	case by == 1:
		return l
	case l.byConst(Mul) && l.rhs().multipleOf(by):
		if scale, ok := fold(kind, l.scale(), by); ok {
			return b.mul(l.lhs(), b.constant(scale))
		}
	case kind == FloorDiv && l.kind == Add && (l.lhs().multipleOf(by) || l.rhs().multipleOf(by)):
		n := b.add(b.divide(kind, l.lhs(), r), b.divide(kind, l.rhs(), r))
		if !l.shallow() {
			remember(&b.divided, operation{kind, l, r}, n)
		}
		return n
	}
	return nil
}

// remainder simplifies a mod by a positive constant, or returns nil.
func (b *builder) remainder(l, r *node) *node {
	switch by := r.number(); {
	case l.multipleOf(by):
		return b.constant(0)
	case l.kind == Add && l.lhs().multipleOf(by):
		return b.divide(Mod, l.rhs(), r)
	case l.kind == Add && l.rhs().multipleOf(by),
		l.byConst(Mod) && l.rhs().number() > 0 && l.rhs().multipleOf(by):
		return b.divide(Mod, l.lhs(), r)
	}
	return nil
}
