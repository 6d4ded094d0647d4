package affineops

// This file simplifies a map together with its inputs. It composes the affine.apply that gives an input into the map,
// folds the inputs that are constants, merges those that are equal, and drops those that are not used.
//
// A value becomes a symbol only if it was one already, or was an input of one. So the inputs keep valid roles.

import (
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
)

// An appliedMap is a map with a value for each of its inputs.
type appliedMap struct {
	affine.Map
	inputs []*ir.Value
}

// mapIn returns the map in an attribute of a valid operation.
func mapIn(op *ir.Operation, attribute string) affine.Map {
	return op.Attr(attribute).(*ir.AffineMapAttr).Map()
}

// simplifyApplied returns a simpler map and its inputs, if it finds one.
func simplifyApplied(m affine.Map, inputs ir.OperandRange) (_ appliedMap, found bool) {
	used, repeats, ok := surveyMap(m)
	if !ok {
		return appliedMap{}, false
	}
	composed := chooseComposed(m, inputs)
	if composed == 0 && !repeats && used == allInputs(inputs.Len()) && !hasConstantOrDuplicate(inputs) {
		return appliedMap{}, false
	}
	c := composer{context: m.Context()}
	simpler, ok := c.compose(m, inputs, composed)
	if ok {
		simpler, ok = withoutUnusedInputs(simpler)
	}
	return simpler, ok && (simpler.Map != m || !slices.Equal(simpler.inputs, inputs.Values()))
}

func hasConstantOrDuplicate(inputs ir.OperandRange) bool {
	for i := range inputs.Len() {
		if _, isConstant := folds.Int(inputs.At(i)); isConstant {
			return true
		}
		for earlier := range i {
			if inputs.At(earlier) == inputs.At(i) {
				return true
			}
		}
	}
	return false
}

// chooseComposed returns the inputs of m that come from an affine.apply, and can be composed within the limits.
func chooseComposed(m affine.Map, inputs ir.OperandRange) (chosen inputSet) {
	var growth [maxInputs]uint8
	numInputs := inputs.Len()
	for i := range inputs.Len() {
		producer := folds.Producer(inputs.At(i), "affine.apply")
		if producer == nil || numInputs-1+producer.NumOperands() > maxInputs {
			continue
		}
		inner := mapIn(producer, "map")
		s := surveyExpr(inner.Result(0), inner.NumDims())
		if s.unfit || s.size > maxComposedSize {
			continue
		}
		growth[i] = uint8(s.size - 1)
		if growsTooLarge(m, &growth) {
			growth[i] = 0
			continue
		}
		chosen |= 1 << i
		numInputs += producer.NumOperands() - 1
	}
	return chosen
}

// growsTooLarge reports whether a result of m would grow past maxComposedSize.
func growsTooLarge(m affine.Map, growth *[maxInputs]uint8) bool {
	for i := range m.NumResults() {
		size := sizeWith(m.Result(i), m.NumDims(), growth)
		if size > maxComposedSize && size > surveyExpr(m.Result(i), m.NumDims()).size {
			return true
		}
	}
	return false
}

// A composer builds one new map, and collects its inputs.
type composer struct {
	context       *affine.Context
	dims, symbols []*ir.Value
}

// compose returns m with the chosen inputs replaced by the maps that give them. It fails if that is undefined.
func (c *composer) compose(m affine.Map, inputs ir.OperandRange, chosen inputSet) (_ appliedMap, ok bool) {
	with := make([]affine.Expr, inputs.Len())
	for n := range with {
		i := (m.NumDims() + n) % len(with) // the symbols first, so that a value that is both becomes a symbol
		isSymbol := i >= m.NumDims()
		if !chosen.has(i) {
			with[i] = c.input(inputs.At(i), isSymbol)
		} else if with[i], ok = c.resultOf(inputs.At(i).Operation(), isSymbol); !ok {
			return appliedMap{}, false
		}
	}
	results := m.Results()
	for i, old := range results {
		e, ok := substitute(old, with[:m.NumDims()], with[m.NumDims():])
		if !ok {
			return appliedMap{}, false
		}
		results[i] = simplifyExpr(e, len(c.dims), e != old)
	}
	composed, err := c.context.TryMap(len(c.dims), len(c.symbols), results...)
	return appliedMap{composed, append(c.dims, c.symbols...)}, err == nil
}

// resultOf returns the result of an affine.apply in the inputs of the new map. All the inputs of a symbol are symbols.
func (c *composer) resultOf(producer *ir.Operation, isSymbol bool) (_ affine.Expr, ok bool) {
	m := mapIn(producer, "map")
	with := make([]affine.Expr, producer.NumOperands())
	for i := range with {
		with[i] = c.input(producer.Operand(i), isSymbol || i >= m.NumDims())
	}
	return substitute(m.Result(0), with[:m.NumDims()], with[m.NumDims():])
}

// input returns what stands for a value in the new map: a constant, a symbol or a dimension.
func (c *composer) input(v *ir.Value, isSymbol bool) affine.Expr {
	if value, isConstant := folds.Int(v); isConstant {
		return c.context.Const(value)
	}
	if isSymbol || slices.Contains(c.symbols, v) {
		return c.context.Symbol(positionIn(&c.symbols, v))
	}
	return c.context.Dim(positionIn(&c.dims, v))
}

// positionIn returns the position of v in a list, and first appends it if it is not there.
func positionIn(list *[]*ir.Value, v *ir.Value) int {
	if position := slices.Index(*list, v); position >= 0 {
		return position
	}
	*list = append(*list, v)
	return len(*list) - 1
}

// substitute replaces the inputs of e. It fails if a divisor becomes a constant that is not positive.
func substitute(e affine.Expr, dims, symbols []affine.Expr) (_ affine.Expr, ok bool) {
	if !e.IsPureAffine() {
		for part := range e.Walk() {
			if !divides(part) {
				continue
			}
			_, divisor := part.Operands()
			if divisor, err := divisor.TrySubstitute(dims, symbols); err != nil || isBadDivisor(divisor) {
				return affine.Expr{}, false
			}
		}
	}
	e, err := e.TrySubstitute(dims, symbols)
	return e, err == nil
}

// simplifyExpr collects the terms of e, if that makes it smaller. One that is new may also keep its size.
// It leaves alone a division by an input, which may be undefined and must not cancel.
func simplifyExpr(e affine.Expr, numDims int, isNew bool) affine.Expr {
	before := surveyExpr(e, numDims)
	if before.unfit || !before.repeats && !before.nests || !e.IsPureAffine() {
		return e
	}
	simpler, err := e.TrySimplify()
	if err != nil {
		return e
	}
	after := surveyExpr(simpler, numDims)
	if !after.unfit && (after.size < before.size || isNew && after.size == before.size) {
		return simpler
	}
	return e
}

// withoutUnusedInputs drops the inputs that no result uses. It fails if the map is one to leave alone.
func withoutUnusedInputs(m appliedMap) (_ appliedMap, ok bool) {
	used, _, ok := surveyMap(m.Map)
	if !ok || used == allInputs(len(m.inputs)) {
		return m, ok
	}
	smaller, kept := m.DropUnusedInputs()
	inputs := make([]*ir.Value, len(kept))
	for i, index := range kept {
		inputs[i] = m.inputs[index]
	}
	return appliedMap{smaller, inputs}, true
}
