package engine

// This file decides which nodes enter the front. A hit that has found its node in a page may offer it.
//
// In a small table every such hit does, and the node enters if its bucket has a free way. Nothing is evicted, so repeated
// hits stop writing.
//
// In a large table, each goroutine offers a sample of its hits in pages, one in 32, and those evict. So the front
// follows a set of hot keys as it moves. But if there is no hot set, looking in the front only costs time. So after many
// evictions it rests, and hits pass it by. The samples go on, and it wakes when it has half of them already.

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/local"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

const (
	hitsPerSample = max(32/(step.Shrink*step.Shrink), 2)
	// evictionsPerRest is by one goroutine.
	evictionsPerRest = max(1024/(step.Shrink*step.Shrink*step.Shrink), 2)
	// foundToWake is how many of a goroutine's last 32 samples the front must have had.
	foundToWake = 16 / step.Shrink
)

// TakesAll reports whether a hit in a page is to offer its node though it is no sample. The front may be nil.
func (f *Front) TakesAll() bool { return f != nil && !f.evicts }

// Sample counts a hit of the calling goroutine, and reports whether it is one of its samples. Adding the golden ratio
// picks them evenly, and falls into step with no pattern of keys.
func (e *Engine) Sample() bool { return local.Mine(e).Dice.Add(0x9e3779b9) < 1<<32/hitsPerSample }

// Offer gives the front a node that a hit has found elsewhere.
func (e *Engine) Offer(n *node.Header) {
	f := e.Front()
	if f == nil || n.Large() && e.store.Weak() { // the front would keep it for one more cycle of the garbage collector
		return
	}
	e.OfferAt(f, e.kind.Load().Hint(n, f.Whole), n)
}

// OfferAt is Offer with a front and the node's hint for it.
func (e *Engine) OfferAt(f *Front, h hashing.Hint, n *node.Header) {
	b := f.Bucket(h)
	if first := b.Get(h); first != nil && !f.Whole && e.differInTheMiddle(first, n) {
		e.front.Store(newFront(len(f.buckets), f.evicts, true))
		return
	}
	way, isThere := b.wayFor(n)
	switch {
	case isThere:
		b.setTag(way, tagOf(h))
	case way < ways:
		b.put(way, h, n)
	case f.evicts:
		evictions := local.Mine(e).Evictions.Add(1)
		b.put(int(evictions%ways), h, n)
		if evictions%evictionsPerRest == 0 && !f.Rests() {
			f.resting.Set()
		}
	}
	if f.Rests() {
		f.wakeIfUseful(local.Mine(e), isThere)
	}
}

// wakeIfUseful notes whether a front that rests has had the node of a sample.
func (f *Front) wakeIfUseful(mine *step.Locals, found bool) {
	history := mine.Found.Load() << 1
	if found {
		history |= 1
	}
	if bits.OnesCount32(history) >= foundToWake {
		f.resting.Clear()
		history = 0
	}
	mine.Found.Set(history)
}

// differInTheMiddle reports whether the keys of two nodes have the same ends, as label sets and log lines do.
func (e *Engine) differInTheMiddle(a, b *node.Header) bool {
	hint := e.kind.Load().Hint
	return a != b && hint(a, false) == hint(b, false) && hint(a, true) != hint(b, true)
}
