package folds

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// Inline puts a region of one block in the place of its operation, if [CanInline] allows it. It reports whether it did.
// A region with no block, such as an absent else, does nothing, so its operation is erased.
func Inline(r *ir.Rewriter, region *ir.Region, arguments ...*ir.Value) (bool, error) {
	if region.Len() == 0 {
		return true, r.Erase(region.Parent())
	}
	if region.First().NumArguments() != len(arguments) || !CanInline(region.First(), region.First().Last().Operands()) {
		return false, nil
	}
	return true, r.Inline(region, arguments...)
}

// CanInline reports whether a block can take the place of the operation around it, with some values as the results.
func CanInline(body *ir.Block, results ir.OperandRange) bool {
	op := body.Parent()
	for i := range results.Len() {
		old, with := op.Result(i), results.At(i)
		isArgument := with.Operation() == nil && with.Block() == body // and so is about to be replaced itself
		if with.Operation() == op || !CanReplace(old, with) || isArgument && !CanReplaceByAny(old) {
			return false
		}
	}
	return CanMoveOut(body)
}

// CanMoveOut reports whether the operations of a block can move to just before the operation around it, with other
// values for the block's arguments.
func CanMoveOut(body *ir.Block) bool {
	op := body.Parent()
	switch {
	case slices.ContainsFunc(op.Operands().Values(), func(v *ir.Value) bool { return v.Operation() == op }):
		return false // in a graph region, an operation can use its own result
	case slices.ContainsFunc(body.Arguments(), isParallelStep):
		return false
	case op.Name().HasTrait(dialect.AllocationScope) && takesStackMemory(body):
		return false // the memory would be freed later
	case op.Parent() != nil && op.Parent().Name().HasTrait(ir.SymbolTable) && definesSymbol(body):
		return false // the table may have that name already
	}
	return true
}

// takesStackMemory reports whether a block holds a memref.alloca whose scope is outside the block.
func takesStackMemory(b *ir.Block) bool {
	for op := range b.Operations() {
		if Is(op, "memref.alloca") {
			return true
		}
		if op.Name().HasTrait(dialect.AllocationScope) {
			continue
		}
		for i := range op.NumRegions() {
			for inner := range op.Region(i).Blocks() {
				if takesStackMemory(inner) {
					return true
				}
			}
		}
	}
	return false
}

func definesSymbol(b *ir.Block) bool {
	for op := range b.Operations() {
		if _, isSymbol := op.SymbolName(); isSymbol {
			return true
		}
	}
	return false
}

// Indices returns a new constant for each of some indices. They are made by the dialect of op, at r's place.
func Indices(r *ir.Rewriter, op *ir.Operation, indices ...int64) []*ir.Value {
	c := op.Context()
	values := make([]*ir.Value, len(indices))
	for i, index := range indices {
		values[i] = r.Constant(op.Name().Dialect(), c.IntegerAttr(c.IndexType(), index), c.IndexType())
	}
	return values
}
