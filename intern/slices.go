package intern

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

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
	table   Table[sliceNode[E]]
	element lazy[node.Layout]
}

// NewSlices returns an empty table. It panics if E holds a string, an interface
// or padding, since equal values of those can differ in their bits.
func NewSlices[E comparable]() *Slices[E] {
	t := new(Slices[E])
	t.element.get(checkElement[E])
	return t
}

func checkElement[E comparable]() *node.Layout {
	typ := reflect.TypeFor[E]()
	layout := node.LayoutOf(typ)
	if !layout.Plain() {
		panic(fmt.Sprintf("intern: Slices cannot compare %v by its bits; intern the elements first, and use their handles", typ))
	}
	return layout
}

// Reserve is as [Table.Reserve].
func (t *Slices[E]) Reserve(n int) { t.table.Reserve(n) }

// SetCleanup is as [Table.SetCleanup].
func (t *Slices[E]) SetCleanup(cleanup func(Slice[E])) {
	t.table.SetCleanup(func(n *sliceNode[E]) {
		if cleanup != nil {
			cleanup(Slice[E]{n})
		}
	})
}

func (n *sliceNode[E]) holds(s []E) bool {
	return len(n.elems) == len(s) && string(node.RawBytes(n.elems)) == string(node.RawBytes(s))
}

func sliceHash[E any](s []E) hashing.Hash { return textHash(node.AsString(node.RawBytes(s))) }

// Intern returns the handle of s, and stores a copy of s if it is new.
func (t *Slices[E]) Intern(s []E) Slice[E] {
	h := sliceHash(s)
	if n := node.As[sliceNode[E]](cached(&t.table.engine, h)); n != nil && n.holds(s) {
		return Slice[E]{n}
	}
	return t.insert(s, h)
}

// insert is Intern without the caches.
func (t *Slices[E]) insert(s []E, h hashing.Hash) Slice[E] {
	t.element.get(checkElement[E])
	raw := node.RawBytes(s)
	key := tableKey[sliceNode[E]]{
		private:   true,
		hash:      h,
		equal:     func(n *sliceNode[E]) bool { return n.holds(s) },
		keyedHash: func() hashing.Hash { return hashing.Keyed(nil, raw) },
		large:     len(raw) > node.LargeSize,
	}
	n, _, _ := t.table.insert(key, func(n *sliceNode[E], a *Arena) error {
		n.elems = Copy(a, s)
		return nil
	})
	return Slice[E]{n}
}

// Lookup returns the handle of s, if there is one.
func (t *Slices[E]) Lookup(s []E) (Slice[E], bool) {
	raw := node.RawBytes(s)
	n := t.table.find(tableKey[sliceNode[E]]{
		hash:      sliceHash(s),
		equal:     func(n *sliceNode[E]) bool { return n.holds(s) },
		keyedHash: func() hashing.Hash { return hashing.Keyed(nil, raw) },
	})
	return Slice[E]{n}, n != nil
}

// ByID returns the live slice that has an id, if there is one.
func (t *Slices[E]) ByID(id uint32) (Slice[E], bool) {
	n, ok := t.table.ByID(id)
	return Slice[E]{n}, ok
}

// Erase is as [Table.Erase].
func (t *Slices[E]) Erase(s Slice[E]) bool { return t.table.Erase(s.n) }

// EraseKey erases s, and reports whether it was there.
func (t *Slices[E]) EraseKey(s []E) bool {
	handle, _ := t.Lookup(s)
	return t.Erase(handle)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Slices[E]) EraseFunc(del func(Slice[E]) bool) int { return eraseFunc(t.All(), del, t.Erase) }

// All is as [Table.All].
func (t *Slices[E]) All() iter.Seq[Slice[E]] {
	return handles(&t.table.engine, func(n *node.Header) Slice[E] { return Slice[E]{node.As[sliceNode[E]](n)} })
}

// Len returns the number of live slices.
func (t *Slices[E]) Len() int { return t.table.Len() }

// Stats returns the table's statistics.
func (t *Slices[E]) Stats() Stats { return t.table.Stats() }

// Expire is as [Table.Expire].
func (t *Slices[E]) Expire() int { return t.table.Expire() }

// SetWeak is as [Table.SetWeak].
func (t *Slices[E]) SetWeak() { t.table.SetWeak() }

// MaxID is as [Table.MaxID].
func (t *Slices[E]) MaxID() uint32 { return t.table.MaxID() }

// Footprint is as [Table.Footprint].
func (t *Slices[E]) Footprint() int64 { return t.table.Footprint() }
