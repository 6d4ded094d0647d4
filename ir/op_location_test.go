package ir_test

import (
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func at(c *ir.Context, line, column int) *ir.Operation {
	return c.NewOperation(ir.OperationState{Name: "t.a", FilePlace: ir.FilePlace{File: c.StringAttr("f"), Line: line, Column: column}})
}

// fileLocs returns how many file locations a context has.
func fileLocs(c *ir.Context) int {
	stats := c.Stats()
	if i := slices.IndexFunc(stats, func(k ir.KindStats) bool { return k.Kind == "builtin.file_loc" }); i >= 0 {
		return stats[i].Values
	}
	return 0
}

func TestAFilePlaceGivesItsLocationAtAnySize(t *testing.T) {
	sizes := []int{0, 1, 1<<10 - 1, 1 << 10, 1<<22 - 1, 1 << 22, math.MaxInt32}
	for _, c := range []*ir.Context{open(), open(ir.WithRequestCounts()), open(ir.WithWeakValues())} {
		for _, line := range sizes {
			for _, column := range sizes {
				if got, want := at(c, line, column).Location(), c.FileLineCol(c.StringAttr("f"), line, column); got != want {
					t.Fatalf("got %v, want %v", got, want)
				}
			}
		}
	}
}

func TestABadFilePlaceIsRefusedAtOnce(t *testing.T) {
	c := open()
	try := func(file *ir.StringAttr, line int) (*ir.Operation, error) {
		return c.TryNewOperation(ir.OperationState{Name: "t.a", FilePlace: ir.FilePlace{File: file, Line: line}})
	}
	fails(t, "different contexts", failure(try(open().StringAttr("f"), 1)))
	fails(t, "the name of a file", failure(try(c.TypedStringAttr(c.IndexType(), "f"), 1)))
	fails(t, "out of range", failure(try(c.StringAttr("f"), -1)))
	fails(t, "nil", failure(try(new(ir.StringAttr), 1)))
	prints(t, `loc("-":1:0) loc(unknown)`, must(try(c.StringAttr(""), 1)).Location(), must(try(nil, 1)).Location())
}

func TestALocationComesBeforeAFilePlace(t *testing.T) {
	c := open()
	place := ir.FilePlace{File: c.StringAttr("f"), Line: 1, Column: 2}
	b := ir.NewBuilder(c)
	b.Location = attr(c, `loc("builder")`).(ir.Location)
	prints(t, `loc(unknown) loc("f":1:2) loc("builder")`,
		b.Create(ir.OperationState{Name: "t.a", FilePlace: place, Location: c.UnknownLoc()}).Location(),
		b.Create(ir.OperationState{Name: "t.a", FilePlace: place}).Location(),
		b.Create(ir.OperationState{Name: "t.a"}).Location())
}

func TestAProgramMakesItsLocationsOnlyWhenTheyAreAskedFor(t *testing.T) {
	c := open()
	module := must(parse.File(c, "f", []byte(`module { %0 = "t.a"() : () -> i1 }`)))
	twin := module.Clone(nil)
	module.DigestWithoutLocations()
	c.Sweep(module, twin)
	same := ir.Equivalence{IgnoreLocations: true}
	prints(t, "<nil> true 0", module.Print(io.Discard, ir.PrintOptions{NoLocations: true}), same.Operations(module, twin), fileLocs(c))
	prints(t, `loc("f":1:15) 1`, twin.Region(0).First().First().Result(0).Location(), fileLocs(c))
}

func TestAFilePlaceIsAsGoodAsItsLocation(t *testing.T) {
	c := open()
	placed, located, elsewhere := at(c, 3, 4), at(c, 3, 4), at(c, 3, 5)
	before := located.Fingerprint(false)
	prints(t, "<nil>", located.SetLocation(located.Location()))
	var e ir.Equivalence
	prints(t, "true true true true", located.Fingerprint(false) == before, e.Operations(placed, located),
		e.Hash(placed) == e.Hash(located), placed.Digest() == located.Digest())
	prints(t, "false false", e.Operations(placed, elsewhere), placed.Digest() == elsewhere.Digest())
	other := open()
	if got := must(elsewhere.CloneInto(other)).Location(); got != other.FileLineCol(other.StringAttr("f"), 3, 5) {
		t.Errorf("the copy is at %v", got)
	}
}

func TestAnOperationKeepsTheLocationThatItHasGiven(t *testing.T) {
	c := open()
	asked, unasked := at(c, 1, 1), at(c, 2, 2)
	l := asked.Location()
	c.Sweep(asked, unasked)
	prints(t, "false true <nil>", l.Erased(), asked.Location() == l, unasked.Verify())
	c.Sweep()
	fails(t, "erased", unasked.Verify())

	var e ir.Equivalence
	op := at(open(ir.WithWeakValues()), 1, 1)
	hash := e.Hash(op)
	for range 5 {
		runtime.GC()
	}
	prints(t, "true 1", e.Hash(op) == hash, fileLocs(op.Context()))
}

func TestGoroutinesGetOneLocationOfAnOperation(t *testing.T) {
	op := at(open(), 1, 1)
	got := make([]ir.Location, 4)
	var wait sync.WaitGroup
	for i := range got {
		wait.Go(func() { got[i] = op.Location() })
	}
	wait.Wait()
	prints(t, `[loc("f":1:1)]`, slices.Compact(got))
}

func TestAParseHookGetsALocationUnlessItSaysOtherwise(t *testing.T) {
	c, seen := open(), ""
	look := func(_ ir.OperationParser, state *ir.OperationState) error {
		seen += fmt.Sprintf("[%v %d]", state.Location, state.FilePlace.Line)
		*state = ir.OperationState{Name: state.Name}
		return nil
	}
	prints(t, "<nil>", c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "d", Operations: []*ir.OperationDef{
		{Name: "d.a", Parse: look}, {Name: "d.b", Parse: look, FilePlaceOnly: true},
	}}}}))
	ops := operations(c, "d.a\nd.b")
	prints(t, `[loc("f":1:1) 1][<nil> 2]`, seen)
	prints(t, `loc("f":1:1) loc("f":2:1)`, ops[1].Location(), ops[2].Location())
}

func TestAFilePlaceOutlivesItsLocation(t *testing.T) {
	c := open()
	op := at(c, 1, 1)
	erased := op.Location()
	c.Erase(erased)
	prints(t, `<nil> true false loc("f":1:1)`, op.Verify(), erased.Erased(), op.Location().Erased(), op.Location())
}
