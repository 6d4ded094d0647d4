//go:build !torture

package step

import (
	"runtime"
	"sync/atomic"
)

// Torture says whether this is the torture build.
const Torture = false

// A Pointer is an atomic pointer.
type Pointer[T any] = atomic.Pointer[T]

// before precedes each step on a word of memory.
func before[T any](Access, *T) {}

// MapLoad comes before a call that reads a key of an xsync map.
func MapLoad(key uint32) {}

// MapStore comes before a call that may change a key of an xsync map.
func MapStore(key uint32) {}

// Note reports an event.
func Note(Event) {}

// Bits returns the bits to use for a 64-bit sum, given those that were computed from it.
func Bits(_ Purpose, sum uint64, computed uint32) uint32 { return computed }

// HintBits is Bits for a hint, which uses its sum as it is.
func HintBits(sum uint64) uint64 { return sum }

// Mine returns the calling goroutine's Locals, given those that its stack leads to.
func Mine(byStack *Locals) *Locals { return byStack }

// Scheduled reports whether a scheduler is in charge. Then no goroutine may be started behind its back.
func Scheduled() bool { return false }

// Processors returns how many goroutines can run at once.
func Processors() int { return runtime.GOMAXPROCS(0) }
