package intern

import (
	"math/bits"
	"sync/atomic"
)

// An index remembers which id a hash led to, so that a hit needs one cache line
// from here and the node itself. It is only a hint: a stale or missing slot
// costs time, never a wrong answer.
//
// A slot is empty (zero) or holds an id in its low bits and a tag, the top of
// the hash, in the rest. A hash has a home bucket, and spills into the other
// buckets of the same cache line. Nothing is ever evicted, so hits stop writing
// once their values are in.
//
// A value enters on its first hit, not when it is inserted. An index that no
// longer fits is replaced by an empty one, which hits fill again.
type index struct {
	// front leads straight to the first node that came for each of its places. It spares most
	// hits on a small table the buckets and the directory. A large table would gain nothing
	// for the memory, and has noFront.
	front   []atomic.Pointer[header]
	buckets []bucket // a power of two of them
	idMask  uint32
	period  int64 // a mask: how many writes an arena makes between size checks
}

type bucket [4]atomic.Uint32

const bucketsPerLine = 4

// noIndex serves tables that have never held a value. No id fits it, so it is
// never written.
var noIndex = &index{front: noFront, buckets: make([]bucket, bucketsPerLine)}

// noFront is never written.
var noFront = make([]atomic.Pointer[header], 1)

// maxFronted is the most buckets of an index with a front: enough for 10,000 values.
const maxFronted = 4096 / shrink

// first returns the place of h in the front.
func (x *index) first(h uint32) *atomic.Pointer[header] { return &x.front[h&uint32(len(x.front)-1)] }

// newIndex returns an empty index whose slots fit twice the ids in use.
func newIndex(buckets int, ids uint32, arenas int) *index {
	idBits := min(max(bits.Len32(ids)+1, 12), 31)
	front := noFront
	if buckets <= maxFronted {
		front = make([]atomic.Pointer[header], 8*buckets)
	}
	return &index{
		front:   front,
		buckets: make([]bucket, buckets),
		idMask:  1<<idBits - 1,
		period:  int64(max(buckets/(4*arenas), 8)) - 1,
	}
}

// bucketsFor returns the number of buckets that suits so many values. Slots are
// up to 5/8 full.
func bucketsFor(values int) int { return ceilPow2(max(values/5*2, 4*bucketsPerLine)) }

func ceilPow2(n int) int { return 1 << bits.Len(uint(n-1)) }

// tag is never zero, so that it never matches an empty slot.
func (x *index) tag(h uint32) uint32 { return (h | 1<<31) &^ x.idMask }

// bucket returns the i'th bucket that h may be in; the first is its home.
func (x *index) bucket(h, i uint32) *bucket {
	return &x.buckets[(h^i)&uint32(len(x.buckets)-1)]
}

// least is min without a branch. The compiler keeps the branch when the result
// becomes an address, and a wrong prediction there stops one hit's cache misses
// from overlapping the next one's.
func least(a, b uint32) uint32 {
	d := int64(a) - int64(b)
	return b + uint32(d&(d>>63))
}

// search calls found with each id that may belong to h, until it returns true.
func (x *index) search(h uint32, found func(id uint32) bool) bool {
	tag := x.tag(h)
	for i := range uint32(bucketsPerLine) {
		b, full := x.bucket(h, i), true
		for j := range b {
			slot := b[j].Load()
			if slot^tag <= x.idMask && found(slot^tag) {
				return true
			}
			full = full && slot != 0
		}
		if !full {
			break
		}
	}
	return false
}

// add records n under h, if there is room.
func (x *index) add(h uint32, n *header) {
	id := n.id
	if len(x.front) > 1 && x.first(h).Load() == nil {
		x.first(h).CompareAndSwap(nil, n)
	}
	if id > x.idMask {
		return
	}
	want := x.tag(h) | id
	for i := range uint32(bucketsPerLine) {
		b := x.bucket(h, i)
		for j := range b {
			if b[j].Load() == 0 {
				b[j].CompareAndSwap(0, want)
			}
			if b[j].Load() == want {
				return
			}
		}
	}
}

// remove forgets n under h. Racing adds may have left it in several slots.
func (x *index) remove(h uint32, n *header) {
	if x.first(h).Load() == n {
		x.first(h).CompareAndSwap(n, nil)
	}
	stale := x.tag(h) | n.id
	for i := range uint32(bucketsPerLine) {
		b := x.bucket(h, i)
		for j := range b {
			if b[j].Load() == stale {
				b[j].CompareAndSwap(stale, 0)
			}
		}
	}
}
