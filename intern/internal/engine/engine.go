package engine

import (
	"iter"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
	"github.com/irintern/irintern/intern/internal/step"
)

// An Engine holds the nodes of one table. Its zero value is empty.
type Engine struct {
	fronts fronts
	pages  pages.Map
	store  alloc.Store

	expiring   step.Bool
	hintsWhole step.Bool // set for good by HintWhole
}

// A Key is what a table tells the engine about a key. Its functions are called but never kept.
type Key struct {
	Hash hashing.Hash
	// Hint is called only on a hit, in a table that has a front. It may be nil if the key is not to enter one.
	Hint func(*Front) hashing.Hint
	// Matches reports whether a live node has the key. It may run a caller's code.
	Matches func(*node.Header) bool
	// KeyedHash returns the hash to use if Hash is diverted. It is nil if the table has no other.
	KeyedHash func() hashing.Hash
}

// ByID returns the live node that has an id, or nil.
func (e *Engine) ByID(id node.ID) *node.Header { return e.store.Live(id) }

// All yields the live nodes among the ids that exist when the loop starts.
func (e *Engine) All() iter.Seq[*node.Header] {
	return func(yield func(*node.Header) bool) { e.store.Below(e.store.IDLimit())(yield) }
}

// MaxID returns the highest id of a live node, or zero.
func (e *Engine) MaxID() node.ID { return e.store.MaxID() }

// Begun reports whether the table has ever built a node.
func (e *Engine) Begun() bool { return e.store.Begun() }

// Footprint estimates the bytes of the heap that the table keeps alive.
func (e *Engine) Footprint() int64 {
	return node.HeapSizeOf[Engine](1) + e.pages.Footprint() + e.store.Footprint() + e.Front().footprint() + e.HugeFront().footprint()
}

// Stats returns the number of live values, their size, and the number erased so far.
func (e *Engine) Stats() (values int, bytes, erased int64) {
	inserted, erased, bytes := e.store.Totals()
	return int(max(inserted-erased, 0)), max(bytes, 0), erased
}

// Reserve makes room for so many values, and keeps it.
func (e *Engine) Reserve(values int) {
	e.pages.Reserve(values, &e.store)
	e.fitFront(values)
}

// replace is steps 9 to 11.
func (e *Engine) replace(r pages.Request) {
	if values, won := e.pages.Replace(r, &e.store); won {
		e.fitFront(values)
	}
}

// DropCaches forgets the front and the page cache. Tests use it to show that no answer depends on them.
func (e *Engine) DropCaches() {
	e.fronts.all.Store(nil)
	e.fronts.huge.Store(nil)
	e.pages.DropCache()
}
