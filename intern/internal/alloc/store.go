package alloc

import (
	"iter"
	"math/bits"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/local"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Store is one table's directory, ids and arenas. Its zero value is empty.
//
// It has one arena until two writers meet, and then a stripe of several for each processor. Nobody waits
// for an arena, since its holder may be running a caller's build.
type Store struct {
	Directory
	first   step.Pointer[Arena]
	stripes step.Pointer[[]step.Pointer[Arena]] // a power of two of them, which starts with first
	quota   step.Pointer[quota]                 // nil until a limit is set
	padding step.Uint32                         // see SetPadding
	freeing step.Flag                           // no more slabs are made
	_       [32]byte                            // writers change what follows, and hits read what precedes

	ids       idPool
	overflow  overflow
	pageBytes step.Uint64
}

// overflow is the sum of the counts of all temporary arenas.
type overflow struct{ inserted, erased, bytes step.Uint64 }

func (o *overflow) add(c *counts) {
	o.bytes.Add(uint64(c.bytes.Load()))
	o.inserted.Add(uint64(c.inserted.Load()))
	o.erased.Add(uint64(c.erased.Load()))
}

func (o *overflow) totals() (inserted, erased, bytes int64) {
	return int64(o.inserted.Load()), int64(o.erased.Load()), int64(o.bytes.Load())
}

// Acquire returns an arena for the caller alone, until its Release. If kind is not nil it also starts a draft with some
// hash, and returns its place in a slab of that kind. It returns no place if the draft is to be allocated singly.
func (s *Store) Acquire(kind *node.SlabKind, h hashing.Hash) (*Arena, *node.Header) {
	a := s.first.Load()
	if stripes := s.stripes.Load(); stripes != nil {
		a = node.ByLowBits(*stripes, local.Mine(s).Stripe.Load()).Load()
	}
	if a == nil || !a.busy.Claim() {
		a = s.acquireOther()
	}
	if kind == nil || a.singles != 0 {
		a.draftID = 0
		return a, nil
	}
	if a.annex != nil && uint(kind.Class) < uint(len(a.annex.cursors)) {
		if c := &a.annex.cursors[kind.Class]; placeOf(c.id) != 0 {
			return a, a.draftAt(c, kind, h)
		}
	}
	if c := a.startSlab(kind); c != nil {
		return a, a.draftAt(c, kind, h)
	}
	a.draftID = 0
	return a, nil
}

// acquireOther finds an arena for a writer whose usual one is held, or is not there yet.
func (s *Store) acquireOther() *Arena {
	if s.stripes.Load() == nil {
		if a := s.try(&s.first); a != nil {
			return a
		}
		s.addStripes()
	}
	stripes, mine := *s.stripes.Load(), local.Mine(s)
	start := mine.Stripe.Load()
	for i := range uint32(len(stripes)) {
		if a := s.try(&stripes[(start+i)&uint32(len(stripes)-1)]); a != nil {
			if i > 0 {
				mine.Stripe.Set(start + i)
			}
			return a
		}
	}
	a := &Arena{temporary: true, singles: onlySingles, store: s}
	a.mustRetire.Set()
	return a
}

// try returns the arena of a stripe, or nil if somebody holds it.
func (s *Store) try(stripe *step.Pointer[Arena]) *Arena {
	if a := s.arenaAt(stripe); a.busy.Claim() {
		return a
	}
	return nil
}

// arenaAt returns the arena of a stripe, and makes it if there is none.
func (s *Store) arenaAt(stripe *step.Pointer[Arena]) *Arena {
	if a := stripe.Load(); a != nil {
		return a
	}
	stripe.CompareAndSwap(nil, &Arena{store: s})
	return stripe.Load()
}

func (s *Store) addStripes() {
	if s.stripes.Load() != nil {
		return
	}
	stripes := make([]step.Pointer[Arena], 1<<bits.Len(uint(4*step.Processors()-1)))
	stripes[0].Store(s.arenaAt(&s.first))
	s.stripes.CompareAndSwap(nil, &stripes)
}

// Stripes returns how many lasting arenas there may be.
func (s *Store) Stripes() int {
	if stripes := s.stripes.Load(); stripes != nil {
		return len(*stripes)
	}
	return 1
}

func (s *Store) arenas() iter.Seq[*Arena] {
	return func(yield func(*Arena) bool) {
		stripes := s.stripes.Load()
		if stripes == nil {
			if a := s.first.Load(); a != nil {
				yield(a)
			}
			return
		}
		for i := range *stripes {
			if a := (*stripes)[i].Load(); a != nil && !yield(a) {
				return
			}
		}
	}
}

// SetFreeing has every node from now on allocated singly, with its parts.
//
// An erased node must stay readable, so it keeps its children, and a survivor in its slab keeps it. One dead root can
// so keep a whole dead tree. If a table that frees went on making slabs, that could happen again and again.
func (s *Store) SetFreeing() {
	if s.freeing.IsSet() {
		return
	}
	s.freeing.Set()
	s.retireArenas()
}

// retireArenas has each arena retire now, or when it is released.
func (s *Store) retireArenas() {
	for a := range s.arenas() {
		a.mustRetire.Set()
		a.retire()
	}
}

// Freeing reports whether SetFreeing has been called.
func (s *Store) Freeing() bool { return s.freeing.IsSet() }

// IDLimit returns a number above every id that has been given out.
func (s *Store) IDLimit() node.ID { return node.ID(s.ids.claimed.Load()) }

// MaxID returns the highest id of a live node, or zero.
func (s *Store) MaxID() node.ID {
	for limit := s.IDLimit(); limit > 0; limit -= RunSize {
		if s.Run(limit-1).slab().Load() == nil && s.looseOf(limit-1) == nil {
			continue
		}
		for id := limit - 1; id > limit-RunSize; id-- {
			if s.Live(id) != nil {
				return id
			}
		}
	}
	return 0
}

// Totals returns the sums of all arenas' counters.
func (s *Store) Totals() (inserted, erased, bytes int64) {
	inserted, erased, bytes = s.overflow.totals()
	if q := s.quota.Load(); q != nil {
		moreInserted, moreErased, moreBytes := q.overflow.totals()
		inserted, erased, bytes = inserted+moreInserted, erased+moreErased, bytes+moreBytes
	}
	for a := range s.arenas() {
		inserted += a.counts.inserted.Load()
		erased += a.counts.erased.Load()
		bytes += a.counts.bytes.Load()
	}
	return inserted, erased, bytes
}
