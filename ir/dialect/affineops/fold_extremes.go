package affineops

// This file drops the results of a map that cannot be its least, or its greatest.

import (
	"slices"

	"github.com/irintern/irintern/affine"
)

// A choice says which results of a map an operation uses.
type choice uint8

const (
	everyResult choice = iota
	leastResult
	greatestResult
)

// splitOffset takes e apart into a base and a constant that is added to it. The base of a constant is the zero Expr.
func splitOffset(e affine.Expr) (base affine.Expr, offset int64) {
	if value, isConst := e.Const(); isConst {
		return affine.Expr{}, value
	}
	if e.Kind() == affine.Add {
		lhs, rhs := e.Operands()
		if value, isConst := rhs.Const(); isConst {
			return lhs, value
		}
	}
	return e, 0
}

// isBeaten reports whether result i of m differs only by a constant from another that is chosen before it.
// Of two equal results, the first is chosen.
func (c choice) isBeaten(m affine.Map, i int) bool {
	base, offset := splitOffset(m.Result(i))
	for j := range m.NumResults() {
		otherBase, otherOffset := splitOffset(m.Result(j))
		isBetter := c == leastResult && otherOffset < offset || c == greatestResult && otherOffset > offset
		if otherBase == base && (isBetter || otherOffset == offset && j < i) {
			return true
		}
	}
	return false
}

// prune returns m without the results that are never chosen.
func (c choice) prune(m affine.Map) affine.Map {
	if c == everyResult || m.NumResults() == 1 || m.NumResults() > maxResults || m.HasSizes() {
		return m
	}
	kept := make([]int, 0, maxResults)
	for i := range m.NumResults() {
		if !c.isBeaten(m, i) {
			kept = append(kept, i)
		}
	}
	if len(kept) == m.NumResults() {
		return m
	}
	return m.SubMap(slices.Clone(kept)...) // the copy lets kept stay on the stack
}
