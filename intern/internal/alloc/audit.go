//go:build torture

package alloc

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/intern/internal/node"
)

// Audit checks, while nobody is using the store, that each id has exactly one holder: a live node, an
// arena, or a run that is listed as having free ids.
func (s *Store) Audit() error {
	holders := make([]int, s.IDLimit())
	hold := func(ids idSet) {
		for ids.places != 0 {
			holders[ids.start.id(ids.places.pop())]++
		}
	}
	holdFree := func(runs []runStart) {
		for _, start := range runs {
			hold(idSet{start, s.Run(node.ID(start)).loose().Load().freePlaces()})
		}
	}
	for n := range s.Below(s.IDLimit()) {
		holders[n.ID()]++
	}
	for b := s.ids.batches.Load(); b != nil; b = b.next {
		holdFree(b.runs)
	}
	for a := range s.arenas() {
		if a.busy.Load() {
			return errors.New("an arena was not released")
		}
		hold(a.ids.fresh)
		hold(a.ids.reused)
		holdFree(a.ids.listed)
		for start := a.ids.next; start != a.ids.end; start += RunSize {
			hold(idSet{start, allPlaces})
		}
		for _, cursor := range a.cursors {
			if cursor%RunSize != 0 {
				hold(idSet{startOf(cursor), onwards(place(cursor))})
			}
		}
	}
	for id, n := range holders {
		if id%RunSize != 0 && n != 1 {
			return fmt.Errorf("id %d has %d holders", id, n)
		}
	}
	return nil
}
