package intern

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"weak"

	"pgregory.net/rapid"

	"github.com/irintern/irintern/intern/internal/node"
)

// A cell is the node type of the Records tests.
type cell struct {
	Record[cell, *cell]
	note *string
}

func accept(*cell) error { return nil }

func cons(t *Records[cell, *cell], data string, children ...*cell) *cell {
	c, err := t.Intern(children, []byte(data), accept)
	if err != nil {
		panic(err)
	}
	return c
}

// filledRecords returns a table that is past its first, single nodes.
func filledRecords() (t *Records[cell, *cell], leaves []*cell) {
	t = NewRecords[cell, *cell]()
	for i := range max(2*runSize, node.MaxInline+2) + 1 {
		leaves = append(leaves, cons(t, key(i)))
	}
	return t, leaves
}

func TestRecordsOfEveryShapeKeepTheirKeys(t *testing.T) {
	table, leaves := filledRecords()
	type sized struct{ children, length int }
	made := map[sized]*cell{}
	text := strings.Repeat("\x00\x01\xffabcd", 30)
	for round := range 3 { // inserts, first hits, and hits from the front
		for children := range node.MaxInline + 3 {
			for length := 0; length < 8*node.MaxInline+3; length += 3000 / many(3000) {
				c := cons(table, text[:length], slices.Repeat(leaves[:2], node.MaxInline)[:children]...)
				if round == 0 {
					made[sized{children, length}] = c
				}
				check(t, "handle", c, made[sized{children, length}])
				check(t, "Data", c.Data(), text[:length])
				check(t, "Len", c.Len(), children)
				check(t, "Node", c.Node(), c)
				for i := range children {
					check(t, "At", c.At(i), leaves[i%2])
				}
			}
		}
		runtime.GC()
	}
	check(t, "values", table.Len(), len(leaves)+len(made))
}

func TestRecordsReserveAndEraseByPredicate(t *testing.T) {
	table := NewRecords[cell, *cell]()
	table.Reserve(1000)
	front := table.engine.Front()
	for i := range 1000 {
		cons(table, strconv.Itoa(i))
	}
	check(t, "front", table.engine.Front(), front)
	check(t, "erased", table.EraseFunc(func(c *cell) bool { return len(c.Data()) == 2 }), 90)
	check(t, "left", table.Len(), 910)
}

func TestRecordsAgreeWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, leaves := filledRecords()
		model := map[string]*cell{}
		draw := func() (children []*cell, data []byte, name string) {
			children = slices.Repeat(rapid.SliceOfN(rapid.SampledFrom(append(leaves[:2:2], nil)), 0, 2).Draw(t, "children"),
				rapid.SampledFrom([]int{1, 1, 9}).Draw(t, "times"))
			data = bytes.Repeat([]byte{0}, rapid.SampledFrom([]int{0, 0, 7, 8, 127, 3000}).Draw(t, "zeros"))
			data = append(data, rapid.SliceOfN(rapid.ByteRange(0, 1), 0, 2).Draw(t, "data")...)
			for _, c := range children {
				name += fmt.Sprintf("%p,", c)
			}
			return children, data, name + string(data)
		}
		t.Repeat(map[string]func(*rapid.T){
			"intern": func(t *rapid.T) {
				children, data, name := draw()
				built := false
				c, _ := table.Intern(children, data, func(*cell) error { built = true; return nil })
				if built != (model[name] == nil) || !built && c != model[name] || c.Data() != string(data) {
					t.Fatalf("got %p, built %v; the model has %p", c, built, model[name])
				}
				model[name] = c
			},
			"erase": func(t *rapid.T) {
				children, data, name := draw()
				c, _ := table.Lookup(children, data)
				if c != model[name] || table.Erase(c) != (c != nil) || table.Erase(c) {
					t.Fatalf("found %p; the model has %p", c, model[name])
				}
				delete(model, name)
			},
			"": func(t *rapid.T) {
				if table.Len() != len(leaves)+len(model) {
					t.Fatalf("%d values, want %d", table.Len(), len(leaves)+len(model))
				}
			},
		})
	})
}

func TestARecordKeepsItsChildrenAlive(t *testing.T) {
	table, _ := filledRecords()
	for _, n := range []int{1, 7, node.MaxInline + 1} {
		children := make([]*cell, n)
		children[n-1] = new(cell)
		child, parent := weak.Make(children[n-1]), cons(table, "data", children...)
		clear(children)
		runtime.GC()
		check(t, "kept", child.Value() != nil && child.Value() == parent.At(n-1), true)
	}
}

func TestAFailedRecordLeavesNothing(t *testing.T) {
	table, leaves := filledRecords()
	table.SetCleanup(func(*cell) { t.Error("cleanup ran") })
	neighbour, child, refusal := cons(table, "a", leaves[0]), new(cell), errors.New("no")
	gone := weak.Make(child)
	c, err := table.Intern([]*cell{child}, []byte("b"), func(*cell) error { return refusal })
	check(t, "node", c, nil)
	check(t, "error", err, refusal)
	check(t, "panic", panicOf(func() { table.Intern(leaves[:1], []byte("c"), func(*cell) error { panic("boom") }) }), "boom")
	runtime.GC()
	check(t, "child", gone.Value(), nil)
	check(t, "values", table.Len(), len(leaves)+1)
	check(t, "neighbour", cons(table, "a", leaves[0]), neighbour)
}

func TestALargeRecordIsFreedWhateverItsNeighbours(t *testing.T) {
	table, leaves := filledRecords()
	before := cons(table, "before", leaves[0])
	large := cons(table, strings.Repeat("x", 1<<20))
	holder := cons(table, "holder", large)
	after := cons(table, "after!", leaves[0])
	gone := weak.Make(large)
	table.Erase(large)
	table.Erase(holder)
	runtime.GC()
	check(t, "large", gone.Value(), nil)
	runtime.KeepAlive([]*cell{before, after})
}

func TestInternFuncComparesTheRestOfTheKey(t *testing.T) {
	table := NewRecords[cell, *cell]()
	noted := func(note string) *cell {
		c, _ := table.InternFunc(nil, []byte("same hash"), func(c *cell) bool { return *c.note == note }, func(c *cell) error {
			c.note = &note
			return nil
		})
		return c
	}
	for i := range 20 {
		check(t, "note", *noted(strconv.Itoa(i % 5)).note, strconv.Itoa(i%5))
	}
	check(t, "values", table.Len(), 5)
	check(t, "Erase", table.Erase(noted("3")), true)
	check(t, "values", table.Len(), 4)
}

func TestRecordsRefuseOtherTypes(t *testing.T) {
	type numbered struct{ Record[numbered, int] }
	for want, f := range map[string]func(){
		"the first field of intern.item":  func() { NewRecords[item, *item]() },
		"the first field of intern.cell":  func() { NewRecords[cell, *item]() },
		"must be an embedded intern.Node": func() { NewTable[cell]() },
		"one-word handle, not int":        func() { NewRecords[numbered, int]() },
	} {
		if got := panicOf(f); !strings.Contains(got, want) {
			t.Errorf("panic %q, want one with %q", got, want)
		}
	}
	var loose cell
	check(t, "a node of no table is empty", loose.Len() == 0 && loose.Data() == "" && loose.Node() == nil, true)
}

func TestARecordsBuildMayReuseTheKeysBuffer(t *testing.T) {
	table, buffer := NewRecords[cell, *cell](), []byte("aaaa")
	var rival *cell
	c, _ := table.Intern(nil, buffer, func(*cell) error {
		copy(buffer, "bbbb")
		rival = cons(table, "aaaa")
		return nil
	})
	check(t, "handle", c, rival)
}

func TestWhatARecordsBuildAddsIsCountedAndFreed(t *testing.T) {
	type derived struct {
		Record[derived, *derived]
		more []byte
	}
	table := NewRecords[derived, *derived]()
	var last *derived
	for i := range 2*runSize + 2 {
		last, _ = table.Intern(nil, []byte(key(i)), func(d *derived) error {
			d.more = make([]byte, 1<<16)
			return nil
		})
	}
	check(t, "counted", table.Stats().Bytes > int64(table.Len())<<16, true)
	gone := weak.Make(&last.more[0])
	table.Erase(last)
	runtime.GC()
	check(t, "the erased node's bytes", gone.Value(), nil)
	runtime.KeepAlive(table)
}

func TestHugeKeysThatShareAHintStayApart(t *testing.T) {
	table, data := NewRecords[cell, *cell](), make([]byte, 2*hugeData)
	var cells []*cell
	for i := range 40 {
		data[100] = byte(i % 20) // which is not at an end
		cells = append(cells, cons(table, string(data)))
		check(t, "handle", cells[i], cells[i%20])
	}
	check(t, "values", table.Len(), 20)
}
