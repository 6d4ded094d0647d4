package core_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A vandal makes small changes to an operation. Some leave it valid.
type vandal struct {
	*rand.Rand
	c          *ir.Context
	types      []ir.Type
	attributes []ir.Attribute
	op         *ir.Operation
}

func newVandal(c *ir.Context, seed uint64) *vandal {
	list := func(text string) []ir.Attribute {
		a, err := parse.Attribute(c, text)
		if err != nil {
			panic(err)
		}
		return a.(*ir.ArrayAttr).Elements()
	}
	v := &vandal{Rand: rand.New(rand.NewPCG(seed, 0)), c: c}
	for _, a := range list(`[i1, i8, i32, i64, si32, ui32, i0, index, f16, bf16, f32, f64, complex<f32>, none, () -> (), !other.type,
		vector<4xf32>, vector<4xi32>, vector<[4]xf32>, vector<f32>, tensor<f32>, tensor<*xf32>, tensor<4xindex>, memref<f32>,
		memref<*xf32>, memref<4xi32>]`) {
		v.types = append(v.types, a.(*ir.TypeAttr).Value())
	}
	v.attributes = list(`[unit, true, false, 0, 1, 3, 16, -1, 2 : i32, 2 : index, 1 : si32, 1.0 : f32, "private", "public", "x", "x" : i32, @nothing,
		@sample, @a::@b, [], [{}], [1], [[0]], {}, i32, memref<?xf32>, array<i32>, array<i64: 1>, array<i32: 0, 0>, dense<1> : tensor<1xi32>,
		dense<1.0> : vector<2xf32>, dense<[1, 2]> : tensor<2xui8>, sparse<> : tensor<2xf32>, affine_map<() -> ()>, affine_map<(d0) -> (d0)>,
		affine_set<() : ()>, #arith.fastmath<fast>, #arith.overflow<nsw>]`)
	return v
}

// damage changes op, or its place. It may replace it by another operation, which it returns.
func (v *vandal) damage(op *ir.Operation) *ir.Operation {
	v.op = op
	pick(v.Rand, v.operandType, v.operandType, v.resultType, v.everyType, v.everyType, v.attribute, v.attribute, v.attribute,
		v.operandCount, v.otherCount, v.region, v.place)()
	return v.op
}

func (v *vandal) number(x int64) int64 {
	return pick(v.Rand, 0, 1, 1, 2, 4, -1, x+1, max(x, 0)*2, ir.Dynamic, ir.Dynamic)
}

// edited returns a list with one item changed, added or removed.
func edited[T any](v *vandal, items []T, change func(T) T, fresh T) []T {
	items = slices.Clone(items)
	i := v.IntN(max(len(items), 1))
	switch choice := v.IntN(5); {
	case len(items) == 0:
		return append(items, fresh)
	case choice == 0:
		return slices.Insert(items, i, pick(v.Rand, fresh, items[i]))
	case choice == 1:
		return slices.Delete(items, i, i+1)
	}
	items[i] = change(items[i])
	return items
}

// near returns a type that is like t, or any other.
func (v *vandal) near(t ir.Type) ir.Type {
	shaped, ok := t.(ir.ShapedType)
	if !ok || v.IntN(8) == 0 {
		return pick(v.Rand, v.types...)
	}
	sizes, element := shaped.Shape().Sizes(), shaped.Element()
	var layout ir.Layout
	var extra ir.Attribute
	if m, ok := t.(*ir.MemRefType); ok {
		layout, extra = m.Layout(), m.MemorySpace()
	}
	switch strided, _ := layout.(*ir.StridedAttr); v.IntN(7) {
	case 0:
		element = v.near(element)
	case 1:
		extra = v.c.IntegerAttr(v.c.IntegerType(64), 1)
	case 2, 3:
		numbers := append(slices.Repeat([]int64{1}, len(sizes)), 0)
		if strided != nil {
			numbers = append(strided.Strides(), strided.Offset())
		}
		i := v.IntN(len(numbers))
		numbers[i] = v.number(numbers[i])
		layout = pick[ir.Layout](v.Rand, nil, v.c.StridedAttr(numbers[len(sizes)], numbers[:len(sizes)]...), v.c.StridedAttr(numbers[len(sizes)], numbers[:len(sizes)]...))
	default:
		sizes = edited(v, sizes, v.number, 1)
	}
	var changed ir.Type
	var err error
	switch t.(type) {
	case *ir.VectorType:
		changed, err = v.c.TryVectorType(sizes, element)
	case *ir.MemRefType, *ir.UnrankedMemRefType:
		changed, err = v.c.TryMemRefType(sizes, element, layout, extra)
	default:
		changed, err = v.c.TryTensorType(sizes, element, extra)
	}
	if err != nil || changed == t {
		return v.near(t)
	}
	return changed
}

// input returns a new argument of the function around the operation, or nil if there is none.
func (v *vandal) input(t ir.Type) *ir.Value {
	for function := v.op.Parent(); function != nil; function = function.Parent() {
		if holder, ok := function.Attr("function_type").(*ir.TypeAttr); ok {
			signature := holder.Value().(*ir.FunctionType)
			function.SetAttr("function_type", v.c.TypeAttr(v.c.FunctionType(append(signature.Inputs(), t), signature.Results())))
			function.SetAttr("arg_attrs", nil)
			return function.Region(0).First().AddArgument(t, nil)
		}
	}
	return nil
}

func (v *vandal) operandType() {
	if n := v.op.NumOperands(); n > 0 {
		i := v.IntN(n)
		v.op.SetOperand(i, v.input(v.near(v.op.Operand(i).Type())))
	}
}

func (v *vandal) resultType() {
	if n := v.op.Results().Len(); n > 0 {
		result := v.op.Result(v.IntN(n))
		result.SetType(v.near(result.Type()))
	}
}

// everyType changes one type wherever the operation has it, which often gives another valid operation.
func (v *vandal) everyType() {
	values := append(v.op.Operands().Values(), v.op.Results().Values()...)
	if len(values) == 0 {
		return
	}
	old := pick(v.Rand, values...).Type()
	changed := v.near(old)
	for op := range v.op.Walk() {
		for _, value := range op.Results().Values() {
			if value.Type() == old {
				value.SetType(changed)
			}
		}
		for i, value := range op.Operands().Values() {
			if value.Type() == old {
				op.SetOperand(i, v.input(changed))
			}
		}
	}
}

func (v *vandal) attribute() {
	names := slices.DeleteFunc(v.op.Name().Attributes(), func(name string) bool { return name == "operand_segment_sizes" })
	for name := range v.op.Attributes().All() {
		names = append(names, name)
	}
	if len(names) == 0 || v.IntN(20) == 0 {
		v.op.SetAttr("other.note", pick(v.Rand, v.attributes...))
		return
	}
	name := pick(v.Rand, names...)
	if strings.HasSuffix(name, "_map") { // MLIR takes any attribute of an affine transfer for a map, and may then never end
		v.op.SetAttr(name, v.similar(v.op.Attr(name)))
		return
	}
	v.op.SetAttr(name, pick(v.Rand, nil, pick(v.Rand, v.attributes...), v.similar(v.op.Attr(name)), v.similar(v.op.Attr(name)), v.similar(v.op.Attr(name))))
}

// similar returns an attribute that is like a, or any other.
func (v *vandal) similar(a ir.Attribute) ir.Attribute {
	switch a := a.(type) {
	case *ir.IntegerAttr:
		return v.c.WrappedIntegerAttr(a.Type(), v.Int64N(18)-1)
	case *ir.TypeAttr:
		if t, ok := a.Value().(*ir.FunctionType); ok {
			return v.c.TypeAttr(pick(v.Rand,
				v.c.FunctionType(edited(v, t.Inputs(), v.near, v.types[0]), t.Results()),
				v.c.FunctionType(t.Inputs(), edited(v, t.Results(), v.near, v.types[0]))))
		}
		return v.c.TypeAttr(v.near(a.Value()))
	case *ir.ArrayAttr:
		return v.c.ArrayAttr(edited(v, a.Elements(), v.similar, v.attributes[4])...)
	case *ir.DenseArrayAttr:
		return v.c.DenseArrayAttr(a.Element(), v.elements(a, a.Element())...)
	case *ir.DenseAttr:
		if element, ok := a.Type().(ir.ShapedType).Element().(*ir.IntegerType); ok {
			elements := v.elements(a, element)
			return v.c.DenseAttr(v.c.TensorType([]int64{int64(len(elements))}, element, nil), elements...)
		}
	case *ir.AffineMapAttr:
		m, one := a.Map(), v.c.Affine().Const(1)
		return v.c.AffineMapAttr(pick(v.Rand,
			m.Context().Map(m.NumDims(), m.NumSymbols(), edited(v, m.Results(), one.Add, one)...),
			m.Context().Map(m.NumDims()+1, m.NumSymbols(), m.Results()...)))
	}
	return pick(v.Rand, v.attributes...)
}

func (v *vandal) elements(a ir.Elements, t ir.Type) (elements []ir.Attribute) {
	for i := range a.Len() {
		elements = append(elements, a.At(i))
	}
	change := func(a ir.Attribute) ir.Attribute {
		x, _ := a.(*ir.IntegerAttr).Int64()
		return v.c.WrappedIntegerAttr(t, v.number(x))
	}
	return edited(v, elements, change, ir.Attribute(v.c.WrappedIntegerAttr(t, 1)))
}

// operandCount adds or removes an operand, and may keep the sizes of the segments right.
func (v *vandal) operandCount() {
	operands := v.op.MutableOperands()
	if segments, err := operands.Split("operandSegmentSizes"); err == nil && len(segments) > 0 && v.IntN(4) > 0 {
		operands = pick(v.Rand, segments...)
	}
	if r, err := operands.Range(); err == nil {
		operands.Assign(edited(v, r.Values(), func(x *ir.Value) *ir.Value { return x }, v.input(v.c.IndexType()))...)
	}
}

// otherCount makes the operation again, with more or fewer results, regions or successors.
func (v *vandal) otherCount() {
	old := v.op
	if old.Results().HasUses() {
		return
	}
	state := ir.OperationState{Name: old.Name().String(), Operands: old.Operands().Values(), Attributes: old.Attributes().Entries(), Properties: old.Properties()}
	for _, result := range old.Results().Values() {
		state.Results = append(state.Results, result.Type())
	}
	for i := range old.NumRegions() {
		state.Regions = append(state.Regions, old.Region(i).Clone(nil))
	}
	for i := range old.NumSuccessors() {
		state.Successors = append(state.Successors, old.Successor(i))
	}
	switch choice := v.IntN(4); {
	case len(state.Successors) > 0 && choice > 0:
		state.Successors = edited(v, state.Successors, func(*ir.Block) *ir.Block { return old.Block() }, state.Successors[0])
	case choice == 0:
		state.Regions = append(state.Regions[:v.IntN(len(state.Regions)+1)], make([]*ir.Region, v.IntN(2))...)
		if last := len(state.Regions) - 1; last >= 0 && state.Regions[last] == nil {
			state.Regions[last] = new(ir.Region)
		}
	default:
		state.Results = edited(v, state.Results, v.near, ir.Type(v.c.IndexType()))
	}
	v.op = ir.NewBuilder(v.c).Before(old).Create(state)
	old.Erase()
}

// region changes the arguments, the terminator or the blocks of a region.
func (v *vandal) region() {
	if v.op.NumRegions() == 0 {
		v.attribute()
		return
	}
	r := v.op.Region(v.IntN(v.op.NumRegions()))
	entry := r.First()
	if entry == nil || entry.Len() == 0 {
		r.Insert(new(ir.Block), nil)
		return
	}
	switch b := ir.NewBuilder(v.c).AtEnd(entry); v.IntN(7) {
	case 0:
		entry.AddArgument(pick(v.Rand, v.types[2], ir.Type(v.c.IndexType())), nil)
	case 1:
		entry.EraseArgument(v.IntN(entry.NumArguments() + 1))
	case 2:
		if n := entry.NumArguments(); n > 0 {
			argument := entry.Argument(v.IntN(n))
			argument.SetType(v.near(argument.Type()))
		}
	case 3:
		entry.Last().Erase()
	case 4:
		operands := entry.Last().Operands().Values()
		entry.Last().Erase()
		b.Create(ir.OperationState{Name: pick(v.Rand, "scf.yield", "affine.yield", "func.return", "other.end"), Operands: operands})
	case 5:
		r.Insert(entry.Clone(nil), nil)
	default:
		entry.Erase()
	}
}

// place moves the operation into a loop, and gives it an operand that is made of the loop's counter.
func (v *vandal) place() {
	index := v.input(v.c.IndexType())
	if index == nil || v.op.Results().HasUses() || v.op.Next() == nil {
		return
	}
	text := `func.func @f(%n: index, %k: i32, %m: memref<?xindex>) {` + pick(v.Rand,
		`affine.for %i = 0 to 4 {`, `scf.for %i = %n to %n step %n {`, `affine.parallel (%i) = (0) to (4) {`) + `%x = ` + pick(v.Rand,
		`affine.apply affine_map<(d0) -> (d0 + 1)>(%i)`, `affine.apply affine_map<()[s0] -> (s0)>()[%n]`, `arith.addi %i, %n : index`,
		`arith.addi %n, %n : index`, `arith.divsi %n, %n : index`, `arith.constant 0 : index`, `arith.constant 2 : index`,
		`affine.min affine_map<(d0) -> (d0, 1)>(%i)`, `affine.linearize_index [%i, %n] by (4) : index`, `memref.dim %m, %i : memref<?xindex>`,
		`memref.load %m[%n] : memref<?xindex>`, `arith.index_cast %k : i32 to index`) + ` } return }`
	module, err := parse.File(v.c, "", []byte(text))
	if err != nil {
		panic(err)
	}
	entry := module.Region(0).First().First().Region(0).First()
	loop := entry.First().Clone(map[*ir.Value]*ir.Value{
		entry.Argument(0): index, entry.Argument(1): v.input(entry.Argument(1).Type()), entry.Argument(2): v.input(entry.Argument(2).Type()),
	})
	body := loop.Region(0).First()
	made := pick(v.Rand, body.Argument(0), body.First().Result(0), body.First().Result(0))
	v.op.Block().Insert(loop, v.op)
	body.Insert(v.op, body.Last())
	for _, i := range v.Perm(v.op.NumOperands()) {
		if v.op.Operand(i).Type() == made.Type() {
			v.op.SetOperand(i, made)
			return
		}
	}
}
