package pages

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A Spot is the free slot where a probe for a hash has ended without finding its key. A new entry belongs there.
type Spot struct {
	Page *Page // nil if no such slot is known
	Hash hashing.Hash
	slot uint32 // counted from the start of the page
}

// Fits reports whether the spot's slot can hold an id. It cannot hold zero.
func (s Spot) Fits(id node.ID) bool { return uint32(id)-1 < s.Page.idMask }

// Link puts an id in the spot's slot. It fails if the id does not fit, or the slot is no longer empty.
func (s Spot) Link(id node.ID) bool {
	return s.Fits(id) && s.Page.slot(s.slot).CompareAndSwap(empty, tagOf(s.Hash, s.Page.idMask)|uint32(id))
}
