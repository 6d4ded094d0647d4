package ir

import (
	"errors"
	"iter"
	"sync/atomic"
)

// A Region is a list of blocks. The zero Region is empty, and belongs to no operation.
type Region struct {
	op     *Operation
	index  int // among the regions of op
	blocks chain[Block, *Block]
	flow   atomic.Pointer[flow] // nil until a [Dominance] needs it
}

// NewRegion returns a region of some blocks, as [Region.Insert] adds them. It panics if one
// is nil or erased.
func NewRegion(blocks ...*Block) *Region {
	r := new(Region)
	for _, b := range blocks {
		must(b, r.Insert(b, nil))
	}
	return r
}

// Parent returns the operation that holds r, or nil.
func (r *Region) Parent() *Operation { return r.op }

// Len returns the number of blocks.
func (r *Region) Len() int { return r.blocks.len }

// First returns the entry block, or nil.
func (r *Region) First() *Block { return r.blocks.first }

// Last returns the last block, or nil.
func (r *Region) Last() *Block { return r.blocks.last }

// Blocks yields the blocks, as [Block.Operations] does operations.
func (r *Region) Blocks() iter.Seq[*Block] { return r.blocks.all() }

// Insert puts a block before another of r's, or at the end if that is nil. If it is in a
// region already, it is moved.
func (r *Region) Insert(b, before *Block) error {
	if err := checkBlocks(b); err != nil {
		return err
	}
	switch {
	case r == nil:
		return errors.New("ir: the region is nil")
	case r.op != nil && r.op.Erased():
		return checkOperation(r.op)
	case before != nil && before.region != r:
		return errors.New("ir: the block to insert before is not in the region")
	case r.op != nil && !b.admits(r.op.Context()):
		return errForeign
	case b == before:
		return nil
	case b.contains(r.op):
		return errCycle
	}
	b.Detach()
	r.attach(b, before)
	return nil
}

// attach puts a block that is in no region before another of r's, or at the end if that is nil.
func (r *Region) attach(b, before *Block) {
	symbols := r.symbolIndex()
	symbols.lock()
	r.blocks.insert(b, before)
	b.region = r
	symbols.addBlock(b)
	symbols.unlock()
	b.dropFlow()
}
