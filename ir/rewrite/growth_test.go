package rewrite_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/rewrite"
)

// repeat joins n copies of a text. In copy i, #0 stands for i and #1 for i+1.
func repeat(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(numbered(i, text))
	}
	return all.String()
}

func numbered(i int, text string) string {
	return strings.NewReplacer("#0", fmt.Sprint(i), "#1", fmt.Sprint(i+1)).Replace(text) + "\n"
}

const (
	start = `%v0 = "arith.constant"() {value = 1 : i32} : () -> i32
		%true = "arith.constant"() {value = true} : () -> i1
		%m = "u.memory"() : () -> memref<i32>
		`
	useLast = `"u.use"(%v#0) : (i32) -> ()`
)

func foldChain(n int) string {
	return start + repeat(n, `%v#1 = "arith.addi"(%v#0, %v0) : (i32, i32) -> i32`) + numbered(n, useLast)
}

func manyReads(n int) string {
	return start + repeat(n, `%a#0 = "memref.load"(%m) : (memref<i32>) -> i32
		%b#0 = "memref.load"(%m) : (memref<i32>) -> i32
		%s#0 = "arith.addi"(%a#0, %b#0) : (i32, i32) -> i32
		"memref.store"(%s#0, %m) : (i32, memref<i32>) -> ()`)
}

// diamonds is a chain of branches. The condition of each is known only once the loop beside the one before is erased.
func diamonds(n int) string {
	return start + `"cf.br"(%true)[^join0] : (i1) -> ()` + repeat(n, `^join#0(%k#0: i1):
			"cf.cond_br"(%k#0)[^then#0, ^loop#0] : (i1) -> ()
		^then#0:
			"u.work"() : () -> ()
			"cf.br"(%k#0)[^join#1] : (i1) -> ()
		^loop#0:
			"cf.cond_br"(%c)[^loop#0, ^exit#0] : (i1) -> ()
		^exit#0:
			"cf.br"(%c)[^join#1] : (i1) -> ()`) + numbered(n, `^join#0(%k#0: i1):`)
}

// shapes are the bodies of functions that grow with n.
var shapes = map[string]func(n int) string{
	"a chain of folds": foldChain,
	"many reads":       manyReads,
	"many diamonds":    diamonds,
	"a dead chain": func(n int) string {
		return `%v0 = "u.def"() : () -> i32` + repeat(n, `%v#1 = "arith.addi"(%v#0, %x) : (i32, i32) -> i32`)
	},
	"a chain of Canonicalize hooks": func(n int) string {
		return `%v0 = "arith.constant"() {value = 0 : i32} : () -> i32` + repeat(n, `%v#1 = "t.twice"(%v#0) : (i32) -> i32`) + numbered(n, useLast)
	},
	"blocks in reverse order": func(n int) string {
		return numbered(n, `"cf.cond_br"(%c)[^b#0, ^b0] : (i1) -> ()`) + repeat(n, `^b#1:
			"u.work"() : () -> ()
			"cf.br"()[^b#0] : () -> ()`) + "^b0:"
	},
	"regions that differ only inside": func(n int) string {
		return repeat(n, `%d#0 = "u.def"() : () -> i32
			%r#0 = "scf.if"(%c) ({ "scf.yield"(%d#0) : (i32) -> () }, { "scf.yield"(%x) : (i32) -> () }) : (i1) -> i32
			"u.use"(%r#0) : (i32) -> ()`)
	},
	"many regions with branches to inline": func(n int) string {
		return repeat(n, `"scf.execute_region"() ({
				"cf.cond_br"(%c)[^a, ^b] : (i1) -> ()
			^a:
				"u.work"() : () -> ()
				"scf.yield"() : () -> ()
			^b:
				"scf.yield"() : () -> ()
			}) : () -> ()`)
	},
	"a nest with no effects": func(n int) string {
		return repeat(n, `%a#0 = "arith.subi"(%x, %x) : (i32, i32) -> i32  %r#0 = "scf.if"(%c) ({`) +
			numbered(n, `%r#0 = "arith.addi"(%x, %x) : (i32, i32) -> i32`) + closeNest(n)
	},
	"a nest of scopes": func(n int) string {
		return strings.Repeat(`"builtin.module"() ({`, n) + `"u.work"() : () -> ()` + strings.Repeat(`}) : () -> ()`, n)
	},
	"a nest around a write":  func(n int) string { return nest(n, "%c") },
	"a nest that is inlined": func(n int) string { return nest(n, "%true") },
}

func nest(n int, condition string) string {
	return start + strings.Repeat(`"scf.if"(`+condition+`) ({`, n) + `"memref.store"(%x, %m) : (i32, memref<i32>) -> ()` +
		strings.Repeat(` "scf.yield"() : () -> () }, {}) : (i1) -> ()`, n)
}

// closeNest ends n conditionals, each of which yields the result of the one in it.
func closeNest(n int) string {
	var text strings.Builder
	for i := n; i > 0; i-- {
		text.WriteString(numbered(i, `"scf.yield"(%r#0) : (i32) -> () }, {}) : (i1) -> i32`))
	}
	return text.String() + numbered(0, `"u.use"(%r#0) : (i32) -> ()`)
}

// The cost of a pass is taken to be its visits, its calls of hooks and its allocations.
func TestCostGrowsInProportion(t *testing.T) {
	if testing.Short() {
		t.Skip("the counts are the same in every build")
	}
	const small, factor, mostGrowth = 40, 8, 11
	visits := rewrite.Pattern{Name: "count", Rewrite: func(*ir.Operation, *ir.Rewriter) (bool, error) {
		hookCalls.Add(1)
		return false, nil
	}}
	passes := map[string]func(*ir.Operation) error{
		"CSE":          rewrite.CSE,
		"Canonicalize": func(op *ir.Operation) error { return rewrite.Canonicalize(op, visits) },
	}
	for shape, body := range shapes {
		for name, pass := range passes {
			cost := func(n int) int64 {
				module := read(t, newContext(twice), function(body(n)))
				before := hookCalls.Load() + allocations()
				check(t, pass(module))
				after := hookCalls.Load() + allocations()
				check(t, module.Verify())
				return after - before
			}
			if low, high := cost(small), cost(small*factor); high > mostGrowth*low {
				t.Errorf("%s of %s costs %d, and %d at %d times the size", name, shape, low, high, factor)
			}
		}
	}
}

func allocations() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.Mallocs)
}

func TestNestsWorkUpToTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a nest of 65,000 levels")
	}
	c := newContext()
	module := c.NewModule(nil)
	b := ir.NewBuilder(c).AtEnd(module.Region(0).First())
	deepen := func() {
		body := new(ir.Block)
		b.Create(ir.OperationState{Name: "scf.while", Regions: []*ir.Region{ir.NewRegion(body)}})
		b.Before(b.AtEnd(body).Create(ir.OperationState{Name: "scf.yield"}))
	}
	for range ir.MaxDepth {
		deepen()
	}
	work := b.Create(ir.OperationState{Name: "u.work"})
	check(t, rewrite.CSE(module))
	check(t, rewrite.Canonicalize(module))
	if work.Erased() {
		t.Fatal("an operation that may do anything is erased")
	}
	deepen()
	wantError(t, rewrite.CSE(module), ir.ErrLimit)
	wantError(t, rewrite.Canonicalize(module), ir.ErrLimit)
}
