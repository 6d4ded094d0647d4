package intern

import "sync/atomic"

// A Node is the table's part of an interned value. A node type embeds it, by
// value, as its first field.
type Node struct {
	header header
	hash   uint32
}

// ID returns a small positive number that no other live value of the table
// has, for indexing side tables. It is zero during the build, and stays zero in
// a node that was built but never stored.
func (n *Node) ID() uint32 { return n.header.id }

// Erased reports whether the value has left its table.
func (n *Node) Erased() bool { return n.header.erased() }

// A header starts every node. It holds no pointer, so that a slab of strings is
// never scanned by the garbage collector.
type header struct {
	meta atomic.Uint32 // state, large flag and size; only the state ever changes
	id   uint32        // read only after meta has been seen past pending
}

// A node's state only moves forward.
const (
	pending = iota // being built, or linked but not yet announced
	live
	erased

	stateMask = 3
	largeFlag = 4 // the node is large or holds one that is, and is not in a slab
	sizeShift = 3
)

// largeSize is the most bytes that a value in a slab may hold.
const largeSize = 2 << 10

func (n *header) live() bool   { return n.meta.Load()&stateMask == live }
func (n *header) erased() bool { return n != nil && n.meta.Load()&stateMask == erased }
func (n *header) large() bool  { return n != nil && n.meta.Load()&largeFlag != 0 }

// idOrZero serves the zero handles.
func (n *header) idOrZero() uint32 {
	if n == nil {
		return 0
	}
	return n.id
}

// advance moves n from one state to another, and reports whether this call did.
func (n *header) advance(from, to uint32) bool {
	rest := n.meta.Load() &^ stateMask
	return n.meta.CompareAndSwap(rest|from, rest|to)
}

// disown marks a node that was never linked as unused, and returns its id.
func (n *header) disown() (id uint32) {
	id, n.id = n.id, 0
	n.advance(pending, erased)
	return id
}

// Sizes from coarseSize up are recorded in units of 1<<coarseShift bytes.
const (
	coarseSize  = 1 << 28
	coarseShift = 12
)

// describe records the size of a pending node.
func (n *header) describe(w weight) {
	size := w.bytes
	if size >= coarseSize {
		size = coarseSize | min(size>>coarseShift, coarseSize-1)
	}
	meta := uint32(size) << sizeShift
	if w.large() {
		meta |= largeFlag
	}
	n.meta.Store(meta)
}

// size returns the bytes given to describe.
func (n *header) size() int64 {
	size := int64(n.meta.Load() >> sizeShift)
	if size >= coarseSize {
		return (size - coarseSize) << coarseShift
	}
	return size
}
