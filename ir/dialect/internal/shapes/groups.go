package shapes

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// ListOf returns the codec of an array whose elements another codec takes. The short form is [1, 2].
func ListOf[T any](what string, element *dialect.Codec[T]) *dialect.Codec[[]T] {
	return &dialect.Codec[[]T]{
		What: what,
		Decode: func(a ir.Attribute) ([]T, bool) {
			array, ok := a.(*ir.ArrayAttr)
			if !ok {
				return nil, false
			}
			values := make([]T, array.Len())
			for i := 0; ok && i < len(values); i++ {
				values[i], ok = element.Decode(array.At(i))
			}
			return values, ok
		},
		Encode: func(c *ir.Context, values []T) ir.Attribute {
			elements := make([]ir.Attribute, len(values))
			for i, value := range values {
				elements[i] = element.Encode(c, value)
			}
			return c.ArrayAttr(elements...)
		},
	}
}

var groupsAttr = func() *dialect.Codec[[][]int64] {
	c := ListOf("an array of arrays of i64", ListOf("", dialect.Int64Attr))
	c.Starts = []string{"["}
	c.Write = func(groups [][]int64, p *ir.Printer) {
		p.Text("[")
		p.List(len(groups), func(i int) { dialect.Int64sAttr.Write(groups[i], p) })
		p.Text("]")
	}
	c.Read = func(p ir.Parser) [][]int64 {
		at := p.Position()
		groups, ok := c.Decode(p.Attribute())
		if !ok {
			p.Failf(at, "expected %s", c.What)
		}
		return groups
	}
	return c
}()

// Reassociation says which dimensions of the expanded type make up each of the collapsed type.
var Reassociation = dialect.Attribute("reassociation", groupsAttr)

// OutputShape is the sizes that an expansion gives.
var OutputShape = dialect.Indices("outputShape", "static_output_shape")

// The syntax of the two operations that have a [Reassociation].
const (
	CollapseSyntax = "$source $reassociation $attributes : $type(source) into $type(result)"
	ExpandSyntax   = "$source $reassociation output_shape [$outputShape] $attributes : $type(source) into $type(result)"
)

// VerifyGroups checks that the [Reassociation] takes the part named expanded to the one named collapsed, and returns it.
func VerifyGroups(v dialect.View, expanded, collapsed string) ([][]int64, error) {
	groups := dialect.Get[[][]int64](v, "reassociation")
	from, to := Of(v, expanded), Of(v, collapsed)
	if !from.HasRank() || !to.HasRank() {
		return nil, errors.New("needs types whose rank is known")
	}
	if len(groups) != to.Rank() || from.Rank() < to.Rank() {
		return nil, fmt.Errorf("has %d groups to take %d dimensions to %d", len(groups), from.Rank(), to.Rank())
	}
	next := 0
	for i, group := range groups {
		size := int64(1)
		for _, dimension := range group {
			if dimension != int64(next) || next == from.Rank() {
				return nil, fmt.Errorf("must have each of the dimensions 0 to %d in its groups once, in order", from.Rank()-1)
			}
			if size == ir.Dynamic || from.Size(next) == ir.Dynamic {
				size = ir.Dynamic
			} else {
				size *= from.Size(next)
			}
			next++
		}
		if size != to.Size(i) {
			return nil, fmt.Errorf("has the size %s for group %d, whose sizes give %s", Text([]int64{to.Size(i)}), i, Text([]int64{size}))
		}
	}
	if len(groups) > 0 && next < from.Rank() {
		return nil, fmt.Errorf("has the dimension %d in no group", next)
	}
	return groups, VerifySameElement(v, expanded, collapsed)
}

// VerifyOutputShape checks that the [OutputShape] has a size for each dimension of the result.
func VerifyOutputShape(v dialect.View) error {
	if n, rank := len(v.Constants("outputShape")), Of(v, "result").Rank(); n != rank {
		return fmt.Errorf("has %d sizes in its output shape, but a result of rank %d", n, rank)
	}
	return nil
}

// VerifyShapeOperand checks the parts source, shape and result of a reshape.
func VerifyShapeOperand(v dialect.View) error {
	result, length := Of(v, "result"), Of(v, "shape").Size(0)
	if result.HasRank() && length != int64(result.Rank()) {
		return fmt.Errorf("has a result of rank %d, so its shape must have that static length", result.Rank())
	}
	return VerifySameElement(v, "source", "result")
}
