package ir_test

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
)

func TestHitsAllocateNothing(t *testing.T) {
	c := open()
	i32, f32, name, long := c.IntegerType(32), c.FloatType(ir.F32), c.StringAttr("a.c"), strings.Repeat("x", 300)
	seven, loc, tensor := c.IntegerAttr(i32, 7), c.FileLineCol(name, 1, 2), c.TensorType([]int64{2}, i32, nil)
	floats, bools, op := c.TensorType([]int64{2}, c.FloatType(ir.F16), nil), c.TensorType([]int64{2}, c.IntegerType(1), nil), c.NewModule(nil)
	identity, resource := c.Affine().IdentityMap(1), new(ir.Resource)
	for kind, hit := range map[string]func(){
		"scalar types": func() { c.ComplexType(c.IntegerType(77, ir.Signed)); c.IndexType(); c.FloatType(ir.BF16) },
		"list types":   func() { c.FunctionType([]ir.Type{i32, f32}, []ir.Type{c.TupleType(i32, f32)}) },
		"shaped types": func() {
			c.TensorType([]int64{1, ir.Dynamic}, c.VectorType([]int64{4}, f32, 0), seven)
			c.MemRefType([]int64{4}, f32, c.StridedAttr(1, 2), seven)
			c.MemRefType([]int64{4}, c.UnrankedMemRefType(f32, nil), c.AffineMapAttr(identity), nil)
			c.UnrankedTensorType(c.OpaqueType("d", long))
		},
		"numbers": func() { c.IntegerAttr(i32, -5); c.FloatAttr(f32, 0.1); c.BoolAttr(true) },
		"strings": func() {
			c.StringAttr(long)
			c.TypedStringAttr(i32, "x")
			c.Identifier("a.b")
			c.SymbolRefAttr("a", "b")
		},
		"lists":      func() { c.ArrayAttr(seven, c.TypeAttr(i32), c.UnitAttr(), c.OpaqueAttr("d", "a", nil)) },
		"dictionary": func() { c.DictionaryAttr(c.Named("b", seven), c.Named("a", name)) },
		"locations": func() {
			c.FusedLoc(seven, loc, c.NameLoc(name, loc), c.CallSiteLoc(loc, c.FileRange(name, 1, 2, 3, 4)))
		},
		"dense":      func() { ir.Dense(c, tensor, []int32{1, 2}) },
		"converted":  func() { ir.Dense(c, floats, []float64{1, 2}); ir.Dense(c, bools, []bool{true, false}) },
		"attributes": func() { c.DenseAttr(tensor, seven); c.DenseArrayAttr(i32, seven, seven) },
		"bytes":      func() { c.DenseAttrOfBytes(bools, []byte{1}); c.OpaqueElementsAttr(tensor, "d", []byte{1}) },
		"array":      func() { ir.DenseArray(c, i32, []int{1, 2}) },
		"pointers":   func() { c.FuncRefAttr(op); c.ResourceAttr(tensor, resource); c.OperationName("a.b") },
	} {
		hit()
		if testing.AllocsPerRun(10, hit) != 0 {
			t.Errorf("a hit on %s allocates", kind)
		}
	}
}

func TestBadArgumentsGetErrors(t *testing.T) {
	c, other := open(), open()
	i8, name, pair := c.IntegerType(8), c.StringAttr("a"), typ(c, "tensor<2xi8>")
	for want, err := range map[string]error{
		"different contexts":               failure(c.TryArrayAttr(other.UnitAttr())),
		"belong to different":              failure(c.TryAffineMapAttr(affine.NewContext().IdentityMap(1))),
		"is nil":                           failure(c.TryTupleType(i8, nil)),
		"an attribute is nil":              failure(c.TryTypeAttr((*ir.IntegerType)(nil))),
		"or an attribute is nil":           failure(c.TryFileLineCol(nil, 1, 1)),
		"not -1":                           failure(c.TryIntegerType(-1)),
		"256 does not fit in i8":           failure(c.TryIntegerAttr(i8, 256)),
		"-1 does not fit in ui128":         failure(c.TryIntegerAttr(c.IntegerType(128, ir.Unsigned), -1)),
		"nil cannot be the type of an int": failure(c.TryIntegerAttr(nil, 1)),
		"f4E2M1FN has no NaN":              failure(c.TryFloatAttr(c.FloatType(ir.F4E2M1FN), math.NaN())),
		"use ir.Dynamic":                   failure(c.TryTensorType([]int64{-1}, i8, nil)),
		"index 1 is out of range":          failure(c.TryVectorType([]int64{4}, i8, 1)),
		`"a" is in the dictionary twice`:   failure(c.TryDictionaryAttr(c.Named("a", name), c.Named("b", name), c.Named("a", name))),
		"line -1 or column 0":              failure(c.TryFileLineCol(name, -1, 0)),
		"the name of a location":           failure(c.TryNameLoc(c.TypedStringAttr(i8, "a"), nil)),
		"hold a NUL":                       failure(c.TryIdentifier("a\x00")),
		"must not be empty":                failure(c.TryIdentifier("")),
		"must balance":                     failure(c.TryOpaqueType("d", `a> : "`)),
		"ir.AllowUnregistered()":           failure(ir.NewContext().TryOpaqueType("d", "t")),
		"got 3 elements":                   failure(ir.TryDense(c, pair, []int8{1, 2, 3})),
		"300 does not fit":                 failure(ir.TryDense(c, pair, []int{1, 300})),
		"Go's type float32":                failure(ir.TryDense(c, pair, []float32{1})),
		"do not fit in Go's type int8":     failure(ir.Values[int8](attr(c, "array<i16: 1>").(ir.Elements))),
	} {
		fails(t, want, err)
	}
	prints(t, "<nil> false", (*ir.ArrayAttr)(nil).String(), c.Erase(nil))
}

func TestIntegersOfAnyWidth(t *testing.T) {
	c := open()
	top := new(big.Int).Lsh(big.NewInt(1), 64)
	prints(t, "true true true", c.IntegerAttr(c.IntegerType(8), 255) == c.IntegerAttr(c.IntegerType(8), -1), c.IntegerAttr(c.IntegerType(1), -1) == c.BoolAttr(true),
		c.BigIntegerAttr(c.IntegerType(64), new(big.Int).Sub(top, big.NewInt(1))) == c.IntegerAttr(c.IntegerType(64), -1))
	prints(t, "-18446744073709551616 : i65", c.BigIntegerAttr(c.IntegerType(65), top))
	attr(c, "[-1 : i16777215, dense<-1> : tensor<1000000000000xi16777215>, array<i16777208: 1, -2>]")
	for _, k := range c.Stats() {
		if k.Bytes > 1000 {
			t.Errorf("%s takes %d bytes", k.Kind, k.Bytes)
		}
	}
}

func TestEqualTensorsAreOneHandle(t *testing.T) {
	c := open()
	for text, others := range map[string]func(ir.Type) []*ir.DenseAttr{
		"dense<[-1, 2]> : tensor<2xi4>": func(t ir.Type) []*ir.DenseAttr {
			return []*ir.DenseAttr{ir.Dense(c, t, []uint8{15, 2}), ir.Dense(c, t, []int8{-1, 2}), c.DenseAttrOfBytes(t, []byte{0xff, 0xa2})}
		},
		"dense<1.5> : tensor<3xf32>": func(t ir.Type) []*ir.DenseAttr {
			return []*ir.DenseAttr{ir.Dense(c, t, []float32{1.5, 1.5, 1.5}), ir.Dense(c, t, []float64{1.5}), c.DenseAttr(t, attr(c, "1.5 : f32"))}
		},
		"dense<true> : tensor<9xi1>": func(t ir.Type) []*ir.DenseAttr {
			return []*ir.DenseAttr{ir.Dense(c, t, []bool{true}), c.DenseAttrOfBytes(t, []byte{0xff, 0x03}), c.DenseAttrOfBytes(t, []byte{0xff})}
		},
		"dense<(1.0, -2.0)> : tensor<complex<f32>>": func(t ir.Type) []*ir.DenseAttr {
			return []*ir.DenseAttr{ir.Dense(c, t, []complex64{1 - 2i}), ir.Dense(c, t, []complex128{1 - 2i})}
		},
		"dense<18446744073709551615> : tensor<2xi65>": func(t ir.Type) []*ir.DenseAttr {
			return []*ir.DenseAttr{ir.Dense(c, t, []uint64{math.MaxUint64})}
		},
		`dense<["a", "b"]> : tensor<2x!d.s>`: func(t ir.Type) []*ir.DenseAttr { return []*ir.DenseAttr{ir.Dense(c, t, []string{"a", "b"})} },
		"dense<> : tensor<0xi8>":             func(t ir.Type) []*ir.DenseAttr { return []*ir.DenseAttr{ir.Dense(c, t, []int8{1})} },
	} {
		want := attr(c, text)
		for i, got := range others(want.Type()) {
			if got != want {
				t.Errorf("way %d gives %v, want %s", i, got, text)
			}
		}
	}
}

func values[E ir.Element](c *ir.Context, text string) []E {
	return slices.Collect(must(ir.Values[E](attr(c, text).(ir.Elements))))
}

func TestTypedIteration(t *testing.T) {
	c := open()
	prints(t, "[-1 2] [255 2] [255] [0.5 0.5] [true false] [(1-2i)] [a a]",
		values[int64](c, "array<i8: -1, 2>"), values[uint8](c, "array<i8: -1, 2>"), values[int](c, "array<ui8: 255>"),
		values[float32](c, "dense<0.5> : vector<2xbf16>"), values[bool](c, "array<i1: true, false>"),
		values[complex128](c, "dense<(1.0, -2.0)> : tensor<complex<f16>>"), values[string](c, `dense<"a"> : tensor<2x!d.s>`))
}

func TestShapes(t *testing.T) {
	c := open()
	for text, want := range map[string]string{
		"tensor<2x3xi8>": "true 2 0 true 6 true", "memref<2x?xi8>": "true 2 1 false 0 false", "tensor<*xi8>": "false 0 0 false 0 false", "vector<i8>": "true 0 0 true 1 true",
		"tensor<4294967296x4294967296xi8>": "true 2 0 true 9223372036854775807 false", "tensor<4294967296x4294967296x0xi8>": "true 3 0 true 0 true",
	} {
		s := typ(c, text).(ir.ShapedType).Shape()
		n, ok := s.NumElements()
		prints(t, want, s.HasRank(), s.Rank(), s.NumDynamic(), s.IsStatic(), n, ok)
	}
}

func TestReplaceRebuildsEachKindByItsOwnRules(t *testing.T) {
	c := open()
	for _, test := range [][4]string{
		{`{a = 1, b = 2}`, `"a"`, `"z"`, `{b = 2 : i64, z = 1 : i64}`},
		{`{a = 1, b = 2}`, `"a"`, `"b"`, `ir: the name "b" is in the dictionary twice`},
		{`[1 : i32, "s" : i32, tensor<2xi32>]`, `i32`, `i8`, `[1 : i8, "s" : i8, tensor<2xi8>]`},
		{`1.5 : f16`, `f16`, `bf16`, `1.500000e+00 : bf16`},
		{`loc(fused["a", "b"])`, `loc("b")`, `loc("a")`, `loc("a")`},
		{`loc(callsite("a" at "b"))`, `loc("b")`, `1`, `ir: 1 : i64 cannot be a location`},
		{`memref<2xi8, strided<[2]>, 1>`, `1`, `0`, `memref<2xi8, strided<[2]>>`},
		{`dense<[1, 2]> : tensor<2xi8>`, `tensor<2xi8>`, `vector<1x2xi8>`, `dense<[[1, 2]]> : vector<1x2xi8>`},
		{`array<i8: 1>`, `i8`, `i16`, `ir: cannot change the element type of array<i8: 1>`},
		{`dense_resource<r> : tensor<2xi8>`, `i8`, `i1`, `dense_resource<r> : tensor<2xi1>`},
	} {
		unwrapped := func(text string) ir.Interned {
			if a, ok := attr(c, text).(*ir.TypeAttr); ok {
				return a.Value()
			}
			return attr(c, text)
		}
		got, err := ir.Replace(attr(c, test[0]), func(v ir.Interned) ir.Interned {
			if v == unwrapped(test[1]) {
				return unwrapped(test[2])
			}
			return v
		})
		if err != nil {
			prints(t, test[3], err)
		} else {
			prints(t, test[3], got)
		}
	}
	fails(t, "do not mix", failure(ir.Replace(c.IndexType(), func(ir.Interned) ir.Interned { return c.UnitAttr() })))
}

func TestSharedAndDeepValues(t *testing.T) {
	c := open()
	var doubled, deep ir.Attribute = c.UnitAttr(), c.UnitAttr()
	for range 100 {
		doubled = c.ArrayAttr(doubled, doubled)
	}
	calls := 0
	must(ir.Replace(doubled, func(ir.Interned) ir.Interned { calls++; return nil }))
	prints(t, "101 101 true", calls, len(slices.Collect(ir.Walk(doubled))), strings.HasSuffix(doubled.String(), "..."))
	for range ir.MaxDepth {
		deep = c.ArrayAttr(deep)
	}
	fails(t, "nested more than 65535", failure(c.TryArrayAttr(deep)))
}

func TestAttrList(t *testing.T) {
	c := open()
	one, two := attr(c, "1 : i8"), attr(c, "2 : i8")
	var l ir.AttrList
	prints(t, "<nil> <nil> 1 : i8 true", l.Set(c.Named("b", one)), l.Set(c.Named("a", one)), l.Set(c.Named("b", two)), l.IsSorted())
	d := l.Dictionary(c)
	prints(t, "{a = 1 : i8, b = 2 : i8} 0", d, testing.AllocsPerRun(1, func() { l.Dictionary(c) }))
	l.Append(c.Named("a", two))
	prints(t, "false 2 : i8", l.IsSorted(), l.Get("b"))
	duplicate, found := l.Duplicate()
	prints(t, `{"a" 2 : i8} true`, duplicate, found)
	fails(t, "twice", failure(l.TryDictionary(c)))
	prints(t, "1 : i8 <nil> {a = 2 : i8, b = 2 : i8}", l.Erase("a"), l.Erase("c"), l.Dictionary(c))
	l.Assign()
	prints(t, "{}", l.Dictionary(c))
}
