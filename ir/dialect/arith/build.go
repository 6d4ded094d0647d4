package arith

import "github.com/irintern/irintern/ir"

// ConstantIndex makes a [Constant] of the type index.
func ConstantIndex(b *ir.Builder, value int64) *ir.Value {
	return ConstantInt(b, b.Context().IndexType(), value)
}

// ConstantInt makes a [Constant] of an integer type. The value must fit.
func ConstantInt(b *ir.Builder, t ir.Type, value int64) *ir.Value {
	return Constant(b, b.Context().IntegerAttr(t, value))
}

// ConstantFloat makes the [Constant] of a float type that is nearest to a value.
func ConstantFloat(b *ir.Builder, t ir.Type, value float64) *ir.Value {
	return Constant(b, b.Context().FloatAttr(t, value))
}
