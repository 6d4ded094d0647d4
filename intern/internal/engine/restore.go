package engine

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A Restorer fills a new table with nodes whose ids are given. It is quicker than inserting them, because it
// learns their number before it makes any page, and overlaps their cache misses.
type Restorer struct {
	engine *Engine
	arena  *alloc.Arena
	nodes  []*node.Header
}

// Restore starts to fill a new table that nobody else is using.
func (e *Engine) Restore() *Restorer { return &Restorer{engine: e, arena: e.store.Acquire()} }

// SlabAt is as [alloc.Arena.SlabAt].
func (r *Restorer) SlabAt(first node.ID, kind *node.SlabKind) *node.Header {
	return r.arena.SlabAt(first, kind)
}

// Add registers a finished node. Ids must come in rising order.
func (r *Restorer) Add(id node.ID, n *node.Header, w node.Weight, h hashing.Hash) {
	n.SetWeight(w)
	r.arena.RegisterAt(id, n, h)
	r.nodes = append(r.nodes, n)
}

// Finish links the nodes. It returns the id of a node whose key an earlier one has, or else zero. same compares
// the keys of two nodes, and keyedHash is as in a [Key].
func (r *Restorer) Finish(same func(a, b *node.Header) bool, keyedHash func(*node.Header) hashing.Hash) (twin node.ID) {
	const ahead = 16 // how many nodes' slots are loaded at once
	e := r.engine
	r.arena.FreeGaps()
	r.arena.Release()
	e.Reserve(len(r.nodes))
	defer e.pages.Unreserve()
	var hashes [ahead]hashing.Hash
	for nodes := r.nodes; len(nodes) > 0; {
		batch := nodes[:min(ahead, len(nodes))]
		nodes = nodes[len(batch):]
		for i, n := range batch {
			hashes[i] = e.store.Hash(n.ID())
		}
		for _, h := range hashes[:len(batch)] {
			e.Touch(h)
		}
		for i, n := range batch {
			id, key := n.ID(), Key{
				Hash:      hashes[i],
				Matches:   func(other *node.Header) bool { return same(n, other) },
				KeyedHash: func() hashing.Hash { return keyedHash(n) },
			}
			if _, isNew, _ := e.insert(&key, new(Builder), draft{n, r.arena.Counts()}); !isNew {
				return id
			}
		}
	}
	return 0
}
