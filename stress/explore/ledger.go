//go:build torture

package explore

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/stress/internal/history"
)

// A ledger is what a run has seen of its table. Only one goroutine runs at a time, so it needs no lock.
type ledger struct {
	table     *table
	histories [][]history.Call[handle] // by key
	nodes     map[handle]*fate
	owners    map[uint32]handle // the handle of each id, from when it is seen until its cleanup returns
	erases    int               // the calls that have reported one
	expiries  []expiry
	abandoned int // the values that the garbage collector has freed
	running   func() int
	cleaned   map[int][]handle // by the goroutine that ran the cleanup
	broken    error            // the first broken rule
}

// A fate is what has become of a node.
type fate struct {
	stored   bool // it has had an id
	cleanups int  // that have returned
}

func (l *ledger) start(t *table, keys int, running func() int) {
	l.table = t
	l.running = running
	l.cleaned = map[int][]handle{}
	l.histories = make([][]history.Call[handle], keys)
	l.nodes = make(map[handle]*fate, keys)
	l.owners = make(map[uint32]handle, keys)
	t.setCleanup(l.cleanup)
}

func (l *ledger) fail(format string, args ...any) {
	if l.broken == nil {
		l.broken = fmt.Errorf(format, args...)
	}
}

func (l *ledger) fateOf(h handle) *fate {
	if l.nodes[h] == nil {
		l.nodes[h] = new(fate)
	}
	return l.nodes[h]
}

// built is the build that succeeds.
func (l *ledger) built(h handle) error {
	l.fateOf(h)
	return nil
}

// see notes a handle that the table has given out.
func (l *ledger) see(h handle) {
	f := l.fateOf(h)
	f.stored = true
	switch owner := l.owners[h.ID()]; {
	case h.ID() == 0:
		l.fail("the table gave out a node that has no id")
	case f.cleanups > 0: // its id may be another's by now
	case owner != nil && owner != h:
		l.fail("id %d was reused before the cleanup of its value returned", h.ID())
	default:
		l.owners[h.ID()] = h
	}
}

func (l *ledger) cleanup(h handle) {
	if l.table.builds && l.nodes[h] == nil {
		l.fail("the cleanup ran for a build that failed")
	}
	if h.ID() != 0 {
		l.see(h)
	}
	if !h.Erased() { // a step, so other goroutines may run inside the cleanup
		l.fail("the cleanup ran for a node that is not erased")
	}
	l.fateOf(h).cleanups++
	l.cleaned[l.running()] = append(l.cleaned[l.running()], h)
	if l.owners[h.ID()] == h {
		delete(l.owners, h.ID())
	}
}

func (l *ledger) enter(call history.Call[handle]) {
	if call.Gave() {
		l.see(call.Handle)
		if key := l.table.keyOf(call.Handle); key != call.Key {
			l.fail("key %d gave the handle of key %d", call.Key, key)
		}
	}
	if call.OK && (call.Op == history.Erase || call.Op == history.EraseKey) {
		l.erases++
	}
	l.histories[call.Key] = append(l.histories[call.Key], call)
}

// visit runs All, which must yield once each value that is live throughout. It returns what All yields.
func (l *ledger) visit() []handle {
	var before []handle
	for _, h := range l.owners {
		before = append(before, h)
	}
	slices.SortFunc(before, func(a, b handle) int { return int(a.ID()) - int(b.ID()) }) // Erased is a step
	var yielded []handle
	for h := range l.table.all {
		if slices.Contains(yielded, h) {
			l.fail("All yielded id %d twice", h.ID())
		}
		l.see(h)
		yielded = append(yielded, h)
	}
	for _, h := range before {
		if !slices.Contains(yielded, h) && !h.Erased() {
			l.fail("All missed id %d, which was live throughout", h.ID())
		}
	}
	return yielded
}

// audit checks the table at rest. Each key's history ends in a Lookup.
func (l *ledger) audit() error {
	live := map[handle]bool{}
	for _, calls := range l.histories {
		if last := calls[len(calls)-1]; last.Gave() {
			live[last.Handle] = true
		}
		if verdict, evidence := history.Check(calls, nil, false); verdict != history.Linearizable {
			l.fail("the calls are not linearizable: %s", evidence)
		}
	}
	l.checkFates(live)
	l.checkExpiries()
	if all := l.visit(); len(all) != len(live) {
		l.fail("All yields %d of %d values", len(all), len(live))
	}
	if s := l.table.stats(); s.Values != len(live) || s.Erased != int64(l.erases+l.abandoned) || (s.Bytes == 0) != (s.Values == 0) {
		l.fail("the statistics are %+v, with %d values live and %d erased", s, len(live), l.erases)
	}
	return l.broken
}

// checkFates checks that each node is live, or else is erased and was cleaned up once. It counts the faults
// before it reports any, so that the report does not depend on the order of a map.
func (l *ledger) checkFates(live map[handle]bool) {
	var stored, wrongState, wrongCleanups, wrongID int
	for h, f := range l.nodes {
		if f.stored {
			stored++
		}
		if h.Erased() == live[h] {
			wrongState++
		}
		if live[h] && f.cleanups != 0 || !live[h] && f.cleanups != 1 {
			wrongCleanups++
		}
		if live[h] && l.table.byID(h.ID()) != h {
			wrongID++
		}
	}
	switch {
	case stored != len(live)+l.erases:
		l.fail("%d values were stored, but %d are live and %d erased", stored, len(live), l.erases)
	case wrongState > 0:
		l.fail("%d handles do not know whether they are erased", wrongState)
	case wrongCleanups > 0:
		l.fail("%d nodes were not cleaned up exactly once, or were while live", wrongCleanups)
	case wrongID > 0:
		l.fail("%d ids do not lead back to their values", wrongID)
	}
}
