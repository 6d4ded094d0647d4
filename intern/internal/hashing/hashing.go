// Package hashing turns 64-bit sums into the two kinds of bits by which the engine knows a key.
package hashing

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"

	"github.com/irintern/irintern/intern/internal/step"
)

// A Hash finds a key in the pages. Its low bits choose the page, its high bits choose where a probe
// starts, and those in between are the tag. The bit [Marker] is always set.
type Hash uint32

// Marker keeps hashes and tags apart from the small numbers that stand for "none" and the like.
const Marker = 1 << 23

// A Hint finds a key in the front. It may be cheaper and worse than a Hash, since the front is only a cache.
type Hint uint64

// The seeds keep keys from being chosen to collide on fewer than all 64 bits of their sums.
var (
	seed      = rand.Uint64()
	wordSeed  = rand.Uint64()
	keyedSeed = maphash.MakeSeed()
	textSeed  = maphash.MakeSeed()
)

const golden = 0x9e3779b97f4a7c15

// spread turns any sum, even a counter, into 32 even bits.
func spread(sum uint64) uint32 {
	high, low := bits.Mul64(sum^seed, golden)
	return uint32((high ^ low) >> 32)
}

// Plain returns the Hash of a key's xxhash, or of the hash that a caller gave.
func Plain(sum uint64) Hash { return Hash(step.Bits(step.PlainHash, sum, spread(sum))) | Marker }

// Keyed returns a second Hash of a key in two parts. Unlike xxhash it has a secret key, so nobody can
// choose keys to collide under it.
func Keyed(first, second []byte) Hash {
	sum := maphash.Bytes(keyedSeed, first)*3 + maphash.Bytes(keyedSeed, second)
	return Hash(step.Bits(step.KeyedHash, sum, spread(sum))) | Marker
}

// Hint returns the Hint of a key that has no cheaper one than its Hash.
func (h Hash) Hint() Hint { return Hint(uint64(h) * golden) }

// Below returns an evenly spread number below a limit.
func (h Hint) Below(limit int) uint32 {
	number, _ := bits.Mul64(uint64(h)*golden, uint64(limit))
	return uint32(number)
}

// HintOf returns the Hint of a sum whose bits are about even, as are those that [Chain] makes.
func HintOf(sum uint64) Hint { return Hint(step.HintBits(sum)) }

// HintOfWords returns the Hint of a key of two words. It is ready in half the time of a Hash.
func HintOfWords(first, second uint64) Hint {
	high, low := bits.Mul64(first^seed, second^wordSeed)
	return Hint(step.HintBits(high ^ low))
}

// HintOfText returns the Hint of a long text and a salt.
func HintOfText(text string, salt uint64) Hint { return HintOf(SecretSum(text) + salt*golden) }

// SecretSum is the hash of Go's maps, which uses the processor's AES instructions if there are any. maphash.String
// would take a long text in short pieces, which is slower.
//
// If it were inlined in another package, the compiler would move every text to the heap.
//
//go:noinline
func SecretSum(text string) uint64 { return maphash.Comparable(textSeed, text) }

// Stir adds a word to a sum.
func Stir(sum, word uint64) uint64 { return bits.RotateLeft64((sum^word)*golden, 29) }

// ChainKey returns the key for Chain, which a caller keeps in a register.
func ChainKey() uint64 { return wordSeed }

// ChainStart returns a secret sum for Chain to start from.
func ChainStart() uint64 { return seed }

// Chain adds two words to a sum.
func Chain(key, sum, first, second uint64) uint64 {
	high, low := bits.Mul64(first^key, second+sum)
	return high ^ low
}
