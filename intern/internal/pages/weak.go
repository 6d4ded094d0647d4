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
func (m *Map) guessWeak(h hashing.Hash) *node.Header {
	page := m.weakCache.Load().page(h)
	if page == nil {
		return nil
	}
	page.shortcuts.groups[home(h, len(page.groups))][0].Load() // so that its cache miss overlaps that of the slots
	var probe Probe
	probe.Start(page, h)
	if probe.Next() == 0 {
		return nil
	}
	return node.Strengthen(probe.shortcut().Load())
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
