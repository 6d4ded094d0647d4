package engine

import (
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

// A Goal is what a search is for.
type Goal uint8

// The goals.
const (
	Lookup Goal = iota
	Insert
	Erase
)

// Search returns the live node of a key, or nil. What else it does depends on the goal:
//
//   - For Insert, nil means that it has set spot. The caller then builds a draft, and calls [Engine.Link].
//   - For Erase, it erases the node. It returns nil if another goroutine does so first.
func (e *Engine) Search(goal Goal, kind *Kind, key *Key, spot *Spot) *node.Header {
	switch goal {
	case Lookup:
		return e.remember(e.find(key, &spot.probe))
	case Erase:
		return e.eraseKey(key)
	}
	if e.home.Load() != e || e.kind.Load() == nil {
		e.begin(kind)
	}
	return e.remember(e.findSpot(key, spot))
}

// Guess returns the node that h most likely stands for, in any state, or nil. It goes round xsync.
func (e *Engine) Guess(h hashing.Hash) *node.Header { return e.pages.Guess(h, &e.store.Directory) }

// Glance is a shorter Guess, which serves about nine hits in ten on a large table. It returns nil in a table
// that has a front, so that the hit goes on to offer its node there.
func (e *Engine) Glance(h hashing.Hash) *node.Header {
	if e.Front() != nil {
		return nil
	}
	return e.pages.Glance(h, &e.store.Directory)
}

// remember offers the front a node, which may be nil, that a search has found. It returns the node.
func (e *Engine) remember(n *node.Header) *node.Header {
	if front := e.Front(); front != nil && n != nil {
		front.Add(e.kind.Load().Hint(n, front.Whole), n)
	}
	return n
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
			if wasUsed || n.MarkUsed() {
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
