package alloc

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// An Arena is one writer's share of a table's ids, slabs and counters. Writers that hold different
// arenas write no common memory to make a node.
type Arena struct {
	busy      step.Bool // whoever sets it owns the other fields
	temporary bool      // it belongs to no stripe, and lasts for one use
	store     *Store
	counts    counts
	ids       idStock

	singles  int       // how many more nodes to allocate singly in any case
	cursors  []node.ID // for each class, the next id of the slab that is being filled
	cursor   *node.ID  // that of the current draft's slab, or nil if the draft is single
	slabRuns []slabRun // for the next slabs
	slabs    int       // how many it has started
	chunks   chunks
	touched  chunks // those that the current draft has taken parts from

	_ [24]byte // makes it 256 bytes, so that two arenas share no cache line
}

// counts is one arena's share of a table's statistics. A value may be counted in by one arena and out by
// another.
type counts struct{ inserted, erased, bytes step.Owned64 }

// InSlab starts a draft, and returns its place in a slab of some kind. It returns nil if the draft is to be
// allocated singly, as it always is if kind is nil.
func (a *Arena) InSlab(kind *node.SlabKind) *node.Header {
	a.cursor = nil
	if kind == nil || a.singles > 0 || a.store.freeing.Load() {
		return nil
	}
	cursor := a.cursorOf(kind.Class)
	if placeOf(*cursor) == 0 && !a.startSlab(cursor, kind) {
		return nil
	}
	a.cursor = cursor
	r := a.store.run(*cursor)
	return r.inSlab(r.slab().Load(), placeOf(*cursor))
}

// startSlab sets a cursor to the first id of a new slab. It reports false if there are ids to reuse, or none left.
func (a *Arena) startSlab(cursor *node.ID, kind *node.SlabKind) bool {
	if a.ids.canReuse(a.store) {
		return false
	}
	start, ok := a.ids.unusedRun(a.store)
	if ok {
		a.store.run(start).startSlab(kind, a.newSlabRun())
		*cursor = start + 1
	}
	return ok
}

// OffsetInSlab returns how far the current draft lies from the start of its slab. It is zero for a single one.
func (a *Arena) OffsetInSlab(kind *node.SlabKind) int {
	if a.cursor == nil {
		return 0
	}
	return int(placeOf(*a.cursor)-1) * kind.Stride
}

func (a *Arena) cursorOf(class int) *node.ID {
	const perLine = 16 // whole cache lines, which no other arena writes
	if class >= len(a.cursors) {
		longer := make([]node.ID, (class/perLine+1)*perLine)
		copy(longer, a.cursors)
		a.cursors = longer
	}
	return &a.cursors[class]
}

// newSlabRun allocates for several slabs at once, which keeps their hashes dense and spares the garbage collector an
// object for each.
func (a *Arena) newSlabRun() *slabRun {
	a.slabs++
	if len(a.slabRuns) == 0 {
		a.slabRuns = make([]slabRun, min(a.slabs, runsPerBlock))
	}
	s := &a.slabRuns[0]
	a.slabRuns = a.slabRuns[1:]
	return s
}

// Register ends a draft that is complete: it gives n an id, and enters it and its hash in the directory. It
// reports false if the table has no id left.
func (a *Arena) Register(n *node.Header, h hashing.Hash) bool {
	if a.cursor != nil {
		a.settleParts(true)
		id := *a.cursor
		*a.cursor++
		n.SetIDInSlab(id)
		a.store.SetHash(id, h)
		return true
	}
	id := a.ids.single(a.store)
	if id == 0 {
		return false
	}
	a.singles = max(a.singles-1, 0)
	n.SetID(id)
	a.store.setLoose(n, h)
	return true
}

// Refuse ends a draft that has failed, and whose node has been wiped.
func (a *Arena) Refuse(n *node.Header) {
	a.settleParts(false)
	if a.cursor != nil { // the place is spent, since the build may have kept a pointer to it
		id := *a.cursor
		*a.cursor++
		a.Discard(id)
	}
	n.Abandon()
}

// Discard frees the id of a draft that is not stored. Such drafts tend to come together, and each wastes its place
// in a slab. So the next few are allocated singly.
func (a *Arena) Discard(id node.ID) {
	a.singles = max(a.singles, RunSize)
	a.Free(id)
}

// Free takes a node out of the directory, and gives up its id. No current page may have the id.
func (a *Arena) Free(id node.ID) {
	r := a.store.run(id)
	if r.slab().Load() != nil {
		a.ids.spend(a.store, onlyID(id))
		return
	}
	r.loose().Load().shelf(placeOf(id)).nodes[id%shelfSize].Store(nil)
	a.ids.keep(a.store, id)
}

// CountInserts adds some values, of so many bytes in all, to the statistics.
func (a *Arena) CountInserts(values, bytes int64) {
	a.counts.bytes.Set(a.counts.bytes.Load() + bytes)
	a.counts.inserted.Set(a.counts.inserted.Load() + values)
}

// CountErase takes a value of some size out of the statistics. It returns how many this arena has taken out.
func (a *Arena) CountErase(size int64) int64 {
	erased := a.counts.erased.Load() + 1
	a.counts.bytes.Set(a.counts.bytes.Load() - size)
	a.counts.erased.Set(erased)
	return erased
}

// Release gives the arena back.
func (a *Arena) Release() {
	if a.temporary {
		a.ids.surrender(a.store)
		a.store.overflow.add(&a.counts)
		return
	}
	hasSlabs := a.cursors != nil
	a.busy.Store(false)
	// SetFreeing sets its flag and then tries the arena, so one of us sees the other's write.
	if hasSlabs && a.store.freeing.Load() {
		a.retireSlabs()
	}
}

// retireSlabs gives up the slabs and chunks that the arena is filling. They would keep erased nodes, and all that
// those point to, for as long as it stayed idle. If somebody holds the arena, their Release does this.
func (a *Arena) retireSlabs() {
	if !a.busy.CompareAndSwap(false, true) {
		return
	}
	for _, cursor := range a.cursors {
		if placeOf(cursor) != 0 {
			step.Note(step.SlabsStopped)
			a.ids.spend(a.store, idSet{startOf(cursor), onwards(placeOf(cursor))})
		}
	}
	a.cursors, a.cursor, a.slabRuns, a.chunks = nil, nil, nil, nil
	a.busy.Store(false)
}
