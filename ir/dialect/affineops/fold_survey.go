package affineops

// This file looks over a map without allocating, so that a fold finds out quickly if it has nothing to do.

import (
	"math"

	"github.com/irintern/irintern/affine"
)

// Equal parts of an expression are shared, so each link in a chain of compositions can double the size of its tree.
// These limits keep the work on one operation small. A map that is past one of the last three is left alone.
const (
	maxComposedSize = 64  // nodes of a result that composing has made larger
	maxSize         = 256 // nodes of a result
	maxResults      = 64
	maxInputs       = 64 // the bits of an inputSet
)

// An inputSet has bit i for input i of a map. The symbols are counted after the dimensions.
type inputSet uint64

func allInputs(n int) inputSet { return inputSet(1)<<n - 1 }

func (s inputSet) has(i int) bool { return s>>i&1 != 0 }

// A survey is what a walk over one result of a map has found.
type survey struct {
	numDims int
	size    int // of the tree, in nodes
	used    inputSet
	repeats bool // whether an input appears twice, so that terms may cancel
	nests   bool // whether it is more than a flat sum of inputs with factors, such as d0 * 2 + d1 + 3
	// unfit is set for an expression that is too large, is undefined, or has a constant that cannot be negated.
	unfit bool
}

func surveyExpr(e affine.Expr, numDims int) survey {
	s := survey{numDims: numDims}
	s.walk(e)
	return s
}

func (s *survey) walk(e affine.Expr) {
	s.size++
	if s.unfit || s.size > maxSize {
		s.unfit = true
		return
	}
	switch e.Kind() {
	case affine.Const:
		value, _ := e.Const()
		s.unfit = value == math.MinInt64
	case affine.Dim, affine.Symbol:
		i := inputIndex(e, s.numDims)
		s.repeats = s.repeats || s.used.has(i)
		s.used |= 1 << i
	default:
		lhs, rhs := e.Operands()
		overflows := lhs.Kind() == affine.Const && rhs.Kind() == affine.Const // or the two would have been folded
		s.unfit = overflows || divides(e) && isBadDivisor(rhs)
		s.nests = s.nests || rhs.Kind() == affine.Add || e.Kind() != affine.Add && !isLeaf(lhs)
		s.walk(lhs)
		s.walk(rhs)
	}
}

// surveyMap returns the inputs that a map uses, and whether one of its results repeats one.
// If ok is false, the map is to be left alone.
func surveyMap(m affine.Map) (used inputSet, repeats, ok bool) {
	if m.HasSizes() || m.NumResults() > maxResults || m.NumDims()+m.NumSymbols() > maxInputs {
		return 0, false, false
	}
	for i := range m.NumResults() {
		s := surveyExpr(m.Result(i), m.NumDims())
		if s.unfit {
			return 0, false, false
		}
		used |= s.used
		repeats = repeats || s.repeats
	}
	return used, repeats, true
}

// inputIndex returns the place of a dimension or a symbol among the inputs of its map.
func inputIndex(input affine.Expr, numDims int) int {
	if input.Kind() == affine.Symbol {
		return numDims + input.Position()
	}
	return input.Position()
}

func isLeaf(e affine.Expr) bool {
	return e.Kind() == affine.Const || e.Kind() == affine.Dim || e.Kind() == affine.Symbol
}

func divides(e affine.Expr) bool {
	return e.Kind() == affine.Mod || e.Kind() == affine.FloorDiv || e.Kind() == affine.CeilDiv
}

// isBadDivisor reports whether e is a constant that is not positive. The dialect does not define a division by that.
func isBadDivisor(e affine.Expr) bool {
	value, isConst := e.Const()
	return isConst && value <= 0
}

// sizeWith returns the nodes that e would have if each input i were replaced by an expression of 1+growth[i] nodes.
func sizeWith(e affine.Expr, numDims int, growth *[maxInputs]uint8) int {
	switch e.Kind() {
	case affine.Const:
		return 1
	case affine.Dim, affine.Symbol:
		return 1 + int(growth[inputIndex(e, numDims)])
	}
	lhs, rhs := e.Operands()
	return 1 + sizeWith(lhs, numDims, growth) + sizeWith(rhs, numDims, growth)
}
