package engine

// This file is the insert. The numbers are those of the steps in the package's comment.

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
	"github.com/irintern/irintern/intern/internal/step"
)

// maxCrowd is more keys than ever share a hash by chance.
const maxCrowd = 16 / step.Shrink

// A Spot is where a search has found that a new key belongs.
type Spot struct {
	probe pages.Probe  // at its end
	hash  hashing.Hash // the key's plain hash, or its keyed one
}

// findSpot returns the live node of a key. If there is none, it sets spot.
func (e *Engine) findSpot(key *Key, spot *Spot) *node.Header {
	h, canDivert := key.Hash, key.KeyedHash != nil
	for {
		page := e.pages.Find(h) // 1
		if page == nil {
			e.pages.Start()
			e.fitFront(0)
			continue
		}
		n, crowd := e.probeFor(key, h, page, &spot.probe) // 2
		if n != nil {
			return n
		}

		// In a frozen page the probe may have passed a pending node that it could not make live.
		frozen := page.Frozen()
		if !frozen && canDivert && page.Diverts(h) {
			step.Note(step.Diverted)
			h, canDivert = key.KeyedHash(), false
			continue
		}
		crowded := canDivert && crowd >= maxCrowd
		if !frozen && !crowded {
			spot.hash = h
			return nil
		}
		if n := e.find(key, &spot.probe); n != nil { // a hit under the keyed hash must not enter xsync's lock
			return n
		}
		e.replace(pages.Request{Page: page, Hash: h, Divert: crowded})
	}
}

// Acquire returns an arena in which to build a draft. Either the caller releases it, or Link does.
func (e *Engine) Acquire() *alloc.Arena { return e.store.Acquire() }

// Link stores the arena's draft, which is complete, at a spot, and releases the arena. It returns the key's node:
// the draft, or a rival that came first.
func (e *Engine) Link(key *Key, spot *Spot, a *alloc.Arena, draft *node.Header) *node.Header {
	if !a.Register(draft, spot.hash) { // 3
		a.Release()
		e.Abandon(draft)
		panic("intern: the table is full: every id is in use")
	}
	return e.link(key, spot, a, draft)
}

// link is Link for a draft that is registered.
func (e *Engine) link(key *Key, spot *Spot, a *alloc.Arena, draft *node.Header) *node.Header {
	if id := draft.ID(); !spot.probe.HasRoom(id) || !spot.probe.Link(id) { // 4
		if rival := e.linkElsewhere(key, spot, a, draft); rival != nil {
			return rival
		}
	}
	draft.MakeLive() // 5
	a.CountInserts(1, draft.Size())
	a.Release()
	if e.expires.Load() {
		e.keepChildren(draft, nil)
	}
	if e.store.Weak() {
		e.payForInsert(spot.hash)
	}
	return draft
}

// linkElsewhere repeats steps 1, 2 and 4 until the draft is linked, and then returns nil. If it finds the key
// instead, it discards the draft, releases the arena, and returns the key's node.
func (e *Engine) linkElsewhere(key *Key, spot *Spot, a *alloc.Arena, draft *node.Header) *node.Header {
	id, linked := draft.ID(), false
	defer func() { // even if Matches panics
		if !linked {
			step.Note(step.DraftLost)
			a.Discard(id)
			a.Release()
			e.Abandon(draft)
		}
	}()
	for !linked {
		if !spot.probe.HasRoom(id) {
			e.replace(pages.Request{Page: spot.probe.Page, Hash: spot.hash})
		}
		if rival := e.findSpot(key, spot); rival != nil {
			return rival
		}
		e.store.SetHash(id, spot.hash)
		linked = spot.probe.HasRoom(id) && spot.probe.Link(id)
	}
	return nil
}

// Abandon ends a draft that is complete, and is not in the directory.
func (e *Engine) Abandon(draft *node.Header) {
	draft.Abandon()
	if cleanup := e.cleanup.Load(); cleanup != nil && e.kind.Load().CallerBuilds {
		(*cleanup)(draft)
	}
}
