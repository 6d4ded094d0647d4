package node

import "github.com/irintern/irintern/intern/internal/step"

// SlabNodes is the number of nodes in a slab. Go puts a word before a larger object that has pointers,
// which would push 32 nodes into the next size class and waste an eighth of it.
const SlabNodes = 32/step.Shrink - 1

// MaxSlabType is the size of the largest Go type whose nodes go in slabs.
const MaxSlabType = 256

// A SlabKind describes the slabs for nodes of one size and layout.
type SlabKind struct {
	Class  int            // a small number that tells it from the table's other kinds
	Stride int            // the distance from one node to the next
	New    func() *Header // allocates a zeroed slab, and returns its first node
}

// SlabKindOf returns the kind of slab that holds Ts, or nil if a T is too large for one.
func SlabKindOf[T any]() *SlabKind {
	if SizeOf[T]() > MaxSlabType {
		return nil
	}
	return &SlabKind{Stride: SizeOf[T](), New: func() *Header { return HeaderOf(&new([SlabNodes]T)[0]) }}
}
