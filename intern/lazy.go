package intern

import (
	"sync/atomic"

	"github.com/irintern/irintern/intern/internal/node"
)

// A lazy is worked out on first use, so that the zero value of what holds it is ready. Racing goroutines get the same.
type lazy[T any] struct{ known atomic.Pointer[T] }

func (l *lazy[T]) get(workOut func() *T) *T {
	return node.Inlined(func() *T {
		v := l.known.Load()
		if v == nil {
			l.known.CompareAndSwap(nil, workOut())
			v = l.known.Load()
		}
		return v
	})
}
