package ir

import (
	"cmp"
	"errors"
	"slices"
)

var errNoRegion = errors.New("ir: the operation is not in a block of a region")

// SplitBlock moves op and the operations after it to a new block, which follows the old one in its region. It returns
// the new block. The old one is left without a terminator.
func (r *Rewriter) SplitBlock(op *Operation) (*Block, error) {
	if err := checkOperation(op); err != nil {
		return nil, err
	}
	if op.block == nil || op.block.region == nil {
		return nil, errNoRegion
	}
	return r.splitOffTail(op.block, op), nil
}

// splitOffTail moves the operations from first on to a new block after b, and returns that block.
func (r *Rewriter) splitOffTail(b *Block, first *Operation) *Block {
	tail := new(Block)
	b.region.attach(tail, b.Next())
	r.moveOperations(first, nil, tail, nil)
	return tail
}

// moveOperations moves the operations from first up to end into a block, before one of its own. A nil end or before is
// the end of its block. If r is just before one that moves, it follows.
func (r *Rewriter) moveOperations(first, end *Operation, into *Block, before *Operation) {
	for op := first; op != end; {
		next := op.Next()
		op.Detach()
		into.attach(op, before)
		if r.before == op {
			r.block = into
		}
		r.listener.Inserted(op)
		op = next
	}
}

// MergeBlock moves the operations of b to the end of another block, replaces b's arguments by some values, and erases b.
// Nothing may branch to b, so erase the branch that leads there first.
func (r *Rewriter) MergeBlock(b, into *Block, arguments ...*Value) error {
	if err := checkBlocks(b, into); err != nil {
		return err
	}
	if err := cmp.Or(b.checkMove(into), b.checkDissolve(arguments)); err != nil {
		return err
	}
	return r.dissolve(b, into, nil, arguments)
}

// InlineBlock is MergeBlock to the place just before an operation. The terminator of b moves too.
func (r *Rewriter) InlineBlock(b *Block, before *Operation, arguments ...*Value) error {
	if err := checkOperation(before); err != nil {
		return err
	}
	if err := checkBlocks(b, before.block); err != nil {
		return err
	}
	if err := cmp.Or(b.checkMove(before.block), b.checkDissolve(arguments)); err != nil {
		return err
	}
	return r.dissolve(b, before.block, before, arguments)
}

// checkMove checks that b's operations can move into another block.
func (b *Block) checkMove(into *Block) error {
	switch {
	case b == into:
		return errCycle
	case b.Len() > 0 && !into.admits(b.First().Context()):
		return errForeign
	case b.isBeside(into) || b.outer() == into: // the common cases, which need no search
		return nil
	case b.contains(into.Parent()):
		return errCycle
	}
	return nil
}

// checkDissolve checks that b can be erased once its operations have moved and some values stand for its arguments.
func (b *Block) checkDissolve(arguments []*Value) error {
	if b.uses != nil {
		return errUsed("block", b.uses.owner)
	}
	if len(arguments) != len(b.arguments) {
		return errCount(len(arguments), "values", len(b.arguments), "arguments")
	}
	for i, v := range arguments {
		if err := b.arguments[i].typ.Context().ownValues(v); err != nil {
			return err
		}
		if v.op == nil && v.Block() == b {
			return errors.New("ir: an argument cannot be replaced by an argument of the same block")
		}
	}
	return nil
}

// dissolve moves b's operations into another block, replaces its arguments, and erases it.
func (r *Rewriter) dissolve(b, into *Block, before *Operation, arguments []*Value) error {
	for i, v := range arguments {
		r.moveUses(b.arguments[i], v)
	}
	r.moveOperations(b.First(), nil, into, before)
	if r.block == b {
		r.block = into
		r.before = before
	}
	return b.Erase()
}

// MoveBlocks moves all the blocks of one region into another, before one of its blocks, or to its end if that is nil.
func (r *Rewriter) MoveBlocks(from, to *Region, before *Block) error {
	switch {
	case from == nil || to == nil:
		return errors.New("ir: the region is nil")
	case to.op != nil && to.op.Erased():
		return checkOperation(to.op)
	case before != nil && before.region != to:
		return errors.New("ir: the block to insert before is not in the region")
	case from == to:
		return errCycle
	}
	// Neither of two operations in one block holds the other, which saves a search.
	siblings := from.op != nil && to.op != nil && from.op.block != nil && from.op.block == to.op.block
	for b := range from.Blocks() {
		if to.op != nil && !b.admits(to.op.Context()) {
			return errForeign
		}
		if !siblings && b.contains(to.op) {
			return errCycle
		}
	}
	r.moveBlocks(from, to, before)
	if from.op != nil {
		r.listener.Changed(from.op)
	}
	return nil
}

// moveBlocks is MoveBlocks for arguments that have been checked.
func (r *Rewriter) moveBlocks(from, to *Region, before *Block) {
	for b := range from.Blocks() {
		b.Detach()
		to.attach(b, before)
		for op := range b.Operations() {
			r.listener.Inserted(op)
		}
	}
}

// EraseBlocks erases blocks and all that they hold. They may use each other's values and branch to each other. It is an
// error if anything else uses them.
func (r *Rewriter) EraseBlocks(blocks ...*Block) error {
	if err := checkBlocks(blocks...); err != nil {
		return err
	}
	var ops []*Operation
	var from []*Block // the block of each of ops
	var values []*Value
	var successors []*Block
	for _, b := range blocks {
		for op := range b.Operations() {
			ops = append(ops, op)
			from = append(from, b)
			values, successors = op.appendNestedTargets(values, successors)
		}
	}
	if err := eraseBlocks(slices.Clone(blocks)); err != nil {
		return err
	}
	for i, op := range ops {
		r.listener.Erased(op, from[i])
	}
	r.tellLosses(values, successors)
	return nil
}
