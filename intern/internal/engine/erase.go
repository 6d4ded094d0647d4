package engine

import (
	"runtime"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
)

// An Eraser is what a table tells the engine about erasing its nodes. Its functions are called but never kept.
type Eraser struct {
	Hint    func(*node.Header, *Front) hashing.Hint
	Cleanup func(*node.Header)
}

// Erase takes n out of the table, and reports whether this call did so. It does not if n is nil, erased or
// another table's. The numbers are those of the steps in the package's comment.
func (e *Engine) Erase(n *node.Header, eraser Eraser) bool {
	if n == nil || !n.Live() || e.store.Live(n.ID()) != n {
		return false
	}
	if !n.MakeErased() { // 6
		return false
	}
	e.remove(n, eraser)
	return true
}

// Expire erases the idle nodes, makes the used ones idle, and returns how many it erased. It does nothing
// while another Expire runs, since the two would take a node from used to erased between them.
func (e *Engine) Expire(eraser Eraser) (erased int) {
	if !e.expiring.CompareAndSwap(false, true) {
		return 0
	}
	defer e.expiring.Store(false)
	for n := range e.All() {
		if n.Age() { // 6
			e.remove(n, eraser)
			erased++
		}
	}
	return erased
}

// remove finishes the erase of a node that the caller has made erased.
func (e *Engine) remove(n *node.Header, eraser Eraser) {
	e.forget(n, eraser.Hint)
	e.unlink(n.ID()) // 7
	defer func() {   // 8, even if the cleanup panics
		e.release(n.ID(), n.Size())
		runtime.KeepAlive(n) // in a weak table, the id is Collect's to free once n is gone
	}()
	eraser.Cleanup(n)
}

// release frees the id of an erased node of some size, and counts the erase.
func (e *Engine) release(id node.ID, size int64) {
	counts := e.store.Free(id)
	counts.Bytes.Add(-size)
	e.shrinkFront(counts.Erased.Add(1))
}

// unlink is step 7. When it returns, no current page has the id, and none ever will until it is reused.
func (e *Engine) unlink(id node.ID) {
	h := e.store.Hash(id)
	for {
		page := e.pages.Find(h)
		var probe pages.Probe
		probe.Start(page, h)
		if !probe.Seek(id) {
			return // the page is a successor, copied after the tombstone was written
		}
		probe.Bury()
		if !page.Frozen() && !e.pages.Sparse(page, h) {
			return
		}
		e.replace(pages.Request{Page: page, Hash: h})
	}
}
