package engine

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Builder is what a table tells the engine about making a node. Its functions are called but never kept.
type Builder struct {
	// Slab is the kind of slab that suits the node. It is nil if the node must be allocated singly.
	Slab *node.SlabKind
	// NewSingle allocates a zeroed node on its own.
	NewSingle func() *node.Header
	// Fill completes a zeroed node, and weighs it. It may run a caller's code.
	Fill func(*node.Header, *alloc.Arena) (node.Weight, error)
	// Wipe zeroes the pointers of a node that will not be used, or its neighbours would keep what they
	// point to. It may be nil if Fill always gives a node that fits its place.
	Wipe func(*node.Header)
	// Unused is told of each node that was filled and is not stored. It may be nil.
	Unused func(*node.Header)
}

// A draft is a node that is registered and pending, with the counters to use if it is stored.
type draft struct {
	node   *node.Header
	counts *alloc.Counts
}

// build is step 3. A node that turns out to be too large for its slab is built again on its own.
func (e *Engine) build(h hashing.Hash, b *Builder) (draft, error) {
	if e.store.Weak() { // a slab would keep a node for as long as any of its neighbours
		return e.buildIn(nil, h, b)
	}
	d, err := e.buildIn(b.Slab, h, b)
	if d.node == nil && err == nil {
		return e.buildIn(nil, h, b)
	}
	return d, err
}

// buildIn returns neither a draft nor an error if the node was in a slab and turned out to be large.
func (e *Engine) buildIn(slab *node.SlabKind, h hashing.Hash, b *Builder) (d draft, _ error) {
	var n *node.Header
	a := e.store.Acquire()
	defer func() { // even if Fill panics, or the table is full
		if n != nil && d.node == nil && b.Wipe != nil {
			b.Wipe(n)
			a.Refuse(n)
		}
		a.Release()
	}()
	n = a.InSlab(slab)
	inSlab := n != nil
	if !inSlab {
		n = b.NewSingle()
	}
	weight, err := b.Fill(n, a)
	if err != nil {
		return draft{}, err
	}
	n.SetWeight(weight)
	if inSlab && weight.Large() {
		a.PreferSingles() // large values tend to come together
		b.abandon(n)
		return draft{}, nil
	}
	a.Register(n, h)
	return draft{n, a.Counts()}, nil
}

// discard gives up a draft that is in no slot.
func (e *Engine) discard(n *node.Header, b *Builder) {
	step.Note(step.DraftLost)
	e.store.Free(n.ID())
	b.abandon(n)
}

func (b *Builder) abandon(n *node.Header) {
	n.Abandon()
	if b.Unused != nil {
		b.Unused(n)
	}
}
