package intern

import "testing"

// A list's children are handles of cells, and its Record is not embedded.
type (
	list struct {
		record Record[list, cellHandle]
		extra  [3]int
	}
	cellHandle struct{ c *cell }
)

func TestMarksCrossTablesAndTypes(t *testing.T) {
	cells, lists := NewRecords[cell, *cell](), NewRecords[list, cellHandle]()
	leaf, other := cons(cells, "leaf"), cons(cells, "other")
	wide := make([]*cell, 40) // which is boxed, and has nil children
	wide[39] = leaf
	parent := cons(cells, "parent", wide...)
	root, _ := lists.Intern([]cellHandle{{parent}, {leaf}, {}}, nil, func(l *list) error {
		l.extra[0] = 1
		return nil
	})

	var marks Marks
	check(t, "in empty marks", cells.Marked(&marks, leaf), false)
	visits := 0
	for range 2 {
		lists.Mark(&marks, nil, nil)
		lists.Mark(&marks, root, func(l *list) { visits += l.extra[0] * l.record.Len() })
	}
	check(t, "the root is visited once", visits, 3)
	check(t, "marked", lists.Marked(&marks, root) && cells.Marked(&marks, parent) && cells.Marked(&marks, leaf), true)
	check(t, "another is marked", cells.Marked(&marks, other), false)
}

func TestMarkVisitsEachSharedNodeOnceAtAnyDepth(t *testing.T) {
	cells, depth := NewRecords[cell, *cell](), many(200_000)
	var head *cell
	for range depth {
		head = cons(cells, "", head, head)
	}
	visits := 0
	cells.Mark(new(Marks), head, func(*cell) { visits++ })
	check(t, "visits", visits, depth)
}

func TestMarkStopsAtChildrenThatAreNoRecords(t *testing.T) {
	type named struct{ Record[named, String] }
	table := NewRecords[named, String]()
	n, _ := table.Intern([]String{NewStrings().Intern("x")}, nil, func(*named) error { return nil })
	var marks Marks
	table.Mark(&marks, n, nil)
	check(t, "marks", len(marks.marked), 1)
}
