package shapes

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// SliceSyntax is how [SliceParts] are written.
const SliceSyntax = "[$offsets] [$sizes] [$strides]"

// SliceParts returns some parts, and after them those that pick a slice.
func SliceParts(first ...dialect.Part) []dialect.Part {
	return append(first,
		dialect.Indices("offsets", "static_offsets"),
		dialect.Indices("sizes", "static_sizes"),
		dialect.Indices("strides", "static_strides"))
}

// A Slice has the constants of [SliceParts]. The others are dynamic.
type Slice struct{ Offsets, Sizes, Strides []int64 }

// SliceOf returns the slice of an operation. It is an error unless that has so many offsets, and a size and a stride
// for each dimension.
func SliceOf(v dialect.View, offsets, rank int) (Slice, error) {
	s := Slice{v.Constants("offsets"), v.Constants("sizes"), v.Constants("strides")}
	if len(s.Offsets) != offsets || len(s.Sizes) != rank || len(s.Strides) != rank {
		return s, fmt.Errorf("has %d offsets, %d sizes and %d strides, but needs %d, %d and %[5]d",
			len(s.Offsets), len(s.Sizes), len(s.Strides), offsets, rank)
	}
	negative := func(x int64) bool { return x < 0 && x != ir.Dynamic }
	if slices.ContainsFunc(s.Offsets, negative) || slices.ContainsFunc(s.Sizes, negative) {
		return s, fmt.Errorf("has the offsets %s and the sizes %s, which must not be negative", Text(s.Offsets), Text(s.Sizes))
	}
	return s, nil
}

// VerifySlice checks that the part named small is a slice of the one named large, and returns the slice.
func VerifySlice(v dialect.View, small, large string) (Slice, error) {
	whole := Of(v, large)
	s, err := SliceOf(v, whole.Rank(), whole.Rank())
	if err != nil {
		return s, err
	}
	part := Of(v, small)
	if !s.Keeps(part.Rank(), func(from, to int) bool { return s.Sizes[from] == part.Size(to) }) {
		return s, fmt.Errorf("has the type %.200s for a slice of the sizes %s: only sizes of 1 may be left out", v.Type(small), Text(s.Sizes))
	}
	for i, offset := range s.Offsets {
		if whole.Size(i) == ir.Dynamic || offset == ir.Dynamic {
			continue
		}
		last := offset
		if s.Sizes[i] != ir.Dynamic && s.Strides[i] != ir.Dynamic {
			last += (s.Sizes[i] - 1) * s.Strides[i]
		}
		if max(offset, last) >= whole.Size(i) {
			return s, fmt.Errorf("reaches the index %d of dimension %d, whose size is %d", max(offset, last), i, whole.Size(i))
		}
	}
	return s, VerifySameElement(v, small, large)
}

// Keeps reports whether a slice can be left with some rank, by dropping only dimensions of size 1. matches says
// whether a dimension of the slice can become one of those that are left.
func (s Slice) Keeps(rank int, matches func(from, to int) bool) bool {
	kept := 0
	for i, size := range s.Sizes {
		if kept < rank && matches(i, kept) {
			kept++
		} else if size != 1 {
			return false
		}
	}
	return kept == rank
}
