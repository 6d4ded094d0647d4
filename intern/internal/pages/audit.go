//go:build torture

package pages

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/node"
)

// Audit checks, while nobody is using them, that the pages have one entry for each live node and no other,
// and that none was left half replaced.
func (m *Map) Audit(store *alloc.Store) error {
	pages, err := m.listed()
	if err != nil {
		return err
	}
	entries := 0
	for _, p := range pages {
		if p.Frozen() {
			return fmt.Errorf("page %b is frozen and was not replaced", p.name)
		}
		for i := range len(p.groups) * groupSize {
			if isEntry(p.groups[i/groupSize][i%groupSize].Load()) {
				entries++
			}
		}
	}
	live := 0
	for n := range store.Below(store.IDLimit()) {
		live++
		if !m.has(n.ID(), store) {
			return fmt.Errorf("no probe reaches the live id %d", n.ID())
		}
	}
	if entries != live {
		return fmt.Errorf("the pages have %d entries for %d live nodes", entries, live)
	}
	return nil
}

func (m *Map) listed() (pages []*Page, _ error) {
	r := m.root.Load()
	switch {
	case r == nil:
		return nil, nil
	case r.only != nil:
		return []*Page{r.only}, nil
	}
	for _, l := range r.byName.Range {
		if l.halves != nil {
			return nil, errors.New("the mark of a split keeps its halves")
		}
		if l.page != nil {
			pages = append(pages, l.page)
		}
	}
	return pages, nil
}

func (m *Map) has(id node.ID, store *alloc.Store) bool {
	var probe Probe
	probe.Start(m.Find(store.Hash(id)), store.Hash(id))
	for found := probe.Next(); found != 0; found = probe.Next() {
		if found == id {
			return true
		}
	}
	return false
}
