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
	old.frozen.Store(true)
	var buffer [maxGroups * groupSize]alloc.Entry
	entries, tombstones := old.seal(buffer[:0])
	// If this goroutine is to win, no id here has been freed: an eraser that meets a frozen page sees
	// it replaced before it goes on. So these are the hashes under which the ids were linked.
	store.FillHashes(entries)
	heritage := heritage{idLimit: store.IDLimit(), diverted: old.diverted}
	if r.Divert {
		heritage.diverted |= diversion(r.Hash)
	}
	next := m.successors(old, entries, tombstones, heritage)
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

// seal stops a frozen page from taking entries. It appends the ids that the page has, and counts its
// tombstones. An entry may still become a tombstone afterwards.
func (p *Page) seal(entries []alloc.Entry) (_ []alloc.Entry, tombstones int) {
	for g := range p.groups {
		for i := range groupSize {
			slot := &p.groups[g][i]
			content := slot.Load()
			if content == empty {
				slot.CompareAndSwap(empty, sealed)
				content = slot.Load()
			}
			if content == sealed {
				break // no probe passes this slot, so the rest of the group stays empty
			}
			if content == tombstone {
				tombstones++
			} else {
				entries = append(entries, alloc.Entry{ID: node.ID(content & p.idMask)})
			}
		}
	}
	return entries, tombstones
}

// successors builds two pages if the entries are too many for one, and otherwise one that suits them.
func (m *Map) successors(old *Page, entries []alloc.Entry, tombstones int, h heritage) listing {
	depth := old.name.depth()
	if m.mustSplit(depth) || groupsFor(len(entries)) > maxGroups && depth < maxDepth {
		first, second := partition(entries, depth)
		// A split does not relieve a page whose hashes are mostly equal. That one grows instead.
		if m.mustSplit(depth) || min(len(first), len(second)) > len(entries)/8 {
			return listing{halves: &[2]*Page{m.newPage(old.name.half(0), first, h), m.newPage(old.name.half(1), second, h)}}
		}
	}
	page := m.newPage(old.name, entries, h)
	if few := len(old.groups) * groupSize / 8; tombstones <= few && len(page.groups) == len(old.groups) && page.idMask == old.idMask {
		// Little has been gained: the probe that found no room was unlucky, or one key is interned and erased
		// over and over. A longer reach gives it room for certain, and makes the next replacement later.
		page.reach = min(max(page.reach, 2*old.reach), uint32(len(page.groups)))
	}
	return listing{page: page}
}

// partition reorders entries, and returns those of each half of a page of some depth.
func partition(entries []alloc.Entry, depth int) (first, second []alloc.Entry) {
	firsts := 0
	for i, e := range entries {
		entries[i], entries[firsts] = entries[firsts], e
		firsts += int(1 - halfOf(e.Hash, depth)) // a branch would be mispredicted half of the time
	}
	return entries[:firsts], entries[firsts:]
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
