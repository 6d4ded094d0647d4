package arith

// This file makes Fold hooks of rules, and applies a rule to scalars and to each element of a vector or a tensor.
//
// An operation whose operands are all constants is computed, unless its result is undefined or poison. Any other is
// tried against identities, such as x + 0 = x. An identity holds for every input for which the result is defined.
//
//	fold_rules                          the table of the operations
//	fold_integer, fold_word, fold_wide  computing integers: any, those of up to 64 bits, and wider ones
//	fold_float, fold_round              computing floats
//	fold_cast, fold_compare             computing casts and comparisons
//	fold_identity, fold_landmark        identities, and the constants that they look for
//	fold_chain, fold_chain_cast         Rewrite hooks, which make one operation of two

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// These bound the time and the memory of one fold.
const (
	maxElements    = 1 << 12 // of a constant that is no splat
	maxDenseBits   = 1 << 18 // of the elements that a vector or a tensor stores
	maxIntegerBits = 1 << 14 // of an integer's value. Its type may be wider
)

// inputs holds an attribute for each operand of an operation, in order. It is nil for one that is no constant.
type inputs [3]ir.Attribute

// terms is what a result depends on besides the operands.
type terms struct {
	result         ir.Type // the type of one element
	promised       faults  // those that the operation promises not to meet
	fastMath       FastMath
	rounding       Rounding
	intPredicate   IntPredicate
	floatPredicate FloatPredicate
}

// A kernel computes one element of a result from one element of each operand. It returns nil to leave the operation
// alone.
type kernel func(terms, inputs) ir.Attribute

// A rule says how one result of an operation folds.
type rule struct {
	compute    kernel
	read       func(dialect.View) terms // nil if the operation has no attributes
	identities []identity
}

// withFolds gives operations their Fold and Rewrite hooks, and returns them.
func withFolds(ops []*dialect.Op) []*dialect.Op {
	for _, op := range ops {
		if results, ok := rules[op.Name]; ok {
			op.Fold = results.fold
			op.Rewrite = rewrites[op.Name]
		}
	}
	return ops
}

// resultRules has a rule for each result of an operation.
type resultRules []rule

// fold is a Fold hook. It folds all the results or none.
func (results resultRules) fold(v dialect.View, operands []ir.Attribute) []ir.Folded {
	var constants inputs
	for i, a := range operands {
		// Another dialect's constant may stand for a value of a type that is not its own.
		if a != nil && a.Type() == v.Operand(i).Type() {
			constants[i] = a
		}
	}
	var folded []ir.Folded
	for i, r := range results {
		to := r.fold(site{v, v.Result(i).Type(), constants})
		if to == (ir.Folded{}) || !folds.Allows(v.Result(i), to) {
			return nil
		}
		folded = append(folded, to)
	}
	return folded
}

// A site is one result of an operation that is being folded.
type site struct {
	dialect.View
	result    ir.Type
	constants inputs
}

// fold returns what a result is, or the zero Folded.
func (r rule) fold(s site) ir.Folded {
	if count, ok := countElements(s.result, s.constants[:s.NumOperands()]); ok {
		var t terms
		if r.read != nil {
			t = r.read(s.View)
		}
		return ir.Folded{Constant: r.compute.overElements(t, s.result, s.constants, count)}
	}
	for _, try := range r.identities {
		// The operands of one operation may be a tensor<4xi32> and a tensor<?xi32>, and neither can replace the other.
		if to := try(s); to.Constant != nil || to.Value != nil && to.Value.Type() == s.result {
			return to
		}
	}
	return ir.Folded{}
}

// countElements returns how many elements of a result must be computed, which is one for scalars and splats. It
// reports false unless the operands are all constants, with elements that can be read and are not too many.
func countElements(result ir.Type, operands []ir.Attribute) (count int64, ok bool) {
	if _, isBuffer := result.(*ir.MemRefType); isBuffer {
		return 0, false
	}
	count = 1
	width := 0
	for _, a := range operands {
		switch a := a.(type) {
		case *ir.IntegerAttr, *ir.FloatAttr:
		case *ir.DenseAttr:
			width = max(width, shapes.Width(a.Type()), shapes.Width(result))
			if !a.IsSplat() {
				count = a.Len()
			}
		default:
			return 0, false
		}
	}
	return count, count <= maxElements && count*int64(width) <= maxDenseBits
}

// overElements computes a constant of some type, given the count from countElements. It returns nil if k does so for
// any element.
func (k kernel) overElements(t terms, result ir.Type, operands inputs, count int64) ir.Attribute {
	t.result = dialect.ElementOf(result)
	if t.result == result {
		return k(t, operands)
	}
	elements := make([]ir.Attribute, count)
	for i := range count {
		elements[i] = k(t, operands.at(i))
		if elements[i] == nil {
			return nil
		}
	}
	return constantOf(result, elements...)
}

// at returns one element of each operand. A scalar stands for all elements.
func (operands inputs) at(position int64) inputs {
	for i, a := range operands {
		if dense, ok := a.(*ir.DenseAttr); ok {
			operands[i] = dense.At(position)
		}
	}
	return operands
}

// constantOf returns a scalar, a splat, or a vector or a tensor of all its elements. It returns nil for a type that has
// no constants, such as a tensor of unknown size.
func constantOf(t ir.Type, elements ...ir.Attribute) ir.Attribute {
	if _, isShaped := t.(ir.ShapedType); !isShaped {
		return elements[0]
	}
	dense, err := t.Context().TryDenseAttr(t, elements...)
	if err != nil {
		return nil
	}
	return dense
}
