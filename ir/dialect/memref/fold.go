package memref

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// shaped has the hooks of memref.cast, memref.dim and memref.rank.
var shaped = folds.Shaped{
	Cast:      "memref.cast",
	FirstSize: map[string]int{"memref.alloc": 0, "memref.alloca": 0, "memref.view": 2},
	CanSkip:   canSkipLayout,
}

// canSkipLayout reports whether a cast can go straight from one type to another, and checks all that the layout of a
// type between them did. The three shapes are compatible.
func canSkipLayout(from, between, to ir.Type) bool {
	source, _ := from.(*ir.MemRefType) // each is nil if it has no rank
	middle, _ := between.(*ir.MemRefType)
	target, _ := to.(*ir.MemRefType)
	if source != nil && target != nil && !layoutsAgree(source, target) {
		return false
	}
	if middle == nil || haveOneLayout(middle, source) || haveOneLayout(middle, target) {
		return true
	}
	// Other layouts say more than their strides do. That of memref<?x?xf32> says that the rows have no gaps.
	if _, isStrided := middle.Layout().(*ir.StridedAttr); !isStrided {
		return false
	}
	rank := middle.Shape().Rank()
	checked, before, after := knownLayout(middle, rank), knownLayout(source, rank), knownLayout(target, rank)
	for i, stride := range checked.strides {
		if !folds.IsImplied(stride, before.strides[i], after.strides[i]) {
			return false
		}
	}
	return folds.IsImplied(checked.offset, before.offset, after.offset)
}

// haveOneLayout reports whether two types have the same layout. The second may be nil.
func haveOneLayout(a, b *ir.MemRefType) bool { return b != nil && a.Layout() == b.Layout() }

// layoutsAgree reports whether the layouts of two types of one rank allow a cast between them.
func layoutsAgree(a, b *ir.MemRefType) bool {
	if haveOneLayout(a, b) {
		return true
	}
	from, fromStrided := layoutOf(a)
	to, toStrided := layoutOf(b)
	agree := fromStrided && toStrided && shapes.Agree(from.offset, to.offset)
	for i := 0; agree && i < len(from.strides); i++ {
		agree = shapes.Agree(from.strides[i], to.strides[i])
	}
	return agree
}

// knownLayout returns the layout of a type. It is all dynamic if the type is nil or has no strides.
func knownLayout(t *ir.MemRefType, rank int) layout {
	if t != nil {
		if l, isStrided := layoutOf(t); isStrided {
			return l
		}
	}
	return layout{ir.Dynamic, slices.Repeat([]int64{ir.Dynamic}, rank)}
}
