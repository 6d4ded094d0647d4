package rewrite_test

import (
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/rewrite"
)

func TestRegionsThatMergingMakesEqualAreMergedInTheSameRun(t *testing.T) {
	conditional := func(result, body string) string {
		return result + ` = "scf.if"(%c) ({
			%a = "arith.subi"(%x, %x) : (i32, i32) -> i32
			%inner = "scf.if"(%c) ({ "scf.yield"(%a) : (i32) -> () }, {}) : (i1) -> i32
			` + body + `
			"scf.yield"(%sum) : (i32) -> ()
		}, {}) : (i1) -> i32
		`
	}
	module := read(t, newContext(), function(
		conditional("%p", `%sum = "arith.addi"(%inner, %a) : (i32, i32) -> i32`)+
			conditional("%q", `%b = "arith.subi"(%x, %x) : (i32, i32) -> i32  %sum = "arith.addi"(%b, %inner) : (i32, i32) -> i32`)+
			`"u.use"(%p, %q) : (i32, i32) -> ()`))
	check(t, rewrite.CSE(module))
	wantNames(t, module, "func.func scf.if arith.subi scf.if scf.yield arith.addi scf.yield u.use func.return")
}

func TestTheEffectsInAnIsolatedOperationCount(t *testing.T) {
	task := &ir.OperationDef{Name: "t.task", Traits: traits(ir.IsolatedFromAbove, ir.NestedEffects, ir.NoTerminator)}
	for _, pass := range []func(*ir.Operation) error{rewrite.CSE, canonicalize} {
		module := read(t, newContext(task), `"t.task"() ({ "t.task"() ({ "u.work"() : () -> () }) : () -> () }) : () -> ()
			"t.task"() ({ %m = "memref.alloc"() : () -> memref<i32> }) : () -> ()`)
		check(t, pass(module))
		wantNames(t, module, "t.task t.task u.work")
	}
}

func TestAWriteInABlockThatCannotBeReachedKeepsReadsApart(t *testing.T) {
	module := read(t, newContext(), function(start+`%a = "memref.load"(%m) : (memref<i32>) -> i32
		"scf.execute_region"() ({
			"scf.yield"() : () -> ()
		^unreached:
			"scf.if"(%true) ({ "memref.store"(%v0, %m) : (i32, memref<i32>) -> ()  "scf.yield"() : () -> () }, {}) : (i1) -> ()
			"scf.yield"() : () -> ()
		}) : () -> ()
		%b = "memref.load"(%m) : (memref<i32>) -> i32
		"u.use"(%a, %b) : (i32, i32) -> ()`))
	check(t, rewrite.CSE(module))
	if got := names(module); strings.Count(got, "memref.load") != 2 {
		t.Errorf("got %s", got)
	}
}

func TestAMergedOperationGivesItsLocationToOneWithout(t *testing.T) {
	module := read(t, newContext(), function(`%a = "arith.addi"(%x, %x) : (i32, i32) -> i32 loc(unknown)
		%b = "arith.addi"(%x, %x) : (i32, i32) -> i32 loc("second")
		%d = "arith.addi"(%x, %x) : (i32, i32) -> i32 loc("third")
		"u.use"(%a, %b, %d) : (i32, i32, i32) -> ()`))
	check(t, rewrite.CSE(module))
	sum := module.Region(0).First().First().Region(0).First().First()
	if got := sum.Location().String(); got != `loc("second")` {
		t.Errorf("got %s", got)
	}
}
