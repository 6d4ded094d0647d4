package stress

import (
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/stress/internal/history"
)

const (
	ruleContents  = "a handle must hold its key"
	ruleHistory   = "each key's calls must be linearizable"
	ruleErased    = "a handle must know whether it is erased"
	ruleCleanup   = "cleanup must run once for each erased value, and for no live one"
	ruleIDs       = "ids must be unique, and lead back to their values"
	ruleStats     = "the statistics must add up"
	ruleOneHandle = "a key must have one live handle"
	ruleHeap      = "erased memory must come back"
	rulePanic     = "the table must not panic"
)

// A ledger is what the harness knows of one table, as of the last round's end.
type ledger[H comparable] struct {
	table   Table[H]
	report  *Report
	epoch   time.Time
	empty   intern.Stats
	workers []*worker[H]

	live   map[int]H // by key
	keys   map[H]int // of every handle seen
	erased int64

	mu       sync.Mutex // guards cleanups
	cleanups map[H]int
}

func newLedger[H comparable](t Table[H], r *Report) *ledger[H] {
	l := &ledger[H]{table: t, report: r, epoch: time.Now(), live: map[int]H{}, keys: map[H]int{}, cleanups: map[H]int{}}
	if t.SetCleanup != nil {
		t.SetCleanup(func(h H) {
			l.mu.Lock()
			defer l.mu.Unlock()
			l.cleanups[h]++
		})
	}
	if t.Stats != nil {
		l.empty = t.Stats()
	}
	return l
}

// round lets the goroutines loose, and checks the result.
func (l *ledger[H]) round(shape shape, random *rand.Rand) *Violation {
	goroutines := shape.goroutines
	for len(l.workers) < goroutines {
		l.workers = append(l.workers, &worker[H]{id: len(l.workers), table: &l.table, epoch: l.epoch})
	}
	var wg sync.WaitGroup
	start := make(chan struct{})
	for _, w := range l.workers[:goroutines] {
		own := rand.New(rand.NewPCG(random.Uint64(), 0))
		wg.Go(func() {
			<-start
			w.work(shape.callsEach, shape.teamOf(w.id), own)
		})
	}
	close(start)
	wg.Wait()

	histories := map[int][]history.Call[H]{}
	for _, w := range l.workers {
		if w.broken != nil {
			return w.broken
		}
		for _, c := range w.calls {
			histories[c.Key] = append(histories[c.Key], c)
		}
		w.calls = w.calls[:0]
	}
	auditor := &worker[H]{id: len(l.workers), table: &l.table, epoch: l.epoch}
	l.audit(auditor, histories)
	return auditor.broken
}

// audit checks the table at rest, and leaves any violation in the auditor.
func (l *ledger[H]) audit(auditor *worker[H], histories map[int][]history.Call[H]) {
	defer auditor.catch()
	last := history.Call[H]{Op: history.Lookup}
	if l.table.Lookup == nil {
		last.Op = history.Intern
	}
	for _, last.Key = range slices.Sorted(maps.Keys(histories)) {
		calls := append(histories[last.Key], auditor.do(last))
		if auditor.broken == nil {
			auditor.broken = l.enter(last.Key, calls)
		}
		if auditor.broken != nil {
			return
		}
	}
	for _, check := range []func() *Violation{l.checkHandles, l.checkIDs, l.checkStats} {
		auditor.broken = check()
		if auditor.broken != nil {
			return
		}
	}
}

// enter checks one key's history, whose last call says how it ended.
func (l *ledger[H]) enter(key int, calls []history.Call[H]) *Violation {
	before, wasLive := l.live[key]
	last := calls[len(calls)-1]
	switch verdict, evidence := history.Check(calls, before, wasLive); verdict {
	case history.Linearizable:
		l.report.Histories++
	case history.Undecided:
		l.report.Undecided++
	default:
		return violation(ruleHistory, "%s", evidence)
	}
	for _, c := range calls {
		l.count(c)
		if _, known := l.keys[c.Handle]; c.Gave() && !known {
			l.keys[c.Handle] = key
			l.report.Values++
		}
	}
	if last.Gave() {
		l.live[key] = last.Handle
	} else {
		delete(l.live, key)
	}
	return nil
}

func (l *ledger[H]) count(c history.Call[H]) {
	switch c.Op {
	case history.Intern:
		l.report.Interns++
	case history.Lookup:
		l.report.Lookups++
	case history.Erase, history.EraseKey:
		l.report.Erases++
		if c.OK {
			l.erased++
			l.report.Erased++
			if l.table.SetCleanup != nil {
				l.report.Cleanups++ // as checkHandles confirms
			}
		}
	}
}

func (l *ledger[H]) checkHandles() *Violation {
	t := &l.table
	if made := int64(len(l.keys)); made != int64(len(l.live))+l.erased {
		return violation(ruleHistory, "%d handles, but %d live and %d erased: one came back", made, len(l.live), l.erased)
	}
	for h, key := range l.keys {
		current, present := l.live[key]
		erased, cleanups := !present || current != h, 0
		if erased {
			cleanups = 1
		}
		switch {
		case !t.Holds(h, key):
			return violation(ruleContents, "the handle of key %d has become %v", key, h)
		case t.Erased != nil && t.Erased(h) != erased:
			return violation(ruleErased, "a handle of key %d says %t, want %t", key, !erased, erased)
		case t.SetCleanup != nil && l.cleanups[h] != cleanups:
			return violation(ruleCleanup, "a handle of key %d had %d cleanups, want %d", key, l.cleanups[h], cleanups)
		}
	}
	for h, n := range l.cleanups {
		if n > 1 {
			return violation(ruleCleanup, "%v, which lost a race, had %d cleanups", h, n)
		}
	}
	return nil
}

func (l *ledger[H]) checkIDs() *Violation {
	t := &l.table
	if t.ID == nil {
		return nil
	}
	owners := make(map[uint32]int, len(l.live))
	for key, h := range l.live {
		id := t.ID(h)
		if other, taken := owners[id]; taken {
			return violation(ruleIDs, "keys %d and %d both have id %d", other, key, id)
		}
		owners[id] = key
		if t.ByID != nil {
			if got, ok := t.ByID(id); !ok || got != h {
				return violation(ruleIDs, "key %d has id %d, which gives %v, %t", key, id, got, ok)
			}
		}
	}
	return nil
}

func (l *ledger[H]) checkStats() *Violation {
	if l.table.Stats == nil {
		return nil
	}
	s := l.table.Stats()
	if s.Values-l.empty.Values != len(l.live) || s.Erased-l.empty.Erased != l.erased ||
		s.Bytes < l.empty.Bytes || len(l.live) == 0 && s.Bytes != l.empty.Bytes {
		return violation(ruleStats, "they went from %+v to %+v, with %d values live and %d erased", l.empty, s, len(l.live), l.erased)
	}
	return nil
}
