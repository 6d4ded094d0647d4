package intern

// What a survivor of Expire holds survives too.

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
)

func TestARootInUseKeepsItsWholeTree(t *testing.T) {
	table, depth := NewRecords[cell, *cell](), many(100_000)
	for i := range 100 { // leaves gaps, so that ids are in no order
		defer table.Erase(cons(table, key(i)))
	}
	table.EraseFunc(func(*cell) bool { return true })
	chain := func() (head *cell) {
		for range depth {
			head = cons(table, "link", head, head)
		}
		return head
	}
	root := chain()
	for range 4 {
		check(t, "the root", cons(table, "link", root.At(0), root.At(1)), root)
		check(t, "expired", table.Expire(), 0)
	}
	check(t, "the tree again", chain(), root)

	table.SetCleanup(func(c *cell) { check(t, "a child went first", c.At(0) != nil && c.At(0).Erased(), false) })
	check(t, "expired at the end of its last period", table.Expire(), 0)
	check(t, "expired a period later", table.Expire(), depth)
}

// A holder has a child in each kind of place that Expire looks in.
type holder struct {
	Node
	field    String
	array    [2]struct{ s String }
	nested   [][]String
	boxed    any
	method   interface{ Erased() bool }
	pointer  atomic.Pointer[item]
	list     atomic.Pointer[[]String]
	anything atomic.Value

	mu      sync.Mutex
	changes []*item
	guarded [1]String
}

func TestChildrenSurviveWhereverTheyLie(t *testing.T) {
	texts, items, holders := NewStrings(), NewTable[item](), NewTable[holder]()
	get := func() *holder {
		return holders.Intern(1, func(*holder) bool { return true }, func(h *holder, _ *Arena) {
			h.field = texts.Intern("field")
			h.array[1].s = texts.Intern("array")
			h.nested = [][]String{nil, {{}, texts.Intern("nested")}}
			h.boxed = [2]any{nil, struct{ inner any }{texts.Intern("boxed")}}
			h.method = texts.Intern("method")
			h.guarded[0] = texts.Intern("guarded")
		})
	}
	h := get()
	h.pointer.Store(put(items, 1))
	h.list.Store(&[]String{texts.Intern("list")})
	h.anything.Store(texts.Intern("anything"))
	parallel(2, func(worker int) {
		for range 10 {
			if worker == 0 { // the race detector must not report a read of these
				h.mu.Lock()
				h.changes = append(h.changes, nil)
				h.guarded[0] = texts.Intern("guarded")
				h.mu.Unlock()
			} else if get(); holders.Expire()+texts.Expire()+items.Expire() > 0 {
				t.Error("something has expired")
			}
		}
	})
	for range 3 {
		holders.Expire()
		texts.Expire()
		items.Expire()
	}
	check(t, "values left after three periods with no use", holders.Len()+texts.Len()+items.Len(), 0)
}

// A knot may point to any two others.
type knot struct {
	Node
	key  int
	next [2]atomic.Pointer[knot]
}

func tie(table *Table[knot], key int) *knot {
	return table.Intern(uint64(key), func(k *knot) bool { return k.key == key }, func(k *knot, _ *Arena) { k.key = key })
}

func TestARingStaysWhileOneOfItIsUsed(t *testing.T) {
	table := NewTable[knot]()
	for key := range 3 {
		tie(table, key).next[0].Store(tie(table, (key+1)%3))
	}
	for period := range 6 {
		tie(table, period%3)
		check(t, "expired", table.Expire(), 0)
	}
	check(t, "expired after a period with no use", table.Expire(), 3)
}

// The cleanup makes hits in the middle of an Expire.
func TestHitsDuringAnExpireLeaveNoGraphBroken(t *testing.T) {
	const size = 12
	for seed := range uint64(many(500)) {
		table, random := NewTable[knot](), rand.New(rand.NewPCG(seed, 0))
		var knots []*knot
		for key := range size {
			knots = append(knots, tie(table, key))
		}
		for range size + random.IntN(size) {
			knots[random.IntN(size)].next[random.IntN(2)].Store(knots[random.IntN(size)])
		}
		table.Expire()
		var saved []*knot
		cleanups := 0
		table.SetCleanup(func(*knot) {
			if cleanups++; random.IntN(3) == 0 {
				saved = append(saved, tie(table, random.IntN(size)))
			}
		})
		check(t, "expired", table.Expire(), cleanups)

		reached := map[*knot]bool{nil: true}
		for i := 0; i < len(saved); i++ {
			if k := saved[i]; !reached[k] {
				reached[k] = true
				check(t, "erased though a hit leads to it", k.Erased(), false)
				saved = append(saved, k.next[0].Load(), k.next[1].Load())
			}
		}
		check(t, "survivors", table.Len(), len(reached)-1)
	}
}

// Each table holds values of the one before, and only the last is used. They are expired in a new order each time.
func TestChildrenInOtherTablesSurviveInAnyOrder(t *testing.T) {
	type series struct{ labels Slice[String] }
	type sample struct{ Record[sample, Value[series]] }
	texts, lists, values, samples := NewStrings(), NewSlices[String](), NewValues[series](), NewRecords[sample, Value[series]]()
	tables := []*core{&texts.core, &lists.core, &values.core, &samples.core}
	random := rand.New(rand.NewPCG(1, 1))
	tick := func() (erased int) {
		for _, i := range random.Perm(len(tables)) {
			erased += tables[i].Expire()
		}
		return erased
	}
	var roots []*sample
	for period := range 200 {
		text := texts.Intern(key(period))
		if period%2 == 0 { // the parents may come a period after their child
			check(t, "expired", tick(), 0)
		}
		child := values.Intern(series{lists.Intern([]String{text})})
		root, _ := samples.Intern([]Value[series]{child}, nil, func(*sample) error { return nil })
		roots = append(roots, root)
		for range 2 {
			for _, root := range roots {
				samples.Lookup([]Value[series]{root.At(0)}, nil)
			}
			if period%2 == 0 {
				check(t, "expired", tick(), 0)
			}
		}
		for _, root := range roots {
			samples.Lookup([]Value[series]{root.At(0)}, nil)
		}
	}
	erased := 0
	for range 2 + 3*(len(tables)-1) {
		erased += tick()
	}
	check(t, "expired once nothing is used", erased, len(tables)*len(roots))
}
