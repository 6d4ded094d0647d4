package pages

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Probe walks the slots where a hash may be, always in the same order.
type Probe struct {
	Page    *Page
	tag     uint32
	group   uint32
	passed  uint32       // how many slots it has read
	slot    *step.Uint32 // the one that it read last
	content uint32       // what that held
}

// Start puts a probe for h before its first slot in a page.
func (p *Probe) Start(page *Page, h hashing.Hash) {
	*p = Probe{Page: page, tag: page.tag(h), group: home(h, len(page.groups))}
}

// Next moves to the next entry with the hash's tag, and returns its id. It returns zero at the end of the
// probe, which is an empty slot, a sealed one, or the end of the page's reach.
func (p *Probe) Next() node.ID {
	groups, tag, idMask := p.Page.groups, p.tag, p.Page.idMask
	for end := p.Page.reach * groupSize; p.passed < end; {
		if p.passed > 0 && p.passed%groupSize == 0 {
			p.group = after(p.group, p.passed/groupSize, len(groups))
		}
		g, i := &groups[p.group], p.passed%groupSize
		content := g[i].Load()
		for i < groupSize-1 && !stops(content, tag, idMask) {
			i++
			content = g[i].Load()
		}
		p.slot, p.content = &g[i], content
		p.passed = p.passed&^(groupSize-1) + i + 1
		if id := content ^ tag; id <= idMask {
			return node.ID(id)
		}
		if isEnd(content) {
			break
		}
	}
	return 0
}

// isEnd reports whether no entry lies beyond a slot.
func isEnd(content uint32) bool { return content&^sealed == empty }

// stops reports whether a probe has to do more at a slot than pass it.
func stops(content, tag, idMask uint32) bool { return content^tag <= idMask || isEnd(content) }

// Seek moves to the entry of an id, and reports whether there is one.
func (p *Probe) Seek(id node.ID) bool {
	for found := p.Next(); found != 0; found = p.Next() {
		if found == id {
			return true
		}
	}
	return false
}

// StillCurrent reports whether the entry that Next returned is still in its slot, and the page is still
// the one that the map leads to.
func (p *Probe) StillCurrent() bool { return p.slot.Load() == p.content && !p.Page.Frozen() }

// Bury turns the entry that Seek has found into a tombstone. Only the goroutine that erased its node may.
func (p *Probe) Bury() { p.slot.Store(tombstone) }

// HasRoom reports whether a probe has ended at an empty slot that can hold an id.
func (p *Probe) HasRoom(id node.ID) bool {
	if uint32(id) > p.Page.idMask {
		step.Note(step.IDTooWide)
		return false
	}
	return p.content == empty
}

// Link puts an id in the slot that HasRoom has found. It fails if the slot is no longer empty.
func (p *Probe) Link(id node.ID) bool { return p.slot.CompareAndSwap(empty, p.tag|uint32(id)) }
