package alloc

// This file is what the directory of a weak table does differently.

import (
	"iter"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// weakSizes holds the size of each node of a run, for the statistics to give up when the node is gone.
type weakSizes [node.SlabNodes]step.Uint32

// SetWeak makes a store weak, and reports whether it was in time: before any writer came.
func (s *Store) SetWeak() bool {
	if s.Begun() {
		return false
	}
	s.weak = true
	return true
}

// Weak reports whether the directory holds its nodes by weak pointers.
func (d *Directory) Weak() bool { return d.weak }

// WeakPointer returns what a weak directory holds for an id, for [node.Strengthen].
func (d *Directory) WeakPointer(id node.ID) *node.Header { return d.Run(id).LooseNode(id) }

// held returns the node for what a run holds.
func (d *Directory) held(n *node.Header) *node.Header {
	if d.weak {
		return node.Strengthen(n)
	}
	return n
}

func (l *looseRun) setWeak(place uint32, n *node.Header) {
	if l.sizes.Load() == nil {
		l.sizes.CompareAndSwap(nil, new(weakSizes))
	}
	l.sizes.Load()[place].Store(uint32(n.PackedSize()))
	l.nodes[place].Store(node.Weaken(n))
}

// Collected yields the id and the size of each node that the garbage collector has freed, once. The loop's body
// then holds the id, and must free it.
func (s *Store) Collected() iter.Seq2[node.ID, int64] {
	return func(yield func(node.ID, int64) bool) {
		for start, limit := runStart(0), runStart(s.IDLimit()); start < limit; start += RunSize {
			loose := s.Run(node.ID(start)).loose().Load()
			for place := uint32(0); loose != nil && place < node.SlabNodes; place++ {
				if loose.takeCollected(place) && !yield(start.id(place), node.PackedSize(loose.sizes.Load()[place].Load()).Bytes()) {
					return
				}
			}
		}
	}
}

// takeCollected clears a place whose node has been freed, and reports whether this call did. The CAS fails if the
// node was erased first, and its id has changed hands.
func (l *looseRun) takeCollected(place uint32) bool {
	weakened := l.nodes[place].Load()
	return weakened != nil && node.Strengthen(weakened) == nil && l.nodes[place].CompareAndSwap(weakened, nil)
}
