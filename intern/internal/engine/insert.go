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

// findSpot returns the live node of a key, or else its spot, which may be under its keyed hash. The table must be ready.
func (e *Engine) findSpot(key *Key) (*node.Header, Spot) {
	h, canDivert := key.Hash, key.KeyedHash != nil
	for {
		page := e.pages.Find(h) // 1
		var probe pages.Probe
		n, crowd := e.probeFor(key, h, page, &probe) // 2
		if n != nil {
			return n, Spot{}
		}

		// In a frozen page the probe may have passed a pending node that it could not make live.
		frozen := page.Frozen()
		if !frozen && canDivert && page.Diverts(h) {
			step.Note(step.Diverted)
			h, canDivert = key.KeyedHash(), false
			continue
		}
		crowded := canDivert && crowd >= maxCrowd
		if spot := probe.End(h); !frozen && !crowded && spot.Page != nil {
			return nil, spot
		}
		if n := e.find(key, &probe); n != nil { // a hit under the keyed hash must not enter xsync's lock
			return n, Spot{}
		}
		e.replace(pages.Request{Page: page, Hash: h, Divert: crowded})
	}
}

// Acquire starts a draft for a spot, as [alloc.Store.Acquire] does. Either the caller releases the arena, or Link does.
func (e *Engine) Acquire(spot Spot, slab *node.SlabKind) (*alloc.Arena, *node.Header) {
	return e.store.Acquire(slab, spot.Hash)
}

// Link stores the arena's draft, which is complete, at a spot, and releases the arena. It returns the key's node:
// the draft, or a rival that came first. The only error is [ErrFull]. equal is the caller's part of the comparison of
// keys, and may be nil.
func (e *Engine) Link(spot Spot, a *alloc.Arena, draft *node.Header, equal func(*node.Header) bool) (*node.Header, error) {
	if e.store.Limited() && !a.Admit(draft.Size()) {
		return e.refuse(spot, a, draft, equal)
	}
	id := a.IDInSlab() // 3
	if id != 0 {
		draft.SetIDInSlab(id)
	} else {
		id = a.RegisterSingle(draft, spot.Hash)
	}
	if !spot.Link(id) { // 4
		if rival := e.linkElsewhere(a, draft, equal); rival != nil {
			return rival, nil
		}
	}
	inserted := a.CountInserts(1, draft.MakeLive().Bytes()) // 5
	a.Release()
	if inserted == fewValues {
		e.recountFront()
	}
	if e.hasDuties.IsSet() {
		e.doDuties(spot.Hash, draft)
	}
	return draft, nil
}

// doDuties follows the insert of a node with some hash.
func (e *Engine) doDuties(h hashing.Hash, n *node.Header) {
	if e.expires.IsSet() {
		e.keepChildren(n, nil)
	}
	if e.store.Weak() {
		e.pages.AddShortcut(h, n.ID(), &e.store.Directory)
		e.payForInsert(h)
	}
}

// linkElsewhere repeats steps 1, 2 and 4 until the draft is linked, and then returns nil. If it finds the key
// instead, it discards the draft, releases the arena, and returns the key's node.
func (e *Engine) linkElsewhere(a *alloc.Arena, draft *node.Header, equal func(*node.Header) bool) *node.Header {
	id, linked := draft.ID(), false
	if id == 0 {
		a.Settle()
		a.Release()
		e.Abandon(draft)
		panic("intern: the table is full: every id is in use")
	}
	defer func() { // even if equal panics
		if !linked {
			step.Note(step.DraftLost)
			a.Discard(id)
			a.Settle()
			a.Release()
			e.Abandon(draft)
		}
	}()
	key := e.kind.Load().Key(draft).and(equal)
	for !linked {
		rival, spot := e.findSpot(&key)
		if rival != nil {
			return rival
		}
		if !spot.Fits(id) {
			step.Note(step.IDTooWide)
			e.replace(pages.Request{Page: spot.Page, Hash: spot.Hash})
			continue
		}
		e.store.Cell(id).SetHash(spot.Hash)
		linked = spot.Link(id)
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
