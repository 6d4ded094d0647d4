package intern

import (
	"runtime"
	"slices"
	"testing"
)

// Each build parks, so all three hold an arena at once.
func TestWritersShareNoCursorAndNoCounter(t *testing.T) {
	table, arenas := NewTable[item](), make([]*Arena, 3)
	gates, done := []gate{newGate(), newGate(), newGate()}, make(chan *item)
	for i, g := range gates {
		go func() {
			done <- put(table, i, func(_ *item, a *Arena) {
				arenas[i] = a
				g.park()
			})
		}()
		<-g.parked
	}
	for _, g := range gates {
		close(g.open)
		<-done
	}
	for i, a := range arenas {
		check(t, "the arena's first user", slices.Index(arenas, a), i)
		check(t, "inserts on its own counter", a.own.inserted.Load(), 1)
	}
}

func TestShardsFollowTheProcessors(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(64))
	check(t, "shards", shardsFor(1<<20), 256)
}

// xsync stops a map's writers while it doubles, which happens at fixed sizes.
func TestShardsReachASizeOneAfterAnother(t *testing.T) {
	const shards, values = 32, 1 << 20
	var counts [shards]int
	for h := range uint32(values) {
		counts[pick(h<<12, shards)]++
	}
	for i := 1; i < shards; i++ {
		if counts[i]*100 > counts[i-1]*99 {
			t.Errorf("shards %d and %d get %d and %d values", i-1, i, counts[i-1], counts[i])
		}
	}
}

func TestSteadyHitsOnRecordsWriteNothing(t *testing.T) {
	table, leaves := filledRecords()
	hits := func() {
		for i := range many(3000) {
			cons(table, key(i)[i%9:], leaves[:i%3]...)
		}
	}
	type state struct {
		index  *index
		front  []*header
		slots  []uint32
		counts Stats
	}
	snapshot := func() state {
		s := state{index: table.engine.index.Load(), counts: table.Stats()}
		for i := range s.index.front {
			s.front = append(s.front, s.index.front[i].Load())
		}
		for i := range 4 * len(s.index.buckets) {
			s.slots = append(s.slots, s.index.buckets[i/4][i%4].Load())
		}
		return s
	}
	hits()
	hits()
	before := snapshot()
	parallel(4, func(int) { hits() })
	after := snapshot()
	check(t, "unchanged", before.index == after.index && before.counts == after.counts &&
		slices.Equal(before.front, after.front) && slices.Equal(before.slots, after.slots), true)
}
