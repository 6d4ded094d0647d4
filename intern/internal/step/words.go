package step

// These types are those of sync/atomic, with a step before each operation in the torture build. They are not aliases
// in a normal one, because the compiler would not inline their methods in a package that does not import sync/atomic.

import "sync/atomic"

// A Uint32 is an atomic word.
type Uint32 struct {
	_    [0]atomic.Uint32 // so that go vet reports a copy
	word uint32
}

func (u *Uint32) Load() uint32 {
	if Torture {
		before(Load, u)
	}
	return atomic.LoadUint32(&u.word)
}

func (u *Uint32) Store(value uint32) {
	if Torture {
		before(Store, u)
	}
	atomic.StoreUint32(&u.word, value)
}

func (u *Uint32) CompareAndSwap(old, new uint32) bool {
	if Torture {
		before(CAS, u)
	}
	return atomic.CompareAndSwapUint32(&u.word, old, new)
}

func (u *Uint32) Add(delta uint32) uint32 {
	if Torture {
		before(Add, u)
	}
	return atomic.AddUint32(&u.word, delta)
}

// A Uint64 is an atomic word of 64 bits.
type Uint64 struct {
	_    [0]atomic.Uint64 // which also aligns the word on 32-bit systems
	word uint64
}

func (u *Uint64) Load() uint64 {
	if Torture {
		before(Load, u)
	}
	return atomic.LoadUint64(&u.word)
}

func (u *Uint64) CompareAndSwap(old, new uint64) bool {
	if Torture {
		before(CAS, u)
	}
	return atomic.CompareAndSwapUint64(&u.word, old, new)
}

func (u *Uint64) Add(delta uint64) uint64 {
	if Torture {
		before(Add, u)
	}
	return atomic.AddUint64(&u.word, delta)
}

// A Flag is an atomic bool.
type Flag Uint32

// IsSet returns the flag's value.
func (f *Flag) IsSet() bool {
	if Torture {
		before(Load, f)
	}
	return atomic.LoadUint32(&f.word) != 0
}

// Set makes the flag true.
func (f *Flag) Set() { (*Uint32)(f).Store(1) }

// Clear makes the flag false.
func (f *Flag) Clear() {
	if Torture {
		before(Store, f)
	}
	atomic.StoreUint32(&f.word, 0)
}

// Claim makes the flag true, and reports whether it was false.
func (f *Flag) Claim() bool { return (*Uint32)(f).CompareAndSwap(0, 1) }
