// Package node lays out nodes in memory: the header that starts each one, and the text or the key that
// may follow it. It holds all of the module's unsafe code.
package node

import (
	"unsafe"

	"github.com/irintern/irintern/intern/internal/step"
)

// An ID is the number under which the directory holds a node. Zero is none.
type ID uint32

// A Header starts every node. It holds no pointer, so that the garbage collector never scans a slab of
// strings.
type Header struct {
	_ [0]step.Uint32 // so that go vet reports a copy
	// bits is read and written only as meta. It is declared a float for the sake of hiddenKey.
	bits float32
	id   ID // other goroutines read it only after they have seen the node live
}

// meta holds the state, largeFlag, the size and hiddenKey. Only the state ever changes.
func (n *Header) meta() *step.Uint32 { return (*step.Uint32)(unsafe.Pointer(&n.bits)) }

// The states of a node. It is live in the two that have liveBit:
//
//	pending → used ⇄ idle
//	pending, used, idle → erased
const (
	pending = 0 // a draft, which may already be in a slot
	used    = 1 // stored or hit since Expire last came by
	erased  = 2
	idle    = 3

	liveBit    = 1
	stateMask  = 3
	largeFlag  = 4 // the node is large or holds one that is, and is not in a slab
	sizeShift  = 3
	sizeMask   = 1<<20 - 1
	coarseFlag = 1 << 31 // the size is in units of coarseUnit

	// A node that shares the owner of its slab has sharingFlags, which no other has: only a large one can be coarse.
	// Its size takes the low half of the size's bits, and its offset in the slab, in words, takes the rest.
	sharingFlags    = coarseFlag
	sharingSizeMask = 1<<10 - 1
	offsetShift     = sizeShift + 10
	offsetMask      = 1<<10 - 1

	// hiddenKey is set in a node whose key lies after it, where reflection cannot see it. It is the exponent of a
	// NaN, so reflect.DeepEqual never calls two such nodes equal.
	hiddenKey = 0xff << 23
)

// LargeSize is the most bytes that a node in a slab may hold.
const LargeSize = 2 << 10

// Pending reports whether n is a draft.
func (n *Header) Pending() bool { return n.meta().Load()&stateMask == pending }

// Live reports whether n is the node of its key.
func (n *Header) Live() bool { return n.meta().Load()&liveBit != 0 }

// Used reports whether n is live, and a hit may return it without calling MarkUsed.
func (n *Header) Used() bool { return n.meta().Load()&stateMask == used }

// Erased reports whether n has left its table, or was never stored. It is false for nil.
func (n *Header) Erased() bool { return n != nil && n.meta().Load()&stateMask == erased }

// Large reports whether n's weight is. It is false for nil.
func (n *Header) Large() bool { return n != nil && n.meta().Load()&largeFlag != 0 }

// ID returns n's id, or zero for nil.
func (n *Header) ID() ID {
	if n == nil {
		return 0
	}
	return n.id
}

// SetID gives a draft its id.
func (n *Header) SetID(id ID) { n.id = id }

// MakeLive turns a pending node live, and reports whether this call did.
func (n *Header) MakeLive() bool { return n.advance(pending, used) }

// MarkUsed saves a live node from the next Expire. It reports false if the node is erased.
func (n *Header) MarkUsed() bool {
	for !n.Used() {
		if !n.Live() {
			return false
		}
		n.advance(idle, used)
	}
	return true
}

// MakeErased turns a live node erased, and reports whether this call did.
func (n *Header) MakeErased() bool {
	for n.Live() {
		if n.advance(used, erased) || n.advance(idle, erased) {
			return true
		}
	}
	return false
}

// Age turns a used node idle, or an idle one erased. It reports whether this call erased it.
func (n *Header) Age() bool {
	if n.advance(idle, erased) {
		return true
	}
	n.advance(used, idle)
	return false
}

// Abandon turns a draft that is in no slot erased, and takes its id away.
func (n *Header) Abandon() {
	n.id = 0
	n.advance(pending, erased)
}

func (n *Header) advance(from, to uint32) bool {
	rest := n.meta().Load() &^ stateMask
	return n.meta().CompareAndSwap(rest|from, rest|to)
}

// coarseUnit is what a size is rounded up to, if it is over sizeMask.
const coarseUnit = 4 << 10

// SetWeight records the weight of a draft that no other goroutine can see yet. An atomic store would wait for
// all the stores into the new node before it.
func (n *Header) SetWeight(w Weight) {
	meta := uint32(w.Bytes) << sizeShift
	if w.Bytes > sizeMask {
		meta = uint32(min((w.Bytes+coarseUnit-1)/coarseUnit, sizeMask))<<sizeShift | coarseFlag
	}
	if w.Large() {
		meta |= largeFlag
	} else if w.OwnerOffset > 0 {
		meta |= uint32(w.OwnerOffset/wordSize)<<offsetShift | sharingFlags
	}
	if w.HiddenKey {
		meta |= hiddenKey
	}
	*(*uint32)(unsafe.Pointer(&n.bits)) = meta
}

// A PackedSize is the bytes of a weight, in 32 bits.
type PackedSize uint32

// PackedSize returns the size of n.
func (n *Header) PackedSize() PackedSize { return PackedSize(n.meta().Load() &^ stateMask) }

// Size returns the bytes of n's weight.
func (n *Header) Size() int64 { return n.PackedSize().Bytes() }

// Bytes unpacks a size.
func (s PackedSize) Bytes() int64 {
	size := int64(s >> sizeShift & sizeMask)
	switch s & (coarseFlag | largeFlag) {
	case coarseFlag | largeFlag:
		return size * coarseUnit
	case sharingFlags:
		return size & sharingSizeMask
	}
	return size
}
