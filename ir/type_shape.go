package ir

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	"github.com/irintern/irintern/intern"
)

// Dynamic stands for a size, a stride or an offset that is not known. It is written ?.
const Dynamic int64 = math.MinInt64

// A ShapedType is a vector, a tensor or a memref.
type ShapedType interface {
	Type
	// Element returns the type of the elements.
	Element() Type
	// Shape returns the sizes of the dimensions.
	Shape() Shape
}

// A Shape is a read-only view of the sizes of a type's dimensions.
type Shape struct {
	of   *core // whose data starts with the sizes; nil if there is no rank
	rank int
}

// HasRank reports whether the number of dimensions is known.
func (s Shape) HasRank() bool { return s.of != nil }

// Rank returns the number of dimensions, or zero if that is not known.
func (s Shape) Rank() int { return s.rank }

// Size returns the size of dimension i, which may be [Dynamic]. It panics if there is
// no such dimension.
func (s Shape) Size(i int) int64 { return s.of.int(checkIndex(i, s.rank)) }

// Sizes returns a copy of the sizes.
func (s Shape) Sizes() []int64 {
	sizes := make([]int64, s.rank)
	for i := range sizes {
		sizes[i] = s.of.int(i)
	}
	return sizes
}

// NumDynamic returns the number of sizes that are not known.
func (s Shape) NumDynamic() (n int) {
	for i := range s.rank {
		if s.of.int(i) == Dynamic {
			n++
		}
	}
	return n
}

// IsStatic reports whether the rank and every size are known.
func (s Shape) IsStatic() bool { return s.HasRank() && s.NumDynamic() == 0 }

// NumElements returns the product of the sizes. It returns zero and false if the shape is not static, and
// the largest int64 and false if the product does not fit.
func (s Shape) NumElements() (n int64, ok bool) {
	if !s.IsStatic() {
		return 0, false
	}
	n, ok = 1, true
	for i := range s.rank {
		high, low := bits.Mul64(uint64(n), uint64(s.of.int(i)))
		n = int64(low)
		switch {
		case high != 0 || n < 0:
			n, ok = math.MaxInt64, false
		case n == 0:
			return 0, true
		}
	}
	return n, ok
}

func (s Shape) verify() error {
	for i := range s.rank {
		if size := s.of.int(i); size < 0 && size != Dynamic {
			return fmt.Errorf("ir: the size of dimension %d is %d: use ir.Dynamic for one that is not known", i, size)
		}
	}
	return nil
}

// shaped prints a shaped type up to its element type.
func (p *Printer) shaped(keyword string, t ShapedType) {
	p.Text(keyword)
	shape := t.Shape()
	if !shape.HasRank() {
		p.Text("*x")
	}
	p.Dimensions(shape.Sizes())
	p.Value(t.Element())
}

func (p *Printer) size(x int64) {
	if x == Dynamic {
		p.Text("?")
	} else {
		p.Int(x)
	}
}

// String returns the sizes as they stand in a type: 4x?, or * if there is no rank.
func (s Shape) String() string {
	if !s.HasRank() {
		return "*"
	}
	p := Printer{limit: math.MaxInt}
	p.Dimensions(s.Sizes())
	return strings.TrimSuffix(string(p.text), "x")
}

// sizeBytes returns sizes as a type's data has them. On most machines that needs no copy.
func sizeBytes(sizes []int64) []byte {
	if littleEndian {
		return intern.NativeBytes(sizes)
	}
	return appendInts(nil, sizes...)
}
