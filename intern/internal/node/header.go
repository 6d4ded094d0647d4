// Package node lays out nodes in memory: the header that starts each one, and the text or the key that
// may follow it. It holds all of the module's unsafe code.
package node

import (
	"unsafe"

	"github.com/irintern/irintern/intern/internal/step"
)

// An ID is the number under which the directory holds a node. Zero is none, and all are below 2^31.
type ID uint32

// A Header starts every node. It holds no pointer, so that the garbage collector never scans a slab of
// strings.
type Header struct {
	_ [0]step.Uint32 // so that go vet reports a copy
	// asFloat is the atomic word that meta returns. It is declared as a float for reflect.DeepEqual, which cannot see a
	// key that lies after its node, and would take the nodes of two tables for equal if their ids were. The word of such
	// a node is a NaN, which equals nothing: see hiddenKey.
	asFloat float32
	id      ID // with slabFlag. Other goroutines read it only after they have seen the node live
}

// slabFlag is the top bit of the id of a node that lies in a slab.
const slabFlag = 1 << 31

// meta returns the word that holds the node's state and size. Only the state and heldFlag ever change.
//
//	bit  31         30 to 23   22 to 4  3         2          1 and 0
//	     unusual    hiddenKey  size     heldFlag  largeFlag  state
func (n *Header) meta() *step.Uint32 { return (*step.Uint32)(unsafe.Pointer(&n.asFloat)) }

// The states of a node. It is live in the two that have liveBit:
//
//	pending → used ⇄ idle
//	pending, used, idle → erased
//
// With heldFlag, used becomes held, idle becomes condemned, and erased becomes executed. Only Expire makes those:
//
//	used, idle → held → used
//	idle → condemned → used, executed
const (
	pending = 0 // a draft, which may already be in a slot
	used    = 1 // stored or hit since Expire last came by
	erased  = 2
	idle    = 3

	held      = used | heldFlag   // it stays used for one more Expire
	condemned = idle | heldFlag   // it is in a ring whose fate is being decided
	executed  = erased | heldFlag // it was condemned, and Expire is to take it out of its page

	liveBit   = 1
	stateMask = 3
)

const (
	largeFlag = 1 << 2 // the node is large or holds one that is, and is not in a slab
	heldFlag  = 1 << 3 // makes a variant of the state

	// hiddenKey is set in a node whose key lies after it, where reflection cannot see it. These bits make the word a
	// NaN, which equals nothing. So reflect.DeepEqual never takes two such nodes for equal.
	hiddenKey = 0xff << 23
)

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
	return n.id &^ slabFlag
}

// SetID gives its id to a draft that was allocated singly.
func (n *Header) SetID(id ID) { n.id = id }

// SetIDInSlab gives its id to a draft that lies in a slab.
func (n *Header) SetIDInSlab(id ID) { n.id = id | slabFlag }

// InSlab reports whether n lies in a slab, and is no draft. It may be asked of any place in a slab, even one that a
// build is writing. So the race detector is told to overlook it.
//
//go:norace
func (n *Header) InSlab() bool { return n.id&slabFlag != 0 && !n.seemsPending() }

// seemsPending is Pending for a node whose header may still be being written. Once it has reported false, the header
// is complete, and an atomic load of the state orders the reads of the node's fields.
//
//go:norace
func (n *Header) seemsPending() bool { return *(*uint32)(unsafe.Pointer(n))&stateMask == pending }

// MakeLive turns a node live if it is pending, and returns its size.
func (n *Header) MakeLive() PackedSize {
	meta := n.meta().Load() &^ stateMask
	n.meta().CompareAndSwap(meta|pending, meta|used)
	return PackedSize(meta)
}

// MarkUsed saves a live node from the next Expire. It reports false if the node is erased or condemned.
func (n *Header) MarkUsed() bool {
	for !n.Used() {
		if meta := n.meta().Load(); meta&liveBit == 0 || stateOf(meta) == condemned {
			return false
		}
		n.advance(idle, used)
	}
	return true
}

// Hold saves a live node from the next two Expires. It is for the child of a node in another table. If two tables
// are expired on one timer in no fixed order, the child's table may have two turns between two of the parent's.
func (n *Header) Hold() {
	for {
		meta := n.meta().Load()
		if meta&liveBit == 0 || meta&heldFlag != 0 || n.meta().CompareAndSwap(meta, meta&^stateMask|held) {
			return
		}
	}
}

// Age takes a used node one step toward its expiry: from held to merely used, or from that to idle.
func (n *Header) Age() {
	meta := n.meta().Load()
	switch stateOf(meta) {
	case held:
		n.meta().CompareAndSwap(meta, meta&^heldFlag)
	case used:
		n.meta().CompareAndSwap(meta, meta&^stateMask|idle)
	}
}

// MakeErased turns a live node erased, and reports whether this call did.
func (n *Header) MakeErased() bool {
	for {
		meta := n.meta().Load()
		if meta&liveBit == 0 {
			return false
		}
		if n.meta().CompareAndSwap(meta, withState(meta, erased)) {
			return true
		}
	}
}

// EraseIfIdle turns an idle node erased, and reports whether this call did.
func (n *Header) EraseIfIdle() bool { return n.advance(idle, erased) }

// Condemn turns an idle node condemned, and reports whether this call did.
func (n *Header) Condemn() bool { return n.advance(idle, condemned) }

// Condemned reports whether n is.
func (n *Header) Condemned() bool { return stateOf(n.meta().Load()) == condemned }

// Pardon turns a node used if it is condemned.
func (n *Header) Pardon() { n.advance(condemned, used) }

// Execute erases a node if it is condemned. It reports whether any call of Execute has erased it.
func (n *Header) Execute() bool {
	return n.advance(condemned, executed) || stateOf(n.meta().Load()) == executed
}

// Abandon turns a draft that is in no slot erased, and takes its id away.
func (n *Header) Abandon() {
	n.id &= slabFlag
	n.advance(pending, erased)
}

// advance changes n's state if it is from, and reports whether it did.
func (n *Header) advance(from, to uint32) bool {
	meta := n.meta().Load()
	return stateOf(meta) == from && n.meta().CompareAndSwap(meta, withState(meta, to))
}

func stateOf(meta uint32) uint32 { return meta & (stateMask | heldFlag) }

func withState(meta, state uint32) uint32 { return meta&^(stateMask|heldFlag) | state }
