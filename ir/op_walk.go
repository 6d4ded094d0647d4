package ir

import "iter"

// A cursor goes through the operations that are directly in some regions. It looks one ahead, so the
// operation that it has just given may be moved or erased.
type cursor struct {
	regions []*Region // those that it has not entered
	block   *Block    // the next to enter
	op      *Operation
}

// next returns nil at the end.
func (c *cursor) next() *Operation {
	for c.op == nil {
		for c.block == nil {
			if len(c.regions) == 0 {
				return nil
			}
			c.block = c.regions[0].First()
			c.regions = c.regions[1:]
		}
		c.op = c.block.First()
		c.block = c.block.Next()
	}
	op := c.op
	c.op = op.Next()
	return op
}

// children yields the operations that are directly in op's regions.
func (op *Operation) children() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		c := cursor{regions: op.regions}
		for child := c.next(); child != nil; child = c.next() {
			if !yield(child) {
				return
			}
		}
	}
}

// Walk yields op and all that is nested in it, each before what it holds. The loop may erase
// the operation that it is given, which skips its contents. The walk looks one ahead, so at no
// level may the loop move or erase the next operation or the next block.
func (op *Operation) Walk() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { op.walk(yield, keepWalking) }
}

// WalkUp is Walk with each operation after what it holds.
func (op *Operation) WalkUp() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { op.walk(keepWalking, yield) }
}

func keepWalking(*Operation) bool { return true }

// walk calls enter before the contents of each operation and leave after them, until one returns false. It
// keeps a stack of its own, because a nest can be deeper than a goroutine's stack.
func (op *Operation) walk(enter, leave func(*Operation) bool) {
	type level struct {
		op       *Operation
		children cursor
	}
	if !enter(op) {
		return
	}
	stack := append(make([]level, 0, 8), level{op, cursor{regions: op.regions}})
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if child := top.children.next(); child != nil {
			if !enter(child) {
				return
			}
			stack = append(stack, level{child, cursor{regions: child.regions}})
			continue
		}
		if !leave(top.op) {
			return
		}
		stack = stack[:len(stack)-1]
	}
}

// Contains reports whether other is op, or is nested in it.
func (op *Operation) Contains(other *Operation) bool {
	if len(op.regions) == 0 {
		return other == op
	}
	// If op holds n operations, other is at most n levels below it. So this climbs one level from other for each
	// operation in op, and stops when either runs out. That makes a nest cheap to build from the top or the bottom.
	for range op.Walk() {
		if other == nil || other == op {
			break
		}
		other = other.Parent()
	}
	return other == op
}

// contains reports whether op is nested in b, at the cost of [Operation.Contains].
func (b *Block) contains(op *Operation) bool {
	for child := range b.Operations() {
		for range child.Walk() {
			if op == nil || op.block == b {
				return op != nil
			}
			op = op.Parent()
		}
	}
	return false
}

// An enclosure tells which operations are in one root. It remembers its answers, so that many questions about a
// deep nest cost no more than one.
type enclosure struct {
	root  *Operation
	known map[*Operation]bool
}

// contains is as [Operation.Contains].
func (e *enclosure) contains(op *Operation) bool {
	if op == nil || op == e.root || op == e.root.Parent() || len(e.root.regions) == 0 {
		return op == e.root
	}
	if e.known == nil {
		e.known = map[*Operation]bool{nil: false, e.root: true, e.root.Parent(): false}
	}
	above := op
	inside, known := e.known[above]
	for !known {
		above = above.Parent()
		inside, known = e.known[above]
	}
	for ; op != above; op = op.Parent() {
		e.known[op] = inside
	}
	return inside
}

// defines reports whether v is a result of the root, or is defined in it.
func (e *enclosure) defines(v *Value) bool {
	return v.op == e.root || v.Block() != nil && e.contains(v.Block().Parent())
}
