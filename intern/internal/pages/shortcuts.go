package pages

// This file is a cache that shortens the hits of a weak table. Without it, a hit goes from its slot to the directory,
// then to the runtime's cell for the weak pointer, and then to the node. Each is a cache miss that waits for the one
// before. A weak shortcut skips the directory. A strong one skips the cell too, and the call of weak.Pointer.Value.
//
// A period is the time between two calls of AgeShortcuts, which follow the cycles of the garbage collector.
//
//   - The first hit on an entry gives it a weak shortcut.
//   - A shortcut turns strong when it is hit in two periods running. So a value that is used and dropped within one
//     period is freed by the next cycle. Were such values kept longer, they would raise the collector's goal again and
//     again.
//   - A strong shortcut turns weak after a whole period with no hit.
//   - A hit is noted before the key is compared. So an entry loses its shortcut when the search for another key with its
//     tag passes it. That key's hits would otherwise keep the entry's node.
//
// Only the first hit of each period writes. A write that is lost in a race costs time, never an answer. The same holds
// for a shortcut to the wrong node, which an id that has changed hands can give: a hit checks what it guesses.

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

// barred stands in the place of an entry that must have no shortcut. It is never hit, and never followed.
var barred = node.StrongShortcut(new(node.Header))

// at returns the place for a slot of a group, or nil if it has none. A nil s has none.
func (s *shortcuts) at(group, slot uint32) *shortcutPlace {
	i := group*shortcutsPerGroup + slot
	if s == nil || slot >= shortcutsPerGroup || i >= uint32(len(s)) {
		return nil
	}
	return &s[i]
}

// load returns the shortcut of a slot of a group, or nil.
func (s *shortcuts) load(group, slot uint32) *node.Shortcut {
	if place := s.at(group, slot); place != nil {
		return place.Load()
	}
	return nil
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

// follow returns the node of the entry in a slot, or nil, and notes the hit. found is the slot's shortcut, which may be
// nil, and has not been hit in this period.
func (p *Page) follow(found *node.Shortcut, group, slot uint32, d *alloc.Directory) *node.Header {
	place := p.shortcuts.at(group, slot)
	shortcut := found
	if found == nil && place != nil {
		shortcut = node.WeakShortcut(p.weakPointer(group, slot, d))
	}
	if shortcut == nil || shortcut == barred {
		return node.Strengthen(p.weakPointer(group, slot, d))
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

// BarShortcut follows a Next whose entry has proved to be another key's. That entry gets no shortcut from now on.
func (p *Probe) BarShortcut() {
	place := p.Page.shortcuts.at(p.group, (p.passed-1)%groupSize)
	if place != nil && place.Load() != barred {
		place.Store(barred)
	}
}

// AgeShortcuts begins a new period. It goes through the page cache, which has a place for every current page.
func (m *Map) AgeShortcuts(d *alloc.Directory) {
	for h := range hashing.Hash(m.CachedPages()) {
		// Find also takes a replaced page out of the cache, which would keep it and its nodes.
		page := m.Find(h)
		isFirstPlace := page.name.prefix() == h // a page may have several, and must be aged only once
		if page.shortcuts != nil && isFirstPlace {
			page.ageShortcuts(d)
		}
	}
}

func (p *Page) ageShortcuts(d *alloc.Directory) {
	for i := range uint32(len(p.shortcuts)) {
		found := p.shortcuts[i].Load()
		if found == nil || found == barred {
			continue
		}
		next := found.InNextPeriod()
		if !found.Weak() && !found.Hit() {
			next = node.WeakShortcut(p.weakPointer(i/shortcutsPerGroup, i%shortcutsPerGroup, d))
		}
		if next != found {
			p.shortcuts[i].CompareAndSwap(found, next)
		}
	}
}
