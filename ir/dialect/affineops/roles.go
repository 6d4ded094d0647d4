package affineops

// This file tells which values may be the dimensions and the symbols of a map.

import (
	"fmt"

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
)

// verifyRoles checks that the first values of a list may be dimensions, and that the rest may be symbols.
func verifyRoles(v dialect.View, run *ir.Verification, name string, dims int) error {
	values := v.Range(name)
	if values.Len() == 0 {
		return nil
	}
	// Past any other operation, which values count as defined directly in the scope is not known.
	scope := around.Nearest(run, v.Operation, dialect.AffineScope)
	if scope == nil || !isScope(scope) || !scope.Name().HasTrait(ir.IsolatedFromAbove) {
		return nil
	}
	known := ir.Memo[roles](run)
	for i := range values.Len() {
		switch r := known.of(values.At(i)); {
		case r == neither:
			return fmt.Errorf("has a value, number %d of %s, that can be neither a dimension nor a symbol", i, name)
		case r == dimension && i >= dims:
			return fmt.Errorf("has a value, number %d of %s, that cannot be a symbol", i, name)
		}
	}
	return nil
}

func isScope(op *ir.Operation) bool {
	return op.Name().HasTrait(dialect.AffineScope) || op.Name().String() == "builtin.module"
}

// isTopLevel reports whether a value is defined directly in a scope, or in something that is not known not to be one.
func isTopLevel(v *ir.Value) bool {
	if v.Block() == nil || v.Block().Parent() == nil {
		return true
	}
	parent := v.Block().Parent()
	return isScope(parent) || !parent.Name().IsRegistered()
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
		(*known)[top.value] = known.fromOperands(op)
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
	case isTopLevel(v):
		return symbol, true
	case op == nil:
		return argumentRole(v), true
	case !op.Name().IsRegistered() || op.Name().HasTrait(ir.Constant):
		return symbol, true
	}
	switch op.Name().String() {
	case "memref.dim", "tensor.dim":
		if op.NumOperands() > 0 && (isTopLevel(op.Operand(0)) || op.Operand(0).Operation() != nil) {
			return symbol, true
		}
		return neither, true
	}
	return neither, !op.Name().HasTrait(ir.Pure) && !op.Name().HasTrait(ir.NestedEffects)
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

func (known *roles) fromOperands(op *ir.Operation) role {
	least := symbol
	for i := range op.NumOperands() {
		least = min(least, (*known)[op.Operand(i)])
	}
	switch op.Name().String() {
	case "affine.apply", "affine.linearize_index", "affine.delinearize_index":
		return least
	}
	if least == symbol {
		return symbol
	}
	return neither
}
