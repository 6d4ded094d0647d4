package stress

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

// A phase is a mix of calls.
type phase struct {
	calls          int64 // by all goroutines together
	firstKey, keys int   // the number of keys is a power of two
	erasesPer1024  uint64
}

// soakKeys is above the keys of every phase.
const soakKeys = 1 << 16

// A cycle goes through these phases, and then empties the table.
var cycle = []phase{
	{calls: 1 << 22, firstKey: 2, keys: 8, erasesPer1024: 8}, // a few small keys, which goroutines fight for
	{calls: 1 << 22, keys: 1024, erasesPer1024: 8},           // hits in the front, and pages that are cleaned
	{calls: 1 << 18, keys: soakKeys, erasesPer1024: 8},       // pages that split, and the loss of the front
	{calls: 1 << 18, keys: soakKeys, erasesPer1024: 1000},    // pages that shrink; an erase of an absent key is a miss
	{calls: 1 << 20, keys: 4096, erasesPer1024: 32},          // ids that are reused
}

// A soaker soaks one table, which must have every function of a [Table] but EraseKey.
type soaker[H comparable] struct {
	Table[H]
	// witness has the last handle that was seen for each key. Only a new handle is written there, so that
	// hits stay as cheap as the table makes them.
	witness []atomic.Pointer[H]
	// owed counts, for each id, the cleanups that have run less the erases that have been reported.
	owed   []atomic.Int32
	erased atomic.Int64
	heap   flatHeap
}

func soak[H comparable](ctx context.Context, table Table[H], c Config, limits soakLimits, progress func(calls int64)) (report SoakReport, _ error) {
	s := &soaker[H]{Table: table, witness: make([]atomic.Pointer[H], soakKeys), owed: make([]atomic.Int32, 2*soakKeys)}
	s.SetCleanup(s.cleanup)
	random, start := rand.New(rand.NewPCG(c.Seed, 0)), time.Now()
	defer func() {
		report.Erased, report.Seconds = s.erased.Load(), time.Since(start).Seconds()
		report.FirstHeap, report.LastHeap = s.heap.first, s.heap.last
	}()
	for round, last := 0, false; !last; round++ {
		p := cycle[round%len(cycle)]
		made, v := s.round(p, c.Goroutines, min(p.calls, limits.calls-report.Calls), limits.deadline, random)
		report.Calls += made
		last = report.Calls >= limits.calls || time.Now().After(limits.deadline) || ctx.Err() != nil
		if v == nil && (last || round%len(cycle) == len(cycle)-1) {
			v = s.empty()
			report.Cycles++
		}
		if v != nil {
			v.Seed, v.Round = c.Seed, round+1
			return report, v
		}
		progress(report.Calls)
	}
	return report, ctx.Err()
}

func (s *soaker[H]) owedFor(h H) *atomic.Int32 { return &s.owed[int(s.ID(h))%len(s.owed)] }

func (s *soaker[H]) cleanup(h H) {
	if s.ID(h) != 0 { // a node that lost a race has the id zero
		s.owedFor(h).Add(1)
	}
}

// round makes about so many calls, or fewer if the deadline passes.
func (s *soaker[H]) round(p phase, goroutines int, calls int64, deadline time.Time, random *rand.Rand) (made int64, _ *Violation) {
	const batch = 256 // between looks at the clock
	workers, counts := make([]worker[H], goroutines), make([]int64, goroutines)
	var wg sync.WaitGroup
	for g := range workers {
		w, own := &workers[g], rand.NewPCG(random.Uint64(), 0)
		wg.Go(func() {
			defer w.catch()
			for w.broken == nil && counts[g]*int64(goroutines) < calls && time.Now().Before(deadline) {
				w.broken = s.work(p, batch, own)
				counts[g] += batch
			}
		})
	}
	wg.Wait()
	var broken *Violation
	for g := range workers {
		made += counts[g]
		if broken == nil {
			broken = workers[g].broken
		}
	}
	return made, broken
}

// work makes so many calls. An erase and the lookup before it count as one.
func (s *soaker[H]) work(p phase, calls int, shared *rand.PCG) *Violation {
	random := *shared // a copy, since the goroutines' generators share cache lines
	var erased int64
	defer func() {
		*shared = random
		s.erased.Add(erased)
	}()
	for range calls {
		dice := random.Uint64()
		key := p.firstKey + int(dice>>32)&(p.keys-1)
		if dice%1024 >= p.erasesPer1024 {
			if v := s.see(s.Intern(key), key); v != nil {
				return v
			}
		} else if h, ok := s.Lookup(key); ok && s.erase(h) {
			erased++
			if !s.Erased(h) {
				return violation(ruleErased, "a handle of key %d is live after its erase", key)
			}
		}
	}
	return nil
}

func (s *soaker[H]) erase(h H) bool {
	won := s.Erase(h)
	if won {
		s.owedFor(h).Add(-1)
	}
	return won
}

// see checks a handle that the table has just given for a key.
func (s *soaker[H]) see(h H, key int) *Violation {
	if last := s.witness[key].Load(); last != nil && *last == h {
		return nil
	}
	if !s.Holds(h, key) {
		return violation(ruleContents, "key %d gave %v", key, h)
	}
	// Both were live before this point. If neither is erased after it, they were live together.
	if other := s.witness[key].Swap(new(h)); other != nil && *other != h && !s.Erased(*other) && !s.Erased(h) {
		return violation(ruleOneHandle, "key %d has the ids %d and %d", key, s.ID(*other), s.ID(h))
	}
	return nil
}

// empty erases every value of a table at rest, and checks what is left.
func (s *soaker[H]) empty() *Violation {
	for key := range s.witness {
		seen := s.witness[key].Swap(nil)
		h, live := s.Lookup(key)
		if seen != nil && !s.Holds(*seen, key) {
			return violation(ruleContents, "the handle of key %d has become %v", key, *seen)
		}
		if seen != nil && !s.Erased(*seen) && *seen != h {
			return violation(ruleOneHandle, "the table has lost the live handle of key %d", key)
		}
		if live && s.erase(h) {
			s.erased.Add(1)
		}
	}
	for id := range s.owed {
		if n := s.owed[id].Load(); n != 0 {
			return violation(ruleCleanup, "id %d has had %+d cleanups more than erases", id, n)
		}
	}
	if stats := s.Stats(); stats.Values != 0 || stats.Bytes != 0 || stats.Erased != s.erased.Load() {
		return violation(ruleStats, "an empty table has %+v, after %d erases", stats, s.erased.Load())
	}
	return s.heap.check()
}
