package engine

// This file is the front: a cache that leads from a hint straight to a node, and so spares a hit the page and the
// directory.
//
// A hit that misses the front offers it its node, if the bucket has a free way. In a small table that is all, so
// repeated hits stop writing. In a large one, a goroutine also offers one in evictionOdds of the other nodes, in place
// of one that is there. So the front follows a set of hot keys as it moves, and uniform hits seldom write.
//
// Writers of a bucket do not wait for each other. If two meet, one's node or tag may be lost, and a later hit puts
// it back. But the front never keeps an erased node.

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/local"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Front is the cache. Only its buckets ever change.
type Front struct {
	buckets []Bucket
	evicts  bool
	// Whole says that hints cover whole keys. A table may hint at a long key by its ends until this is set.
	Whole bool
}

// A Bucket fills a cache line. It has seven ways, each with a node and a tag.
type Bucket struct {
	tags  step.Owned64 // byte i is the tag of way i, or zero if that is free
	nodes [ways]step.Pointer[node.Header]
}

const (
	ways         = max(7/step.Shrink, 2)
	evictionOdds = max(32/(step.Shrink*step.Shrink), 2)

	lowBits = 0x01_01_01_01_01_01_01 >> (8 * (7 - ways)) // the lowest bit of each tag
)

// Front returns the front, or nil if the table has none yet.
func (e *Engine) Front() *Front { return e.front.Load() }

// Bucket returns the bucket of a hint. The top 16 bits choose it, and the next eight are the tag.
func (f *Front) Bucket(h hashing.Hint) *Bucket {
	return node.Element(f.buckets, uint32(h>>48)*uint32(len(f.buckets))>>16)
}

func tagOf(h hashing.Hint) uint64 { return max(uint64(uint8(h>>40)), 1) }

// zeroBytes returns zero if none of the ways has a zero byte in a word. Otherwise its lowest bit is the top one of the
// first such byte.
func zeroBytes(word uint64) uint64 { return (word - lowBits) &^ word & (lowBits << 7) }

// Get returns the node of the first way that has a hint's tag, in any state, or nil.
func (b *Bucket) Get(h hashing.Hint) *node.Header {
	if found := zeroBytes(uint64(b.tags.Load()) ^ tagOf(h)*lowBits); found != 0 {
		// The product moves the number of that byte to the top. Counting zeros takes longer on some processors.
		return b.nodes[found&-found>>7*0x00_01_02_03_04_05_06_07>>56].Load()
	}
	return nil
}

// HasRoom reports whether a bucket has a free way. In a front that evicts it looks only at the last, which is quicker.
func (f *Front) HasRoom(b *Bucket) bool {
	if f.evicts {
		return b.tags.Load() < 1<<(8*(ways-1))
	}
	return zeroBytes(uint64(b.tags.Load())) != 0
}

// TimeToEvict counts a hit that has missed a full bucket, and reports whether it is to offer its node all the same.
func (f *Front) TimeToEvict() bool { return f.evicts && local.Mine().CountMiss()%evictionOdds == 0 }

// Offer gives the front a node that a hit has found elsewhere.
func (e *Engine) Offer(f *Front, h hashing.Hint, n *node.Header) {
	if n.Large() && e.store.Weak() { // the front would keep it for one more cycle of the garbage collector
		return
	}
	b := f.Bucket(h)
	if first := b.Get(h); first != nil && !f.Whole && e.differInTheMiddle(first, n) {
		e.front.Store(&Front{buckets: make([]Bucket, len(f.buckets)), evicts: f.evicts, Whole: true})
		return
	}
	way, isThere := b.wayFor(n)
	if way == ways {
		if !f.evicts {
			return
		}
		way = int(local.Mine().Misses.Load() / evictionOdds % ways)
	}
	b.setTag(way, tagOf(h))
	if !isThere {
		b.nodes[way].Store(n)
		if !n.Live() { // its eraser may have looked here before the store
			b.remove(n)
		}
	}
}

// differInTheMiddle reports whether the keys of two nodes have the same ends, as label sets and log lines do.
func (e *Engine) differInTheMiddle(a, b *node.Header) bool {
	hint := e.kind.Load().Hint
	return a != b && hint(a, false) == hint(b, false) && hint(a, true) != hint(b, true)
}

// wayFor returns the way that has n, or else the first that is free, or else the number of ways.
func (b *Bucket) wayFor(n *node.Header) (way int, isThere bool) {
	way = ways
	for i := ways - 1; i >= 0; i-- {
		holder := b.nodes[i].Load()
		if holder == n {
			return i, true
		}
		if holder == nil {
			way = i
		}
	}
	return way, false
}

func (b *Bucket) setTag(way int, tag uint64) {
	shift := 8 * uint(way) & 63
	old := uint64(b.tags.Load())
	if tags := old&^(0xff<<shift) | tag<<shift; tags != old {
		b.tags.Set(int64(tags))
	}
}

func (b *Bucket) remove(n *node.Header) {
	for way := range ways {
		if b.nodes[way].Load() == n {
			b.free(way)
		}
	}
}

//go:noinline
func (b *Bucket) free(way int) {
	b.nodes[way].Store(nil)
	b.setTag(way, 0)
}

// Remember offers the front a node whose hint is not at hand. Unless it is urgent, the front takes it as it would
// from a hit.
func (e *Engine) Remember(n *node.Header, urgent bool) {
	if f := e.Front(); f != nil {
		if h := e.kind.Load().Hint(n, f.Whole); urgent || f.HasRoom(f.Bucket(h)) || f.TimeToEvict() {
			e.Offer(f, h, n)
		}
	}
}

// forget takes a node out of the front, which would keep it from being freed.
func (e *Engine) forget(n *node.Header) {
	if f := e.Front(); f != nil {
		f.Bucket(e.kind.Load().Hint(n, f.Whole)).remove(n)
	}
}

// empty lets go of every node of a front, which may be nil.
func (f *Front) empty() {
	for i := 0; f != nil && i < len(f.buckets); i++ {
		b := &f.buckets[i]
		for way := range ways {
			if b.nodes[way].Load() != nil {
				b.free(way)
			}
		}
	}
}
