package intern

import (
	"github.com/cespare/xxhash/v2"

	"github.com/irintern/irintern/intern/internal/node"
)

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

// Node adds the identity of a child, which may be nil: see [NodeOf]. It does not read the
// child.
func (h *Hasher) Node(n *Node) { h.Uint64(node.HeaderOf(n).Address()) }

// Sum returns the xxhash of all that was added.
func (h *Hasher) Sum() uint64 { return xxhash.Sum64(node.RawBytes(h.words[:h.n])) }

// Sum returns the hash that [Values] gives to v, for a [Table] or a [Hasher]. Nobody can choose keys that collide
// under it. Unlike [hash/maphash.Comparable], it tells apart values that differ only in the types that their
// interfaces hold, or in which of those are nil. Sums hold within one process.
func Sum[T comparable](v T) uint64 { return node.Sum(layoutOf[T](), &v) }

// NativeBytes returns the memory of some numbers, in this machine's byte order, so
// that they can be the data of a key without being copied.
func NativeBytes[E int8 | int16 | int32 | int64 | int | uint8 | uint16 | uint32 | uint64 | uint |
	float32 | float64 | complex64 | complex128](numbers []E) []byte {
	return node.RawBytes(numbers)
}
