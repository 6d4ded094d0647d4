package pages

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// shortcuts is a cache beside the slots of a weak table's page. It holds the weak pointer of an entry that has been
// hit. That spares later hits the directory, which would be a fourth cache miss in a row.
//
// Only a page of maxGroups groups has one. The last slot of a group is mostly empty, and has no place in it. One more
// place is left out for the 8 bytes that Go puts before the array, which would push it into the next size class.
type shortcuts [maxGroups*shortcutsPerGroup - 1]step.Pointer[node.Header]

const shortcutsPerGroup = groupSize - 1

// at returns the place for a slot of a group, or nil if it has none. A nil s has none.
func (s *shortcuts) at(group, slot uint32) *step.Pointer[node.Header] {
	i := group*shortcutsPerGroup + slot
	if s == nil || slot >= shortcutsPerGroup || i >= uint32(len(s)) {
		return nil
	}
	return &s[i]
}

// touch starts to load the places of a group into the processor's cache.
func (s *shortcuts) touch(group uint32) {
	if s != nil {
		s[group%maxGroups*shortcutsPerGroup+1].Load() // the compiler keeps an atomic load whose result is unused
	}
}

func (s *shortcuts) footprint() int64 {
	if s == nil {
		return 0
	}
	return node.HeapSizeOf[shortcuts](1)
}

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
			return node.Strengthen(weakPointer(page.shortcuts.at(at, slot), node.ID(id), d))
		}
		if last == empty || visited == usualReach {
			return nil
		}
		at = after(at, visited, len(groups))
	}
}

// weakPointer returns the weak pointer of an entry's id, from its shortcut if it has one. If the id has passed to
// another node meanwhile, the shortcut gets that one's pointer. That does no harm, since a hit checks what it guesses.
func weakPointer(shortcut *step.Pointer[node.Header], id node.ID, d *alloc.Directory) *node.Header {
	return node.Inlined(func() *node.Header {
		if shortcut == nil {
			return d.WeakPointer(id)
		}
		weakened := shortcut.Load()
		if weakened == nil {
			weakened = d.WeakPointer(id)
			shortcut.CompareAndSwap(nil, weakened)
		}
		return weakened
	})
}
