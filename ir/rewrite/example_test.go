package rewrite_test

import (
	"fmt"
	"os"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

func ExampleCSE() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	ctx.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "toy", Operations: []*ir.OperationDef{
		{Name: "toy.add", Traits: []ir.Trait{ir.Pure, ir.Commutative}},
	}}}})
	module, err := parse.File(ctx, "toy.mlir", []byte(`
		%x, %y = "io.read"() : () -> (i64, i64)
		%a = "toy.add"(%x, %y) : (i64, i64) -> i64
		%b = "toy.add"(%y, %x) : (i64, i64) -> i64
		"io.write"(%a, %b) : (i64, i64) -> ()`))
	if err != nil {
		panic(err)
	}
	fmt.Println(rewrite.CSE(module))
	module.Print(os.Stdout, ir.PrintOptions{Custom: true, NoLocations: true})
	// Output:
	// <nil>
	// module {
	//   %0:2 = "io.read"() : () -> (i64, i64)
	//   %1 = "toy.add"(%0#0, %0#1) : (i64, i64) -> i64
	//   "io.write"(%1, %1) : (i64, i64) -> ()
	// }
}

// Patterns that undo each other end in an error that names them.
func ExampleCanonicalize() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(ctx, "toy.mlir", []byte(`"toy.left"() : () -> ()`))
	if err != nil {
		panic(err)
	}
	turn := func(from, to string) rewrite.Pattern {
		return rewrite.Pattern{Name: "to " + to, Operation: from, Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
			r.Create(ir.OperationState{Name: to})
			return true, r.Erase(op)
		}}
	}
	fmt.Println(rewrite.Canonicalize(module, turn("toy.left", "toy.right")))
	fmt.Println(rewrite.Canonicalize(module, turn("toy.left", "toy.right"), turn("toy.right", "toy.left")))
	// Output:
	// <nil>
	// toy.mlir:0:0: error: "builtin.module" reaches no fixed point: it is still being changed by the pattern "to toy.left" and the pattern "to toy.right"
}
