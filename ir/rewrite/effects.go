package rewrite

import (
	"slices"

	"github.com/irintern/irintern/ir"
)

// An effectSet sums up the effects of some operations. The empty set means that they have none.
type effectSet uint8

const (
	reads     effectSet = 1 << iota
	writes              // which keeps the reads before and after apart
	allocates           // or frees
	lasts               // something is done that matters even if no result is used

	anything = reads | writes | allocates | lasts
)

// ownEffects sums up op's effects, apart from those of the operations in it.
func ownEffects(op *ir.Operation) (set effectSet) {
	effects, known := op.OwnEffects()
	if !known {
		return anything
	}
	for _, e := range effects {
		switch e.Kind {
		case ir.Read:
			set |= reads
			continue
		case ir.Allocate, ir.Free:
			set |= allocates
		default:
			set |= writes
		}
		onResult := e.Value != nil && e.Value.Operation() == op
		if !onResult || !slices.Contains(effects, ir.Effect{Kind: ir.Allocate, Value: e.Value}) {
			set |= lasts
		}
	}
	return set
}

// hasNestedEffects reports whether the effects of the operations in op count as its own.
func hasNestedEffects(op *ir.Operation) bool {
	return op.NumRegions() > 0 && op.Name().HasTrait(ir.NestedEffects)
}

// isUnused reports whether op is dead unless an effect of it lasts.
func isUnused(op *ir.Operation) bool {
	if op.Results().HasUses() || endsBlock(op) {
		return false
	}
	_, isSymbol := op.SymbolName()
	return !isSymbol
}

// endsBlock reports whether op is known to be a terminator.
func endsBlock(op *ir.Operation) bool {
	return op.NumSuccessors() > 0 || op.Name().HasTrait(ir.Terminator)
}
