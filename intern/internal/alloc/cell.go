package alloc

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Cell is where the directory keeps what it knows of an id. It stays there until the id is given back to its run.
type Cell struct {
	ID    node.ID
	hash  *step.Owned32
	shelf *shelf // nil if the id's run is a slab
}

// Cell returns the cell of an id that the caller holds, and that has or has had a node.
func (d *Directory) Cell(id node.ID) Cell {
	r := d.Run(id)
	if s := r.slabRun().Load(); s != nil {
		return Cell{ID: id, hash: s.hashOf(id)}
	}
	return d.loose(r, id).Load().shelves[placeOf(id)/shelfSize].Load().cell(id)
}

// Locate returns what [Directory.Node] does, and the id's cell, which is valid for as long as that node holds the id.
func (d *Directory) Locate(id node.ID) (*node.Header, Cell) {
	r := d.Run(id)
	if s := r.slabRun().Load(); s != nil {
		return r.SlabNode(id), Cell{ID: id, hash: s.hashOf(id)}
	}
	loose := d.loose(r, id).Load()
	if loose == nil {
		return nil, Cell{}
	}
	s := loose.shelves[placeOf(id)/shelfSize].Load()
	if s == nil {
		return nil, Cell{}
	}
	c := s.cell(id)
	if d.weak {
		return c.reference().Load().Weak(), c
	}
	return c.reference().Load().Strong(), c
}

func (s *shelf) cell(id node.ID) Cell { return Cell{id, &s.hashes[id%shelfSize], s} }

// Hash returns the hash under which the id is linked, or is to be.
func (c Cell) Hash() hashing.Hash { return hashing.Hash(c.hash.Load()) }

// SetHash sets the hash of a draft that is in no slot. The CAS that links the draft publishes it.
func (c Cell) SetHash(h hashing.Hash) { c.hash.Set(uint32(h)) }

func (c Cell) reference() *step.Pointer[node.Reference] { return &c.shelf.nodes[c.ID%shelfSize] }
