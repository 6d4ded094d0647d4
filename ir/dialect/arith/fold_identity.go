package arith

// This file has the identities of arithmetic. In their comments, c is a constant and ∘ is the operation being folded.

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// An identity returns what a result is, whatever the operands that are no constants are, or else the zero Folded.
type identity func(site) ir.Folded

// valueIf folds to a value if a condition holds.
func valueIf(condition bool, v *ir.Value) ir.Folded {
	if !condition {
		return ir.Folded{}
	}
	return ir.Folded{Value: v}
}

// integer folds to a constant that has one integer in every element, if the type of the result has constants.
func (s site) integer(value int64) ir.Folded {
	element := s.Context().IntegerAttr(dialect.ElementOf(s.result), value)
	return ir.Folded{Constant: constantOf(s.result, element)}
}

// madeBy returns the operation that gives v if it has some name, and otherwise nil.
func madeBy(v *ir.Value, name string) *ir.Operation {
	if op := v.Operation(); op != nil && op.Name().String() == name {
		return op
	}
	return nil
}

// partner returns the other of op's two operands, or nil if op is nil or v is not one of them.
func partner(op *ir.Operation, v *ir.Value) *ir.Value {
	switch {
	case op == nil:
		return nil
	case op.Operand(1) == v:
		return op.Operand(0)
	case op.Operand(0) == v:
		return op.Operand(1)
	}
	return nil
}

// keepsLeft is x ∘ c = x.
func keepsLeft(is landmark) identity {
	return func(s site) ir.Folded { return valueIf(is(s.constants[1]), s.Operand(0)) }
}

// keepsRight is x ∘ c = c.
func keepsRight(is landmark) identity {
	return func(s site) ir.Folded { return valueIf(is(s.constants[1]), s.Operand(1)) }
}

// givesZero is x ∘ c = 0.
func givesZero(is landmark) identity {
	return func(s site) ir.Folded {
		if !is(s.constants[1]) {
			return ir.Folded{}
		}
		return s.integer(0)
	}
}

// keepsItself is x ∘ x = x.
func keepsItself(s site) ir.Folded { return valueIf(s.Operand(0) == s.Operand(1), s.Operand(0)) }

// cancelsItself is x ∘ x = 0.
func cancelsItself(s site) ir.Folded {
	if s.Operand(0) != s.Operand(1) {
		return ir.Folded{}
	}
	return s.integer(0)
}

// repeats is (x ∘ y) ∘ y = x ∘ y, with the operands in any order.
func repeats(s site) ir.Folded {
	for i := range 2 {
		if partner(madeBy(s.Operand(i), s.Name().String()), s.Operand(1-i)) != nil {
			return ir.Folded{Value: s.Operand(i)}
		}
	}
	return ir.Folded{}
}

// undoes is (x • y) ∘ y = x, where • is a commutative operation with some name.
func undoes(name string) identity {
	return func(s site) ir.Folded { return ir.Folded{Value: partner(madeBy(s.Operand(0), name), s.Operand(1))} }
}

// undoesProduct is (x * y) / y = x, if the product promises not to wrap and y is a constant other than zero.
func undoesProduct(promise Overflow) identity {
	return func(s site) ir.Folded {
		product := madeBy(s.Operand(0), "arith.muli")
		divisor, isKnown := scalarOf[*ir.IntegerAttr](s.constants[1])
		holds := product != nil && isKnown && divisor.Bool() && MulIOp{product}.Overflow()&promise != 0
		return valueIf(holds, partner(product, s.Operand(1)))
	}
}

// flipsBack is y ^ (x ^ y) = x.
func flipsBack(s site) ir.Folded {
	return ir.Folded{Value: partner(madeBy(s.Operand(1), "arith.xori"), s.Operand(0))}
}

// addsBack is (x - y) + y = x, and y + (x - y) = x.
func addsBack(s site) ir.Folded {
	for i := range 2 {
		if difference := madeBy(s.Operand(i), "arith.subi"); difference != nil && difference.Operand(1) == s.Operand(1-i) {
			return ir.Folded{Value: difference.Operand(0)}
		}
	}
	return ir.Folded{}
}

// subtractsDifference is x - (x - y) = y.
func subtractsDifference(s site) ir.Folded {
	difference := madeBy(s.Operand(1), "arith.subi")
	if difference == nil {
		return ir.Folded{}
	}
	return valueIf(difference.Operand(0) == s.Operand(0), difference.Operand(1))
}

// negatesBack is -(-x) = x.
func negatesBack(s site) ir.Folded { return ir.Folded{Value: inputOf(s.Operand(0), "arith.negf")} }

// inputOf returns the first operand of the operation that gives v if that has some name, and otherwise nil.
func inputOf(v *ir.Value, name string) *ir.Value {
	if op := madeBy(v, name); op != nil {
		return op.Operand(0)
	}
	return nil
}
