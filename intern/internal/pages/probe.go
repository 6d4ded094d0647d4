package pages

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A Probe walks the groups where a hash may be, always in the same order.
type Probe struct {
	Page    *Page
	seen    snapshot // of the group that it read last
	tag     uint32
	group   uint32 // the one that it read last, or is to read first
	visited uint32 // how many it has read
	matches uint32 // a bit for each slot of that group that has the tag, and that Next has yet to return
	slot    uint32 // the one that Next returned last
	ended   bool   // no entry lies beyond that group
}

// Start puts a probe for h before its first group in a page.
func (p *Probe) Start(page *Page, h hashing.Hash) {
	*p = Probe{Page: page, tag: page.tag(h), group: home(h, len(page.groups))}
}

// Next moves to the next entry with the hash's tag, and returns its id. It returns zero at the end of the
// probe, which is a group that is not full, or the end of the page's reach.
func (p *Probe) Next() node.ID {
	page := p.Page
	for p.matches == 0 {
		if p.ended {
			return 0
		}
		p.group = after(p.group, p.visited, len(page.groups))
		p.visited++
		seen := read(&page.groups[p.group], p.tag)
		p.seen = seen
		p.ended = !seen.full(p.tag) || p.visited == page.reach
		most := page.idMask
		p.matches = bit(seen.a <= most) | bit(seen.b <= most)<<1 | bit(seen.c <= most)<<2 | bit(seen.d <= most)<<3
	}
	p.slot = uint32(bits.TrailingZeros32(p.matches))
	p.matches &= p.matches - 1
	return node.ID(p.seen.slots()[p.slot])
}

// StillCurrent reports whether the entry that Next returned is still in its slot, and the page is still
// the one that the map leads to.
func (p *Probe) StillCurrent() bool {
	return p.Page.groups[p.group][p.slot].Load()^p.tag == p.seen.slots()[p.slot] && !p.Page.Frozen()
}

// End returns the spot of a probe for h that Next has brought to its end.
func (p *Probe) End(h hashing.Hash) Spot {
	if p.seen.full(p.tag) {
		return Spot{Hash: h}
	}
	return Spot{p.Page, h, p.group*groupSize + p.seen.firstFree(p.tag)}
}
