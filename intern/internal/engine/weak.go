package engine

// This file is what a weak table does with the nodes that the garbage collector has freed. To the protocol such a node
// is an erased one: a probe finds nil under its id, and passes on. Steps 7 and 8 are left, and are done in two ways:
//
//   - Writers pay as they go. For each insert they look at several ids, so they clear faster than they add, however
//     many they are.
//   - After each cycle of the collector a goroutine looks at every id, so that an idle table empties too.

import (
	"runtime"
	"weak"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// SetWeak makes the table hold its nodes by weak references. It panics if the table has ever had a value.
func (e *Engine) SetWeak() {
	if e.Begun() {
		panic("intern: SetWeak must be called before the table's first value is interned")
	}
	e.store.SetWeak()
	e.hasDuties.Set()
}

const (
	// insertsPerShare is how many inserts there are, on average, for each one that does a share of the clearing.
	insertsPerShare = 32 / step.Shrink
	// runsPerShare makes that about eight ids for each insert.
	runsPerShare = 8
)

// payForInsert follows the insert of a key with some hash. The hash decides whether this call does a share, so that
// writers need no count.
func (e *Engine) payForInsert(h hashing.Hash) {
	if h>>16%insertsPerShare != 0 {
		return
	}
	// A table that has been much larger is mostly empty runs, which are quick to pass and do not count.
	const mostPassed = 32 * runsPerShare
	runs := uint32(e.store.IDLimit() / alloc.RunSize)
	for searched, passed := 0, uint32(0); searched < runsPerShare && passed < min(runs, mostPassed); passed += runsPerShare {
		first := e.nextRun.Add(runsPerShare) - runsPerShare
		for i := range min(runsPerShare, runs) {
			start := node.ID((first+i)%runs) * alloc.RunSize
			if start == 0 {
				e.Front().empty()
			}
			if e.store.HasNodes(start) {
				e.clearRun(start, (*node.Reference).Cleared)
				searched++
			}
		}
	}
}

// clearRun clears away the dead nodes of the run after some number.
func (e *Engine) clearRun(start node.ID, isDead func(*node.Reference) bool) {
	for id, size := range e.store.Dead(start, isDead) {
		cell := e.store.Cell(id)
		e.buryInSuccessors(e.pages.Bury(cell.Hash(), id), cell)
		e.release(cell, size)
	}
}

// clearAll clears away the dead nodes of every run. It also empties the front, whose pointers are strong: a node
// that is not hit again can then be freed.
func (e *Engine) clearAll(isDead func(*node.Reference) bool) {
	for start, limit := node.ID(0), e.store.IDLimit(); start < limit; start += alloc.RunSize {
		e.clearRun(start, isDead)
	}
	e.Front().empty()
}

// Collect clears away all the nodes that the last cycle of the garbage collector found dead. If the next cycle has
// begun, the other nodes survive that one.
func (e *Engine) Collect() { e.clearAll(func(r *node.Reference) bool { return r.Weak() == nil }) }

// collectAfterEachCycle has the table collected after each cycle of the garbage collector, until it is freed itself.
//
// The runtime has one queue for all the cleanups of a program, and one for its finalizers. Another library may block
// either, so the table listens to both. Collect revives the nodes that it reads during a cycle. If both listeners
// called it, they could take turns and keep dead nodes for ever. So the second only looks for cleared references.
func (e *Engine) collectAfterEachCycle() {
	if step.Scheduled() {
		return
	}
	table := weak.Make(e)
	repeat(table, (*Engine).Collect, func(garbage **byte, call func()) {
		runtime.AddCleanup(garbage, func(call func()) { call() }, call)
	})
	repeat(table, func(e *Engine) { e.clearAll((*node.Reference).Cleared) }, func(garbage **byte, call func()) {
		runtime.SetFinalizer(garbage, func(**byte) { call() })
	})
}

// repeat does some work on a table after the next cycle, and so on. It asks for the next call only when the work
// has ended, so that a whole cycle passes without it. whenFreed must arrange a call for when some garbage is freed.
func repeat(table weak.Pointer[Engine], work func(*Engine), whenFreed func(garbage **byte, call func())) {
	garbage := new(*byte) // an object with no pointer could share its memory with one that stays
	whenFreed(garbage, func() {
		if e := table.Value(); e != nil {
			go func() { // so that the queue need not wait
				work(e)
				repeat(table, work, whenFreed)
			}()
		}
	})
}
