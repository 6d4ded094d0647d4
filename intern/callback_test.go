package intern

// Contract points 4 and 5: a caller's code harms nobody, and cleanup runs once.

import (
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/irintern/irintern/intern/internal/node"
)

// exercise uses a key in every way, and fails if the table is stuck or wrong.
func exercise(t *testing.T, table *Table[item], key int) {
	t.Helper()
	finishes(t, func() {
		table.EraseKey(uint64(key), is(key))
		before := table.Len()
		v := put(table, key)
		if v.key != key || get(table, key) != v || table.Len() != before+1 || !table.Erase(v) {
			t.Errorf("key %d is unusable", key)
		}
	})
}

// eachPlacement runs a test on a node that is single, and one in a slab.
func eachPlacement(t *testing.T, test func(*testing.T, *Table[item])) {
	t.Run("single", func(t *testing.T) { test(t, NewTable[item]()) })
	t.Run("slab", func(t *testing.T) { test(t, filled()) })
}

func TestABuildMayInternAtAnyDepth(t *testing.T) {
	table, depth := filled(), many(2000)
	var chain func(key int) *item
	chain = func(key int) *item {
		return put(table, key, func(n *item, a *Arena) {
			n.data = Copy(a, []byte{byte(key)})
			if key > 0 {
				n.next = chain(key - 1)
			}
		})
	}
	finishes(t, func() { chain(depth) })
	for key := depth; key > 0; key-- {
		check(t, "child", get(table, key).next, get(table, key-1))
		check(t, "data", get(table, key).data[0], byte(key))
	}
	check(t, "Len", table.Len(), filled().Len()+depth+1)
}

func TestABlockedBuildLosesAndIsCleanedUp(t *testing.T) {
	eachPlacement(t, func(t *testing.T, table *Table[item]) {
		var cleaned []*item
		table.SetCleanup(func(n *item) { cleaned = append(cleaned, n) })
		var loser *item
		g, result := newGate(), make(chan *item)
		go func() {
			result <- put(table, 1, func(n *item, _ *Arena) {
				loser = n
				g.park()
			})
		}()
		<-g.parked
		check(t, "Lookup during the build", get(table, 1), nil)
		for v := range table.All() {
			check(t, "All yields the unfinished node", v == loser, false)
		}
		var winner *item
		finishes(t, func() { winner = put(table, 1) })
		close(g.open)
		check(t, "the loser's result", <-result, winner)
		check(t, "the loser alone is cleaned up", len(cleaned) == 1 && cleaned[0] == loser, true)
		check(t, "the loser's ID", loser.ID(), 0)
		check(t, "the loser is erased", loser.Erased(), true)
		check(t, "Stats.Erased", table.Stats().Erased, 0)
	})
}

func TestABuildOutlivesItsSlab(t *testing.T) {
	table := filled()
	neighbour := put(table, 1)
	v := put(table, 2, func(*item, *Arena) { table.Erase(neighbour) })
	got, _ := table.ByID(v.ID())
	check(t, "ByID", got, v)
	for key := range 3 * runSize {
		put(table, 3+key)
	}
	check(t, "Lookup", get(table, 2), v)
}

func TestAFailedBuildStoresNothing(t *testing.T) {
	eachPlacement(t, func(t *testing.T, table *Table[item]) {
		table.SetCleanup(func(*item) { t.Error("cleanup ran") })
		before, highest, failure := table.Stats(), table.MaxID(), errors.New("no")
		for range 10 * runSize {
			v, isNew, err := table.TryIntern(1, is(1), func(n *item, _ *Arena) error {
				n.key = 1
				return failure
			})
			check(t, "result", v == nil && !isNew && err == failure, true)
		}
		check(t, "Stats", table.Stats(), before)
		check(t, "ids are not used up", put(table, 2).ID() <= highest+3*runSize, true)
		for _, want := range []bool{true, false} {
			_, isNew, err := table.TryIntern(1, is(1), func(n *item, _ *Arena) error {
				check(t, "the key of a new node", n.key, 0)
				n.key = 1
				return nil
			})
			check(t, "isNew", isNew && err == nil, want)
		}
	})
}

func TestPanicsLeaveTheTableUsable(t *testing.T) {
	boom := func(*item, *Arena) { panic("boom") }
	for name, f := range map[string]func(*Table[item]){
		"build": func(table *Table[item]) { put(table, 1, boom) },
		"equal": func(table *Table[item]) {
			put(table, 1)
			table.Intern(1, func(*item) bool { panic("boom") }, boom)
		},
		"equal after the build": func(table *Table[item]) {
			table.Intern(1, func(*item) bool { panic("boom") }, func(*item, *Arena) { put(table, 1) })
		},
		"cleanup": func(table *Table[item]) {
			table.SetCleanup(func(*item) { panic("boom") })
			defer table.SetCleanup(nil)
			table.Erase(put(table, 1))
		},
		"predicate": func(table *Table[item]) {
			put(table, 1)
			table.EraseFunc(func(*item) bool { panic("boom") })
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachPlacement(t, func(t *testing.T, table *Table[item]) {
				before := table.Stats()
				for range many(20_000) {
					check(t, "panic", panicOf(func() { f(table) }), "boom")
					table.EraseKey(1, is(1))
				}
				exercise(t, table, 1)
				check(t, "Bytes", table.Stats().Bytes, before.Bytes)
				check(t, "Len", table.Len(), before.Values)
				// An arena that was still held, or ids that were lost, would have sent later calls to new runs.
				if id := put(table, 2).ID(); int(id) > idsAtHand() {
					t.Errorf("the next id is %d", id)
				}
			})
		})
	}
}

func TestABuildMayEndItsGoroutine(t *testing.T) {
	table := filled()
	parallel(1, func(int) { put(table, 1, func(*item, *Arena) { runtime.Goexit() }) })
	check(t, "Lookup", get(table, 1), nil)
	exercise(t, table, 1)
}

func TestABlockedEqualHoldsNobodyUp(t *testing.T) {
	table, g := NewTable[item](), newGate()
	done := make(chan *item)
	go func() { // its first comparison is with the node that beat it
		done <- table.Intern(1, func(*item) bool { g.park(); return true }, func(*item, *Arena) { put(table, 1) })
	}()
	<-g.parked
	exercise(t, table, 1)
	close(g.open)
	check(t, "key", (<-done).key, 1)
}

func TestACleanupMayInternAndErase(t *testing.T) {
	table := filled()
	var successor *item
	table.SetCleanup(func(n *item) {
		if n.key == 1 {
			successor = put(table, 1)
			table.Erase(n.next)
		}
	})
	child := put(table, 2)
	old := put(table, 1, func(n *item, _ *Arena) { n.next = child })
	finishes(t, func() { table.Erase(old) })
	check(t, "Lookup", get(table, 1), successor)
	check(t, "erased", old.Erased() && child.Erased() && !successor.Erased(), true)
	check(t, "an old handle's key", old.key, 1)
}

func TestRacingErasesCleanUpOnce(t *testing.T) {
	table, n := NewStrings(), many(10_000)
	cleanups := make([]atomic.Int32, 2*n+runSize)
	table.SetCleanup(func(s String) { cleanups[s.ID()].Add(1) })
	handles := make([]String, n)
	for i := range handles {
		handles[i] = table.Intern(key(i))
	}
	var wins atomic.Int64
	parallel(6, func(w int) {
		if w == 0 {
			wins.Add(int64(table.EraseFunc(func(String) bool { return true })))
			return
		}
		for i, s := range handles {
			if w%2 == 0 && table.Erase(s) || w%2 == 1 && table.EraseKey(key(i)) {
				wins.Add(1)
			}
		}
	})
	for i, s := range handles {
		check(t, "cleanups", cleanups[s.ID()].Load(), 1)
		check(t, "an erased handle", s.Erased() && s.String() == key(i), true)
	}
	check(t, "successful erases", wins.Load(), int64(n))
	check(t, "Stats", table.Stats(), Stats{Erased: int64(n)})
}

func TestReadyMadeTablesCleanUpOnlyWhatWasSeen(t *testing.T) {
	large := NewStrings().InternBytes(make([]byte, 2*node.LargeSize))
	table := NewSlices[String]()
	table.SetCleanup(func(Slice[String]) { t.Error("cleanup ran") })
	parallel(4, func(int) {
		for i := range many(300) {
			table.Intern(make([]String, i%100))
			table.Intern(append(make([]String, i%100), large))
		}
	})
	check(t, "Len", table.Len(), 200)
}

// The race detector decides this test. All passes the place of a draft whose builder has told it nothing yet.
func TestAllMayPassADraftThatIsNotLinkedYet(t *testing.T) {
	table := NewTable[knot]()
	for key := range 40 { // so that the draft lies in a slab
		tie(table, 100+key)
	}
	seen := make(chan int)
	go func() {
		time.Sleep(50 * time.Millisecond) // a signal would order the two goroutines
		seen <- len(slices.Collect(table.All()))
	}()
	var values int
	table.Intern(1, func(*knot) bool {
		values = <-seen
		return true
	}, func(k *knot, _ *Arena) {
		tie(table, 1) // the rival, which makes the draft's link fail
	})
	check(t, "All has seen the values, and not the draft", values == 40 || values == 41, true)
}
