package engine

import (
	"runtime"
	"weak"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
	"github.com/irintern/irintern/intern/internal/step"
)

// SetWeak makes the table hold its nodes by weak pointers. It panics if the table has ever had a value.
//
// To the protocol, a node that the garbage collector has freed is an erased one: a probe finds nil under its id,
// and passes on. Collect then does steps 7 and 8 for it.
func (e *Engine) SetWeak() {
	wasWeak := e.store.Weak()
	if !e.store.SetWeak() {
		panic("intern: SetWeak must be called before the table's first value is interned")
	}
	if !wasWeak && !step.Scheduled() {
		collectAfterNextCycle(weak.Make(e))
	}
}

// collectAfterNextCycle has a table collected after each cycle of the garbage collector, until the table itself
// is freed. It asks for the next call only when one has ended: looking at a weak pointer during a cycle keeps its
// node for that cycle, so some cycles must be left alone.
func collectAfterNextCycle(table weak.Pointer[Engine]) {
	garbage := new(*byte) // an object with no pointer could share its memory with one that stays
	runtime.AddCleanup(garbage, func(table weak.Pointer[Engine]) {
		if e := table.Value(); e != nil {
			go func() { // so that other cleanups need not wait
				e.Collect()
				collectAfterNextCycle(table)
			}()
		}
	}, table)
}

// Collect clears away the nodes of a weak table that the garbage collector has freed. It also empties the fronts,
// whose pointers are strong: a node that is not hit again can then be freed in the next cycle.
func (e *Engine) Collect() {
	for id, size := range e.store.Collected() {
		e.unlink(id)
		e.release(id, size)
	}
	e.Front().empty()
	e.HugeFront().empty()
}

// weakHit is the hit through the page cache that Guess does not give a weak table. It returns nil for any other.
func (e *Engine) weakHit(key *Key) *node.Header {
	if !e.store.Weak() {
		return nil
	}
	page := e.pages.Cached(key.Hash)
	if page == nil {
		return nil
	}
	var probe pages.Probe
	n, _ := e.search(&probe, page, key.Hash, key)
	return n
}
