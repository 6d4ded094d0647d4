package ir_test

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func ExampleContext_ChangeSettings() {
	ctx := ir.NewContext()
	_, err := ctx.TryOpaqueType("my", "type")
	fmt.Println(err != nil)

	ctx.ChangeSettings(func(s *ir.Settings) {
		s.AllowUnregistered = true
		s.Pool = ir.NewPool(4)
	})
	fmt.Println(ctx.OpaqueType("my", "type"), ctx.Settings().Pool.Size())
	// Output:
	// true
	// !my.type 4
}

// An open dialect takes attributes that it does not define.
func ExampleContext_Register() {
	ctx := ir.NewContext()
	arith := &ir.DialectDef{Name: "arith", Open: true, Operations: []*ir.OperationDef{{Name: "arith.addf"}}}
	err := ctx.Register(ir.Registry{Dialects: []*ir.DialectDef{arith}})
	fmt.Println(err, ctx.AvailableDialects(), ctx.LoadedDialects())

	fmt.Println(ctx.LoadAllDialects(), ctx.LoadedDialects())
	fmt.Println(ctx.LookupOperationName("arith.addf"))
	fmt.Println(ctx.StringAttr("arith.flags").PrefixDialect().Name())
	fmt.Println(parse.Attribute(ctx, "#arith.fastmath<fast>"))
	// Output:
	// <nil> [arith builtin] [builtin]
	// <nil> [arith builtin]
	// arith.addf true
	// arith
	// #arith.fastmath<fast> <nil>
}

func ExampleContext_AddHandler() {
	ctx := ir.NewContext()
	module := ctx.NewModule(ctx.FileLineCol(ctx.StringAttr("a.mlir"), 3, 1))

	remove := ctx.AddHandler(func(d *ir.Diagnostic) bool {
		fmt.Println(d)
		return true
	})
	defer remove()
	ctx.Emit(module.Warningf("is empty")) // a.mlir:3:1: warning: "builtin.module" is empty
	// Output: a.mlir:3:1: warning: "builtin.module" is empty
}

func ExampleForEach() {
	ctx := ir.NewContext(ir.WithPool(ir.NewPool(4)))
	err := ir.ForEach(context.Background(), ctx, []int{8, 1 << 24, 1 << 25}, func(width int, _ func(*ir.Diagnostic)) error {
		_, err := ctx.TryIntegerType(width)
		return err
	})
	fmt.Println(err)
	fmt.Println(errors.Is(err, ir.ErrLimit))
	// Output:
	// ir: an integer's width must be from 0 to 16777215, not 16777216
	// true
}

func ExampleContext_DenseAttrOfPackedBits() {
	ctx := ir.NewContext()
	t := ctx.TensorType([]int64{3}, ctx.IntegerType(4), nil)
	weights := ctx.DenseAttrOfPackedBits(t, []byte{0xF1, 0x07})
	fmt.Println(weights) // dense<[1, -1, 7]> : tensor<3xi4>
	fmt.Println(weights.AppendPackedBits(nil))
	// Output:
	// dense<[1, -1, 7]> : tensor<3xi4>
	// [241 7] <nil>
}

// Go has no f16, so a uint16 gives its bits.
func ExampleDense() {
	ctx := ir.NewContext()
	halves := ir.Dense(ctx, ctx.TensorType([]int64{2}, ctx.FloatType(ir.F16), nil), []uint16{0x3C00, 0xC100})
	numbers, _ := ir.Values[float32](halves)
	fmt.Println(slices.Collect(numbers)) // [1 -2.5]
	// Output: [1 -2.5]
}
