package ir_test

import (
	"fmt"

	"github.com/irintern/irintern/ir"
)

func Example() {
	ctx := ir.NewContext()
	i64 := ctx.IntegerType(64)
	list := ctx.ArrayAttr(ctx.IntegerAttr(i64, 7), ctx.StringAttr("x"))
	fmt.Println(list, list == ctx.ArrayAttr(ctx.IntegerAttr(i64, 7), ctx.StringAttr("x")))

	_, err := ctx.TryVectorType([]int64{4}, ctx.NoneType())
	fmt.Println(err)
	// Output:
	// [7, "x"] true
	// ir: none cannot be the element type of a vector
}

func ExampleContext_Sweep() {
	ctx := ir.NewContext()
	pair := ctx.TensorType([]int64{2}, ctx.FloatType(ir.F32), nil)
	before := ir.Dense(ctx, pair, []float32{1, 2})
	after := ir.Dense(ctx, pair, []float32{2, 4})
	for _, freed := range ctx.Sweep(after) {
		fmt.Println(freed.Kind, freed.Values)
	}
	fmt.Println(before.Erased(), after.Erased())
	// Output:
	// builtin.dense_attr 1
	// true false
}
