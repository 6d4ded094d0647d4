package affine_test

import (
	"fmt"

	"github.com/irintern/irintern/affine"
)

func Example() {
	c := affine.NewContext()
	i, n := c.Dim(0), c.Symbol(0)
	e := i.Mul(c.Const(4)).Add(n).FloorDiv(c.Const(2))
	fmt.Println(e)
	fmt.Println(e == i.Add(i).Add(n.FloorDiv(c.Const(2))))
	fmt.Println(e.Evaluate([]int64{3}, []int64{5}))
	// Output:
	// d0 * 2 + s0 floordiv 2
	// true
	// 8 <nil>
}

func ExampleMap_Compose() {
	c := affine.NewContext()
	eight := c.Const(8)
	split := c.Map(1, 0, c.Dim(0).FloorDiv(eight), c.Dim(0).Mod(eight))
	join := c.Map(2, 0, c.Dim(0).Mul(eight).Add(c.Dim(1)))
	fmt.Println(join.Compose(split))
	fmt.Println(join.Compose(split).Simplify().IsIdentity())
	// Output:
	// (d0) -> ((d0 floordiv 8) * 8 + d0 mod 8)
	// true
}

func ExampleExpr_Simplify() {
	c := affine.NewContext()
	i, j, n := c.Dim(0), c.Dim(1), c.Symbol(0)
	row := i.Mul(n).Add(j).FloorDiv(n)
	fmt.Println(row)            // (d0 * s0 + d1) floordiv s0
	fmt.Println(row.Simplify()) // d0 + d1 floordiv s0
	// Output:
	// (d0 * s0 + d1) floordiv s0
	// d0 + d1 floordiv s0
}

func ExampleExpr_Coefficients() {
	c := affine.NewContext()
	i, j := c.Dim(0), c.Dim(1)
	terms, constant, err := i.Add(j).Add(c.Const(5)).Mul(c.Const(3)).Sub(j).Coefficients()
	fmt.Println(terms, constant, err) // [{d0 3} {d1 2}] 15 <nil>
	// Output: [{d0 3} {d1 2}] 15 <nil>
}
