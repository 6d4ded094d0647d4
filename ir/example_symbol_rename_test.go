package ir_test

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func ExampleSymbols_Rename() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(ctx, "calls.mlir", []byte(`
		module @math {
			"my.func"() {sym_name = "sqrt"} : () -> ()
		}
		"my.call"() {callee = @math::@sqrt} : () -> ()`))
	if err != nil {
		panic(err)
	}
	library, call := module.Region(0).First().First(), module.Region(0).First().Last()

	var symbols ir.Symbols
	uses, err := symbols.Uses(library)
	fmt.Println(uses[0].Ref, err) // @math::@sqrt <nil>
	err = symbols.Rename(library, "libm")
	fmt.Println(call.Attr("callee"), err) // @libm::@sqrt <nil>

	call.SetAttr("via", ctx.OpaqueAttr("net", "ref<@libm>", nil))
	err = symbols.Rename(library, "m")
	fmt.Println(errors.Is(err, ir.ErrUnreachableUse))
	fmt.Println(err)
	// Output:
	// @math::@sqrt <nil>
	// @libm::@sqrt <nil>
	// true
	// calls.mlir:5:3: error: "my.call" has #net.ref<@libm> in its attribute "via": an opaque body may name the symbol
}
