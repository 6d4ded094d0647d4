package engine

import (
	"runtime"
	"weak"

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
	if wasWeak {
		return // starting the pages again would race with Collect
	}
	e.pages.SetWeak(&e.store)
	e.fronts.all.Store(nil) // one that Reserve has made takes large nodes
	e.fitFront(0)
	if !step.Scheduled() {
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

// Collect clears away the nodes of a weak table that the garbage collector has freed. It also ages the shortcuts
// and empties the front, since both hold strong pointers: a node that is not hit again can then be freed.
func (e *Engine) Collect() {
	e.pages.AgeShortcuts(&e.store.Directory)
	for id, size := range e.store.Collected() {
		e.unlink(id)
		e.release(id, size)
	}
	e.Front().empty()
}
