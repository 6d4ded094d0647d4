package ir

import (
	"fmt"
	"slices"
)

func errUsed(what string, user *Operation) error {
	return fmt.Errorf("ir: cannot erase the %s: %.80q still uses it, or a value in it", what, user.name)
}

// Erase removes the operation and all that it holds, and drops the function references to
// them. It is an error, and changes nothing, if anything else uses them.
func (op *Operation) Erase() error {
	if err := checkOperation(op); err != nil {
		return err
	}
	if len(op.regions) == 0 && !op.Results().HasUses() {
		op.discard()
		return nil
	}
	return erase("operation", slices.Collect(op.Walk()), nil)
}

// Erase removes the block and all that it holds, as [Operation.Erase] does.
func (b *Block) Erase() error {
	if err := checkBlocks(b); err != nil {
		return err
	}
	return eraseBlocks([]*Block{b})
}

// eraseBlocks erases blocks that only each other may use. It may append to the list.
func eraseBlocks(blocks []*Block) error {
	var ops []*Operation
	for _, b := range blocks {
		for op := range b.Operations() {
			ops = slices.AppendSeq(ops, op.Walk())
		}
	}
	return erase("block", ops, blocks)
}

func erase(what string, ops []*Operation, blocks []*Block) error {
	doomed := make(map[*Operation]bool, len(ops))
	for _, op := range ops {
		doomed[op] = true
		for _, r := range op.regions {
			blocks = slices.AppendSeq(blocks, r.Blocks())
		}
	}
	var user *Operation
	for _, op := range ops {
		for i := range op.results {
			user = survivor(user, op.results[i].uses, doomed)
		}
	}
	for _, b := range blocks {
		user = survivor(user, b.uses, doomed)
		for _, arg := range b.arguments {
			user = survivor(user, arg.uses, doomed)
		}
	}
	if user != nil {
		return errUsed(what, user)
	}
	for _, op := range ops {
		op.discard()
	}
	for _, b := range blocks {
		b.erased = true
		b.Detach()
	}
	return nil
}

// discard erases op alone, and does not ask what uses it.
func (op *Operation) discard() {
	op.marks.Or(erasedMark)
	op.Context().DropFuncRef(op)
	op.splice(0, len(op.operands), nil)
	for i := range op.successors {
		op.successors[i].unlink()
	}
	op.rare = &nothingRare
	op.Detach()
}

// survivor returns found, or else an operation among some uses that is not doomed.
func survivor[T any](found *Operation, uses *edge[T], doomed map[*Operation]bool) *Operation {
	for ; found == nil && uses != nil; uses = uses.next {
		if !doomed[uses.owner] {
			found = uses.owner
		}
	}
	return found
}
