package intern

import (
	"reflect"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"weak"

	"github.com/irintern/irintern/intern/internal/node"
)

func TestAWeakTableKeepsJustWhatIsHeld(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		s.SetWeak()
		n := many(5000)
		held := map[int]anyHandle{}
		for range 2 { // a hit puts a value in the front, which must not keep it
			for k := range n {
				if h := s.intern(k); k%50 == 0 {
					held[k] = h
				}
			}
		}
		eventually(t, "the others are gone", func() bool { return s.Len() == len(held) })
		check(t, "cleanups", s.cleanups.Load(), 0)
		check(t, "a dropped key", s.lookup(1), false)
		for k, h := range held {
			check(t, "handle", s.intern(k), h)
			check(t, "ByID", s.byID(h.ID()) && !h.Erased(), true)
		}
		check(t, "Erase", s.erase(held[0]), true)
		check(t, "cleanups after Erase", s.cleanups.Load(), 1)
		clear(held)
		eventually(t, "all are gone", func() bool { return s.Len() == 0 && s.Stats().Bytes == 0 && s.MaxID() == 0 })
	})
}

func TestAWeakTableGivesItsMemoryBack(t *testing.T) {
	needsVolume(t)
	const n = 100_000
	table := NewStrings()
	table.SetWeak()
	base := heapBytes()
	held := make([]String, n)
	for k := range held {
		held[k] = table.Intern(key(k))
	}
	survivors := make([]String, 0, n/runSize+1)
	for k := 0; k < n; k += runSize { // one for each slab, if there were slabs
		survivors = append(survivors, held[k])
	}
	clear(held)
	eventually(t, "only the survivors are left", func() bool { return table.Len() == len(survivors) })
	atMost(t, "with a survivor in each run", base, n*30) // slabs would add 25
	runtime.KeepAlive(survivors)
	eventually(t, "the table is empty", func() bool { return table.Len() == 0 })
	atMost(t, "emptied", base, n*4)
	runtime.KeepAlive(table)
}

func TestALargeWeakTableIsServedByThePageCache(t *testing.T) {
	needsVolume(t)
	table := NewStrings()
	table.Reserve(100_000)
	table.SetWeak()
	held, served := make([]String, 1000), 0
	for k := range held {
		held[k] = table.Intern(key(k))
		check(t, "first hit", table.Intern(key(k)), held[k])
	}
	for k, s := range held {
		served += btoi(table.engine.GuessNode(textHash(key(k))) == s.n)
	}
	check(t, "nearly all are served", served > 950, true)
	eventually(t, "they are gone", func() bool { return table.Len() == 0 })
}

func TestValuesInSteadyUseKeepTheirHandlesAndThenGo(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		s.SetWeak()
		held := make([]anyHandle, many(3000))
		for k := range held {
			held[k] = s.intern(k)
		}
		parallel(2, func(int) {
			for range 6 {
				for k, h := range held {
					if s.intern(k) != h {
						t.Errorf("the held key %d gave another handle", k)
					}
				}
				runtime.GC()
			}
		})
		check(t, "Erase", s.erase(held[0]), true)
		check(t, "the erased key gives its old handle", s.intern(0) == held[0], false)
		clear(held)
		eventually(t, "all are gone", func() bool { return s.Len() == 0 && s.Stats().Bytes == 0 })
	})
}

func TestCallsWithOneKeyDoNotKeepAnotherOfTheSameHash(t *testing.T) {
	needsVolume(t)
	const hash, droppedKey, otherKey = 7, 1, 2
	for name, call := range map[string]func(*Table[item]) *item{
		"Intern": func(table *Table[item]) *item {
			return table.Intern(hash, is(otherKey), func(v *item, _ *Arena) { v.key = otherKey })
		},
		"Lookup": func(table *Table[item]) *item {
			absent, _ := table.Lookup(hash, is(otherKey))
			return absent
		},
	} {
		table := NewTable[item]()
		table.SetWeak()
		dropped := table.Intern(hash, is(droppedKey), func(v *item, _ *Arena) { v.key = droppedKey })
		other := call(table)
		table.engine.Collect()
		call(table)
		watched := weak.Make(dropped)
		eventually(t, "the dropped value is freed beside "+name, func() bool {
			for range 100 { // so that no period passes without a call
				check(t, "the other key's handle", call(table), other)
				runtime.Gosched()
			}
			return watched.Value() == nil
		})
	}
}

func TestAWeakValueIsSmall(t *testing.T) {
	needsTime(t)
	const n = 1 << 17 // the pages have just split, so this is the worst case
	table, held := NewStrings(), make([]String, n)
	table.SetWeak()
	base := heapBytes()
	for k := range held {
		held[k] = table.Intern(key(k))
	}
	atMost(t, "strings of 16 bytes", base, n*81)
	runtime.KeepAlive(held)
	runtime.KeepAlive(table)
}

func TestSetWeakMayBeRepeatedWhileCyclesRun(t *testing.T) {
	table := NewStrings()
	table.Reserve(5000)
	for range 20 {
		table.SetWeak()
		runtime.GC()
	}
	table.Intern("dropped")
	eventually(t, "the value is gone", func() bool { return table.Len() == 0 })
}

func TestAWeakTableKeepsNoLargeValueForAnotherCycle(t *testing.T) {
	texts, cells, items := NewStrings(), NewRecords[cell, *cell](), NewTable[item]()
	texts.SetWeak()
	cells.SetWeak()
	items.SetWeak()
	large := strings.Repeat("x", 2*hugeData)
	for range 3 {
		s, c, v := texts.Intern(large), cons(cells, large), put(items, 1, withData(len(large)))
		check(t, "in a front", inFront(&texts.engine, s.n) || inFront(&cells.engine, node.HeaderOf(c)) || inFront(&items.engine, node.HeaderOf(v)), false)
	}
}

func TestAWeakParentKeepsItsChildren(t *testing.T) {
	table := NewRecords[cell, *cell]()
	table.SetWeak()
	chain := func() (head *cell) {
		for range 100 {
			head = cons(table, "link", head)
		}
		return head
	}
	head := chain()
	cons(table, "other")
	eventually(t, "only the chain is left", func() bool { return table.Len() == 100 })
	check(t, "the chain again", chain(), head)
	eventually(t, "the chain is gone", func() bool { return table.Len() == 0 })
}

func TestADroppedWeakTableLeavesNothing(t *testing.T) {
	goroutines, table := runtime.NumGoroutine(), NewStrings()
	table.SetWeak()
	kept, dropped := table.Intern("a"), weak.Make(table)
	eventually(t, "the table is freed", func() bool { return dropped.Value() == nil && runtime.NumGoroutine() <= goroutines })
	check(t, "a kept handle", kept.String(), "a")
}

func TestALateSetWeakPanics(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		s.erase(s.intern(1))
		check(t, "a clear message", strings.Contains(panicOf(s.SetWeak), "before the table's first value"), true)
	})
}

// blockTheRuntimesQueues keeps cleanups, finalizers or both from running, until the test ends.
func blockTheRuntimesQueues(t *testing.T, cleanups, finalizers bool) {
	var blocked atomic.Int32
	end := make(chan struct{})
	t.Cleanup(func() { close(end) })
	block := func() {
		blocked.Add(1)
		<-end
	}
	if cleanups { // there is a goroutine for every four processors
		for want := blocked.Load() + int32(max(runtime.GOMAXPROCS(0)/4, 1)); blocked.Load() < want; {
			before := blocked.Load()
			runtime.AddCleanup(new(*byte), func(int) { block() }, 0)
			eventually(t, "a cleanup blocks", func() bool { return blocked.Load() > before })
		}
	}
	if before := blocked.Load(); finalizers {
		runtime.SetFinalizer(new(*byte), func(**byte) { block() })
		eventually(t, "a finalizer blocks", func() bool { return blocked.Load() > before })
	}
}

func TestWritersAloneKeepAWeakTableLevel(t *testing.T) {
	blockTheRuntimesQueues(t, true, true)
	const writers, rounds = 8, 12
	each := many(8000) / writers
	eachSubject(t, func(t *testing.T, s subject) {
		s.SetWeak()
		for round := range rounds {
			parallel(writers, func(w int) {
				for k := (round*writers + w) * each; k < (round*writers+w+1)*each; k++ {
					s.intern(k)
					s.intern(k) // which puts it in the front
				}
			})
			runtime.GC()
		}
		if most := 4 * writers * each; !weakHash() && (s.Len() > most || int(s.MaxID()) > most+idsAtHand()) {
			t.Errorf("%d values are left, with ids up to %d; want at most %d", s.Len(), s.MaxID(), most)
		}
	})
}

func TestAnIdleWeakTableEmptiesIfEitherQueueIsBlocked(t *testing.T) {
	for name, cleanups := range map[string]bool{"cleanups": true, "finalizers": false} {
		t.Run(name, func(t *testing.T) {
			blockTheRuntimesQueues(t, cleanups, !cleanups)
			table := NewStrings()
			table.SetWeak()
			for k := range 2 * many(3000) {
				table.Intern(key(k / 2))
			}
			eventually(t, "it is empty", func() bool { return table.Len() == 0 })
		})
	}
}

// copyOf copies a table, out of go vet's sight.
func copyOf(table *Strings) *Strings {
	duplicate := new(Strings)
	reflect.ValueOf(duplicate).Elem().Set(reflect.ValueOf(table).Elem())
	return duplicate
}

func TestAWeakTableThatWasCopiedWhileEmptyWorks(t *testing.T) {
	original := NewStrings()
	original.SetWeak()
	table := copyOf(original)
	table.Intern("dropped")
	eventually(t, "it is empty", func() bool { return table.Len() == 0 })
}

func TestATableThatWasCopiedInUseRefusesToWrite(t *testing.T) {
	reserved, used := NewStrings(), NewStrings()
	reserved.Reserve(10)
	reserved.SetWeak()
	s := used.Intern("old")
	for name, write := range map[string]func(){
		"Intern after Reserve": func() { copyOf(reserved).Intern("new") },
		"Intern":               func() { copyOf(used).Intern("new") },
		"Erase":                func() { copyOf(used).Erase(s) },
		"EraseKey":             func() { copyOf(used).EraseKey("old") },
		"Expire":               func() { copyOf(used).Expire() },
		"Reserve":              func() { copyOf(used).Reserve(100) },
	} {
		check(t, name+" names the cause", strings.Contains(panicOf(write), "was copied"), true)
	}
	check(t, "the original is whole", used.Len() == 1 && used.Intern("old") == s, true)
}
