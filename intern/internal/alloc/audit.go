//go:build torture

package alloc

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/intern/internal/node"
)

// Audit checks, while nobody is using the store, that each id has exactly one holder: a live node, an
// arena, a slab that has spent it, or a run that is listed as having free ids. It also checks that nothing is kept
// for ids that are free.
func (s *Store) Audit() error {
	holders := make([]int, s.IDLimit())
	hold := func(ids idSet) {
		for ids.places != 0 {
			holders[ids.pop()]++
		}
	}
	holdFree := func(runs []node.ID) {
		for _, start := range runs {
			hold(idSet{start, s.looseOf(start).freePlaces()})
		}
	}
	for n := range s.Below(s.IDLimit()) {
		holders[n.ID()]++
	}
	for start := node.ID(0); start < s.IDLimit(); start += RunSize {
		r := s.Run(start)
		if slab := r.slabRun().Load(); slab != nil {
			hold(idSet{start, placeSet(slab.spent.Load())})
		}
		if s.blocks.Load() == &noBlocks && (start > 0 || r.slab().Load() != nil) {
			return errors.New("the directory uses the block that all tables share")
		}
		if err := r.audit(s.looseOf(start)); err != nil {
			return fmt.Errorf("the run after %d %w", start, err)
		}
	}
	for b := s.ids.batches.Load(); b != nil; b = b.next {
		holdFree(b.runs)
	}
	for a := range s.arenas() {
		if a.busy.IsSet() {
			return errors.New("an arena was not released")
		}
		var cursors []cursor
		if a.annex != nil {
			cursors = a.annex.cursors
		}
		if cursors != nil && s.Freeing() {
			return errors.New("an arena keeps its slabs in a table that frees")
		}
		for _, c := range a.ids.freed {
			holders[c.ID]++
		}
		hold(a.ids.fresh)
		hold(a.ids.reused)
		holdFree(a.ids.listed)
		for start := a.ids.next; start != a.ids.end; start += RunSize {
			hold(idSet{start, allPlaces})
		}
		for _, c := range cursors {
			if placeOf(c.id) != 0 {
				hold(idSet{startOf(c.id), onwards(placeOf(c.id))})
			}
		}
	}
	for id, n := range holders {
		if id%RunSize != 0 && n != 1 {
			return fmt.Errorf("id %d has %d holders", id, n)
		}
	}
	return s.auditQuota()
}

// auditQuota checks that each arena has paid for what it has counted, and that the pools hold just that and the credit.
func (s *Store) auditQuota() error {
	q := s.quota.Load()
	if q == nil {
		return nil
	}
	inserted, erased, _ := q.overflow.totals()
	sum := usage{values: inserted - erased}
	for stripe := range q.bases {
		base := *q.bases[stripe].Load()
		if a := (*s.stripes.Load())[stripe].Load(); a != nil {
			paid := base
			if a.hasAccount() {
				paid = a.annex.account.paid
			}
			if paid != a.usageWith(0, 0) {
				return fmt.Errorf("an arena has paid for %+v, and counted %+v", paid, a.usageWith(0, 0))
			}
			sum = sum.plus(paid).minus(base)
		}
		sum = sum.plus(usage{int64(q.values.credits[stripe].Load()), int64(q.bytes.credits[stripe].Load())})
	}
	taken := usage{int64(q.values.taken.Load()), int64(q.bytes.taken.Load())}
	if inserted+erased > 0 { // each temporary arena has rounded its own bytes
		sum.bytes = taken.bytes
	}
	if taken != sum {
		return fmt.Errorf("%+v are taken from the pools, and %+v are paid for or credit", taken, sum)
	}
	return nil
}

func (r Run) audit(loose *looseRun) error {
	wasSlab := r.block.stride[r.index] != 0 && r.slab().Load() == nil
	if dropped := r.block.dropped.Load(); wasSlab && (dropped == nil || dropped[r.index].Load() == nil) {
		return errors.New("has forgotten its dropped slab")
	}
	for i := 0; loose != nil && i < len(loose.shelves); i++ {
		if loose.freePlaces().contains(placesOfShelf(i)) && loose.shelves[i].Load() != nil {
			return errors.New("keeps a shelf whose ids are free")
		}
	}
	return nil
}
