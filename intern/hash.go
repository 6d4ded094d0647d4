package intern

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"

	"github.com/cespare/xxhash/v2"
)

// seed keeps keys from being chosen to collide on fewer than all 64 bits.
var seed, wordSeed = rand.Uint64(), rand.Uint64()

// mix turns any hash, even a counter, into the 32 evenly spread bits by which
// the engine knows a key.
func mix(hash uint64) uint32 {
	hi, lo := bits.Mul64(hash^seed, 0x9e3779b97f4a7c15)
	return weaken(uint32((hi ^ lo) >> 32))
}

var keyedSeed = maphash.MakeSeed()

// keyedSum is the keyedHash of a key in two parts.
func keyedSum(first, second []byte) uint32 {
	return mix(maphash.Bytes(keyedSeed, first)*3 + maphash.Bytes(keyedSeed, second))
}

// mixWords is mix for a short text, given as its length and its ends.
func mixWords(first, last uint64, length int) uint32 {
	hi, lo := bits.Mul64(first^seed, last^wordSeed)
	return mix(hi ^ lo + uint64(length))
}

// A Hasher hashes the fields of a key for a [Table], without allocating. Its
// zero value is ready to use. Sums hold within one process.
type Hasher struct {
	n     uint
	words [12]uint64
}

// Uint64 adds a number. Convert smaller integers to it, and add a float by its
// bits.
func (h *Hasher) Uint64(x uint64) {
	if h.n >= uint(len(h.words)) {
		h.fold()
	}
	h.words[h.n] = x
	h.n++
}

// fold replaces the words so far by their hash.
//
//go:noinline
func (h *Hasher) fold() { h.words[0], h.n = h.Sum(), 1 }

// String adds a string.
func (h *Hasher) String(s string) { h.Uint64(xxhash.Sum64String(s)) }

// Bytes adds bytes, as String would add the same text.
func (h *Hasher) Bytes(b []byte) { h.Uint64(xxhash.Sum64(b)) }

// Node adds the identity of a child, which may be nil. It does not read the
// child.
func (h *Hasher) Node(n *Node) { h.Uint64(address(n)) }

// Sum returns the xxhash of all that was added.
func (h *Hasher) Sum() uint64 { return xxhash.Sum64(rawBytes(h.words[:h.n])) }
