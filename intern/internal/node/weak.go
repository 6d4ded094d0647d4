package node

import (
	"sync/atomic"
	"unsafe"
	"weak"
)

// A *Reference is the word by which the directory leads to a node: either the node's own pointer, or a weak pointer
// to it. One type serves both, so that there is one directory. A table makes only one of the two sorts, and knows which.
// Nil leads to no node.
type Reference struct{ _ [0]byte }

// A weak.Pointer is one word, which points to a cell of the runtime's.
var _ = [1]struct{}{}[unsafe.Sizeof(weak.Pointer[Header]{})-unsafe.Sizeof(uintptr(0))]

// StrongReference returns a reference that keeps n.
func StrongReference(n *Header) *Reference { return (*Reference)(unsafe.Pointer(n)) }

// Strong returns the node of a strong reference.
func (r *Reference) Strong() *Header { return (*Header)(unsafe.Pointer(r)) }

// WeakReference returns a reference that does not keep n.
func WeakReference(n *Header) *Reference {
	p := weak.Make(n)
	return *(**Reference)(unsafe.Pointer(&p))
}

// Weak returns the node of a weak reference, or nil if the garbage collector has found it dead. If a cycle is
// running, the node survives that cycle.
func (r *Reference) Weak() *Header { return (*(*weak.Pointer[Header])(unsafe.Pointer(&r))).Value() }

// Cleared reports whether the node of a weak reference, which must not be nil, has been freed. Unlike Weak it keeps
// nothing alive, so it may be asked at any time. But it learns of a death only when the runtime has swept the node's
// memory, which is some time before the next cycle.
//
// The runtime zeroes its cell then. Weak confirms the answer, so that no other runtime can make it wrongly true.
func (r *Reference) Cleared() bool {
	return atomic.LoadUintptr((*uintptr)(unsafe.Pointer(r))) == 0 && r.Weak() == nil
}
