// Package shapes has the checks of shaped types that several core dialects share.
package shapes

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// Constraints that several dialects use.
var (
	IntegerOrIndex = dialect.OneOf(dialect.IntegerType, dialect.IndexType)
	// Float also takes the one float type that another dialect of MLIR's defines.
	Float = dialect.Constraint{What: "a float", Accepts: func(t ir.Type) bool {
		_, builtin := t.(*ir.FloatType)
		return builtin || isDoubleDouble(t)
	}}
	RankedTensor = dialect.Is[*ir.TensorType]("a ranked tensor")
	Tensor       = dialect.Where("a tensor", func(t ir.ShapedType) bool { return is[*ir.TensorType](t) || is[*ir.UnrankedTensorType](t) })
	RankedMemRef = dialect.Is[*ir.MemRefType]("a ranked memref")
	MemRef       = dialect.Where("a memref", func(t ir.ShapedType) bool { return is[*ir.MemRefType](t) || is[*ir.UnrankedMemRefType](t) })
)

func is[T ir.Type](t ir.Type) bool {
	_, ok := t.(T)
	return ok
}

func isDoubleDouble(t ir.Type) bool {
	opaque, ok := t.(*ir.OpaqueType)
	return ok && opaque.Namespace() == "llvm" && opaque.Body() == "ppc_fp128"
}

// Having narrows a constraint of shaped types by a test of their shape.
func Having(c dialect.Constraint, what string, test func(ir.Shape) bool) dialect.Constraint {
	return dialect.Where(c.What+" "+what, func(t ir.ShapedType) bool { return c.Accepts(t) && test(t.Shape()) })
}

// OfRankOne takes the types of one dimension that c takes.
func OfRankOne(c dialect.Constraint) dialect.Constraint {
	return Having(c, "of rank 1", func(s ir.Shape) bool { return s.Rank() == 1 })
}

// WithDimensions takes the types that c takes, unless they are known to have no dimension.
func WithDimensions(c dialect.Constraint) dialect.Constraint {
	return Having(c, "not of rank 0", func(s ir.Shape) bool { return !s.HasRank() || s.Rank() > 0 })
}

// Width returns the bits of an integer or a float, or of the elements of a shaped type. It is zero for other types.
func Width(t ir.Type) int {
	t = dialect.ElementOf(t)
	if number, ok := t.(interface{ Width() int }); ok {
		return number.Width()
	}
	if isDoubleDouble(t) {
		return 128
	}
	return 0
}

// Of returns the shape of a part's type, which is shaped.
func Of(v dialect.View, name string) ir.Shape { return v.Type(name).(ir.ShapedType).Shape() }

// WithElement returns a vector or a tensor with another element type. For any other type it returns the element.
func WithElement(t, element ir.Type) ir.Type {
	c := t.Context()
	switch t := t.(type) {
	case *ir.VectorType:
		var scalable []int
		for i := range t.Shape().Rank() {
			if t.IsScalable(i) {
				scalable = append(scalable, i)
			}
		}
		return c.VectorType(t.Shape().Sizes(), element, scalable...)
	case *ir.TensorType:
		return c.TensorType(t.Shape().Sizes(), element, t.Encoding())
	case *ir.UnrankedTensorType:
		return c.UnrankedTensorType(element)
	}
	return element
}

// Bools gives a part the shape of another, with i1 as its element.
func Bools(part, source string) dialect.Rule {
	return dialect.Derive(part, "i1 in the shape", source, func(t ir.Type) ir.Type {
		return WithElement(t, t.Context().IntegerType(1))
	})
}

// Agree reports whether two sizes, strides or offsets may be equal when the program runs.
func Agree(a, b int64) bool { return a == b || a == ir.Dynamic || b == ir.Dynamic }

// Compatible reports whether two types may have one shape when the program runs. Types with no shape do.
func Compatible(a, b ir.Type) bool {
	x, aShaped := a.(ir.ShapedType)
	y, bShaped := b.(ir.ShapedType)
	if a == b || !aShaped || !bShaped {
		return aShaped == bShaped
	}
	if !x.Shape().HasRank() || !y.Shape().HasRank() {
		return true
	}
	same := x.Shape().Rank() == y.Shape().Rank()
	for i := 0; same && i < x.Shape().Rank(); i++ {
		same = Agree(x.Shape().Size(i), y.Shape().Size(i)) && isScalable(a, i) == isScalable(b, i)
	}
	return same
}

func isScalable(t ir.Type, dimension int) bool {
	vector, ok := t.(*ir.VectorType)
	return ok && vector.IsScalable(dimension)
}

// Encoding returns that of a ranked tensor, and otherwise nil.
func Encoding(t ir.Type) ir.Attribute {
	if tensor, ok := t.(*ir.TensorType); ok {
		return tensor.Encoding()
	}
	return nil
}

// Alike is [dialect.Same] for an elementwise operation, whose tensors may differ in the sizes that are not known.
func Alike(first string, others ...string) dialect.Rule {
	return dialect.Same(first, others...).Allowing(func(got, want ir.Type) bool {
		return dialect.ElementOf(got) == dialect.ElementOf(want) && Compatible(got, want) &&
			(Encoding(want) == nil || Encoding(got) == Encoding(want))
	})
}

// AnyTypes is for [dialect.Rule.Allowing], where MLIR does not check a type in the generic form.
func AnyTypes(_, _ ir.Type) bool { return true }

// container tells vectors, ranked tensors and unranked tensors apart. It is zero for other types.
func container(t ir.Type) int {
	switch t.(type) {
	case *ir.VectorType:
		return 1
	case *ir.TensorType:
		return 2
	case *ir.UnrankedTensorType:
		return 3
	}
	return 0
}

// VerifyElementwise checks an operation that works on each element by itself: its vectors or tensors are of one kind
// and shape, and it gives such results if and only if it takes such an operand.
func VerifyElementwise(v dialect.View) error {
	types := make([]ir.Type, 0, 4)
	add := func(value *ir.Value) {
		if t := value.Type(); container(t) != 0 {
			types = append(types, t)
		}
	}
	for i := range v.NumOperands() {
		add(v.Operand(i))
	}
	operands := len(types)
	for i := range v.Results().Len() {
		add(v.Result(i))
	}
	if len(types) > 0 && (operands == 0 || len(types)-operands != v.Results().Len()) {
		return errors.New("must give vectors or tensors if it takes one, and only then")
	}
	for i, a := range types {
		for _, b := range types[:i] {
			if container(a) != container(b) || !Compatible(a, b) {
				return fmt.Errorf("has the types %.200s and %.200s, which must be of one kind and shape", b, a)
			}
		}
	}
	return nil
}

// VerifySameShape checks that two parts may have one shape.
func VerifySameShape(v dialect.View, a, b string) error {
	if !Compatible(v.Type(a), v.Type(b)) {
		return fmt.Errorf("has the types %.200s and %.200s, which must be of one shape", v.Type(a), v.Type(b))
	}
	return nil
}

// VerifySameElement checks that two parts have one element type.
func VerifySameElement(v dialect.View, a, b string) error {
	if dialect.ElementOf(v.Type(a)) != dialect.ElementOf(v.Type(b)) {
		return fmt.Errorf("has the types %.200s and %.200s, which must have one element type", v.Type(a), v.Type(b))
	}
	return nil
}

// VerifyIndices checks that a list has an index for each dimension of a part.
func VerifyIndices(v dialect.View, indices, shaped string) error {
	if n, rank := v.Len(indices), Of(v, shaped).Rank(); n != rank {
		return fmt.Errorf("has %d indices for %s, whose rank is %d", n, shaped, rank)
	}
	return nil
}

// VerifyDynamicSizes checks that a list has a size for each one that the type of a part leaves open.
func VerifyDynamicSizes(v dialect.View, sizes, shaped string) error {
	if n, open := v.Len(sizes), Of(v, shaped).NumDynamic(); n != open {
		return fmt.Errorf("has %d dynamic sizes, but %.200s needs %d", n, v.Type(shaped), open)
	}
	return nil
}

// Times multiplies two sizes, strides or offsets, either of which may be dynamic.
func Times(a, b int64) int64 {
	switch {
	case a == 0 || b == 0:
		return 0
	case a == ir.Dynamic || b == ir.Dynamic:
		return ir.Dynamic
	}
	return a * b
}

// Plus adds two sizes or offsets, either of which may be dynamic.
func Plus(a, b int64) int64 {
	if a == ir.Dynamic || b == ir.Dynamic {
		return ir.Dynamic
	}
	return a + b
}

// Text returns the start of a list of sizes or strides, for a message.
func Text(numbers []int64) string {
	const most = 16
	text := "["
	for i, x := range numbers[:min(len(numbers), most)] {
		if i > 0 {
			text += ", "
		}
		if x == ir.Dynamic {
			text += "?"
		} else {
			text += fmt.Sprint(x)
		}
	}
	if len(numbers) > most {
		text += ", ..."
	}
	return text + "]"
}

// IndexTypes returns the type index so many times.
func IndexTypes(c *ir.Context, n int) []ir.Type { return slices.Repeat([]ir.Type{c.IndexType()}, n) }

// IndexForEachDimension is for a [dialect.DeriveList] whose source is one shaped type.
func IndexForEachDimension(source []ir.Type) []ir.Type {
	t, ok := source[0].(ir.ShapedType)
	if !ok {
		return nil
	}
	return IndexTypes(t.Context(), t.Shape().Rank())
}
