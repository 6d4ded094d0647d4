package pages

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A heritage is what a new page takes over from its table and its predecessor.
type heritage struct {
	idLimit  node.ID // above the ids of its entries
	diverted uint64
}

// newPage returns a page that holds some entries.
func (m *Map) newPage(n name, entries []alloc.Entry, h heritage) *Page {
	groups := make([][groupSize]uint32, max(groupsFor(len(entries)), m.leastGroups(n.depth())))
	p := &Page{name: n, idMask: idMaskFor(max(uint32(h.idLimit), m.reserved.Load())), diverted: h.diverted}

	var buffer [maxGroups]uint8
	used := buffer[:] // the slots of each group that are taken
	if len(groups) > maxGroups {
		used = make([]uint8, len(groups))
	}
	var longest uint32
	for _, e := range entries {
		g, visited := home(e.Hash, len(groups)), uint32(1)
		for used[g] == groupSize {
			g = after(g, visited, len(groups))
			visited++
		}
		groups[g][used[g]] = p.tag(e.Hash) | uint32(e.ID)
		used[g]++
		longest = max(longest, visited)
	}
	p.groups = node.Shared(groups)
	p.reach = min(max(usualReach, 2*longest), uint32(len(groups)))
	return p
}

// idMaskFor returns a mask for twice so many ids, since a table about doubles during the life of a page.
func idMaskFor(ids uint32) uint32 {
	const leastBits = 12 / step.Shrink
	return 1<<min(max(bits.Len32(ids)+1, leastBits), 31) - 1
}
