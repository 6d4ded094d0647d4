package node

// This file weighs a new node, and packs the result into its header.

import "unsafe"

// LargeSize is the most bytes that a node in a slab may hold.
const LargeSize = 2 << 10

// A Weight is what a node keeps alive.
type Weight struct {
	Bytes      int64 // its own, and those of its strings and slices
	LargeChild bool
	HiddenKey  bool // the key lies after the node
}

// Large reports whether the node must not be in a slab, where its neighbours would keep it alive.
func (w Weight) Large() bool { return w.Bytes > LargeSize || w.LargeChild }

// AddParts adds what *t, whose layout is l, holds outside its own bytes.
func AddParts[T any](w *Weight, l *Layout, t *T) {
	if !l.Flat() {
		w.add(l, unsafe.Pointer(t), maxDepth)
	}
}

func (w *Weight) add(l *Layout, p unsafe.Pointer, depth int) {
	for _, offset := range l.strings {
		w.Bytes += int64(len(*(*string)(unsafe.Add(p, offset))))
	}
	for _, offset := range l.nodes {
		w.LargeChild = w.LargeChild || (*(**Header)(unsafe.Add(p, offset))).Large()
	}
	for _, f := range l.slices {
		first, length := sliceAt(unsafe.Add(p, f.offset))
		w.Bytes += int64(length) * int64(f.elem.size)
		for i := 0; i < length && depth > 0 && !f.elem.Flat(); i++ {
			w.add(f.elem, unsafe.Add(first, uintptr(i)*f.elem.size), depth-1)
		}
	}
	for _, f := range l.boxes {
		inner, content := f.open(p)
		if inner == nil {
			continue
		}
		if !inner.direct {
			w.Bytes += int64(inner.size)
		}
		w.add(inner, content, depth)
	}
}

// The size in a header is a number of bytes, unless unusualFlag is set. Then it is one of two other things:
//
//   - In a large node, a number of coarseUnits.
//   - In a record that shares the owner of its slab, 9 bits of bytes, and above them 10 bits that say how many words
//     into the slab the record lies.
const (
	sizeShift   = 4
	sizeMask    = 1<<19 - 1
	unusualFlag = 1 << 31

	coarseUnit = 8 << 10

	sharingSizeMask = 1<<9 - 1
	offsetShift     = sizeShift + 9
	offsetMask      = 1<<10 - 1
)

// SetWeight records the weight of a draft that no other goroutine can see yet. An atomic store would wait for
// all the stores into the new node before it.
func (n *Header) SetWeight(w Weight) {
	meta := uint32(w.Bytes) << sizeShift
	if w.Bytes > sizeMask {
		meta = uint32(min((w.Bytes+coarseUnit-1)/coarseUnit, sizeMask))<<sizeShift | unusualFlag
	}
	if w.Large() {
		meta |= largeFlag
	}
	if w.HiddenKey {
		meta |= hiddenKey
	}
	*(*uint32)(unsafe.Pointer(n)) = meta
}

// SetSmallWeight is a quicker SetWeight, for a node that is not large and whose key lies after it.
func (n *Header) SetSmallWeight(bytes int) {
	*(*uint32)(unsafe.Pointer(n)) = uint32(bytes)<<sizeShift | hiddenKey
}

// WeighInSlab records the weight of a record's draft, given the length of its data and how far into its slab it lies.
func (p *RecordPlan) WeighInSlab(n *Header, length int, offset uint32) {
	*(*uint32)(unsafe.Pointer(n)) = p.meta + uint32(length)<<sizeShift + offset*p.offsetScale
}

// AddRecordParts adds to the weight of a single record what its T holds outside its own bytes.
func (n *Header) AddRecordParts(l *Layout) {
	w := Weight{Bytes: n.Size(), LargeChild: n.Large(), HiddenKey: true}
	AddParts(&w, l, n)
	n.SetWeight(w)
}

// A PackedSize is the bytes of a weight, in 32 bits.
type PackedSize uint32

// PackedSize returns the size of n.
func (n *Header) PackedSize() PackedSize { return PackedSize(n.meta().Load()) }

// Size returns the bytes of n's weight.
func (n *Header) Size() int64 { return n.PackedSize().Bytes() }

// Bytes unpacks a size.
func (s PackedSize) Bytes() int64 {
	size := int64(s >> sizeShift & sizeMask)
	switch s & (unusualFlag | largeFlag) {
	case unusualFlag | largeFlag:
		return size * coarseUnit
	case unusualFlag:
		return size & sharingSizeMask
	}
	return size
}
