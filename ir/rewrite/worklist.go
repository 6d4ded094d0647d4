package rewrite

import (
	"slices"

	"github.com/irintern/irintern/ir"
)

// A worklist knows the operations of one scope, and which of them wait for a visit. It is the [ir.Listener] of the
// scope's rewriter, and queues the operations that each edit may have made simpler. It ignores those of other scopes.
type worklist struct {
	scope   *ir.Operation
	numbers map[*ir.Operation]int // positions in entries
	entries []entry
	urgent  []int // a stack
	// deferred is a stack that waits until urgent is empty. It is for operations that many edits may concern, such as
	// a loop around them, and whose visit may be costly.
	deferred []int

	weakened   []*ir.Block // blocks that have lost a predecessor
	edits      int         // how many it has heard of
	holdsScope bool        // whether any operation has been a scope itself
}

type entry struct {
	op               *ir.Operation
	urgent, deferred bool // whether it is on that stack
}

// reset makes ops the scope's operations, and queues them to be visited in that order.
func (w *worklist) reset(ops []*ir.Operation) {
	if w.numbers == nil {
		w.numbers = make(map[*ir.Operation]int, len(ops))
	}
	clear(w.numbers)
	w.entries = slices.Grow(w.entries[:0], len(ops))
	w.urgent = slices.Grow(w.urgent[:0], len(ops))
	w.deferred = w.deferred[:0]
	for _, op := range slices.Backward(ops) {
		w.add(op)
	}
}

// add makes op one of the scope's operations, and queues it.
func (w *worklist) add(op *ir.Operation) {
	w.numbers[op] = len(w.entries)
	w.urgent = append(w.urgent, len(w.entries))
	w.entries = append(w.entries, entry{op: op, urgent: true})
	w.holdsScope = w.holdsScope || isIsolated(op)
}

// adopt is add for a new operation and the new ones in it.
func (w *worklist) adopt(op *ir.Operation) {
	if op.NumRegions() > 0 && !isIsolated(op) {
		for child := range children(op) {
			if !w.knows(child) {
				w.adopt(child)
			}
		}
	}
	w.add(op)
}

func (w *worklist) knows(op *ir.Operation) bool {
	_, known := w.numbers[op]
	return known
}

// covers reports whether the operations of b belong to the scope.
func (w *worklist) covers(b *ir.Block) bool {
	parent := b.Parent()
	return parent == w.scope || w.knows(parent) && !isIsolated(parent)
}

// push queues op, which may be nil, to be visited next. If it is waiting already, it keeps its place.
func (w *worklist) push(op *ir.Operation) {
	if n, known := w.numbers[op]; known && !w.entries[n].urgent {
		w.entries[n].urgent = true
		w.urgent = append(w.urgent, n)
	}
}

// postpone queues op, which may be nil, to be visited when nothing is urgent.
func (w *worklist) postpone(op *ir.Operation) {
	if op == w.scope {
		return
	}
	if n, known := w.numbers[op]; known && !w.entries[n].urgent && !w.entries[n].deferred {
		w.entries[n].deferred = true
		w.deferred = append(w.deferred, n)
	}
}

// pop returns the next operation to visit, or nil. It skips those that have left their blocks.
func (w *worklist) pop() *ir.Operation {
	for len(w.urgent)+len(w.deferred) > 0 {
		var e *entry
		if len(w.urgent) > 0 {
			e = &w.entries[popLast(&w.urgent)]
			e.urgent = false
		} else {
			e = &w.entries[popLast(&w.deferred)]
			e.deferred = false
		}
		if e.op.Block() != nil {
			return e.op
		}
	}
	return nil
}

func popLast[T any](stack *[]T) T {
	last := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return last
}

// Inserted queues op and the operation around it.
func (w *worklist) Inserted(op *ir.Operation) {
	w.edits++
	switch {
	case w.knows(op):
		w.push(op)
	case w.covers(op.Block()):
		w.adopt(op)
	}
	w.postpone(op.Parent())
}

// Changed queues op. What a terminator yields also concerns the operation around it.
func (w *worklist) Changed(op *ir.Operation) {
	w.edits++
	w.push(op)
	if op.Next() == nil {
		w.postpone(op.Parent())
	}
}

// Erased queues the operation that was around the erased one.
func (w *worklist) Erased(_ *ir.Operation, from *ir.Block) {
	w.edits++
	if from != nil {
		w.postpone(from.Parent())
	}
}

// LostUse queues the operation that defines v, if v is down to one use or none.
func (w *worklist) LostUse(v *ir.Value) {
	if v.HasUses() && !v.HasOneUse() {
		return
	}
	switch op := v.Operation(); {
	case op == nil && v.Block() != nil:
		w.postpone(v.Block().Parent())
	case op != nil && op.Results().Len() > 1:
		w.postpone(op)
	default:
		w.push(op)
	}
}

// LostPredecessor records that b may no longer be reached.
func (w *worklist) LostPredecessor(b *ir.Block) { w.weakened = append(w.weakened, b) }
