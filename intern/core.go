package intern

import (
	"iter"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/node"
)

// A core starts each of the five tables, and has the methods that do not depend on its keys or its handles.
type core struct{ engine engine.Engine }

// Reserve makes room for n values in all, up to 2^26, so that inserting them is
// quicker. The table keeps that room. Other goroutines go on meanwhile.
func (t *core) Reserve(n int) { t.engine.Reserve(n) }

// Len returns the number of live values.
func (t *core) Len() int { return t.Stats().Values }

// Stats returns the table's statistics.
func (t *core) Stats() Stats {
	values, bytes, erased := t.engine.Stats()
	return Stats{values, bytes, erased}
}

// Expire erases the values that have not been interned or looked up since the call before, runs
// their cleanups, and returns their number. All and ByID do not count as use.
//
// It is safe beside any other calls: it never erases a value that an Intern or a Lookup has returned,
// if that call began after the previous Expire ended. An Expire that starts while another is running
// does nothing, returns zero, and does not count as a previous one.
//
// A value that survives keeps its children: the handles and the pointers to nodes in it. That holds for children
// in other tables too, from this table's first Expire on, if it is expired at least as often as they are, in any order.
//
// Expire finds children in a node's fields, in arrays and interfaces, and through up to three slices and atomic
// pointers. It does not follow maps or other pointers. A slice or an interface that can hold a child must not change
// after the build, unless it follows a [sync.Mutex], [sync.RWMutex] or [sync.Once] in its struct: then it is not read.
func (t *core) Expire() int { return t.engine.Expire() }

// SetFreeing says that the table will erase or expire its values. From then on each is allocated on its own, so
// that its memory comes back when it goes. That takes about 12 bytes more for each.
//
// A table does this itself when it first frees. But the values that it had until then share slabs, and one survivor
// keeps its whole slab. So call SetFreeing before the first value.
func (t *core) SetFreeing() { t.engine.SetFreeing() }

// SetWeak makes the table let go of a value when nothing else refers to it. While a handle is held,
// its key gives that same handle. SetWeak must be called before the table is shared, and panics
// after its first value.
//
// The garbage collector usually frees such a value within two cycles of its last Intern or Lookup. Soon after, with
// no call from you, it leaves Len, counts in Stats as erased, and gives up its id. The cleanup does not run for it,
// since no node is left to pass. To learn of its end, use [runtime.AddCleanup]. Do not use [runtime.SetFinalizer],
// which could bring the node back after its key has been given another.
//
// An id does not keep its value: once you have let go of the handle, ByID may find nothing or a newer value, and a
// side table by id is not told.
func (t *core) SetWeak() { t.engine.SetWeak() }

// MaxID returns the highest id of a live value, or zero if there is none. A side table needs one
// more entry than that.
func (t *core) MaxID() uint32 { return uint32(t.engine.MaxID()) }

// Footprint estimates the bytes of the heap that the table keeps alive: its values, all that it takes to find them,
// and the erased values that they keep. A slab counts until the garbage collector has freed it. Footprint takes time
// in proportion to the ids that the table has ever used. It finds children as Expire does, by the same rules.
func (t *core) Footprint() int64 { return t.engine.Footprint() }

// setCleanup has a function, which may be nil, called with the handle of each erased node.
func setCleanup[H any](t *core, cleanup func(H)) {
	if cleanup == nil {
		t.engine.SetCleanup(nil)
		return
	}
	t.engine.SetCleanup(func(n *node.Header) { cleanup(node.HandleOf[H](n)) })
}

// handles yields the handle of each live node.
func handles[H any](t *core, handleOf func(*node.Header) H) iter.Seq[H] {
	return func(yield func(H) bool) {
		for n := range t.engine.All() {
			if !yield(handleOf(n)) {
				return
			}
		}
	}
}

// sweep erases the nodes whose handles del picks, and counts those that it was the one to erase.
func sweep[H any](t *core, del func(H) bool, handleOf func(*node.Header) H) (freed Stats) {
	t.SetFreeing()
	for n := range t.engine.All() {
		if del(handleOf(n)) && t.engine.Erase(n) {
			freed = freed.Add(Stats{1, n.Size(), 1})
		}
	}
	return freed
}
