package pages

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A cache lets a hit go round xsync. It holds a page for each value of a hash's low bits. A page there may
// have been replaced long ago, or be missing: that costs time, never an answer.
type cache struct {
	pages     []step.Pointer[Page] // a power of two of them
	inStarter bool                 // it is part of a starter, and must be replaced when that one's page is
}

func (c *cache) at(h hashing.Hash) *step.Pointer[Page] { return node.ByLowBits(c.pages, uint32(h)) }

// Cached returns a page that has been h's at some time, or nil.
func (m *Map) Cached(h hashing.Hash) *Page { return m.cache.Load().page(h) }

// CachedPages returns how many places the cache has, which is about the number of pages.
func (m *Map) CachedPages() int {
	if c := m.cache.Load(); c != nil {
		return len(c.pages)
	}
	return 0
}

func (c *cache) page(h hashing.Hash) *Page {
	if c == nil {
		return nil
	}
	return c.at(h).Load()
}

// Guess probes the cached page of h. It returns the id of the first entry with h's tag, which is the key's on nearly
// every hit. If there is none it returns zero, and the spot where the probe has ended, unless the page diverts h.
//
// It calls nothing, so it needs no stack.
func (m *Map) Guess(h hashing.Hash) (node.ID, Spot) {
	c := m.cache.Load()
	if c == nil {
		return 0, Spot{Hash: h}
	}
	p := node.ByLowBits(c.pages, uint32(h)).Load()
	if p == nil {
		return 0, Spot{Hash: h}
	}
	tag := tagOf(h, p.idMask)
	for at, visited := home(h, len(p.groups)), uint32(1); ; visited++ {
		var seen snapshot
		if seen = read(node.Element(p.groups, at), tag); seen.least() <= p.idMask {
			return node.ID(seen.least()), Spot{Hash: h}
		}
		if !seen.full(tag) {
			if p.Diverts(h) {
				return 0, Spot{Hash: h}
			}
			return 0, Spot{p, h, at*groupSize + seen.firstFree(tag)}
		}
		if visited == p.reach {
			return 0, Spot{Hash: h}
		}
		at = after(at, visited, len(p.groups))
	}
}

// Touch starts to load the slots that Guess will read into the processor's cache.
func (m *Map) Touch(h hashing.Hash) {
	if p := m.Cached(h); p != nil {
		p.groups[home(h, len(p.groups))][0].Load() // the compiler keeps an atomic load whose result is unused
	}
}

// fits reports whether c tells enough bits apart for a page of some depth.
func (c *cache) fits(depth int) bool { return c != nil && len(c.pages) >= 1<<depth }

// note mends the place of h, after Find has had another answer.
func (c *cache) note(h hashing.Hash, page *Page) {
	if c.fits(page.name.depth()) {
		c.at(h).Store(page)
	}
}

// cachePage puts a new page in all its places.
func (m *Map) cachePage(page *Page) {
	depth := page.name.depth()
	c := m.deepenCache(depth)
	for i := int(page.name.prefix()); i < len(c.pages); i += 1 << depth {
		c.pages[i].Store(page)
	}
}

// deepenCache returns a cache that can take a new page of some depth. Nobody waits while a longer one is filled.
func (m *Map) deepenCache(depth int) *cache {
	for {
		old := m.cache.Load()
		if old.fits(depth) && !old.inStarter {
			return old
		}
		longer := &cache{pages: make([]step.Pointer[Page], 1<<depth)}
		for i := 0; old != nil && i < len(longer.pages); i++ {
			longer.pages[i].Store(old.at(hashing.Hash(i)).Load())
		}
		m.cache.CompareAndSwap(old, longer)
	}
}

// DropCache forgets the cached pages. Tests use it to show that no answer depends on them.
func (m *Map) DropCache() { m.cache.Store(nil) }
