package scf

// This file inlines the region that an operation is known to run just once. Counted loops are in fold_loops.go.

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/cf"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
)

// rewriteIf inlines the region that a constant condition picks.
func rewriteIf(v dialect.View, r *ir.Rewriter) (bool, error) {
	holds, known := folds.Bool(v.Operand(0))
	switch {
	case !known:
		return false, nil
	case holds:
		return folds.Inline(r, v.Region(0))
	}
	return folds.Inline(r, v.Region(1))
}

// rewriteIndexSwitch inlines the region that a constant index picks.
func rewriteIndexSwitch(v dialect.View, r *ir.Rewriter) (bool, error) {
	index, known := folds.Int(v.Operand(0))
	if !known {
		return false, nil
	}
	position := slices.Index(dialect.Get[[]int64](v, "cases"), index)
	return folds.Inline(r, v.Region(1+position)) // -1, for no case, gives the default region
}

// rewriteWhile inlines the first region of a loop whose condition is false in the first round.
func rewriteWhile(v dialect.View, r *ir.Rewriter) (bool, error) {
	before := v.Region(0).First()
	end := before.Last()
	test := end.Operand(0)
	if test.Operation() == nil && test.Block() == before {
		test = v.Operand(test.Index())
	}
	if holds, known := folds.Bool(test); holds || !known {
		return false, nil
	}
	forwarded := end.Operands().Slice(1, end.NumOperands())
	if !folds.CanInline(before, forwarded) {
		return false, nil
	}
	// Without its condition, the terminator has just the results as its operands.
	if err := r.SetOperands(end, forwarded.Values()...); err != nil {
		return false, err
	}
	return true, r.Inline(v.Region(0), v.Operands().Values()...)
}

// rewriteExecuteRegion inlines the body, unless the operation forbids it.
func rewriteExecuteRegion(v dialect.View, r *ir.Rewriter) (bool, error) {
	body := v.Region(0)
	if dialect.Get[bool](v, "no_inline") || !leavesOnlyByYield(body) {
		return false, nil
	}
	if body.Len() == 1 {
		return folds.Inline(r, body)
	}
	takesBlocks := folds.Is(v.Parent(), "func.func") || folds.Is(v.Parent(), "scf.execute_region")
	if !takesBlocks || !canReplaceResults(v.Operation) {
		return false, nil
	}
	return true, r.InlineBranching(body, func(yield *ir.Operation, rest *ir.Block) error {
		cf.Branch(&r.Builder, rest, yield.Operands().Values()...)
		return r.Erase(yield)
	})
}

// leavesOnlyByYield reports whether each block of a region ends in a branch or in an scf.yield.
func leavesOnlyByYield(region *ir.Region) bool {
	for block := range region.Blocks() {
		if end := block.Last(); end == nil || end.NumSuccessors() == 0 && !folds.Is(end, "scf.yield") {
			return false
		}
	}
	return true
}

// canReplaceResults reports whether the users of op are sure to verify with any equal values.
func canReplaceResults(op *ir.Operation) bool {
	for _, result := range op.Results().Values() {
		if !folds.CanReplaceByAny(result) {
			return false
		}
	}
	return true
}
