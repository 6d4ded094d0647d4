package intern

import (
	"runtime"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/node"
)

// A wideCell is so large that a slab of them with long keys cannot find an owner.
type wideCell struct {
	Record[wideCell, *cell]
	_ [200]byte
}

// checkOwners makes nodes of many shapes, singly and in slabs.
func checkOwners[T any](t *testing.T, table *Records[T, *cell], record func(*T) *Record[T, *cell]) {
	_, leaves := filledRecords()
	table.SetOwner(new("the owner"))
	isOwned := func(v *T) {
		owner, _ := record(v).Owner().(*string)
		check(t, "has the owner", owner != nil && *owner == "the owner", true)
	}
	var nodes []*T
	for _, children := range []int{0, 1, node.MaxInline, node.MaxInline + 1} {
		for _, length := range []int{0, 8 * (node.MaxInline - 2), 3000} {
			for i := range 3 * runSize {
				data := key(i) + strings.Repeat("x", length)
				v, _ := table.InternString(leaves[:children], data, func(v *T) error {
					isOwned(v)
					*v = *new(T)
					return nil
				})
				check(t, "size", node.HeaderOf(v).Size(), int64(node.SizeOf[T]()+children*node.SizeOf[*cell]()+len(data)))
				nodes = append(nodes, v)
			}
		}
	}
	table.EraseFunc(func(v *T) bool { return record(v).ID()%2 == 0 })
	runtime.GC() // the table is garbage by now, so only the nodes keep their owner
	for _, v := range nodes {
		isOwned(v)
	}
}

func TestEveryNodeHasItsTablesOwner(t *testing.T) {
	ofCell := func(c *cell) *Record[cell, *cell] { return &c.Record }
	weak := NewRecords[cell, *cell]()
	weak.SetWeak()
	checkOwners(t, NewRecords[cell, *cell](), ofCell)
	checkOwners(t, weak, ofCell)
	checkOwners(t, NewRecords[wideCell, *cell](), func(c *wideCell) *Record[wideCell, *cell] { return &c.Record })
}

func TestOnlyANodeWithAnEqualCanHaveItsOwnOwner(t *testing.T) {
	table := NewRecords[cell, *cell]()
	table.SetOwner("shared")
	setOwn := func(c *cell) error {
		c.SetOwner("own")
		return nil
	}
	for i := range 3 * runSize {
		own, _ := table.InternFunc(nil, []byte(key(-i-1)), func(*cell) bool { return true }, setOwn)
		check(t, "its own", own.Owner(), "own")
		check(t, "a later change panics", panicOf(func() { own.SetOwner("late") }) != "", true)
		check(t, "a plain build panics", panicOf(func() { table.Intern(nil, []byte(key(i)), setOwn) }) != "", true)
		check(t, "the table's", cons(table, key(i)).Owner(), "shared")
	}
	check(t, "a late owner", panicOf(func() { table.SetOwner("late") }), "intern: SetOwner must be called before the table's first value is interned")
}

func TestTablesOfOneTypeKeepTheirOwnOwners(t *testing.T) {
	owners := []any{"first", nil, "third"}
	var tables [3]Records[cell, *cell]
	for i := range tables {
		tables[i].SetOwner("replaced")
		tables[i].SetOwner(owners[i])
	}
	for i := range tables {
		check(t, "owner", cons(&tables[i], "a").Owner(), owners[i])
	}
}

func TestANodeWithNoOwnerSaysSo(t *testing.T) {
	_, leaves := filledRecords()
	for _, c := range append(leaves, new(cell)) {
		check(t, "owner", c.Owner(), nil)
	}
}

// A bareCell takes 12 bytes, so without a key the second one of a slab would not start at a word.
type bareCell struct {
	Record[bareCell, *bareCell]
}

func TestANodeOfAnOddSizeHasItsOwner(t *testing.T) {
	table := NewRecords[bareCell, *bareCell]()
	table.SetOwner("the owner")
	add := func(data string) *bareCell {
		c, _ := table.InternString(nil, data, func(*bareCell) error { return nil })
		return c
	}
	for i := range 3 * runSize {
		add(key(i))
	}
	// The erased node's id is not free during its cleanup, so the next node with no key gets a new one.
	var next *bareCell
	first := add("")
	table.SetCleanup(func(*bareCell) { next = add("") })
	table.Erase(first)
	check(t, "the first one's owner", first.Owner(), "the owner")
	check(t, "the next one's owner", next.Owner(), "the owner")
}
