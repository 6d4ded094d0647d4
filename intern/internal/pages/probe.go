package pages

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Probe walks the groups where a hash may be, always in the same order.
type Probe struct {
	Page    *Page
	tag     uint32
	group   uint32            // the one that it read last, or is to read first
	visited uint32            // how many it has read
	seen    [groupSize]uint32 // what the slots of that group held
	matches uint32            // a bit for each of them that has the tag, and that Next has yet to return
	slot    uint32            // the one that Next returned last
	ended   bool              // no entry lies beyond that group
}

// Start puts a probe for h before its first group in a page.
func (p *Probe) Start(page *Page, h hashing.Hash) {
	*p = Probe{Page: page, tag: page.tag(h), group: home(h, len(page.groups))}
}

// Next moves to the next entry with the hash's tag, and returns its id. It returns zero at the end of the
// probe, which is a group with an empty slot or a sealed one, or the end of the page's reach.
func (p *Probe) Next() node.ID {
	page, tag := p.Page, p.tag
	for p.matches == 0 {
		if p.ended {
			return 0
		}
		p.group = after(p.group, p.visited, len(page.groups))
		p.visited++
		// Slots fill from the first to the last. So if they are read from the last to the first, no entry is
		// missed that lies before one that is seen.
		g := &page.groups[p.group]
		d, c, b, a := g[3].Load(), g[2].Load(), g[1].Load(), g[0].Load()
		p.seen = [groupSize]uint32{a, b, c, d}
		p.ended = !isTaken(d) || p.visited == page.reach
		if mask := page.idMask; min(a^tag, b^tag, c^tag, d^tag) <= mask {
			p.matches = bit(a^tag <= mask) | bit(b^tag <= mask)<<1 | bit(c^tag <= mask)<<2 | bit(d^tag <= mask)<<3
		}
	}
	p.slot = uint32(bits.TrailingZeros32(p.matches)) % groupSize
	p.matches &= p.matches - 1
	return node.ID(p.seen[p.slot] ^ tag)
}

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

// Seek moves to the entry of an id, and reports whether there is one.
func (p *Probe) Seek(id node.ID) bool {
	for found := p.Next(); found != 0; found = p.Next() {
		if found == id {
			return true
		}
	}
	return false
}

func (p *Probe) word(slot uint32) *step.Uint32 { return &p.Page.groups[p.group][slot%groupSize] }

// StillCurrent reports whether the entry that Next returned is still in its slot, and the page is still
// the one that the map leads to.
func (p *Probe) StillCurrent() bool {
	return p.word(p.slot).Load() == p.seen[p.slot%groupSize] && !p.Page.Frozen()
}

// Bury turns the entry that Next returned into a tombstone. Only the goroutine that erased its node may.
func (p *Probe) Bury() { p.word(p.slot).Store(tombstone) }

// HasRoom reports whether a probe has ended at a group that is not full, in a page whose slots can hold an id.
func (p *Probe) HasRoom(id node.ID) bool {
	if uint32(id) > p.Page.idMask {
		step.Note(step.IDTooWide)
		return false
	}
	return !isTaken(p.seen[groupSize-1])
}

// Link puts an id in the first slot that a probe with room has found empty. It fails if the slot is no longer so.
func (p *Probe) Link(id node.ID) bool {
	first := bit(isTaken(p.seen[0])) + bit(isTaken(p.seen[1])) + bit(isTaken(p.seen[2]))
	return p.word(first).CompareAndSwap(empty, p.tag|uint32(id))
}
