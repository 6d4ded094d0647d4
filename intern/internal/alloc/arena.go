package alloc

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// An Arena is one writer's share of a table's ids, slabs and counters. Writers that hold different
// arenas write no common memory to make a node. It takes 128 bytes, so that two share no cache line.
type Arena struct {
	busy       step.Flag // whoever sets it owns the other fields
	mustRetire step.Flag // retire is to run when it is next released
	store      *Store
	counts     counts
	ids        idStock
	annex      *annex // nil until it is needed

	draftID     node.ID // that of the current draft, if it is in a slab; otherwise zero
	draftOffset uint16  // how many bytes into that slab it lies; the largest slab has 16 KiB
	singles     int8    // how many more nodes to allocate singly in any case, or onlySingles
	temporary   bool    // it belongs to no stripe, and lasts for one use
}

// onlySingles marks an arena that will make no more slabs.
const onlySingles = -1

// An annex is the part of an arena that only slabs and limits need, and so most small tables do without.
type annex struct {
	cursors  []cursor  // by the class of the slab
	slabRuns []slabRun // for the next slabs
	slabs    int       // how many it has started
	chunks   chunks

	account account // with the quota, if there is one

	_ [16]byte // makes it 128 bytes, so that two annexes share no cache line
}

// needAnnex returns the arena's annex, and makes it if there is none.
func (a *Arena) needAnnex() *annex {
	if a.annex == nil {
		a.annex = new(annex)
	}
	return a.annex
}

// A cursor is the next place in a slab that is being filled.
type cursor struct {
	slab   *node.Header
	run    *slabRun
	id     node.ID // a multiple of RunSize if the slab is full, or there is none
	offset uint32  // of that place, in bytes
}

// counts is one arena's share of a table's statistics. A value may be counted in by one arena and out by
// another.
type counts struct{ inserted, erased, bytes step.Owned64 }

// startSlab gives a kind's cursor a new slab, and returns the cursor. It returns nil if the table frees, has ids to reuse, or has none left.
// It also does for an arena's first values, so that a small table stays small: the first 8 to 31, by the size of the slab.
func (a *Arena) startSlab(kind *node.SlabKind) *cursor {
	if a.store.Freeing() || a.counts.inserted.Load() < int64(min(kind.Stride/2, node.SlabNodes)) || a.ids.canReuse(a.store) {
		return nil
	}
	start, ok := a.ids.unusedRun(a.store)
	if !ok {
		return nil
	}
	annex := a.needAnnex()
	if kind.Class >= len(annex.cursors) {
		const inWholeLines = 8 // so many cursors fill cache lines, which no other arena then writes
		longer := make([]cursor, (kind.Class/inWholeLines+1)*inWholeLines)
		copy(longer, annex.cursors)
		annex.cursors = longer
	}
	c := cursor{slab: kind.New(), run: annex.newSlabRun(), id: start + 1}
	a.store.Run(start).startSlab(c.slab, kind.Stride, c.run)
	annex.cursors[kind.Class] = c
	return &annex.cursors[kind.Class]
}

// draftAt starts a draft with some hash at a cursor's place, and moves the cursor on.
func (a *Arena) draftAt(c *cursor, kind *node.SlabKind, h hashing.Hash) *node.Header {
	return node.Inlined(func() *node.Header {
		id, offset := c.id, c.offset
		a.draftID, a.draftOffset = id, uint16(offset)
		c.id, c.offset = id+1, offset+uint32(kind.Stride)
		c.run.hashOf(id).Set(uint32(h))
		return c.slab.At(offset)
	})
}

// IDInSlab returns the id of the current draft if it is in a slab, and otherwise zero. Its hash is in the directory
// already, so it is registered as soon as its header has that id.
func (a *Arena) IDInSlab() node.ID { return a.draftID }

// OffsetInSlab returns how far the current draft lies from the start of its slab. It must be in one.
func (a *Arena) OffsetInSlab() uint32 { return uint32(a.draftOffset) }

// newSlabRun allocates for several slabs at once, which keeps their hashes dense and spares the garbage collector an
// object for each.
func (a *annex) newSlabRun() *slabRun {
	a.slabs++
	if len(a.slabRuns) == 0 {
		a.slabRuns = make([]slabRun, min(a.slabs, runsPerBlock))
	}
	s := &a.slabRuns[0]
	a.slabRuns = a.slabRuns[1:]
	return s
}

// RegisterSingle ends a draft that is complete, and is in no slab. It gives n an id, and enters it and its hash in the
// directory. It returns the id, or zero if the table has none left.
func (a *Arena) RegisterSingle(n *node.Header, h hashing.Hash) node.ID {
	var c Cell
	if len(a.ids.freed) > 0 {
		step.Note(step.IDReused)
		c = popLast(&a.ids.freed)
	} else if id := a.ids.single(a.store); id != 0 {
		c = a.store.newCell(id)
	} else {
		return 0
	}
	if a.singles > 0 {
		a.singles--
	}
	n.SetID(c.ID)
	c.SetHash(h)
	reference := node.StrongReference(n)
	if a.store.weak {
		reference = a.store.weaken(n)
	}
	c.reference().Store(reference)
	return c.ID
}

// Refuse ends a draft that has failed, and whose node has been wiped.
func (a *Arena) Refuse(n *node.Header) {
	if id := a.draftID; id != 0 { // the place is spent, since the build may have kept a pointer to it
		for _, c := range a.annex.chunks {
			c.wipe(id)
		}
		a.Discard(id)
	}
	n.Abandon()
}

// Discard frees the id of a draft that is not stored. Such drafts tend to come together, and each wastes its place
// in a slab. So the next few are allocated singly.
func (a *Arena) Discard(id node.ID) {
	if a.singles != onlySingles {
		a.singles = RunSize
	}
	a.Free(a.store.Cell(id))
}

// Free takes a node out of the directory, and gives up its id. No current page may have the id.
func (a *Arena) Free(c Cell) {
	if c.shelf == nil {
		a.ids.spend(a.store, onlyID(c.ID))
		return
	}
	c.reference().Store(nil)
	a.ids.freed = append(a.ids.freed, c) // under churn the next insert reuses it, and its run is not told
	if len(a.ids.freed) == 2*batchIDs {
		a.ids.releaseOldest(a.store)
	}
}

// CountInserts adds some values, of so many bytes in all, to the statistics. It returns how many this arena has added.
func (a *Arena) CountInserts(values, bytes int64) int64 {
	inserted := a.counts.inserted.Load() + values
	a.counts.bytes.Set(a.counts.bytes.Load() + bytes)
	a.counts.inserted.Set(inserted)
	return inserted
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
	a.busy.Clear()
	// retireArenas sets this flag and then tries the arena, so one of us sees the other's write.
	if a.mustRetire.IsSet() {
		a.retire()
	}
}

// retire gives up the slabs and chunks that the arena is filling. They would keep erased nodes, and all that
// those point to, for as long as it stayed idle. It also settles with the quota. If somebody holds the arena, their
// Release does this. A temporary arena gives up everything.
func (a *Arena) retire() {
	if a.temporary {
		a.ids.surrender(a.store)
		a.passOnCounts()
		return
	}
	for a.mustRetire.IsSet() && a.busy.Claim() { // the flag may be set again meanwhile
		a.mustRetire.Clear()
		a.stopSlabs()
		a.Settle()
		a.busy.Clear()
	}
}

// stopSlabs gives up the places that are left in the arena's slabs, and lets go of those slabs and its chunks.
func (a *Arena) stopSlabs() {
	a.singles = onlySingles
	if a.annex == nil {
		return
	}
	for _, c := range a.annex.cursors {
		if placeOf(c.id) != 0 {
			step.Note(step.SlabsStopped)
			a.ids.spend(a.store, idSet{startOf(c.id), onwards(placeOf(c.id))})
		}
	}
	*a.annex = annex{account: a.annex.account}
}
