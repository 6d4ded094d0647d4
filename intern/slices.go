package intern

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A Slice is an interned slice: one word, immutable and comparable. Two live
// Slices of one table are == exactly when their elements have the same bits. The
// zero Slice belongs to no table, and reads as empty.
type Slice[E comparable] struct{ n *sliceNode[E] }

type sliceNode[E comparable] struct {
	Node
	elems []E
}

func (s Slice[E]) elems() []E {
	if s.n == nil {
		return nil
	}
	return s.n.elems
}

// Len returns the number of elements.
func (s Slice[E]) Len() int { return len(s.elems()) }

// At returns element i. It panics if there is none.
func (s Slice[E]) At(i int) E { return s.elems()[i] }

// All yields the indexes and elements in order.
func (s Slice[E]) All() iter.Seq2[int, E] { return slices.All(s.elems()) }

// AppendTo appends the elements to dst.
func (s Slice[E]) AppendTo(dst []E) []E { return append(dst, s.elems()...) }

// String formats the elements as fmt does a slice.
func (s Slice[E]) String() string { return fmt.Sprint(s.elems()) }

// Format applies a verb such as %x or %.2f to the elements.
func (s Slice[E]) Format(f fmt.State, verb rune) { format(f, verb, s, s.elems()) }

// ID is as [Node.ID]. It is zero for the zero Slice.
func (s Slice[E]) ID() uint32 { return uint32(node.HeaderOf(s.n).ID()) }

// Erased reports whether the slice has left its table.
func (s Slice[E]) Erased() bool { return node.HeaderOf(s.n).Erased() }

// Slices is a table of slices of numbers, pointers or one-word handles, or of
// arrays and unpadded structs of those.
//
// Elements are compared by their bits: a NaN equals itself, and 0.0 differs from
// -0.0. A nil slice equals an empty one.
type Slices[E comparable] struct {
	core
	known lazy[sliceType]
}

// NewSlices returns an empty table. It panics if E holds a string, an interface
// or padding, since equal values of those can differ in their bits.
func NewSlices[E comparable]() *Slices[E] {
	t := new(Slices[E])
	t.known.get(sliceTypeOf[E])
	return t
}

// A sliceType is what a Slices needs to know of its E.
type sliceType struct {
	*nodeType
	element *node.Layout
}

func sliceTypeOf[E comparable]() *sliceType { return sharedBy[Slices[E]](newSliceType[E]) }

func newSliceType[E comparable]() *sliceType {
	if !layoutOf[E]().Plain() {
		panic(fmt.Sprintf("intern: Slices cannot compare %v by its bits; intern the elements first, and use their handles", reflect.TypeFor[E]()))
	}
	key := func(n *node.Header) engine.Key { return sliceKey(node.As[sliceNode[E]](n).elems, hashOf(n)) }
	return &sliceType{nodeTypeOf[sliceNode[E]](key), layoutOf[E]()}
}

func sliceOf[E comparable](n *node.Header) Slice[E] { return Slice[E]{node.As[sliceNode[E]](n)} }

// SetCleanup is as [Table.SetCleanup].
func (t *Slices[E]) SetCleanup(cleanup func(Slice[E])) { setCleanup(&t.core, cleanup) }

func (n *sliceNode[E]) holds(s []E) bool {
	return len(n.elems) == len(s) && string(node.RawBytes(n.elems)) == string(node.RawBytes(s))
}

func sliceHash[E any](s []E) hashing.Hash { return textHash(node.AsString(node.RawBytes(s))) }

// Intern returns the handle of s, and stores a copy of s if it is new.
func (t *Slices[E]) Intern(s []E) Slice[E] {
	handle, _ := t.get(engine.Insert, s)
	return handle
}

// TryIntern is Intern with [ErrFull] for an error. isNew reports whether this call stored the value.
func (t *Slices[E]) TryIntern(s []E) (_ Slice[E], isNew bool, _ error) {
	return tried(t.get(engine.TryInsert, s))
}

// Lookup returns the handle of s, if there is one.
func (t *Slices[E]) Lookup(s []E) (Slice[E], bool) {
	handle, _ := t.get(engine.Lookup, s)
	return handle, handle.n != nil
}

func (t *Slices[E]) get(goal engine.Goal, s []E) (_ Slice[E], isNew bool) {
	h := sliceHash(s)
	n, spot := peekNode(&t.engine, h)
	if n != nil && node.As[sliceNode[E]](n).holds(s) {
		return sliceOf[E](n), false
	}
	return t.missed(goal, s, spot)
}

func sliceKey[E comparable](s []E, h hashing.Hash) engine.Key {
	return engine.Key{
		Hash:      h,
		Matches:   func(n *node.Header) bool { return hashOf(n) == h && node.As[sliceNode[E]](n).holds(s) },
		KeyedHash: func() hashing.Hash { return hashing.Keyed(nil, node.RawBytes(s)) },
	}
}

// search is [engine.Engine.Search].
func (t *Slices[E]) search(goal engine.Goal, s []E, h hashing.Hash) (*node.Header, engine.Spot) {
	key := sliceKey(s, h)
	return t.engine.Search(goal, &t.known.get(sliceTypeOf[E]).Kind, &key)
}

// missed is the rest of a lookup or an insert that the caches have missed, at some spot.
func (t *Slices[E]) missed(goal engine.Goal, s []E, spot engine.Spot) (_ Slice[E], isNew bool) {
	var n *node.Header
	h := spot.Hash
	if !t.engine.Confirms(spot) {
		n, spot = t.search(goal, s, h)
	}
	if n != nil || goal == engine.Lookup {
		return sliceOf[E](n), false
	}
	typ := t.known.get(sliceTypeOf[E])
	weight := node.Weight{Bytes: int64(node.SizeOf[sliceNode[E]]() + len(s)*node.SizeOf[E]())}
	for i := 0; i < len(s) && !typ.element.Flat(); i++ {
		node.AddParts(&weight, typ.element, &s[i])
	}
	a, place := t.engine.Acquire(spot, typ.slabFor(weight))
	draft := draftAt[sliceNode[E]](place)
	draft.elems = alloc.Make[E](a, len(s))
	copy(draft.elems, s)
	n, err := t.engine.Link(spot, a, draft.complete(h, weight), nil)
	if err != nil && goal == engine.Insert {
		panic(err)
	}
	return sliceOf[E](n), n == node.HeaderOf(draft)
}

// ByID returns the live slice that has an id, if there is one.
func (t *Slices[E]) ByID(id uint32) (Slice[E], bool) {
	n := t.engine.ByID(node.ID(id))
	return sliceOf[E](n), n != nil
}

// Erase is as [Table.Erase].
func (t *Slices[E]) Erase(s Slice[E]) bool { return t.engine.Erase(node.HeaderOf(s.n)) }

// EraseKey erases s, and reports whether it was there.
func (t *Slices[E]) EraseKey(s []E) bool {
	key := sliceKey(s, sliceHash(s))
	return t.engine.EraseKey(&key)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Slices[E]) EraseFunc(del func(Slice[E]) bool) int {
	return sweep(&t.core, del, sliceOf[E]).Values
}

// All is as [Table.All].
func (t *Slices[E]) All() iter.Seq[Slice[E]] { return handles(&t.core, sliceOf[E]) }
