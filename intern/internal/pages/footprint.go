package pages

import (
	"github.com/irintern/irintern/intern/internal/node"
)

// What xsync takes for an empty map, and about what it takes for each name.
const (
	emptyMapBytes = 3 << 10
	listingBytes  = 56
)

// Footprint estimates the bytes of the heap that the pages, their map and their cache take.
func (m *Map) Footprint() (bytes int64) {
	r := m.root.Load()
	if r == nil {
		return 0
	}
	if r.byName != nil {
		bytes = emptyMapBytes
	}
	if c := m.cache.Load(); c != nil {
		bytes += node.HeapSizeOf[*Page](len(c.pages))
	}
	return bytes + m.footprintUnder(1)
}

// footprintUnder covers the pages whose hashes have a name. It asks for each, since xsync's Range takes locks.
func (m *Map) footprintUnder(n name) int64 {
	page := m.Find(n.prefix())
	if page.name.depth() > n.depth() {
		return listingBytes + m.footprintUnder(n.half(0)) + m.footprintUnder(n.half(1))
	}
	return page.footprint()
}

func (p *Page) footprint() int64 {
	bytes := listingBytes + node.HeapSizeOf[Page](1) + node.HeapSizeOf[group](len(p.groups))
	if p.shortcuts != nil {
		bytes += node.HeapSizeOf[shortcuts](1)
	}
	return bytes
}
