package pages

import "github.com/irintern/irintern/intern/internal/step"

// A starter is the page that a table starts with, and all that leads to it, in one allocation. Most tables stay
// small, so allocations are most of what they cost.
//
// Whoever replaces the page replaces the root and the cache too, so neither keeps the old page alive.
type starter struct {
	root   root
	cache  cache
	cached [1]step.Pointer[Page]
	page   Page
	_      [16]byte // gives the slots, which writers change, cache lines of their own
	groups [firstGroups]group
}

// Start makes the first page, if there is none.
func (m *Map) Start() {
	if m.root.Load() != nil {
		return
	}
	s := new(starter)
	s.page = Page{groups: s.groups[:], name: 1, idMask: m.idMaskFor(0), reach: min(usualReach, firstGroups)}
	s.root.only = &s.page
	s.cache = cache{pages: s.cached[:], inStarter: true}
	if m.root.CompareAndSwap(nil, &s.root) {
		s.cached[0].Store(&s.page)
		m.cache.CompareAndSwap(nil, &s.cache) // the page may have been replaced already, and its successor cached
	}
}
