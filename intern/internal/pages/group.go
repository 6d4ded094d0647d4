package pages

import (
	"github.com/irintern/irintern/intern/internal/step"
)

// A group is four slots of 32 bits, which fill from the first to the last. Each of its words has two, with the earlier
// one in its low half.
type group = [2]step.Uint64

const groupSize = 4

// A slot holds an entry, which is a tag in its high bits and an id in the rest, or one of these. An entry
// always has its top bit set. No slot is used twice:
//
//	empty → entry → tombstone
//	empty → sealed
const (
	empty     = 0
	sealed    = 1 // the page is being replaced, and its group takes no more entries
	tombstone = 2
)

func isEntry(slot uint32) bool { return slot > tombstone }

// isTaken reports whether a slot holds an entry, or has held one.
func isTaken(slot uint32) bool { return slot > sealed }

// A snapshot is what the two words of a group held.
type snapshot struct{ low, high uint64 }

// read loads the later slots first. So it misses no entry that lies before one that it has seen.
func read(g *group) snapshot {
	high := g[1].Load()
	return snapshot{g[0].Load(), high}
}

// slot returns the content of slot i.
func (s snapshot) slot(i uint32) uint32 {
	word := s.low
	if i >= 2 {
		word = s.high
	}
	return uint32(word >> shiftOf(i))
}

// shiftOf returns where slot i lies in its word.
func shiftOf(i uint32) uint32 { return i % 2 * 32 }

// full reports whether every slot is taken.
func (s snapshot) full() bool { return isTaken(uint32(s.high >> 32)) }

// firstFree returns the first slot that is not taken, in a group that is not full.
func (s snapshot) firstFree() uint32 {
	return bit(isTaken(uint32(s.low))) + bit(isTaken(uint32(s.low>>32))) + bit(isTaken(uint32(s.high)))
}

// hasEntries reports whether any slot holds one.
func (s snapshot) hasEntries() bool { return (s.low|s.high)&twice(1<<31) != 0 }

// without takes a tag off each slot by XOR, given it twice. That leaves the id of an entry with the tag, and a larger
// number in every other slot.
func (s snapshot) without(tags uint64) snapshot { return snapshot{s.low ^ tags, s.high ^ tags} }

// least returns the least of the four slots.
func (s snapshot) least() uint32 {
	return min(min(uint32(s.low), uint32(s.low>>32)), min(uint32(s.high), uint32(s.high>>32)))
}

// twice returns a word that has the same content in both slots.
func twice(content uint32) uint64 { return uint64(content)<<32 | uint64(content) }

// fill puts something in slot i, and reports false if that is not empty. It also fails, rarely, if the other slot of
// its word changes meanwhile.
func fill(g *group, i, content uint32) bool {
	word, shift := &g[i/2%2], i%2*32
	old := word.Load() &^ ((1<<32 - 1) << shift)
	return word.CompareAndSwap(old, old|uint64(content)<<shift)
}

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}
