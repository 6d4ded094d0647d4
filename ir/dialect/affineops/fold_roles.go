package affineops

// This file keeps the symbols of an affine.apply valid while other folds replace its inputs.

import (
	"cmp"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// quickRole returns the role of a value, or neither if that takes a long search. Unlike the verifier, a fold cannot
// remember roles, since they change.
func quickRole(v *ir.Value) role {
	steps := 256
	return roleWithin(v, &steps).level()
}

// roleWithin is quickRole with the steps that are left.
func roleWithin(v *ir.Value, steps *int) role {
	if r, settled := ownRole(v); settled {
		return r
	}
	op := v.Operation()
	operands := symbol
	for i := 0; i < op.NumOperands() && operands.level() != neither; i++ {
		*steps--
		if *steps < 0 {
			return neither
		}
		operands = operands.and(roleWithin(op.Operand(i), steps))
	}
	return resultRole(op, operands)
}

// haveRoles reports whether the first of some values are known to be dimensions or symbols, and the rest to be symbols.
func haveRoles(values ir.OperandRange, numDims int) bool {
	for i := range values.Len() {
		if r := quickRole(values.At(i)); r == neither || r == dimension && i >= numDims {
			return false
		}
	}
	return true
}

// mendSymbols mends an affine.apply that has a dimension as a symbol.
//
// MLIR lets a symbol of affine.apply be a value with no role, such as one that an scf.for carries, but not a dimension.
// A fold can replace the one by the other. The symbol then becomes a dimension of the map. If it cannot, because it is
// a divisor or a factor of a dimension, the operation becomes an affine.min of one result, which takes any values.
func mendSymbols(v dialect.View, r *ir.Rewriter) (bool, error) {
	m := mapIn(v.Operation, "map")
	for position := range m.NumSymbols() {
		index := m.NumDims() + position
		input := v.Operand(index)
		if quickRole(input) != dimension {
			continue
		}
		mended, err := withSymbolAsLastDim(m, position)
		if err != nil {
			return true, replaceApplication(v, r, "affine.min")
		}
		inputs := slices.Delete(v.Operands().Values(), index, index+1)
		inputs = slices.Insert(inputs, m.NumDims(), input)
		return true, cmp.Or(r.SetOperands(v.Operation, inputs...), onlyMap.setMap(v, r, mended))
	}
	return false, nil
}

// withSymbolAsLastDim returns m with one symbol fewer, and a new dimension that stands for it.
func withSymbolAsLastDim(m affine.Map, position int) (affine.Map, error) {
	c := m.Context()
	last, err := c.TryDim(m.NumDims())
	if err != nil {
		return affine.Map{}, err
	}
	symbols := make([]affine.Expr, m.NumSymbols())
	symbols[position] = last
	for later := position + 1; later < len(symbols); later++ {
		symbols[later] = c.Symbol(later - 1)
	}
	return m.TrySubstitute(nil, symbols, m.NumDims()+1, m.NumSymbols()-1)
}
