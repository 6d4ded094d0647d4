package intern

import (
	"fmt"
	"iter"
	"reflect"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// Records is a table of nodes whose keys are a list of children and some bytes.
// It hashes, compares and stores such keys itself, and keeps a short one in the
// same piece of memory as its node. That makes it faster and smaller than a
// [Table] for trees and graphs.
//
// T is a struct whose first field is a [Record]. Its other fields hold what
// follows from the key; if one is a string, a slice, an interface or a pointer to
// a node, nodes are allocated singly. E, a child, is a pointer or a one-word handle, and is
// compared by identity.
type Records[T any, E comparable] struct {
	engine  engine.Engine
	types   lazy[node.RecordTypes]
	cleanup hook[*T]
	owner   any
}

// NewRecords returns an empty table. It panics if T or E is not as described.
func NewRecords[T any, E comparable]() *Records[T, E] {
	t := new(Records[T, E])
	t.types.get(recordTypesOf[T, E])
	return t
}

func recordTypesOf[T any, E comparable]() *node.RecordTypes {
	return node.RecordTypesOf[T, E](checkRecord[T, E])
}

func checkRecord[T any, E comparable]() {
	typ, record, child := reflect.TypeFor[T](), reflect.TypeFor[Record[T, E]](), reflect.TypeFor[E]()
	if !node.StartsWith(typ, record) {
		panic(fmt.Sprintf("intern: the first field of %v must be an %v", typ, record))
	}
	for t := child; t.Kind() != reflect.Pointer; t = t.Field(0).Type {
		if t.Kind() != reflect.Struct || t.NumField() != 1 {
			panic(fmt.Sprintf("intern: a record's child must be a pointer or a one-word handle, not %v", child))
		}
	}
}

// Reserve is as [Table.Reserve].
func (t *Records[T, E]) Reserve(n int) { t.engine.Reserve(n) }

// SetCleanup is as [Table.SetCleanup]. It is also called for a node that was
// built and lost a race, whose ID is zero.
func (t *Records[T, E]) SetCleanup(cleanup func(*T)) { t.cleanup.set(cleanup) }

// SetOwner sets what [Record.Owner] returns for its nodes. It is for what they all share,
// such as a context: a field of T would cost each node a word, and the garbage collector a look. SetOwner must be
// called before the table's first value is interned, and before the table is shared.
func (t *Records[T, E]) SetOwner(owner any) {
	if t.engine.Begun() {
		panic("intern: SetOwner must be called before the table's first value is interned")
	}
	t.owner = owner
}

// Lookup returns the node of a key, if there is one.
func (t *Records[T, E]) Lookup(children []E, data []byte) (*T, bool) {
	v, _ := t.Intern(children, data, nil)
	return v, v != nil
}

// Intern returns the node of a key. If there is none, it copies the key into a
// new node, and calls build to check it and fill in T's other fields. If build
// fails, nothing is stored and its error is returned. If build is nil, Intern is
// Lookup.
func (t *Records[T, E]) Intern(children []E, data []byte, build func(*T) error) (*T, error) {
	if v := t.Peek(children, data); v != nil {
		return v, nil
	}
	return t.InternFunc(children, data, nil, build)
}

// InternString is Intern for data in a string.
func (t *Records[T, E]) InternString(children []E, data string, build func(*T) error) (*T, error) {
	if v := t.Peek(children, node.AsBytes(data)); v != nil {
		return v, nil
	}
	return t.InternFunc(children, node.AsBytes(data), nil, build)
}

// InternFunc is Intern for a key with a further part, which build stores in T and
// equal compares. Put that part's hash in data. Such a node counts as large, since
// that part may be.
func (t *Records[T, E]) InternFunc(children []E, data []byte, equal func(*T) bool, build func(*T) error) (*T, error) {
	matches := func(n *node.Header) bool {
		return node.As[node.Record[T, E]](n).Holds(children, data) && (equal == nil || equal(node.As[T](n)))
	}
	words, huge := node.Addresses(children), len(data) > hugeData
	if huge {
		if n := t.engine.HugeFront().Find(sampledHint(words, data), matches); n != nil {
			return node.As[T](n), nil
		}
	}
	h := recordHash(words, data)
	key := engine.Key{
		Hash:      h,
		Hint:      func(*engine.Front) hashing.Hint { return recordHint(node.Addresses(children), data) },
		Matches:   matches,
		KeyedHash: func() hashing.Hash { return hashing.Keyed(node.RawBytes(children), data) },
	}
	if equal != nil || huge { // Peek serves the other keys
		if n := t.engine.Cached(&key); n != nil {
			return node.As[T](n), nil
		}
	}
	if build == nil {
		return node.As[T](t.engine.Find(&key)), nil
	}

	types := t.types.get(recordTypesOf[T, E])
	form, slab, newSingle := types.Plan(len(children), len(data), t.owner != nil)
	weight := types.Weigh(node.Refs(children), len(data))
	weight.LargeChild = weight.LargeChild || equal != nil
	if weight.Large() {
		slab = nil
	}
	builder := &engine.Builder{
		Slab:      slab,
		NewSingle: newSingle,
		Fill: func(n *node.Header, a *alloc.Arena) (node.Weight, error) {
			r := node.As[node.Record[T, E]](n)
			// From here on the key is the node's own copy, since build may reuse the caller's buffers.
			children, data = r.SetKey(form, children, data)
			if form.Owned {
				weight.OwnerOffset = a.OffsetInSlab(slab)
				r.JoinOwner(t.owner, weight)
			}
			err := build(node.As[T](n))
			r.RestoreForm(form)
			node.AddParts(&weight, types.Layout, node.As[T](n))
			return weight, err
		},
		Wipe:   func(n *node.Header) { node.As[node.Record[T, E]](n).Wipe(form) },
		Unused: t.cleanUp,
	}
	n, isNew, err := t.engine.Insert(&key, builder)
	if huge && err == nil {
		t.engine.RememberHuge(key.Hint(nil), n, isNew) // so that even its first hit need not hash it
	}
	return node.As[T](n), err
}

// ByID returns the live node that has an id, if there is one.
func (t *Records[T, E]) ByID(id uint32) (*T, bool) {
	n := t.engine.ByID(node.ID(id))
	return node.As[T](n), n != nil
}

// Erase is as [Table.Erase].
func (t *Records[T, E]) Erase(v *T) bool {
	return t.engine.Erase(node.HeaderOf(v), engine.Eraser{Hint: t.hintOf, Cleanup: t.cleanUp})
}

func (t *Records[T, E]) hintOf(n *node.Header, _ *engine.Front) hashing.Hint {
	r := node.As[node.Record[T, E]](n)
	return recordHint(node.Addresses(r.Children()), node.AsBytes(r.Data()))
}

func (t *Records[T, E]) cleanUp(n *node.Header) { t.cleanup.run(node.As[T](n)) }

// EraseKey erases the node of a key, and reports whether there was one.
func (t *Records[T, E]) EraseKey(children []E, data []byte) bool {
	v, _ := t.Lookup(children, data)
	return t.Erase(v)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Records[T, E]) EraseFunc(del func(*T) bool) int { return eraseFunc(t.All(), del, t.Erase) }

// Sweep erases the nodes that keep refuses, and returns their number and size. To keep what some
// roots reach, see [Records.Mark].
func (t *Records[T, E]) Sweep(keep func(*T) bool) (freed Stats) {
	for v := range t.All() {
		if !keep(v) && t.Erase(v) {
			freed = freed.Add(Stats{1, node.HeaderOf(v).Size(), 1})
		}
	}
	return freed
}

// All is as [Table.All].
func (t *Records[T, E]) All() iter.Seq[*T] { return handles(&t.engine, node.As[T]) }

// Len returns the number of live nodes.
func (t *Records[T, E]) Len() int { return t.Stats().Values }

// Stats returns the table's statistics.
func (t *Records[T, E]) Stats() Stats { return statsOf(&t.engine) }

// Expire is as [Table.Expire].
func (t *Records[T, E]) Expire() int {
	return t.engine.Expire(engine.Eraser{Hint: t.hintOf, Cleanup: t.cleanUp})
}

// SetWeak is as [Table.SetWeak].
func (t *Records[T, E]) SetWeak() { t.engine.SetWeak() }

// MaxID is as [Table.MaxID].
func (t *Records[T, E]) MaxID() uint32 { return uint32(t.engine.MaxID()) }

// Footprint is as [Table.Footprint].
func (t *Records[T, E]) Footprint() int64 { return t.engine.Footprint() }
