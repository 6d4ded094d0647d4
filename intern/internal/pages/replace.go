package pages

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Request asks for a page to be replaced.
type Request struct {
	Page   *Page
	Hash   hashing.Hash // one that belongs to the page
	Divert bool         // the successor is to divert Hash
}

// Replace returns once a page is no longer current. Any number of goroutines may replace one page at once:
// each does the whole job, and the first to install its successors wins. The winner returns true, and a
// rough count of the table's values.
func (m *Map) Replace(r Request, store *alloc.Store) (values int, won bool) {
	old := r.Page
	if old.Frozen() && m.Find(r.Hash) != old {
		return 0, false
	}
	old.frozen.Set()
	old.seal()
	var buffer [maxGroups * groupSize]alloc.Entry
	entries := old.entries(buffer[:])
	// If this goroutine is to win, no id here has been freed: an eraser that meets a frozen page sees
	// it replaced before it goes on. So these are the hashes under which the ids were linked.
	store.FillHashes(entries)
	heritage := heritage{idMask: m.idMaskFor(store.IDLimit()), diverted: old.diverted}
	if r.Divert {
		heritage.diverted |= diversion(r.Hash)
	}
	next := m.successors(old, entries, heritage)
	if !m.install(old, next) {
		step.Note(step.SuccessorLost)
		return 0, false
	}
	step.Note(eventOf(old, next))
	if next.page != nil {
		m.cachePage(next.page)
	} else {
		m.cachePage(next.halves[0])
		m.cachePage(next.halves[1])
	}
	return len(entries) << old.name.depth(), true
}

// seal stops a frozen page from taking entries. An entry may still become a tombstone afterwards.
func (p *Page) seal() {
	for i := range p.groups {
		g := &p.groups[i]
		// No probe passes the sealed slot, so the rest of the group stays empty.
		for seen := read(g); !seen.full(); seen = read(g) {
			if first := seen.firstFree(); seen.slot(first) == sealed || fill(g, first, sealed) {
				break
			}
		}
	}
}

// entries returns the ids that a sealed page has, in buffer if that is long enough.
func (p *Page) entries(buffer []alloc.Entry) []alloc.Entry {
	if slots := len(p.groups) * groupSize; slots > len(buffer) {
		buffer = make([]alloc.Entry, slots)
	}
	count, idMask := uint32(0), p.idMask
	for i := range p.groups {
		seen := read(&p.groups[i])
		add := func(content uint32) { // a branch on each slot would often be mispredicted
			node.Element(buffer, count).ID = node.ID(content & idMask)
			count += content >> 31
		}
		add(seen.slot(0))
		add(seen.slot(1))
		add(seen.slot(2))
		add(seen.slot(3))
	}
	return buffer[:count]
}

// successors builds two pages if the entries are too many for one, and otherwise one that suits them.
func (m *Map) successors(old *Page, entries []alloc.Entry, h heritage) listing {
	depth := old.name.depth()
	if m.mustSplit(depth) || groupsFor(len(entries)) > maxGroups && depth < maxDepth {
		seconds := 0
		for _, e := range entries {
			seconds += int(halfOf(e.Hash, depth))
		}
		// A split does not relieve a page whose hashes are mostly equal. That one grows instead.
		if m.mustSplit(depth) || min(seconds, len(entries)-seconds) > len(entries)/8 {
			return listing{halves: m.newHalves(old.name, entries, seconds, h)}
		}
	}
	if depth == 0 && groupsFor(len(entries)) > len(old.groups) { // most tables stay small, and should be copied seldom
		h.leastGroups = min(firstPageGrowth*len(old.groups), maxGroups)
	}
	page := m.newPage(old.name, entries, h)
	if len(page.groups) == len(old.groups) && page.idMask == old.idMask && old.isRare(isTombstone) {
		// Little has been gained: the probe that found no room was unlucky, or one key is interned and erased
		// over and over. A longer reach gives it room for certain, and makes the next replacement later.
		page.reach = min(max(page.reach, 2*old.reach), uint32(len(page.groups)))
	}
	return listing{page: page}
}

func eventOf(old *Page, next listing) step.Event {
	switch {
	case next.page == nil:
		return step.PageSplit
	case len(next.page.groups) > len(old.groups):
		return step.PageGrown
	case len(next.page.groups) < len(old.groups):
		return step.PageShrunk
	}
	return step.PageCleaned
}
