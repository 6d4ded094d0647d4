package intern

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// An idSet is some of the ids of one page.
type idSet struct{ base, mask uint32 }

func only(id uint32) idSet { return idSet{id &^ (pageSize - 1), 1 << (id % pageSize)} }

// from returns id and the ids after it in its page.
func from(id uint32) idSet {
	s := only(id)
	s.mask = wholePage &^ (s.mask - 1)
	return s
}

func (s *idSet) pop() uint32 {
	id := s.base + uint32(bits.TrailingZeros32(s.mask))
	s.mask &= s.mask - 1
	return id
}

// An idPool is the table's stock of ids. Arenas come to it for many pages at a
// time. A page is named by its first id.
type idPool struct {
	mu       sync.Mutex    // guards recycled, and every change of the counters
	next     atomic.Uint32 // the first page never claimed
	limit    uint32        // the size of the id space
	recycled []uint32      // pages with free ids
	waiting  atomic.Bool   // recycled is not empty
}

// idSpace leaves an index slot at least one bit of tag.
const idSpace = 1 << 31

// recycleBatch is how many pages move between an arena and the pool at once.
const recycleBatch = 16 / shrink

// claim returns a run of unused pages. Runs lengthen as the table grows, so
// that ids stay dense in a small table and claims are rare in a large one.
func (p *idPool) claim(d *directory) (start, end uint32) {
	p.mu.Lock()
	defer p.mu.Unlock()
	start = p.next.Load()
	if start == p.limit {
		panic("intern: the table is full: every id is in use")
	}
	run := uint32(min(ceilPow2(int(start/(256*pageSize))+1), pagesPerBlock)) * pageSize
	end = min(start&^(run-1)+run, p.limit)
	d.cover(end)
	p.next.Store(end)
	return start, end
}

// put adds pages that have free ids.
func (p *idPool) put(pages []uint32) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.recycled = append(p.recycled, pages...)
	p.waiting.Store(len(p.recycled) > 0)
}

// get moves some pages with free ids to the end of dst.
func (p *idPool) get(dst []uint32) []uint32 {
	if !p.waiting.Load() {
		return dst
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	keep := max(len(p.recycled)-recycleBatch, 0)
	dst = append(dst, p.recycled[keep:]...)
	p.recycled = p.recycled[:keep]
	p.waiting.Store(keep > 0)
	return dst
}

// An idStock is an arena's own ids.
type idStock struct {
	next, end uint32   // a run of unused pages
	fresh     idSet    // never used, for nodes that are allocated singly
	reused    idSet    // used before
	recycled  []uint32 // pages with more ids that were used before
}

// page returns an unused page.
func (s *idStock) page(e *engine) uint32 {
	if s.next == s.end {
		s.next, s.end = e.ids.claim(&e.dir)
	}
	s.next += pageSize
	return s.next - pageSize
}

// canReuse reports whether a freed id is at hand.
func (s *idStock) canReuse(e *engine) bool {
	if s.reused.mask != 0 {
		return true
	}
	if len(s.recycled) == 0 {
		if s.recycled = e.ids.get(s.recycled); len(s.recycled) == 0 {
			return false
		}
	}
	last := len(s.recycled) - 1
	s.reused, s.recycled = e.dir.take(s.recycled[last]), s.recycled[:last]
	return true
}

// single returns an id for a node that is not in a slab.
func (s *idStock) single(e *engine) uint32 {
	if s.canReuse(e) {
		return s.reused.pop()
	}
	if s.fresh.mask == 0 {
		// Every arena starts with single nodes, so page 0 always comes here.
		s.fresh = from(max(s.page(e), 1))
	}
	return s.fresh.pop()
}

// release frees ids for reuse.
func (s *idStock) release(e *engine, ids idSet) {
	if ids.mask == 0 {
		return
	}
	first, wasSlab := e.dir.release(ids)
	if wasSlab {
		e.arenas.dropChunks()
	}
	if first {
		s.recycled = append(s.recycled, ids.base)
	}
	if len(s.recycled) >= 2*recycleBatch {
		e.ids.put(s.recycled[recycleBatch:])
		s.recycled = s.recycled[:recycleBatch]
	}
}

// surrender gives all the ids back to the pool.
func (s *idStock) surrender(e *engine) {
	s.release(e, s.fresh)
	s.release(e, s.reused)
	for ; s.next != s.end; s.next += pageSize {
		s.release(e, from(s.next))
	}
	e.ids.put(s.recycled)
}
