package engine

// This file decides how large the front is. It is never resized, only replaced by an empty one.

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

const (
	// fewValues is the size at which a table outgrows its first front, of one bucket.
	fewValues   = ways - 1
	mostBuckets = 4096 / (step.Shrink * step.Shrink * step.Shrink)
	// heldPerBucket is how many values there can be for each bucket, so that a front can hold nearly all.
	heldPerBucket = 5
)

// A frontBudget is the most buckets that a table's front may have. It is a power of two.
type frontBudget int

// frontBudget keeps the front to a 32nd of a limit on bytes.
func (e *Engine) frontBudget() frontBudget {
	buckets := min(max(e.store.MostBytes()/32/int64(node.SizeOf[Bucket]()), 8), mostBuckets)
	return 1 << (bits.Len(uint(buckets)) - 1)
}

// holds reports whether the largest front can hold nearly all of so many values.
func (most frontBudget) holds(values int) bool { return values <= heldPerBucket*int(most) }

// bucketsFor returns the size of a front for a table that has so many values, and may grow twofold before a page is
// replaced, or fourfold in its first page. It is one less than a power of two, because Go puts a word before the array.
func (most frontBudget) bucketsFor(values int) int {
	const least = 8 / step.Shrink
	switch {
	case values < fewValues:
		return 1
	case !most.holds(values):
		return int(most)/2 - 1 // which stays in the processor's cache while uniform hits pass it by
	}
	buckets := values / 2
	if values > 128 && values <= 512 { // such tables are often short-lived, and their front is much of what they allocate
		buckets /= 2
	}
	return min(1<<bits.Len(uint(max(buckets, least, 2)-1)), int(most)) - 1
}

func newFront(buckets int, evicts, whole bool) *Front {
	if buckets > 1 {
		return &Front{buckets: make([]Bucket, buckets), evicts: evicts, Whole: whole}
	}
	// Every table starts with this size, so it is worth saving an allocation.
	both := new(struct {
		front   Front
		buckets [1]Bucket
	})
	both.front = Front{buckets: both.buckets[:], evicts: evicts, Whole: whole}
	return &both.front
}

// startFront gives a table its first front, unless Reserve has done so.
func (e *Engine) startFront() {
	if e.Front() == nil {
		e.front.Store(newFront(1, false, false))
		e.awake.Store(1)
	}
}

// suits has some slack, so that a table whose size wavers keeps its front. A nil one suits none.
func (f *Front) suits(values int, most frontBudget) bool {
	switch {
	case f == nil || len(f.buckets) >= int(most):
		return false
	case f.evicts:
		return values > heldPerBucket*int(most)/4 && 2*(len(f.buckets)+1) >= int(most)
	}
	wanted := most.bucketsFor(values)
	return most.holds(values) && wanted <= len(f.buckets) && len(f.buckets) < 4*(wanted+1)
}

// fitFront follows the replacement of a page, which gives an estimate of the table's size. It counts the
// values only if that does not suit the front, because counting reads every other writer's counters.
func (e *Engine) fitFront(estimate int) {
	if !e.Front().suits(max(estimate, e.pages.Reserved()), e.frontBudget()) {
		e.recountFront()
	}
}

const erasesPerRecount = 64

// shrinkFront follows an arena's nth erase, where n is a multiple of erasesPerRecount. It serves a table whose pages can
// shrink no further. The more counters there are, the more rarely it reads them.
func (e *Engine) shrinkFront(nth int64) {
	if nth/erasesPerRecount%int64(e.store.Stripes()) == 0 {
		e.recountFront()
	}
}

// recountFront replaces the front if it does not suit the number of values.
func (e *Engine) recountFront() {
	old := e.Front()
	values, _, _ := e.Stats()
	values = max(values, e.pages.Reserved())
	most := e.frontBudget()
	if old.suits(values, most) {
		return
	}
	evicts := !most.holds(values)
	e.front.Store(newFront(most.bucketsFor(values), evicts, old != nil && old.Whole))
	if evicts {
		e.awake.Store(0) // until the samples show a hot set
	} else {
		e.awake.Store(1)
	}
}

func (f *Front) footprint() int64 {
	if f == nil {
		return 0
	}
	return node.HeapSizeOf[Front](1) + node.HeapSizeOf[Bucket](len(f.buckets))
}
