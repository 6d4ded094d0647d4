package alloc

// This file is the life of a run that is a slab.

import (
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A slabRun is what the directory knows of a slab's nodes.
type slabRun struct {
	spent  step.Uint32 // the placeSet whose nodes are gone, or will never come
	hashes [node.SlabNodes]step.Owned32
}

func (s *slabRun) hashOf(id node.ID) *step.Owned32 {
	return node.Element(s.hashes[:], int(placeOf(id))-1)
}

// droppedSlabs has a weak reference to each slab of a block that the directory has let go of. An erased node
// elsewhere may still point into one, and Footprint must then count it.
type droppedSlabs [runsPerBlock]step.Pointer[node.Reference]

// startSlab makes a slab of a run that was never used.
func (r Run) startSlab(slab *node.Header, stride int, s *slabRun) {
	step.Note(step.SlabStarted)
	r.block.stride[r.index] = uint16(stride)
	r.slabRun().Store(s)
	r.slab().Store(slab)
}

// spend gives up some places of a slab, which the caller holds. If they are the last, it drops the slab and
// reports true. Then all the run's ids are free, and the caller must list the run.
func (r Run) spend(places placeSet) (mustList bool) {
	if placeSet(r.slabRun().Load().spent.Add(uint32(places))) != allPlaces {
		return false
	}
	step.Note(step.SlabDropped)
	if r.block.dropped.Load() == nil {
		r.block.dropped.CompareAndSwap(nil, new(droppedSlabs))
	}
	r.block.dropped.Load()[r.index].Store(node.WeakReference(r.slab().Load()))
	r.slab().Store(nil)
	r.slabRun().Store(nil)
	return true
}
