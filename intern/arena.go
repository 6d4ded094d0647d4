package intern

import (
	"strings"
	"sync/atomic"
)

// An Arena allocates the variable-length parts of a node during its build. It
// must not be used after the build returns, or by another goroutine.
type Arena struct {
	busy      atomic.Bool // whoever sets it owns the plain fields
	temporary bool        // belongs to no stripe, and lasts for one use
	inSlab    bool        // the node being built is in a slab
	singles   int         // how many more nodes to allocate singly in any case
	cursors   []uint32
	ids       idStock
	chunks    atomic.Pointer[chunks]
	touched   chunks // those that this build has taken parts from
	counts    *counts
	own       counts
	_         cacheLine
}

// maxStride is the size of the largest node type that slabs hold.
const maxStride = 256

// slot returns the place for the next node of a size class, or nil if that node
// is to be allocated singly. An arena fills one slab of each class at a time, and
// its cursor is the next id in it.
//
// A slot is never reused, since old handles must stay readable. So a slab is
// made only for ids that were never used: a table that churns allocates singly,
// and all its slabs together never exceed its peak size.
func (a *Arena) slot(e *engine, class, stride int, newSlab func() *header) *header {
	if a.singles > 0 {
		return nil
	}
	if class >= len(a.cursors) {
		// Whole cache lines, which no other arena writes.
		a.cursors = append(make([]uint32, 0, ceilPow2(max(class+1, 16))), a.cursors...)
		a.cursors = a.cursors[:cap(a.cursors)]
	}
	cursor := &a.cursors[class]
	if used := *cursor % pageSize; used != 0 && used != slabSize {
		if n := e.dir.slot(*cursor); n != nil {
			return n
		}
		rest := from(*cursor)
		rest.mask &^= spareID
		a.ids.release(e, rest)
		*cursor = 0
	}
	if a.ids.canReuse(e) {
		return nil
	}
	*cursor = a.ids.page(e)
	slab := newSlab()
	e.dir.startSlab(*cursor, slab, stride)
	return slab
}

// registerSlot gives the finished node in the class's slot its id.
func (a *Arena) registerSlot(e *engine, class int, n *header) {
	n.id = a.cursors[class]
	a.cursors[class]++
	window()
	if !e.dir.finish(n.id) {
		e.dir.set(n.id, n)
		a.chunks.Store(nil) // see dropChunks
	}
}

// registerSingle gives a finished node that is not in a slab its id.
func (a *Arena) registerSingle(e *engine, n *header) {
	n.id = a.ids.single(e)
	a.singles = max(a.singles-1, 0)
	e.dir.set(n.id, n)
}

// chunks holds a *chunk[E] for each element type that builds have asked for.
type chunks []interface{ settle(keep bool) }

type chunk[E any] struct {
	free   []E
	before []E // what was free when this build first came, or nil
}

func (c *chunk[E]) settle(keep bool) {
	if !keep {
		clear(c.before[:len(c.before)-len(c.free)])
	}
	c.before = nil
}

// settle ends a build. Parts that are not kept are zeroed, or their neighbours
// would keep what they point to.
func (a *Arena) settle(keep bool) {
	for i, c := range a.touched {
		c.settle(keep)
		a.touched[i] = nil
	}
	a.touched = a.touched[:0]
}

// A chunk is sized for a slab's worth of parts, so that a survivor keeps no more
// of its neighbours' parts than of their nodes.
const (
	maxChunk = 4096 / shrink
	maxPart  = maxChunk / 8
)

// Copy returns a copy of s, for the node being built to keep. It is nil if s is
// empty.
func Copy[E any](a *Arena, s []E) []E {
	part := Make[E](a, len(s))
	copy(part, s)
	return part
}

// Make returns n zero elements, for the node being built to keep. It is nil if n
// is zero.
func Make[E any](a *Arena, n int) []E {
	size := max(sizeOf[E](), 1)
	switch {
	case n == 0:
		return nil
	case !a.inSlab || n > maxPart/size:
		return make([]E, n)
	}
	c := chunkOf[E](a)
	if c.before == nil {
		if len(c.free) < n {
			c.free = make([]E, min(n*slabSize, maxChunk/size))
		}
		c.before, a.touched = c.free, append(a.touched, c)
	} else if len(c.free) < n {
		return make([]E, n)
	}
	part := c.free[:n:n]
	c.free = c.free[n:]
	return part
}

// CopyString returns a copy of s, for the node being built to keep.
func CopyString(a *Arena, s string) string {
	if len(s) > maxPart {
		return strings.Clone(s) // which need not zero its memory first
	}
	return asString(Copy(a, asBytes(s)))
}

func chunkOf[E any](a *Arena) *chunk[E] {
	all := a.chunks.Load()
	if all == nil {
		all = new(chunks)
		a.chunks.Store(all)
	}
	for _, c := range *all {
		if c, ok := c.(*chunk[E]); ok {
			return c
		}
	}
	c := new(chunk[E])
	*all = append(*all, c)
	return c
}
