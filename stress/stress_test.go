package stress

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/irintern/irintern/intern"
)

func TestOurTablesKeepTheRules(t *testing.T) {
	for _, goroutines := range []int{2, 64} {
		t.Run(fmt.Sprint(goroutines), func(t *testing.T) {
			if testing.Short() && goroutines == 2 {
				t.Skip("the run with more goroutines stands for both")
			}
			err := RunAll(t.Context(), Config{Goroutines: goroutines, Seed: 1}, func(table string, r Report) {
				emptied := table == "expiry" || table == "weak" || table == "limit"
				if r.Undecided > 0 || r.Erased == 0 || (r.Values <= r.Erased) != emptied || (r.Histories == 0) != (emptied || table == "context" || strings.HasSuffix(table, "passes")) {
					t.Errorf("%s did too little: %+v", table, r)
				}
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestBrokenTablesAreCaught(t *testing.T) {
	type table = Table[intern.String]
	for _, c := range []struct {
		name, rule string
		spoil      func(t *table, good table)
	}{
		{"trusts a hash", ruleContents, func(t *table, good table) {
			t.Intern = func(key int) intern.String { return good.Intern(key % 1000) }
		}},
		{"makes twins", ruleHistory, func(t *table, good table) {
			t.Intern = func(key int) intern.String {
				if key == 1 {
					return intern.NewStrings().Intern(text(key))
				}
				return good.Intern(key)
			}
		}},
		{"keeps a stale cache", ruleHistory, func(t *table, good table) {
			var cache sync.Map
			t.Intern = func(key int) intern.String {
				if h, ok := cache.Load(key); ok {
					return h.(intern.String)
				}
				h, _ := cache.LoadOrStore(key, good.Intern(key))
				return h.(intern.String)
			}
			t.Lookup, t.Erased, t.EraseKey = nil, nil, nil
		}},
		{"erases the successor", ruleHistory, func(t *table, good table) {
			t.Erase = func(h intern.String) bool {
				var key int
				fmt.Sscanf(strings.TrimRight(h.String(), "x"), "%d", &key)
				return good.EraseKey(key)
			}
		}},
		{"cleans up twice", ruleCleanup, func(t *table, good table) {
			t.SetCleanup = func(f func(intern.String)) { good.SetCleanup(func(h intern.String) { f(h); f(h) }) }
		}},
		{"never cleans up", ruleCleanup, func(t *table, _ table) { t.SetCleanup = func(func(intern.String)) {} }},
		{"shares ids", ruleIDs, func(t *table, _ table) {
			t.ID, t.ByID = func(h intern.String) uint32 { return h.ID() / 2 }, nil
		}},
		{"loses ids", ruleIDs, func(t *table, good table) {
			t.ByID = func(id uint32) (intern.String, bool) { return good.ByID(id + 1) }
		}},
		{"miscounts", ruleStats, func(t *table, good table) {
			t.Stats = func() intern.Stats { s := good.Stats(); s.Values += int(s.Erased); return s }
		}},
		{"panics", rulePanic, func(t *table, _ table) { t.EraseKey = func(int) bool { panic("no") } }},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := Run(t.Context(), Config{Goroutines: 2, Seed: 7}, func() table {
				spoiled := openStrings()
				c.spoil(&spoiled, spoiled)
				return spoiled
			})
			v, ok := errors.AsType[*Violation](err)
			if !ok || v.Rule != c.rule || v.Seed != 7 || v.Evidence == "" {
				t.Fatalf("got %v, want a violation of %q", err, c.rule)
			}
		})
	}
}

func TestNoKeyHasMoreGoroutinesThanATeam(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, goroutines := range []int{1, 7, 9, 64, 1000} {
		for _, keys := range slices.Repeat(keyRanges, 4) {
			s := shapeOf(goroutines, keys, callsPerRound, random)
			users, calls := map[int]map[int]bool{}, map[int]int{}
			for g := range s.goroutines {
				for range s.callsEach {
					key := s.teamOf(g).pick(random)
					if users[key] == nil {
						users[key] = map[int]bool{}
					}
					users[key][g] = true
					calls[key]++
					if len(users[key]) > teamSize || calls[key] > 3*callsPerKey || !s.teamOf(g).has(key) {
						t.Fatalf("in %+v, key %d has %d calls by %d goroutines", s, key, calls[key], len(users[key]))
					}
				}
			}
		}
	}
}

// The clock is synctest's, so this measures nothing: each call takes just what it sleeps.
func TestARunEndsOnTimeHoweverSlowTheTableIs(t *testing.T) {
	const duration = 10 * time.Second
	for _, delay := range []time.Duration{100 * time.Microsecond, time.Millisecond, 10 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			_, err := Run(t.Context(), Config{Duration: duration, Goroutines: 2}, func() Table[intern.String] {
				good := openStrings()
				slow := good
				slow.Intern = func(key int) intern.String {
					time.Sleep(delay)
					return good.Intern(key)
				}
				return slow
			})
			if took := time.Since(start); err != nil || (took-duration).Abs() > duration/20 {
				t.Errorf("with calls of %v, a run of %v took %v: %v", delay, duration, took, err)
			}
		})
	}
}

func TestRunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, Config{Duration: 1 << 62}, openStrings); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
}

func TestRunRefusesAnIncompleteTable(t *testing.T) {
	_, err := Run(t.Context(), Config{}, func() Table[int] { return Table[int]{} })
	if err == nil || !strings.Contains(err.Error(), "Intern and Holds") {
		t.Fatalf("got %v", err)
	}
}
