package ir_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"weak"

	"github.com/irintern/irintern/ir"
)

// These tests keep one Dominance or Symbols across edits. Package fuzz has a model of random edits.

func succeeds(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Error(err)
	}
}

func branchTo(c *ir.Context, successors ...*ir.Block) *ir.Operation {
	return c.NewOperation(ir.OperationState{Name: "t.br", Successors: successors})
}

func ordinaryOperation(c *ir.Context) *ir.Operation {
	return c.NewOperation(ir.OperationState{Name: "t.op"})
}

func symbolNamed(c *ir.Context, name string) *ir.Operation {
	return c.NewOperation(ir.OperationState{Name: "t.symbol", Attributes: []ir.NamedAttribute{c.Named("sym_name", c.StringAttr(name))}})
}

// chainOfBlocks returns an operation with n blocks, each of which branches to the next.
func chainOfBlocks(c *ir.Context, n int) (*ir.Operation, []*ir.Block) {
	blocks := make([]*ir.Block, n)
	for i := range blocks {
		blocks[i] = new(ir.Block)
	}
	for i, b := range blocks {
		must(b, b.Append(branchTo(c, blocks[i+1:min(i+2, n)]...)))
	}
	return c.NewOperation(ir.OperationState{Name: "t.f", Regions: []*ir.Region{ir.NewRegion(blocks...)}}), blocks
}

func TestDominanceFollowsEditsOfABlock(t *testing.T) {
	c := open()
	x, y, z := ordinaryOperation(c), ordinaryOperation(c), ordinaryOperation(c)
	b := new(ir.Block)
	var d ir.Dominance
	succeeds(t, b.Append(x, y))
	prints(t, "true", d.Operations(x, y))
	succeeds(t, b.Append(z))
	prints(t, "true true false", d.Operations(x, z), d.Operations(x, y), d.Operations(y, x))
	succeeds(t, b.Insert(z, x))
	prints(t, "false true", d.Operations(x, z), d.Operations(z, x))
}

func TestDominanceFollowsEditsOfBranchesAndBlocks(t *testing.T) {
	c := open()
	f, blocks := chainOfBlocks(c, 3)
	entry, middle, end := blocks[0], blocks[1], blocks[2]
	var d ir.Dominance
	prints(t, "true true", d.Blocks(middle, end), d.Reaches(middle))
	succeeds(t, entry.Last().SetSuccessor(0, end))
	prints(t, "false false", d.Blocks(middle, end), d.Reaches(middle))
	succeeds(t, entry.Last().Erase(), entry.Append(branchTo(c, middle)))
	prints(t, "true true", d.Blocks(middle, end), d.Reaches(middle))
	middle.Detach()
	prints(t, "false", d.Reaches(end)) // no path leads through a block outside the region
	succeeds(t, f.Region(0).Insert(middle, entry))
	prints(t, "true false", d.Reaches(end), d.Reaches(entry))
}

func TestSymbolsFollowEveryWayToChangeAName(t *testing.T) {
	c := open()
	module, op := c.NewModule(nil), symbolNamed(c, "a")
	var symbols ir.Symbols
	foundAs := func() (names []string) {
		for _, name := range []string{"a", "b", "c", "d", "e"} {
			if symbols.LookupIn(module, c.SymbolRefAttr(name)) == op {
				names = append(names, name)
			}
		}
		return names
	}
	dictionary := func(name string) *ir.DictionaryAttr { return c.DictionaryAttr(c.Named("sym_name", c.StringAttr(name))) }
	prints(t, "[]", foundAs())
	succeeds(t, module.Region(0).First().Append(op))
	prints(t, "[a]", foundAs())
	succeeds(t, op.SetAttr("sym_name", c.StringAttr("b")))
	prints(t, "[b]", foundAs())
	succeeds(t, op.SetAttributes(dictionary("c")))
	prints(t, "[c]", foundAs())
	succeeds(t, op.SetProperties(dictionary("d")))
	prints(t, "[d]", foundAs())
	succeeds(t, op.SetAttr("sym_name", c.StringAttr("e")))
	prints(t, "[e]", foundAs())
	succeeds(t, op.SetProperties(nil))
	prints(t, "[c]", foundAs())
	succeeds(t, op.Erase())
	prints(t, "[]", foundAs())
}

func TestSymbolsFindMoreLongNamesThanTheyRemember(t *testing.T) {
	c := open()
	module := c.NewModule(nil)
	var symbols ir.Symbols
	for i := range 1500 {
		name := fmt.Sprint(strings.Repeat("n", 300), i)
		op := symbolNamed(c, name)
		succeeds(t, module.Region(0).First().Append(op))
		if symbols.LookupIn(module, c.SymbolRefAttr(name)) != op {
			t.Fatalf("symbol %d is not found", i)
		}
	}
}

func TestQueriesKeepNothingErasedAlive(t *testing.T) {
	c := open()
	f, blocks := chainOfBlocks(c, 3)
	var d ir.Dominance
	var symbols ir.Symbols
	var erased []weak.Pointer[ir.Operation]
	for range 10 {
		table, inner := chainOfBlocks(c, 2)
		op := symbolNamed(c, "s")
		succeeds(t, blocks[1].Insert(op, blocks[1].Last()), blocks[1].Insert(table, op))
		prints(t, "true true", d.Operations(op, blocks[2].Last()), d.Blocks(inner[0], inner[1]))
		prints(t, "true", symbols.Lookup(table, c.SymbolRefAttr("s")) == op)
		succeeds(t, op.Erase(), table.Erase())
		erased = append(erased, weak.Make(op), weak.Make(table))
	}
	erasedBlock := weak.Make(blocks[2])
	succeeds(t, blocks[1].Last().Erase(), blocks[2].Erase())
	blocks[2] = nil
	runtime.GC()
	isAlive := func(p weak.Pointer[ir.Operation]) bool { return p.Value() != nil }
	prints(t, "false false", slices.ContainsFunc(erased, isAlive), erasedBlock.Value() != nil)
	prints(t, "true true", d.Reaches(blocks[1]), symbols.LookupIn(f, c.SymbolRefAttr("s")) == nil)
}

// inParallel calls work with each number below n, in a goroutine for each.
func inParallel(n int, work func(i int)) {
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { work(i) })
	}
	group.Wait()
}

func TestGoroutinesQuerySharedOperations(t *testing.T) {
	c := open()
	_, blocks := chainOfBlocks(c, 20)
	for i := range 20 { // the first round finds no tree or index, and the others find an edited block
		name := fmt.Sprint(i)
		op, branch := symbolNamed(c, name), blocks[i].Last()
		succeeds(t, blocks[i].Append(op, branch))
		if i == 10 {
			succeeds(t, blocks[0].Last().SetSuccessor(0, blocks[2]))
		}
		inParallel(4, func(int) {
			var d ir.Dominance
			var symbols ir.Symbols
			prints(t, "true true", d.Operations(op, branch), d.Operations(op, blocks[19].Last()))
			prints(t, fmt.Sprint(i < 10), d.Reaches(blocks[1]))
			prints(t, "true", symbols.Lookup(branch, c.SymbolRefAttr(name)) == op)
		})
	}
}

func TestGoroutinesRenameSeparateSymbolsOfOneBlock(t *testing.T) {
	c := open()
	module := c.NewModule(nil)
	ops := []*ir.Operation{symbolNamed(c, "f"), symbolNamed(c, "f"), symbolNamed(c, "f"), symbolNamed(c, "f")}
	succeeds(t, module.Region(0).First().Append(ops...))
	var symbols ir.Symbols
	prints(t, "true", symbols.LookupIn(module, c.SymbolRefAttr("f")) == ops[0])
	inParallel(len(ops), func(i int) {
		for range 100 {
			succeeds(t, ops[i].SetAttr("sym_name", c.StringAttr("f")))
			succeeds(t, ops[i].SetAttr("sym_name", c.StringAttr(fmt.Sprint("g", i))))
		}
	})
	for i, op := range ops {
		prints(t, "true", symbols.LookupIn(module, c.SymbolRefAttr(fmt.Sprint("g", i))) == op)
	}
	prints(t, "true", symbols.LookupIn(module, c.SymbolRefAttr("f")) == nil)
}

func TestGoroutinesEditSeparateBlocksOfOneRegion(t *testing.T) {
	c := open()
	f, blocks := chainOfBlocks(c, 4)
	var d ir.Dominance
	var symbols ir.Symbols
	prints(t, "true true", d.Reaches(blocks[3]), symbols.LookupIn(f, c.SymbolRefAttr("s")) == nil)
	inParallel(len(blocks), func(i int) {
		branch := blocks[i].Last()
		for range 200 {
			succeeds(t, blocks[i].Insert(symbolNamed(c, "s"), branch))
		}
		succeeds(t, blocks[i].Append(ordinaryOperation(c)))
	})
	prints(t, "false true", d.Reaches(blocks[3]), symbols.LookupIn(f, c.SymbolRefAttr("s")) == blocks[0].First())
}
