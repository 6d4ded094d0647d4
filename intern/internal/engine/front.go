package engine

// This file is the front: a cache that leads from a hint straight to a node, and so spares a hit the page and the
// directory. front_offer.go tells which nodes enter it.
//
// Writers of a bucket do not wait for each other. If two meet, one's node or tag may be lost, and a later hit puts
// it back. But the front never keeps an erased node.

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Front is the cache.
type Front struct {
	buckets []Bucket
	evicts  bool // the table has more values than it can hold
	// Whole says that hints cover whole keys. A table may hint at a long key by its ends until this is set.
	Whole bool
}

// A Bucket fills a cache line. It has seven ways, each with a node and a tag. The tag in way i is byte i of the node's
// hint, so one XOR compares a hint with all seven.
type Bucket struct {
	tags  step.Owned64 // byte i is the tag of way i
	nodes [ways]step.Pointer[node.Header]
}

const (
	ways    = max(7/step.Shrink, 2)
	lowBits = 0x01_01_01_01_01_01_01 >> (8 * (7 - ways)) // the lowest bit of each tag
)

// Front returns the front, or nil if the table has none yet.
func (e *Engine) Front() *Front { return e.front.Load() }

// FrontAwake reports whether there is a front, and hits are to look in it.
func (e *Engine) FrontAwake() bool { return e.awake.Load() != 0 }

// Bucket returns the bucket of a hint.
func (f *Front) Bucket(h hashing.Hint) *Bucket {
	return node.Element(f.buckets, h.Below(len(f.buckets)))
}

// zeroBytes returns zero if none of the ways has a zero byte in a word. Otherwise its lowest bit is the top one of the
// first such byte.
func zeroBytes(word uint64) uint64 { return (word - lowBits) &^ word & (lowBits << 7) }

// firstWay returns the way of the lowest bit that zeroBytes has found. It sets all the bits up to that one, so that
// multiplying shifts the way's byte of the constant to the top. The last byte is 07 because the product borrows
// one from it. Counting zeros makes a hit 5% slower on AMD's Zen 3.
func firstWay(found uint64) uint32 {
	return uint32((found ^ (found - 1)) * 0x00_01_02_03_04_05_07 >> 56)
}

// Get returns the node of the first way that has a hint's tag, in any state, or nil.
func (b *Bucket) Get(h hashing.Hint) *node.Header {
	if found := zeroBytes(uint64(b.tags.Load()) ^ uint64(h)); found != 0 {
		return node.Element(b.nodes[:], firstWay(found)).Load()
	}
	return nil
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

// put stores a node in a way, unless it is erased meanwhile.
func (b *Bucket) put(way int, h hashing.Hint, n *node.Header) {
	b.setTag(way, h)
	b.nodes[way].Store(n)
	if !n.Live() { // its eraser may have looked here before the store
		b.remove(n)
	}
}

func (b *Bucket) setTag(way int, h hashing.Hint) {
	old, mask := uint64(b.tags.Load()), uint64(0xff)<<(8*way&63)
	if tags := old&^mask | uint64(h)&mask; tags != old {
		b.tags.Set(int64(tags))
	}
}

// has reports whether any way has n. Every erase asks, and a loop would take twice as long.
func (b *Bucket) has(n *node.Header) bool {
	w := &b.nodes
	if w[0].Load() == n || w[1].Load() == n {
		return true
	}
	return ways > 2 && (w[2%ways].Load() == n || w[3%ways].Load() == n || w[4%ways].Load() == n || w[5%ways].Load() == n || w[6%ways].Load() == n)
}

func (b *Bucket) remove(n *node.Header) {
	for way := range b.nodes { // racing hits may have put it in two
		if b.nodes[way].Load() == n {
			b.free(way)
		}
	}
}

func (b *Bucket) free(way int) {
	b.nodes[way].Store(nil)
	b.setTag(way, 0)
}

// forget takes a node out of the front, which would keep it from being freed.
func (e *Engine) forget(n *node.Header) {
	if f := e.Front(); f != nil {
		if b := f.Bucket(e.kind.Load().Hint(n, f.Whole)); b.has(n) {
			b.remove(n)
		}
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
