package ir

import (
	"cmp"
	"errors"
	"slices"
)

// Inline puts the one block of a region in the place of the region's operation. The given values replace the block's
// arguments, and the operands of its terminator replace the operation's results. The terminator and the operation are
// erased, and with them the operation's other regions.
func (r *Rewriter) Inline(region *Region, arguments ...*Value) error {
	if err := region.checkInline(arguments); err != nil {
		return err
	}
	op, body := region.op, region.First()
	terminator := body.Last()
	switch {
	case region.Len() > 1:
		return errors.New("ir: the region to inline has more than one block")
	case terminator == nil || terminator.name.IsRegistered() && !terminator.name.HasTrait(Terminator):
		return errors.New("ir: the region to inline has no terminator")
	case terminator.Results().HasUses():
		return errUsed("terminator", terminator.Results().Uses()[0].Operation)
	case len(terminator.operands) != len(op.results):
		return errCount(len(terminator.operands), "operands of the terminator", len(op.results), "results")
	}
	for i := range terminator.operands {
		if terminator.Operand(i).op == op {
			return errors.New("ir: the region to inline yields a result of its own operation")
		}
	}
	if err := r.dissolve(body, op.block, op, arguments); err != nil {
		return err
	}
	for i := range op.results {
		r.moveUses(op.Result(i), terminator.Operand(i))
	}
	return cmp.Or(r.Erase(terminator), r.Erase(op))
}

// InlineBranching is Inline for a region of any number of blocks. The operation's block is cut in two. The first half
// goes on with the region's entry block. The second half, rest, gets arguments that replace the operation's results.
// Either half may be the original block. The region around the operation must allow several blocks.
//
// The function leave is called for each of the region's terminators that has no successors, with r just before it. It
// should replace one that gives the results by a branch to rest. If it fails, the edit is left half made.
func (r *Rewriter) InlineBranching(region *Region, leave func(terminator *Operation, rest *Block) error, arguments ...*Value) error {
	if err := region.checkInline(arguments); err != nil {
		return err
	}
	if leave == nil {
		return errors.New("ir: the function to leave the region by is nil")
	}
	op, entry := region.op, region.First()
	if op.block.region == nil {
		return errNoRegion
	}
	var exits []*Operation
	for b := range region.Blocks() {
		if b.Len() > 0 && len(b.Last().successors) == 0 {
			exits = append(exits, b.Last())
		}
	}
	head, rest := r.cutAfter(op)
	for i := range op.results {
		r.moveUses(op.Result(i), rest.insertArgument(i, op.results[i].typ, op.location()))
	}
	if err := r.dissolve(entry, head, op, arguments); err != nil {
		return err
	}
	r.moveBlocks(region, head.region, rest)
	if err := r.Erase(op); err != nil {
		return err
	}
	for _, exit := range exits {
		r.Before(exit)
		if err := leave(exit, rest); err != nil {
			return err
		}
	}
	r.block = rest
	r.before = rest.First()
	return nil
}

// checkInline checks that the region's entry block can take the place of the region's operation.
func (r *Region) checkInline(arguments []*Value) error {
	if r == nil || r.op == nil || r.op.block == nil || r.Len() == 0 {
		return errors.New("ir: the region to inline is empty, or belongs to no operation in a block")
	}
	if err := r.First().checkDissolve(arguments); err != nil {
		return err
	}
	if slices.ContainsFunc(arguments, r.op.defines) {
		return errors.New("ir: an argument cannot be replaced by a value that the region's operation defines")
	}
	return nil
}

// cutAfter cuts op's block in two. The head ends with op, and has the block's arguments and predecessors. Only the
// shorter half moves, so that many cuts in a long block are cheap in any order.
func (r *Rewriter) cutAfter(op *Operation) (head, tail *Block) {
	b := op.block
	earlier, later := op, op.Next()
	for earlier != nil && later != nil {
		earlier = earlier.Prev()
		later = later.Next()
	}
	if later == nil {
		return b, r.splitOffTail(b, op.Next())
	}
	head = &Block{arguments: b.arguments}
	b.arguments = nil
	for _, argument := range head.arguments {
		argument.arg.block = head
	}
	b.region.attach(head, b)
	for b.uses != nil {
		branch := b.uses
		branch.unlink()
		branch.link(head, &head.uses)
		branch.owner.markExit()
		r.listener.Changed(branch.owner)
	}
	r.moveOperations(b.First(), op.Next(), head, nil)
	return head, b
}
