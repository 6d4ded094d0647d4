package intern

import (
	"sync/atomic"

	"github.com/irintern/irintern/intern/internal/node"
)

// A lazy is what a table works out about its type on first use, so that its zero value is ready.
type lazy[T any] struct{ known atomic.Pointer[T] }

// get is inlined, which saves an insert into a Values or a Slices 20 to 30 instructions.
func (l *lazy[T]) get(workOut func() *T) *T {
	return node.Inlined(func() *T {
		v := l.known.Load()
		if v == nil {
			v = workOut()
			l.known.Store(v)
		}
		return v
	})
}

var tableTypes typeMap // the type of a table to what sharedBy has worked out for it

// sharedBy returns what all tables of one type know of that type, so that a new table need not allocate it. The first
// time, it calls workOut, which may panic.
func sharedBy[Table, T any](workOut func() *T) *T {
	typ := node.TypeAddress[Table]()
	known := tableTypes.find(typ)
	if known == nil {
		known = tableTypes.add(typ, workOut())
	}
	return known.(*T)
}
