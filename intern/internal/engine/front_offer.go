package engine

// This file decides which nodes enter the front. A hit that has found its node in a page may offer it.
//
// In a small table every such hit does, and the node enters if its bucket has a free way. Nothing is evicted, so repeated
// hits stop writing.
//
// In a large table, each goroutine offers a sample of its hits in pages, one in 32, and those evict. So the front
// follows a set of hot keys as it moves. But if there is no hot set, looking in the front only costs time. So after many
// evictions it rests, and hits pass it by. The samples go on, one in 128, and it wakes when it has half of them already.

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/local"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

const (
	hitsPerSample = max(32/(step.Shrink*step.Shrink), 2)
	// hitsPerSampleAtRest is greater, since an offer costs as much as several hits.
	hitsPerSampleAtRest = max(128/(step.Shrink*step.Shrink*step.Shrink), 2)
	// evictionsPerRest is by one goroutine.
	evictionsPerRest = max(1024/(step.Shrink*step.Shrink*step.Shrink), 2)
	// foundToWake is how many of a goroutine's last 32 samples the front must have had.
	foundToWake = 16 / step.Shrink
)

// FrontTakesAll reports whether a hit that the front has missed is to offer its node, though it is no sample.
func (e *Engine) FrontTakesAll() bool { return e.FrontAwake() && !e.Front().evicts }

// CountHit counts any other hit that the front has missed, and reports whether it is a sample.
func (e *Engine) CountHit() bool { return int32(local.Mine(e).HitsToSkip.Add(^uint32(0))) < 0 }

// Offer gives the front a node that a hit has found elsewhere, and decides which hit of this goroutine offers next.
func (e *Engine) Offer(n *node.Header) {
	f, mine := e.Front(), local.Mine(e)
	if !e.FrontAwake() {
		skipHits(mine, hitsPerSampleAtRest)
	} else if !e.FrontTakesAll() {
		skipHits(mine, hitsPerSample)
	}
	if f == nil || n.Large() && e.store.Weak() { // the front would keep it for one more cycle of the garbage collector
		return
	}
	h := e.kind.Load().Hint(n, f.Whole)
	b := f.Bucket(h)
	if first := b.Get(h); first != nil && !f.Whole && e.differInTheMiddle(first, n) {
		e.front.Store(newFront(len(f.buckets), f.evicts, true))
		return
	}
	way, isThere := b.wayFor(n)
	switch {
	case isThere:
		b.setTag(way, h)
	case way < ways:
		b.put(way, h, n)
	case f.evicts:
		evictions := mine.Evictions.Add(1)
		b.put(int(evictions%ways), h, n)
		if evictions%evictionsPerRest == 0 && e.FrontAwake() {
			e.awake.Store(0)
		}
	}
	if !e.FrontAwake() {
		e.wakeIfUseful(mine, isThere)
	}
}

// skipHits has a goroutine offer next after so many hits, on average. Adding the golden ratio gives gaps of every
// length, which fall into step with no pattern of keys.
func skipHits(mine *step.Locals, average uint32) {
	fraction := mine.Dice.Add(0x9e3779b9) >> 16
	mine.HitsToSkip.Set(fraction * (2*average - 1) >> 16)
}

// wakeIfUseful notes whether a front that rests has had the node of a sample.
func (e *Engine) wakeIfUseful(mine *step.Locals, found bool) {
	history := mine.Found.Load() << 1
	if found {
		history |= 1
	}
	if bits.OnesCount32(history) >= foundToWake {
		e.awake.Store(1)
		history = 0
	}
	mine.Found.Set(history)
}

// differInTheMiddle reports whether the keys of two nodes have the same ends, as label sets and log lines do.
func (e *Engine) differInTheMiddle(a, b *node.Header) bool {
	hint := e.kind.Load().Hint
	return a != b && hint(a, false) == hint(b, false) && hint(a, true) != hint(b, true)
}
