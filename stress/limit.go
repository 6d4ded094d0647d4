package stress

// This file stresses a table that is at its limit nearly all the time.

import (
	"errors"
	"sync/atomic"

	"github.com/irintern/irintern/intern"
)

const ruleLimit = "a table must stay within its limit, and lose no room"

// mostLimited is the highest limit. It is large enough that writers take room in batches.
const mostLimited = 4000

// A limited keeps changing its limit, while the goroutines insert and erase.
type limited struct {
	table *intern.Strings
	turns int
	// stored counts a value after its insert and no longer before its erase, so it is never above the truth.
	stored atomic.Int64
	next   atomic.Int64 // makes the keys of the fill
}

func openLimited() lifetime {
	l := &limited{table: intern.NewStrings()}
	l.table.SetLimit(intern.Limit{Values: mostLimited})
	return l
}

func (l *limited) stats() intern.Stats { return l.table.Stats() }

func (l *limited) background() {
	l.turns++
	l.table.SetLimit(intern.Limit{Values: mostLimited - l.turns%3*10})
	l.fill(mostLimited / 4)
}

// fill tries to add so many values that stay until the round ends.
func (l *limited) fill(values int) {
	for range values {
		if _, isNew, _ := l.table.TryIntern("fill " + text(int(l.next.Add(1)%(2*mostLimited)))); isNew {
			l.stored.Add(1)
		}
	}
}

// use has the goroutine that has stored a value erase it later.
func (l *limited) use(key int) func() *Violation {
	h, isNew, err := l.table.TryIntern(text(key))
	var stored int64
	if isNew {
		stored = l.stored.Add(1)
	}
	return func() *Violation {
		if err != nil && !errors.Is(err, intern.ErrFull) || err == nil && h.String() != text(key) {
			return violation(ruleContents, "key %d gave %v and %v", key, h, err)
		}
		if stored > mostLimited {
			return violation(ruleLimit, "a table with the limit %d has had %d values", mostLimited, stored)
		}
		if isNew {
			l.stored.Add(-1)
			l.table.Erase(h)
		}
		return nil
	}
}

// empty first fills the table, which shows that no room has been lost.
func (l *limited) empty() *Violation {
	l.table.SetLimit(intern.Limit{Values: mostLimited})
	l.fill(2 * mostLimited)
	if values := l.table.Len(); values != mostLimited {
		return violation(ruleLimit, "a table with the limit %d is full with %d values", mostLimited, values)
	}
	l.table.EraseFunc(func(intern.String) bool { return true })
	l.stored.Store(0)
	return nil
}
