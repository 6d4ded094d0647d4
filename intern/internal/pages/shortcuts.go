package pages

// This file is a cache for the hits of a large weak table. Such a hit waits for one cache miss after another: the slot,
// two in the directory, the runtime's cell for the weak pointer, and the node. A shortcut is a copy of the directory's
// reference that can be loaded at the same time as the slot. Only writers store shortcuts. One that is missing or
// wrong costs time, never an answer.

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// shortcuts has places for a page of maxGroups groups. The last slot of a group is often empty, and has no place. One
// more is left out for the word that Go puts before the array, which would push it into the next size class.
type shortcuts [maxGroups*placesPerGroup - 1]step.Pointer[node.Reference]

const placesPerGroup = groupSize - 1

// place returns that of a slot in a group, or nil if it has none.
func (s *shortcuts) place(group, slot uint32) *step.Pointer[node.Reference] {
	if i := group*placesPerGroup + slot; slot < placesPerGroup && i < uint32(len(s)) {
		return &s[i]
	}
	return nil
}

// clear lets go of the runtime's cell for an entry that is gone.
func (s *shortcuts) clear(group, slot uint32) {
	if place := s.place(group, slot); place != nil {
		place.Store(nil)
	}
}

// Shortcut returns the reference of an id that Guess has given for h, or nil if there is no shortcut to it.
func (m *Map) Shortcut(h hashing.Hash, id node.ID) *node.Reference {
	if place := m.shortcutPlace(h, id); place != nil {
		return place.Load()
	}
	return nil
}

// AddShortcut follows the insert of an id into a weak table.
func (m *Map) AddShortcut(h hashing.Hash, id node.ID, d *alloc.Directory) {
	if place := m.shortcutPlace(h, id); place != nil {
		place.Store(d.LooseReference(d.Run(id), id))
	}
}

// shortcutPlace returns the place for an id's shortcut in the cached page of h, or nil.
func (m *Map) shortcutPlace(h hashing.Hash, id node.ID) *step.Pointer[node.Reference] {
	p := m.Cached(h)
	if p == nil || p.shortcuts == nil {
		return nil
	}
	p.shortcuts.place(home(h, maxGroups), 0).Load() // this does not wait for the slots, and fetches the likely line
	var probe Probe
	probe.Start(p, h)
	for found := probe.Next(); found != 0; found = probe.Next() {
		if found == id {
			return p.shortcuts.place(probe.group, probe.slot)
		}
	}
	return nil
}

// addShortcuts gives them to a weak table's page, which is not shared yet.
func (p *Page) addShortcuts(d *alloc.Directory) {
	if len(p.groups) != maxGroups || p.name.depth() == 0 {
		return // the table is small
	}
	p.shortcuts = new(shortcuts)
	for i := range uint32(maxGroups * groupSize) {
		place := p.shortcuts.place(i/groupSize, i%groupSize)
		if entry := p.slot(i).Load(); place != nil && isEntry(entry) {
			id := node.ID(entry & p.idMask)
			place.Store(d.LooseReference(d.Run(id), id))
		}
	}
}
