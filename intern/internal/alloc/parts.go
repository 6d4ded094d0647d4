package alloc

// This file allocates the parts of a node: the strings and slices that it points to.

import (
	"reflect"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// chunks holds a *chunk[E] for each element type that builds have asked for.
type chunks []interface{ settle(keep bool) }

// A chunk is the array that parts are being cut from.
type chunk[E any] struct {
	free        []E
	before      []E // what was free when the current draft first came, or nil
	hasPointers bool
}

// A chunk is sized for a slab's worth of parts, so that a survivor keeps no more of its neighbours' parts
// than of their nodes.
const (
	maxChunk = 4096 / step.Shrink
	maxPart  = maxChunk / 8
)

// Make returns n zero elements for the current draft, or nil if n is zero.
func Make[E any](a *Arena, n int) []E {
	size := max(node.SizeOf[E](), 1)
	switch {
	case n == 0:
		return nil
	case a.cursor == nil || n > maxPart/size:
		return make([]E, n)
	}
	c := chunkOf[E](a)
	if c.before == nil {
		if len(c.free) < n {
			c.free = make([]E, min(n*node.SlabNodes, maxChunk/size))
		}
		c.before = c.free
		a.touched = append(a.touched, c)
	} else if len(c.free) < n {
		return make([]E, n)
	}
	part := c.free[:n:n]
	c.free = c.free[n:]
	return part
}

// CopyString returns a copy of s for the current draft.
func CopyString(a *Arena, s string) string {
	if len(s) > maxPart {
		return node.CloneText(s) // which need not zero its memory first
	}
	part := Make[byte](a, len(s))
	copy(part, s)
	return node.AsString(part)
}

func chunkOf[E any](a *Arena) *chunk[E] {
	for _, c := range a.chunks {
		if c, ok := c.(*chunk[E]); ok {
			return c
		}
	}
	c := &chunk[E]{hasPointers: node.HasPointers(reflect.TypeFor[E]())}
	a.chunks = append(a.chunks, c)
	return c
}

// settleParts ends a draft. Parts that are not kept are zeroed if they have pointers, or their neighbours would
// keep what they point to. Texts and numbers stay, since an error may quote them.
func (a *Arena) settleParts(keep bool) {
	for i, c := range a.touched {
		c.settle(keep)
		a.touched[i] = nil
	}
	a.touched = a.touched[:0]
}

func (c *chunk[E]) settle(keep bool) {
	if !keep && c.hasPointers {
		clear(c.before[:len(c.before)-len(c.free)])
	}
	c.before = nil
}
