package pages

// This file decides how large pages are.
//
// A page keeps no count of its entries, since every writer would have to take that cache line from the
// others. It is full when a probe runs out of reach, which happens at about four fifths. An eraser counts
// the entries only when it sees none in the slots around its own.

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

const (
	// maxGroups makes a page of 4 KiB. Only one that a split cannot relieve is larger.
	maxGroups = 256 / (step.Shrink * step.Shrink)
	// leastListedGroups is the size of the smallest page in the xsync map. Replacing a smaller one would
	// enter xsync's lock too often.
	leastListedGroups = max(maxGroups/8, 1)
	// firstGroups is the size of a table's first page.
	firstGroups = max(16/(step.Shrink*step.Shrink), 1)
	// firstPageGrowth is the factor by which that page grows.
	firstPageGrowth = 4
	// usualReach is the reach of a page whose hashes are spread evenly.
	usualReach = max(10/step.Shrink, 2)
	// neighbourhood is how many groups an eraser looks at before it counts a whole page.
	neighbourhood = 8 / step.Shrink
)

// groupsFor returns the fewest groups that so many entries fill to no more than 9/16.
func groupsFor(entries int) int {
	groups := (entries*16 + 9*groupSize - 1) / (9 * groupSize)
	return 1 << bits.Len(uint(max(groups, 1)-1))
}

// reservedGroups returns the size that the reserved room asks of a page of some depth.
func (m *Map) reservedGroups(depth int) int { return groupsFor(int(m.reserved.Load() >> depth)) }

// mustSplit reports whether the reserved room asks for pages of more than some depth.
func (m *Map) mustSplit(depth int) bool { return m.reservedGroups(depth) > maxGroups }

// leastGroups returns the size below which a page of some depth does not go.
func (m *Map) leastGroups(depth int) int {
	least := leastListedGroups
	if depth == 0 {
		least = firstGroups
	}
	if reserved := m.reservedGroups(depth); reserved <= maxGroups {
		return max(least, reserved)
	}
	return least // the page is about to be split
}

// isSparse reports whether a page, where an entry has just been buried in some group, should give way to a smaller one.
// That is when it is at most an eighth full.
func (m *Map) isSparse(p *Page, group uint32) bool {
	for i := uint32(1); i < min(neighbourhood, uint32(len(p.groups))); i++ {
		if hasEntries(node.Element(p.groups, group^i)) {
			return false
		}
	}
	return len(p.groups) > m.leastGroups(p.name.depth()) && p.hasFewEntries()
}

// hasFewEntries reports whether they take at most an eighth of the slots.
func (p *Page) hasFewEntries() bool {
	left := len(p.groups) * groupSize / 8
	for i := 0; i < len(p.groups) && left >= 0; i++ {
		for _, slot := range read(&p.groups[i], 0).slots() {
			left -= int(bit(isEntry(slot)))
		}
	}
	return left >= 0
}

// maxReserved keeps a wrong estimate from taking all the memory there is.
const maxReserved = 1 << 26

// Reserved returns the number of values that the pages keep room for.
func (m *Map) Reserved() int { return int(m.reserved.Load()) }

// Reserve makes room for so many values, one page at a time, and keeps it.
func (m *Map) Reserve(values int, store *alloc.Store) {
	wanted := uint32(min(max(values, 0), maxReserved))
	for {
		before := m.reserved.Load()
		if before >= wanted {
			return
		}
		if m.reserved.CompareAndSwap(before, wanted) {
			break
		}
	}
	m.Start()
	m.makeRoom(1, store)
}

// makeRoom replaces the pages whose hashes have a name, until they have the reserved room.
func (m *Map) makeRoom(n name, store *alloc.Store) {
	for {
		page, depth := m.Find(n.prefix()), n.depth()
		if page.name.depth() > depth {
			m.makeRoom(n.half(0), store)
			m.makeRoom(n.half(1), store)
			return
		}
		if !m.mustSplit(depth) && len(page.groups) >= m.leastGroups(depth) {
			return
		}
		m.Replace(Request{Page: page, Hash: n.prefix()}, store)
	}
}
