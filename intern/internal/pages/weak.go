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

// guessWeak is Guess for a weak table. Of several entries with h's tag it takes the first, as a probe does.
func (m *Map) guessWeak(h hashing.Hash, d *alloc.Directory) *node.Header {
	page := m.weakCache.Load().page(h)
	if page == nil {
		return nil
	}
	groups, tag, tagMask := page.groups, page.tag(h), ^page.idMask
	for at, visited := home(h, len(groups)), uint32(1); ; visited++ {
		page.shortcuts.touch(at) // so that its cache miss overlaps that of the slots
		g := node.Element(groups, at)
		last := g[3].Load()
		// XOR leaves nothing of a matching tag. Each slot's number takes the place of its id.
		slot := node.Least(g[0].Load()&tagMask^tag, g[1].Load()&tagMask^tag|1, g[2].Load()&tagMask^tag|2, last&tagMask^tag|3)
		if slot < groupSize {
			shortcut := page.shortcuts.load(at, slot)
			if shortcut.Hit() {
				return shortcut.Node()
			}
			return page.follow(shortcut, at, slot, d)
		}
		if last == empty || visited == usualReach {
			return nil
		}
		at = after(at, visited, len(groups))
	}
}

// weakPointer returns the weak pointer that the directory has for the entry in a slot, or nil.
func (p *Page) weakPointer(group, slot uint32, d *alloc.Directory) *node.Header {
	content := p.groups[group][slot].Load()
	if !isEntry(content) {
		return nil
	}
	return d.WeakPointer(node.ID(content & p.idMask))
}
