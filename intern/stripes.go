package intern

import (
	"iter"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
)

// stripes lends arenas to writers, so that they share no cursor and no counter.
// Nobody waits for an arena: its holder may be running a caller's build.
//
// A table has one arena until two writers meet, and then several for each
// processor.
type stripes struct {
	first    atomic.Pointer[Arena]
	more     atomic.Pointer[[]atomic.Pointer[Arena]] // a power of two; [0] is first
	overflow counts                                  // of the temporary arenas
}

// A ticket names a stripe. sync.Pool tends to hand a processor the ticket that
// it last used, which keeps an arena in that processor's cache.
type ticket struct{ stripe int }

var (
	lastTicket atomic.Int32
	tickets    = sync.Pool{New: func() any { return &ticket{int(lastTicket.Add(1))} }}
)

// acquire returns an arena for the caller alone, until engine.release.
func (s *stripes) acquire() *Arena {
	more := s.more.Load()
	if more == nil {
		if a := tryArena(&s.first); a != nil {
			return a
		}
		more = s.widen()
	}
	t := tickets.Get().(*ticket)
	var a *Arena
	for range 4 {
		if a = tryArena(&(*more)[t.stripe&(len(*more)-1)]); a != nil {
			break
		}
		t.stripe++
	}
	tickets.Put(t)
	if a == nil {
		a = &Arena{temporary: true, singles: math.MaxInt, counts: &s.overflow}
	}
	return a
}

func tryArena(p *atomic.Pointer[Arena]) *Arena {
	if p.Load() == nil {
		// The first nodes are single, so that a small table has no slab.
		a := &Arena{singles: pageSize - 1}
		a.counts = &a.own
		p.CompareAndSwap(nil, a)
	}
	if a := p.Load(); a.busy.CompareAndSwap(false, true) {
		return a
	}
	return nil
}

func (s *stripes) widen() *[]atomic.Pointer[Arena] {
	more := make([]atomic.Pointer[Arena], ceilPow2(4*runtime.GOMAXPROCS(0)))
	more[0].Store(s.first.Load())
	s.more.CompareAndSwap(nil, &more)
	return s.more.Load()
}

// width returns how many arenas there may be.
func (s *stripes) width() int {
	if more := s.more.Load(); more != nil {
		return len(*more)
	}
	return 1
}

func (s *stripes) all() iter.Seq[*Arena] {
	return func(yield func(*Arena) bool) {
		more := s.more.Load()
		if more == nil {
			if a := s.first.Load(); a != nil {
				yield(a)
			}
			return
		}
		for i := range *more {
			if a := (*more)[i].Load(); a != nil && !yield(a) {
				return
			}
		}
	}
}

// dropChunks is called when a slab turns loose. A half-used chunk would keep the
// parts of erased nodes, and through them their children, for as long as its
// arena stayed idle.
func (s *stripes) dropChunks() {
	for a := range s.all() {
		if a.chunks.Load() != nil {
			a.chunks.Store(nil)
		}
	}
}
