package stress

import (
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"time"
)

type operation uint8

const (
	opIntern operation = iota
	opLookup
	opErase
	opEraseKey
	opErased
)

// A call is one use of the table, and what came of it.
type call[H comparable] struct {
	op         operation
	ok         bool
	worker     int
	key        int
	handle     H // the result of an intern or lookup, or else the argument
	start, end time.Duration
}

// gave reports whether the table returned the call's handle.
func (c *call[H]) gave() bool { return c.op == opIntern || c.op == opLookup && c.ok }

// A worker is one goroutine's part in a round. Workers share nothing but the
// table, so that they hide no race from the detector.
type worker[H comparable] struct {
	id     int
	table  *Table[H]
	epoch  time.Time
	calls  []call[H]
	held   []call[H] // recent results, many of them erased by now
	broken *Violation
}

const heldHandles = 8

// work makes n random calls on the keys below keys.
func (w *worker[H]) work(n, keys int, random *rand.Rand) {
	defer w.catch()
	t := w.table
	for i := 0; i < n && w.broken == nil; i++ {
		c := call[H]{op: opIntern, key: random.IntN(keys)}
		switch dice := random.IntN(100); {
		case dice < 20 && t.Lookup != nil:
			c.op = opLookup
		case dice >= 20 && dice < 25 && t.EraseKey != nil:
			c.op = opEraseKey
		case dice >= 25 && dice < 45 && t.Erase != nil && len(w.held) > 0:
			c = w.held[random.IntN(len(w.held))]
			c.op = opErase
		case dice >= 45 && dice < 50 && t.Erased != nil && len(w.held) > 0:
			c = w.held[random.IntN(len(w.held))]
			c.op = opErased
		case dice == 50:
			runtime.Gosched()
		}
		if c = w.do(c); !c.gave() {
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
func (w *worker[H]) do(c call[H]) call[H] {
	t := w.table
	c.worker, c.start = w.id, time.Since(w.epoch)
	switch c.op {
	case opIntern:
		c.handle = t.Intern(c.key)
	case opLookup:
		c.handle, c.ok = t.Lookup(c.key)
	case opErase:
		c.ok = t.Erase(c.handle)
	case opEraseKey:
		c.ok = t.EraseKey(c.key)
	case opErased:
		c.ok = t.Erased(c.handle)
	}
	c.end = time.Since(w.epoch)
	w.calls = append(w.calls, c)
	if c.gave() && !t.Holds(c.handle, c.key) {
		w.broken = violation(ruleContents, "key %d gave %v", c.key, c.handle)
	}
	return c
}

// catch, deferred, turns the table's panic into a violation.
func (w *worker[H]) catch() {
	if r := recover(); r != nil {
		w.broken = violation(rulePanic, "%v\n%s", r, debug.Stack())
	}
}
