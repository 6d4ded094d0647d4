package ir

import (
	"hash/maphash"
	"slices"

	"github.com/irintern/irintern/intern"
)

// An Equivalence says when two operations, or two regions, are alike. The zero Equivalence
// compares everything.
//
// Values and blocks that are defined inside the two match by position, wherever they are used.
// The operands of a [Commutative] operation match in any order.
type Equivalence struct {
	IgnoreLocations  bool
	IgnoreAttributes bool // the discardable ones
	IgnoreProperties bool

	// Check reports whether two values from outside are known to be equivalent. It must be an
	// equivalence relation. If it is nil, they must be the same value.
	Check func(a, b *Value) bool
	// HashValue hashes a value from outside, alike for those that Check accepts. If it is nil
	// and Check is not, only their number is hashed.
	HashValue func(*Value) uint64
	// Mark, if not nil, is called after a match with each pair of values that the two define.
	Mark func(a, b *Value)
}

// Operations reports whether two operations are equivalent.
func (e Equivalence) Operations(a, b *Operation) bool {
	m := matcher{Equivalence: e}
	return m.operations(a, b) && m.uses()
}

// Regions reports whether two regions are equivalent.
func (e Equivalence) Regions(a, b *Region) bool {
	m := matcher{Equivalence: e}
	return m.regions(a, b) && m.uses()
}

// A matcher pairs the structure first and the uses after, since a use may come before its
// definition.
type matcher struct {
	Equivalence
	values pairing[Value]
	blocks pairing[Block]
	pairs  [][2]*Operation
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

// A standing is what one side uses: the number of something inside, or something outside.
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
	if a.name != b.name || m.decoration(a) != m.decoration(b) || len(a.results) != len(b.results) ||
		len(a.operands) != len(b.operands) || len(a.successors) != len(b.successors) {
		return false
	}
	for i := range a.results {
		if m.values.add(a.Result(i), b.Result(i)); a.results[i].typ != b.results[i].typ {
			return false
		}
	}
	m.pairs = append(m.pairs, [2]*Operation{a, b})
	return slices.EqualFunc(a.regions, b.regions, m.regions)
}

// decoration returns the location, attributes and properties, or nil for those that are ignored.
func (e *Equivalence) decoration(op *Operation) (d [3]*Storage) {
	if !e.IgnoreLocations {
		d[0] = op.loc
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
		if m.blocks.add(x, y); x.Len() != y.Len() || !slices.EqualFunc(x.arguments, y.arguments, m.arguments) {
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
	return a.typ == b.typ && (m.IgnoreLocations || a.arg.loc == b.arg.loc)
}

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

func (m *matcher) alike(a, b standing[Value]) bool {
	return a == b || a.outside != nil && b.outside != nil && m.Check != nil && m.Check(a.outside, b.outside)
}

func (m *matcher) operands(a, b *Operation) bool {
	var left, right []standing[Value]
	for i := range a.operands {
		if x, y := m.values.standing(0, a.Operand(i)), m.values.standing(1, b.Operand(i)); !m.alike(x, y) {
			left, right = append(left, x), append(right, y)
		}
	}
	if len(left) == 0 || !a.name.HasTrait(Commutative) {
		return len(left) == 0
	}
	// Identical operands cancel at once. Since alike is an equivalence, so may any two that are.
	unmatched := map[standing[Value]]int{}
	for _, y := range right {
		unmatched[y]++
	}
	take := func(x standing[Value]) bool {
		unmatched[x]--
		return unmatched[x] >= 0
	}
	left = slices.DeleteFunc(left, take)
	right = slices.DeleteFunc(right, func(y standing[Value]) bool { return !take(y) })
	for _, x := range left {
		i := slices.IndexFunc(right, func(y standing[Value]) bool { return m.alike(x, y) })
		if i < 0 {
			return false
		}
		right = slices.Delete(right, i, i+1)
	}
	return true
}

// identity hashes an address.
func identity[T any](x *T) uint64 { return maphash.Comparable(paramSeed, x) }

// Hash returns a hash that is the same for equivalent operations, within one process. It does
// not look inside regions.
// It hashes the addresses of interned values, so it holds only while those stay in the context.
// After a sweep, or in a context [WithWeakValues], keep the operation for as long as its hash.
func (e Equivalence) Hash(op *Operation) uint64 {
	var h intern.Hasher
	h.Uint64(identity(op.name))
	for _, s := range e.decoration(op) {
		h.Uint64(identity(s))
	}
	for i := range op.results {
		h.Uint64(identity(op.results[i].typ))
	}
	h.Uint64(uint64(len(op.regions))<<32 | uint64(len(op.successors)))
	commutative, sum := op.name.HasTrait(Commutative), uint64(0)
	for i := range op.operands {
		var x uint64
		switch v := op.Operand(i); {
		case v.op == op || v.Block() != nil && op.Contains(v.Block().Parent()):
		case e.HashValue != nil:
			x = maphash.Comparable(paramSeed, e.HashValue(v))
		case e.Check == nil:
			x = identity(v)
		}
		if sum += x + 1; !commutative {
			h.Uint64(x)
		}
	}
	h.Uint64(sum)
	return h.Sum()
}
