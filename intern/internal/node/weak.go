package node

import (
	"unsafe"
	"weak"
)

// A weak pointer is one word, which points to a cell of the runtime's. The directory of a weak table keeps that
// word where others keep the node, so that both can be read and changed atomically.
var _ = [1]struct{}{}[unsafe.Sizeof(weak.Pointer[Header]{})-unsafe.Sizeof(uintptr(0))]

// Weaken returns a weak pointer to n, in the guise of a node. Nothing but Strengthen may look at it.
func Weaken(n *Header) *Header {
	p := weak.Make(n)
	return *(**Header)(unsafe.Pointer(&p))
}

// Strengthen returns the node of what Weaken returned, or nil if it has been collected. It keeps nil.
func Strengthen(weakened *Header) *Header {
	return (*(*weak.Pointer[Header])(unsafe.Pointer(&weakened))).Value()
}
