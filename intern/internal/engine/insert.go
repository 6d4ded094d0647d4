package engine

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
	"github.com/irintern/irintern/intern/internal/step"
)

// maxCrowd is more keys than ever share a hash by chance.
const maxCrowd = 16 / step.Shrink

// Insert returns the live node of a key, and builds one if there is none. isNew reports whether this call
// stored it.
func (e *Engine) Insert(key *Key, b *Builder) (_ *node.Header, isNew bool, _ error) {
	return e.insert(key, b, draft{})
}

// insert builds no draft if it is given one. The numbers are those of the steps in the package's comment.
func (e *Engine) insert(key *Key, b *Builder, d draft) (_ *node.Header, isNew bool, _ error) {
	defer func() { // even if Matches panics
		if d.node != nil && !isNew {
			e.discard(d.node, b)
		}
	}()
	h, canDivert := key.Hash, key.KeyedHash != nil
	for {
		page := e.pageFor(h) // 1
		var probe pages.Probe
		n, crowd := e.search(&probe, page, h, key) // 2
		if n != nil {
			return n, false, nil
		}

		// In a frozen page the probe may have passed a pending node that it could not make live.
		frozen := page.Frozen()
		if !frozen && canDivert && page.Diverts(h) {
			step.Note(step.Diverted)
			h, canDivert = key.KeyedHash(), false
			if d.node != nil {
				e.store.Rehash(d.node, h)
			}
			continue
		}
		if crowded := canDivert && crowd >= maxCrowd; frozen || crowded {
			// A hit under the keyed hash must not enter xsync's lock.
			if n := e.Find(key); n != nil {
				return n, false, nil
			}
			e.replace(pages.Request{Page: page, Hash: h, Divert: crowded})
			continue
		}

		if d.node == nil {
			var err error
			d, err = e.build(h, b) // 3
			if err != nil {
				return nil, false, err
			}
		}
		if !probe.HasRoom(d.node.ID()) {
			e.replace(pages.Request{Page: page, Hash: h})
		} else if probe.Link(d.node.ID()) { // 4
			d.node.MakeLive() // 5
			d.counts.Bytes.Add(d.node.Size())
			d.counts.Inserted.Add(1)
			return d.node, true, nil
		}
	}
}

// pageFor is step 1. It gives a new table its first page and its front.
func (e *Engine) pageFor(h hashing.Hash) *pages.Page {
	page, started := e.pages.FindOrStart(h)
	if started {
		e.fitFront(0)
	}
	return page
}
