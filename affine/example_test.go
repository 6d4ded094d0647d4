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
