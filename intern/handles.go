package intern

// This file holds what the tables do alike, whatever their handles are.

import (
	"fmt"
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

// A lazy is what a table works out about its type on first use, so that its zero value is ready.
type lazy[T any] struct{ known atomic.Pointer[T] }

func (l *lazy[T]) get(workOut func() *T) *T {
	v := l.known.Load()
	if v == nil {
		v = workOut()
		l.known.Store(v)
	}
	return v
}

// format formats a handle's contents. The verb %s, and a plain %v, are for the handle's String.
func format(f fmt.State, verb rune, handle fmt.Stringer, contents any) {
	_, precise := f.Precision()
	if verb == 's' || verb == 'v' && !precise && !f.Flag('+') && !f.Flag('#') {
		contents = handle.String()
	}
	fmt.Fprintf(f, fmt.FormatString(f, verb), contents)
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
