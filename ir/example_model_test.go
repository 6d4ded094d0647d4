package ir_test

import (
	"encoding/binary"
	"fmt"
	"os"

	"github.com/irintern/irintern/ir"
)

// This exports a model of one layer, y = x * w + b, for MLIR's tools. The context needs to know none of the dialects.
// The weights are in a resource, which is not interned, and which Print streams.
func Example_exportModel() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	row := ctx.TensorType([]int64{2}, ctx.FloatType(ir.F32), nil)

	body := new(ir.Block)
	emit := func(name string, properties ir.Attribute, operands ...*ir.Value) *ir.Value {
		op := ctx.NewOperation(ir.OperationState{Name: name, Properties: properties, Operands: operands, Results: []ir.Type{row}})
		body.Append(op)
		return op.Result(0)
	}
	constant := func(value ir.Attribute) *ir.Value {
		return emit("arith.constant", ctx.DictionaryAttr(ctx.Named("value", value)))
	}

	blob, _ := binary.Append(nil, binary.LittleEndian, []float32{0.5, -2})
	weights := ctx.ResourceAttr(row, &ir.Resource{Name: "weights", Data: string(blob), Alignment: 4})

	x := body.AddArgument(row, nil)
	scaled := emit("arith.mulf", nil, x, constant(weights))
	y := emit("arith.addf", nil, scaled, constant(ir.Dense(ctx, row, []float32{1, 3})))
	body.Append(ctx.NewOperation(ir.OperationState{Name: "func.return", Operands: []*ir.Value{y}}))

	module := ctx.NewModule(nil)
	module.Region(0).First().Append(ctx.NewOperation(ir.OperationState{
		Name: "func.func",
		Properties: ctx.DictionaryAttr(
			ctx.Named("sym_name", ctx.StringAttr("predict")),
			ctx.Named("function_type", ctx.TypeAttr(ctx.FunctionType([]ir.Type{row}, []ir.Type{row})))),
		Regions: []*ir.Region{ir.NewRegion(body)},
	}))
	if err := module.Print(os.Stdout, ir.PrintOptions{NoLocations: true}); err != nil {
		fmt.Println(err)
	}
	// Output:
	// "builtin.module"() ({
	//   "func.func"() <{function_type = (tensor<2xf32>) -> tensor<2xf32>, sym_name = "predict"}> ({
	//   ^bb0(%arg0: tensor<2xf32>):
	//     %0 = "arith.constant"() <{value = dense_resource<weights> : tensor<2xf32>}> : () -> tensor<2xf32>
	//     %1 = "arith.mulf"(%arg0, %0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
	//     %2 = "arith.constant"() <{value = dense<[1.000000e+00, 3.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
	//     %3 = "arith.addf"(%1, %2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
	//     "func.return"(%3) : (tensor<2xf32>) -> ()
	//   }) : () -> ()
	// }) : () -> ()
	//
	// {-#
	//   dialect_resources: {
	//     builtin: {
	//       weights: "0x040000000000003F000000C0"
	//     }
	//   }
	// #-}
}

func ExampleResourceAttr_Dense() {
	ctx := ir.NewContext()
	pair := ctx.TensorType([]int64{2}, ctx.IntegerType(16), nil)
	weights := ctx.ResourceAttr(pair, &ir.Resource{Name: "weights", Data: "\x01\x00\xfe\xff"})
	fmt.Println(weights.Dense()) // dense<[1, -2]> : tensor<2xi16> <nil>

	weights.Resource().Data = "\x01"
	_, err := weights.Dense()
	fmt.Println(err)
	// Output:
	// dense<[1, -2]> : tensor<2xi16> <nil>
	// ir: the resource "weights" is of the wrong size: tensor<2xi16> needs 2 * 2 bytes, not 1
}
