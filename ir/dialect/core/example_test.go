package core_test

import (
	"fmt"
	"os"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/dialect/funcs"
	"github.com/irintern/irintern/ir/dialect/memref"
	"github.com/irintern/irintern/ir/dialect/scf"
	"github.com/irintern/irintern/ir/parse"
)

func Example() {
	ctx := core.NewContext()
	module, err := parse.File(ctx, "f.mlir", []byte(`
		func.func @next(%x: i32) -> i32 {
			%one = arith.constant 1 : i32
			%y = arith.addi %x, %one : i32
			return %y : i32
		}`))
	if err == nil {
		err = module.Print(os.Stdout, ir.PrintOptions{Custom: true, NoLocations: true})
	}
	fmt.Println(err)
	// Output:
	// module {
	//   func.func @next(%arg0: i32) -> i32 {
	//     %c1_i32 = arith.constant 1 : i32
	//     %0 = arith.addi %arg0, %c1_i32 : i32
	//     return %0 : i32
	//   }
	// }
	// <nil>
}

// product builds a function that sets its third matrix to the product of the first two.
func product(b *ir.Builder) {
	ctx := b.Context()
	f32 := ctx.FloatType(ir.F32)
	matrix := ctx.MemRefType([]int64{ir.Dynamic, ir.Dynamic}, f32, nil, nil)
	funcs.Func(b, "product", ctx.FunctionType([]ir.Type{matrix, matrix, matrix}, nil), func(inputs []*ir.Value) {
		left, right, out := inputs[0], inputs[1], inputs[2]
		zero, one := arith.ConstantIndex(b, 0), arith.ConstantIndex(b, 1)
		rows, inner, columns := memref.Dim(b, left, zero), memref.Dim(b, left, one), memref.Dim(b, right, one)
		start := arith.ConstantFloat(b, f32, 0)
		scf.For(b, zero, rows, one, nil, func(i *ir.Value, _ []*ir.Value) {
			scf.For(b, zero, columns, one, nil, func(j *ir.Value, _ []*ir.Value) {
				sum := scf.For(b, zero, inner, one, []*ir.Value{start}, func(k *ir.Value, carried []*ir.Value) {
					x := memref.Load(b, left, []*ir.Value{i, k})
					y := memref.Load(b, right, []*ir.Value{k, j})
					scf.Yield(b, arith.AddF(b, carried[0], arith.MulF(b, x, y)))
				})
				memref.Store(b, sum.Result(0), out, []*ir.Value{i, j})
			})
		})
		funcs.Return(b)
	})
}

func Example_product() {
	ctx := core.NewContext()
	module := ctx.NewModule(nil)
	b := ir.NewBuilder(ctx).AtEnd(module.Region(0).First())
	fmt.Println(b.Try(func() { product(b) }), module.Verify())
	module.Print(os.Stdout, ir.PrintOptions{Custom: true, NoLocations: true})
	// Output:
	// <nil> <nil>
	// module {
	//   func.func @product(%arg0: memref<?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?xf32>) {
	//     %c0 = arith.constant 0 : index
	//     %c1 = arith.constant 1 : index
	//     %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
	//     %dim_0 = memref.dim %arg0, %c1 : memref<?x?xf32>
	//     %dim_1 = memref.dim %arg1, %c1 : memref<?x?xf32>
	//     %cst = arith.constant 0.000000e+00 : f32
	//     scf.for %arg3 = %c0 to %dim step %c1 {
	//       scf.for %arg4 = %c0 to %dim_1 step %c1 {
	//         %0 = scf.for %arg5 = %c0 to %dim_0 step %c1 iter_args(%arg6 = %cst) -> (f32) {
	//           %1 = memref.load %arg0[%arg3, %arg5] : memref<?x?xf32>
	//           %2 = memref.load %arg1[%arg5, %arg4] : memref<?x?xf32>
	//           %3 = arith.mulf %1, %2 : f32
	//           %4 = arith.addf %arg6, %3 : f32
	//           scf.yield %4 : f32
	//         }
	//         memref.store %0, %arg2[%arg3, %arg4] : memref<?x?xf32>
	//       }
	//     }
	//     return
	//   }
	// }
}
