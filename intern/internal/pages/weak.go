package pages

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// SetWeak starts again as the map of a weak table, with the same reserved room. The map must have no entry, and
// nobody else may be using it.
func (m *Map) SetWeak(store *alloc.Store) {
	reserved := m.Reserved()
	*m = Map{weak: true}
	m.Reserve(reserved, store)
}

// guessWeak is Guess for a weak table.
func (m *Map) guessWeak(h hashing.Hash, d *alloc.Directory) *node.Header {
	page := m.weakCache.Load().page(h)
	if page == nil {
		return nil
	}
	groups, tag := page.groups, page.tag(h)
	for at, visited := home(h, len(groups)), uint32(1); ; visited++ {
		page.shortcuts.touch(at) // so that its cache miss overlaps that of the slots
		g := node.Element(groups, at)
		last := g[3].Load()
		// Each slot's number goes below what XOR leaves of it, so the least tells which slot matches.
		best := node.Least(
			uint64(g[0].Load()^tag)*groupSize, uint64(g[1].Load()^tag)*groupSize+1,
			uint64(g[2].Load()^tag)*groupSize+2, uint64(last^tag)*groupSize+3)
		id, slot := uint32(best/groupSize), uint32(best%groupSize)
		if id <= page.idMask {
			place := page.shortcuts.at(at, slot)
			if place == nil {
				return node.Strengthen(d.WeakPointer(node.ID(id)))
			}
			shortcut := place.Load()
			if !shortcut.Hit() {
				return firstHit(place, shortcut, node.ID(id), d)
			}
			return shortcut.Node()
		}
		if last == empty || visited == usualReach {
			return nil
		}
		at = after(at, visited, len(groups))
	}
}
