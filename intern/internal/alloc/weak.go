package alloc

// This file is what the directory of a weak table does differently.

import (
	"iter"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// weakSizes holds the size of the node in each place of a run, for the statistics to give up when the node is gone.
type weakSizes [RunSize]step.Owned32

// SetWeak makes a store weak. No writer may have come.
func (s *Store) SetWeak() {
	s.weak = true
	s.SetFreeing() // a slab would keep a node for as long as any of its neighbours
}

// Weak reports whether the directory holds its nodes by weak references.
func (d *Directory) Weak() bool { return d.weak }

// weaken returns a weak reference to a draft that has its id, and remembers its size.
func (d *Directory) weaken(n *node.Header) *node.Reference {
	d.looseOf(n.ID()).sizes[placeOf(n.ID())].Set(uint32(n.PackedSize()))
	return node.WeakReference(n)
}

// HasNodes reports whether the run after some number may have any, in a weak table.
func (d *Directory) HasNodes(start node.ID) bool { return d.looseOf(start) != nil }

// Dead yields the id and the size of each node, in the run after some number, that isDead picks. The loop's body
// then holds the id, and must free it.
func (d *Directory) Dead(start node.ID, isDead func(*node.Reference) bool) iter.Seq2[node.ID, int64] {
	return func(yield func(node.ID, int64) bool) {
		loose := d.looseOf(start)
		for place := uint32(1); loose != nil && place < RunSize; place++ {
			if loose.takeDead(place, isDead) && !yield(start+node.ID(place), node.PackedSize(loose.sizes[place].Load()).Bytes()) {
				return
			}
		}
	}
}

// takeDead clears a place whose node is dead, and reports whether this call did. The CAS fails if another goroutine
// has come first, or has erased the node.
func (l *looseRun) takeDead(place uint32, isDead func(*node.Reference) bool) bool {
	s := l.shelf(place)
	if s == nil {
		return false
	}
	word := &s.nodes[place%shelfSize]
	reference := word.Load()
	return reference != nil && isDead(reference) && word.CompareAndSwap(reference, nil)
}
