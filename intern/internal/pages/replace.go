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
	var buffer [maxGroups * groupSize]alloc.Entry
	entries, taken := old.seal(buffer[:])
	tombstones := taken - len(entries)
	// If this goroutine is to win, no id here has been freed: an eraser that meets a frozen page sees
	// it replaced before it goes on. So these are the hashes under which the ids were linked.
	store.FillHashes(entries)
	heritage := heritage{idMask: m.idMaskFor(store.IDLimit()), diverted: old.diverted, churns: tombstones > len(old.groups)*groupSize/8}
	if r.Divert {
		heritage.diverted |= diversion(r.Hash)
	}
	next := m.successors(old, entries, heritage)
	if store.Weak() {
		for page := range next.pages {
			page.addShortcuts(&store.Directory)
		}
	}
	if !m.install(old, next) {
		step.Note(step.SuccessorLost)
		return 0, false
	}
	step.Note(eventOf(old, next))
	growth := -old.footprint()
	for page := range next.pages {
		m.cachePage(page)
		growth += page.footprint()
	}
	store.CountPages(growth)
	return len(entries) << old.name.depth(), true
}

// seal stops a frozen page from taking entries. It returns the ids that the page has, in buffer if that is long enough,
// and the number of slots that are taken. An entry may still become a tombstone afterwards.
func (p *Page) seal(buffer []alloc.Entry) (_ []alloc.Entry, taken int) {
	if slots := len(p.groups) * groupSize; slots > len(buffer) {
		buffer = make([]alloc.Entry, slots)
	}
	groups, count, idMask := p.groups, uint32(0), p.idMask
	taken = len(groups) * groupSize
	add := func(slot uint32) { // a branch on each slot would often be mispredicted
		node.Element(buffer, count).ID = node.ID(slot & idMask)
		count += slot >> 31
	}
	for i := range groups {
		seen := read(&groups[i], 0)
		if !seen.full(0) {
			var free uint32
			seen, free = sealGroup(&groups[i], seen)
			taken -= int(free)
		}
		add(seen.a)
		add(seen.b)
		add(seen.c)
		add(seen.d)
	}
	return buffer[:count], taken
}

// sealGroup seals the first free slot of a group, given what it last held. No probe passes a sealed slot, so the rest of
// the group stays empty. It returns what lies before that slot, and how many slots are not taken.
func sealGroup(g *group, seen snapshot) (_ snapshot, free uint32) {
	for ; !seen.full(0); seen = read(g, 0) {
		if first := seen.firstFree(0); seen.slots()[first] == sealed || g[first].CompareAndSwap(empty, sealed) {
			return seen, groupSize - first
		}
	}
	return seen, 0
}

// successors builds two pages if the entries are too many for one, and otherwise one that suits them.
func (m *Map) successors(old *Page, entries []alloc.Entry, h heritage) listing {
	depth := old.name.depth()
	if m.mustSplit(depth) || h.groupsFor(len(entries)) > maxGroups && depth < maxDepth {
		seconds := countSeconds(entries, depth)
		// A split does not relieve a page whose hashes are mostly equal. That one grows instead.
		if m.mustSplit(depth) || min(seconds, len(entries)-seconds) > len(entries)/8 {
			return listing{halves: m.newHalves(old.name, entries, seconds, h)}
		}
	}
	if len(old.groups) == firstGroups && h.groupsFor(len(entries)) > firstGroups { // copying a small page costs more than its room
		h.leastGroups = min(firstPageGrowth*len(old.groups), maxGroups)
	}
	page := m.newPage(old.name, entries, h)
	if len(page.groups) == len(old.groups) && page.idMask == old.idMask && !h.churns {
		// Little has been gained: the probe that found no room was unlucky, or one key is interned and erased
		// over and over. A longer reach gives it room for certain, and makes the next replacement later.
		page.reach = min(max(page.reach, 2*old.reach), uint32(len(page.groups)))
	}
	return listing{page: page}
}

// countSeconds returns how many entries belong in the second half of a page of some depth. Inlined, its loop would run
// out of registers.
//
//go:noinline
func countSeconds(entries []alloc.Entry, depth int) int {
	mask, sum := uint64(1)<<(depth&31), uint64(0)
	for i := range entries {
		sum += uint64(entries[i].Hash) & mask
	}
	return int(sum >> (depth & 31))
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
