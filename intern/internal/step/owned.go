package step

import (
	"strconv"
	"sync/atomic"
)

// An Owned32 is a word that has one writer at a time, or whose writes may be lost, and any number of readers. Its Set
// is a plain store, which is much quicker than an atomic one. A reader is sure to see the new value only after the
// writer's next atomic write, so the race detector is told to overlook Set.
type Owned32 struct{ word uint32 }

// Load returns the word.
func (o *Owned32) Load() uint32 {
	if Torture {
		before(Load, o)
	}
	return atomic.LoadUint32(&o.word)
}

// Set changes the word.
//
//go:norace
func (o *Owned32) Set(value uint32) {
	if Torture {
		before(Store, o)
	}
	o.word = value
}

// Add changes the word, and returns the sum.
//
//go:norace
func (o *Owned32) Add(delta uint32) uint32 {
	if Torture {
		before(Add, o)
	}
	o.word += delta
	return o.word
}

// An Owned64 is an Owned32 of 64 bits.
type Owned64 struct {
	_    [0]atomic.Int64 // aligns the word on 32-bit systems
	word int64
}

// Load returns the word.
func (o *Owned64) Load() int64 {
	if Torture {
		before(Load, o)
	}
	return atomic.LoadInt64(&o.word)
}

// Set changes the word.
//
//go:norace
func (o *Owned64) Set(value int64) {
	if Torture {
		before(Store, o)
	}
	if strconv.IntSize == 64 {
		o.word = value
	} else {
		atomic.StoreInt64(&o.word, value) // or a reader could see half of it
	}
}
