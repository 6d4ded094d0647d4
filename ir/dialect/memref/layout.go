package memref

import (
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// A layout puts the element [i, j] at offset + i*strides[0] + j*strides[1]. Each number may be dynamic.
type layout struct {
	offset  int64
	strides []int64
}

func (l layout) String() string {
	return "the strides " + shapes.Text(l.strides) + " and the offset " + shapes.Text([]int64{l.offset})
}

func (l layout) equal(other layout) bool {
	return l.offset == other.offset && slices.Equal(l.strides, other.strides)
}

var strided = dialect.Where("a memref with strides", func(t *ir.MemRefType) bool {
	_, ok := layoutOf(t)
	return ok || hasForeignLayout(t)
})

// isIdentity reports whether a type has no layout, or has one that means the same as d0 -> d0.
func isIdentity(t *ir.MemRefType) bool {
	switch l := t.Layout().(type) {
	case *ir.StridedAttr:
		return l.Offset() == 0 && l.LayoutRank() == 1 && l.Strides()[0] == 1
	case *ir.AffineMapAttr:
		return l.Map().IsIdentity()
	}
	return t.Layout() == nil
}

// hasForeignLayout reports whether the layout is another dialect's. Nothing is known of its strides, so any will do.
func hasForeignLayout(t *ir.MemRefType) bool {
	switch t.Layout().(type) {
	case nil, *ir.StridedAttr, *ir.AffineMapAttr:
		return false
	}
	return true
}

// countSymbols returns how many values an allocation needs for a type's layout.
func countSymbols(t *ir.MemRefType) (n int, known bool) {
	switch l := t.Layout().(type) {
	case *ir.AffineMapAttr:
		n = l.Map().NumSymbols()
	case *ir.StridedAttr:
		for _, x := range append(l.Strides(), l.Offset()) {
			if x == ir.Dynamic {
				n++
			}
		}
	}
	return n, !hasForeignLayout(t)
}

// layoutOf returns the strides of a type, if its layout has any.
func layoutOf(t *ir.MemRefType) (_ layout, ok bool) {
	l := layout{strides: make([]int64, t.Shape().Rank())}
	switch given := t.Layout().(type) {
	case nil:
		stride := int64(1)
		for i := range slices.Backward(l.strides) {
			l.strides[i] = stride
			stride = shapes.Times(stride, t.Shape().Size(i))
			if stride == 0 { // as in MLIR
				stride = ir.Dynamic
			}
		}
		return l, true
	case *ir.StridedAttr:
		return layout{given.Offset(), given.Strides()}, true
	case *ir.AffineMapAttr:
		ok = given.Map().NumResults() == 1 && l.add(given.Map().Result(0).Simplify(), 1)
	}
	return l, ok
}

// add adds a multiple of an expression to l, and reports whether that is a sum of dimensions with factors.
func (l *layout) add(e affine.Expr, factor int64) bool {
	switch lhs, rhs := e.Operands(); {
	case e.Kind() == affine.Dim:
		l.strides[e.Position()] = shapes.Plus(l.strides[e.Position()], factor)
	case e.Kind() == affine.Add:
		return l.add(lhs, factor) && l.add(rhs, factor)
	case e.Kind() == affine.Mul && rhs.IsSymbolicOrConstant():
		return l.add(lhs, shapes.Times(factor, valueOf(rhs)))
	case e.Kind() == affine.Mul:
		return l.add(rhs, shapes.Times(factor, valueOf(lhs)))
	case e.Kind() == affine.Const || e.Kind() == affine.Symbol:
		l.offset = shapes.Plus(l.offset, shapes.Times(factor, valueOf(e)))
	default:
		return false
	}
	return true
}

func valueOf(e affine.Expr) int64 {
	if x, ok := e.Const(); ok {
		return x
	}
	return ir.Dynamic
}

// sliced returns the layout of a slice of l.
func (l layout) sliced(s shapes.Slice) layout {
	part := layout{l.offset, make([]int64, len(l.strides))}
	for i, stride := range l.strides {
		part.offset = shapes.Plus(part.offset, shapes.Times(s.Offsets[i], stride))
		part.strides[i] = shapes.Times(s.Strides[i], stride)
	}
	return part
}

// expanded returns the layout that splits each dimension of l into a group, whose sizes are in shape.
func (l layout) expanded(groups [][]int64, shape ir.Shape) layout {
	split := layout{l.offset, slices.Repeat([]int64{1}, shape.Rank())}
	for i, group := range groups {
		stride := l.strides[i]
		for _, dimension := range slices.Backward(group) {
			split.strides[dimension] = stride
			stride = shapes.Times(stride, shape.Size(int(dimension)))
		}
	}
	return split
}

// collapsed returns the layout that joins each group of l's dimensions, unless one is known to have gaps.
func (l layout) collapsed(groups [][]int64, shape ir.Shape) (_ layout, ok bool) {
	joined := layout{l.offset, make([]int64, len(groups))}
	for i, group := range groups {
		if len(group) == 0 {
			return joined, false
		}
		first, last := int(group[0]), int(group[len(group)-1])
		inner := last // the stride of a dimension of size 1 means nothing
		for inner > first && shape.Size(inner) == 1 {
			inner--
		}
		stride := l.strides[inner]
		if inner > first && shape.Size(inner) == ir.Dynamic { // which may be 1
			stride = ir.Dynamic
		}
		joined.strides[i] = stride
		for outer := last - 1; outer >= first; outer-- {
			stride = shapes.Times(stride, shape.Size(outer+1))
			if shape.Size(outer) != 1 && !shapes.Agree(stride, l.strides[outer]) {
				return joined, false
			}
		}
	}
	return joined, true
}
