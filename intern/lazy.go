package intern

import (
	"reflect"
	"sync"
	"sync/atomic"
)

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

var tableTypes sync.Map // the reflect.Type of a table to what sharedBy has worked out for it

// sharedBy returns what all tables of one type know of that type, so that a new table need not allocate it. The first
// time, it calls workOut, which may panic.
func sharedBy[Table, T any](workOut func() *T) *T {
	name := reflect.TypeFor[*Table]()
	known, ok := tableTypes.Load(name)
	if !ok {
		known, _ = tableTypes.LoadOrStore(name, workOut())
	}
	return known.(*T)
}
