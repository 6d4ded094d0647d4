package alloc

// This file passes ids between a table and its arenas.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// An idPool is the table's stock of ids. Arenas come to it for many runs at a time.
type idPool struct {
	claimed step.Uint32 // the start of the first run that no arena has claimed
	limit   uint32      // the size of the id space, if a test has made it smaller
	batches step.Pointer[batch]
}

// A batch lists the starts of runs that have free ids. Batches form a stack. One is never pushed twice, so the
// garbage collector rules out a CAS that succeeds by mistake.
type batch struct {
	runs []node.ID
	next *batch
}

const (
	// batchRuns is how many runs move between an arena and the pool at once.
	batchRuns = 16 / step.Shrink
	// batchIDs is how many freed ids an arena gives back to their runs at once.
	batchIDs = max(32/(step.Shrink*step.Shrink), 1)
)

// claim returns some runs that were never used, all of one block, or none if the table is full. Claims lengthen as
// the table grows, so that ids stay dense in a small table and claims are rare in a large one.
func (p *idPool) claim(d *Directory) (start, end node.ID) {
	limit := cmp.Or(p.limit, idSpace)
	for {
		start := p.claimed.Load()
		if start == limit {
			return 0, 0
		}
		length := min(uint32(RunSize)<<bits.Len32(start/(256*RunSize)), blockSize)
		end := min(start&^(length-1)+length, limit)
		if start == 0 {
			d.coverFirstRun() // an arena makes no slab until it has made some single nodes
		} else {
			d.cover(node.ID(start))
		}
		if p.claimed.CompareAndSwap(start, end) {
			return node.ID(start), node.ID(end)
		}
	}
}

// push lists a copy of some runs.
func (p *idPool) push(runs []node.ID) {
	if len(runs) == 0 {
		return
	}
	b := &batch{runs: slices.Clone(runs)}
	for {
		b.next = p.batches.Load()
		if p.batches.CompareAndSwap(b.next, b) {
			return
		}
	}
}

// pop returns the runs of one batch, or nil.
func (p *idPool) pop() []node.ID {
	for {
		b := p.batches.Load()
		if b == nil {
			return nil
		}
		if p.batches.CompareAndSwap(b, b.next) {
			return b.runs
		}
	}
}

// An idStock is an arena's own ids. A single node gets one from the first of these fields that has any.
type idStock struct {
	freed     []Cell    // freed lately by this arena, whose runs have not been told
	reused    idSet     // taken from a listed run
	listed    []node.ID // the starts of runs that have free ids
	fresh     idSet     // never used
	next, end node.ID   // claimed runs that were never used
}

// unusedRun returns the start of a run that was never used, unless the table is full.
func (s *idStock) unusedRun(from *Store) (start node.ID, ok bool) {
	if s.next == s.end {
		s.next, s.end = from.ids.claim(&from.Directory)
	}
	if s.next == s.end {
		return 0, false
	}
	start = s.next
	s.next += RunSize
	return start, true
}

// canReuse reports whether a freed id is at hand, and fetches some if that takes it.
func (s *idStock) canReuse(from *Store) bool {
	if len(s.freed) > 0 || s.reused.places != 0 {
		return true
	}
	return (len(s.listed) > 0 || from.ids.batches.Load() != nil) && s.takeListed(from)
}

// takeListed takes the free ids of a listed run, and reports whether there was one.
func (s *idStock) takeListed(from *Store) bool {
	if len(s.listed) == 0 {
		s.listed = append(s.listed, from.ids.pop()...)
	}
	if len(s.listed) == 0 {
		return false
	}
	s.reused = from.take(popLast(&s.listed))
	return true
}

func popLast[E any](ids *[]E) E {
	last := (*ids)[len(*ids)-1]
	*ids = (*ids)[:len(*ids)-1]
	return last
}

// single returns an id from a run, for a node that is not in a slab, or zero if the table is full. The stock has no
// freed one.
func (s *idStock) single(from *Store) node.ID {
	if s.canReuse(from) {
		step.Note(step.IDReused)
		return s.reused.pop()
	}
	if s.fresh.places == 0 {
		start, ok := s.unusedRun(from)
		if !ok {
			return 0
		}
		s.fresh = from.take(start)
	}
	return s.fresh.pop()
}

// releaseOldest gives the older half of a full list of freed ids back to their runs.
func (s *idStock) releaseOldest(to *Store) {
	for _, old := range s.freed[:batchIDs] {
		s.release(to, onlyID(old.ID))
	}
	s.freed = slices.Delete(s.freed, 0, batchIDs)
}

// release gives ids back to their loose run.
func (s *idStock) release(to *Store, ids idSet) {
	if ids.places != 0 && to.release(ids) {
		s.list(to, ids.start)
	}
}

// spend gives up ids of a slab.
func (s *idStock) spend(of *Store, ids idSet) {
	if of.Run(ids.start).spend(ids.places) {
		s.list(of, ids.start)
	}
}

// list notes that a run has free ids.
func (s *idStock) list(to *Store, start node.ID) {
	s.listed = append(s.listed, start)
	if len(s.listed) >= 2*batchRuns {
		to.ids.push(s.listed[batchRuns:])
		s.listed = s.listed[:batchRuns]
	}
}

// surrender gives all the ids back to the pool.
func (s *idStock) surrender(to *Store) {
	for _, c := range s.freed {
		s.release(to, onlyID(c.ID))
	}
	s.release(to, s.reused)
	s.release(to, s.fresh)
	for start := s.next; start != s.end; start += RunSize {
		s.list(to, start)
	}
	to.ids.push(s.listed)
}
