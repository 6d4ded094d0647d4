package affineops

// This file tells which values may be the dimensions and the symbols of a map.

import (
	"fmt"
	"iter"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/around"
)

// A role is what a value may be used as. Each allows what the one before it does.
type role uint8

const (
	neither role = iota
	dimension
	symbol

	// guessed is added to a role that may be too high, since it rests on something that is not known here.
	guessed role = 4
)

// level returns the role without the mark guessed.
func (r role) level() role { return r &^ guessed }

// and returns the role of an affine function of two values.
func (r role) and(other role) role { return min(r.level(), other.level()) | (r|other)&guessed }

// rolesOf yields the position and the role of each value of a list. It yields none if an operation around v leaves it
// open which values count as defined directly in the scope.
func rolesOf(v dialect.View, run *ir.Verification, values ir.OperandRange) iter.Seq2[int, role] {
	return func(yield func(int, role) bool) {
		if values.Len() == 0 {
			return
		}
		scope := around.Nearest(run, v.Operation, dialect.AffineScope)
		if scope == nil || !isScope(scope) || !scope.Name().HasTrait(ir.IsolatedFromAbove) {
			return
		}
		known := ir.Memo[roles](run)
		for i := range values.Len() {
			if !yield(i, known.of(values.At(i))) {
				return
			}
		}
	}
}

// verifyRoles checks that the first values of a list may be dimensions, and that the rest may be symbols.
func verifyRoles(v dialect.View, run *ir.Verification, name string, dims int) error {
	for i, r := range rolesOf(v, run, v.Range(name)) {
		switch {
		case r.level() == neither:
			return fmt.Errorf("has a value, number %d of %s, that can be neither a dimension nor a symbol", i, name)
		case r.level() == dimension && i >= dims:
			return fmt.Errorf("has a value, number %d of %s, that cannot be a symbol", i, name)
		}
	}
	return nil
}

// verifyApplyRoles checks an affine.apply, which takes values with no role, but no dimension as a symbol.
func verifyApplyRoles(v dialect.View, run *ir.Verification) error {
	dims := mapOf(v, "map").NumDims()
	for i, r := range rolesOf(v, run, v.Operands().Slice(dims, v.NumOperands())) {
		if r == dimension {
			return fmt.Errorf("has a dimension as its symbol number %d", i)
		}
	}
	return nil
}

func isScope(op *ir.Operation) bool {
	return op.Name().HasTrait(dialect.AffineScope) || op.Name().String() == "builtin.module"
}

// topLevelRole returns the role of a value that is defined directly in a scope, or in what may be one. For any
// other it returns neither.
func topLevelRole(v *ir.Value) role {
	switch {
	case v.Block() == nil || v.Block().Parent() == nil || isScope(v.Block().Parent()):
		return symbol
	case !v.Block().Parent().Name().IsRegistered():
		return symbol | guessed
	}
	return neither
}

// roles remembers those of the values whose roles depend on their operands.
type roles map[*ir.Value]role

// of returns the role of a value. It keeps a stack of its own, since a chain of values can be very long.
func (known *roles) of(v *ir.Value) role {
	if r, settled := ownRole(v); settled {
		return r
	}
	if *known == nil {
		*known = roles{}
	}
	type step struct {
		value *ir.Value
		next  int // operand
	}
	stack := make([]step, 0, 8)
	visit := func(v *ir.Value) {
		if _, seen := (*known)[v]; seen {
			return
		}
		r, settled := ownRole(v)
		(*known)[v] = r // until its operands are done, which is what a cycle of values gets
		if !settled {
			stack = append(stack, step{value: v})
		}
	}
	for visit(v); len(stack) > 0; {
		top := &stack[len(stack)-1]
		op := top.value.Operation()
		if top.next < op.NumOperands() {
			top.next++
			visit(op.Operand(top.next - 1))
			continue
		}
		operands := symbol
		for i := range op.NumOperands() {
			operands = operands.and((*known)[op.Operand(i)])
		}
		(*known)[top.value] = resultRole(op, operands)
		stack = stack[:len(stack)-1]
	}
	return (*known)[v]
}

// ownRole returns the role of a value, unless that depends on the operands of its operation.
func ownRole(v *ir.Value) (_ role, settled bool) {
	op := v.Operation()
	switch {
	case !dialect.IndexType.Accepts(v.Type()):
		return neither, true
	case topLevelRole(v) != neither:
		return topLevelRole(v), true
	case op == nil:
		return argumentRole(v), true
	case op.Name().HasTrait(ir.Constant):
		return symbol, true
	case !op.Name().IsRegistered():
		return symbol | guessed, true
	case op.NumOperands() > 0 && (op.Name().String() == "memref.dim" || op.Name().String() == "tensor.dim"):
		return sizeRole(op.Operand(0)), true
	}
	return neither, !op.Name().HasTrait(ir.Pure) && !op.Name().HasTrait(ir.NestedEffects)
}

// sizeRole returns the role of a size of a memref or a tensor.
func sizeRole(shaped *ir.Value) role {
	if r := topLevelRole(shaped); r != neither || shaped.Operation() == nil {
		return r
	}
	return symbol | guessed
}

func argumentRole(v *ir.Value) role {
	switch v.Block().Parent().Name().String() {
	case "affine.parallel":
		return dimension
	case "affine.for":
		if v.Index() == 0 {
			return dimension
		}
	}
	return neither
}

// resultRole returns the role of a result that ownRole has not settled, given the role of all the operands together.
func resultRole(op *ir.Operation, operands role) role {
	switch op.Name().String() {
	case "affine.apply", "affine.linearize_index", "affine.delinearize_index":
		return operands
	case "arith.divsi", "arith.divui", "arith.ceildivsi", "arith.ceildivui": // which MLIR asks for a constant divisor
		operands |= guessed
	}
	if op.NumRegions() > 0 { // which may have effects
		operands |= guessed
	}
	if operands.level() == symbol {
		return operands
	}
	return neither
}
