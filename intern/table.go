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
	core
	known lazy[nodeType]
}

// NewTable returns an empty table. It panics if T does not start with a [Node].
func NewTable[T any]() *Table[T] {
	t := new(Table[T])
	t.nodeType()
	return t
}

func (t *Table[T]) nodeType() *nodeType { return t.known.get(callersNodeType[T]) }

func callersNodeType[T any]() *nodeType {
	if typ := reflect.TypeFor[T](); !node.StartsWith(typ, reflect.TypeFor[Node]()) {
		panic(fmt.Sprintf("intern: the first field of %v must be an embedded intern.Node", typ))
	}
	typ := nodeTypeOf[T]()
	typ.CallerBuilds = true
	return typ
}

// SetCleanup sets the function that is called once for each value erased, after
// the value has left the table and before its id is reused.
func (t *Table[T]) SetCleanup(cleanup func(*T)) { setCleanup(&t.core, cleanup, node.As[T]) }

// Intern returns the node of a key, and builds it if there is none.
func (t *Table[T]) Intern(hash uint64, equal func(*T) bool, build func(*T, *Arena)) *T {
	h := hashing.Plain(hash)
	if n := cached(&t.engine, h); n != nil && equal(node.As[T](n)) {
		return node.As[T](n)
	}
	v, _, _ := t.search(engine.Insert, h, equal, func(v *T, a *Arena) error {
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
	return t.search(engine.Insert, h, equal, build)
}

// Lookup returns the node of a key, if there is one.
func (t *Table[T]) Lookup(hash uint64, equal func(*T) bool) (*T, bool) {
	h := hashing.Plain(hash)
	if n := cached(&t.engine, h); n != nil && equal(node.As[T](n)) {
		return node.As[T](n), true
	}
	v, _, _ := t.search(engine.Lookup, h, equal, nil)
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
	return n != nil && n.Used() && hashOf(n) == h
}

// search goes to the engine, without the caches. Only an insert needs build.
func (t *Table[T]) search(goal engine.Goal, h hashing.Hash, equal func(*T) bool, build func(*T, *Arena) error) (_ *T, isNew bool, _ error) {
	typ := t.nodeType()
	key := engine.Key{Hash: h, Matches: func(n *node.Header) bool { return hashOf(n) == h && equal(node.As[T](n)) }}
	var spot engine.Spot
	if n := t.engine.Search(goal, &typ.Kind, &key, &spot); n != nil || goal != engine.Insert {
		return node.As[T](n), false, nil
	}
	a, draft, err := t.build(typ, typ.slab, build)
	if a == nil && err == nil {
		a, draft, err = t.build(typ, nil, build)
	}
	if err != nil {
		return nil, false, err
	}
	node.As[Node](draft).hash = h
	n := t.engine.Link(&key, &spot, a, draft)
	return node.As[T](n), n == draft, nil
}

// build returns a draft, and the arena that holds it. It returns neither those nor an error if the node was in a
// slab and turned out to be large.
func (t *Table[T]) build(typ *nodeType, slab *node.SlabKind, build func(*T, *Arena) error) (held *alloc.Arena, _ *node.Header, _ error) {
	a := t.engine.Acquire()
	draft, inSlab := newDraft[T](a, slab)
	defer func() { // even if the build panics
		if held == nil {
			*draft = *new(T)
			a.Refuse(node.HeaderOf(draft))
			a.Release()
		}
	}()
	if err := build(draft, (*Arena)(a)); err != nil {
		return nil, nil, err
	}
	weight := weigh(typ, draft)
	node.HeaderOf(draft).SetWeight(weight)
	if inSlab && weight.Large() {
		t.engine.Abandon(node.HeaderOf(draft))
		return nil, nil, nil
	}
	return a, node.HeaderOf(draft), nil
}

// ByID returns the live node that has an id, if there is one.
func (t *Table[T]) ByID(id uint32) (*T, bool) {
	n := t.engine.ByID(node.ID(id))
	return node.As[T](n), n != nil
}

// Erase removes v and runs its cleanup. It reports whether this call did so: it
// does not if v is nil, erased, or another table's.
func (t *Table[T]) Erase(v *T) bool { return t.engine.Erase(node.HeaderOf(v)) }

// EraseKey erases the node of a key, and reports whether there was one.
func (t *Table[T]) EraseKey(hash uint64, equal func(*T) bool) bool {
	v, _, _ := t.search(engine.Erase, hashing.Plain(hash), equal, nil)
	return v != nil
}

// EraseFunc erases the values for which del returns true, and returns how many.
func (t *Table[T]) EraseFunc(del func(*T) bool) int { return sweep(&t.core, del, node.As[T]).Values }

// All yields the live values, in no fixed order. The loop's body may use the
// table; a value that is live throughout is yielded exactly once.
func (t *Table[T]) All() iter.Seq[*T] { return handles(&t.core, node.As[T]) }
