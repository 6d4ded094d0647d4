package intern

import (
	"fmt"
	"iter"
	"reflect"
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
// then it is built again on its own, and the first one and its parts are zeroed.
// Either way the unused node is first passed to the cleanup, with an ID of zero.
//
// A node's size is that of its strings and slices, and it is large if a child is.
// What it holds through a map, or a pointer to anything but a node, is not seen:
// make that pointer atomic and clear it in the cleanup.
type Table[T any] struct {
	engine  engine
	layout  *layout
	cleanup hook[*T]
	private bool // the builds are this package's, and leave nothing to clean up
}

// NewTable returns an empty table. It panics if T does not start with a [Node].
func NewTable[T any]() *Table[T] {
	t := new(Table[T])
	t.init()
	return t
}

func (t *Table[T]) init() {
	typ := reflect.TypeFor[T]()
	t.engine.init()
	t.layout = layoutOf(typ)
	if !t.layout.node {
		panic(fmt.Sprintf("intern: the first field of %v must be an embedded intern.Node", typ))
	}
}

// Reserve makes room for n values in all, up to 2^26, so that inserting them is
// quicker. The table keeps that room. Other writers wait while the values that
// it already has are moved.
func (t *Table[T]) Reserve(n int) { t.engine.reserve(n) }

// SetCleanup sets the function that is called once for each value erased, after
// the value has left the table and before its id is reused.
func (t *Table[T]) SetCleanup(cleanup func(*T)) { t.cleanup.set(cleanup) }

// Intern returns the node of a key, and builds it if there is none.
func (t *Table[T]) Intern(hash uint64, equal func(*T) bool, build func(*T, *Arena)) *T {
	h := mix(hash)
	if n := t.guess(h); n != nil && n.live() && matches(n, h, equal) {
		return outer[T](n)
	}
	v, _, _ := t.intern(h, nil, false, equal, func(v *T, a *Arena) error {
		build(v, a)
		return nil
	})
	return v
}

// TryIntern is Intern with a build that can fail. If it does, nothing is stored,
// the node and the parts that it took from the arena are zeroed, and the error is
// returned as it is. isNew reports whether this call stored the value.
func (t *Table[T]) TryIntern(hash uint64, equal func(*T) bool, build func(*T, *Arena) error) (v *T, isNew bool, err error) {
	h := mix(hash)
	if n := t.guess(h); n != nil && n.live() && matches(n, h, equal) {
		return outer[T](n), false, nil
	}
	return t.intern(h, nil, false, equal, build)
}

// Lookup returns the node of a key, if there is one.
func (t *Table[T]) Lookup(hash uint64, equal func(*T) bool) (*T, bool) {
	return t.lookup(mix(hash), nil, equal)
}

func (t *Table[T]) lookup(h uint32, keyed keyedHash, equal func(*T) bool) (*T, bool) {
	n := t.guess(h)
	if n == nil || !n.live() || !matches(n, h, equal) {
		n = t.engine.find(h, h, keyed, func(n *header) bool { return matches(n, h, equal) })
	}
	return outer[T](n), n != nil
}

// guess is engine.guess, by way of the front.
func (t *Table[T]) guess(h uint32) *header {
	if n := t.engine.first(h); n != nil && outer[Node](n).hash == h {
		return n
	}
	return t.engine.guess(h)
}

func matches[T any](n *header, h uint32, equal func(*T) bool) bool {
	return outer[Node](n).hash == h && equal(outer[T](n))
}

// intern is the slow path. large says that the node is known to be large.
func (t *Table[T]) intern(h uint32, keyed keyedHash, large bool, equal func(*T) bool, build func(*T, *Arena) error) (_ *T, isNew bool, _ error) {
	match := func(n *header) bool { return matches(n, h, equal) }
	if n := t.engine.find(h, h, keyed, match); n != nil {
		return outer[T](n), false, nil
	}
	v, c, err := t.draft(h, large, build)
	if v == nil && err == nil {
		v, c, err = t.draft(h, true, build)
	}
	if err != nil {
		return nil, false, err
	}
	n := headerOf(v)
	defer func() { // even if equal panics
		if !isNew {
			t.engine.free(n.disown())
			t.cleanUnused(v)
		}
	}()
	winner := t.engine.publish(h, keyed, n, c, match)
	return outer[T](winner), winner == n, nil
}

// draft builds and registers a node. It returns neither a node nor an error if
// the node was in a slab and turned out large.
func (t *Table[T]) draft(h uint32, large bool, build func(*T, *Arena) error) (done *T, _ *counts, _ error) {
	e := &t.engine
	a := e.arenas.acquire()
	defer e.release(a)
	var v *T
	if !large && sizeOf[T]() <= maxStride {
		v = outer[T](a.slot(e, 0, sizeOf[T](), func() *header { return headerOf(&new([slabSize]T)[0]) }))
	}
	if a.inSlab = v != nil; !a.inSlab {
		v = new(T)
	}
	n := headerOf(v)
	defer func() { // even if build panics
		a.settle(done != nil)
		if done == nil {
			*v = *new(T) // or its neighbours would keep what it holds
			if a.inSlab {
				a.registerSlot(e, 0, n)
				a.ids.release(e, only(n.disown()))
			}
		}
	}()
	if err := build(v, a); err != nil {
		return nil, nil, err
	}
	w := weigh(t.layout, v)
	outer[Node](n).hash, n.id = h, 0 // a build may have copied another node over v
	n.describe(w)
	switch {
	case !a.inSlab:
		a.registerSingle(e, n)
	case !w.large():
		a.registerSlot(e, 0, n)
	default:
		a.singles = pageSize // large values tend to come together
		n.disown()
		t.cleanUnused(v)
		return nil, nil, nil
	}
	return v, a.counts, nil
}

func (t *Table[T]) cleanUnused(v *T) {
	if !t.private {
		t.cleanup.run(v)
	}
}

// ByID returns the live node that has an id, if there is one.
func (t *Table[T]) ByID(id uint32) (*T, bool) {
	n := t.engine.dir.liveNode(id)
	return outer[T](n), n != nil
}

// Erase removes v and runs its cleanup. It reports whether this call did so: it
// does not if v is nil, erased, or another table's.
func (t *Table[T]) Erase(v *T) bool { return t.erase(v, nil) }

func (t *Table[T]) erase(v *T, keyed keyedHash) bool {
	n := headerOf(v)
	return t.engine.owns(n) && t.engine.erase(outer[Node](n).hash, outer[Node](n).hash, keyed, n, func() { t.cleanup.run(v) })
}

// EraseKey erases the node of a key, and reports whether there was one.
func (t *Table[T]) EraseKey(hash uint64, equal func(*T) bool) bool {
	v, _ := t.Lookup(hash, equal)
	return t.Erase(v)
}

// EraseFunc erases the values for which del returns true, and returns how many.
func (t *Table[T]) EraseFunc(del func(*T) bool) int { return eraseFunc(t.All(), del, t.Erase) }

func eraseFunc[H any](all iter.Seq[H], del, erase func(H) bool) (n int) {
	for v := range all {
		if del(v) && erase(v) {
			n++
		}
	}
	return n
}

// All yields the live values, in no fixed order. The loop's body may use the
// table; a value that is live throughout is yielded exactly once.
func (t *Table[T]) All() iter.Seq[*T] { return handles(&t.engine, outer[T]) }

func handles[H any](e *engine, handle func(*header) H) iter.Seq[H] {
	return func(yield func(H) bool) {
		for n := range e.dir.all() {
			if !yield(handle(n)) {
				return
			}
		}
	}
}

// Len returns the number of live values.
func (t *Table[T]) Len() int { return t.Stats().Values }

// Stats returns the table's statistics.
func (t *Table[T]) Stats() Stats { return t.engine.stats() }
