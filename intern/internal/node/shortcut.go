package node

import "unsafe"

// A *Shortcut leads to a node of a weak table. It is either strong, and holds the node's own pointer, or weak, and
// holds what Weaken returned. It also tells whether it has been hit lately. Nil leads to no node.
//
// All that is one word, so that it can be changed atomically. The flags are added to the pointer. The sum still
// points into the same object, so the garbage collector treats it as it would the pointer.
type Shortcut struct{ _ byte }

// A node is aligned to four bytes, and the runtime's cell of a weak pointer to eight. So only a weak shortcut has room for
// the third flag.
const (
	weakFlag      = 1
	hitFlag       = 2 // it was hit in this period
	hitBeforeFlag = 4 // it was hit in the period before

	strongFlags = weakFlag | hitFlag
	weakFlags   = strongFlags | hitBeforeFlag
)

// StrongShortcut returns a shortcut that keeps n, which must not be nil.
func StrongShortcut(n *Header) *Shortcut { return (*Shortcut)(unsafe.Pointer(n)) }

// WeakShortcut returns a shortcut for what Weaken returned. It returns nil for nil, and for a cell that is not
// aligned to eight bytes, which a later runtime might make.
func WeakShortcut(weakened *Header) *Shortcut {
	s := (*Shortcut)(unsafe.Pointer(weakened))
	if s == nil || s.flags(weakFlags) != 0 {
		return nil
	}
	return s.plus(weakFlag)
}

func (s *Shortcut) flags(which int) int { return int(uintptr(unsafe.Pointer(s))) & which }

func (s *Shortcut) plus(flags int) *Shortcut {
	return (*Shortcut)(unsafe.Add(unsafe.Pointer(s), flags))
}

// without returns the pointer that s holds, given all the flags that it may have.
func (s *Shortcut) without(which int) *Header {
	return (*Header)(unsafe.Add(unsafe.Pointer(s), -s.flags(which)))
}

// Node returns the node of s, or nil if it has been collected. s must not be nil.
func (s *Shortcut) Node() *Header {
	return Inlined(func() *Header {
		if s.Weak() {
			return Strengthen(s.without(weakFlags))
		}
		return s.without(strongFlags)
	})
}

// Weak reports whether s holds a weak pointer. It is false for nil.
func (s *Shortcut) Weak() bool { return s.flags(weakFlag) != 0 }

// Hit reports whether s was hit in this period. It is false for nil.
func (s *Shortcut) Hit() bool { return s.flags(hitFlag) != 0 }

// WeakAndHitBefore reports whether s is weak, and was hit in the period before this one. It is false for nil.
func (s *Shortcut) WeakAndHitBefore() bool { return s.Weak() && s.flags(hitBeforeFlag) != 0 }

// WithHit returns s as it is after a hit. s must not be nil.
func (s *Shortcut) WithHit() *Shortcut { return s.plus(hitFlag - s.flags(hitFlag)) }

// InNextPeriod returns s as it is when a new period begins. s must not be nil.
func (s *Shortcut) InNextPeriod() *Shortcut {
	if !s.Weak() {
		return s.plus(-s.flags(hitFlag))
	}
	next := s.plus(-s.flags(hitFlag | hitBeforeFlag))
	if s.Hit() {
		return next.plus(hitBeforeFlag)
	}
	return next
}
