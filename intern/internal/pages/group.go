package pages

import (
	"github.com/irintern/irintern/intern/internal/step"
)

// A group is four slots, which fill from the first to the last.
type group = [groupSize]step.Uint32

const groupSize = 4

// A slot holds an entry, which is a tag in its high bits and an id in the rest, or one of these. An entry
// always has its top bit set. A slot is taken if it holds an entry or a tombstone. No slot is used twice:
//
//	empty → entry → tombstone
//	empty → sealed
const (
	empty     = 0
	sealed    = 1 // the page is being replaced, and its group takes no more entries
	tombstone = 2
)

func isEntry(slot uint32) bool { return slot>>31 != 0 }

// A snapshot is what the slots of a group held. It is no array, so that it can stay in registers.
type snapshot struct{ a, b, c, d uint32 }

// read loads the later slots first. So it misses no entry that lies before one that it has seen.
//
// It takes a tag off each slot, by XOR. That leaves the id of an entry with the tag, and a larger number in every other
// slot. The tag zero leaves the slots as they are. The methods that take a tag need the same one.
func read(g *group, tag uint32) snapshot {
	return snapshot{d: g[3].Load() ^ tag, c: g[2].Load() ^ tag, b: g[1].Load() ^ tag, a: g[0].Load() ^ tag}
}

func (s snapshot) slots() [groupSize]uint32 { return [...]uint32{s.a, s.b, s.c, s.d} }

// full reports whether every slot is taken.
func (s snapshot) full(tag uint32) bool { return s.d-tag > sealed }

// firstFree returns the first slot that is not taken, in a group that is not full.
func (s snapshot) firstFree(tag uint32) uint32 {
	return bit(s.a-tag > sealed) + bit(s.b-tag > sealed) + bit(s.c-tag > sealed)
}

// least returns the least of the four slots.
func (s snapshot) least() uint32 { return min(min(s.a, s.b), min(s.c, s.d)) }

// find returns the slot that holds an id, if one does.
func (s snapshot) find(id uint32) (slot uint32, found bool) {
	slot = bit(s.b == id) | bit(s.c == id)*2 | bit(s.d == id)*3
	return slot, slot|bit(s.a == id) != 0
}

// hasEntries reports whether any slot of a group holds one.
func hasEntries(g *group) bool { return isEntry(g[0].Load() | g[1].Load() | g[2].Load() | g[3].Load()) }

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}
