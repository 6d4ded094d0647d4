package intern

// Contract point 8: ids are small, unique and reused.

import (
	"math/bits"
	"runtime"
	"sync/atomic"
	"testing"
)

// idsAtHand returns how many free ids a table's arenas may sit on: each has two batches of 16 runs, and a
// few runs of its own.
func idsAtHand() int {
	arenas := 1 << bits.Len(uint(4*runtime.GOMAXPROCS(0)-1))
	return arenas * (2*16 + 3) * runSize
}

func TestIDsAreDense(t *testing.T) {
	table := NewStrings()
	for i := range many(50_000) {
		s := table.Intern(key(i))
		check(t, "the id is close to the count", int(s.ID()) <= i+i/(runSize-1)+runSize+1, true) // each run skips one
		got, _ := table.ByID(s.ID())
		check(t, "ByID", got, s)
	}
}

func TestAnIDWaitsForCleanup(t *testing.T) {
	table, g := NewTable[item](), newGate()
	old := put(table, 0)
	table.SetCleanup(func(n *item) {
		if n == old {
			g.park()
		}
	})
	done := make(chan bool)
	go func() { done <- table.Erase(old) }()
	<-g.parked
	exercise(t, table, 0)
	for i := range 4 * runSize {
		check(t, "reused early", put(table, i).ID() == old.ID(), false)
	}
	_, found := table.ByID(old.ID())
	check(t, "ByID during cleanup", found, false)
	close(g.open)
	<-done
	for i := range runSize + 1 { // the slab in hand is filled first
		put(table, -1-i)
	}
	_, found = table.ByID(old.ID())
	check(t, "reused after cleanup", found, true)
	check(t, "Erase of the old handle", table.Erase(old), false)
}

// Those who insert never erase, so ids must pass between arenas.
func TestIDsAreReusedAcrossGoroutines(t *testing.T) {
	const workers = 4
	atHand := idsAtHand()
	table, owners := NewTable[item](), make([]atomic.Bool, atHand)
	table.SetCleanup(func(n *item) { owners[n.ID()].Store(false) })
	handles := make(chan *item, 16)
	parallel(2*workers, func(w int) {
		for i := range min(3*atHand, 100_000) {
			if w >= workers {
				table.Erase(<-handles)
				continue
			}
			v := put(table, i*workers+w)
			if owners[v.ID()].Swap(true) {
				t.Errorf("id %d has two owners", v.ID())
			}
			handles <- v
		}
	})
	check(t, "Len", table.Len(), 0)
}
