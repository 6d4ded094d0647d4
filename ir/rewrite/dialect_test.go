package rewrite_test

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// The tests have a few operations of their own. They have the names of MLIR's, so that mlir-opt can read the testdata.

// hookCalls counts the calls of the Effects and Fold hooks, as a measure of a pass's work.
var hookCalls atomic.Int64

func traits(list ...ir.Trait) []ir.Trait { return list }

var operations = []*ir.OperationDef{
	{Name: "func.func", Traits: traits(ir.IsolatedFromAbove)},
	{Name: "func.return", Traits: traits(ir.Terminator, ir.Pure)},
	{Name: "arith.constant", Traits: traits(ir.Pure, ir.Constant), Attributes: []string{"value"}, Fold: foldConstant},
	{Name: "arith.addi", Traits: traits(ir.Pure, ir.Commutative), Fold: foldWith(func(x, y int64) int64 { return x + y })},
	{Name: "arith.subi", Traits: traits(ir.Pure), Fold: foldWith(func(x, y int64) int64 { return x - y })},
	{Name: "memref.load", Effects: effect(ir.Read, func(op *ir.Operation) *ir.Value { return op.Operand(0) })},
	{Name: "memref.store", Effects: effect(ir.Write, func(op *ir.Operation) *ir.Value { return op.Operand(1) })},
	{Name: "memref.alloc", Effects: effect(ir.Allocate, func(op *ir.Operation) *ir.Value { return op.Result(0) })},
	{Name: "memref.dealloc", Effects: effect(ir.Free, func(op *ir.Operation) *ir.Value { return op.Operand(0) })},
	{Name: "scf.if", Traits: traits(ir.NestedEffects), Effects: noEffects, Rewrite: inlineIf},
	{Name: "scf.while", Traits: traits(ir.NestedEffects)},
	{Name: "scf.execute_region", Traits: traits(ir.NestedEffects), Rewrite: inlineExecuteRegion},
	{Name: "scf.yield", Traits: traits(ir.Terminator, ir.Pure)},
	{Name: "scf.condition", Traits: traits(ir.Terminator, ir.Pure)},
	{Name: "cf.br", Traits: traits(ir.Terminator, ir.Pure), Rewrite: mergeSuccessor},
	{Name: "cf.cond_br", Traits: traits(ir.Terminator, ir.Pure), Rewrite: decideBranch},
}

// newContext returns a context with the tests' operations and some more.
func newContext(more ...*ir.OperationDef) *ir.Context {
	var registry ir.Registry
	dialects := map[string]*ir.DialectDef{}
	for _, def := range append(more, operations...) {
		name, _, _ := strings.Cut(def.Name, ".")
		if dialects[name] == nil {
			dialects[name] = &ir.DialectDef{Name: name, Open: true, Constant: makeConstant}
			registry.Dialects = append(registry.Dialects, dialects[name])
		}
		dialects[name].Operations = append(dialects[name].Operations, def)
	}
	c := ir.NewContext(ir.AllowUnregistered())
	c.Register(registry)
	return c
}

func effect(kind ir.EffectKind, on func(*ir.Operation) *ir.Value) func(*ir.Operation) []ir.Effect {
	return func(op *ir.Operation) []ir.Effect {
		hookCalls.Add(1)
		return []ir.Effect{{Kind: kind, Value: on(op)}}
	}
}

func noEffects(*ir.Operation) []ir.Effect {
	hookCalls.Add(1)
	return nil
}

func makeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Operation {
	if _, ok := integer(value); !ok {
		return nil
	}
	attributes := []ir.NamedAttribute{b.Context().Named("value", value)}
	return b.Create(ir.OperationState{Name: "arith.constant", Results: []ir.Type{t}, Attributes: attributes})
}

func foldConstant(op *ir.Operation, _ []ir.Attribute) []ir.Folded {
	return []ir.Folded{{Constant: op.Attr("value")}}
}

func integer(a ir.Attribute) (int64, bool) {
	if i, ok := a.(*ir.IntegerAttr); ok {
		return i.Int64()
	}
	return 0, false
}

// foldWith returns the Fold hook of an operation that leaves its left operand as it is if the right one is zero.
func foldWith(compute func(x, y int64) int64) func(*ir.Operation, []ir.Attribute) []ir.Folded {
	return func(op *ir.Operation, operands []ir.Attribute) []ir.Folded {
		hookCalls.Add(1)
		x, xKnown := integer(operands[0])
		y, yKnown := integer(operands[1])
		switch {
		case yKnown && y == 0:
			return []ir.Folded{{Value: op.Operand(0)}}
		case xKnown && yKnown:
			return []ir.Folded{{Constant: op.Context().IntegerAttr(op.Result(0).Type(), compute(x, y))}}
		}
		return nil
	}
}

// choice returns 0 if op's first operand is a constant other than zero, and 1 if it is zero.
func choice(op *ir.Operation) (_ int, known bool) {
	condition, known := integer(op.Operand(0).Constant())
	if condition == 0 {
		return 1, known
	}
	return 0, known
}

func inlineIf(op *ir.Operation, r *ir.Rewriter) (bool, error) {
	taken, known := choice(op)
	if !known {
		return false, nil
	}
	return true, r.Inline(op.Region(taken))
}

func branch(b *ir.Builder, to *ir.Block, arguments ...*ir.Value) {
	b.Create(ir.OperationState{Name: "cf.br", Operands: arguments, Successors: []*ir.Block{to}})
}

func inlineExecuteRegion(op *ir.Operation, r *ir.Rewriter) (bool, error) {
	return true, r.InlineBranching(op.Region(0), func(yield *ir.Operation, rest *ir.Block) error {
		branch(&r.Builder, rest, yield.Operands().Values()...)
		return r.Erase(yield)
	})
}

// decideBranch is for a conditional branch whose successors have no arguments.
func decideBranch(op *ir.Operation, r *ir.Rewriter) (bool, error) {
	taken, known := choice(op)
	if !known {
		return false, nil
	}
	branch(&r.Builder, op.Successor(taken))
	return true, r.Erase(op)
}

func mergeSuccessor(op *ir.Operation, r *ir.Rewriter) (bool, error) {
	from, to, arguments := op.Block(), op.Successor(0), op.Operands().Values()
	if to == from || to.OnlyBranch() != op {
		return false, nil
	}
	if err := r.Erase(op); err != nil {
		return false, err
	}
	return true, r.MergeBlock(to, from, arguments...)
}

func read(t testing.TB, c *ir.Context, text string) *ir.Operation {
	t.Helper()
	module, err := parse.File(c, "test.mlir", []byte(text))
	check(t, err)
	return module
}

func printout(t testing.TB, op *ir.Operation) string {
	t.Helper()
	var text strings.Builder
	check(t, op.Print(&text, ir.PrintOptions{NoLocations: true}))
	return text.String()
}

// names returns the names of the operations in op, in order and with spaces between them.
func names(op *ir.Operation) string {
	var list []string
	for nested := range op.Walk() {
		list = append(list, nested.Name().String())
	}
	return strings.Join(list[1:], " ")
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
