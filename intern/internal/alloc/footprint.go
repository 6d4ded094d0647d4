package alloc

import (
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// weakCell is what the runtime allocates for a weak pointer.
const weakCell = 16

// A weighing is one call of Footprint.
type weighing struct {
	node.Scale
	store     *Store
	layout    *node.Layout
	afterSlab bool // the run before has a slab that is kept
}

// Footprint estimates the bytes of the heap that the store keeps alive: the directory, the arenas, the nodes of some
// layout, and all that a [node.Scale] adds to those.
func (s *Store) Footprint(layout *node.Layout) int64 {
	w := weighing{store: s, layout: layout, afterSlab: true}
	if s.blocks.Load() != &noBlocks {
		w.Bytes = node.HeapSizeOf[step.Pointer[block]](len(s.list()))
	}
	w.Bytes += s.quota.Load().footprint()
	hasAnnexes := s.Limited() || s.IDLimit() > RunSize // an estimate, since only an arena's holder may look
	for range s.arenas() {
		w.Bytes += node.HeapSizeOf[Arena](1)
		if hasAnnexes {
			w.Bytes += node.HeapSizeOf[annex](1)
		}
	}
	for start, limit := node.ID(0), s.IDLimit(); start < limit; start += blockSize {
		w.block(start, min(start+blockSize, limit))
	}
	return w.Bytes
}

func (w *weighing) block(start, end node.ID) {
	const listing = 6 // a run's share of a batch
	b := w.store.Run(start).block
	dropped := b.dropped.Load()
	if b != noBlocks[0].Load() {
		w.Bytes += node.HeapSizeOf[block](1)
	}
	if dropped != nil {
		w.Bytes += node.HeapSizeOf[droppedSlabs](1)
	}
	slabsNow, slabsDropped := 0, 0
	for ; start < end; start += RunSize {
		r := w.store.Run(start)
		slab := r.slab().Load()
		if slab != nil {
			slabsNow++
		} else {
			w.Bytes += listing
			w.loose(r, start)
		}
		if slab == nil && dropped != nil && dropped[r.index].Load() != nil {
			slabsDropped++
			w.Bytes += weakCell
			slab = dropped[r.index].Load().Weak()
		}
		if slab != nil {
			w.slab(r, slab)
		}
		w.afterSlab = slab != nil
	}
	if slabsNow > 0 { // the slabRuns of a block were mostly allocated together
		w.Bytes += node.HeapSizeOf[slabRun](slabsNow + slabsDropped)
	}
}

// slab weighs a slab and what its nodes hold. The erased ones count as the live ones do.
func (w *weighing) slab(r Run, slab *node.Header) {
	stride := int64(r.block.stride[r.index])
	w.Bytes += node.HeapSize(stride * node.SlabNodes)
	var parts, largest int64
	for place := uint32(1); place < RunSize && !w.layout.Pointerless(); place++ {
		if n := slab.At((place - 1) * uint32(stride)); n.InSlab() && !n.Pending() { // this atomic load orders the reads of its fields
			w.Add(n, w.layout)
			if part := n.Size() - stride; part > 0 && part <= maxPart {
				parts += part
				largest = max(largest, part)
			}
		}
	}
	// Small parts of one size fill a chunk just as their nodes fill a slab. Other chunks run on into the next slab, so
	// a row of slabs that are kept has about half a chunk too much at each end.
	if inStep := parts == largest*node.SlabNodes && parts <= maxChunk; !inStep && !w.afterSlab {
		w.Bytes += min(parts, maxChunk)
	}
}

func (w *weighing) loose(r Run, start node.ID) {
	loose := w.store.looseOf(start)
	if loose == nil {
		return
	}
	w.Bytes += node.HeapSizeOf[looseRun](1)
	if w.store.weak {
		w.Bytes += node.HeapSizeOf[weakSizes](1)
	}
	for i := range loose.shelves {
		isPartOfRun := start == 0 && i == 0 // see newLooseRun
		if isPartOfRun || loose.shelves[i].Load() != nil {
			w.Bytes += node.HeapSizeOf[shelf](1)
		}
	}
	for id := start + 1; id < start+RunSize; id++ {
		if w.store.weak && w.store.LooseReference(r, id) != nil {
			w.Bytes += weakCell
		}
		if n := w.store.Node(id); n != nil && n.Live() {
			w.Add(n, w.layout)
		}
	}
}
