package stress

import (
	"errors"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/irintern/irintern/intern"
)

func TestOurTablesComeThroughASoak(t *testing.T) {
	const calls = 500_000
	var progress int64
	reports, err := Soak(t.Context(), SoakConfig{Config: Config{Seed: 1}, Calls: calls, Progress: func(made int64) { progress = made }})
	if err != nil || len(reports) != 6 || progress < calls {
		t.Fatalf("%v after %d calls: %+v", err, progress, reports)
	}
	for _, r := range reports {
		if r.Calls < calls/7 || r.Erased == 0 || r.Cycles == 0 || r.LastHeap == 0 {
			t.Errorf("it did too little: %+v", r)
		}
	}
}

func TestASoakGoesThroughEveryPhase(t *testing.T) {
	defer func(whole []phase) { cycle = whole }(cycle)
	cycle = slices.Clone(cycle)
	var calls int64
	for i := range cycle {
		cycle[i].calls /= 128
		calls += cycle[i].calls
	}
	limits := soakLimits{time.Now().Add(math.MaxInt64), 3 * calls}
	r, err := soak(t.Context(), openStrings(), Config{Goroutines: 4}, limits, func(int64) {})
	if err != nil || r.Cycles != 3 || r.Calls != limits.calls {
		t.Fatalf("%v, after %+v", err, r)
	}
}

func TestASoakNeedsALimit(t *testing.T) {
	if _, err := Soak(t.Context(), SoakConfig{}); err == nil || !strings.Contains(err.Error(), "a duration or a number of calls") {
		t.Fatalf("got %v", err)
	}
}

func TestASoakCatchesBrokenTables(t *testing.T) {
	type table = Table[intern.String]
	for _, c := range []struct {
		name, rule string
		spoil      func(t *table, good table)
	}{
		{"trusts a hash", ruleContents, func(t *table, good table) {
			t.Intern = func(key int) intern.String { return good.Intern(key % 7) }
		}},
		{"makes a twin once", ruleOneHandle, func(t *table, good table) {
			var calls atomic.Int64
			t.Intern = func(key int) intern.String {
				if calls.Add(1) == 1000 {
					good.Intern(key)
					return intern.NewStrings().Intern(text(key))
				}
				return good.Intern(key)
			}
		}},
		{"cleans up twice", ruleCleanup, func(t *table, good table) {
			t.SetCleanup = func(f func(intern.String)) { good.SetCleanup(func(h intern.String) { f(h); f(h) }) }
		}},
		{"never cleans up", ruleCleanup, func(t *table, _ table) { t.SetCleanup = func(func(intern.String)) {} }},
		{"miscounts", ruleStats, func(t *table, _ table) { t.Stats = func() intern.Stats { return intern.Stats{} } }},
		{"panics", rulePanic, func(t *table, _ table) { t.Erase = func(intern.String) bool { panic("no") } }},
	} {
		t.Run(c.name, func(t *testing.T) {
			spoiled := openStrings()
			c.spoil(&spoiled, spoiled)
			limits := soakLimits{time.Now().Add(math.MaxInt64), 20_000}
			_, err := soak(t.Context(), spoiled, Config{Goroutines: 1, Seed: 7}, limits, func(int64) {})
			if v, ok := errors.AsType[*Violation](err); !ok || v.Rule != c.rule || v.Seed != 7 {
				t.Fatalf("got %v, want a violation of %q", err, c.rule)
			}
		})
	}
}

var leaked []byte

func TestAGrowingHeapIsCaught(t *testing.T) {
	var heap flatHeap
	if v := heap.check(); v != nil {
		t.Fatal(v)
	}
	leaked = make([]byte, 2*heapSlack)
	defer func() { leaked = nil }()
	if v := heap.check(); v == nil || v.Rule != ruleHeap {
		t.Fatalf("got %v after a leak of %d bytes", v, len(leaked))
	}
}
