package engine

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
)

// Erase takes n out of the table, and reports whether this call did so. It does not if n is nil, erased or
// another table's. The numbers are those of the steps in the package's comment.
func (e *Engine) Erase(n *node.Header, hint func() hashing.Hint, cleanup func()) bool {
	if n == nil || !n.Live() || e.store.Live(n.ID()) != n {
		return false
	}
	if !n.MakeErased() { // 6
		return false
	}
	e.forget(n, hint)
	e.unlink(n.ID()) // 7
	defer func() {   // 8, even if cleanup panics
		counts := e.store.Free(n.ID())
		counts.Bytes.Add(-n.Size())
		e.shrinkFront(counts.Erased.Add(1))
	}()
	cleanup()
	return true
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
