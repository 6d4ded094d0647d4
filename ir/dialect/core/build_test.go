package core_test

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/affineops"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/cf"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/dialect/funcs"
	"github.com/irintern/irintern/ir/dialect/math"
	"github.com/irintern/irintern/ir/dialect/memref"
	"github.com/irintern/irintern/ir/dialect/scf"
	"github.com/irintern/irintern/ir/dialect/tensor"
)

// The program returns the elements of a 2x2 product as the digits of one number, in base 1000.
const productCaller = `
memref.global @left : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>
memref.global @right : memref<3x2xf32> = dense<[[7.0, 8.0], [9.0, 10.0], [11.0, 12.0]]>
func.func private @product(memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>)
func.func @main() -> i64 {
  %0 = memref.get_global @left : memref<2x3xf32>
  %1 = memref.get_global @right : memref<3x2xf32>
  %2 = memref.alloca() : memref<2x2xf32>
  %left = memref.cast %0 : memref<2x3xf32> to memref<?x?xf32>
  %right = memref.cast %1 : memref<3x2xf32> to memref<?x?xf32>
  %out = memref.cast %2 : memref<2x2xf32> to memref<?x?xf32>
  call @product(%left, %right, %out) : (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()
  %zero = arith.constant 0 : i64
  %base = arith.constant 1000 : i64
  %digits = affine.for %i = 0 to 4 iter_args(%before = %zero) -> i64 {
    %element = affine.load %2[%i floordiv 2, %i mod 2] : memref<2x2xf32>
    %digit = arith.fptosi %element : f32 to i64
    %shifted = arith.muli %before, %base : i64
    %after = arith.addi %shifted, %digit : i64
    affine.yield %after : i64
  }
  return %digits : i64
}`

func TestMLIRRunsTheProductOfTheGuide(t *testing.T) {
	needs(t, optimizer, "mlir-runner-22")
	module := mustRead(t, productCaller)
	ctx := module.Context()
	if err := new(ir.Symbols).LookupIn(module, ctx.SymbolRefAttr("product")).Erase(); err != nil {
		t.Fatal(err)
	}
	product(ir.NewBuilder(ctx).AtEnd(module.Region(0).First()))
	lowered := judge([]string{printout(t, module, custom)}, "--lower-affine", "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts")[0]
	run := exec.Command("mlir-runner-22", "--entry-point-result=i64")
	run.Stdin = strings.NewReader(lowered.printout)
	out, err := run.CombinedOutput()
	if got, _ := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64); got != 58_064_139_154 {
		t.Errorf("got %s, %v, %s", out, err, lowered.complaint)
	}
}

func TestConstructorsFillInWhatTheTextImplies(t *testing.T) {
	ctx := core.NewContext()
	index, f32, i8 := ctx.IndexType(), ctx.FloatType(ir.F32), ctx.IntegerType(8)
	row, buffer := ctx.TensorType([]int64{4}, f32, nil), ctx.MemRefType([]int64{4}, f32, nil, nil)
	module := ctx.NewModule(nil)
	b := ir.NewBuilder(ctx).AtEnd(module.Region(0).First())
	funcs.Func(b, "declared", ctx.FunctionType(nil, nil), nil, funcs.WithVisibility("private"))
	function := funcs.Func(b, "f", ctx.FunctionType([]ir.Type{index, f32, row, buffer, i8}, nil), func(inputs []*ir.Value) {
		n, x, tensorRow, m, k := inputs[0], inputs[1], inputs[2], inputs[3], inputs[4]
		less := arith.CmpI(b, arith.SLT, n, arith.AddI(b, n, n, arith.WithOverflow(arith.NUW|arith.NSW)))
		arith.Select(b, less, x, math.Sqrt(b, x, math.WithFastMath(arith.Fast)))
		arith.AddUIExtended(b, k, arith.ConstantInt(b, i8, -1))
		scf.If(b, less, nil, func() { funcs.Call(b, "declared", nil, nil) }, nil)
		scf.Parallel(b, inputs[:1], inputs[:1], inputs[:1], inputs[1:2], func([]*ir.Value) {
			scf.Reduce(b, inputs[1:2], func(x, y *ir.Value) { scf.ReduceReturn(b, arith.AddF(b, x, y)) })
		})
		scf.Forall(b, dialect.Consts(0), []dialect.Index{{Value: n}}, dialect.Consts(1), inputs[2:3], func(_, shared []*ir.Value) {
			scf.InParallel(b, func() {
				tensor.ParallelInsertSlice(b, tensorRow, shared[0], dialect.Consts(0), dialect.Consts(4), dialect.Consts(1)...)
			})
		})
		memref.ExtractStridedMetadata(b, m)
		bound := func(x int64) affine.Map { return ctx.Affine().ConstantMap(x) }
		affineops.For(b, bound(0), nil, bound(4), nil, 1, nil, func(i *ir.Value, _ []*ir.Value) {
			affineops.Store(b, x, m, ctx.Affine().IdentityMap(1), i)
		})
		exit := new(ir.Block)
		exit.AddArgument(f32, nil)
		b.Block().Region().Insert(exit, nil)
		cf.Switch(b, k, exit, inputs[1:2], cf.Case{Value: 7, Target: exit, Operands: inputs[1:2]})
		funcs.Return(b.AtEnd(exit))
	})
	const want = `module {
	  func.func private @declared()
	  func.func @f(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>, %arg3: memref<4xf32>, %arg4: i8) {
	    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : index
	    %1 = arith.cmpi slt, %arg0, %0 : index
	    %2 = math.sqrt %arg1 fastmath<fast> : f32
	    %3 = arith.select %1, %arg1, %2 : f32
	    %c-1_i8 = arith.constant -1 : i8
	    %sum, %overflow = arith.addui_extended %arg4, %c-1_i8 : i8, i1
	    scf.if %1 {
	      func.call @declared() : () -> ()
	    }
	    %4 = scf.parallel (%arg5) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> f32 {
	      scf.reduce(%arg1 : f32) {
	      ^bb0(%arg6: f32, %arg7: f32):
	        %7 = arith.addf %arg6, %arg7 : f32
	        scf.reduce.return %7 : f32
	      }
	    }
	    %5 = scf.forall (%arg5) in (%arg0) shared_outs(%arg6 = %arg2) -> (tensor<4xf32>) {
	      scf.forall.in_parallel {
	        tensor.parallel_insert_slice %arg2 into %arg6[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
	      }
	    }
	    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg3 : memref<4xf32> -> memref<f32>, index, index, index
	    affine.for %arg5 = 0 to 4 {
	      affine.store %arg1, %arg3[%arg5] : memref<4xf32>
	    }
	    cf.switch %arg4 : i8, [
	      default: ^bb1(%arg1 : f32),
	      7: ^bb1(%arg1 : f32)
	    ]
	  ^bb1(%6: f32):
	    return
	  }
	}`
	if got := printout(t, module, custom); !sameTokens(got, want) || module.Verify() != nil || function.Symbol() != "f" {
		t.Errorf("got %v and\n%s", module.Verify(), got)
	}
	if !(ir.Equivalence{IgnoreLocations: true}).Operations(module, mustReadInto(t, ctx, want)) {
		t.Error("the text reads as another program")
	}
}
