package sdbm_test

import (
	"fmt"

	"github.com/irintern/irintern/sdbm"
)

func Example() {
	c := sdbm.NewContext()
	i, j := c.Dim(0), c.Dim(1)
	fmt.Println(i.Add(c.Const(1)).Stripe(4).Sub(j))
	fmt.Println(i.Sub(j).Add(j) == i)
	// Output:
	// (d0 + 1) # 4 - d1
	// true
}

// A tile starts at d1, and d0 is inside it and at most 20.
func ExampleMatrix() {
	c := sdbm.NewContext()
	i, tile := c.Dim(0), c.Dim(1)
	m := c.Matrix([]sdbm.Expr{i.Sub(c.Const(20))}, []sdbm.Expr{tile.Sub(i.Stripe(8))})
	fmt.Println(m.Bounds(i.Sub(tile)))
	fmt.Println(m.Constraints())
	// Output:
	// 0 7 <nil>
	// [d0 - 20] [d1 - d0 # 8]
}
