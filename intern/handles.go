package intern

// This file holds what the tables do alike, whatever their handles are.

import (
	"iter"
	"sync/atomic"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/node"
)

// A hook holds a table's cleanup function, if it has one.
type hook[H any] struct{ f atomic.Pointer[func(H)] }

func (k *hook[H]) set(f func(H)) { k.f.Store(&f) }

func (k *hook[H]) run(handle H) {
	if f := k.f.Load(); f != nil && *f != nil {
		(*f)(handle)
	}
}

// handles yields the handle of each live node.
func handles[H any](e *engine.Engine, handleOf func(*node.Header) H) iter.Seq[H] {
	return func(yield func(H) bool) {
		for n := range e.All() {
			if !yield(handleOf(n)) {
				return
			}
		}
	}
}

// eraseFunc erases the handles that del picks, and counts those that it was the one to erase.
func eraseFunc[H any](all iter.Seq[H], del, erase func(H) bool) (erased int) {
	for h := range all {
		if del(h) && erase(h) {
			erased++
		}
	}
	return erased
}
