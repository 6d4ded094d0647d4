package fuzz

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

var tableDialect = ir.Registry{Dialects: []*ir.DialectDef{{Name: "q", Operations: []*ir.OperationDef{
	{Name: "q.table", Traits: []ir.Trait{ir.SymbolTable}},
	{Name: "q.func", Attributes: []string{"sym_name"}},
}}}}

var symbolNames = []string{"a", "b", strings.Repeat("c", 300)}

// A workbench holds operations and blocks that are edited at random, valid or not, and the one Dominance and Symbols
// that are asked about them throughout.
type workbench struct {
	*input
	t         reporter
	c         *ir.Context
	ops       []*ir.Operation // none is erased
	blocks    []*ir.Block     // none is erased
	regions   []*ir.Region    // none is in an erased operation
	dominance ir.Dominance
	symbols   ir.Symbols
}

func newWorkbench(t reporter, in *input) *workbench {
	w := &workbench{input: in, t: t, c: ir.NewContext(ir.AllowUnregistered())}
	succeed(t, w.c.Register(tableDialect))
	w.blocks = []*ir.Block{new(ir.Block), new(ir.Block), new(ir.Block), new(ir.Block), new(ir.Block)}
	w.regions = []*ir.Region{ir.NewRegion(w.blocks[:4]...), ir.NewRegion(w.blocks[4])}
	w.ops = []*ir.Operation{w.c.NewOperation(ir.OperationState{Name: pick(in, "q.table", "t.op"), Regions: w.regions})}
	for _, b := range w.blocks[:5] {
		succeed(t, b.Append(w.newOperation(), w.newOperation()))
	}
	return w
}

// oneOf is pick for a list of any length.
func oneOf[T any](in *input, list []T) T { return list[in.below(min(len(list), 256))] }

func (w *workbench) anyName() ir.Attribute {
	return pick[ir.Attribute](w.input, nil, w.c.UnitAttr(), w.c.StringAttr(symbolNames[0]), w.c.StringAttr(pick(w.input, symbolNames...)))
}

// anyEntries returns no entry, or one for sym_name.
func (w *workbench) anyEntries() []ir.NamedAttribute {
	if name := w.anyName(); name != nil {
		return []ir.NamedAttribute{w.c.Named("sym_name", name)}
	}
	return nil
}

func (w *workbench) newOperation() *ir.Operation {
	state := ir.OperationState{
		Name:       pick(w.input, "t.op", "q.table", "q.func"),
		Results:    []ir.Type{w.c.IndexType()},
		Attributes: w.anyEntries(),
		Successors: several(w.input, 2, func() *ir.Block { return oneOf(w.input, w.blocks) }),
	}
	if w.below(6) == 0 {
		state.Regions = []*ir.Region{ir.NewRegion(w.newBlock())}
	}
	op := w.c.NewOperation(state)
	w.ops = append(w.ops, op)
	w.regions = append(w.regions, state.Regions...)
	return op
}

func (w *workbench) newBlock() *ir.Block {
	b := new(ir.Block)
	w.blocks = append(w.blocks, b)
	return b
}

// track adds the parts of a clone.
func (w *workbench) track(clone *ir.Operation) {
	for op := range clone.Walk() {
		w.ops = append(w.ops, op)
		for i := range op.NumRegions() {
			w.regions = append(w.regions, op.Region(i))
			w.blocks = slices.AppendSeq(w.blocks, op.Region(i).Blocks())
		}
	}
}

// dropErased takes what has been erased off the workbench.
func (w *workbench) dropErased() {
	w.ops = slices.DeleteFunc(w.ops, (*ir.Operation).Erased)
	w.regions = slices.DeleteFunc(w.regions, func(r *ir.Region) bool { return r.Parent().Erased() })
	w.blocks = slices.DeleteFunc(w.blocks, func(b *ir.Block) bool { return errors.Is(b.EraseArgument(-1), ir.ErrErased) })
}

// edit makes one change. The library may refuse it, if it would make a cycle or erase a block that is used.
func (w *workbench) edit() {
	op, b, r := oneOf(w.input, w.ops), oneOf(w.input, w.blocks), oneOf(w.input, w.regions)
	beforeOp := oneOf(w.input, append(slices.Collect(b.Operations()), nil))
	beforeBlock := oneOf(w.input, append(slices.Collect(r.Blocks()), nil))
	var err error
	switch choice := w.below(14); {
	case choice == 0:
		err = b.Insert(w.newOperation(), beforeOp)
	case choice == 1 && op != w.ops[0]:
		err = b.Insert(op, beforeOp)
	case choice == 2:
		op.Detach()
	case choice == 3 && op != w.ops[0]:
		err = op.Erase()
	case choice == 4:
		err = r.Insert(w.newBlock(), beforeBlock)
	case choice == 5:
		err = r.Insert(b, beforeBlock)
	case choice == 6:
		b.Detach()
	case choice == 7 && b != w.blocks[0]:
		err = b.Erase()
	case choice == 8 && b.Len() > 0 && b.Last().NumSuccessors() > 0:
		err = b.Last().SetSuccessor(w.below(b.Last().NumSuccessors()), oneOf(w.input, w.blocks))
	case choice == 9:
		err = op.SetAttr("sym_name", w.anyName())
	case choice == 10:
		err = op.SetAttributes(w.c.DictionaryAttr(w.anyEntries()...))
	case choice == 11:
		err = op.SetProperties(w.c.DictionaryAttr(w.anyEntries()...))
	case choice == 12 && len(w.ops) < 30:
		clone := op.Clone(nil)
		w.track(clone)
		err = b.Insert(clone, beforeOp)
	case choice == 13 && len(w.ops) < 30:
		clone := w.c.NewOperation(ir.OperationState{Name: "t.op", Regions: []*ir.Region{r.Clone(nil)}})
		w.track(clone)
		err = b.Insert(clone, beforeOp)
	}
	if err != nil && !strings.Contains(err.Error(), "inside itself") && !strings.Contains(err.Error(), "still uses it") {
		w.t.Fatalf("%v", err)
	}
	w.dropErased()
	if len(w.blocks) == 0 {
		w.newBlock()
	}
}

// ask compares answers with those of the slow functions below.
func (w *workbench) ask() {
	for _, a := range w.blocks {
		if want := a.Region() == nil || reachesAvoiding(a, nil); w.dominance.Reaches(a) != want {
			w.t.Fatalf("Reaches is not %v in\n%v", want, a.Parent())
		}
		b := oneOf(w.input, w.blocks)
		if want := blockDominates(a, b); w.dominance.Blocks(a, b) != want {
			w.t.Fatalf("Blocks is not %v in\n%v", want, a.Parent())
		}
	}
	for _, a := range w.ops {
		b := oneOf(w.input, w.ops)
		want := endsBefore(a, b)
		if a.Results().Len() > 0 && w.dominance.Value(a.Result(0), b) != want {
			w.t.Fatalf("Value is not %v in\n%v", want, a.Parent())
		}
		if want = want || a.Contains(b); w.dominance.Operations(a, b) != want {
			w.t.Fatalf("Operations is not %v in\n%v", want, a.Parent())
		}
		name := pick(w.input, symbolNames...)
		if want := nearestSymbol(a, name); w.symbols.Lookup(a, w.c.SymbolRefAttr(name)) != want {
			w.t.Fatalf("@%s from %v is not %v", name, a, want)
		}
		if want := firstSymbol(firstSymbol(a, "a"), name); w.symbols.LookupIn(a, w.c.SymbolRefAttr("a", name)) != want {
			w.t.Fatalf("@a::@%s in %v is not %v", name, a, want)
		}
	}
}

// reachesAvoiding reports whether a path in b's region leads from the entry to b, without passing through a block.
func reachesAvoiding(b, avoided *ir.Block) bool {
	reached := map[*ir.Block]bool{}
	for pending := []*ir.Block{b.Region().First()}; len(pending) > 0; pending = pending[1:] {
		next := pending[0]
		if next == avoided || reached[next] || next.Region() != b.Region() {
			continue
		}
		reached[next] = true
		for i := 0; next.Len() > 0 && i < next.Last().NumSuccessors(); i++ {
			pending = append(pending, next.Last().Successor(i))
		}
	}
	return reached[b]
}

func blockDominates(a, b *ir.Block) bool {
	switch {
	case a == b:
		return true
	case b == nil || b.Region() == nil:
		return false
	case a.Region() == b.Region():
		return !reachesAvoiding(b, a)
	}
	return b.Parent() != nil && blockDominates(a, b.Parent().Block())
}

// endsBefore reports whether a has ended on every path to b.
func endsBefore(a, b *ir.Operation) bool {
	if a.Block() == nil || b == nil || b.Block() == nil {
		return false
	}
	region := a.Block().Region()
	switch {
	case a.Block() == b.Block():
		isGraph := region != nil && region.Len() == 1 && !region.Parent().Name().IsRegistered()
		ops := slices.Collect(a.Block().Operations())
		return isGraph || slices.Index(ops, a) < slices.Index(ops, b)
	case region != nil && region == b.Block().Region():
		return blockDominates(a.Block(), b.Block())
	}
	return endsBefore(a, b.Parent())
}

// firstSymbol returns the first symbol of a name directly in an operation, if that is a table.
func firstSymbol(table *ir.Operation, name string) *ir.Operation {
	if table == nil || table.Name().String() == "q.func" {
		return nil
	}
	for op := range table.Walk() {
		if own, _ := op.SymbolName(); own == name && op.Parent() == table {
			return op
		}
	}
	return nil
}

func nearestSymbol(from *ir.Operation, name string) *ir.Operation {
	found := firstSymbol(from, name)
	if found != nil || from == nil || from.Name().HasTrait(ir.SymbolTable) {
		return found
	}
	return nearestSymbol(from.Parent(), name)
}

func TestQueriesFollowRandomEdits(t *testing.T) {
	property(func(t reporter, in *input) {
		w := newWorkbench(t, in)
		w.ask()
		for in.more() {
			for range 1 + in.below(3) {
				w.edit()
			}
			w.ask()
		}
	}).check(t)
}
