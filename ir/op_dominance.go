package ir

import (
	"iter"

	"github.com/irintern/irintern/ir/internal/dominance"
)

// Dominance tells what runs before what. The zero Dominance is ready to use. It remembers each region and
// block that it is asked about, so make a new one after a change to those. It is not safe for concurrent use.
//
// If the second of two things is in a region nested in that of the first, the answer is that for the operation
// around it. In a graph region, everything dominates everything. As in MLIR, a block that cannot be reached is
// dominated by every other of its region.
type Dominance struct {
	trees     map[*Region]*dominance.Tree[*Block]
	positions map[*Operation]int // in their blocks
}

// Reaches reports whether a path leads to b from the entry block of its region.
func (d *Dominance) Reaches(b *Block) bool { return b.Prev() == nil || d.tree(b.region).Reaches(b) }

// Blocks reports whether every path to b passes through a. A block dominates itself.
func (d *Dominance) Blocks(a, b *Block) bool {
	for b != nil && !b.isBeside(a) {
		b = b.outer()
	}
	return b == a || b != nil && d.tree(a.region).Dominates(a, b)
}

// Operations reports whether every path to b passes through a. An operation dominates itself, and what it holds.
func (d *Dominance) Operations(a, b *Operation) bool { return a.Contains(b) || d.precedes(a, b) }

// Value reports whether v is defined on every path to user, and so may be its operand.
func (d *Dominance) Value(v *Value, user *Operation) bool {
	if v.op != nil {
		return d.precedes(v.op, user)
	}
	return v.Block() != nil && user.block != nil && d.Blocks(v.Block(), user.block)
}

// precedes reports whether a has ended on every path to b.
func (d *Dominance) precedes(a, b *Operation) bool {
	if a.block == nil {
		return false
	}
	for b != nil && b.block != nil && !b.block.isBeside(a.block) {
		b = b.Parent()
	}
	switch {
	case b == nil || b.block == nil:
		return false
	case b.block != a.block:
		return d.tree(a.block.region).Dominates(a.block, b.block)
	}
	return a.block.region.isGraph() || d.position(a) < d.position(b)
}

func (d *Dominance) tree(r *Region) *dominance.Tree[*Block] {
	if d.trees[r] == nil {
		remember(&d.trees, r, dominance.New(r.First(), (*Block).successors))
	}
	return d.trees[r]
}

func (d *Dominance) position(op *Operation) int {
	if _, known := d.positions[op]; !known {
		for sibling := range op.block.Operations() {
			remember(&d.positions, sibling, len(d.positions))
		}
	}
	return d.positions[op]
}

// successors yields those of b's last operation.
func (b *Block) successors() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for i := 0; b.Len() > 0 && i < b.Last().NumSuccessors(); i++ {
			if !yield(b.Last().Successor(i)) {
				return
			}
		}
	}
}

// isBeside reports whether b is other, or is in the same region.
func (b *Block) isBeside(other *Block) bool {
	return b == other || b.region != nil && b.region == other.region
}

// outer returns the block of the operation that holds b, or nil.
func (b *Block) outer() *Block {
	if b.Parent() == nil {
		return nil
	}
	return b.Parent().block
}

// isGraph reports whether a value in r, which may be nil, can be used before it is defined.
func (r *Region) isGraph() bool {
	return r != nil && r.op != nil && (r.op.name.HasTrait(GraphRegions) || !r.op.name.IsRegistered() && r.Len() == 1)
}
