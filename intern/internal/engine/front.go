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
	resting step.Flag // hits pass it by
	evicts  bool      // the table has more values than it can hold
	// Whole says that hints cover whole keys. A table may hint at a long key by its ends until this is set.
	Whole bool
}

// A Bucket fills a cache line. It has seven ways, each with a node and a tag.
type Bucket struct {
	tags  step.Owned64 // byte i is the tag of way i, or zero if that is free
	nodes [ways]step.Pointer[node.Header]
}

const (
	ways    = max(7/step.Shrink, 2)
	lowBits = 0x01_01_01_01_01_01_01 >> (8 * (7 - ways)) // the lowest bit of each tag
)

// Front returns the front, or nil if the table has none yet.
func (e *Engine) Front() *Front { return e.front.Load() }

// Rests reports whether hits are to pass the front by.
func (f *Front) Rests() bool { return f.resting.IsSet() }

// Bucket returns the bucket of a hint. The top 16 bits choose it, and the next eight are the tag.
func (f *Front) Bucket(h hashing.Hint) *Bucket {
	return node.Element(f.buckets, uint32(uint64(h>>48)*uint64(len(f.buckets))>>16))
}

func tagOf(h hashing.Hint) uint64 { return max(uint64(uint8(h>>40)), 1) }

// zeroBytes returns zero if none of the ways has a zero byte in a word. Otherwise its lowest bit is the top one of the
// first such byte.
func zeroBytes(word uint64) uint64 { return (word - lowBits) &^ word & (lowBits << 7) }

// Get returns the node of the first way that has a hint's tag, in any state, or nil.
func (b *Bucket) Get(h hashing.Hint) *node.Header {
	if found := zeroBytes(uint64(b.tags.Load()) ^ tagOf(h)*lowBits); found != 0 {
		// found&-found>>7 is 1<<(8*way), and the product has the way in its top byte. Counting zeros is slower.
		return node.Element(b.nodes[:], uint32(found&-found>>7*0x00_01_02_03_04_05_06_07>>56)).Load()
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
	b.setTag(way, tagOf(h))
	b.nodes[way].Store(n)
	if !n.Live() { // its eraser may have looked here before the store
		b.remove(n)
	}
}

func (b *Bucket) setTag(way int, tag uint64) {
	shift := 8 * uint(way) & 63
	old := uint64(b.tags.Load())
	if tags := old&^(0xff<<shift) | tag<<shift; tags != old {
		b.tags.Set(int64(tags))
	}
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
