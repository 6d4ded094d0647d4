package dialect_test

import (
	"fmt"
	"os"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/dialect/internal/toy"
	"github.com/irintern/irintern/ir/parse"
)

func Example_read() {
	ctx := core.NewContext()
	dialect.Register(ctx, toy.Dialect)
	_, err := parse.File(ctx, "f.mlir", []byte(`
		func.func @f(%x: i32) -> i32 {
			%y = toy.scale %x by 3 : i32
			return %y : i32
		}`))
	fmt.Println(err)
	// Output: f.mlir:3:9: "toy.scale" has the type i32 for the operand input, which must be a float
}

func Example_build() {
	ctx := core.NewContext()
	dialect.Register(ctx, toy.Dialect)
	block := new(ir.Block)
	x := block.AddArgument(ctx.FloatType(ir.F32), nil)
	b := ir.NewBuilder(ctx).AtEnd(block)
	loop := toy.Repeat(b, 4, []*ir.Value{x}, func(carried []*ir.Value) {
		toy.Yield(b, toy.Scale(b, carried[0], 3, toy.WithRounding(toy.Down)))
	})
	fmt.Println(loop.Times())
	loop.Print(os.Stdout, ir.PrintOptions{Custom: true, NoLocations: true})
	// Output:
	// 4
	// %0 = toy.repeat 4 times (%arg0 = %outside0) -> f32 {
	//   %scaled = toy.scale %arg0 by 3 rounding down : f32
	//   toy.yield %scaled : f32
	// }
}

func ExampleRegister() {
	pair := &dialect.Op{
		Name:   "toy.pair",
		Parts:  []dialect.Part{dialect.Operand("first", dialect.IndexType).List(), dialect.Operand("last", dialect.IndexType)},
		Syntax: "$first, $last $attributes",
	}
	fmt.Println(dialect.Register(ir.NewContext(), &dialect.Dialect{Name: "toy", Operations: []*dialect.Op{pair}}))
	// Output: dialect: the declaration of toy.pair: its syntax would not read back: a "," after $first could belong to that, or to the "," that follows
}
