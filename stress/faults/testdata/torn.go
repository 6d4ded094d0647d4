//go:build torture

// The program in stress/faults adds this file to package step, through an overlay. Each method is a CAS that is torn
// into two steps, a load and a store.

package step

import "sync/atomic"

func (u *Uint32) CompareAndSwapTorn(old, new uint32) bool {
	if u.Load() != old {
		return false
	}
	u.Store(new)
	return true
}

func (u *Uint64) CompareAndSwapTorn(old, new uint64) bool {
	if u.Load() != old {
		return false
	}
	before(Store, u)
	atomic.StoreUint64(&u.word, new)
	return true
}

func (p *Pointer[T]) CompareAndSwapTorn(old, new *T) bool {
	if p.Load() != old {
		return false
	}
	p.Store(new)
	return true
}

func (f *Flag) ClaimTorn() bool { return (*Uint32)(f).CompareAndSwapTorn(0, 1) }
