package node

// A record may have an owner. That lies before the record if it is single, and otherwise once before its slab. So
// it costs a node in a slab no memory, and the garbage collector no time.

import (
	"reflect"
	"unsafe"

	"github.com/irintern/irintern/intern/internal/step"
)

// owned is a T after its owner.
type owned[T any] struct {
	_    any // the owner, which is reached from the node
	node T
}

const ownerSize = int(unsafe.Sizeof(any(nil)))

// newOwned allocates an owner and then a value of some type, and returns the node that starts the value.
func newOwned(t reflect.Type) func() *Header {
	both := reflect.StructOf([]reflect.StructField{{Name: "Owner", Type: reflect.TypeFor[any]()}, {Name: "Nodes", Type: t}})
	return func() *Header { return newOfType(both).At(uint32(ownerSize)) }
}

// Owner returns the record's owner, or nil if it has none or is a copy. Like the methods that read a key, it
// calls nothing.
func (r *Record[T, E]) Owner() any {
	if r.mark^(uint32(uintptr(unsafe.Pointer(r)))*spread|ownedBit) >= ownedBit { // the bits from that one up differ
		return nil
	}
	start := unsafe.Pointer(r)
	if meta := (*step.Uint32)(start).Load(); meta&(unusualFlag|largeFlag) == unusualFlag {
		start = unsafe.Add(start, -int(meta>>offsetShift&offsetMask)*wordSize)
	}
	return *(*any)(unsafe.Add(start, -ownerSize))
}

// SetOwner writes the owner of a draft of a record that is single, or the first of its slab.
func (n *Header) SetOwner(owner any) { *(*any)(unsafe.Add(unsafe.Pointer(n), -ownerSize)) = owner }

// CanSetOwner reports whether r is a draft with an owner that no other node can share.
func (r *Record[T, E]) CanSetOwner() bool {
	return r.Owner() != nil && r.Header.Pending() && r.Header.Large()
}
