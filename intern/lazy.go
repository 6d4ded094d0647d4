package intern

import "sync/atomic"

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
