package ir_test

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A digest is the key of a cache that outlives the process. A copy in another context has the same one.
func ExampleOperation_Digest() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(ctx, "model.mlir", []byte(`%x = "my.const"() {value = 2 : i8} : () -> i8`))
	if err != nil {
		panic(err)
	}
	twin, err := module.CloneInto(ir.NewContext(ir.AllowUnregistered()))
	fmt.Println(twin.Digest() == module.Digest(), err) // true <nil>
	fmt.Printf("%.8x\n", module.Digest())

	constant := module.Region(0).First().First()
	constant.SetAttr("value", ctx.WrappedIntegerAttr(ctx.IntegerType(8), 300))
	fmt.Println(constant.Attr("value"), twin.Digest() == module.Digest())
	// Output:
	// true <nil>
	// a12d530b12eba6e3
	// 44 : i8 false
}

func ExampleSymbols() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(ctx, "calls.mlir", []byte(`
		module @math {
			"my.func"() {sym_name = "sqrt"} : () -> ()
		}
		"my.call"() {callee = @math::@sqrt} : () -> ()`))
	if err != nil {
		panic(err)
	}
	call := module.Region(0).First().Last()
	var symbols ir.Symbols
	callee := symbols.Lookup(call, call.Attr("callee").(*ir.SymbolRefAttr))
	fmt.Println(callee.Name(), callee.Location())
	fmt.Println(symbols.Lookup(call, ctx.SymbolRefAttr("sqrt")) == nil)
	// Output:
	// my.func loc("calls.mlir":3:4)
	// true
}

// An operation can give way to an equivalent one only if that one dominates it.
func ExampleDominance() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(ctx, "branches.mlir", []byte(`
		"my.func"() ({
			%a = "my.const"() {value = 1} : () -> i64
			"my.branch"()[^then, ^end] : () -> ()
		^then:
			%b = "my.const"() {value = 2} : () -> i64
			"my.jump"()[^end] : () -> ()
		^end:
			%c = "my.const"() {value = 1} : () -> i64
			%d = "my.const"() {value = 2} : () -> i64
			"my.return"(%c, %d) : (i64, i64) -> ()
		}) : () -> ()`))
	if err != nil {
		panic(err)
	}
	var dominance ir.Dominance
	same := ir.Equivalence{IgnoreLocations: true}
	for a := range module.Walk() {
		for b := range module.Walk() {
			if a != b && same.Operations(a, b) && dominance.Operations(a, b) {
				fmt.Println(a.Location(), "can stand for", b.Location())
			}
		}
	}
	// Output: loc("branches.mlir":3:9) can stand for loc("branches.mlir":9:9)
}

// A definition refuses bad properties when they are set, and checks its region when it is verified.
func ExampleOperationDef() {
	errCount := errors.New("the count must be an integer")
	repeat := &ir.OperationDef{
		Name: "loop.repeat", Attributes: []string{"count"}, Traits: []ir.Trait{ir.NoTerminator},
		CheckProperties: func(_ *ir.Context, properties ir.Attribute) (ir.Attribute, error) {
			if d, ok := properties.(*ir.DictionaryAttr); ok {
				if _, ok := d.Get("count").(*ir.IntegerAttr); ok {
					return d, nil
				}
			}
			return nil, errCount
		},
		VerifyRegions: func(op *ir.Operation) error {
			if op.NumRegions() != 1 || op.Region(0).Len() != 1 {
				return errors.New("needs a body of one block")
			}
			return nil
		},
	}
	ctx := ir.NewContext()
	ctx.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "loop", Operations: []*ir.OperationDef{repeat}}}})

	_, err := parse.File(ctx, "a.mlir", []byte(`"loop.repeat"() <{count = "many"}> ({^body:}) : () -> ()`))
	fmt.Println(errors.Is(err, errCount))
	_, err = parse.File(ctx, "b.mlir", []byte(`"loop.repeat"() <{count = 3}> ({}) : () -> ()`))
	fmt.Println(err)
	// Output:
	// true
	// b.mlir:1:1: "loop.repeat" needs a body of one block
}
