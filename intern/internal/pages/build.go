package pages

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A heritage is what a new page takes over from its table and its predecessor.
type heritage struct {
	idMask      uint32
	diverted    uint64
	leastGroups int
	churns      bool // many of the predecessor's slots were tombstones
}

// groupsFor returns the size of a page for so many entries. One that churns gets more room, or it would soon be full of
// tombstones again.
func (h heritage) groupsFor(entries int) int {
	if h.churns {
		entries += entries / 2
	}
	return groupsFor(entries)
}

// A builder fills a page that is not shared yet. Until a group is full, its last slot counts its entries.
type builder struct {
	groups  [][groupSize]uint32
	longest uint32 // the most groups that the probe for an entry visits
}

// newBuilder returns one for a page of some depth and so many entries.
func (m *Map) newBuilder(depth, entries int, h heritage) builder {
	return builder{make([][groupSize]uint32, max(h.groupsFor(entries), m.leastGroups(depth), h.leastGroups)), 1}
}

// distribute adds each entry to one of two builders, by the bit of its hash at some depth. They may be the same.
func distribute(entries []alloc.Entry, halves [2]*builder, depth int, idMask uint32) {
	halfBit := hashing.Hash(1) << (depth & 31)
	for i := range entries {
		h := entries[i].Hash
		b := halves[bit(h&halfBit != 0)]
		at := home(h, len(b.groups))
		g := node.Element(b.groups, at)
		if g[groupSize-1] >= groupSize {
			g = b.withRoomAfter(at)
		}
		count := g[groupSize-1]
		g[groupSize-1] = count + 1
		g[count%groupSize] = tagOf(h, idMask) | uint32(entries[i].ID)
	}
}

// withRoomAfter returns the first group that is not full, of those that a probe visits after its home.
func (b *builder) withRoomAfter(at uint32) *[groupSize]uint32 {
	for visited := uint32(1); ; visited++ {
		at = after(at, visited, len(b.groups))
		if g := node.Element(b.groups, at); g[groupSize-1] < groupSize {
			b.longest = max(b.longest, visited+1)
			return g
		}
	}
}

func (b *builder) page(n name, h heritage) *Page {
	groups := b.groups
	for i := range groups {
		// The last slot holds a count or an entry. Only an entry has its top bit set, so this clears the counts.
		last := groups[i][groupSize-1]
		groups[i][groupSize-1] = last & uint32(int32(last)>>31)
	}
	reach := min(max(usualReach, 2*b.longest), uint32(len(b.groups)))
	return &Page{groups: node.Shared(b.groups), name: n, idMask: h.idMask, reach: reach, diverted: h.diverted}
}

// newPage returns a page that holds some entries.
func (m *Map) newPage(n name, entries []alloc.Entry, h heritage) *Page {
	b := m.newBuilder(n.depth(), len(entries), h)
	distribute(entries, [2]*builder{&b, &b}, 0, h.idMask)
	return b.page(n, h)
}

// newHalves returns the two halves of a page, given its entries and how many belong in the second.
func (m *Map) newHalves(n name, entries []alloc.Entry, seconds int, h heritage) *[2]*Page {
	first, second := m.newBuilder(n.depth()+1, len(entries)-seconds, h), m.newBuilder(n.depth()+1, seconds, h)
	distribute(entries, [2]*builder{&first, &second}, n.depth(), h.idMask)
	return &[2]*Page{first.page(n.half(0), h), second.page(n.half(1), h)}
}

// idMaskFor returns a mask for twice the ids below a limit, since a table about doubles during the life of a page.
func (m *Map) idMaskFor(limit node.ID) uint32 {
	ids := max(uint32(limit), m.reserved.Load())
	const leastBits = 12 / step.Shrink
	return 1<<min(max(bits.Len32(ids)+1, leastBits), 31) - 1
}
