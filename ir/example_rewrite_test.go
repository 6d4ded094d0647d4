package ir_test

import (
	"errors"
	"fmt"
	"os"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

// A pattern removes a double negation. The passes then erase what is unused, and merge what has become equal.
func Example_rewrite() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	ctx.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "toy", Operations: []*ir.OperationDef{
		{Name: "toy.neg", Traits: []ir.Trait{ir.Pure}},
		{Name: "toy.abs", Traits: []ir.Trait{ir.Pure}},
	}}}})
	module, err := parse.File(ctx, "toy.mlir", []byte(`
		%x = "io.read"() : () -> i64
		%minus = "toy.neg"(%x) : (i64) -> i64
		%plus = "toy.neg"(%minus) : (i64) -> i64
		%a = "toy.abs"(%x) : (i64) -> i64
		%b = "toy.abs"(%plus) : (i64) -> i64
		"io.write"(%a, %b) : (i64, i64) -> ()`))
	if err != nil {
		panic(err)
	}

	doubleNegation := rewrite.Pattern{
		Name:      "double negation",
		Operation: "toy.neg",
		Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
			inner := op.Operand(0).Operation()
			if inner == nil || inner.Name() != op.Name() {
				return false, nil
			}
			return true, r.Replace(op, inner.Operand(0))
		},
	}
	err = errors.Join(rewrite.Canonicalize(module, doubleNegation), rewrite.CSE(module))

	fmt.Println(err)
	module.Print(os.Stdout, ir.PrintOptions{Custom: true, NoLocations: true})
	// Output:
	// <nil>
	// module {
	//   %0 = "io.read"() : () -> i64
	//   %1 = "toy.abs"(%0) : (i64) -> i64
	//   "io.write"(%1, %1) : (i64, i64) -> ()
	// }
}
