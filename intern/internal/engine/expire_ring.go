package engine

// This file expires a ring: nodes of one table that each lead to all the others. If Expire erased them one by one, a hit
// could save one whose child is gone. So Expire first condemns them all, which stops hits from marking them used. Then
// one compare-and-swap gives the verdict for the whole ring. Expire tries to doom it, and a hit tries to spare it.

import (
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A verdict is the fate of one ring. Every condemned node of a table is in the ring of its latest verdict.
type verdict struct{ word step.Uint32 }

const (
	open = iota
	spared
	doomed
)

// decide gives a verdict unless there is one, and returns the one that stands.
func (v *verdict) decide(wish uint32) uint32 {
	v.word.CompareAndSwap(open, wish)
	return v.word.Load()
}

// expireRing erases all of a ring, unless one of its nodes is used. It returns how many it erased.
func (e *Engine) expireRing(ring []*node.Header) (erased int) {
	v := new(verdict)
	e.verdict.Store(v)
	wish := uint32(doomed)
	for _, n := range ring {
		if !n.Condemn() && n.Live() {
			wish = spared
		}
	}
	if v.decide(wish) == spared {
		e.pardon(ring)
		return 0
	}
	for _, n := range ring {
		if n.Execute() { // 6
			defer e.remove(n) // even if the cleanup of another panics
			erased++
		}
	}
	return erased
}

func (e *Engine) pardon(ring []*node.Header) {
	for _, n := range ring {
		n.Pardon()
	}
	for _, n := range ring {
		if n.Live() {
			e.keepDescendants(n)
		}
	}
}

// markUsed saves a node from an Expire that is running or is to come. It reports false if the node is erased.
func (e *Engine) markUsed(n *node.Header) bool {
	for !n.MarkUsed() {
		v := e.verdict.Load()
		if !n.Live() {
			return false
		}
		if n.Condemned() && e.verdict.Load() == v {
			if v.decide(spared) == spared {
				return true // Expire pardons it
			}
			n.Execute()
		}
	}
	return true
}
