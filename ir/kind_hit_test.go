package ir_test

import (
	"testing"

	"github.com/irintern/irintern/ir"
)

// A hitBox is a dialect's type that holds another.
type hitBox ir.Storage

func (*hitBox) IsType() {}

var hitBoxKind = ir.NewKind(ir.KindDef[*hitBox]{Name: "hit.box", Cast: func(s *ir.Storage) *hitBox { return (*hitBox)(s) }})

type hit struct {
	kind string
	get  func() ir.Interned
}

// hits returns a call of each constructor that a program may make again and again.
func hits(t testing.TB) []hit {
	c := ir.NewContext(ir.AllowUnregistered())
	if err := c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "hit", Kinds: []ir.AnyKind{hitBoxKind}}}}); err != nil {
		t.Fatal(err)
	}
	f32, i32, name, sizes := ir.Type(c.FloatType(ir.F32)), ir.Type(c.IntegerType(32)), c.StringAttr("name"), []int64{4, 8}
	tensor, one, place := ir.Type(c.TensorType(sizes[:1], i32, nil)), ir.Attribute(c.IntegerAttr(i32, 1)), ir.Location(c.FileLineCol(name, 1, 2))
	other, identity := ir.Location(c.FileLineCol(name, 3, 4)), c.Affine().IdentityMap(2)
	return []hit{
		{"integer type", func() ir.Interned { return c.IntegerType(17) }},
		{"complex", func() ir.Interned { return c.ComplexType(f32) }},
		{"tuple", func() ir.Interned { return c.TupleType(f32, i32) }},
		{"function", func() ir.Interned { return c.FunctionType([]ir.Type{f32, i32}, []ir.Type{f32}) }},
		{"vector", func() ir.Interned { return c.VectorType(sizes, f32) }},
		{"tensor", func() ir.Interned { return c.TensorType(sizes, f32, nil) }},
		{"unranked tensor", func() ir.Interned { return c.UnrankedTensorType(f32) }},
		{"memref", func() ir.Interned { return c.MemRefType(sizes, f32, nil, nil) }},
		{"memref in a space", func() ir.Interned { return c.MemRefType(sizes, f32, nil, one) }},
		{"opaque type", func() ir.Interned { return c.OpaqueType("d", "t<4>") }},
		{"a dialect's type", func() ir.Interned { return hitBoxKind.Get(c, []byte("12345678"), f32) }},
		{"identifier", func() ir.Interned { return c.Identifier("value") }},
		{"string", func() ir.Interned { return c.StringAttr("a string of some length") }},
		{"integer", func() ir.Interned { return c.IntegerAttr(i32, 1000) }},
		{"float", func() ir.Interned { return c.FloatAttr(f32, 0.1) }},
		{"type attribute", func() ir.Interned { return c.TypeAttr(f32) }},
		{"array", func() ir.Interned { return c.ArrayAttr(one, name, one) }},
		{"dictionary", func() ir.Interned { return c.DictionaryAttr(ir.NamedAttribute{Name: name, Value: one}) }},
		{"symbol", func() ir.Interned { return c.SymbolRefAttr("main") }},
		{"affine map", func() ir.Interned { return c.AffineMapAttr(identity) }},
		{"strided", func() ir.Interned { return c.StridedAttr(0, sizes...) }},
		{"dense", func() ir.Interned { return ir.Dense(c, tensor, []int32{1, 2, 3, 4}) }},
		{"splat", func() ir.Interned { return ir.Dense(c, tensor, []int32{1}) }},
		{"dense array", func() ir.Interned { return ir.DenseArray(c, i32, []int32{1, 2, 3}) }},
		{"file", func() ir.Interned { return c.FileLineCol(name, 5, 6) }},
		{"range", func() ir.Interned { return c.FileRange(name, 5, 6, 7, 8) }},
		{"name", func() ir.Interned { return c.NameLoc(name, place) }},
		{"call site", func() ir.Interned { return c.CallSiteLoc(place, other) }},
		{"fused", func() ir.Interned { return c.FusedLoc(nil, place, other) }},
	}
}

func TestAHitOnAnyKindGivesTheSameValueAndAllocatesNothing(t *testing.T) {
	for _, h := range hits(t) {
		first := h.get()
		allocations := testing.AllocsPerRun(3, func() {
			if again := h.get(); again != first {
				t.Errorf("%s: got %v, and then %v", h.kind, first, again)
			}
		})
		if allocations > 0 {
			t.Errorf("%s: a hit allocates %v times", h.kind, allocations)
		}
	}
}

// A wrappedType has its type behind a pointer of its own, where a peek cannot see it.
type wrappedType struct{ ir.Type }

func TestAChildInAWrapperGivesTheSameValue(t *testing.T) {
	c := ir.NewContext()
	index := c.IndexType()
	for range 3 {
		if plain, wrapped := c.TupleType(index), c.TupleType(wrappedType{index}); plain != wrapped {
			t.Errorf("got two values, %v and %v", plain, wrapped)
		}
	}
}

func BenchmarkHit(b *testing.B) {
	for _, h := range hits(b) {
		b.Run(h.kind, func(b *testing.B) {
			for b.Loop() {
				h.get()
			}
		})
	}
}
