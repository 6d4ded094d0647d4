package intern

// A table that frees gives its memory back, and Footprint sees what is left.

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

func TestAQuarterOfABurstStaysAtMost(t *testing.T) {
	needsTime(t)
	const n = 400_000
	numbers := func() subject { // the smallest nodes that there are
		t := NewValues[int32]()
		return subjectOf(t, func(k int) Value[int32] { return t.Intern(int32(k)) }, func(k int) (Value[int32], bool) { return t.Lookup(int32(k)) })
	}
	test := func(t *testing.T, s subject) {
		base := heapBytes()
		s.Expire()
		for k := range n {
			s.intern(k)
		}
		peak := heapBytes() - base
		for range 2 {
			random := rand.New(rand.NewPCG(1, 1))
			for k := range n {
				if random.IntN(20) == 0 {
					s.intern(k)
				}
			}
			s.Expire()
		}
		atMost(t, "with a twentieth left", base, peak/4)
		runtime.KeepAlive(s)
	}
	eachSubject(t, test)
	test(t, numbers())
}

// diagram makes nodes that each point to two earlier ones, as those of a decision diagram do. It then sweeps all
// but a few that point to nothing.
func diagram(table *Records[cell, *cell], n int) {
	random, nodes := rand.New(rand.NewPCG(1, 1)), make([]*cell, 1, n)
	for i := range n {
		if random.IntN(100) < 3 {
			cons(table, key(i), nil, nil)
		} else {
			nodes = append(nodes, cons(table, key(i), nodes[random.IntN(len(nodes))], nodes[len(nodes)-1]))
		}
	}
	table.Sweep(func(c *cell) bool { return c.At(0) == nil && c.At(1) == nil })
}

func TestATableThatSaysItWillFreePinsNothing(t *testing.T) {
	needsTime(t)
	base, table := heapBytes(), NewRecords[cell, *cell]()
	table.SetFreeing()
	const n = 200_000
	diagram(table, n)
	atMost(t, "after the sweep", base, n*12) // a node takes 56 bytes
	runtime.KeepAlive(table)
}

func TestAStrayEraseLeavesAHugeTableItsSlabs(t *testing.T) {
	table, n := NewStrings(), many(10_000)
	for k := range n {
		table.Intern(key(k))
	}
	table.EraseKey(key(n / 2))
	check(t, "in a slab after one erase", table.Intern(key(n)).n.InSlab(), true)
	for k := range n / 20 {
		table.EraseKey(key(k))
	}
	for k := range n {
		check(t, "in a slab after many", table.Intern(key(2*n+k)).n.InSlab(), false)
	}
}

func TestFootprintSeesWhatErasedValuesKeep(t *testing.T) {
	needsTime(t)
	const n = 50_000
	type weighed []interface{ Footprint() int64 }
	for name, fill := range map[string]func() weighed{
		"dead slabs behind live ones": func() weighed {
			table := NewRecords[cell, *cell]()
			diagram(table, n)
			return weighed{table}
		},
		"large neighbours": func() weighed {
			table := NewValues[string]()
			for k := range n / 4 {
				table.Intern(key(k) + strings.Repeat("x", 1900*min(k%31, 1)))
			}
			table.EraseFunc(func(v Value[string]) bool { return len(v.Value()) > 100 })
			return weighed{table}
		},
		"parts of mixed sizes": func() weighed {
			table, random := NewSlices[int](), rand.New(rand.NewPCG(1, 1))
			for k := range n {
				table.Intern(append(make([]int, random.IntN(1+random.IntN(60))), k))
			}
			table.EraseFunc(func(Slice[int]) bool { return random.IntN(200) > 0 })
			return weighed{table}
		},
		"the neighbours' children in a table that frees": func() weighed {
			texts, lists := NewStrings(), NewSlices[String]()
			texts.SetFreeing()
			for k := range n {
				lists.Intern([]String{texts.Intern(key(k) + strings.Repeat("x", 300))})
			}
			lists.EraseFunc(func(s Slice[String]) bool { return s.ID()%32 != 1 })
			texts.EraseFunc(func(String) bool { return true })
			return weighed{texts, lists}
		},
		"a live head of an erased chain": func() weighed {
			table, head := NewTable[item](), (*item)(nil)
			table.SetFreeing()
			for k := range n {
				head = put(table, k, func(v *item, _ *Arena) { v.next = head })
			}
			table.EraseFunc(func(v *item) bool { return v != head })
			return weighed{table}
		},
		"records with an owner": func() weighed {
			table := NewRecords[cell, *cell]()
			table.SetOwner("owner")
			table.SetFreeing()
			for k := range n {
				cons(table, key(k)[k%9:])
			}
			return weighed{table}
		},
	} {
		base := heapBytes()
		tables := fill()
		heap, told := heapBytes()-base, int64(0)
		for _, table := range tables {
			told += table.Footprint()
		}
		if told < heap*85/100 || told > heap*115/100 {
			t.Errorf("%s: the heap holds %d bytes, and Footprint says %d", name, heap, told)
		}
	}
}

func TestFootprintIsSafeBesideWriters(t *testing.T) {
	table := NewTable[item]()
	parallel(3, func(worker int) {
		for k := range many(3000) {
			switch {
			case worker == 0 && k%100 == 0:
				check(t, "positive", table.Footprint() > 0, true)
			case worker > 0:
				put(table, k, withData(k%3*k), func(v *item, a *Arena) { v.kids = Copy(a, []*item{get(table, k-1)}) })
			}
		}
	})
}
