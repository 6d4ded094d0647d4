package intern

import (
	"fmt"
	"hash/maphash"
	"iter"
	"reflect"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A Value is an interned T: one word, immutable and comparable. Two live Values
// of one table are == exactly when their Ts are. The zero Value belongs to no
// table, and reads as the zero T.
type Value[T comparable] struct{ n *valueNode[T] }

type valueNode[T comparable] struct {
	Node
	value T
}

// Value returns the T.
func (v Value[T]) Value() (value T) {
	if v.n != nil {
		value = v.n.value
	}
	return value
}

// String formats the T as fmt does.
func (v Value[T]) String() string { return fmt.Sprint(v.Value()) }

// Format applies a verb such as %x or %.2f to the T.
func (v Value[T]) Format(f fmt.State, verb rune) { format(f, verb, v, v.Value()) }

// ID is as [Node.ID]. It is zero for the zero Value.
func (v Value[T]) ID() uint32 { return uint32(node.HeaderOf(v.n).ID()) }

// Erased reports whether the value has left its table.
func (v Value[T]) Erased() bool { return node.HeaderOf(v.n).Erased() }

// Values is a table of any comparable type, with the equality of ==.
//
// So, as in a Go map, 0.0 and -0.0 are one key, and a key that holds a NaN equals
// nothing: each Intern of it stores a new value, which Lookup and EraseKey never
// find but Erase and EraseFunc remove. To intern floats by their bits, store
// math.Float64bits. A key that holds an uncomparable interface value panics.
type Values[T comparable] struct {
	table  Table[valueNode[T]]
	layout lazy[node.Layout]
}

var valueSeed = maphash.MakeSeed()

func valueHash[T comparable](v T) hashing.Hash {
	return hashing.Plain(maphash.Comparable(valueSeed, v))
}

// NewValues returns an empty table.
func NewValues[T comparable]() *Values[T] { return new(Values[T]) }

func layoutOf[T any]() *node.Layout { return node.LayoutOf(reflect.TypeFor[T]()) }

// Reserve is as [Table.Reserve].
func (t *Values[T]) Reserve(n int) { t.table.Reserve(n) }

// SetCleanup is as [Table.SetCleanup].
func (t *Values[T]) SetCleanup(cleanup func(Value[T])) {
	t.table.SetCleanup(func(n *valueNode[T]) {
		if cleanup != nil {
			cleanup(Value[T]{n})
		}
	})
}

// Intern returns the handle of v. If v is new it stores a copy, with copies of
// the strings in it; what v points to is not copied.
func (t *Values[T]) Intern(v T) Value[T] {
	h := valueHash(v)
	if n := node.As[valueNode[T]](cached(&t.table.engine, h)); n != nil && n.value == v {
		return Value[T]{n}
	}
	return t.insert(v, h)
}

// insert is Intern without the caches.
func (t *Values[T]) insert(v T, h hashing.Hash) Value[T] {
	key := tableKey[valueNode[T]]{hash: h, equal: func(n *valueNode[T]) bool { return n.value == v }, private: true}
	n, _, _ := t.table.insert(key, func(n *valueNode[T], a *Arena) error {
		node.Clone(t.layout.get(layoutOf[T]), &n.value, v, func(s string) string { return CopyString(a, s) })
		return nil
	})
	return Value[T]{n}
}

// Lookup returns the handle of v, if there is one.
func (t *Values[T]) Lookup(v T) (Value[T], bool) {
	n, ok := t.table.Lookup(maphash.Comparable(valueSeed, v), func(n *valueNode[T]) bool { return n.value == v })
	return Value[T]{n}, ok
}

// ByID returns the live value that has an id, if there is one.
func (t *Values[T]) ByID(id uint32) (Value[T], bool) {
	n, ok := t.table.ByID(id)
	return Value[T]{n}, ok
}

// Erase is as [Table.Erase].
func (t *Values[T]) Erase(v Value[T]) bool { return t.table.Erase(v.n) }

// EraseKey erases v, and reports whether it was there.
func (t *Values[T]) EraseKey(v T) bool {
	handle, _ := t.Lookup(v)
	return t.Erase(handle)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Values[T]) EraseFunc(del func(Value[T]) bool) int { return eraseFunc(t.All(), del, t.Erase) }

// All is as [Table.All].
func (t *Values[T]) All() iter.Seq[Value[T]] {
	return handles(&t.table.engine, func(n *node.Header) Value[T] { return Value[T]{node.As[valueNode[T]](n)} })
}

// Len returns the number of live values.
func (t *Values[T]) Len() int { return t.table.Len() }

// Stats returns the table's statistics.
func (t *Values[T]) Stats() Stats { return t.table.Stats() }

// Expire is as [Table.Expire].
func (t *Values[T]) Expire() int { return t.table.Expire() }

// SetWeak is as [Table.SetWeak].
func (t *Values[T]) SetWeak() { t.table.SetWeak() }

// MaxID is as [Table.MaxID].
func (t *Values[T]) MaxID() uint32 { return t.table.MaxID() }

// Footprint is as [Table.Footprint].
func (t *Values[T]) Footprint() int64 { return t.table.Footprint() }
