// Package alloc gives out ids and the memory of nodes, and leads from an id to its node and its hash.
// Nothing in it takes a lock or waits.
//
// Ids come in runs. A run starts either as a slab, whose nodes lie side by side and are found by
// arithmetic, or loose, with a pointer for each id. The first id that is freed in a slab turns its run
// loose for good. From then on only its nodes' own pointers keep the slab, so the garbage collector frees
// it with the last of them, and its ids can be reused one by one.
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
	weak   bool // every run is loose, and holds its nodes by weak pointers
}

// A block holds some runs. It keeps each of their fields in an array, so that what hits read is dense.
type block struct {
	slab   [runsPerBlock]step.Pointer[node.Header] // set once, cleared once
	stride [runsPerBlock]uint16                    // written before slab
	hashes [runsPerBlock]step.Pointer[slabHashes]  // set and cleared with slab
	loose  [runsPerBlock]step.Pointer[looseRun]    // nil for a slab, and for a run whose ids are all free
	// origin is written before slab too. It is the fingerprint of the slab's address, by which Footprint knows the
	// slab's nodes after the run has turned loose.
	origin [runsPerBlock]fingerprint
}

// place returns the position of an id among those of its run.
func place(id node.ID) uint32 { return uint32(id)%RunSize - 1 }

// Run returns the run of an id that has been claimed.
func (d *Directory) Run(id node.ID) Run {
	return Run{(*d.blocks.Load())[id/blockSize].Load(), uint32(id) / RunSize % runsPerBlock}
}

// Node returns the node of an id that has been in a slot at some time, or nil. The id may have passed to
// another node since, and the node may be in any state.
func (d *Directory) Node(id node.ID) *node.Header {
	r := d.Run(id)
	if slab := r.Slab(); slab != nil {
		return r.InSlab(slab, id)
	}
	return d.held(r.LooseNode(id))
}

// Hash returns the hash that goes with Node(id). It may be any number if the id is free.
func (d *Directory) Hash(id node.ID) hashing.Hash { return hashAt(d.Run(id).hashOf(id)) }

func hashAt(word *step.Uint32) hashing.Hash {
	if word == nil {
		return 0
	}
	return hashing.Hash(word.Load())
}

// An Entry is an id and its hash.
type Entry struct {
	ID   node.ID
	Hash hashing.Hash
}

// FillHashes sets the Hash of each entry. It is several times quicker than a call for each, because each
// of its loops is short enough for many cache misses to overlap.
func (d *Directory) FillHashes(entries []Entry) {
	const batchSize = 64
	var runs [batchSize]Run
	var words [batchSize]*step.Uint32
	for len(entries) > 0 { // slices.Chunk would move the caller's buffer to the heap
		batch := entries[:min(batchSize, len(entries))]
		entries = entries[len(batch):]
		for i, e := range batch {
			runs[i] = d.Run(e.ID)
		}
		for i, e := range batch {
			words[i] = runs[i].hashOf(e.ID)
		}
		for i := range batch {
			batch[i].Hash = hashAt(words[i])
		}
	}
}

// Live returns the live node of any number, or nil.
func (d *Directory) Live(id node.ID) *node.Header {
	if id%RunSize == 0 || !d.covers(id) {
		return nil
	}
	if n := d.held(d.Run(id).finishedNode(id)); n != nil && n.Live() {
		return n
	}
	return nil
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

// set stores a node under its id, which the caller holds, in a loose run.
func (d *Directory) set(n *node.Header, h hashing.Hash) {
	loose, at := d.Run(n.ID()).loosen(), place(n.ID())
	loose.hashes[at].Store(uint32(h))
	if d.weak {
		loose.setWeak(at, n)
	} else {
		loose.nodes[at].Store(n)
	}
}

func (d *Directory) list() []step.Pointer[block] {
	if blocks := d.blocks.Load(); blocks != nil {
		return *blocks
	}
	return nil
}

func (d *Directory) covers(id node.ID) bool {
	blocks, i := d.list(), int(id/blockSize)
	return i < len(blocks) && blocks[i].Load() != nil
}

// cover adds the block of an id, unless it is there. All the blocks before it must be.
func (d *Directory) cover(id node.ID) {
	i := int(id / blockSize)
	old := d.blocks.Load()
	if old == nil || i == len(*old) {
		longer := make([]step.Pointer[block], max(2*i, 1))
		for j := range i {
			longer[j].Store((*old)[j].Load())
		}
		d.blocks.CompareAndSwap(old, &longer)
	}
	if entry := &d.list()[i]; entry.Load() == nil {
		step.Note(step.BlockAdded)
		entry.CompareAndSwap(nil, new(block))
	}
}
