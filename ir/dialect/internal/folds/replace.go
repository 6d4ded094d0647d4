package folds

// An equal value cannot always take the place of another, since two verifiers look at where an operand comes from:
// an affine operation needs dimensions and symbols, and scf.parallel refuses a constant step that is not positive.

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// ToIndex returns what a Fold hook gives for an operation whose one result is a known index.
// It returns nil if a user would not verify with that constant.
func ToIndex(op *ir.Operation, index int64) []ir.Folded {
	if index <= 0 && isParallelStep(op.Result(0)) {
		return nil
	}
	c := op.Context()
	return []ir.Folded{{Constant: c.IntegerAttr(c.IndexType(), index)}}
}

// ToValue returns what a Fold hook gives for an operation whose one result equals v.
// It returns nil if a user might not verify with v.
func ToValue(op *ir.Operation, v *ir.Value) []ir.Folded {
	if !CanReplace(op.Result(0), v) {
		return nil
	}
	return []ir.Folded{{Value: v}}
}

// Allows reports whether a result may be what it has folded to, which is a constant or has the result's role. That is
// so unless a step of an scf.parallel would become a constant that is not positive.
func Allows(result *ir.Value, to ir.Folded) bool {
	constant := to.Constant
	if constant == nil {
		constant = to.Value.Constant()
	}
	integer, ok := constant.(*ir.IntegerAttr)
	if !ok {
		return true
	}
	step, _ := integer.Int64()
	return step > 0 || !isParallelStep(result)
}

// Replace replaces op by some values, unless a user might not verify with them. It reports whether it did.
func Replace(r *ir.Rewriter, op *ir.Operation, with ...*ir.Value) (bool, error) {
	for i, v := range with {
		if v.Operation() == op || !CanReplace(op.Result(i), v) {
			return false, nil
		}
	}
	return true, r.Replace(op, with...)
}

// CanReplace reports whether the users of old are sure to verify with an equal value.
func CanReplace(old, with *ir.Value) bool {
	if step, known := Int(with); known {
		return step > 0 || !isParallelStep(old)
	}
	return isTopLevel(with) || !mayLoseRole(old)
}

// CanReplaceByAny is CanReplace for a value that is not made yet. It will be defined in the region of old, or around that.
func CanReplaceByAny(old *ir.Value) bool { return !isParallelStep(old) && !mayLoseRole(old) }

// isParallelStep reports whether v is a step of an scf.parallel.
func isParallelStep(v *ir.Value) bool {
	return dialect.IndexType.Accepts(v.Type()) && slices.ContainsFunc(v.Uses(), func(use ir.Use) bool {
		if !Is(use.Operation, "scf.parallel") {
			return false
		}
		rank := use.Operation.Region(0).First().NumArguments()
		end := use.Operation.NumOperands() - use.Operation.Results().Len() // only the inits follow the steps
		return use.Index >= end-rank && use.Index < end
	})
}

// isTopLevel reports whether v is defined directly in an affine scope, which makes any index a symbol.
func isTopLevel(v *ir.Value) bool {
	if v.Block() == nil || v.Block().Parent() == nil {
		return true
	}
	parent := v.Block().Parent()
	return parent.Name().HasTrait(dialect.AffineScope) || Is(parent, "builtin.module")
}

// mayLoseRole reports whether an affine operation may need v as a symbol, when an equal value might not be one.
// For example, the result of an scf.for whose operands are symbols is a symbol, even if it yields an outer counter.
//
// A top-level value is only replaced by another, and no other block argument is a symbol.
func mayLoseRole(v *ir.Value) bool {
	return v.Operation() != nil && !isTopLevel(v) && feedsAffine(v)
}

// feedsAffine reports whether a dimension or a symbol of an affine operation may get its role from v.
// It also returns true if the search grows long.
func feedsAffine(v *ir.Value) bool {
	const mostValues = 64
	reached := []*ir.Value{v}
	for i := 0; i < len(reached); i++ {
		for _, use := range reached[i].Uses() {
			user := use.Operation
			if needsRole(user, reached[i]) {
				return true
			}
			if !passesRole(user, reached[i]) {
				continue
			}
			for _, result := range user.Results().Values() {
				if !slices.Contains(reached, result) {
					reached = append(reached, result)
				}
			}
			if len(reached) > mostValues {
				return true
			}
		}
	}
	return false
}

// needsRole reports whether user may need its operand to be a dimension or a symbol.
// An affine.apply does not: it takes values with no role, and its own hook mends a symbol that has become a dimension.
func needsRole(user *ir.Operation, operand *ir.Value) bool {
	switch user.Name().String() {
	case "affine.for", "affine.if", "affine.parallel", "affine.prefetch", "affine.dma_start", "affine.dma_wait",
		"affine.load", "affine.store", "affine.vector_load", "affine.vector_store":
		return dialect.IndexType.Accepts(operand.Type())
	}
	return false
}

// passesRole reports whether the role of a result of user, or of that result's sizes, may depend on its operand.
func passesRole(user *ir.Operation, operand *ir.Value) bool {
	switch user.Name().String() {
	case "memref.dim", "tensor.dim", "memref.cast":
		return true
	}
	return dialect.IndexType.Accepts(operand.Type()) &&
		(user.Name().HasTrait(ir.Pure) || user.Name().HasTrait(ir.NestedEffects) || Is(user, "memref.alloc"))
}
