package ir

import (
	"iter"
	"slices"
	"sync"

	"github.com/irintern/irintern/ir/internal/dominance"
)

// A flow is a region's dominator tree, with the branches that it was computed from. The first query makes it, and the
// region keeps it. An edit at the end of a block only marks that block. The next query compares the marked blocks'
// successors with the recorded ones, and computes a new tree only if they differ.
//
// A flow points only to blocks that are in its region, so it keeps nothing alive that has been erased.
type flow struct {
	tree  *dominance.Tree[*Block]
	exits map[*Block]*exit // of the blocks that can be reached

	mu     sync.Mutex // guards the marks: goroutines may edit separate blocks at once, or query at once
	marked []*exit
}

// An exit records where a block led when the tree was computed.
type exit struct {
	block      *Block
	successors []*Block
	marked     bool
}

// dominators returns the dominator tree of r as it is now. r must have a block.
func (r *Region) dominators() *dominance.Tree[*Block] {
	f := r.flow.Load()
	if f == nil || !f.isCurrent() {
		f = newFlow(r)
		r.flow.Store(f) // readers that get here at once store equal flows, so any may win
	}
	return f.tree
}

func newFlow(r *Region) *flow {
	f := &flow{exits: map[*Block]*exit{}}
	f.tree = dominance.New(r.First(), func(b *Block) iter.Seq[*Block] {
		successors := slices.Collect(b.successors())
		f.exits[b] = &exit{block: b, successors: successors}
		return slices.Values(successors)
	})
	return f
}

// isCurrent reports whether each marked block still leads where it did. If so, it clears the marks.
func (f *flow) isCurrent() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, e := range f.marked {
		if !slices.Equal(e.successors, slices.Collect(e.block.successors())) {
			return false
		}
	}
	for _, e := range f.marked {
		e.marked = false
	}
	f.marked = f.marked[:0]
	return true
}

// markExit records that the successors of op's block may change, if op is its last operation. It is called after op
// has entered a block, before it leaves one, and when a successor of op is set.
func (op *Operation) markExit() {
	if op.block == nil || op.block.region == nil {
		return
	}
	f := op.block.region.flow.Load()
	if f == nil || op.Next() != nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if e := f.exits[op.block]; e != nil && !e.marked {
		e.marked = true
		f.marked = append(f.marked, e)
	}
}

// dropFlow discards the flow of b's region, unless b has no part in it. It is called after b has entered a region, and
// before it leaves one.
func (b *Block) dropFlow() {
	f := b.region.flow.Load()
	if f == nil {
		return
	}
	if b.Prev() == nil || b.uses != nil || f.tree.Reaches(b) {
		b.region.flow.Store(nil)
	}
}

// successors yields those of b's last operation that are in b's region. In the middle of a rewrite, others may not be.
func (b *Block) successors() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for i := 0; b.Len() > 0 && i < b.Last().NumSuccessors(); i++ {
			next := b.Last().Successor(i)
			if next.region == b.region && !yield(next) {
				return
			}
		}
	}
}
