package ir_test

import (
	"testing"

	"github.com/irintern/irintern/ir"
)

func TestAnAttributesTypeIsNoneByDefault(t *testing.T) {
	c := open()
	attrs := attr(c, `[unit, i8, "s", [], {}, @f, array<i8>, distinct[0]<unit>, #d.x, strided<[1]>,
		affine_map<() -> ()>, affine_set<(d0) : (d0 == 0)>, loc(unknown), loc("f":1:2), loc("n"),
		loc(callsite("a" at "b")), loc(fused["a", "b"])]`).(*ir.ArrayAttr).Elements()
	for _, a := range append(attrs, c.FuncRefAttr(c.NewModule(nil))) {
		if a.Type() != c.NoneType() {
			t.Errorf("%v has the type %v", a, a.Type())
		}
	}
}

func TestValuesGiveBackTheirParts(t *testing.T) {
	c := open()
	tuple := typ(c, "tuple<i1, bf16>").(*ir.TupleType)
	prints(t, "2 bf16 8", tuple.Len(), tuple.At(1), tuple.At(1).(*ir.FloatType).Precision())
	symbol := c.SymbolRefAttr("a", "b", "c")
	prints(t, "3 a c", symbol.Len(), symbol.At(0), symbol.At(2))
	prints(t, "[4 -1] 7", c.StridedAttr(7, 4, -1).Strides(), c.StridedAttr(7, 4, -1).Offset())
	half := c.FloatAttr(c.FloatType(ir.F16), 0.1)
	prints(t, "f16 0.0999755859375", half.Type(), half.Float64())
	array := c.DenseArrayAttrOfBytes(c.IntegerType(16), []byte{1, 2, 0xff, 0xff})
	prints(t, "array<i16: 513, -1> -1 : i16", array, array.At(1))
	prints(t, "2 a.b", c.ArrayAttr(half, array).Len(), c.Identifier("a.b").Value())
	distinct := c.NewDistinctAttr(half)
	prints(t, "true false", distinct.Value() == half, distinct == c.NewDistinctAttr(half))
}

func TestOpaqueValuesGiveBackTheirReferences(t *testing.T) {
	op := operations(open(), `!t = i8
		#one = 1
		"t.a"() {a = #d.x<#one, !t> : i1} : () -> !e.y<!t>`)[1]
	a, result := op.Attr("a").(*ir.OpaqueAttr), op.Result(0).Type().(*ir.OpaqueType)
	prints(t, "d x<#one, !t> [{2 6 1 : i64} {8 10 i8}]", a.Namespace(), a.Body(), a.References())
	prints(t, "e y<!t> [{2 4 i8}]", result.Namespace(), result.Body(), result.References())
}
