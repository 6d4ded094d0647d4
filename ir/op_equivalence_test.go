package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

// operandsOfTwoTypes returns a maker of operations that use four values from outside. The last is of another type.
func operandsOfTwoTypes(t *testing.T) func(name string, operands ...int) *ir.Operation {
	c := open()
	prints(t, "<nil>", c.Register(toy))
	source := operations(c, `"t.v"() : () -> (i8, i8, i8, i16)`)[1]
	return func(name string, operands ...int) *ir.Operation {
		op := c.NewOperation(ir.OperationState{Name: name, Results: []ir.Type{c.IndexType()}})
		for _, i := range operands {
			prints(t, "<nil>", op.MutableOperands().Append(source.Result(i)))
		}
		return op
	}
}

func TestOperandsOfTwoTypesDifferWhateverTheCallbacksSay(t *testing.T) {
	use := operandsOfTwoTypes(t)
	check := ir.Equivalence{Check: func(_, _ *ir.Value) bool { return true }}
	both := check
	both.CheckCommutative = func(_, _ []*ir.Value) bool { return true }
	for _, e := range []ir.Equivalence{check, both} {
		for _, name := range []string{"t.op", "toy.add"} {
			prints(t, "true false", e.Operations(use(name, 0, 1), use(name, 2, 2)), e.Operations(use(name, 0, 1), use(name, 0, 3)))
		}
		prints(t, "true false", e.Operations(use("toy.add", 0, 3), use("toy.add", 3, 1)), e.Operations(use("t.op", 0, 3), use("t.op", 3, 1)))
	}
}

func TestCheckCommutativeDecidesForCommutativeOperationsAlone(t *testing.T) {
	use := operandsOfTwoTypes(t)
	var given []int
	verdict := true
	e := ir.Equivalence{CheckCommutative: func(a, b []*ir.Value) bool {
		for _, v := range slices.Concat(a, b) {
			given = append(given, v.Index())
		}
		return verdict
	}}
	a, b := use("toy.add", 1, 3, 0), use("toy.add", 2, 2, 3)
	prints(t, "true true", e.Operations(a, b), e.Hash(a) == e.Hash(b))
	prints(t, "false", e.Operations(use("t.op", 0), use("t.op", 1)))
	prints(t, "[1 3 0 2 2 3]", given)
	verdict = false
	prints(t, "false", e.Operations(a, a.Clone(nil)))
}

func TestHashResultChangesTheHashAndNoComparison(t *testing.T) {
	use := operandsOfTwoTypes(t)
	a, b, c := use("t.op"), use("t.op"), use("t.op")
	classes := map[*ir.Value]uint64{a.Result(0): 1, b.Result(0): 1, c.Result(0): 2}
	e := ir.Equivalence{HashResult: func(v *ir.Value) uint64 { return classes[v] }}
	prints(t, "true false true", e.Hash(a) == e.Hash(b), e.Hash(a) == e.Hash(c), e.Operations(a, c))
}

func TestASuccessorOutsideMustBeTheSameBlock(t *testing.T) {
	ops := operations(open(), `"t.f"() ({
		"t.br"()[^a] : () -> ()
	^a: "t.br"()[^a] : () -> ()
	^b: "t.br"()[^b] : () -> ()
	}) : () -> ()`)
	e := ir.Equivalence{IgnoreLocations: true}
	prints(t, "true false true", e.Operations(ops[2], ops[3]), e.Operations(ops[3], ops[4]), e.Operations(ops[1], ops[1].Clone(nil)))
}

func TestTwoReadingsOfOneFileAreEquivalent(t *testing.T) {
	const text = `#r = dense_resource<r> : tensor<i8>
		%v = "t.a"() <{p = [#r]}> ({
		^entry(%x: tensor<1xi8, #r> loc(fused<#r>["n"])):
		}) {a = {b = #r}, o = #d.x<#r>, gone = dense_resource<gone> : tensor<i8>} : () -> tensor<1xi8, #r> loc(fused<#r>["n"])
		{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}`
	c, e := open(), ir.Equivalence{}
	a, b := operations(c, text)[1], operations(c, text)[1]
	prints(t, "false true true", a.Properties() == b.Properties(), e.Operations(a, b), e.Hash(a) == e.Hash(b))
	for old, changed := range map[string]string{"07": "08", "0x01": "0x02", "<gone>": "<lost>", "{b =": "{c =", "[#r]": "[#r, #r]"} {
		if e.Operations(a, operations(c, strings.Replace(text, old, changed, 1))[1]) {
			t.Errorf("it is still equivalent with %s for %s", changed, old)
		}
	}
}

func TestADistinctAttributeMatchesOnlyItself(t *testing.T) {
	const text = `"t.a"() {a = distinct[0]<dense_resource<r> : tensor<i8>>} : () -> ()`
	c, e := open(), ir.Equivalence{}
	a, b := operations(c, text)[1], operations(c, text)[1]
	prints(t, "true false true", e.Operations(a, a.Clone(nil)), e.Operations(a, b), a.Digest() == b.Digest())
}
