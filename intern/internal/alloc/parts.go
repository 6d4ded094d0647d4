package alloc

// This file allocates the parts of a node: the strings and slices that it points to.

import (
	"reflect"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// chunks holds a *chunk[E] for each element type that builds have asked for.
type chunks []interface{ wipe(draft node.ID) }

// A chunk is the array that parts are being cut from.
type chunk[E any] struct {
	array      []E
	used       int
	draft      node.ID // the last that has taken parts
	draftStart int     // where those begin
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
	case a.draftID == 0 || uint(n) > uint(maxPart/size):
		return make([]E, n)
	}
	c := chunkOf[E](a.annex)
	if c.draft != a.draftID {
		if len(c.array)-c.used < n {
			c.array, c.used = make([]E, min(n*node.SlabNodes, maxChunk/size)), 0
		}
		c.draft, c.draftStart = a.draftID, c.used
	} else if len(c.array)-c.used < n {
		return make([]E, n)
	}
	c.used += n
	return c.array[c.used-n : c.used : c.used]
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

func chunkOf[E any](a *annex) *chunk[E] {
	for _, c := range a.chunks {
		if c, ok := c.(*chunk[E]); ok {
			return c
		}
	}
	c := new(chunk[E])
	a.chunks = append(a.chunks, c)
	return c
}

// wipe zeroes the parts of a failed draft if they have pointers, or their neighbours would keep what they point to.
// Texts and numbers stay, since an error may quote them.
func (c *chunk[E]) wipe(draft node.ID) {
	if c.draft == draft && node.HasPointers(reflect.TypeFor[E]()) {
		clear(c.array[c.draftStart:c.used])
	}
}
