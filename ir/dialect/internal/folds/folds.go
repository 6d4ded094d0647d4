// Package folds has what the folds of the core dialects share.
//
//	folds    reading constants and producers
//	replace  replacing a value so that its users still verify
//	inline   putting a region in the place of its operation
//	rounds   counting the rounds of a loop
//	shape    casts, sizes and ranks of memrefs and tensors
package folds

import (
	"github.com/irintern/irintern/ir"
)

// Int returns the value of an integer constant that fits in an int64.
func Int(v *ir.Value) (_ int64, known bool) {
	constant, ok := v.Constant().(*ir.IntegerAttr)
	if !ok {
		return 0, false
	}
	return constant.Int64()
}

// Bool returns the value of a constant of the type i1.
func Bool(v *ir.Value) (value, known bool) {
	constant, ok := v.Constant().(*ir.IntegerAttr)
	return ok && constant.Bool(), ok
}

// Is reports whether op, which may be nil, has a name.
func Is(op *ir.Operation, name string) bool { return op != nil && op.Name().String() == name }

// Producer returns the operation that defines v if it has a name, and otherwise nil.
//
// In a graph region such operations can form a cycle, and a fold that steps from each to its operand would never end.
// So there Producer also returns nil if an operand comes from another operation of that name.
func Producer(v *ir.Value, name string) *ir.Operation {
	op := v.Operation()
	if !Is(op, name) {
		return nil
	}
	if parent := op.Parent(); parent != nil && parent.Name().IsRegistered() && !parent.Name().HasTrait(ir.GraphRegions) {
		return op
	}
	for i := range op.NumOperands() {
		if Is(op.Operand(i).Operation(), name) {
			return nil
		}
	}
	return op
}
