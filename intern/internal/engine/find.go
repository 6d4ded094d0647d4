package engine

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
	"github.com/irintern/irintern/intern/internal/step"
)

// Guess returns the node that h most likely stands for, in any state, or nil. It goes round xsync.
func (e *Engine) Guess(h hashing.Hash) *node.Header { return e.pages.Guess(h, &e.store.Directory) }

// Glance is a shorter Guess, which serves about nine hits in ten on a large table. It returns nil in a weak
// table. So it does in one that has a front, so that the hit goes on to offer its node there.
func (e *Engine) Glance(h hashing.Hash) *node.Header {
	if e.Front() != nil {
		return nil
	}
	return e.pages.Glance(h, &e.store.Directory)
}

// Cached returns the node of a key if it is used and the front or the page cache has it, and otherwise nil. The
// tables' hottest paths spell this out, to compare without a call.
func (e *Engine) Cached(key *Key) *node.Header {
	if front := e.Front(); front != nil {
		if n := front.Find(key.Hint(front), key.Matches); n != nil {
			return n
		}
	}
	n := e.Guess(key.Hash)
	if n == nil || !n.Used() || !key.Matches(n) {
		return nil
	}
	return e.remember(key, n)
}

// remember offers the front a node that a hit has found elsewhere, and returns it.
func (e *Engine) remember(key *Key, n *node.Header) *node.Header {
	if front := e.Front(); front != nil && key.Hint != nil {
		return front.Add(key.Hint(front), n)
	}
	return n
}

// Find returns the live node of a key, or nil. It takes no lock.
func (e *Engine) Find(key *Key) *node.Header {
	page := e.pages.Find(key.Hash)
	if page == nil {
		return nil
	}
	var probe pages.Probe
	n, _ := e.search(&probe, page, key.Hash, key)
	if n == nil && key.KeyedHash != nil && page.Diverts(key.Hash) {
		h := key.KeyedHash()
		n, _ = e.search(&probe, e.pages.Find(h), h, key)
	}
	return n
}

// search is step 2. If it finds no node, it leaves the probe at its end, and returns the crowd: the number
// of other live nodes with the hash h.
func (e *Engine) search(probe *pages.Probe, page *pages.Page, h hashing.Hash, key *Key) (_ *node.Header, crowd int) {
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
		if !key.Matches(n) {
			probe.BarShortcut()
			if e.store.Hash(id) == h {
				crowd++
			}
		} else if wasUsed || n.MarkUsed() {
			return e.remember(key, n), 0
		}
	}
	return nil, crowd
}
