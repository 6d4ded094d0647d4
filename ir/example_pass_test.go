package ir_test

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// Constant is an interface of operations.
type Constant interface{ Constant() ir.Attribute }

type constOp struct{ *ir.Operation }

func (op constOp) Constant() ir.Attribute { return op.Attr("value") }

var toy = ir.Registry{Dialects: []*ir.DialectDef{{Name: "toy", Operations: []*ir.OperationDef{
	{Name: "toy.func", Traits: []ir.Trait{ir.IsolatedFromAbove}, Attributes: []string{"sym_name"}},
	{Name: "toy.return", Traits: []ir.Trait{ir.Terminator}},
	{
		Name: "toy.const", Traits: []ir.Trait{ir.Pure}, Attributes: []string{"value"},
		View: func(op *ir.Operation) any { return constOp{op} },
		Print: func(op *ir.Operation, p *ir.OperationPrinter) {
			p.Text(" ")
			p.Value(op.Attr("value"))
		},
		Parse: func(p ir.OperationParser, state *ir.OperationState) error {
			value := p.Attribute()
			state.Attributes, state.Results = []ir.NamedAttribute{p.Context().Named("value", value)}, []ir.Type{value.Type()}
			return nil
		},
	},
	{
		Name: "toy.add", Traits: []ir.Trait{ir.Pure, ir.Commutative},
		Fold: func(op *ir.Operation, operands []ir.Attribute) []ir.Folded {
			a, aKnown := operands[0].(*ir.IntegerAttr)
			b, bKnown := operands[1].(*ir.IntegerAttr)
			if !aKnown || !bKnown {
				return nil
			}
			x, _ := a.Int64()
			y, _ := b.Int64()
			return []ir.Folded{{Constant: op.Context().IntegerAttr(a.Type(), x+y)}}
		},
	},
}}}}

// fold puts a constant before op if it folds to one, and returns whichever stands for it.
func fold(op *ir.Operation) (*ir.Operation, error) {
	known := make([]ir.Attribute, op.NumOperands())
	for i := range known {
		if source := op.Operand(i).Operation(); source != nil {
			if constant, ok := ir.As[Constant](source); ok {
				known[i] = constant.Constant()
			}
		}
	}
	folded, err := op.Fold(known)
	if folded == nil {
		return op, err
	}
	ctx, value := op.Context(), folded[0].Constant
	constant := ctx.NewOperation(ir.OperationState{
		Name: "toy.const", Results: []ir.Type{value.Type()}, Attributes: []ir.NamedAttribute{ctx.Named("value", value)},
	})
	return constant, op.Block().Insert(constant, op)
}

// simplify folds a function's body, merges common subexpressions, and erases what is unused.
func simplify(function *ir.Operation, _ func(*ir.Diagnostic)) error {
	body, same := function.Region(0).First(), ir.Equivalence{IgnoreLocations: true}
	seen := map[uint64][]*ir.Operation{}
	for op := range body.Operations() {
		if !op.Name().HasTrait(ir.Pure) {
			continue
		}
		best, err := fold(op)
		if err != nil {
			return err
		}
		hash := same.Hash(best)
		seen[hash] = append(seen[hash], best)
		first := slices.IndexFunc(seen[hash], func(earlier *ir.Operation) bool { return same.Operations(earlier, best) })
		if err := op.Result(0).ReplaceAllUses(seen[hash][first].Result(0)); err != nil {
			return err
		}
	}
	for _, op := range slices.Backward(slices.Collect(body.Operations())) {
		if op.Name().HasTrait(ir.Pure) && !op.Results().HasUses() {
			if err := op.Erase(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Functions are isolated from above, so they can be simplified in parallel.
func Example_pass() {
	ctx := ir.NewContext()
	ctx.Register(toy)
	module, err := parse.File(ctx, "toy.mlir", []byte(`
		"toy.func"() ({
		^entry(%x: i64):
			%one = toy.const 1
			%a = "toy.add"(%x, %one) : (i64, i64) -> i64
			%b = "toy.add"(%one, %x) : (i64, i64) -> i64
			"toy.return"(%a, %b) : (i64, i64) -> ()
		}) {sym_name = "twice"} : () -> ()
		"toy.func"() ({
			%two = toy.const 2
			%four = "toy.add"(%two, %two) : (i64, i64) -> i64
			"toy.return"(%four) : (i64) -> ()
		}) {sym_name = "four"} : () -> ()`))
	if err != nil {
		panic(err)
	}
	functions := slices.Collect(module.Region(0).First().Operations())
	fmt.Println(ir.ForEach(context.Background(), ctx, functions, simplify))
	ctx.Sweep(module)
	fmt.Println(module.Verify())
	module.Print(os.Stdout, ir.PrintOptions{Custom: true, NoLocations: true})
	// Output:
	// <nil>
	// <nil>
	// module {
	//   "toy.func"() <{sym_name = "twice"}> ({
	//   ^bb0(%arg0: i64):
	//     %0 = toy.const 1 : i64
	//     %1 = "toy.add"(%arg0, %0) : (i64, i64) -> i64
	//     "toy.return"(%1, %1) : (i64, i64) -> ()
	//   }) : () -> ()
	//   "toy.func"() <{sym_name = "four"}> ({
	//     %0 = toy.const 4 : i64
	//     "toy.return"(%0) : (i64) -> ()
	//   }) : () -> ()
	// }
}
