package ir

// Dominance tells what runs before what. The zero Dominance is ready to use, and its answers follow every edit.
// A query counts as a read of the regions that it is about.
//
// Two operations of one block are compared in constant time. For two blocks, the region keeps a dominator tree. The
// next query computes that again after a change to the region's branches or to the blocks that they lead to.
//
// If the second of two things is in a region nested in that of the first, the answer is that for the operation
// around it. In a graph region, everything dominates everything. As in MLIR, a block that cannot be reached is
// dominated by every other of its region. A branch to a block outside the region leads nowhere.
type Dominance struct {
	_ [0]func() // not comparable, so that it is free to gain fields
}

// Reaches reports whether a path leads to b from the entry block of its region.
func (d *Dominance) Reaches(b *Block) bool {
	return b.Prev() == nil || b.region.dominators().Reaches(b)
}

// Blocks reports whether every path to b passes through a. A block dominates itself.
func (d *Dominance) Blocks(a, b *Block) bool {
	for b != nil && !b.isBeside(a) {
		b = b.outer()
	}
	return b == a || b != nil && a.region.dominators().Dominates(a, b)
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
		return a.block.region.dominators().Dominates(a.block, b.block)
	}
	return a.block.region.isGraph() || a.links.order < b.links.order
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
