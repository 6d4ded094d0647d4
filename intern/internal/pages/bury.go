package pages

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// Bury turns the entry of an id into a tombstone, if the page has one. Only the goroutine that erased its node may.
// It reports whether the page must now be replaced: because it is frozen, and its successor may have the entry, or
// because it is sparse.
func (m *Map) Bury(p *Page, h hashing.Hash, id node.ID) (mustReplace bool) {
	entry := p.tag(h) | uint32(id)
	for at, visited := home(h, len(p.groups)), uint32(1); ; visited++ {
		g := node.Element(p.groups, at)
		seen := read(g)
		if differences := seen.without(twice(entry)); differences.least() == 0 {
			slot := bit(differences.slot(1) == 0) | bit(differences.slot(2) == 0)*2 | bit(differences.slot(3) == 0)*3
			// Nobody else changes this slot. So subtracting makes it a tombstone, and leaves the word's other slot alone.
			g[slot/2%2].Add(-(uint64(entry-tombstone) << shiftOf(slot)))
			return p.Frozen() || !read(g).hasEntries() && m.isSparse(p, at)
		}
		if !seen.full() || visited == p.reach {
			return false // the page is a successor, copied after the tombstone was written
		}
		at = after(at, visited, len(p.groups))
	}
}
