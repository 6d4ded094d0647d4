package engine

// This file is the erase. The numbers are those of the steps in the package's comment.

import (
	"runtime"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
)

// Erase takes n out of the table, and reports whether this call did so. It does not if n is nil, erased or
// another table's.
func (e *Engine) Erase(n *node.Header) bool { return n != nil && e.owns(n) && e.erase(n) }

// EraseKey erases the node of a key, and reports whether this call did so.
func (e *Engine) EraseKey(key *Key) bool {
	id, spot := e.Guess(key.Hash)
	if id == 0 && e.Confirms(spot) {
		return false
	}
	if id != 0 && e.ready.Load() == e {
		n, cell := e.store.Locate(id)
		if n != nil && n.Live() && key.Matches(n) && n.MakeErased() { // 6
			e.removeFrom(cell, n)
			return true
		}
	}
	n := e.find(key, new(pages.Probe))
	return n != nil && e.erase(n)
}

// erase is Erase for a node of this table.
func (e *Engine) erase(n *node.Header) bool {
	if e.ready.Load() != e {
		e.settle()
	}
	if !n.MakeErased() { // 6
		return false
	}
	e.remove(n)
	return true
}

// remove is steps 7 and 8, for a node that the caller has made erased.
func (e *Engine) remove(n *node.Header) { e.removeFrom(e.store.Cell(n.ID()), n) }

// removeFrom is remove with the node's cell.
func (e *Engine) removeFrom(cell alloc.Cell, n *node.Header) {
	e.forget(n)
	if page := e.pages.Bury(cell.Hash(), cell.ID); page != nil {
		e.buryInSuccessors(page, cell)
	}
	if cleanup := e.cleanup.Load(); cleanup != nil {
		e.cleanUp(n, cell, *cleanup)
		return
	}
	e.release(cell, n.Size())
	runtime.KeepAlive(n) // in a weak table, the id is another goroutine's to free once n is gone
}

func (e *Engine) cleanUp(n *node.Header, cell alloc.Cell, cleanup func(*node.Header)) {
	defer func() { // even if the cleanup panics
		e.release(cell, n.Size())
		runtime.KeepAlive(n)
	}()
	cleanup(n)
}

// buryInSuccessors is the rest of step 7, given the page that must be replaced, or nil. When it returns, no current page
// has the cell's id, and none ever will until it is reused.
func (e *Engine) buryInSuccessors(page *pages.Page, cell alloc.Cell) {
	for ; page != nil; page = e.pages.Bury(cell.Hash(), cell.ID) {
		e.replace(pages.Request{Page: page, Hash: cell.Hash()})
	}
}

// release frees the id of an erased node of some size, and counts the erase.
func (e *Engine) release(cell alloc.Cell, size int64) {
	a, _ := e.store.Acquire(nil, 0)
	a.Free(cell)
	erased := a.CountErase(size)
	a.Settle()
	a.Release()
	if !e.store.Freeing() && !e.toleratesErases(erased) {
		e.store.SetFreeing()
	}
	if erased%erasesPerRecount == 0 {
		e.shrinkFront(erased)
	}
}

// toleratesErases reports whether the table may go on making slabs, after so many erases by one arena. A stray erase
// should not cost a huge table its slabs, and nodes without pointers keep nothing but themselves.
func (e *Engine) toleratesErases(erased int64) bool {
	const valuesPerErase = 64
	mostInAll := erased * int64(e.store.Stripes())
	return e.kind.Load().Layout.Pointerless() && mostInAll*valuesPerErase <= int64(e.store.IDLimit())
}
