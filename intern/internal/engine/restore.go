package engine

import (
	"cmp"
	"slices"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A Restorer fills a new table with nodes whose ids are given. It is quicker than inserting them, because it
// learns their number before it makes any page, and fills one page at a time.
type Restorer struct {
	engine  *Engine
	arena   *alloc.Arena
	entries []alloc.Entry
}

// Restore starts to fill a new table that nobody else is using.
func (e *Engine) Restore(kind *Kind) *Restorer {
	e.begin(kind)
	a, _ := e.store.Acquire(nil, 0)
	return &Restorer{engine: e, arena: a}
}

// SlabAt is as [alloc.Arena.SlabAt].
func (r *Restorer) SlabAt(first node.ID, kind *node.SlabKind) *node.Header {
	return r.arena.SlabAt(first, kind)
}

// Add registers a finished node. Ids must come in rising order.
func (r *Restorer) Add(id node.ID, n *node.Header, h hashing.Hash) {
	r.arena.RegisterAt(id, n, h)
	r.entries = append(r.entries, alloc.Entry{ID: id, Hash: h})
}

// Finish links the nodes. It returns the id of a node whose key an earlier one has, or else zero.
func (r *Restorer) Finish() (twin node.ID) {
	e := r.engine
	r.arena.FreeGaps()
	left := e.pages.Fill(r.entries, &e.store)
	slices.SortFunc(left, func(a, b alloc.Entry) int { return cmp.Compare(a.ID, b.ID) })

	// The nodes that are linked turn live, as in step 5.
	var bytes int64
	rest := left
	for _, entry := range r.entries {
		if len(rest) > 0 && rest[0] == entry {
			rest = rest[1:]
			continue
		}
		bytes += e.store.Node(entry.ID).MakeLive().Bytes()
	}
	r.arena.CountInserts(int64(len(r.entries)-len(left)), bytes)
	r.arena.Release()
	e.recountFront()

	// The others are drafts, and are inserted as any draft is.
	for _, entry := range left {
		n := e.store.Node(entry.ID)
		a, _ := e.store.Acquire(nil, 0)
		if e.linkElsewhere(a, n, nil) != nil {
			return entry.ID
		}
		a.CountInserts(1, n.MakeLive().Bytes())
		a.Release()
	}
	return 0
}
