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
//
// Expire and Footprint read a node's slices and interfaces, if those can hold other
// nodes. Put any that change after the build after the lock that guards them.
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

func callersNodeType[T any]() *nodeType { return sharedBy[Table[T]](newCallersNodeType[T]) }

func newCallersNodeType[T any]() *nodeType {
	if typ := reflect.TypeFor[T](); !node.StartsWith(typ, reflect.TypeFor[Node]()) {
		panic(fmt.Sprintf("intern: the first field of %v must be an embedded intern.Node", typ))
	}
	typ := nodeTypeOf[T](func(n *node.Header) engine.Key {
		return engine.Key{Hash: hashOf(n), Matches: func(other *node.Header) bool { return hashOf(other) == hashOf(n) }}
	})
	typ.CallerBuilds = true
	return typ
}

// SetCleanup sets the function that is called once for each value erased, after
// the value has left the table and before its id is reused.
func (t *Table[T]) SetCleanup(cleanup func(*T)) { setCleanup(&t.core, cleanup) }

// Intern returns the node of a key, and builds it if there is none.
func (t *Table[T]) Intern(hash uint64, equal func(*T) bool, build func(*T, *Arena)) *T {
	h := hashing.Plain(hash)
	n, spot := peekNode(&t.engine, h)
	if n != nil && equal(node.As[T](n)) {
		return node.As[T](n)
	}
	v, _, err := t.missed(engine.Insert, h, spot, equal, func(v *T, a *Arena) error {
		build(v, a)
		return nil
	})
	if err != nil {
		panic(err)
	}
	return v
}

// TryIntern is Intern with a build that can fail. If it does, nothing is stored,
// and the error is returned as it is. The node is zeroed, and so are the parts from the arena that
// hold pointers. Strings and numbers from the arena stay, so the error may quote them.
// The other error is [ErrFull]. isNew reports whether this call stored the value.
func (t *Table[T]) TryIntern(hash uint64, equal func(*T) bool, build func(*T, *Arena) error) (v *T, isNew bool, err error) {
	return t.get(engine.Insert, hashing.Plain(hash), equal, build)
}

// Lookup returns the node of a key, if there is one.
func (t *Table[T]) Lookup(hash uint64, equal func(*T) bool) (*T, bool) {
	v, _, _ := t.get(engine.Lookup, hashing.Plain(hash), equal, nil)
	return v, v != nil
}

func (t *Table[T]) get(goal engine.Goal, h hashing.Hash, equal func(*T) bool, build func(*T, *Arena) error) (_ *T, isNew bool, _ error) {
	n, spot := peekNode(&t.engine, h)
	if n != nil && equal(node.As[T](n)) {
		return node.As[T](n), false, nil
	}
	return t.missed(goal, h, spot, equal, build)
}

func callersKey[T any](h hashing.Hash, equal func(*T) bool) engine.Key {
	return engine.Key{Hash: h, Matches: func(n *node.Header) bool { return hashOf(n) == h && equal(node.As[T](n)) }}
}

// search is [engine.Engine.Search].
func (t *Table[T]) search(goal engine.Goal, h hashing.Hash, equal func(*T) bool) (*node.Header, engine.Spot) {
	key := callersKey(h, equal)
	return t.engine.Search(goal, &t.nodeType().Kind, &key)
}

// missed is the rest of a lookup or an insert that the caches have missed, at some spot. Only an insert needs build.
func (t *Table[T]) missed(goal engine.Goal, h hashing.Hash, spot engine.Spot, equal func(*T) bool,
	build func(*T, *Arena) error) (_ *T, isNew bool, _ error) {
	var n *node.Header
	if !t.engine.Confirms(spot) {
		n, spot = t.search(goal, h, equal)
	}
	if n != nil || goal == engine.Lookup {
		return node.As[T](n), false, nil
	}
	typ := t.nodeType()
	a, draft, err := t.build(spot, typ, typ.slab, build)
	if a == nil && err == nil {
		a, draft, err = t.build(spot, typ, nil, build)
	}
	if err != nil {
		return nil, false, err
	}
	node.As[Node](draft).hash = h
	n, err = t.engine.Link(spot, a, draft, node.OnHeader(equal))
	return node.As[T](n), n == draft, err
}

// build returns a draft, and the arena that holds it. It returns neither those nor an error if the node was in a
// slab and turned out to be large.
func (t *Table[T]) build(spot engine.Spot, typ *nodeType, slab *node.SlabKind, build func(*T, *Arena) error) (held *alloc.Arena, _ *node.Header, _ error) {
	a, place := t.engine.Acquire(spot, slab)
	draft := draftAt[T](place)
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
	weight := node.Weight{Bytes: int64(node.SizeOf[T]())}
	node.AddParts(&weight, typ.Layout, draft)
	node.HeaderOf(draft).SetWeight(weight)
	if place != nil && weight.Large() {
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
	key := callersKey(hashing.Plain(hash), equal)
	return t.engine.EraseKey(&key)
}

// EraseFunc erases the values for which del returns true, and returns how many.
func (t *Table[T]) EraseFunc(del func(*T) bool) int { return sweep(&t.core, del, node.As[T]).Values }

// All yields the live values, in no fixed order. The loop's body may use the
// table; a value that is live throughout is yielded exactly once.
func (t *Table[T]) All() iter.Seq[*T] { return handles(&t.core, node.As[T]) }
