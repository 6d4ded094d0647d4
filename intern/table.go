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

// A Table interns nodes of type T, a struct whose first field is an embedded
// [Node]. The handle is the *T, and its key must not change once it is built.
//
// The caller gives each key as a hash and two closures, which are called but
// never kept. equal reports whether a node has the key. build fills in a zero
// node, and must copy what it keeps of the caller's buffers: see [Copy]. Equal
// keys must have equal hashes: see [Hasher].
//
// A node that was built is not always stored. It may lose a race with another
// goroutine's. Or it may turn out to be large while it lies beside small ones:
// then it is built again on its own, and the first one is zeroed, as a failed one is.
// Either way the unused node is first passed to the cleanup, with an ID of zero.
//
// A node's size is that of its strings and slices, and it is large if a child is.
// What it holds through a map, or a pointer to anything but a node, is not seen:
// make that pointer atomic and clear it in the cleanup.
type Table[T any] struct {
	engine  engine.Engine
	known   lazy[nodeType]
	cleanup hook[*T]
}

// NewTable returns an empty table. It panics if T does not start with a [Node].
func NewTable[T any]() *Table[T] {
	t := new(Table[T])
	t.nodeType()
	return t
}

// A nodeType is what a Table needs to know of its T.
type nodeType struct {
	layout *node.Layout
	slab   *node.SlabKind
}

func (t *Table[T]) nodeType() *nodeType { return t.known.get(nodeTypeOf[T]) }

func nodeTypeOf[T any]() *nodeType {
	typ := reflect.TypeFor[T]()
	if !node.StartsWith(typ, reflect.TypeFor[Node]()) {
		panic(fmt.Sprintf("intern: the first field of %v must be an embedded intern.Node", typ))
	}
	return &nodeType{node.LayoutOf(typ), node.SlabKindOf[T]()}
}

// Reserve makes room for n values in all, up to 2^26, so that inserting them is
// quicker. The table keeps that room. Other goroutines go on meanwhile.
func (t *Table[T]) Reserve(n int) { t.engine.Reserve(n) }

// SetCleanup sets the function that is called once for each value erased, after
// the value has left the table and before its id is reused.
func (t *Table[T]) SetCleanup(cleanup func(*T)) { t.cleanup.set(cleanup) }

// Intern returns the node of a key, and builds it if there is none.
func (t *Table[T]) Intern(hash uint64, equal func(*T) bool, build func(*T, *Arena)) *T {
	h := hashing.Plain(hash)
	if n := cached(&t.engine, h); n != nil && equal(node.As[T](n)) {
		return node.As[T](n)
	}
	v, _, _ := t.insert(tableKey[T]{hash: h, equal: equal}, func(v *T, a *Arena) error {
		build(v, a)
		return nil
	})
	return v
}

// TryIntern is Intern with a build that can fail. If it does, nothing is stored,
// and the error is returned as it is. The node is zeroed, and so are the parts from the arena that
// hold pointers. Strings and numbers from the arena stay, so the error may quote them.
// isNew reports whether this call stored the value.
func (t *Table[T]) TryIntern(hash uint64, equal func(*T) bool, build func(*T, *Arena) error) (v *T, isNew bool, err error) {
	h := hashing.Plain(hash)
	if n := cached(&t.engine, h); n != nil && equal(node.As[T](n)) {
		return node.As[T](n), false, nil
	}
	return t.insert(tableKey[T]{hash: h, equal: equal}, build)
}

// Lookup returns the node of a key, if there is one.
func (t *Table[T]) Lookup(hash uint64, equal func(*T) bool) (*T, bool) {
	v := t.find(tableKey[T]{hash: hashing.Plain(hash), equal: equal})
	return v, v != nil
}

// cached returns a used [Node] with the hash h if the caches have one, and otherwise nil.
func cached(e *engine.Engine, h hashing.Hash) *node.Header {
	front := e.Front()
	if front != nil {
		if n := front.First(h.Hint()); usedWithHash(n, h) {
			return n
		}
		if n := front.Second(h.Hint()); usedWithHash(n, h) {
			return n
		}
	}
	if n := e.Glance(h); usedWithHash(n, h) {
		return n
	}
	n := e.Guess(h)
	if !usedWithHash(n, h) {
		return nil
	}
	return front.Add(h.Hint(), n)
}

func usedWithHash(n *node.Header, h hashing.Hash) bool {
	return n != nil && n.Used() && node.As[Node](n).hash == h
}

// A tableKey is a key as a Table's caller gives it. Only this package's tables set the last three fields.
type tableKey[T any] struct {
	hash      hashing.Hash
	equal     func(*T) bool
	keyedHash func() hashing.Hash
	large     bool // the node is known to be too large for a slab
	private   bool // the build is this package's, and leaves nothing to clean up
}

func (k *tableKey[T]) hint(*engine.Front) hashing.Hint { return k.hash.Hint() }

func (k *tableKey[T]) matches(n *node.Header) bool {
	return node.As[Node](n).hash == k.hash && k.equal(node.As[T](n))
}

func (t *Table[T]) find(k tableKey[T]) *T {
	n := cached(&t.engine, k.hash)
	if n == nil || !k.equal(node.As[T](n)) {
		n = t.engine.Find(&engine.Key{Hash: k.hash, Hint: k.hint, Matches: k.matches, KeyedHash: k.keyedHash})
	}
	return node.As[T](n)
}

func (t *Table[T]) insert(k tableKey[T], build func(*T, *Arena) error) (_ *T, isNew bool, _ error) {
	typ := t.nodeType()
	builder := engine.Builder{
		NewSingle: func() *node.Header { return node.HeaderOf(new(T)) },
		Fill: func(n *node.Header, a *alloc.Arena) (node.Weight, error) {
			weight := node.Weight{Bytes: int64(node.SizeOf[T]())}
			if err := build(node.As[T](n), (*Arena)(a)); err != nil {
				return weight, err
			}
			node.As[Node](n).hash = k.hash
			node.AddParts(&weight, typ.layout, node.As[T](n))
			return weight, nil
		},
		Wipe: func(n *node.Header) { *node.As[T](n) = *new(T) },
	}
	if !k.large {
		builder.Slab = typ.slab
	}
	if !k.private {
		builder.Unused = t.cleanUp
	}
	n, isNew, err := t.engine.Insert(&engine.Key{Hash: k.hash, Hint: k.hint, Matches: k.matches, KeyedHash: k.keyedHash}, &builder)
	return node.As[T](n), isNew, err
}

// ByID returns the live node that has an id, if there is one.
func (t *Table[T]) ByID(id uint32) (*T, bool) {
	n := t.engine.ByID(node.ID(id))
	return node.As[T](n), n != nil
}

// Erase removes v and runs its cleanup. It reports whether this call did so: it
// does not if v is nil, erased, or another table's.
func (t *Table[T]) Erase(v *T) bool {
	return t.engine.Erase(node.HeaderOf(v), engine.Eraser{Hint: t.hintOf, Cleanup: t.cleanUp})
}

func (t *Table[T]) hintOf(n *node.Header, _ *engine.Front) hashing.Hint {
	return node.As[Node](n).hash.Hint()
}
func (t *Table[T]) cleanUp(n *node.Header) { t.cleanup.run(node.As[T](n)) }

// EraseKey erases the node of a key, and reports whether there was one.
func (t *Table[T]) EraseKey(hash uint64, equal func(*T) bool) bool {
	v, _ := t.Lookup(hash, equal)
	return t.Erase(v)
}

// EraseFunc erases the values for which del returns true, and returns how many.
func (t *Table[T]) EraseFunc(del func(*T) bool) int { return eraseFunc(t.All(), del, t.Erase) }

// All yields the live values, in no fixed order. The loop's body may use the
// table; a value that is live throughout is yielded exactly once.
func (t *Table[T]) All() iter.Seq[*T] { return handles(&t.engine, node.As[T]) }

// Len returns the number of live values.
func (t *Table[T]) Len() int { return t.Stats().Values }

// Stats returns the table's statistics.
func (t *Table[T]) Stats() Stats { return statsOf(&t.engine) }

// Expire erases the values that have not been interned or looked up since the call before, runs
// their cleanups, and returns their number. All and ByID do not count as use, nor does being
// another value's child.
//
// It is safe beside any other calls: it never erases a value that an Intern or a Lookup has returned,
// if that call began after the previous Expire ended. An Expire that starts while another is running
// does nothing, returns zero, and does not count as a previous one.
func (t *Table[T]) Expire() int {
	return t.engine.Expire(engine.Eraser{Hint: t.hintOf, Cleanup: t.cleanUp})
}

// SetWeak makes the table let go of a value when nothing else refers to it. While a handle is held,
// its key gives that same handle. SetWeak must be called before the table is shared, and panics
// after its first value.
//
// The garbage collector usually frees such a value within two cycles of its last Intern or Lookup, or
// three if it had been used in cycle after cycle. Soon after, with no call from you, it leaves Len,
// counts in Stats as erased, and gives up its id. The cleanup does not run for it, since no node is left
// to pass. An id does not keep its value: once you have let go of the handle, ByID may find nothing or
// a newer value, and a side table by id is not told.
func (t *Table[T]) SetWeak() { t.engine.SetWeak() }

// MaxID returns the highest id of a live value, or zero if there is none. A side table needs one
// more entry than that.
func (t *Table[T]) MaxID() uint32 { return uint32(t.engine.MaxID()) }

// Footprint estimates the bytes of the heap that the table keeps alive: its values, all that it takes
// to find them, and the slabs that erased values share with live ones. It takes time in proportion to
// the ids that the table has ever used.
func (t *Table[T]) Footprint() int64 { return t.engine.Footprint() }
