package pages

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// shortcuts is a cache beside the slots of a weak table's page. It holds the weak pointer of an entry that has been
// hit. That spares later hits the directory, which would be a fourth cache miss in a row.
type shortcuts struct {
	groups [][groupSize]step.Pointer[node.Header]
}

func (s *shortcuts) footprint() int64 {
	if s == nil {
		return 0
	}
	return node.HeapSizeOf[shortcuts](1) + node.HeapSizeOf[*node.Header](len(s.groups)*groupSize)
}

// SetWeak starts again with pages that have shortcuts, and the same reserved room. The map must have no entry, and
// nobody else may be using it.
func (m *Map) SetWeak(store *alloc.Store) {
	reserved := m.Reserved()
	*m = Map{weak: true}
	m.Reserve(reserved, store)
}

// guessWeak is Guess for a weak table. It returns nil for any other.
func (m *Map) guessWeak(h hashing.Hash, d *alloc.Directory) *node.Header {
	page := m.weakCache.Load().page(h)
	if page == nil {
		return nil
	}
	groups, tag := page.groups, page.tag(h)
	for at, visited := home(h, len(groups)), uint32(1); ; visited++ {
		g, pointers := &groups[at], &page.shortcuts.groups[at]
		pointers[0].Load() // so that its cache miss overlaps that of the slots
		// Each slot's number goes below what XOR leaves of it, so the least tells which slot matches.
		last := g[3].Load()
		best := node.Least(
			uint64(g[0].Load()^tag)<<2, uint64(g[1].Load()^tag)<<2|1,
			uint64(g[2].Load()^tag)<<2|2, uint64(last^tag)<<2|3)
		if uint32(best>>2) <= page.idMask {
			return node.Strengthen(pointers[best%groupSize].Load())
		}
		if last == empty || visited == usualReach {
			return nil
		}
		at = after(at, visited, len(groups))
	}
}

func (p *Probe) shortcut() *step.Pointer[node.Header] {
	return &p.Page.shortcuts.groups[p.group][(p.passed-1)%groupSize]
}

// SetShortcut notes the weak pointer of the entry that Next returned, in a weak table.
func (p *Probe) SetShortcut(weakened *node.Header) {
	if p.shortcut().Load() != weakened {
		p.shortcut().Store(weakened)
	}
}
