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

func ExampleSet_IsEmpty() {
	c := affine.NewContext()
	i := c.Dim(0)
	half := c.Set(1, 0, affine.Constraint{Expr: i.Mul(c.Const(2)).Sub(c.Const(1)), Equality: true})
	fmt.Println(half)           // (d0) : (d0 * 2 - 1 == 0)
	fmt.Println(half.IsEmpty()) // true <nil>
	// Output:
	// (d0) : (d0 * 2 - 1 == 0)
	// true <nil>
}

func ExampleSet_Bounds() {
	c := affine.NewContext()
	i := c.Dim(0)
	loop := c.Set(1, 0, affine.Constraint{Expr: i}, affine.Constraint{Expr: c.Const(99).Sub(i)})
	bounds, err := loop.Bounds(i.Mul(c.Const(6)).Mod(c.Const(8)))
	fmt.Printf("%+v %v\n", bounds, err) // {Min:0 Max:6 HasMin:true HasMax:true Empty:false} <nil>
	// Output: {Min:0 Max:6 HasMin:true HasMax:true Empty:false} <nil>
}

func ExampleMap_Substitute() {
	c := affine.NewContext()
	row := c.Map(1, 1, c.Dim(0).Mul(c.Symbol(0)))
	fmt.Println(row.Substitute([]affine.Expr{c.Dim(0).Add(c.Dim(1))}, []affine.Expr{c.Const(8)}, 2, 0))
	// Output: (d0, d1) -> ((d0 + d1) * 8)
}

func ExampleMap_Concat() {
	c := affine.NewContext()
	fmt.Println(c.PermutationMap(1, 0).Concat(c.Map(1, 1, c.Dim(0).Add(c.Symbol(0)))))
	// Output: (d0, d1)[s0] -> (d1, d0, d0 + s0)
}

func ExampleMap_ComposeInput() {
	c := affine.NewContext()
	consumer := c.Map(1, 1, c.Dim(0).Add(c.Symbol(0)))
	producer := c.Map(1, 0, c.Dim(0).Mul(c.Const(4)))
	m, sources := consumer.ComposeInput(0, producer)
	fmt.Println(m, sources) // (d0, d1)[s0] -> (d1 * 4 + s0) [0 2 1]
	// Output: (d0, d1)[s0] -> (d1 * 4 + s0) [0 2 1]
}

func ExampleMap_DropUnusedInputs() {
	c := affine.NewContext()
	m := c.Map(2, 1, c.Dim(0).Add(c.Dim(1)).Add(c.Symbol(0)))
	m = m.MergeInputs(0, 0, 1)            // d0 and d1 have one operand
	m = m.FoldInputs(map[int]int64{2: 5}) // s0 is 5
	m, kept := m.Simplify().DropUnusedInputs()
	fmt.Println(m, kept) // (d0) -> (d0 * 2 + 5) [0]
	// Output: (d0) -> (d0 * 2 + 5) [0]
}
