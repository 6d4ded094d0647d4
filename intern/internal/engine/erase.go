package engine

// This file is the erase. The numbers are those of the steps in the package's comment.

import (
	"runtime"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
)

// Erase takes n out of the table, and reports whether this call did so. It does not if n is nil, erased or
// another table's.
func (e *Engine) Erase(n *node.Header) bool {
	if n == nil || !e.owns(n) {
		return false
	}
	e.settle()
	if !n.MakeErased() { // 6
		return false
	}
	e.remove(n)
	return true
}

// eraseKey returns the node of a key, if this call has erased it.
func (e *Engine) eraseKey(key *Key) *node.Header {
	var probe pages.Probe
	n := e.find(key, &probe)
	if n == nil {
		return nil
	}
	e.settle()
	if !n.MakeErased() { // 6
		return nil
	}
	// The probe may be so slow that its entry is not n's, but that of an earlier node with the same id.
	if probe.StillCurrent() {
		e.bury(n.ID(), &probe) // 7
	} else {
		e.unlink(n.ID())
	}
	e.dispose(n)
	return n
}

// remove is steps 7 and 8, for a node that the caller has made erased.
func (e *Engine) remove(n *node.Header) {
	e.unlink(n.ID())
	e.dispose(n)
}

// unlink is step 7. When it returns, no current page has the id, and none ever will until it is reused.
func (e *Engine) unlink(id node.ID) {
	var probe pages.Probe
	if e.seek(id, &probe) {
		e.bury(id, &probe)
	}
}

// seek moves a probe to the entry of an id in its current page. It reports false if there is none.
func (e *Engine) seek(id node.ID, probe *pages.Probe) bool {
	h := e.store.Hash(id)
	probe.Start(e.pages.Find(h), h)
	return probe.Seek(id)
}

// bury is unlink with a probe that is at the id's entry.
func (e *Engine) bury(id node.ID, probe *pages.Probe) {
	for {
		probe.Bury()
		if !probe.Page.Frozen() && !e.pages.Sparse(probe) {
			return
		}
		e.replace(pages.Request{Page: probe.Page, Hash: e.store.Hash(id)})
		if !e.seek(id, probe) {
			return // the successor was copied after the tombstone was written
		}
	}
}

// dispose is step 8.
func (e *Engine) dispose(n *node.Header) {
	e.forget(n)
	defer func() { // even if the cleanup panics
		e.release(n.ID(), n.Size())
		runtime.KeepAlive(n) // in a weak table, the id is another goroutine's to free once n is gone
	}()
	if cleanup := e.cleanup.Load(); cleanup != nil {
		(*cleanup)(n)
	}
}

// release frees the id of an erased node of some size, and counts the erase.
func (e *Engine) release(id node.ID, size int64) {
	a := e.store.Acquire()
	a.Free(id)
	erased := a.CountErase(size)
	a.Release()
	if !e.store.Freeing() && !e.toleratesErases(erased) {
		e.store.SetFreeing()
	}
	e.shrinkFront(erased)
}

// toleratesErases reports whether the table may go on making slabs, after so many erases by one arena. A stray erase
// should not cost a huge table its slabs, and nodes without pointers keep nothing but themselves.
func (e *Engine) toleratesErases(erased int64) bool {
	const valuesPerErase = 64
	mostInAll := erased * int64(e.store.Stripes())
	return e.kind.Load().Layout.Pointerless() && mostInAll*valuesPerErase <= int64(e.store.IDLimit())
}
