package ir

import (
	"slices"
)

// An Equivalence says when two operations, or two regions, are alike. The zero Equivalence
// compares everything.
//
// Values and blocks that are defined inside the two match by position, wherever they are used.
// The operands of a [Commutative] operation match in any order. A successor outside the two must be the same
// block. The resources of attributes match if their names and contents do. A distinct attribute or a function
// reference matches only itself. Operations of two contexts never match: compare those by [Operation.Digest].
type Equivalence struct {
	IgnoreLocations  bool
	IgnoreAttributes bool // the discardable ones
	IgnoreProperties bool

	// Check reports whether two values from outside, of one type, are known to be equivalent. It must be an
	// equivalence relation. If it is nil, they must be the same value.
	Check func(a, b *Value) bool
	// HashValue hashes a value from outside, alike for those that Check accepts. If it is nil
	// and Check is not, only their number is hashed. It also spares Check most pairs of a commutative operation's
	// operands: without it, n operands in a random order take about n*n/4 calls.
	HashValue func(*Value) uint64
	// HashResult, if not nil, is hashed with the type of each result of the operation. It changes no comparison, so
	// equivalent operations have one hash only if it gives their results one.
	HashResult func(*Value) uint64
	// CheckCommutative, if not nil, takes the place of Check for a [Commutative] operation. It is given the
	// operands from outside of each side, in order, and reports whether they match. They have the same types in
	// some order, and only those are hashed.
	CheckCommutative func(a, b []*Value) bool
	// Mark, if not nil, is called after a match with each pair of values that the two define.
	Mark func(a, b *Value)
}

// Operations reports whether two operations are equivalent.
func (e Equivalence) Operations(a, b *Operation) bool {
	if e.Mark == nil && e.CheckCommutative == nil && e.plainlyAlike(a, b) {
		return true
	}
	m := matcher{Equivalence: e}
	return m.operations(a, b) && m.contents() && m.uses()
}

// plainlyAlike finds the commonest match with no allocation: two operations without regions or successors, whose parts
// are identical. If it returns false, they may still be equivalent.
func (e *Equivalence) plainlyAlike(a, b *Operation) bool {
	if a.name != b.name || a.rare != &nothingRare || b.rare != &nothingRare || e.decoration(a) != e.decoration(b) ||
		len(a.results) != len(b.results) || len(a.operands) != len(b.operands) {
		return false
	}
	for i := range a.results {
		if a.results[i].typ != b.results[i].typ {
			return false
		}
	}
	inOrder := true
	for i := range a.operands {
		v := a.Operand(i)
		if v.op == a || v.op == b { // such an operand matches by position
			return false
		}
		inOrder = inOrder && v == b.Operand(i)
	}
	if inOrder {
		return true
	}
	return len(a.operands) == 2 && a.Operand(0) == b.Operand(1) && a.Operand(1) == b.Operand(0) && a.name.HasTrait(Commutative)
}

// Regions reports whether two regions are equivalent.
func (e Equivalence) Regions(a, b *Region) bool {
	m := matcher{Equivalence: e}
	return m.regions(a, b) && m.contents() && m.uses()
}

// A matcher pairs the structure first and the uses after, since a use may come before its
// definition.
type matcher struct {
	Equivalence
	values pairing[Value]
	blocks pairing[Block]
	pairs  [][2]*Operation
	internedMatcher
}

// A pairing numbers what the two sides define, alike for both.
type pairing[T any] struct {
	sides [2]map[*T]int
	pairs [][2]*T
}

func (p *pairing[T]) add(a, b *T) {
	number(&p.sides[0], a)
	number(&p.sides[1], b)
	p.pairs = append(p.pairs, [2]*T{a, b})
}

// A standing identifies a value or a block that one side uses: by its number if that side defines it, and otherwise
// by its address.
type standing[T any] struct {
	inside  int
	outside *T
}

func (p *pairing[T]) standing(side int, x *T) standing[T] {
	if n, ok := p.sides[side][x]; ok {
		return standing[T]{inside: n}
	}
	return standing[T]{outside: x}
}

func (m *matcher) operations(a, b *Operation) bool {
	if a.name != b.name || len(a.results) != len(b.results) ||
		len(a.operands) != len(b.operands) || len(a.successors) != len(b.successors) {
		return false
	}
	if left, right := m.decoration(a), m.decoration(b); !slices.EqualFunc(left[:], right[:], m.same) {
		return false
	}
	for i := range a.results {
		m.values.add(a.Result(i), b.Result(i))
		if !m.same(a.results[i].typ, b.results[i].typ) {
			return false
		}
	}
	m.pairs = append(m.pairs, [2]*Operation{a, b})
	return true
}

// contents pairs what is in each pair of operations, which adds more pairs. It does not recurse, because a nest
// can be deeper than a goroutine's stack.
func (m *matcher) contents() bool {
	for i := 0; i < len(m.pairs); i++ {
		if !slices.EqualFunc(m.pairs[i][0].regions, m.pairs[i][1].regions, m.regions) {
			return false
		}
	}
	return true
}

// decoration returns the location, attributes and properties, or nil for those that are ignored.
func (e *Equivalence) decoration(op *Operation) (d [3]*Storage) {
	if !e.IgnoreLocations {
		d[0] = op.location()
	}
	if !e.IgnoreAttributes {
		d[1] = op.attributes
	}
	if !e.IgnoreProperties {
		d[2] = op.properties
	}
	return d
}

func (m *matcher) regions(a, b *Region) bool {
	if a.Len() != b.Len() {
		return false
	}
	for x, y := a.First(), b.First(); x != nil; x, y = x.Next(), y.Next() {
		m.blocks.add(x, y)
		if x.Len() != y.Len() || !slices.EqualFunc(x.arguments, y.arguments, m.arguments) {
			return false
		}
		for p, q := x.First(), y.First(); p != nil; p, q = p.Next(), q.Next() {
			if !m.operations(p, q) {
				return false
			}
		}
	}
	return true
}

func (m *matcher) arguments(a, b *Value) bool {
	m.values.add(a, b)
	return m.same(a.typ, b.typ) && (m.IgnoreLocations || m.same(a.arg.loc, b.arg.loc))
}

// uses compares the operands and successors of all the pairs, and calls Mark if they match.
func (m *matcher) uses() bool {
	for _, pair := range m.pairs {
		a, b := pair[0], pair[1]
		for i := range a.successors {
			if m.blocks.standing(0, a.Successor(i)) != m.blocks.standing(1, b.Successor(i)) {
				return false
			}
		}
		if !m.operands(a, b) {
			return false
		}
	}
	for i := 0; m.Mark != nil && i < len(m.values.pairs); i++ {
		m.Mark(m.values.pairs[i][0], m.values.pairs[i][1])
	}
	return true
}
