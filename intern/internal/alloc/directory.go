// Package alloc gives out ids and the memory of nodes, and leads from an id to its node and its hash.
// Nothing in it waits for another goroutine.
//
// Ids come in runs of 31. A run is a slab, whose nodes lie side by side and are found by arithmetic, or it is loose,
// with a pointer for each id. A place in a slab is used once, since old handles must stay readable. So a slab's ids
// are reused only when all of them are free, and then as a loose run.
package alloc

import (
	"iter"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

const (
	// RunSize is the distance between two runs. The first number of each is no id, so zero is never one.
	RunSize = node.SlabNodes + 1

	runsPerBlock = 16 / step.Shrink
	blockSize    = RunSize * runsPerBlock

	// idSpace leaves a slot at least one bit of tag.
	idSpace = 1 << 31
)

// A Directory leads from an id to its node and its hash. Its zero value is empty.
type Directory struct {
	// blocks is filled from the start, and is replaced by a longer copy only when it is full. So no
	// block is ever added to a list that is being copied.
	blocks step.Pointer[[]step.Pointer[block]]
	// firstLoose stands in for the first block's pointer to the first looseRun. A table's first nodes are
	// allocated singly, so it needs no block of its own until it outgrows that run.
	firstLoose step.Pointer[looseRun]
	weak       bool // every run is loose, and holds its nodes by weak references
}

// A block describes 16 runs. It has an array for each field, so that what hits read is dense. A run that has neither a
// slab nor a looseRun has no node.
type block struct {
	slab    [runsPerBlock]step.Pointer[node.Header] // the first node of a slab; set once, cleared once
	stride  [runsPerBlock]uint16                    // the distance between two nodes; written before slab
	slabRun [runsPerBlock]step.Pointer[slabRun]     // set and cleared with slab
	loose   [runsPerBlock]step.Pointer[looseRun]
	dropped step.Pointer[droppedSlabs] // nil until one is
}

// noBlocks is the list of every directory that has claimed only its first run. Its one block tells a hit that the run
// is no slab, and is never written.
var noBlocks = func() []step.Pointer[block] {
	list := make([]step.Pointer[block], 1)
	list[0].Store(new(block))
	return list
}()

// A Run says where the directory keeps the fields of some id's run.
type Run struct {
	block *block
	index uint32 // in the block's arrays
}

func (r Run) slab() *step.Pointer[node.Header] { return &r.block.slab[r.index] }
func (r Run) slabRun() *step.Pointer[slabRun]  { return &r.block.slabRun[r.index] }

// loose returns where the looseRun of an id is kept, given the id's run.
func (d *Directory) loose(r Run, id node.ID) *step.Pointer[looseRun] {
	if id < RunSize {
		return &d.firstLoose
	}
	return &r.block.loose[r.index]
}

// looseOf returns the looseRun of an id that has been claimed, or nil.
func (d *Directory) looseOf(id node.ID) *looseRun { return d.loose(d.Run(id), id).Load() }

// placeOf returns the position of an id in its run, from 1 to 31.
func placeOf(id node.ID) uint32 { return uint32(id) % RunSize }

// Run returns the run of an id that has been claimed.
func (d *Directory) Run(id node.ID) Run { return runIn(*d.blocks.Load(), id) }

func runIn(blocks []step.Pointer[block], id node.ID) Run {
	return Run{node.Element(blocks, uint32(id/blockSize)).Load(), uint32(id) / RunSize % runsPerBlock}
}

// Node returns the node of an id that has been in a slot at some time, or nil. The id may have passed to
// another node since, and the node may be in any state.
func (d *Directory) Node(id node.ID) *node.Header {
	r := d.Run(id)
	if n := r.SlabNode(id); n != nil {
		return n
	}
	if d.weak {
		return d.LooseReference(r, id).Weak()
	}
	return d.LooseReference(r, id).Strong()
}

// SlabNode returns the node of one of the run's ids if the run is a slab, and otherwise nil.
func (r Run) SlabNode(id node.ID) *node.Header {
	slab := r.block.slab[r.index].Load()
	if slab == nil {
		return nil
	}
	return slab.At(uint32(id%RunSize-1) * uint32(r.block.stride[r.index]))
}

// LooseReference returns the reference of one of a run's ids if the run is loose, and otherwise nil.
func (d *Directory) LooseReference(r Run, id node.ID) *node.Reference {
	if loose := d.loose(r, id).Load(); loose != nil {
		if s := loose.shelves[id%RunSize/shelfSize].Load(); s != nil {
			return s.nodes[id%shelfSize].Load()
		}
	}
	return nil
}

// Live returns the live node of any number, or nil.
func (d *Directory) Live(id node.ID) *node.Header {
	blocks := d.blocks.Load()
	if blocks == nil || uint(id/blockSize) >= uint(len(*blocks)) || placeOf(id) == 0 {
		return nil
	}
	r := runIn(*blocks, id)
	if r.block == nil {
		return nil
	}
	n := r.SlabNode(id)
	if n == nil {
		return d.liveLoose(r, id)
	}
	if !n.InSlab() || !n.Live() {
		return nil
	}
	return n
}

func (d *Directory) liveLoose(r Run, id node.ID) *node.Header {
	reference := d.LooseReference(r, id)
	var n *node.Header
	if d.weak {
		n = reference.Weak()
	} else {
		n = reference.Strong()
	}
	if n == nil || !n.Live() {
		return nil
	}
	return n
}

// Below yields the live nodes whose ids are below a limit.
func (d *Directory) Below(limit node.ID) iter.Seq[*node.Header] {
	return func(yield func(*node.Header) bool) {
		for id := range limit {
			if n := d.Live(id); n != nil && !yield(n) {
				return
			}
		}
	}
}

// Hash returns the hash that goes with Node(id). It may be any number if the id is free.
func (d *Directory) Hash(id node.ID) hashing.Hash {
	entry := [1]Entry{{ID: id}}
	d.FillHashes(entry[:])
	return entry[0].Hash
}

// An Entry is an id and its hash.
type Entry struct {
	ID   node.ID
	Hash hashing.Hash
}

// FillHashes sets the Hash of each entry, unless its id is free. It is several times quicker than a call for each, because its
// loop is short enough for many cache misses to overlap.
func (d *Directory) FillHashes(entries []Entry) {
	blocks := d.list()
	for i := range entries {
		id := entries[i].ID
		b, index := node.Element(blocks, uint32(id/blockSize)).Load(), id/RunSize%runsPerBlock
		if s := b.slabRun[index].Load(); s != nil {
			entries[i].Hash = hashing.Hash(s.hashOf(id).Load())
		} else if s := d.loose(Run{b, uint32(index)}, id).Load().shelf(placeOf(id)); s != nil {
			entries[i].Hash = s.cell(id).Hash()
		}
	}
}

func (d *Directory) list() []step.Pointer[block] {
	if blocks := d.blocks.Load(); blocks != nil {
		return *blocks
	}
	return nil
}

// coverFirstRun prepares the directory for its first run, which must not become a slab.
func (d *Directory) coverFirstRun() {
	step.Note(step.BlockAdded)
	d.blocks.CompareAndSwap(nil, &noBlocks)
}

// cover adds the block of an id, unless it is there. All the blocks before it must be.
func (d *Directory) cover(id node.ID) {
	i := int(id / blockSize)
	old := d.blocks.Load()
	if old == nil || old == &noBlocks || i == len(*old) {
		longer := make([]step.Pointer[block], max(2*i, 1))
		for j := range i {
			longer[j].Store((*old)[j].Load())
		}
		if i == 0 { // hits on the first run may read this block as soon as they see the list
			step.Note(step.BlockAdded)
			longer[0].Store(new(block))
		}
		d.blocks.CompareAndSwap(old, &longer)
	}
	if entry := &d.list()[i]; entry.Load() == nil {
		step.Note(step.BlockAdded)
		entry.CompareAndSwap(nil, new(block))
	}
}
