package pages

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// Bury turns the entry of an id into a tombstone, if the current page of h has one. Only the goroutine that erased its
// node may. It returns the page if that must now be replaced: because it is frozen, and its successor may have the
// entry, or because it is sparse.
func (m *Map) Bury(h hashing.Hash, id node.ID) (toReplace *Page) {
	p := m.Cached(h)
	if !m.IsCurrent(p) {
		p = m.Find(h)
	}
	tag := tagOf(h, p.idMask)
	for at, visited := home(h, len(p.groups)), uint32(1); ; visited++ {
		g := node.Element(p.groups, at)
		seen := read(g, tag)
		if slot, found := seen.find(uint32(id)); found {
			g[slot%groupSize].Store(tombstone) // nobody else changes this slot
			if p.shortcuts != nil {
				p.shortcuts.clear(at, slot)
			}
			if p.Frozen() || !hasEntries(g) && m.isSparse(p, at) {
				return p
			}
			return nil
		}
		if !seen.full(tag) || visited == p.reach {
			return nil // the page is a successor, copied after the tombstone was written
		}
		at = after(at, visited, len(p.groups))
	}
}
