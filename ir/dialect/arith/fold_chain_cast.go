package arith

// This file simplifies a cast of a cast. An identity here gives the first input, which rule.fold takes only if it has
// the type of the result. A rewrite makes one cast of the two, and starts at the head of a chain, as in fold_chain.go.

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// A resizing is a cast between integers or indices. The zero resizing stands for any other value.
type resizing struct {
	input    *ir.Value
	from, to int // the widths
	reading      // which counts only if the cast widens
}

// resizingOf takes a value apart. The value may be nil.
func resizingOf(v *ir.Value) resizing {
	if v == nil || v.Operation() == nil {
		return resizing{}
	}
	if _, isBuffer := v.Type().(*ir.MemRefType); isBuffer {
		return resizing{}
	}
	var r reading
	switch v.Operation().Name().String() {
	case "arith.extsi", "arith.index_cast", "arith.trunci":
		r = asSigned
	case "arith.extui", "arith.index_castui":
		r = asUnsigned
	default:
		return resizing{}
	}
	input := v.Operation().Operand(0)
	return resizing{input, widthOf(dialect.ElementOf(input.Type())), widthOf(dialect.ElementOf(v.Type())), r}
}

// mergedResizing returns one resizing that does the work of the two that give v, or else the zero resizing.
func mergedResizing(v *ir.Value) resizing {
	outer := resizingOf(v)
	inner := resizingOf(outer.input)
	merged := resizing{inner.input, inner.from, outer.to, inner.reading}
	switch {
	case inner.input == nil:
		return resizing{}
	case outer.to <= outer.from: // it keeps some of the bits that the inner cast gave
	case inner.to == inner.from:
		merged.reading = outer.reading
	case inner.to < inner.from: // the bits that it lost do not come back
		return resizing{}
	case inner.reading == asSigned && outer.reading == asUnsigned: // copies of the sign, and then zeros
		return resizing{}
	}
	return merged
}

// resizesBack folds two resizings that give their input again.
func resizesBack(s site) ir.Folded { return ir.Folded{Value: mergedResizing(s.Result(0)).input} }

// mergeResizes rewrites two resizings to one.
func mergeResizes(v dialect.View, r *ir.Rewriter) (bool, error) {
	merged := mergedResizing(v.Result(0))
	if merged.input == nil || mergedResizing(v.Operand(0)).input != nil {
		return false, nil
	}
	x, to := merged.input, v.Result(0).Type()
	isIndexCast := crossesIndex(dialect.ElementOf(x.Type()), dialect.ElementOf(to)) == nil
	var result *ir.Value
	switch {
	case isIndexCast && merged.reading == asSigned:
		result = IndexCast(&r.Builder, x, to)
	case isIndexCast:
		result = IndexCastUI(&r.Builder, x, to)
	case merged.to == merged.from: // which resizesBack has folded, unless x is the result itself
		return false, nil
	case merged.to < merged.from:
		result = TruncI(&r.Builder, x, to)
	case merged.reading == asSigned:
		result = ExtSI(&r.Builder, x, to)
	default:
		result = ExtUI(&r.Builder, x, to)
	}
	return true, r.Replace(v.Operation, result)
}

// widenedExactly returns the input of the extf that gives v, if v's format has every value of the input's. Otherwise
// it returns nil.
func widenedExactly(v *ir.Value) *ir.Value {
	input := inputOf(v, "arith.extf")
	if input == nil {
		return nil
	}
	from, fromOK := dialect.ElementOf(input.Type()).(*ir.FloatType)
	to, toOK := dialect.ElementOf(v.Type()).(*ir.FloatType)
	// A format of 16 bits or more has the values of all the narrower ones, except that f16 lacks large exponents.
	if !fromOK || !toOK || to.Width() < 16 || to.Format() == ir.F16 && from.Format() == ir.F8E8M0FNU {
		return nil
	}
	return input
}

// narrowsBack folds truncf of extf.
func narrowsBack(s site) ir.Folded { return ir.Folded{Value: widenedExactly(s.Operand(0))} }

// mergeWidenings rewrites extf of extf to one, which has no fastmath flags.
func mergeWidenings(v dialect.View, r *ir.Rewriter) (bool, error) {
	x := widenedExactly(v.Operand(0))
	if x == nil || x.Constant() != nil {
		return false, nil
	}
	return true, r.Replace(v.Operation, ExtF(&r.Builder, x, v.Result(0).Type()))
}

// keepsType folds a bitcast to the type that its input has.
func keepsType(s site) ir.Folded { return ir.Folded{Value: s.Operand(0)} }

// reinterpretsBack folds a bitcast of a bitcast that ends at the first type.
func reinterpretsBack(s site) ir.Folded {
	return ir.Folded{Value: inputOf(s.Operand(0), "arith.bitcast")}
}

// mergeBitcasts rewrites a bitcast of a bitcast to one.
func mergeBitcasts(v dialect.View, r *ir.Rewriter) (bool, error) {
	x := inputOf(v.Operand(0), "arith.bitcast")
	_, isBuffer := v.Result(0).Type().(*ir.MemRefType)
	if x == nil || isBuffer || madeBy(x, "arith.bitcast") != nil {
		return false, nil
	}
	return true, r.Replace(v.Operation, Bitcast(&r.Builder, x, v.Result(0).Type()))
}
