package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

func TestDominanceOfOperationsBlocksAndValues(t *testing.T) {
	c := open()
	ops := operations(c, `"t.f"() ({
		%a = "t.a"() : () -> i1
		"t.b"()[^left, ^join] : () -> ()
	^left(%x: i1):
		%g = "t.g"() ({
			%p = "t.p"() : () -> i1
			%q = "t.q"() : () -> i1
		}) : () -> i1
		"t.l"()[^join] : () -> ()
	^join:
		"t.j"() : () -> ()
	^dead:
		%d = "t.d"() : () -> i1
	}) : () -> ()`)[1:]
	ops = append(ops, c.NewOperation(ir.OperationState{Name: "t.z", Results: []ir.Type{c.IndexType()}})) // in no block
	op := func(name string) *ir.Operation { return ops[strings.Index(names(ops), name)] }
	those := func(test func(*ir.Operation) bool) string {
		return names(slices.DeleteFunc(slices.Clone(ops), func(op *ir.Operation) bool { return !test(op) }))
	}
	var d ir.Dominance
	for name, want := range map[string]string{"f": "fabgpqljd", "a": "abgpqljd", "b": "bgpqljd", "g": "gpqld", "q": "pq", "j": "jd", "d": "d", "z": "z"} {
		prints(t, name+" "+want, name, those(func(other *ir.Operation) bool { return d.Operations(op(name), other) }))
	}
	left := op("g").Block()
	for v, want := range map[*ir.Value]string{
		op("a").Result(0): "bgpqljd", op("g").Result(0): "ld", op("q").Result(0): "pq", left.Argument(0): "gpqld", op("d").Result(0): "", op("z").Result(0): "",
	} {
		prints(t, want, those(func(user *ir.Operation) bool { return d.Value(v, user) }))
	}
	prints(t, "gpqld", those(func(op *ir.Operation) bool { return op.Block() != nil && d.Blocks(left, op.Block()) }))
	prints(t, "d", those(func(op *ir.Operation) bool { return op.Block() != nil && !d.Reaches(op.Block()) }))
}

func TestDominanceInABlockOfNoRegion(t *testing.T) {
	b := operations(open(), nest)[3].Block().Clone(nil)
	var d ir.Dominance
	prints(t, "true false true", d.Operations(b.First(), b.Last()), d.Operations(b.Last(), b.First()), d.Value(b.Argument(0), b.Last()))
	prints(t, "true false", d.Reaches(b), d.Blocks(b, new(ir.Block)))
}
