package intern

// Expiry, and what a table can tell of its memory. A subject lets a test run on all five types.

import (
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

// A subject is any of the five tables, with numbers for keys.
type subject struct {
	lifetimes
	intern   func(key int) anyHandle
	lookup   func(key int) bool
	erase    func(anyHandle) bool
	byID     func(uint32) bool
	visit    func()
	cleanups *atomic.Int64
}

type anyHandle interface {
	ID() uint32
	Erased() bool
}

type lifetimes interface {
	Expire() int
	SetWeak()
	SetLimit(Limit)
	MaxID() uint32
	Footprint() int64
	Len() int
	Stats() Stats
}

func subjectOf[H anyHandle](t interface {
	lifetimes
	Erase(H) bool
	ByID(uint32) (H, bool)
	All() iter.Seq[H]
	SetCleanup(func(H))
}, intern func(int) H, lookup func(int) (H, bool)) subject {
	cleanups := new(atomic.Int64)
	t.SetCleanup(func(H) { cleanups.Add(1) })
	found := func(_ H, ok bool) bool { return ok }
	return subject{
		lifetimes: t,
		intern:    func(key int) anyHandle { return intern(key) },
		lookup:    func(key int) bool { return found(lookup(key)) },
		erase:     func(h anyHandle) bool { return t.Erase(h.(H)) },
		byID:      func(id uint32) bool { return found(t.ByID(id)) },
		visit:     func() { t.All()(func(H) bool { return true }) },
		cleanups:  cleanups,
	}
}

var subjects = map[string]func() subject{
	"Strings": func() subject {
		t := NewStrings()
		return subjectOf(t, func(k int) String { return t.Intern(key(k)) }, func(k int) (String, bool) { return t.Lookup(key(k)) })
	},
	"Slices": func() subject {
		t := NewSlices[int]()
		return subjectOf(t, func(k int) Slice[int] { return t.Intern([]int{k, k, k}) }, func(k int) (Slice[int], bool) { return t.Lookup([]int{k, k, k}) })
	},
	"Values": func() subject {
		t := NewValues[string]()
		return subjectOf(t, func(k int) Value[string] { return t.Intern(key(k)) }, func(k int) (Value[string], bool) { return t.Lookup(key(k)) })
	},
	"Table": func() subject {
		t := NewTable[item]()
		return subjectOf(t, func(k int) *item { return put(t, k, withData(40)) }, func(k int) (*item, bool) { return t.Lookup(uint64(k), is(k)) })
	},
	"Records": func() subject {
		t := NewRecords[cell, *cell]()
		return subjectOf(t, func(k int) *cell { return cons(t, key(k)) }, func(k int) (*cell, bool) { return t.Lookup(nil, []byte(key(k))) })
	},
}

func eachSubject(t *testing.T, test func(*testing.T, subject)) {
	for name, open := range subjects {
		t.Run(name, func(t *testing.T) { test(t, open()) })
	}
}

// eventually runs the collector until something is true. The limit tells never from late, and measures nothing.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); runtime.GC() {
		if time.Since(start) > 30*time.Second {
			t.Fatalf("it never happens that %s", what)
		}
	}
}

func TestOnlyInternAndLookupCountAsUse(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		n := many(30_000) / 3 * 3 // too many for a front; the model tests have one
		handles := make([]anyHandle, n)
		for k := range handles {
			handles[k] = s.intern(k)
		}
		check(t, "expired in their first period", s.Expire(), 0)
		for range 2 {
			for k := 0; k < n; k += 3 {
				s.intern(k)
				s.lookup(k + 1)
				s.byID(handles[k+2].ID())
			}
			s.visit()
		}
		check(t, "expired", s.Expire(), n/3)
		check(t, "cleanups", s.cleanups.Load(), int64(n/3))
		for k, h := range handles {
			check(t, "Erased", h.Erased(), k%3 == 2)
		}
		check(t, "Erase of a value that is about to expire", s.erase(handles[0]), true)
		check(t, "expired after a period with no use", s.Expire(), n/3*2-1)
		check(t, "Stats", s.Stats(), Stats{Erased: int64(n)})
	})
}

func TestAHitWritesOncePerPeriod(t *testing.T) {
	needsVolume(t) // a tiny front cannot hold these keys, and evicts
	table := NewStrings()
	hits := func() {
		for k := range many(3000) {
			table.Intern(variedText(k))
		}
	}
	for range 3 {
		hits()
		hits()
		table.Expire()
	}
	hits()
	before := memoryOf(&table.engine)
	hits()
	check(t, "unchanged", slices.Equal(memoryOf(&table.engine), before), true)
}

func TestExpireSurvivesItsCleanups(t *testing.T) {
	table := NewStrings()
	table.Intern("a")
	table.Intern("b")
	table.Expire()
	table.SetCleanup(func(String) {
		check(t, "an Expire inside another", table.Expire(), 0)
		panic("boom")
	})
	check(t, "panic", panicOf(func() { table.Expire() }), "boom")
	table.SetCleanup(nil)
	check(t, "the rest", table.Expire(), 1)
}

func TestMaxIDFollowsTheLiveValues(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		var handles []anyHandle
		for k := range 5 * runSize {
			handles = append(handles, s.intern(k))
		}
		for _, h := range slices.Backward(handles) {
			check(t, "MaxID", s.MaxID(), h.ID())
			s.erase(h)
		}
		check(t, "MaxID of an empty table", s.MaxID(), 0)
	})
}

func TestFootprintIsCloseToTheHeap(t *testing.T) {
	needsTime(t)
	const n = 60_000
	test := func(t *testing.T, s subject) {
		handles := make([]anyHandle, n)
		base := heapBytes()
		weigh := func(when string) {
			if heap, told := heapBytes()-base, s.Footprint(); told < heap*85/100 || told > heap*115/100 {
				t.Errorf("%s the heap holds %d bytes, and Footprint says %d", when, heap, told)
			}
		}
		for k := range handles {
			handles[k] = s.intern(k)
		}
		weigh("when it is full,")
		random := rand.New(rand.NewPCG(1, 1))
		for k, h := range handles {
			if random.IntN(100) < 95 {
				s.erase(h)
				handles[k] = nil
			}
		}
		weigh("after 95% were erased at random,")
		for k := range n / 2 {
			handles[k] = s.intern(k)
		}
		weigh("after ids were reused,")
		runtime.KeepAlive(handles)
	}
	eachSubject(t, test)
	t.Run("weak", func(t *testing.T) {
		s := subjects["Strings"]()
		s.SetWeak()
		test(t, s)
	})
}
