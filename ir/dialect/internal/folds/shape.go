package folds

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Shaped has the folds that memrefs and tensors share. Its methods are hooks of the operations cast, dim and rank.
type Shaped struct {
	// Cast is the name of the dialect's cast.
	Cast string
	// FirstSize has the operations that take each dynamic size of their result as an operand, and where the first is.
	FirstSize map[string]int
	// CanSkip reports whether a cast can go straight from one type to another, and checks all that a type between them
	// did. It need not look at the shapes.
	CanSkip func(from, between, to ir.Type) bool
}

func shapeOf(t ir.Type) ir.Shape { return t.(ir.ShapedType).Shape() }

// FoldCast folds a cast to the type that its source has.
func (Shaped) FoldCast(v dialect.View, _ []ir.Attribute) []ir.Folded {
	if v.Operand(0).Type() != v.Result(0).Type() {
		return nil
	}
	return ToValue(v.Operation, v.Operand(0))
}

// RewriteCast makes one cast of two, if that loses no check.
func (s Shaped) RewriteCast(v dialect.View, r *ir.Rewriter) (bool, error) {
	first := Producer(v.Operand(0), s.Cast)
	if first == nil {
		return false, nil
	}
	from, between, to := first.Operand(0).Type(), v.Operand(0).Type(), v.Result(0).Type()
	if !shapes.Compatible(from, to) || !shapeIsImplied(shapeOf(between), shapeOf(from), shapeOf(to)) || !s.CanSkip(from, between, to) {
		return false, nil
	}
	return true, r.SetOperand(v.Operation, 0, first.Operand(0))
}

// shapeIsImplied reports whether all that a shape says is also said by one of two others, which are compatible with it.
func shapeIsImplied(shape, a, b ir.Shape) bool {
	if !shape.HasRank() {
		return true
	}
	if !a.HasRank() && !b.HasRank() {
		return false
	}
	for i := range shape.Rank() {
		if !IsImplied(shape.Size(i), sizeOf(a, i), sizeOf(b, i)) {
			return false
		}
	}
	return true
}

func sizeOf(shape ir.Shape, dimension int) int64 {
	if !shape.HasRank() {
		return ir.Dynamic
	}
	return shape.Size(dimension)
}

// IsImplied reports whether a size, a stride or an offset is dynamic, or equals one of two others.
func IsImplied(x, a, b int64) bool { return x == ir.Dynamic || x == a || x == b }

// FoldRank folds the rank of a ranked type, or of a cast from one.
func (s Shaped) FoldRank(v dialect.View, _ []ir.Attribute) []ir.Folded {
	shape := shapeOf(v.Operand(0).Type())
	if cast := Producer(v.Operand(0), s.Cast); cast != nil && !shape.HasRank() {
		shape = shapeOf(cast.Operand(0).Type())
	}
	if !shape.HasRank() {
		return nil
	}
	return ToIndex(v.Operation, int64(shape.Rank()))
}

// FoldDim folds a size that the type gives, or that the source was made with.
func (s Shaped) FoldDim(v dialect.View, _ []ir.Attribute) []ir.Folded {
	source := v.Operand(0)
	shape := shapeOf(source.Type())
	dimension, known := Int(v.Operand(1))
	if !known || !hasDimension(shape, dimension) {
		return nil
	}
	if size := shape.Size(int(dimension)); size != ir.Dynamic {
		return ToIndex(v.Operation, size)
	}
	maker := source.Operation()
	if maker == nil {
		return nil
	}
	position, takesSizes := s.FirstSize[maker.Name().String()]
	if !takesSizes {
		return nil
	}
	for i := range int(dimension) {
		if shape.Size(i) == ir.Dynamic {
			position++
		}
	}
	return ToValue(v.Operation, maker.Operand(position))
}

func hasDimension(shape ir.Shape, dimension int64) bool {
	return shape.HasRank() && dimension >= 0 && dimension < int64(shape.Rank())
}

// RewriteDim asks the source of a cast for a size, in the place of its result.
func (s Shaped) RewriteDim(v dialect.View, r *ir.Rewriter) (bool, error) {
	cast := Producer(v.Operand(0), s.Cast)
	if cast == nil {
		return false, nil
	}
	source := cast.Operand(0)
	dimension, _ := Int(v.Operand(1)) // if it is not known, the source must at least have dimension 0
	if !hasDimension(shapeOf(source.Type()), dimension) {
		return false, nil
	}
	// The size of a block argument that is not top-level is no symbol.
	if source.Operation() == nil && !isTopLevel(source) && mayLoseRole(v.Result(0)) {
		return false, nil
	}
	return true, r.SetOperand(v.Operation, 0, source)
}
