package alloc

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// An Arena is one writer's share of a table's ids, slabs and counters. Writers that hold different
// arenas write no common memory to make a node.
type Arena struct {
	chunks step.Pointer[chunks] // on a line of its own, since other writers read it
	_      [64 - 8]byte

	busy      step.Bool // whoever sets it owns the plain fields
	temporary bool      // it belongs to no stripe, and lasts for one use
	singles   int       // how many more nodes to allocate singly in any case
	cursors   []node.ID // for each class, the next id of the slab that is being filled
	hashes    []slabHashes
	slabs     int // how many it has started
	ids       idStock
	touched   chunks   // those that the current draft has taken parts from
	cursor    *node.ID // that of the current draft's slab, or nil if the draft is single
	store     *Store
	counts    *Counts
	own       Counts
	_         [64]byte
}

// InSlab starts a draft, and returns its place in a slab of some kind. It returns nil if the draft is to be
// allocated singly, as it always is if kind is nil.
//
// A place is never reused, since old handles must stay readable. So a slab is made only for ids that were
// never used: a table that churns allocates singly, and all its slabs together never exceed its peak size.
func (a *Arena) InSlab(kind *node.SlabKind) *node.Header {
	a.cursor = nil
	if kind == nil || a.singles > 0 {
		return nil
	}
	cursor := a.cursorOf(kind.Class)
	if *cursor%RunSize != 0 {
		r := a.store.Run(*cursor)
		if slab := r.Slab(); slab != nil {
			a.cursor = cursor
			return r.InSlab(slab, *cursor)
		}
		a.ids.release(a.store, idSet{startOf(*cursor), onwards(place(*cursor))}) // the run has turned loose
		*cursor = 0
	}
	if a.ids.canReuse(a.store) {
		return nil
	}
	*cursor = a.ids.unusedRun(a.store).id(0)
	a.cursor = cursor
	slab := kind.New()
	a.store.Run(*cursor).startSlab(slab, kind.Stride, a.newHashes())
	return slab
}

// OffsetInSlab returns how far the current draft lies from the start of its slab. It is zero for a single one.
func (a *Arena) OffsetInSlab(kind *node.SlabKind) int {
	if a.cursor == nil {
		return 0
	}
	return int(place(*a.cursor)) * kind.Stride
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

// newHashes returns room for a slab's hashes. They are allocated for several slabs at once, which keeps
// them dense and spares the garbage collector an object for each.
func (a *Arena) newHashes() *slabHashes {
	a.slabs++
	if len(a.hashes) == 0 {
		a.hashes = make([]slabHashes, min(a.slabs, runsPerBlock))
	}
	hashes := &a.hashes[0]
	a.hashes = a.hashes[1:]
	return hashes
}

// PreferSingles has the next few drafts allocated singly.
func (a *Arena) PreferSingles() { a.singles = RunSize }

// Register ends a draft that is complete: it gives n an id, and enters it and its hash in the directory.
func (a *Arena) Register(n *node.Header, h hashing.Hash) {
	a.settleParts(true)
	a.enter(n, h)
}

// Refuse ends a draft that has failed, and whose node has been wiped.
func (a *Arena) Refuse(n *node.Header) {
	a.settleParts(false)
	if a.cursor != nil { // the place is spent, since the build may have kept a pointer to it
		a.enter(n, hashing.Marker)
		a.free(n.ID())
	}
	n.Abandon()
}

func (a *Arena) enter(n *node.Header, h hashing.Hash) {
	if a.cursor == nil {
		n.SetID(a.ids.single(a.store))
		a.singles = max(a.singles-1, 0)
		a.store.set(n, h)
		return
	}
	n.SetID(*a.cursor)
	*a.cursor++
	if r := a.store.Run(n.ID()); !r.finish(n.ID(), h) {
		a.store.set(n, h)
		a.chunks.Store(nil) // see dropChunks
	}
}

func (a *Arena) free(id node.ID) { a.ids.release(a.store, idSet{startOf(id), only(place(id))}) }

// Counts returns the counters that a's holder should use. It may go on using them after Release.
func (a *Arena) Counts() *Counts { return a.counts }

// Release gives the arena back.
func (a *Arena) Release() {
	if a.temporary {
		a.ids.surrender(a.store)
	}
	a.busy.Store(false)
}
