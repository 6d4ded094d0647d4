//go:build torture

package step

import (
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"sync/atomic"
)

const Torture = true

// A Pointer is an atomic pointer, with a step before each operation.
type Pointer[T any] struct{ word atomic.Pointer[T] }

func (p *Pointer[T]) Load() *T {
	before(Load, p)
	return p.word.Load()
}

func (p *Pointer[T]) Store(value *T) {
	before(Store, p)
	p.word.Store(value)
}

func (p *Pointer[T]) CompareAndSwap(old, new *T) bool {
	before(CAS, p)
	return p.word.CompareAndSwap(old, new)
}

// A Scheduler decides all that is otherwise left to chance. Its methods serve the functions of this
// package that have their names.
type Scheduler interface {
	// Step is called before each step, and returns when the calling goroutine may take it. The place is
	// an address, or the key of a map.
	Step(access Access, place uintptr)
	Note(Event)
	Bits(purpose Purpose, sum uint64) uint32
	Mine() *Locals
	Processors() int
}

var scheduler Scheduler

// SetScheduler puts every table of the process under s, or under none if s is nil. No goroutine may be
// using a table meanwhile.
func SetScheduler(s Scheduler) { scheduler = s }

// before precedes each step on a word of memory.
func before[T any](access Access, word *T) { beforeAt(access, reflect.ValueOf(word).Pointer()) }

// beforeAt precedes each step. Without a scheduler, goroutines give way at random.
func beforeAt(access Access, place uintptr) {
	if scheduler != nil {
		scheduler.Step(access, place)
	} else if rand.Uint32()%32 == 0 {
		runtime.Gosched()
	}
}

// The functions below are described in plain.go.

func MapLoad(key uint32)  { beforeAt(LoadMap, uintptr(key)) }
func MapStore(key uint32) { beforeAt(StoreMap, uintptr(key)) }

func Note(event Event) {
	if scheduler != nil {
		scheduler.Note(event)
	}
}

func Bits(purpose Purpose, sum uint64, computed uint32) uint32 {
	if scheduler != nil {
		return scheduler.Bits(purpose, sum)
	}
	// The product spreads the few values that are left over the pages and their slots.
	return (computed & keptBits) * 0x9e3779b1
}

func HintBits(sum uint64) uint64 { return uint64(Bits(Hint, sum, uint32(sum>>32^sum))) * (1<<32 + 1) }

// keptBits masks as many bits of each hash as IRINTERN_HASH_BITS says.
var keptBits = func() uint32 {
	text := os.Getenv("IRINTERN_HASH_BITS")
	if text == "" {
		return 1<<32 - 1
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > 32 {
		panic("intern: IRINTERN_HASH_BITS must be from 0 to 32, not " + text)
	}
	return uint32(uint64(1)<<n - 1)
}()

func Mine(byStack *Locals) *Locals {
	if scheduler != nil {
		return scheduler.Mine()
	}
	return byStack
}

func Scheduled() bool { return scheduler != nil }

func Processors() int {
	if scheduler != nil {
		return scheduler.Processors()
	}
	return runtime.GOMAXPROCS(0)
}
