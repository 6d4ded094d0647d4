package alloc

// This file gives nodes the ids that they had in a saved table. Nobody else may be using the store, and ids
// must come in rising order.

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// IsID reports whether a table can give out a number as an id.
func IsID(number uint64) bool { return number < idSpace && number%RunSize != 0 }

// SameRun reports whether two ids belong to one run.
func SameRun(a, b node.ID) bool { return startOf(a) == startOf(b) }

// claimThrough claims every run up to that of an id.
func (s *Store) claimThrough(id node.ID) {
	for s.IDLimit() <= id {
		s.cover(s.IDLimit())
		s.ids.claimed.Add(RunSize)
	}
}

// SlabAt makes a slab of the run that starts with an id, and returns its first node. The caller must restore
// every node of it.
func (a *Arena) SlabAt(first node.ID, kind *node.SlabKind) *node.Header {
	a.store.claimThrough(first)
	slab := kind.New()
	a.store.Run(first).startSlab(slab, kind.Stride, a.needAnnex().newSlabRun())
	return slab
}

// RegisterAt is RegisterSingle with a given id.
func (a *Arena) RegisterAt(id node.ID, n *node.Header, h hashing.Hash) {
	a.store.claimThrough(id)
	if a.store.Run(id).slab().Load() != nil {
		n.SetIDInSlab(id)
		a.store.Cell(id).SetHash(h)
		return
	}
	if a.store.looseOf(id) == nil {
		a.store.take(startOf(id))
	}
	c := a.store.newCell(id)
	n.SetID(id)
	c.SetHash(h)
	c.reference().Store(node.StrongReference(n))
}

// FreeGaps frees the claimed ids that have no node.
func (a *Arena) FreeGaps() {
	for end := a.store.IDLimit(); end > 0; end -= RunSize {
		gaps := idSet{start: end - RunSize}
		for id := gaps.start + 1; id < end; id++ {
			if a.store.Node(id) == nil {
				gaps.places |= only(placeOf(id))
			}
		}
		if gaps.places == allPlaces {
			a.ids.list(a.store, gaps.start) // it has no looseRun, which is how a run that is all free looks
		} else {
			a.ids.release(a.store, gaps)
		}
	}
}
