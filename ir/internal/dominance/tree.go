// Package dominance finds which blocks of a flow graph dominate which. One block dominates another if
// every path from the entry to the other passes through it.
package dominance

import "iter"

// A Tree answers whether one block dominates another, in constant time.
type Tree[B comparable] struct {
	numbers map[B]int // of the reachable blocks, in depth-first order
	// In a walk of the tree of dominators, the blocks that block n dominates take the size[n] places from
	// start[n] on.
	start, size []int
}

// New returns the tree of the blocks that can be reached from an entry.
func New[B comparable](entry B, successors func(B) iter.Seq[B]) *Tree[B] {
	t := &Tree[B]{numbers: map[B]int{}}
	parents, predecessors := t.search(entry, successors)
	t.layOut(dominators(parents, predecessors))
	return t
}

// search numbers the blocks. It returns the block from which it first reached each, and each one's predecessors.
func (t *Tree[B]) search(entry B, successors func(B) iter.Seq[B]) (parents []int, predecessors [][]int) {
	type edge struct {
		from int
		to   B
	}
	for stack := []edge{{0, entry}}; len(stack) > 0; {
		e := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		n, seen := t.numbers[e.to]
		if !seen {
			n = len(parents)
			t.numbers[e.to] = n
			parents = append(parents, e.from)
			predecessors = append(predecessors, nil)
			for next := range successors(e.to) {
				stack = append(stack, edge{n, next})
			}
		}
		predecessors[n] = append(predecessors[n], e.from)
	}
	return parents, predecessors
}

// layOut sets start and size. It is given each block's immediate dominator, which has a lower number than the block.
func (t *Tree[B]) layOut(above []int) {
	t.start = make([]int, len(above))
	t.size = make([]int, len(above))
	for n := len(above) - 1; n > 0; n-- {
		t.size[n]++
		t.size[above[n]] += t.size[n]
	}
	t.size[0]++
	taken := make([]int, len(above))
	for n := 1; n < len(above); n++ {
		t.start[n] = t.start[above[n]] + 1 + taken[above[n]]
		taken[above[n]] += t.size[n]
	}
}

// Reaches reports whether a path leads from the entry to b.
func (t *Tree[B]) Reaches(b B) bool {
	_, ok := t.numbers[b]
	return ok
}

// Dominates reports whether a dominates b. A block dominates itself, and every block that cannot be reached.
func (t *Tree[B]) Dominates(a, b B) bool {
	j, reachable := t.numbers[b]
	if !reachable {
		return true
	}
	i, reachable := t.numbers[a]
	return reachable && t.start[i] <= t.start[j] && t.start[j] < t.start[i]+t.size[i]
}
