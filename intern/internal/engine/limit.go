package engine

// This file is what an insert does when its table is full. Package alloc decides whether it is.

import (
	"errors"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
)

// ErrFull is the error for a new key that a limit does not admit.
var ErrFull = errors.New("intern: the table has no room within its limit")

// SetLimit sets or changes the limit.
func (e *Engine) SetLimit(limit alloc.Limit) {
	e.settle()
	e.store.SetLimit(limit)
	if e.Front() != nil {
		e.recountFront()
	}
}

// refuse ends a complete draft that the limit does not admit, and releases its arena. It returns the key's node if that
// has come since the search, and otherwise ErrFull. equal is as for Link.
func (e *Engine) refuse(spot Spot, a *alloc.Arena, draft *node.Header, equal func(*node.Header) bool) (*node.Header, error) {
	if id := a.IDInSlab(); id != 0 {
		a.Discard(id)
	}
	a.Release()
	defer e.Abandon(draft) // after equal, which may need what the cleanup releases
	if e.store.Weak() {
		e.payForInsert(spot.Hash) // dead nodes may be what fills the table
	}
	key := e.kind.Load().Key(draft).and(equal)
	if rival := e.find(&key, new(pages.Probe)); rival != nil {
		return rival, nil
	}
	return nil, ErrFull
}
