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
		})
	}
	h := get()
	h.pointer.Store(put(items, 1))
	h.list.Store(&[]String{texts.Intern("list")})
	h.anything.Store(texts.Intern("anything"))
	parallel(2, func(worker int) {
		for range 10 {
			if worker == 0 { // the race detector would report a read of this
				h.mu.Lock()
				h.changes = append(h.changes, nil)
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

func TestARingStaysWhileOneOfItIsUsed(t *testing.T) {
	type ring struct {
		Node
		key  int
		next atomic.Pointer[ring]
	}
	table := NewTable[ring]()
	get := func(key int) *ring {
		return table.Intern(uint64(key), func(r *ring) bool { return r.key == key }, func(r *ring, _ *Arena) { r.key = key })
	}
	for key := range 3 {
		get(key).next.Store(get((key + 1) % 3))
	}
	for period := range 6 {
		get(period % 3)
		check(t, "expired", table.Expire(), 0)
	}
	check(t, "expired after a period with no use", table.Expire(), 3)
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
