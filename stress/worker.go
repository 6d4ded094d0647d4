package stress

import (
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/irintern/irintern/stress/internal/history"
)

// A worker is one goroutine's part in a round. Workers share nothing but the
// table, so that they hide no race from the detector.
type worker[H comparable] struct {
	id     int
	table  *Table[H]
	epoch  time.Time
	calls  []history.Call[H]
	held   []history.Call[H] // recent results, many of them erased by now
	broken *Violation
}

const heldHandles = 8

// work makes n random calls on the keys of a team.
func (w *worker[H]) work(n int, keys team, random *rand.Rand) {
	defer w.catch()
	t := w.table
	w.held = slices.DeleteFunc(w.held, func(c history.Call[H]) bool { return !keys.has(c.Key) })
	for i := 0; i < n && w.broken == nil; i++ {
		c := history.Call[H]{Op: history.Intern, Key: keys.pick(random)}
		switch dice := random.IntN(100); {
		case dice < 20 && t.Lookup != nil:
			c.Op = history.Lookup
		case dice >= 20 && dice < 25 && t.EraseKey != nil:
			c.Op = history.EraseKey
		case dice >= 25 && dice < 45 && t.Erase != nil && len(w.held) > 0:
			c = w.held[random.IntN(len(w.held))]
			c.Op = history.Erase
		case dice >= 45 && dice < 50 && t.Erased != nil && len(w.held) > 0:
			c = w.held[random.IntN(len(w.held))]
			c.Op = history.Erased
		case dice == 50:
			runtime.Gosched()
		}
		c = w.do(c)
		if !c.Gave() {
			continue
		}
		if len(w.held) < heldHandles {
			w.held = append(w.held, c)
		} else {
			w.held[random.IntN(heldHandles)] = c
		}
	}
}

// do makes a call and records it.
func (w *worker[H]) do(c history.Call[H]) history.Call[H] {
	t := w.table
	c.Goroutine, c.Start = w.id, int64(time.Since(w.epoch))
	switch c.Op {
	case history.Intern:
		c.Handle = t.Intern(c.Key)
	case history.Lookup:
		c.Handle, c.OK = t.Lookup(c.Key)
	case history.Erase:
		c.OK = t.Erase(c.Handle)
	case history.EraseKey:
		c.OK = t.EraseKey(c.Key)
	case history.Erased:
		c.OK = t.Erased(c.Handle)
	}
	c.End = int64(time.Since(w.epoch))
	w.calls = append(w.calls, c)
	if c.Gave() && !t.Holds(c.Handle, c.Key) {
		w.broken = violation(ruleContents, "key %d gave %v", c.Key, c.Handle)
	}
	return c
}

// catch, deferred, turns the table's panic into a violation.
func (w *worker[H]) catch() {
	if r := recover(); r != nil {
		w.broken = violation(rulePanic, "%v\n%s", r, debug.Stack())
	}
}
