package arith

// This file merges the constants of two operations in a row, as in (x + 1) + 2 = x + 3. The new operation has no
// overflow flags, so it is defined wherever the two were.
//
// A pair waits while its inner operation could itself merge with the one before it. So a chain is merged from its
// start, and a cycle in a graph region, which has no start, is left alone.

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// splitConstant returns the operands of an operation that has a value on one side and a constant of the same type on
// the other. The operand at the position given must be the constant. If it is not so, the value is nil.
func splitConstant(op *ir.Operation, position int) (*ir.Value, ir.Attribute) {
	x, c := op.Operand(1-position), op.Operand(position).Constant()
	if c == nil || c.Type() != x.Type() || x.Constant() != nil {
		return nil, nil
	}
	return x, c
}

// combine computes a constant from two of one type. It returns nil if that is too costly.
func (k kernel) combine(a, b ir.Attribute) ir.Attribute {
	count, ok := countElements(a.Type(), []ir.Attribute{a, b})
	if !ok {
		return nil
	}
	return k.overElements(terms{}, a.Type(), inputs{a, b}, count)
}

// mergeConstants rewrites (x ∘ c1) ∘ c2 to x ∘ (c1 ∘ c2), for an operation ∘ that is associative.
func mergeConstants(v dialect.View, r *ir.Rewriter) (bool, error) {
	name := v.Name().String()
	split := func(result *ir.Value) (*ir.Value, ir.Attribute) {
		if result == nil || madeBy(result, name) == nil {
			return nil, nil
		}
		return splitConstant(result.Operation(), 1)
	}
	inner, second := split(v.Result(0))
	x, first := split(inner)
	if earlier, _ := split(x); x == nil || earlier != nil {
		return false, nil
	}
	merged := rules[name][0].compute.combine(first, second)
	if merged == nil {
		return false, nil
	}
	op := r.Create(ir.OperationState{
		Name:     name,
		Operands: []*ir.Value{x, Constant(&r.Builder, merged)},
		Results:  []ir.Type{x.Type()},
	})
	return true, r.Replace(v.Operation, op.Result(0))
}

// An offset is x + c, x - c or c - x. The zero offset stands for any other value.
type offset struct {
	x                         *ir.Value
	c                         ir.Attribute
	negatesX, negatesConstant bool
}

// offsetOf takes a value apart. The value may be nil.
func offsetOf(v *ir.Value) offset {
	if v == nil {
		return offset{}
	}
	if sum := madeBy(v, "arith.addi"); sum != nil {
		x, c := splitConstant(sum, 1)
		return offset{x: x, c: c}
	}
	difference := madeBy(v, "arith.subi")
	if difference == nil {
		return offset{}
	}
	if x, c := splitConstant(difference, 1); x != nil {
		return offset{x: x, c: c, negatesConstant: true}
	}
	x, c := splitConstant(difference, 0)
	return offset{x: x, c: c, negatesX: true}
}

// mergeOffsets rewrites an offset of an offset of x, such as 5 - (x + 2), to x + c or c - x.
func mergeOffsets(v dialect.View, r *ir.Rewriter) (bool, error) {
	outer := offsetOf(v.Result(0))
	inner := offsetOf(outer.x)
	if inner.x == nil || offsetOf(inner.x).x != nil {
		return false, nil
	}
	// The merged constant is the value of the whole when x is zero.
	merged := outer.at(inner.at(site{View: v, result: inner.x.Type()}.integer(0).Constant))
	if merged == nil {
		return false, nil
	}
	c := Constant(&r.Builder, merged)
	if outer.negatesX != inner.negatesX {
		return true, r.Replace(v.Operation, SubI(&r.Builder, c, inner.x))
	}
	return true, r.Replace(v.Operation, AddI(&r.Builder, inner.x, c))
}

// at returns the value of an offset for a constant x. It returns nil if x is nil, or if that is too costly.
func (o offset) at(x ir.Attribute) ir.Attribute {
	switch {
	case x == nil:
		return nil
	case o.negatesX:
		return subtractIntegers.combine(o.c, x)
	case o.negatesConstant:
		return subtractIntegers.combine(x, o.c)
	}
	return addIntegers.combine(x, o.c)
}
