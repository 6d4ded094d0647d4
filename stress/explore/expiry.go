//go:build torture

package explore

import (
	"slices"

	"github.com/irintern/irintern/intern/schedule"
	"github.com/irintern/irintern/stress/internal/history"
)

// An expiry is one call of Expire.
type expiry struct {
	goroutine int
	span      schedule.Span
	erased    []handle // as its cleanups tell
}

// enterExpiry enters the erases of an Expire in their keys' histories.
func (l *ledger) enterExpiry(e expiry, reported int) {
	if reported != len(e.erased) {
		l.fail("Expire returned %d after %d cleanups", reported, len(e.erased))
	}
	for _, h := range e.erased {
		l.enter(history.Call[handle]{
			Op: history.Erase, OK: true, Goroutine: e.goroutine, Key: l.table.keyOf(h), Handle: h,
			Start: int64(e.span.First), End: int64(e.span.Last),
		})
	}
	l.expiries = append(l.expiries, e)
}

// checkExpiries checks that no Expire has erased a value which was given to a call that began after the
// previous Expire returned. An Expire that overlaps this one is not a previous one.
func (l *ledger) checkExpiries() {
	for _, e := range l.expiries {
		previous := 0
		for _, other := range l.expiries {
			if other.span.Last < e.span.First {
				previous = max(previous, other.span.Last)
			}
		}
		for _, calls := range l.histories {
			for _, call := range calls {
				if call.Gave() && call.Start > int64(previous) && slices.Contains(e.erased, call.Handle) {
					l.fail("Expire erased key %d, which was used since the one before", call.Key)
				}
			}
		}
	}
}
