package rewrite

import "github.com/irintern/irintern/ir"

// expressions is a stack of operations that can be searched by hash. The zero value is empty.
type expressions struct {
	stack  []expression
	newest map[uint64]int // the position of the last expression with each hash
	floor  int            // the expressions below this position are hidden

	// members holds the operations of stack[:listed]. Only graph regions ask for it, so it is filled on demand.
	members map[*ir.Operation]bool
	listed  int
}

type expression struct {
	op    *ir.Operation
	hash  uint64
	older int // the position of the one before with the same hash, or -1
}

// equivalence says which operations compute the same.
var equivalence = ir.Equivalence{IgnoreLocations: true}

func (e *expressions) len() int { return len(e.stack) }

// last returns the position of the last expression with a hash, or -1.
func (e *expressions) last(hash uint64) int {
	if i, ok := e.newest[hash]; ok {
		return i
	}
	return -1
}

func (e *expressions) add(op *ir.Operation, hash uint64) {
	if e.newest == nil {
		e.newest = map[uint64]int{}
	}
	e.stack = append(e.stack, expression{op, hash, e.last(hash)})
	e.newest[hash] = len(e.stack) - 1
}

// find returns the last operation that is equivalent to op, from a position on, or nil.
func (e *expressions) find(op *ir.Operation, hash uint64, from int) *ir.Operation {
	for i := e.last(hash); i >= max(from, e.floor); i = e.stack[i].older {
		if equivalence.Operations(e.stack[i].op, op) {
			return e.stack[i].op
		}
	}
	return nil
}

// has reports whether op itself is on the stack.
func (e *expressions) has(op *ir.Operation) bool {
	if e.members == nil {
		e.members = map[*ir.Operation]bool{}
	}
	for ; e.listed < len(e.stack); e.listed++ {
		e.members[e.stack[e.listed].op] = true
	}
	return e.members[op]
}

// truncate drops all but the first n expressions.
func (e *expressions) truncate(n int) {
	for ; e.listed > n; e.listed-- {
		delete(e.members, e.stack[e.listed-1].op)
	}
	for i := len(e.stack) - 1; i >= n; i-- {
		if dropped := e.stack[i]; dropped.older < 0 {
			delete(e.newest, dropped.hash)
		} else {
			e.newest[dropped.hash] = dropped.older
		}
	}
	e.stack = e.stack[:n]
}
