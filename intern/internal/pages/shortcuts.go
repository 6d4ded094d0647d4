package pages

// This file is the cache that spares a hit in a weak table the directory and, if its value is in steady use, the runtime.
// Each would be one more cache miss in a row, and the runtime also looks up the node's span.
//
// A period is the time between two calls of AgeShortcuts, which follow the cycles of the garbage collector.
//
//   - The first hit on an entry gives it a weak shortcut.
//   - A shortcut turns strong when it is hit in two periods running. So a value that is used and dropped within one period
//     is freed by the next cycle. Were such values kept longer, they would raise the collector's goal again and again.
//   - A strong shortcut turns weak after a whole period with no hit.
//
// Only the first hit of each period writes. A write that is lost in a race costs time, never an answer. Nor does a shortcut
// to the wrong node, which an id that has changed hands can give: a hit checks what it guesses.

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// shortcuts lies beside the slots of a weak table's page, and has places for the shortcuts of their entries.
//
// Only a page of maxGroups groups has one. The last slot of a group is mostly empty, and has no place in it. One more
// place is left out for the 8 bytes that Go puts before the array, which would push it into the next size class.
type shortcuts [maxGroups*shortcutsPerGroup - 1]shortcutPlace

type shortcutPlace = step.Pointer[node.Shortcut]

const shortcutsPerGroup = groupSize - 1

// at returns the place for a slot of a group, or nil if it has none. A nil s has none.
func (s *shortcuts) at(group, slot uint32) *shortcutPlace {
	i := group*shortcutsPerGroup + slot
	if s == nil || slot >= shortcutsPerGroup || i >= uint32(len(s)) {
		return nil
	}
	return &s[i]
}

// touch starts to load the places of a group into the processor's cache.
func (s *shortcuts) touch(group uint32) {
	if s != nil {
		s[group%maxGroups*shortcutsPerGroup+1].Load() // the compiler keeps an atomic load whose result is unused
	}
}

func (s *shortcuts) footprint() int64 {
	if s == nil {
		return 0
	}
	return node.HeapSizeOf[shortcuts](1)
}

// firstHit notes the first hit of a period on an entry, and returns its node, or nil. found is what its place held.
func firstHit(place *shortcutPlace, found *node.Shortcut, id node.ID, d *alloc.Directory) *node.Header {
	shortcut := found
	if found == nil {
		shortcut = node.WeakShortcut(d.WeakPointer(id))
	}
	if shortcut == nil {
		return d.Node(id)
	}
	if shortcut.WeakAndHitBefore() {
		if n := shortcut.Node(); n != nil && !n.Large() { // a large node is never kept for longer than it must be
			place.CompareAndSwap(found, node.StrongShortcut(n).WithHit())
			return n
		}
	}
	place.CompareAndSwap(found, shortcut.WithHit())
	return shortcut.Node()
}

// AgeShortcuts begins a new period. It visits the pages of the cache, since no hit has reached any other.
func (m *Map) AgeShortcuts(d *alloc.Directory) {
	for h := range hashing.Hash(m.CachedPages()) {
		page := m.Find(h) // this takes a replaced page out of the cache, which would keep it and its nodes
		if page.shortcuts != nil && page.name.prefix() == h {
			page.ageShortcuts(d)
		}
	}
}

func (p *Page) ageShortcuts(d *alloc.Directory) {
	for i := range p.shortcuts {
		place := &p.shortcuts[i]
		shortcut := place.Load()
		switch {
		case shortcut == nil:
		case !shortcut.Weak() && !shortcut.Hit():
			place.Store(p.weakShortcut(i, d))
		case shortcut.InNextPeriod() != shortcut:
			place.Store(shortcut.InNextPeriod())
		}
	}
}

// weakShortcut returns a new shortcut for place i, or nil if its slot no longer holds an entry.
func (p *Page) weakShortcut(i int, d *alloc.Directory) *node.Shortcut {
	content := p.groups[i/shortcutsPerGroup][i%shortcutsPerGroup].Load()
	if !isEntry(content) {
		return nil
	}
	return node.WeakShortcut(d.WeakPointer(node.ID(content & p.idMask)))
}
