package hashing

// This file is xxhash (XXH64) for inputs of up to three words, with a secret seed. It gives the sums that
// the library gives, from registers and in less than half the instructions. That matters on a large table:
// the processor overlaps the cache misses of successive hits only if few instructions lie between them.

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/step"
)

const (
	prime1 = 0x9e3779b185ebca87
	prime2 = 0xc2b2ae3d27d4eb4f
	prime3 = 0x165667b19e3779f9
	prime4 = 0x85ebca77c2b2ae63
)

// A ShortSum is an xxhash that has taken some of its words.
type ShortSum uint64

// StartShort begins the xxhash of up to three words. The salt is one more word that tells keys apart: it
// goes into the seed. So does all that xxhash would add to a seed, which includes the number of words.
//
// The seed is no defence against chosen keys, since a salt can be chosen to cancel the word that is added next.
func StartShort(salt uint64) ShortSum { return ShortSum(seed ^ salt) }

// Add takes the next word.
func (s ShortSum) Add(word uint64) ShortSum {
	mixed := bits.RotateLeft64(word*prime2, 31) * prime1
	return ShortSum(bits.RotateLeft64(uint64(s)^mixed, 27)*prime1 + prime4)
}

// Hash returns the plain hash of all the words, which is the high half of their xxhash. The secret seed does
// the work of spread.
func (s ShortSum) Hash() Hash {
	s = (s ^ s>>33) * prime2
	s = (s ^ s>>29) * prime3
	return Hash(step.Bits(step.PlainHash, uint64(s), uint32(s>>32))) | Marker
}
