package sdbm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/irintern/irintern/intern"
)

// A Kind says what an [Expr] is. The set of kinds is closed.
type Kind uint8

// The kinds.
const (
	Invalid Kind = iota // the zero Expr
	Dim
	Symbol
	Const
	Stripe // of a term, or of a term plus a constant
	Neg    // of a term
	Sum    // of a term, a Neg or a Diff, and a constant other than zero
	Diff   // of two different terms
)

var kindNames = [...]string{"invalid", "dimension", "symbol", "constant", "stripe", "negation", "sum", "difference"}

// String returns the kind's name.
func (k Kind) String() string {
	if k > Diff {
		k = Invalid
	}
	return kindNames[k]
}

// An Expr is an expression: one word, immutable and comparable. The zero Expr
// prints and compares, and is invalid as an argument.
type Expr struct{ n *node }

// A node is keyed by its operands, and by its position, constant or factor.
type node struct {
	intern.Record[node, *node]
	kind  Kind
	depth uint16 // of a term: the stripes nested in it
	ctx   *Context
}

func (n *node) number() int64 { return int64(n.Uint64(0)) }

// parts is plus - minus + offset. Either term may be nil.
type parts struct {
	plus, minus *node
	offset      int64
}

func (n *node) parts() (p parts) {
	if n.kind == Sum {
		n, p.offset = n.At(0), n.number()
	}
	switch n.kind {
	case Const:
		p.offset = n.number()
	case Neg:
		p.minus = n.At(0)
	case Diff:
		p.plus, p.minus = n.At(0), n.At(1)
	default:
		p.plus = n
	}
	return p
}

// join returns the one form of some parts.
func (c *Context) join(p parts) Expr {
	n := p.plus
	switch {
	case p.plus == p.minus:
		return c.Const(p.offset)
	case p.plus == nil:
		n = c.store(Neg, 0, p.minus)
	case p.minus != nil:
		n = c.store(Diff, 0, p.plus, p.minus)
	}
	if p.offset != 0 {
		n = c.store(Sum, p.offset, n)
	}
	return Expr{n}
}

// Kind returns what e is.
func (e Expr) Kind() Kind {
	if e.n == nil {
		return Invalid
	}
	return e.n.kind
}

// Context returns the context that owns e, or nil.
func (e Expr) Context() *Context {
	if e.n == nil {
		return nil
	}
	return e.n.ctx
}

// Erased reports whether e has left its context.
func (e Expr) Erased() bool { return e.n != nil && e.n.Erased() }

// Position returns the position of a dimension or a symbol, and otherwise -1.
func (e Expr) Position() int {
	if e.Kind() != Dim && e.Kind() != Symbol {
		return -1
	}
	return int(e.n.number())
}

// Parts returns e as plus - minus + offset. A term that it lacks is the zero Expr.
func (e Expr) Parts() (plus, minus Expr, offset int64) {
	if e.n == nil {
		return Expr{}, Expr{}, 0
	}
	p := e.n.parts()
	return Expr{p.plus}, Expr{p.minus}, p.offset
}

// Striped returns x and C if e is x # C, and otherwise the zero Expr and 0.
func (e Expr) Striped() (x Expr, factor int64) {
	if e.Kind() != Stripe {
		return Expr{}, 0
	}
	return Expr{e.n.At(0)}, e.n.number()
}

// Add returns e + other, which must have at most one term of each sign once
// opposite ones cancel.
func (e Expr) Add(other Expr) Expr { return must(e.TryAdd(other)) }

// TryAdd is Add with an error.
func (e Expr) TryAdd(other Expr) (Expr, error) { return e.combine(other, false) }

// Sub returns e - other, on the same condition as Add.
func (e Expr) Sub(other Expr) Expr { return must(e.TrySub(other)) }

// TrySub is Sub with an error.
func (e Expr) TrySub(other Expr) (Expr, error) { return e.combine(other, true) }

// Neg returns -e.
func (e Expr) Neg() Expr { return must(e.TryNeg()) }

// TryNeg is Neg with an error.
func (e Expr) TryNeg() (Expr, error) {
	if e.n == nil {
		return Expr{}, errZero
	}
	return e.n.ctx.Const(0).combine(e, true)
}

func (e Expr) combine(other Expr, subtract bool) (Expr, error) {
	switch {
	case e.n == nil || other.n == nil:
		return Expr{}, errZero
	case e.n.ctx != other.n.ctx:
		return Expr{}, errForeign
	}
	a, b := e.n.parts(), other.n.parts()
	offset, operator := widen(b.offset), "+"
	if subtract {
		b.plus, b.minus = b.minus, b.plus
		offset = offset.neg()
		operator = "-"
	}
	if a.plus == b.minus {
		a.plus, b.minus = nil, nil
	}
	if a.minus == b.plus {
		a.minus, b.plus = nil, nil
	}
	if a.plus != nil && b.plus != nil || a.minus != nil && b.minus != nil {
		return Expr{}, fmt.Errorf("%w: (%v) %s (%v)", ErrNotSDBM, e, operator, other)
	}
	total, fits := offset.add(widen(a.offset)).int64()
	if !fits {
		return Expr{}, fmt.Errorf("%w: (%v) %s (%v)", ErrOverflow, e, operator, other)
	}
	a.offset = total
	if a.plus == nil {
		a.plus = b.plus
	}
	if a.minus == nil {
		a.minus = b.minus
	}
	return e.n.ctx.join(a), nil
}

// Stripe returns e # factor: e rounded down to a multiple of factor, which must be
// positive. e is a term, a constant, or their sum.
func (e Expr) Stripe(factor int64) Expr { return must(e.TryStripe(factor)) }

// TryStripe is Stripe with an error.
func (e Expr) TryStripe(factor int64) (Expr, error) {
	if e.n == nil {
		return Expr{}, errZero
	}
	switch p := e.n.parts(); {
	case factor < 1:
		return Expr{}, fmt.Errorf("sdbm: a stripe's factor must be positive, not %d", factor)
	case p.minus != nil:
		return Expr{}, fmt.Errorf("%w: (%v) # %d", ErrNotSDBM, e, factor)
	case p.plus == nil:
		if value, fits := widen(p.offset).stripe(factor).int64(); fits {
			return e.n.ctx.Const(value), nil
		}
		return Expr{}, fmt.Errorf("%w: %v # %d", ErrOverflow, e, factor)
	case factor == 1 || e.n.kind == Stripe && e.n.number()%factor == 0:
		return e, nil
	case p.plus.depth == MaxDepth:
		return Expr{}, pastLimit("stripes are nested more than %d levels deep", MaxDepth)
	}
	return Expr{e.n.ctx.store(Stripe, factor, e.n)}, nil
}

// Evaluate returns the value of e at a point. The arithmetic is exact: the error is
// [ErrOverflow] only if the result does not fit.
func (e Expr) Evaluate(dims, symbols []int64) (int64, error) {
	if e.n == nil {
		return 0, errZero
	}
	x, err := e.n.value(dims, symbols)
	value, fits := x.int64()
	if err == nil && !fits {
		return 0, ErrOverflow
	}
	return value, err
}

// value returns the value of n at a point. A nil n is zero.
func (n *node) value(dims, symbols []int64) (wide, error) {
	if n == nil {
		return wide{}, nil
	}
	inputs := dims
	switch n.kind {
	case Symbol:
		inputs = symbols
		fallthrough
	case Dim:
		if n.number() >= int64(len(inputs)) {
			return wide{}, fmt.Errorf("sdbm: no value was given for %v", Expr{n})
		}
		return widen(inputs[n.number()]), nil
	case Stripe:
		x, err := n.At(0).value(dims, symbols)
		return x.stripe(n.number()), err
	}
	p := n.parts()
	plus, err := p.plus.value(dims, symbols)
	if err != nil {
		return wide{}, err
	}
	minus, err := p.minus.value(dims, symbols)
	if err != nil {
		return wide{}, err
	}
	return plus.sub(minus).add(widen(p.offset)), nil
}

// String writes e as in (d0 + 1) # 4 - s0 + 2. The # binds tighter than + and -.
func (e Expr) String() string {
	if e.n == nil {
		return "<nil>"
	}
	return string(e.n.append(nil))
}

func (n *node) append(b []byte) []byte {
	switch n.kind {
	case Dim:
		return strconv.AppendInt(append(b, 'd'), n.number(), 10)
	case Symbol:
		return strconv.AppendInt(append(b, 's'), n.number(), 10)
	case Const:
		return strconv.AppendInt(b, n.number(), 10)
	case Stripe:
		return strconv.AppendInt(append(n.At(0).appendOperand(b), " # "...), n.number(), 10)
	case Neg:
		return n.At(0).appendOperand(append(b, '-'))
	case Diff:
		return n.At(1).append(append(n.At(0).append(b), " - "...))
	}
	digits, negative := strings.CutPrefix(strconv.FormatInt(n.number(), 10), "-")
	b = n.At(0).append(b)
	if negative {
		return append(append(b, " - "...), digits...)
	}
	return append(append(b, " + "...), digits...)
}

func (n *node) appendOperand(b []byte) []byte {
	if n.kind <= Const {
		return n.append(b)
	}
	return append(n.append(append(b, '(')), ')')
}
