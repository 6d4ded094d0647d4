package intern

// Contract point 8: ids are small, unique and reused.

import (
	"strings"
	"sync/atomic"
	"testing"
)

// idsAtHand returns how many free ids the arenas may sit on: a few batches each.
func idsAtHand(table *Table[item]) int {
	return table.engine.arenas.width() * (2*recycleBatch + 3) * pageSize
}

func TestIDsAreDense(t *testing.T) {
	table := NewStrings()
	for i := range many(50_000) {
		s := table.Intern(key(i))
		check(t, "ID", s.ID(), uint32(i+1+max(i/slabSize-1, 0))) // each slab skips one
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
	for i := range 4 * pageSize {
		check(t, "reused early", put(table, i).ID() == old.ID(), false)
	}
	_, found := table.ByID(old.ID())
	check(t, "ByID during cleanup", found, false)
	close(g.open)
	<-done
	for i := range pageSize + 1 { // the slab in hand is filled first
		put(table, -1-i)
	}
	_, found = table.ByID(old.ID())
	check(t, "reused after cleanup", found, true)
	check(t, "Erase of the old handle", table.Erase(old), false)
}

func TestATableOutlivesItsIDSpace(t *testing.T) {
	const workers = 4
	table := NewTable[item]()
	table.engine.arenas.acquire().busy.Store(false)
	table.engine.arenas.widen()
	space := idsAtHand(table)
	table.engine.ids.limit = uint32(space)
	owners := make([]atomic.Bool, space)
	table.SetCleanup(func(n *item) { owners[n.ID()].Store(false) })

	// Those who insert never erase, so ids must pass between arenas.
	handles := make(chan *item, 16)
	parallel(2*workers, func(w int) {
		for i := range min(3*space, 100_000) {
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

func TestAFullTableRefusesAndRecovers(t *testing.T) {
	table := NewTable[item]()
	table.engine.ids.limit = 4 * pageSize
	for i := range 4 * slabSize {
		put(table, i)
	}
	for _, size := range []int{0, 2 * largeSize} {
		message := panicOf(func() { put(table, -1, withData(size)) })
		check(t, "panics as full", strings.Contains(message, "full"), true)
	}
	table.EraseKey(40%(4*pageSize), is(40%(4*pageSize)))
	exercise(t, table, -1)
}
