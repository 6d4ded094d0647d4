package ir_test

import (
	"fmt"
	"math/big"

	"github.com/irintern/irintern/ir"
)

// A fold computes with exact values, and rounds once.
func ExampleFloatType_Round() {
	ctx := ir.NewContext()
	f16 := ctx.FloatType(ir.F16)
	a, b := ctx.FloatAttr(f16, 2048), ctx.FloatAttr(f16, 3)
	sum, rounding := f16.Round(new(big.Float).Add(a.Big(), b.Big()))
	fmt.Println(sum, rounding) // 2.052000e+03 : f16 nearest

	fmt.Println(f16.Round(new(big.Float).SetInt(big.NewInt(70_000))))
	// Output:
	// 2.052000e+03 : f16 nearest
	// 0x7C00 : f16 overflowed
}
