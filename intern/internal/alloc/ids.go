package alloc

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A runStart names a run by the number before its first id.
type runStart uint32

func startOf(id node.ID) runStart { return runStart(id &^ (RunSize - 1)) }

func (s runStart) id(place uint32) node.ID { return node.ID(uint32(s) + 1 + place) }

// An idSet is some of the ids of one run.
type idSet struct {
	start  runStart
	places places
}

// An idPool is the table's stock of ids. Arenas come to it for many runs at a time.
type idPool struct {
	claimed step.Uint32 // the start of the first run that no arena has claimed
	limit   uint32      // the size of the id space, if a test has made it smaller
	batches step.Pointer[batch]
}

// A batch lists runs that have free ids. Batches form a stack. One is never pushed twice, so the garbage
// collector rules out a CAS that succeeds by mistake.
type batch struct {
	runs []runStart
	next *batch
}

// batchRuns is how many runs move between an arena and the pool at once.
const batchRuns = 16 / step.Shrink

// claim returns some runs that were never used, all of one block. Claims lengthen as the table grows, so
// that ids stay dense in a small table and claims are rare in a large one.
func (p *idPool) claim(d *Directory) (start, end runStart) {
	limit := cmp.Or(p.limit, idSpace)
	for {
		start := p.claimed.Load()
		if start == limit {
			panic("intern: the table is full: every id is in use")
		}
		length := min(uint32(RunSize)<<bits.Len32(start/(256*RunSize)), blockSize)
		end := min(start&^(length-1)+length, limit)
		d.cover(node.ID(start))
		if p.claimed.CompareAndSwap(start, end) {
			return runStart(start), runStart(end)
		}
	}
}

// push lists a copy of some runs.
func (p *idPool) push(runs []runStart) {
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
func (p *idPool) pop() []runStart {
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

// An idStock is an arena's own ids.
type idStock struct {
	next, end runStart   // claimed runs that were never used
	fresh     idSet      // never used, and set aside for single nodes
	reused    idSet      // used before
	listed    []runStart // runs with more ids that were used before
}

// unusedRun returns a run that was never used.
func (s *idStock) unusedRun(from *Store) runStart {
	if s.next == s.end {
		s.next, s.end = from.ids.claim(&from.Directory)
	}
	start := s.next
	s.next += RunSize
	return start
}

// canReuse reports whether a freed id is at hand, and fetches some if that takes it.
func (s *idStock) canReuse(from *Store) bool {
	if s.reused.places != 0 {
		return true
	}
	if len(s.listed) == 0 {
		s.listed = append(s.listed, from.ids.pop()...)
	}
	if len(s.listed) == 0 {
		return false
	}
	start := s.listed[len(s.listed)-1]
	s.listed = s.listed[:len(s.listed)-1]
	s.reused = idSet{start, from.Run(node.ID(start)).take()}
	return true
}

// single returns an id for a node that is not in a slab.
func (s *idStock) single(from *Store) node.ID {
	if s.canReuse(from) {
		step.Note(step.IDReused)
		return s.reused.start.id(s.reused.places.pop())
	}
	if s.fresh.places == 0 {
		s.fresh = idSet{s.unusedRun(from), allPlaces}
	}
	return s.fresh.start.id(s.fresh.places.pop())
}

// release frees ids for reuse.
func (s *idStock) release(to *Store, ids idSet) {
	if ids.places == 0 {
		return
	}
	r := to.Run(node.ID(ids.start))
	if r.Slab() != nil {
		defer to.dropChunks()
	}
	if r.release(ids.places) {
		s.list(to, ids.start)
	}
}

// list notes that a run has free ids.
func (s *idStock) list(to *Store, start runStart) {
	s.listed = append(s.listed, start)
	if len(s.listed) >= 2*batchRuns {
		to.ids.push(s.listed[batchRuns:])
		s.listed = s.listed[:batchRuns]
	}
}

// surrender gives all the ids back to the pool.
func (s *idStock) surrender(to *Store) {
	s.release(to, s.fresh)
	s.release(to, s.reused)
	for s.next != s.end {
		s.release(to, idSet{s.unusedRun(to), allPlaces})
	}
	to.ids.push(s.listed)
}
