package fuzz

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/irintern/irintern/ir"
)

// A maker builds values of every kind through the constructors, and checks that each gives its
// arguments back.
type maker struct {
	*input
	t reporter
	c *ir.Context
}

// gives compares what accessors return with what the constructor was given, in pairs.
func (m maker) gives(v ir.Interned, pairs ...any) {
	m.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if fmt.Sprint(pairs[i]) != fmt.Sprint(pairs[i+1]) {
			m.t.Fatalf("%v gives %v, want %v", v, pairs[i], pairs[i+1])
		}
	}
}

func several[T any](in *input, most int, item func() T) []T {
	items := make([]T, in.below(most+1))
	for i := range items {
		items[i] = item()
	}
	return items
}

func (m maker) text() string { return pick(m.input, "a", "b", "a.b", "\x00\xff\"", "a b") }

func (m maker) sizes(choices ...int64) []int64 {
	return several(m.input, 3, func() int64 { return pick(m.input, choices...) })
}

func (m maker) integerType() *ir.IntegerType {
	width, signedness := pick(m.input, 32, 8, 1, 7, 64, 65, 128, 5000, 0), ir.Signedness(m.below(3))
	t := m.c.IntegerType(width, signedness)
	m.gives(t, t.Width(), width, t.Signedness(), signedness)
	return t
}

func (m maker) floatType() *ir.FloatType { return m.c.FloatType(ir.FloatFormat(m.below(18))) }

func (m maker) scalarType() ir.Type { return pick[ir.Type](m.input, m.integerType(), m.floatType()) }

func (m maker) typ(depth int) ir.Type {
	c, inner := m.c, func() ir.Type { return m.typ(depth - 1) }
	element, sizes := m.scalarType(), m.sizes(0, 2, ir.Dynamic)
	switch choice := m.below(9); {
	case depth <= 0 || choice == 0:
		return pick[ir.Type](m.input, element, c.IndexType(), c.NoneType(), c.ComplexType(element), c.OpaqueType("d", pick(m.input, "t", "t<1>", "", "a b")))
	case choice == 1:
		types := several(m.input, 3, inner)
		t := c.TupleType(types...)
		m.gives(t, t.Types(), types)
		return t
	case choice == 2:
		inputs, results := several(m.input, 2, inner), several(m.input, 2, inner)
		t := c.FunctionType(inputs, results)
		m.gives(t, t.Inputs(), inputs, t.Results(), results)
		return t
	case choice == 3:
		sizes, scalable := append(m.sizes(1, 4), 2), several(m.input, 1, func() int { return 0 })
		t := c.VectorType(sizes, element, scalable...)
		m.gives(t, t.Shape().Sizes(), sizes, t.Element(), element, t.IsScalable(0), len(scalable) > 0)
		return t
	case choice == 4:
		return pick[ir.Type](m.input, c.UnrankedTensorType(element), c.UnrankedMemRefType(element, pick[ir.Attribute](m.input, nil, c.StringAttr("s"))))
	case choice < 7:
		encoding := pick(m.input, nil, m.attribute(depth-1))
		t := c.TensorType(sizes, element, encoding)
		m.gives(t, t.Shape().Sizes(), sizes, t.Element(), element, t.Encoding(), encoding)
		return t
	}
	layout := pick[ir.Layout](m.input, nil, c.StridedAttr(pick(m.input, 0, ir.Dynamic), sizes...), c.AffineMapAttr(c.Affine().Map(len(sizes), 0, c.Affine().Const(1000))))
	space := pick[ir.Attribute](m.input, nil, c.IntegerAttr(c.IntegerType(64), 3), c.DictionaryAttr())
	t := c.MemRefType(sizes, element, layout, space)
	m.gives(t, t.Shape().Sizes(), sizes, t.Element(), element, t.Layout(), layout, t.MemorySpace(), space)
	return t
}

func (m maker) number(t ir.Type) ir.Attribute {
	if float, ok := t.(*ir.FloatType); ok {
		bits := writer{m.input}.bits(pick(m.input, 1, float.Width()))
		high, low := new(big.Int).Rsh(bits, 64).Uint64(), bits.And(bits, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
		a := m.c.FloatAttrOfBits(t, high, low)
		m.gives(a, fmt.Sprint(a.Bits()), fmt.Sprint(high, low))
		return a
	}
	integer := t.(*ir.IntegerType)
	width := integer.Width()
	x := writer{m.input}.bits(min(pick(m.input, 1, width), width, 130))
	if signed := integer.Signedness() == ir.Signed || integer.Signedness() == ir.Signless && width > 1; signed && width > 0 {
		if x.SetBit(x, width-1, 0); m.below(2) == 1 {
			x.Not(x)
		}
	}
	a := m.c.BigIntegerAttr(t, x)
	m.gives(a, a.Big(), x, a.Type(), t)
	return a
}

func (m maker) dense(sizes ...int64) *ir.DenseAttr {
	c, scalar := m.c, m.scalarType()
	element, one := scalar, func() ir.Attribute { return m.number(scalar) }
	switch m.below(5) {
	case 3:
		element, one = c.OpaqueType("d", "s"), func() ir.Attribute { return c.StringAttr(m.text()) }
	case 4:
		element, one = c.ComplexType(scalar), func() ir.Attribute { return c.ArrayAttr(m.number(scalar), m.number(scalar)) }
	}
	t, pool := c.TensorType(sizes, element, nil), []ir.Attribute{one(), one()}
	n, _ := t.Shape().NumElements()
	elements := make([]ir.Attribute, n)
	for i := range elements {
		elements[i] = pick(m.input, pool...)
	}
	a := c.DenseAttr(t, elements...)
	for i, element := range elements {
		m.gives(a, a.At(int64(i)) == element, true)
	}
	m.gives(a, a.IsSplat(), len(slices.Compact(elements)) == 1)
	if _, text := element.(*ir.OpaqueType); !text {
		m.gives(a, c.DenseAttrOfBytes(t, a.AppendBytes(nil)) == a, true)
	}
	return a
}

func (m maker) location(depth int) ir.Location {
	c, inner, name := m.c, func() ir.Location { return m.location(depth - 1) }, m.c.StringAttr(m.text())
	switch choice := m.below(6); {
	case depth <= 0 || choice == 0:
		n := []int{m.below(2), m.below(2), m.below(2), m.below(2)}
		l := c.FileRange(name, n[0], n[1], n[2], n[3])
		m.gives(l, l.File(), name, fmt.Sprint(l.Line(), l.Column()), fmt.Sprint(n[0], n[1]), fmt.Sprint(l.End()), fmt.Sprint(n[2], n[3]))
		return pick[ir.Location](m.input, l, l, c.UnknownLoc())
	case choice == 1:
		child := inner()
		l := c.NameLoc(name, child)
		m.gives(l, l.Name(), name, l.Child(), child)
		return l
	case choice == 2:
		callee, caller := inner(), inner()
		l := c.CallSiteLoc(callee, caller)
		m.gives(l, l.Callee(), callee, l.Caller(), caller)
		return l
	}
	metadata, locations := pick[ir.Attribute](m.input, nil, c.UnitAttr()), several(m.input, 4, inner)
	var want []ir.Location
	for _, l := range locations {
		parts := []ir.Location{l}
		if fused, ok := l.(*ir.FusedLoc); ok && fused.Metadata() == metadata {
			parts = fused.Locations()
		}
		for _, part := range parts {
			if part != c.UnknownLoc() && !slices.Contains(want, part) {
				want = append(want, part)
			}
		}
	}
	if len(want) == 0 {
		want = append(want, c.UnknownLoc())
	}
	l := c.FusedLoc(metadata, locations...)
	if metadata == nil && len(want) == 1 {
		m.gives(l, l, want[0])
	} else {
		m.gives(l, l.(*ir.FusedLoc).Locations(), want, l.(*ir.FusedLoc).Metadata(), metadata)
	}
	return l
}

func (m maker) attribute(depth int) ir.Attribute {
	c, inner := m.c, func() ir.Attribute { return m.attribute(depth - 1) }
	switch choice := m.below(12); {
	case depth <= 0 || choice == 0:
		return pick[ir.Attribute](m.input, c.UnitAttr(), c.BoolAttr(true), m.number(m.scalarType()), c.StringAttr(m.text()), c.SymbolRefAttr(m.text(), several(m.input, 1, m.text)...))
	case choice == 1:
		return pick[ir.Attribute](m.input, c.TypedStringAttr(m.typ(0), m.text()), c.OpaqueAttr("d", "a<x>", m.typ(0)), c.IntegerSetAttr(c.Affine().EmptySet(m.below(2), 0)))
	case choice < 4:
		return c.TypeAttr(m.typ(depth))
	case choice == 4:
		elements := several(m.input, pick(m.input, 3, 20), inner)
		a := c.ArrayAttr(elements...)
		m.gives(a, a.Elements(), elements)
		return a
	case choice == 5:
		var list ir.AttrList
		for range m.below(4) {
			list.Set(c.Named(m.text(), inner()))
		}
		entries := list.Entries()
		slices.Reverse(entries)
		a := c.DictionaryAttr(entries...)
		m.gives(a, a.Entries(), list.Entries(), a.Get("a"), list.Get("a"))
		return a
	case choice < 8:
		return m.location(depth)
	case choice == 8:
		element := pick[ir.Type](m.input, c.IntegerType(pick(m.input, 1, 8, 128, 5000)), c.FloatType(ir.F80))
		return c.DenseArrayAttr(element, several(m.input, 3, func() ir.Attribute { return m.number(element) })...)
	case choice == 9:
		values := m.dense(2)
		t := c.TensorType([]int64{3}, values.Type().(ir.ShapedType).Element(), nil)
		indices := ir.Dense(c, c.TensorType([]int64{2, 1}, c.IntegerType(64), nil), []int{m.below(3), 1})
		return pick[ir.Attribute](m.input, c.SparseAttr(t, indices, values), c.OpaqueElementsAttr(t, "d", []byte(m.text())))
	}
	return m.dense(pick(m.input, m.sizes(0, 1, 2, 3), []int64{101})...)
}

// recorded returns an input, and one that will repeat its choices.
func recorded(in *input) (first, again *input) {
	var choices []int
	first = &input{below: func(n int) int {
		choices = append(choices, in.below(n))
		return choices[len(choices)-1]
	}}
	again = &input{below: func(int) (choice int) {
		choice, choices = choices[0], choices[1:]
		return choice
	}}
	return first, again
}

func valuesAreTheirArguments(t reporter, in *input) {
	c, byText := ir.NewContext(ir.AllowUnregistered()), map[string]ir.Interned{}
	for range 3 {
		first, again := recorded(in)
		a := maker{first, t, c}.attribute(2)
		if b := (maker{again, t, c}).attribute(2); a != b {
			t.Fatalf("%v was made twice", a)
		}
		readsBack(t, a)
		for part := range ir.Walk(a) {
			text := fmt.Sprintf("%T %v", part, part)
			if other := byText[text]; other != nil && other != part {
				t.Fatalf("two handles are %s", text)
			}
			byText[text] = part
		}
	}
}

func TestValuesAreTheirArguments(t *testing.T) { property(valuesAreTheirArguments).check(t) }

// lifetimesFollowTheModel keeps, for each value that it has seen, whether it should be erased.
func lifetimesFollowTheModel(t reporter, in *input) {
	m := maker{in, t, ir.NewContext(ir.AllowUnregistered())}
	var seen []ir.Interned
	gone := map[ir.Interned]bool{}
	for steps := 0; steps < 12 && in.more(); steps++ {
		switch choice := in.below(4); {
		case choice < 2 || len(seen) == 0:
			fresh := m.attribute(2)
			if gone[fresh] {
				t.Fatalf("the erased %v was made again", fresh)
			}
			if len(seen) > 0 { // which may hold erased values
				if old, ok := seen[len(seen)-1-in.below(min(len(seen), 256))].(ir.Attribute); ok {
					fresh = m.c.ArrayAttr(fresh, old)
				}
			}
			seen = slices.AppendSeq(seen, ir.Walk(fresh))
		case choice == 2:
			v := seen[in.below(min(len(seen), 256))]
			if got, want := m.c.Erase(v), !gone[v] && !cached(v); got != want {
				t.Fatalf("erasing %v gave %v", v, got)
			}
			gone[v] = !cached(v)
		default:
			root := seen[len(seen)-1-in.below(min(len(seen), 256))]
			reached := slices.Collect(ir.Walk(root))
			m.c.Sweep(root)
			for _, v := range seen {
				gone[v] = gone[v] || !cached(v) && !slices.Contains(reached, v)
			}
		}
		for _, v := range seen {
			if a, ok := v.(*ir.AffineMapAttr); v.Erased() != gone[v] || ok && !gone[v] && a.Map().Erased() {
				t.Fatalf("%v is erased: %v, want %v", v, v.Erased(), gone[v])
			}
		}
	}
}

// cached is the list in the docs.
func cached(v ir.Interned) bool {
	if t, ok := v.(*ir.IntegerType); ok {
		return slices.Contains([]int{1, 8, 16, 32, 64, 128}, t.Width())
	}
	_, float := v.(*ir.FloatType)
	_, wrapper := v.(*ir.TypeAttr)
	return float || !wrapper && slices.Contains([]string{"index", "none", "tuple<>", "unit", "true", "false", `""`, "[]", "{}", "loc(unknown)"}, v.String())
}

func TestEraseAndSweepFollowTheModel(t *testing.T) { property(lifetimesFollowTheModel).check(t) }

func FuzzValues(f *testing.F) {
	property(func(t reporter, in *input) { pick(in, valuesAreTheirArguments, lifetimesFollowTheModel)(t, in) }).fuzz(f)
}
