package affine

import (
	"iter"
	"maps"
	"math/bits"
	"slices"

	"github.com/irintern/irintern/intern"
)

// A Kind says what an [Expr] is. The set of kinds is closed.
type Kind uint8

// The kinds. Those from Add on have two operands.
const (
	Invalid Kind = iota // the zero Expr
	Dim
	Symbol
	Const
	Add
	Mul
	Mod
	FloorDiv
	CeilDiv
)

var kindNames = [...]string{"invalid", "dimension", "symbol", "constant", "+", "*", "mod", "floordiv", "ceildiv"}

// String returns an operator as it is written, and the name of another kind.
func (k Kind) String() string {
	if k > CeilDiv {
		k = Invalid
	}
	return kindNames[k]
}

// An Expr is an expression of dimensions, symbols and constants. One factor of a
// product, and every divisor, is free of dimensions.
type Expr struct{ n *node }

// A node is keyed by its two operands, or by a leaf's number.
type node struct {
	intern.Record[node, *node]
	kind  Kind
	flags flags
	depth uint16
	facts *facts
}

// facts follow from a node's key. Most nodes share theirs with others, which saves each some words.
type facts struct {
	ctx     *Context
	divisor uint64 // the largest known divisor; a constant has its own in its key
	needs   space  // the least space that holds the node; zero for a shallow one
}

type flags uint8

const (
	hasDims flags = 1 << iota
	hasSymbols
	impure     // it multiplies or divides by something that is not a constant
	constRHS   // the right operand is a constant; the flag saves a load of it
	ofQuotient // it is a product whose first factor is a floordiv, or is such a product
)

func (n *node) lhs() *node     { return n.At(0) }
func (n *node) rhs() *node     { return n.At(1) }
func (n *node) number() int64  { return int64(n.Uint64(0)) }
func (n *node) binary() bool   { return n.kind >= Add }
func (n *node) symbolic() bool { return n.flags&hasDims == 0 }

func (n *node) is(value int64) bool { return n.kind == Const && n.number() == value }

// byConst reports whether n is an operation of that kind, by a constant.
func (n *node) byConst(kind Kind) bool { return n.kind == kind && n.flags&constRHS != 0 }

// shallow reports whether n's tree is so small that it is quicker to walk it again than to
// remember it.
func (n *node) shallow() bool { return n.depth <= 5 }

func (n *node) divisor() uint64 {
	if n.kind == Const {
		return n.magnitude()
	}
	return n.facts.divisor
}

// magnitude is out of line so that divisor is small enough to be inlined.
//
//go:noinline
func (n *node) magnitude() uint64 { return magnitude(n.number()) }

func (n *node) multipleOf(factor int64) bool {
	if factor == 0 {
		return n.divisor() == 0
	}
	return n.divisor()%magnitude(factor) == 0
}

// describe fills in what follows from a new node's operands.
func (n *node) describe(c *Context, kind Kind, l, r *node) error {
	depth := max(l.depth, r.depth)
	if depth == MaxDepth {
		return errDeep
	}
	flags := (l.flags | r.flags) &^ (constRHS | ofQuotient)
	if r.kind == Const {
		flags |= constRHS
	} else if kind != Add {
		flags |= impure
	}
	if kind == Mul && (l.kind == FloorDiv || l.flags&ofQuotient != 0) {
		flags |= ofQuotient
	}
	n.kind, n.flags, n.depth = kind, flags, depth+1
	divisor := divisorOf(kind, l, r)
	if n.shallow() && divisor < uint64(len(c.facts)) {
		n.facts = &c.facts[divisor]
	} else {
		n.facts = n.unusualFacts(c, divisor)
	}
	return nil
}

// unusualFacts returns the facts of a new operation that is deep, or has a large divisor.
func (n *node) unusualFacts(c *Context, divisor uint64) *facts {
	own := facts{ctx: c, divisor: divisor}
	if !n.shallow() {
		own.needs = n.lhs().needs().join(n.rhs().needs())
	}
	switch {
	case divisor < uint64(len(c.facts)) && own.needs == space{}:
		return &c.facts[divisor]
	case own == *n.lhs().facts:
		return n.lhs().facts
	}
	return new(own)
}

// needs returns the least space that has all the inputs of n.
func (n *node) needs() space {
	switch {
	case n.flags&(hasDims|hasSymbols) == 0:
		return space{}
	case n.kind == Dim:
		return space{dims: int(n.number()) + 1}
	case n.kind == Symbol:
		return space{symbols: int(n.number()) + 1}
	case !n.shallow():
		return n.facts.needs
	case n.flags&constRHS != 0:
		return n.lhs().needs()
	}
	return n.lhs().needs().join(n.rhs().needs())
}

func divisorOf(kind Kind, l, r *node) uint64 {
	a, b := l.divisor(), r.divisor()
	switch {
	case kind == Add || kind == Mod:
		return gcd(a, b)
	case kind == Mul:
		if high, product := bits.Mul64(a, b); high == 0 {
			return product
		}
		return max(a, b)
	case r.kind == Const && b != 0 && a%b == 0:
		return a / b
	}
	return 1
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
	return e.n.facts.ctx
}

// Erased reports whether e has left its context.
func (e Expr) Erased() bool { return e.n != nil && e.n.Erased() }

// Operands returns the two operands of an operation, and otherwise zero Exprs.
func (e Expr) Operands() (lhs, rhs Expr) {
	if e.Kind() < Add {
		return Expr{}, Expr{}
	}
	return Expr{e.n.lhs()}, Expr{e.n.rhs()}
}

// Position returns the position of a dimension or a symbol, and otherwise -1.
func (e Expr) Position() int {
	if e.Kind() != Dim && e.Kind() != Symbol {
		return -1
	}
	return int(e.n.number())
}

// Const returns the value of a constant, and whether e is one.
func (e Expr) Const() (int64, bool) {
	if e.Kind() != Const {
		return 0, false
	}
	return e.n.number(), true
}

// IsSymbolicOrConstant reports whether e uses no dimension.
func (e Expr) IsSymbolicOrConstant() bool { return e.n != nil && e.n.symbolic() }

// IsPureAffine reports whether e multiplies and divides only by constants.
func (e Expr) IsPureAffine() bool { return e.n != nil && e.n.flags&impure == 0 }

// LargestKnownDivisor returns a number that divides every value of e. It is zero
// only if e is never anything but zero.
func (e Expr) LargestKnownDivisor() uint64 {
	if e.n == nil {
		return 1
	}
	return e.n.divisor()
}

// IsMultipleOf reports whether e is known to be a multiple of factor everywhere.
func (e Expr) IsMultipleOf(factor int64) bool { return e.n != nil && e.n.multipleOf(factor) }

// Walk yields each distinct expression in e once, after its operands. The last
// is e.
func (e Expr) Walk() iter.Seq[Expr] {
	return func(yield func(Expr) bool) {
		if e.n != nil {
			visited{}.walk(e.n, func(n *node) bool { return yield(Expr{n}) })
		}
	}
}

type visited map[*node]struct{}

func (v visited) walk(n *node, yield func(*node) bool) bool {
	if _, ok := v[n]; ok {
		return true
	}
	v[n] = struct{}{}
	return (!n.binary() || v.walk(n.lhs(), yield) && v.walk(n.rhs(), yield)) && yield(n)
}

// remember stores in a map that is made on first use.
func remember[M ~map[K]V, K comparable, V any](m *M, key K, value V) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] = value
}

// Dims returns the positions of the dimensions that e uses, in order.
func (e Expr) Dims() []int { return e.positions(Dim) }

// Symbols returns the positions of the symbols that e uses, in order.
func (e Expr) Symbols() []int { return e.positions(Symbol) }

func (e Expr) positions(kind Kind) []int {
	used := map[int]bool{}
	for part := range e.Walk() {
		if part.n.kind == kind {
			used[part.Position()] = true
		}
	}
	return slices.Sorted(maps.Keys(used))
}
