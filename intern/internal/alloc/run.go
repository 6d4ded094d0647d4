package alloc

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Run is one of the runs of a block.
type Run struct {
	block *block
	index uint32
}

// slabHashes holds the hash of each finished node of a slab. Storing the hash is what finishes a node.
type slabHashes [RunSize]step.Uint32

// What slabHashes holds for a node that is not finished. Neither is a hash, since they lack its marker.
const (
	unfinished = 0
	closed     = 1 // the run is turning loose, and the slab takes no more nodes
)

// A looseRun has a pointer and a hash for each id. It fills a size class of Go's, so another field would cost 32 bytes.
type looseRun struct {
	nodes  [node.SlabNodes]step.Pointer[node.Header]
	hashes [node.SlabNodes]step.Uint32
	// free holds the ids that no node and no arena has. Once it holds them all it never changes again,
	// and the looseRun is dropped.
	free step.Uint32

	sizes step.Pointer[weakSizes] // only in a weak table
}

// freePlaces takes nil for a looseRun that has been dropped.
func (l *looseRun) freePlaces() places {
	if l == nil {
		return allPlaces
	}
	return places(l.free.Load())
}

// A places is a set of the places in a run, with a bit for each.
type places uint32

const allPlaces places = 1<<node.SlabNodes - 1

func only(place uint32) places { return 1 << place }

// onwards returns a place and all those after it.
func onwards(place uint32) places { return allPlaces &^ (only(place) - 1) }

// pop removes the first place, and returns it.
func (p *places) pop() uint32 {
	first := uint32(bits.TrailingZeros32(uint32(*p)))
	*p &= *p - 1
	return first
}

// Slab returns the first node of the run's slab, or nil if the run is loose.
func (r Run) Slab() *node.Header { return r.block.slab[r.index].Load() }

func (r Run) hashes() *step.Pointer[slabHashes] { return &r.block.hashes[r.index] }
func (r Run) loose() *step.Pointer[looseRun]    { return &r.block.loose[r.index] }

// InSlab returns the node of an id in the slab that Slab has returned.
func (r Run) InSlab(slab *node.Header, id node.ID) *node.Header {
	return slab.At(place(id) * uint32(r.block.stride[r.index]))
}

// LooseNode returns the node of an id, or nil, once Slab has returned nil.
func (r Run) LooseNode(id node.ID) *node.Header {
	if loose := r.loose().Load(); loose != nil {
		return loose.nodes[place(id)].Load()
	}
	return nil
}

// finishedNode returns the node of an id, or nil. It never returns one that a build is still writing.
func (r Run) finishedNode(id node.ID) *node.Header {
	slab := r.Slab()
	hashes := r.hashes().Load()
	if slab != nil && hashes != nil && hashes[place(id)].Load() > closed {
		return r.InSlab(slab, id)
	}
	return r.LooseNode(id)
}

// hashOf returns where the hash of an id is kept, or nil if all the run's ids are free.
func (r Run) hashOf(id node.ID) *step.Uint32 {
	if hashes := r.hashes().Load(); hashes != nil {
		return &hashes[place(id)]
	}
	if loose := r.loose().Load(); loose != nil {
		return &loose.hashes[place(id)]
	}
	return nil
}

// startSlab makes a slab of a run that was never used.
func (r Run) startSlab(slab *node.Header, stride int, hashes *slabHashes) {
	step.Note(step.SlabStarted)
	r.block.stride[r.index] = uint16(stride)
	r.block.origin[r.index] = fingerprintOf(slab.Address())
	r.hashes().Store(hashes)
	r.block.slab[r.index].Store(slab)
}

// finish adds the node of an id to its slab. It fails if the slab is closed.
func (r Run) finish(id node.ID, h hashing.Hash) bool {
	hashes := r.hashes().Load()
	return hashes != nil && hashes[place(id)].CompareAndSwap(unfinished, uint32(h))
}

// loosen returns a run in loose form. The caller holds one of its ids, so that form is not dropped
// meanwhile. Any number of goroutines may loosen a run at once, and each does the whole job if need be.
func (r Run) loosen() *looseRun {
	slab := r.Slab()
	hashes := r.hashes().Load()
	if r.loose().Load() == nil {
		// Neither slab nor hashes had been cleared: that comes after the CAS.
		r.loose().CompareAndSwap(nil, r.closeSlab(slab, hashes))
	}
	// Readers look at these first. So they must be gone before any id of the run changes hands.
	if slab != nil || hashes != nil {
		r.block.slab[r.index].Store(nil)
		r.hashes().Store(nil)
	}
	return r.loose().Load()
}

// closeSlab stops a slab from taking nodes, and returns the loose form of those that it has. A run that
// was never used has no slab.
func (r Run) closeSlab(slab *node.Header, hashes *slabHashes) *looseRun {
	loose := new(looseRun)
	if slab == nil {
		return loose
	}
	step.Note(step.RunLoosened)
	for place := range uint32(node.SlabNodes) {
		if hashes[place].Load() == unfinished {
			hashes[place].CompareAndSwap(unfinished, closed)
		}
		h := hashes[place].Load()
		if h == closed {
			break
		}
		loose.hashes[place].Store(h)
		loose.nodes[place].Store(r.InSlab(slab, runStart(0).id(place)))
	}
	return loose
}

// release frees some ids that the caller holds. It reports whether they are the run's only free ones:
// then the caller must list the run, so that somebody will take them.
func (r Run) release(freed places) (mustList bool) {
	loose := r.loosen()
	for rest := freed; rest != 0; {
		loose.nodes[rest.pop()].Store(nil)
	}
	now := places(loose.free.Add(uint32(freed)))
	if now == allPlaces {
		step.Note(step.RunEmptied)
		r.loose().CompareAndSwap(loose, nil) // unless take has replaced it
	}
	return now == freed
}

// take returns the free ids of a run that the caller has just removed from a list. A run is listed at
// most once, so nobody else is taking.
func (r Run) take() places {
	for {
		loose := r.loose().Load()
		free := loose.freePlaces()
		if free == allPlaces {
			r.loose().Store(new(looseRun))
			return free
		}
		if loose.free.CompareAndSwap(uint32(free), 0) {
			return free
		}
	}
}
