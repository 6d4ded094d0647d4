package pages

import "github.com/irintern/irintern/intern/internal/alloc"

// Fill links many entries into a map that has none, and that nobody else is using. It makes the pages first, and
// then fills them one by one, so that each is in the processor's cache. It knows no keys, so it leaves out and
// returns the entries that meet another with their tag, and the few that find no room.
func (m *Map) Fill(entries []alloc.Entry, store *alloc.Store) (left []alloc.Entry) {
	if len(entries) == 0 {
		return nil
	}
	m.Reserve(len(entries), store)
	m.reserved.Store(0) // the pages may shrink again
	var page *Page
	for _, e := range byPage(entries, m.Find(0).name.depth()) {
		if page == nil || nameOf(e.Hash, page.name.depth()) != page.name {
			page = m.Find(e.Hash)
		}
		var probe Probe
		probe.Start(page, e.Hash)
		var spot Spot
		if probe.Next() == 0 {
			spot = probe.End(e.Hash)
		}
		if spot.Page == nil || !spot.Link(e.ID) {
			left = append(left, e)
		}
	}
	return left
}

// byPage returns a copy of some entries in which those of each page of some depth lie together, in their order.
func byPage(entries []alloc.Entry, depth int) []alloc.Entry {
	next := make([]int, 2<<depth+1) // by name, where the page's next entry goes
	for _, e := range entries {
		next[nameOf(e.Hash, depth)+1]++
	}
	for n := 1; n < len(next); n++ {
		next[n] += next[n-1]
	}
	sorted := make([]alloc.Entry, len(entries))
	for _, e := range entries {
		n := nameOf(e.Hash, depth)
		sorted[next[n]] = e
		next[n]++
	}
	return sorted
}
