package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

func names(ops []*ir.Operation) (text string) {
	for _, op := range ops {
		text += strings.TrimPrefix(op.Name().String(), "t.")
	}
	return text
}

const nest = `
%a = "t.a"() : () -> i1
"t.b"() ({
^entry(%x: i1):
  %c = "t.c"(%a, %x) : (i1, i1) -> i1
  "t.d"(%c, %c)[^next] : (i1, i1) -> ()
^next:
  "t.e"() : () -> ()
}) : () -> ()`

func TestCreationChecksTheState(t *testing.T) {
	c, other := open(), open()
	ops, foreign := operations(c, nest), operations(other, nest)
	free, gone := new(ir.Region), c.NewOperation(ir.OperationState{Name: "t.gone", Results: []ir.Type{c.IndexType()}})
	prints(t, "<nil>", gone.Erase())
	for want, state := range map[string]ir.OperationState{
		"must not be empty":    {},
		"different contexts":   {Name: "t.x", Operands: []*ir.Value{ops[1].Result(0), foreign[1].Result(0)}},
		"belong to different":  {Name: "t.x", Properties: other.UnitAttr()},
		"a value is erased":    {Name: "t.x", Operands: []*ir.Value{gone.Result(0)}},
		"attribute is nil":     {Name: "t.x", Results: []ir.Type{nil}},
		"the block is nil":     {Name: "t.x", Successors: []*ir.Block{nil}},
		"to another operation": {Name: "t.x", Operands: []*ir.Value{ops[1].Result(0)}, Regions: []*ir.Region{free, ops[2].Region(0)}},
		"the values belong":    {Name: "t.x", Regions: []*ir.Region{foreign[2].Region(0).Clone(nil)}},
		"has no operation":     {Name: "builtin.x"},
	} {
		fails(t, want, failure(c.TryNewOperation(state)))
	}
	prints(t, "true true", ops[1].Result(0).HasOneUse(), free.Parent() == nil)
}

func TestInherentAttributesAndDefaults(t *testing.T) {
	c := ir.NewContext()
	prints(t, "<nil>", c.Register(dialects(&ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{{
		Name: "d.op", Attributes: []string{"a", "b"},
		Defaults: func(c *ir.Context) []ir.NamedAttribute {
			return attr(c, "{a = 0, b = 0}").(*ir.DictionaryAttr).Entries()
		},
	}}})))
	op := operations(c, `"d.op"() {a = 1, c} : () -> ()`)[1]
	prints(t, `"d.op"() <{a = 1 : i64, b = 0 : i64}> {c} : () -> ()`, op)
	prints(t, `<nil> <nil> <nil> "d.op"() {c, e} : () -> ()`, op.SetAttr("a", nil), op.SetAttr("b", nil), op.SetAttr("e", c.UnitAttr()), op)
}

func TestMovingAndWalking(t *testing.T) {
	c := open()
	ops := operations(c, nest)
	a, b, entry := ops[1], ops[2], ops[3].Block()
	prints(t, "bcde cdeb dc", names(slices.Collect(b.Walk())), names(slices.Collect(b.WalkUp())), names(append(ops[3].Results().Users(), a.Result(0).Users()...)))
	prints(t, "<nil> <nil>", entry.Insert(a, ops[4]), b.Region(0).Insert(entry, nil))
	prints(t, "becad 3 true", names(slices.Collect(b.Walk())), entry.Len(), slices.Equal(ops[5].Block().Predecessors(), []*ir.Block{entry}))
	fails(t, "inside itself", entry.Append(ops[0]))
	fails(t, "inside itself", b.Region(0).Insert(b.Block(), nil))
	fails(t, "not in the block", entry.Insert(a, b))
	fails(t, "different contexts", entry.Append(open().NewModule(nil)))
}

func TestErasingWhatIsUsedIsAnError(t *testing.T) {
	ops := operations(open(), nest)
	before := ops[0].String()
	fails(t, `"t.c" still uses it`, ops[1].Erase())
	fails(t, `"t.d" still uses it`, ops[5].Block().Erase())
	fails(t, `"t.c" still uses it`, ops[3].Block().EraseArgument(0))
	prints(t, before, ops[0])
	for op := range ops[0].Walk() {
		if op == ops[2] {
			prints(t, "<nil>", op.Erase())
		}
	}
	prints(t, "true false <nil> 0", ops[4].Erased(), ops[1].Results().HasUses(), ops[1].Erase(), ops[0].Region(0).First().Len())
	fails(t, "erased", ops[1].Erase())
}

func TestCloneMapsValues(t *testing.T) {
	ops := operations(open(), nest)
	with := ops[0].Region(0).First().AddArgument(ops[1].Result(0).Type(), nil)
	values := map[*ir.Value]*ir.Value{ops[1].Result(0): with}
	clone := ops[2].Region(0).Clone(values)
	prints(t, "true true true", clone.First().First().Operand(0) == with, values[ops[3].Result(0)] == clone.First().Last().Operand(1), clone.First().Last().Successor(0) == clone.Last())
	prints(t, "false true", ir.Equivalence{}.Regions(clone, ops[2].Region(0)), ir.Equivalence{Check: func(a, b *ir.Value) bool { return true }}.Regions(clone, ops[2].Region(0)))
}

func TestAClonedBlockHasItsOwnArguments(t *testing.T) {
	ops := operations(open(), nest)
	clone := ops[3].Block().Clone(nil)
	c, d := clone.Last().Prev(), clone.Last()
	prints(t, "cd true 1", names([]*ir.Operation{c, d}), clone.Region() == nil, ops[2].NumRegions())
	prints(t, "true true", slices.Equal(c.Operands().Values(), append([]*ir.Value{ops[1].Result(0)}, clone.Arguments()...)), d.Successor(0) == ops[5].Block())
	prints(t, "true true", ops[3].Block().Argument(0).HasOneUse(), d.Operand(0) == c.Result(0))
}

func TestCommutativeOperandsMatchThroughKnownEquivalences(t *testing.T) {
	c := open()
	prints(t, "<nil>", c.Register(toy))
	ops := operations(c, `%v:4 = "t.v"() : () -> (i8, i8, i8, i8)
		%a = "toy.add"(%v#0, %v#0, %v#1) : (i8, i8, i8) -> i8
		%b = "toy.add"(%v#3, %v#2, %v#0) : (i8, i8, i8) -> i8
		%c = "toy.add"(%v#3, %v#2, %v#1) : (i8, i8, i8) -> i8`)
	var marked []*ir.Value
	e := ir.Equivalence{
		IgnoreLocations: true,
		Check:           func(a, b *ir.Value) bool { return a.Index()%2 == b.Index()%2 },
		HashValue:       func(v *ir.Value) uint64 { return uint64(v.Index() % 2) },
		Mark:            func(a, b *ir.Value) { marked = append(marked, a, b) },
	}
	prints(t, "true true false false", e.Operations(ops[2], ops[3]), e.Hash(ops[2]) == e.Hash(ops[3]), e.Operations(ops[2], ops[4]), e.Hash(ops[2]) == e.Hash(ops[4]))
	prints(t, "true", slices.Equal(marked, []*ir.Value{ops[2].Result(0), ops[3].Result(0)}))
}

func TestAShallowFingerprintIgnoresTheInsides(t *testing.T) {
	c := open()
	ops := operations(c, nest)
	before := ops[2].Fingerprint(false)
	prints(t, "<nil> true", ops[3].SetAttr("x", c.UnitAttr()), ops[2].Fingerprint(false) == before)
	prints(t, "<nil> false", ops[2].SetAttr("x", c.UnitAttr()), ops[2].Fingerprint(false) == before)
}

func TestOperandRanges(t *testing.T) {
	op := operations(open(), `%a = "t.a"(%a, %a, %a) {s = array<i32: 1, 0, 2>, short = array<i32: 2>} : (i1, i1, i1) -> i1`)[1]
	segments := must(op.Operands().Split("s"))
	prints(t, "true 2", must(segments[0].Join(segments[1:]...)) == op.Operands(), segments[2].Slice(1, 2).Start())
	fails(t, "follow one another", failure(segments[2].Join(segments[0])))
	fails(t, "has 3 operands to split", failure(op.Operands().Split("short")))
	fails(t, "array<i32>", failure(op.MutableOperands().Split("none")))
	fails(t, "out of range", op.SetOperand(3, op.Result(0)))
	inner := must(must(op.MutableOperands().Split("s"))[2].Split("short"))[0]
	prints(t, "<nil> {s = array<i32: 1, 0, 3>, short = array<i32: 3>}", inner.Insert(1, op.Result(0)), op.Attributes())
}

func TestErasingASpanOfOperands(t *testing.T) {
	op := operations(open(), `%v:4 = "t.a"(%v#0, %v#1, %v#2, %v#3) : (i1, i1, i1, i1) -> (i1, i1, i1, i1)`)[1]
	prints(t, "<nil>", op.MutableOperands().Erase(1, 3))
	prints(t, "2 3 false", op.NumOperands(), op.Operands().Slice(1, 2).At(0).Index(), op.Results().Slice(1, 3).HasUses())
}

func TestReplacingSomeUsesOfARangeOfResults(t *testing.T) {
	op := operations(open(), `%v:3 = "t.a"(%v#0, %v#0, %v#1) : (i1, i1, i1) -> (i1, i1, i1)`)[1]
	all := op.Results()
	prints(t, "<nil>", all.Slice(0, 2).ReplaceUsesIf(all.Slice(1, 3).Values(), func(u ir.Use) bool { return u.Index > 0 }))
	prints(t, "true", slices.Equal(op.Operands().Values(), []*ir.Value{all.At(0), all.At(1), all.At(2)}))
	fails(t, "got 1 ", all.ReplaceAllUses(all.At(0)))
}

func TestSetAttributesReplacesThemAll(t *testing.T) {
	c := open()
	op := operations(c, `"t.a"() <{p}> {a, b} : () -> ()`)[1]
	prints(t, "<nil>", op.SetAttributes(attr(c, "{c}").(*ir.DictionaryAttr)))
	fails(t, "different contexts", op.SetAttributes(open().DictionaryAttr()))
	fails(t, "nil", op.SetAttributes(nil))
	prints(t, `"t.a"() <{p}> {c} : () -> ()`, op)
}

func TestErasedAndForeignValuesAreRefused(t *testing.T) {
	c := open(ir.WithOperationNotes())
	ops := operations(c, `"t.a"() {a = [tuple<i7>]} : () -> ()`)
	prints(t, "<nil> true", ops[0].Verify(), c.Erase(c.IntegerType(7)))
	prints(t, `f:1:1: error: "t.a" holds i7, which is erased
f:1:1: note: the operation is "t.a"() {a = [tuple<i7>]} : () -> ()`, ops[0].Verify())
	ops = operations(c, nest)
	prints(t, "<nil>", ops[2].Verify())
	fails(t, "different contexts", failure(ops[3].Block().TryAddArgument(open().IndexType(), nil)))
	b := new(ir.Block)
	b.AddArgument(open().IndexType(), nil)
	fails(t, "different contexts", ops[2].Region(0).Insert(b, nil))
}

func TestTwoFilesMeetInOnePrintout(t *testing.T) {
	c, module := open(), (*ir.Operation)(nil)
	for _, n := range []string{"1", "2"} {
		ops := operations(c, `#map = affine_map<() -> (`+n+`)>
			"t.a"() {a = #d.x<#map, #map1>, r = dense_resource<r> : tensor<i8>} : () -> ()
			{-# dialect_resources: {builtin: {r: "0x010000000`+n+`"}} #-}`)
		if module == nil {
			module = ops[0]
		}
		prints(t, "<nil>", module.Region(0).First().Append(ops[1]))
	}
	var text strings.Builder
	prints(t, `<nil> #map = affine_map<() -> (1)>
#map2 = affine_map<() -> (2)>
"builtin.module"() ({
  "t.a"() {a = #d.x<#map, #map1>, r = dense_resource<r> : tensor<i8>} : () -> ()
  "t.a"() {a = #d.x<#map2, #map1>, r = dense_resource<r_1> : tensor<i8>} : () -> ()
}) : () -> ()

{-#
  dialect_resources: {
    builtin: {
      r: "0x0100000001",
      r_1: "0x0100000002"
    }
  }
#-}`, module.Print(&text, ir.PrintOptions{NoLocations: true}), &text)
}

func TestVerifyFindsWhatASweepOrAnAffineContextHasErased(t *testing.T) {
	c := open()
	op := operations(c, `"t.a"() {a = [memref<4xi8, affine_map<(i) -> (i + 7)>>]} : () -> ()`)[0]
	prints(t, "<nil>", op.Verify())
	c.Affine().Sweep()
	fails(t, "which is erased", op.Verify())

	c = open()
	op = operations(c, `"t.a"() {a = [tuple<i7>]} : () -> ()`)[0]
	c.Sweep(op.Name(), op.Region(0).First().First().Name(), op.Location())
	fails(t, "which is erased", op.Verify())
}
