package intern

// Contract point 3: what a hit does not do.

import (
	"slices"
	"strings"
	"testing"
)

func TestHitsGoOnWhileEveryLockIsHeld(t *testing.T) {
	table, n := NewTable[item](), many(5000)
	for i := range n {
		put(table, i)
	}
	e, g := &table.engine, newGate()
	go e.record.update(mix(0), func(id uint32) uint32 {
		g.park() // inside the bucket lock of key 0
		return id
	})
	<-g.parked
	defer close(g.open)
	e.record.mu.Lock()
	e.ids.mu.Lock()
	e.fitting.Lock()
	for _, b := range *e.dir.blocks.Load() {
		b.mu.Lock()
	}
	finishes(t, func() {
		for range 2 { // by the record, then by the index
			for i := range n {
				if v := put(table, i); v.key != i || get(table, i) != v || get(table, n+i) != nil {
					t.Errorf("wrong answer for key %d", i)
				}
			}
		}
	})
}

func TestHitsDoNotAllocate(t *testing.T) {
	type label struct {
		Name  string
		Value int
	}
	texts, numbers, labels, items := NewStrings(), NewSlices[int64](), NewValues[label](), NewTable[item]()
	lists := NewSlices[String]()
	long := make([]byte, 2*largeSize)
	hits := func() {
		// Each key is on this stack, unless a call lets it escape.
		buffer := [...]byte{'a', 'b', 'c'}
		s := texts.InternBytes(buffer[:])
		texts.LookupBytes(buffer[:])
		texts.Intern(string(buffer[:]))
		texts.InternBytes(long)
		numbers.Intern([]int64{1, 2, 3})
		numbers.Lookup([]int64{1, 2, 3})
		lists.Intern([]String{s, s})
		labels.Intern(label{string(buffer[:]), 1})
		labels.Lookup(label{string(buffer[:]), 1})

		kids := []*item{nil, nil}
		var h Hasher
		h.Bytes(buffer[:])
		h.Node(nil)
		items.Intern(h.Sum(),
			func(n *item) bool { return slices.Equal(n.kids, kids) },
			func(n *item, a *Arena) { n.kids, n.data = Copy(a, kids), Copy(a, buffer[:]) })
	}
	check(t, "allocations by the index", testing.AllocsPerRun(100, hits), 0)
	for _, e := range []*engine{&texts.engine, &numbers.table.engine, &labels.table.engine, &items.engine} {
		e.index.Store(noIndex)
	}
	check(t, "allocations by the record", testing.AllocsPerRun(100, hits), 0)
}

func indexSlots(e *engine) (slots []uint32) {
	x := e.index.Load()
	for i := range x.buckets {
		for j := range x.buckets[i] {
			slots = append(slots, x.buckets[i][j].Load())
		}
	}
	return slots
}

func usedSlots(e *engine) int {
	return len(slices.DeleteFunc(indexSlots(e), func(slot uint32) bool { return slot == 0 }))
}

// The index is all that a hit may write.
func TestRepeatedHitsLeaveTheIndexAlone(t *testing.T) {
	table, n := NewTable[item](), many(40_000)
	for range 2 {
		for i := range n {
			put(table, i)
		}
	}
	before := indexSlots(&table.engine)
	for i := n - 1; i >= 0; i-- {
		put(table, i)
	}
	check(t, "index unchanged", slices.Equal(indexSlots(&table.engine), before), true)
	if used := usedSlots(&table.engine); !weakHash() && used < n*95/100 {
		t.Errorf("the index serves %d of %d values", used, n)
	}
}

func TestEraseLeavesNoSlotBehind(t *testing.T) {
	table := NewTable[item]()
	table.Reserve(1000) // so that the index is never replaced
	parallel(4, func(w int) {
		for i := range many(20_000) {
			if v := put(table, i%8); w%2 == 0 {
				table.Erase(v)
			}
		}
	})
	table.EraseFunc(func(*item) bool { return true })
	check(t, "slots in use", usedSlots(&table.engine), 0)
}

func TestReserveLeavesNothingToGrow(t *testing.T) {
	if weakHash() {
		t.Skip("the values would not spread over the shards")
	}
	table, n := NewTable[item](), many(50_000)
	table.Reserve(n)
	x, s := table.engine.index.Load(), table.engine.record.shards.Load()
	for i := range n {
		put(table, i)
	}
	check(t, "index", table.engine.index.Load(), x)
	check(t, "shards", table.engine.record.shards.Load(), s)
	grown := 0
	for _, m := range s.maps {
		grown += int(m.Stats().TotalGrowths)
	}
	if grown > len(s.maps)/4 { // a shard may get more than its share
		t.Errorf("%d of %d shards grew", grown, len(s.maps))
	}
}

func TestABatchGivesWhatSingleCallsGive(t *testing.T) {
	table := NewStrings()
	var keys []string
	for i := range 3*batchSize + 5 {
		keys = append(keys, strings.Repeat(key(i % 50)[15:], []int{0, 1, 8, 16, 17, 3000}[i%6]))
	}
	for range 3 { // inserts, first hits, and hits from the index
		handles := table.AppendInterned(make([]String, 1), keys)
		check(t, "length", len(handles), len(keys)+1)
		for i, s := range keys {
			check(t, "handle", handles[i+1], table.Intern(s))
		}
		table.EraseKey(keys[1])
	}
	buffer := table.AppendInterned(nil, keys)
	check(t, "allocations", testing.AllocsPerRun(5, func() { table.AppendInterned(buffer[:0], keys) }), 0)
}
