package intern

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Dict numbers strings from 0, in the order in which it first sees them. It is for one goroutine at a time, and for
// jobs such as the symbol table of a request or the dictionary of a column. Its zero value is empty. It must not be
// copied after its first use.
//
// It copies each new string into one buffer, so the garbage collector has nothing in it to scan. Its hash has a secret
// key, so nobody can choose strings to slow it. It holds up to 2^30 strings, of 4 GiB in all; past that, Index panics
// with an error that is an [ErrFull].
type Dict struct {
	_ [0]step.Uint32 // so that go vet reports a copy

	text   []byte   // the strings, end to end, with room for node.ShortTextSlack bytes more
	bounds []uint32 // string i is text[bounds[i]:bounds[i+1]]; empty if there are no slots
	// slots is an open-addressed table, of a power of two. A slot is zero if it is empty. Otherwise the bits that
	// can tell slots apart hold an index plus one, and the bits above them are those of the string's hash.
	slots []uint32
	lent  bool // some string points into text, which therefore must not be written over
}

const (
	leastDictSlots = 64
	mostDictSlots  = 1 << 31
	// roomyDictSlots is the size up to which a table stays in the processor's cache, and so can afford to be sparse.
	roomyDictSlots = 1 << 14
)

// Len returns the number of strings.
func (d *Dict) Len() int { return max(len(d.bounds)-1, 0) }

// At returns string i, without copying it. It panics if there is none. The string never changes, even after a Reset.
func (d *Dict) At(i uint32) string {
	if uint64(i) >= uint64(d.Len()) {
		panic(fmt.Sprintf("intern: the Dict has %d strings, and none with the index %d", d.Len(), i))
	}
	d.lent = true
	return d.at(i)
}

func (d *Dict) at(i uint32) string { return node.AsString(d.text[d.bounds[i]:d.bounds[i+1]]) }

// All yields the indexes and strings in order, as At gives them. It includes those that the loop's body adds.
func (d *Dict) All() iter.Seq2[uint32, string] {
	return func(yield func(uint32, string) bool) {
		for i := uint32(0); int(i) < d.Len() && yield(i, d.At(i)); i++ {
		}
	}
}

// Index returns the index of s, and gives it the next one if it is new. It does not keep s.
func (d *Dict) Index(s string) uint32 {
	i, _ := d.find(s, true)
	return i
}

// IndexBytes is Index for text in a buffer.
func (d *Dict) IndexBytes(b []byte) uint32 {
	i, _ := d.find(node.AsString(b), true)
	return i
}

// Lookup returns the index of s, if it has one.
func (d *Dict) Lookup(s string) (uint32, bool) { return d.find(s, false) }

// LookupBytes is Lookup for text in a buffer.
func (d *Dict) LookupBytes(b []byte) (uint32, bool) { return d.find(node.AsString(b), false) }

// find returns the index of s, and whether it was there. If it was not, and add is set, it adds s.
func (d *Dict) find(s string, add bool) (_ uint32, found bool) {
	if len(d.slots) == 0 {
		if !add {
			return 0, false
		}
		d.bounds = append(d.bounds, 0)
		d.resize(leastDictSlots)
	}
	var short node.ShortText
	var hash uint64
	if len(s) <= node.MaxShortText {
		short = node.ShortTextOf(s)
		hash = node.SumShortText(short, len(s))
	} else {
		hash = node.SumText(s)
	}
	mask := uint32(len(d.slots) - 1)
	tag := uint32(hash>>32) &^ mask
	for at := uint32(hash); ; at++ {
		slot := node.Element(d.slots, at&mask)
		if *slot == 0 {
			if add {
				return d.add(s, slot, tag), false
			}
			return 0, false
		}
		i := *slot - 1 - tag
		if i >= mask {
			continue // the tags differ
		}
		start, end := *node.Element(d.bounds, i), *node.Element(d.bounds, i+1)
		if int(end-start) != len(s) {
			continue
		}
		if len(s) <= node.MaxShortText {
			if node.ShortTextAt(d.text, start, len(s)) == short {
				return i, true
			}
		} else if string(d.text[start:end]) == s {
			return i, true
		}
	}
}

// add gives a new string the next index, in an empty slot.
func (d *Dict) add(s string, slot *uint32, tag uint32) uint32 {
	i, end := uint32(len(d.bounds)-1), uint64(len(d.text))+uint64(len(s))
	if end > math.MaxUint32 || i == mostDictSlots/2 {
		panic(fmt.Errorf("%w: a Dict holds up to 2^30 strings, of 4 GiB in all", ErrFull))
	}
	d.text = append(slices.Grow(d.text, len(s)+node.ShortTextSlack), s...)
	d.bounds = append(d.bounds, uint32(end))
	*slot = tag | (i + 1)
	if size := len(d.slots); int(i) >= dictRoom(size) {
		d.resize(2 * size)
	}
	return i
}

// dictRoom returns how many strings a table of some size may hold.
func dictRoom(slots int) int {
	if slots <= roomyDictSlots {
		return slots / 4
	}
	return slots / 4 * 3
}

// resize fills a table of some size from the strings. It needs no other table, so it can use the same memory.
func (d *Dict) resize(size int) {
	if size > cap(d.slots) {
		d.slots = make([]uint32, size)
	} else {
		d.slots = d.slots[:size]
		clear(d.slots)
	}
	mask := uint32(size - 1)
	for i := range uint32(d.Len()) {
		hash := node.SumText(d.at(i))
		at := uint32(hash) & mask
		for d.slots[at] != 0 {
			at = (at + 1) & mask
		}
		d.slots[at] = uint32(hash>>32)&^mask | (i + 1)
	}
}

// Reset empties the Dict, and keeps its memory: a round that is no larger than an earlier one allocates nothing. But
// if At or All has been called since the last Reset, their strings keep the buffer, and Reset makes another,
// of at most twice their size.
func (d *Dict) Reset() {
	if len(d.slots) == 0 {
		return
	}
	// The next round is likely to be like this one. A small one should not pay for clearing the table of a huge one.
	size := len(d.slots)
	for size > leastDictSlots && 4*d.Len() < dictRoom(size/2) {
		size /= 2
	}
	if d.lent {
		d.text = make([]byte, 0, min(cap(d.text), 2*len(d.text)+node.ShortTextSlack))
	}
	d.text, d.bounds, d.lent = d.text[:0], d.bounds[:1], false
	d.resize(size)
}
