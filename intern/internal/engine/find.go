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

// A Spot is what a probe has learnt of a key that it did not find. It has at least the key's hash.
type Spot = pages.Spot

// Guess looks for a hash without asking xsync.
func (e *Engine) Guess(h hashing.Hash) pages.Guess { return e.pages.Guess(h, &e.store.Directory) }

// Confirms reports whether the spot of a Guess stands: the key was absent, and belongs there. Such a guess has met no
// entry with the key's tag, in a page that does not divert the key. So it was step 2, if step 1 now gives the same page.
func (e *Engine) Confirms(guess Spot) bool {
	return guess.Page != nil && e.ready.Load() == e && e.pages.Lists(guess.Page)
}

// Search returns the live node of a key, or nil. What else it does depends on the goal:
//
//   - For Insert, nil comes with a spot. The caller then builds a draft, and calls [Engine.Link].
//   - For Erase, it erases the node. It returns nil if another goroutine does so first.
func (e *Engine) Search(goal Goal, kind *Kind, key *Key) (n *node.Header, spot Spot) {
	switch goal {
	case Erase:
		return e.eraseKey(key), spot
	case Insert:
		e.begin(kind)
		n, spot = e.findSpot(key)
	case Lookup:
		n = e.find(key, new(pages.Probe))
	}
	if n != nil {
		e.Remember(n, false)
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
