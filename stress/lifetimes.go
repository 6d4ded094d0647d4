package stress

// This file stresses the two ways in which values go by themselves. Neither has a history to check, since no call
// tells which value went when. Instead each goroutine checks what was promised of the handles that it holds.

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/irintern/irintern/intern"
)

const (
	ruleExpiry = "Expire must spare a value that was used since the last one returned"
	ruleWeak   = "a weak table must keep the values that are held, and no others"
)

// A lifetime is a way for the values of one table to go.
type lifetime interface {
	// background runs over and over while the goroutines do.
	background()
	// use interns a key, and returns a check that is made some calls later.
	use(key int) (later func() *Violation)
	// empty lets every value go, once nobody uses the table.
	empty() *Violation
	stats() intern.Stats
}

// stressLifetime returns the run of a subject.
func stressLifetime(open func() lifetime) func(context.Context, Config) (Report, error) {
	return func(ctx context.Context, c Config) (report Report, _ error) {
		if err := c.complete(); err != nil {
			return report, err
		}
		l, random := open(), rand.New(rand.NewPCG(c.Seed, 0))
		for pace := newPace(c.Duration, len(keyRanges)); pace.hasTime() && ctx.Err() == nil; {
			keys, callsEach := keyRanges[report.Rounds%len(keyRanges)], pace.calls(callsPerRound)/c.Goroutines+1
			report.Rounds++
			report.Interns += c.Goroutines * callsEach
			if v := lifetimeRound(l, c.Goroutines, keys, callsEach, random); v != nil {
				v.Seed, v.Round = c.Seed, report.Rounds
				return report, v
			}
			report.Erased = int(l.stats().Erased)
			report.Values = report.Erased
			pace.done(c.Goroutines * callsEach)
		}
		return report, ctx.Err()
	}
}

func lifetimeRound(l lifetime, goroutines, keys, callsEach int, random *rand.Rand) *Violation {
	workers := make([]worker[int], goroutines+1)
	var users, background sync.WaitGroup
	var over atomic.Bool
	background.Go(func() {
		defer workers[goroutines].catch()
		for !over.Load() {
			l.background()
			runtime.Gosched()
		}
	})
	for g := range goroutines {
		w, own := &workers[g], rand.New(rand.NewPCG(random.Uint64(), 0))
		users.Go(func() {
			defer w.catch()
			var checks [heldHandles]func() *Violation
			for i := 0; i < callsEach && w.broken == nil; i++ {
				place := &checks[own.IntN(heldHandles)]
				if *place != nil {
					w.broken = (*place)()
				}
				*place = l.use(own.IntN(keys))
				if own.IntN(100) == 0 {
					runtime.Gosched()
				}
			}
		})
	}
	users.Wait()
	over.Store(true)
	background.Wait()
	for _, w := range workers {
		if w.broken != nil {
			return w.broken
		}
	}
	return l.empty()
}

// An expiry calls Expire as fast as it can.
type expiry struct {
	table             *intern.Strings
	started, returned atomic.Int64 // calls of Expire
	expired, cleanups atomic.Int64
}

func openExpiry() lifetime {
	e := &expiry{table: intern.NewStrings()}
	e.table.SetCleanup(func(intern.String) { e.cleanups.Add(1) })
	return e
}

func (e *expiry) stats() intern.Stats { return e.table.Stats() }

func (e *expiry) background() {
	e.started.Add(1)
	e.expired.Add(int64(e.table.Expire()))
	e.returned.Add(1)
}

func (e *expiry) use(key int) func() *Violation {
	before := e.returned.Load()
	h := e.table.Intern(text(key))
	return func() *Violation {
		if h.String() != text(key) {
			return violation(ruleContents, "key %d gave %v", key, h)
		}
		// The next Expire must spare the value. The one after it need not.
		if h.Erased() && e.started.Load() <= before+1 {
			return violation(ruleExpiry, "key %d was interned after call %d of Expire, and erased by the next", key, before)
		}
		return nil
	}
}

func (e *expiry) empty() *Violation {
	e.background()
	e.background()
	if s := e.stats(); s != (intern.Stats{Erased: e.expired.Load()}) || e.cleanups.Load() != s.Erased {
		return violation(ruleStats, "an expired table has %+v; Expire has returned %d in all, after %d cleanups", s, e.expired.Load(), e.cleanups.Load())
	}
	return nil
}

// A weakness runs the garbage collector as fast as it can.
type weakness struct{ table *intern.Strings }

func openWeakness() lifetime {
	w := weakness{intern.NewStrings()}
	w.table.SetWeak()
	return w
}

func (w weakness) stats() intern.Stats { return w.table.Stats() }

func (w weakness) background() { runtime.GC() }

func (w weakness) use(key int) func() *Violation {
	h := w.table.Intern(text(key))
	return func() *Violation {
		byID, _ := w.table.ByID(h.ID())
		if again := w.table.Intern(text(key)); again != h || byID != h || h.String() != text(key) {
			return violation(ruleWeak, "key %d is held with id %d, and now gives id %d", key, h.ID(), again.ID())
		}
		return nil
	}
}

func (w weakness) empty() *Violation {
	const patience = time.Minute // after which a value counts as never freed
	for start := time.Now(); w.stats().Values > 0 || w.stats().Bytes > 0; runtime.GC() {
		if time.Since(start) > patience {
			return violation(ruleWeak, "no value is held, and the table has %+v", w.stats())
		}
	}
	return nil
}
