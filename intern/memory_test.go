package intern

// Contract point 6: erased memory comes back.

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"weak"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// atMost fails if the heap has grown by more than limit bytes since base.
func atMost(t *testing.T, what string, base, limit int64) {
	t.Helper()
	if grown := heapBytes() - base; grown > limit {
		t.Errorf("%s: %d bytes, want at most %d", what, grown, limit)
	}
}

// needsVolume skips a test that weighs the heap. Under a weak hash the table is
// too small to weigh; tiny slabs have overheads of their own.
func needsVolume(t *testing.T) {
	if step.Tiny {
		t.Skip("sizes are not the real ones")
	}
}

// needsTime is needsVolume for a test on one goroutine that is slow under the race detector, which has nothing
// to find in it.
func needsTime(t *testing.T) {
	needsVolume(t)
	if testing.Short() {
		t.Skip("it fills a large table")
	}
}

func TestSmallTablesAreSmall(t *testing.T) {
	needsVolume(t)
	tables := make([]*Strings, 1000)
	base := heapBytes()
	for i := range tables {
		tables[i] = NewStrings()
	}
	atMost(t, "1000 empty tables", base, 1000*512)
	for _, table := range tables {
		table.Intern(key(0))
	}
	atMost(t, "1000 tables of one string", base, 1000*1280)
	for _, table := range tables {
		for i := range 20 {
			table.Intern(key(i))
		}
	}
	atMost(t, "1000 tables of 20 strings", base, 1000*4096)
	runtime.KeepAlive(tables)
}

// A context has dozens of tables, and most hold only a few values.
func TestANewTableAllocatesLittle(t *testing.T) {
	needsVolume(t)
	const forTheTable = 5 // itself, its page, its front, its arena, and its first run of ids
	for name, first := range map[string]func(){
		"Strings": func() { NewStrings().Intern("a") },
		"Slices":  func() { NewSlices[int]().Intern(nil) },
		"Values":  func() { NewValues[int]().Intern(1) },
		"Table":   func() { put(NewTable[item](), 1) },
		"Records": func() {
			table := NewRecords[cell, *cell]()
			table.SetOwner(t)
			table.SetCleanup(nil)
			table.InternString(nil, "a", accept)
		},
	} {
		check(t, name+": allocations, with one for the node", testing.AllocsPerRun(100, first), forTheTable+1)
	}
}

func TestAShortStringTakes44BytesAndFewObjects(t *testing.T) {
	needsTime(t)
	objects := func() uint64 {
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return m.HeapObjects
	}
	keys := benchKeys(240_000)
	base, table := heapBytes(), NewStrings()
	baseObjects := objects()
	for n := 120_000; n <= 240_000; n += 20_000 { // the pages double once in this range
		for range 2 { // inserts, and the hits that fill the caches
			for i := range n {
				table.Intern(keys[16*i:][:16])
			}
		}
		atMost(t, "bytes", base, int64(n)*44)
		if each := float64(objects()-baseObjects) / float64(n); each > 0.06 {
			t.Errorf("%d strings take %.3f objects each", n, each)
		}
	}
	runtime.KeepAlive(keys)
	runtime.KeepAlive(table)
}

func TestMemoryFollowsTheLiveValues(t *testing.T) {
	needsVolume(t)
	const n = 200_000
	base, table := heapBytes(), NewStrings()
	for i := range n {
		table.Intern(key(i))
	}
	atMost(t, "full", base, n*44)
	random := rand.New(rand.NewPCG(1, 1))
	table.EraseFunc(func(String) bool { return random.IntN(100) > 0 })
	atMost(t, "with 1% of random survivors", base, n*30)
	table.EraseFunc(func(String) bool { return true })
	atMost(t, "emptied", base, n*3)
	runtime.KeepAlive(table)
}

// Each generation points into the one before, and leaves random survivors.
func TestSteadyChurnHoldsSteadyMemory(t *testing.T) {
	needsTime(t)
	const window, rounds, payload = 5000, 60, 100
	base, table := heapBytes(), NewTable[item]()
	random := rand.New(rand.NewPCG(1, 1))
	var leaves, old, young []*item
	for round := range rounds {
		children := leaves
		leaves, old, young = nil, young, nil
		for i := range window {
			v := put(table, round*window+i, withData(payload), func(n *item, a *Arena) {
				if i%2 == 1 && round > 0 {
					n.next = children[random.IntN(len(children))]
					n.kids = Copy(a, []*item{children[random.IntN(len(children))]})
				}
			})
			if young = append(young, v); i%2 == 0 {
				leaves = append(leaves, v)
			}
		}
		for _, v := range old {
			if random.IntN(100) > 0 {
				table.Erase(v)
			}
		}
	}
	// All the nodes ever made come to 60 MB.
	const toFind = 25
	atMost(t, "after churn", base, int64(table.Len())*(payload+int64(node.SizeOf[item]())+toFind)*7/2)
	runtime.KeepAlive(table)
}

// A chain runs through every slab and chunk, and its head is in the ones that an
// arena was still filling.
func TestAnErasedChainIsFreed(t *testing.T) {
	for name, link := range map[string]func(n, child *item, a *Arena){
		"by field": func(n, child *item, _ *Arena) { n.next = child },
		"by slice": func(n, child *item, a *Arena) { n.kids = Copy(a, []*item{child}) },
	} {
		table := NewTable[item]()
		head := put(table, 0)
		tail := weak.Make(head)
		for i := 1; i < 10*runSize+1; i++ {
			head = put(table, i, func(n *item, a *Arena) { link(n, head, a) })
		}
		head = nil
		table.EraseFunc(func(*item) bool { return true })
		runtime.GC()
		check(t, name+": the oldest node", tail.Value(), nil)
		runtime.KeepAlive(table)
	}
}

func TestALargeValueIsFreedAmongSurvivors(t *testing.T) {
	const size = 8 << 20
	type boxed struct{ Box any }
	huge := func() string { return strings.Repeat("x", size) }
	texts, bytes, lists := NewStrings(), NewSlices[byte](), NewSlices[String]()
	values, items := NewValues[boxed](), NewTable[item]()
	next := 0
	neighbours := func() {
		for range 3*runSize + 1 {
			next++
			lists.Intern([]String{texts.Intern(key(next))})
			bytes.Intern([]byte(key(next)))
			values.Intern(boxed{next})
			put(items, next, withData(10))
		}
	}
	// Each case makes a large value or a holder of one, and returns its eraser.
	largeText := func() String {
		s := texts.Intern(huge())
		texts.Erase(s)
		return s
	}
	largeItem := func() *item {
		v := put(items, -2, withData(size))
		items.Erase(v)
		neighbours()
		return v
	}
	stored := func(build func(*item, *Arena)) func() bool {
		v := put(items, -1, build)
		return func() bool { return items.Erase(v) }
	}
	value := func(b boxed) func() bool {
		v := values.Intern(b)
		return func() bool { return values.Erase(v) }
	}
	for name, create := range map[string]func() (erase func() bool){
		"string": func() func() bool {
			texts.Intern(huge())
			return func() bool { return texts.EraseKey(huge()) }
		},
		"slice": func() func() bool {
			bytes.Intern([]byte(huge()))
			return func() bool { return bytes.EraseKey([]byte(huge())) }
		},
		"slice of a large handle": func() func() bool {
			s := lists.Intern([]String{largeText()})
			return func() bool { return lists.Erase(s) }
		},
		"boxed string":      func() func() bool { return value(boxed{huge()}) },
		"boxed handle":      func() func() bool { return value(boxed{largeText()}) },
		"boxed node":        func() func() bool { return value(boxed{largeItem()}) },
		"part of the arena": func() func() bool { return stored(withData(size)) },
		"part of its own":   func() func() bool { return stored(func(n *item, _ *Arena) { n.data = []byte(huge()) }) },
		"grandparent": func() func() bool {
			child := largeItem()
			parent := put(items, -3, func(n *item, _ *Arena) { n.next = child })
			items.Erase(parent)
			neighbours()
			return stored(func(n *item, a *Arena) { n.kids = Copy(a, []*item{parent}) })
		},
		"failed build": func() func() bool {
			panicOf(func() { put(items, -1, withData(size), func(*item, *Arena) { panic("boom") }) })
			return func() bool { return true }
		},
	} {
		if weakHash() { // keep the crowds small
			texts, bytes, lists = NewStrings(), NewSlices[byte](), NewSlices[String]()
			values, items = NewValues[boxed](), NewTable[item]()
		}
		neighbours()
		base := heapBytes()
		erase := create()
		neighbours()
		check(t, name+": Erase", erase(), true)
		atMost(t, name, base, size/8)
	}
	neighbours()
}

func TestALargeValueIsRebuiltOutsideItsSlab(t *testing.T) {
	table := filled()
	var built, cleaned []*item
	table.SetCleanup(func(n *item) { cleaned = append(cleaned, n) })
	note := func(n *item, _ *Arena) { built = append(built, n) }
	v := put(table, 1, withData(node.LargeSize), note)
	check(t, "the second build is the value", len(built) == 2 && built[1] == v, true)
	check(t, "the first is cleaned up", len(cleaned) == 1 && cleaned[0] == built[0], true)
	put(table, 2, withData(node.LargeSize), note)
	check(t, "builds after the next large value", len(built), 3)
}

func TestADroppedTableIsFreedWithoutCleanup(t *testing.T) {
	table := filled()
	table.SetCleanup(func(*item) { t.Error("cleanup ran") })
	kept, dropped, whole := put(table, 1), weak.Make(get(table, -1)), weak.Make(table)
	runtime.GC()
	check(t, "the table", whole.Value(), nil)
	check(t, "a value", dropped.Value(), nil)
	check(t, "a kept handle", kept.key == 1 && !kept.Erased(), true)
}

func atDepth(depth int, f func()) {
	if depth == 0 {
		f()
		return
	}
	atDepth(depth-1, f)
}

// With -race and GODEBUG=efence=1, a read of the old stack crashes.
func TestAKeyIsCopiedWhereverTheStackMoves(t *testing.T) {
	table := NewValues[[24]int]()
	for depth := range 700 {
		intact := make(chan bool)
		go atDepth(depth, func() {
			key := [24]int{depth, 23: depth}
			intact <- table.Intern(key).Value() == key
		})
		check(t, "intact", <-intact, true)
	}
}

// The compiler puts a temporary of over 128 KiB on the heap, and that allocation may move the stack.
func TestAHugeKeyIsCopiedWhereverTheStackMoves(t *testing.T) {
	type huge [17 << 10]uint64
	table, key := NewValues[huge](), new(huge)
	for depth := range 3000 {
		key[0], key[len(key)-1] = uint64(depth), uint64(depth)
		intact := make(chan bool)
		go atDepth(7*depth, func() {
			v := table.Intern(*key)
			intact <- v.n.value == *key && table.Erase(v)
		})
		check(t, "intact", <-intact, true)
	}
}
