package intern

import (
	"github.com/irintern/irintern/intern/internal/node"
)

// A Record is the first field of a node of [Records], and leads to the node's
// key. The key lies after the node in memory, so a node must never be copied.
//
// go vet reports a copy, except that it lets any *f() pass. So a node also knows a 14-bit hash of its address,
// and reading the key of a copy panics. In one copy of 16,384 the hash matches by chance, and its key and owner are
// then whatever lies around it.
type Record[T any, E comparable] struct{ start node.Record[T, E] }

// ID is as [Node.ID].
func (r *Record[T, E]) ID() uint32 { return uint32(r.start.Header.ID()) }

// Erased reports whether the node has left its table.
func (r *Record[T, E]) Erased() bool { return r.start.Header.Erased() }

// Len returns the number of children.
func (r *Record[T, E]) Len() int { return r.start.Len() }

// At returns child i. It panics if there is none.
func (r *Record[T, E]) At(i int) E { return r.start.At(i) }

// Data returns the bytes of the key, without copying them.
func (r *Record[T, E]) Data() string { return r.start.Data() }

// Uint64 returns the eight bytes of Data from 8*i on, as a little-endian number. It panics if
// there are not so many.
func (r *Record[T, E]) Uint64(i int) uint64 { return r.start.Uint64(i) }

// Node returns the node that r starts, or nil if no table made it: if it is a zero T, or a copy.
func (r *Record[T, E]) Node() *T { return r.start.Node() }

// Owner returns what [Records.SetOwner] was given. It returns nil if there is none, or no table made the node.
func (r *Record[T, E]) Owner() any { return r.start.Owner() }

// SetOwner gives the node another owner than its table's. Only the build of a [Records.InternFunc] that was given
// an equal may call it, in a table that has an owner. Otherwise it panics.
func (r *Record[T, E]) SetOwner(owner any) {
	if !r.start.CanSetOwner() {
		panic("intern: only a node that InternFunc is building, with an equal, can have an owner of its own")
	}
	r.start.Header.SetOwner(owner)
}
