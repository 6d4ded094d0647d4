package intern

import (
	"fmt"
	"iter"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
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
	core
	known lazy[valueType]
}

// A valueType is what a Values needs to know of its T.
type valueType struct {
	*nodeType
	value *node.Layout
}

func valueTypeOf[T comparable]() *valueType { return sharedBy[Values[T]](newValueType[T]) }

func newValueType[T comparable]() *valueType {
	key := func(n *node.Header) engine.Key { return valueKey(&node.As[valueNode[T]](n).value, hashOf(n)) }
	return &valueType{nodeTypeOf[valueNode[T]](key), layoutOf[T]()}
}

// NewValues returns an empty table.
func NewValues[T comparable]() *Values[T] { return new(Values[T]) }

func valueOf[T comparable](n *node.Header) Value[T] { return Value[T]{node.As[valueNode[T]](n)} }

// SetCleanup is as [Table.SetCleanup].
func (t *Values[T]) SetCleanup(cleanup func(Value[T])) { setCleanup(&t.core, cleanup) }

// Intern returns the handle of v. If v is new it stores a copy, with copies of
// the strings in it; what v points to is not copied.
func (t *Values[T]) Intern(v T) Value[T] {
	handle, _ := t.get(engine.Insert, v)
	return handle
}

// TryIntern is Intern with [ErrFull] for an error. isNew reports whether this call stored the value.
func (t *Values[T]) TryIntern(v T) (_ Value[T], isNew bool, _ error) {
	return tried(t.get(engine.TryInsert, v))
}

// Lookup returns the handle of v, if there is one.
func (t *Values[T]) Lookup(v T) (Value[T], bool) {
	handle, _ := t.get(engine.Lookup, v)
	return handle, handle.n != nil
}

func (t *Values[T]) hash(v *T) hashing.Hash {
	return hashing.Plain(node.Sum(t.known.get(valueTypeOf[T]).value, v))
}

func (t *Values[T]) get(goal engine.Goal, v T) (_ Value[T], isNew bool) {
	h := t.hash(&v)
	n, spot := peekNode(&t.engine, h)
	if n != nil && node.As[valueNode[T]](n).value == v {
		return valueOf[T](n), false
	}
	return t.missed(goal, &v, spot)
}

func valueKey[T comparable](v *T, h hashing.Hash) engine.Key {
	return engine.Key{Hash: h, Matches: func(n *node.Header) bool { return hashOf(n) == h && node.As[valueNode[T]](n).value == *v }}
}

// search is [engine.Engine.Search].
func (t *Values[T]) search(goal engine.Goal, v *T, h hashing.Hash) (*node.Header, engine.Spot) {
	key := valueKey(v, h)
	return t.engine.Search(goal, &t.known.get(valueTypeOf[T]).Kind, &key)
}

// missed is the rest of a lookup or an insert that the caches have missed, at some spot.
func (t *Values[T]) missed(goal engine.Goal, v *T, spot engine.Spot) (_ Value[T], isNew bool) {
	var n *node.Header
	h := spot.Hash
	if !t.engine.Confirms(spot) {
		n, spot = t.search(goal, v, h)
	}
	if n != nil || goal == engine.Lookup {
		return valueOf[T](n), false
	}
	typ := t.known.get(valueTypeOf[T])
	weight := node.Weight{Bytes: int64(node.SizeOf[valueNode[T]]())}
	node.AddParts(&weight, typ.value, v)
	a, place := t.engine.Acquire(spot, typ.slabFor(weight))
	draft := draftAt[valueNode[T]](place)
	node.Clone(typ.value, &draft.value, *v, func(s string) string { return alloc.CopyString(a, s) })
	n, err := t.engine.Link(spot, a, draft.complete(h, weight), nil)
	if err != nil && goal == engine.Insert {
		panic(err)
	}
	return valueOf[T](n), n == node.HeaderOf(draft)
}

// ByID returns the live value that has an id, if there is one.
func (t *Values[T]) ByID(id uint32) (Value[T], bool) {
	n := t.engine.ByID(node.ID(id))
	return valueOf[T](n), n != nil
}

// Erase is as [Table.Erase].
func (t *Values[T]) Erase(v Value[T]) bool { return t.engine.Erase(node.HeaderOf(v.n)) }

// EraseKey erases v, and reports whether it was there.
func (t *Values[T]) EraseKey(v T) bool {
	key := valueKey(&v, t.hash(&v))
	return t.engine.EraseKey(&key)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Values[T]) EraseFunc(del func(Value[T]) bool) int {
	return sweep(&t.core, del, valueOf[T]).Values
}

// All is as [Table.All].
func (t *Values[T]) All() iter.Seq[Value[T]] { return handles(&t.core, valueOf[T]) }
