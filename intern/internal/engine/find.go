package engine

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Key is what a table tells the engine about a key. Its functions are called but never kept.
type Key struct {
	Hash hashing.Hash
	// Matches reports whether a live node has the key. It may run a caller's code.
	Matches func(*node.Header) bool
	// KeyedHash returns the hash to use if Hash is diverted. It is nil if the table has no other.
	KeyedHash func() hashing.Hash
}

// and adds a caller's part of the comparison, which may be nil.
func (k Key) and(equal func(*node.Header) bool) Key {
	if matches := k.Matches; equal != nil {
		k.Matches = func(n *node.Header) bool { return matches(n) && equal(n) }
	}
	return k
}

// A Goal is what a search is for.
type Goal uint8

// The goals.
const (
	Lookup Goal = iota
	Insert
	TryInsert // an Insert that does not panic if the table is full
)

// A Spot is what a probe has learnt of a key that it did not find. It has at least the key's hash.
type Spot = pages.Spot

// Guess is [pages.Map.Guess]. It goes round xsync.
func (e *Engine) Guess(h hashing.Hash) (node.ID, Spot) { return e.pages.Guess(h) }

// Run leads from the id of a guess to its node, if that is in a slab.
func (e *Engine) Run(id node.ID) alloc.Run { return e.store.Run(id) }

// LooseNode returns the node of a guess for h that is in no slab, in any state, or nil.
func (e *Engine) LooseNode(h hashing.Hash, id node.ID) *node.Header {
	if !e.store.Weak() {
		return e.store.LooseReference(e.store.Run(id), id).Strong()
	}
	if shortcut := e.pages.Shortcut(h, id); shortcut != nil {
		return shortcut.Weak()
	}
	return e.store.Node(id)
}

// GuessNode returns the node of a Guess, in any state, or nil.
func (e *Engine) GuessNode(h hashing.Hash) *node.Header {
	id, _ := e.Guess(h)
	if id == 0 {
		return nil
	}
	if n := e.Run(id).SlabNode(id); n != nil {
		return n
	}
	return e.LooseNode(h, id)
}

// Confirms reports whether the miss of a Guess can be trusted. The guess has probed a cached page, and seen no entry with
// the key's tag. If that page is still current, the key was absent, and the spot is where to link it.
func (e *Engine) Confirms(guess Spot) bool {
	return e.ready.Load() == e && e.pages.IsCurrent(guess.Page)
}

// Search returns the live node of a key, or nil. Unless the goal is Lookup, nil comes with a spot. The caller then builds
// a draft, and calls [Engine.Link].
func (e *Engine) Search(goal Goal, kind *Kind, key *Key) (n *node.Header, spot Spot) {
	switch {
	case goal == Lookup:
		n = e.find(key, new(pages.Probe))
	case e.ready.Load() == e:
		n, spot = e.findSpot(key)
	default:
		e.begin(kind)
		_, spot = e.Guess(key.Hash) // now that there is a page, this is the quickest way to its spot
		if !e.Confirms(spot) {
			n, spot = e.findSpot(key)
		}
	}
	if n != nil && (e.FrontTakesAll() || e.CountHit()) {
		e.Offer(n)
	}
	return n, spot
}

// find returns the live node of a key, and leaves the probe at its entry. It returns nil if there is none.
func (e *Engine) find(key *Key, probe *pages.Probe) *node.Header {
	page := e.pages.Find(key.Hash)
	if page == nil {
		return nil
	}
	n, _ := e.probeFor(key, key.Hash, page, probe)
	if n == nil && key.KeyedHash != nil && page.Diverts(key.Hash) {
		h := key.KeyedHash()
		n, _ = e.probeFor(key, h, e.pages.Find(h), probe)
	}
	return n
}

// probeFor is step 2. If it finds no node, it leaves the probe at its end, and returns the crowd: the number
// of other live nodes with the hash h.
func (e *Engine) probeFor(key *Key, h hashing.Hash, page *pages.Page, probe *pages.Probe) (_ *node.Header, crowd int) {
	probe.Start(page, h)
	for id := probe.Next(); id != 0; id = probe.Next() {
		n := e.store.Node(id)
		if n == nil {
			continue
		}
		if n.Pending() && probe.StillCurrent() {
			step.Note(step.InsertHelped)
			n.MakeLive()
		}
		if !n.Live() {
			continue
		}
		wasUsed := n.Used() // then it is the answer, even if it is erased during the comparison
		if key.Matches(n) {
			if wasUsed || e.markUsed(n) {
				return n, 0
			}
		} else if e.store.Hash(id) == h {
			crowd++
			if e.store.Weak() { // a hit goes by the hash, so this key's hits may have put n there
				e.forget(n)
			}
		}
	}
	return nil, crowd
}
