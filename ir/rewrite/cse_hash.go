package rewrite

import (
	"hash/maphash"
	"math/bits"

	"github.com/irintern/irintern/ir"
)

// A hasher hashes operations, alike for equivalent ones. Unlike [ir.Equivalence.Hash] it looks inside regions, or
// many loops that differ only in their bodies would all be compared with each other. The zero value is ready to use.
type hasher struct {
	bodies    map[*ir.Operation]uint64 // the hash of what each operation holds
	positions map[*ir.Operation]uint64 // of operations in their blocks, from 1
	blocks    map[*ir.Block]uint64     // the position of blocks in their regions, if they are not the entry
}

var seed = maphash.MakeSeed()

// identity hashes a pointer, or an interface that holds one.
func identity[T comparable](x T) uint64 { return maphash.Comparable(seed, x) }

// combine returns a hash of two others, in their order.
func combine(a, b uint64) uint64 {
	high, low := bits.Mul64(bits.RotateLeft64(a, 29)^b, 0x9e3779b97f4a7c15)
	return high ^ low
}

// operation hashes op and what it holds.
func (h *hasher) operation(op *ir.Operation) uint64 {
	return combine(shallowHash(op, identity[*ir.Value]), h.body(op))
}

// shallowHash hashes op without what it holds, given a hash for its operands.
func shallowHash(op *ir.Operation, operand func(*ir.Value) uint64) uint64 {
	hash := combine(identity(op.Name()), identity(op.Attributes()))
	hash = combine(hash, identity(op.Properties()))
	for i := range op.Results().Len() {
		hash = combine(hash, identity(op.Result(i).Type()))
	}
	commutative := op.Name().HasTrait(ir.Commutative)
	var operands uint64
	for i := range op.NumOperands() {
		if commutative {
			operands += operand(op.Operand(i))
		} else {
			operands = combine(operands, operand(op.Operand(i)))
		}
	}
	return combine(hash, operands)
}

// body hashes the operations in op. It remembers the answer, so that a nest is read only once.
func (h *hasher) body(op *ir.Operation) uint64 {
	if op.NumRegions() == 0 {
		return 0
	}
	if hash, known := h.bodies[op]; known {
		return hash
	}
	if h.bodies == nil {
		h.bodies = map[*ir.Operation]uint64{}
		h.positions = map[*ir.Operation]uint64{}
		h.blocks = map[*ir.Block]uint64{}
	}
	var hash uint64
	for child := range children(op) {
		hash = combine(hash, shallowHash(child, h.value))
		if !isIsolated(child) { // or each scope of a nest would read all those in it
			hash = combine(hash, h.body(child))
		}
	}
	h.bodies[op] = hash
	return hash
}

// value hashes an operand in a body by the position of its definition. That is the same for a value from outside,
// which two equivalent bodies share, and for two values that correspond in them.
func (h *hasher) value(v *ir.Value) uint64 {
	hash := identity(v.Index())
	if v.Block() == nil {
		return hash
	}
	if op := v.Operation(); op != nil {
		hash = combine(hash, h.position(op))
	}
	return combine(hash, h.blockPosition(v.Block()))
}

// position returns the place of op in its block. It numbers none of the operations after op, since some of those may
// yet be merged away.
func (h *hasher) position(op *ir.Operation) uint64 {
	if n := h.positions[op]; n > 0 {
		return n
	}
	first := op // of those that have no number
	for first.Prev() != nil && h.positions[first.Prev()] == 0 {
		first = first.Prev()
	}
	n := h.positions[first.Prev()]
	for sibling := first; sibling != op.Next(); sibling = sibling.Next() {
		n++
		h.positions[sibling] = n
	}
	return n
}

// blockPosition returns the place of b in its region. The first question about a region numbers all of it.
func (h *hasher) blockPosition(b *ir.Block) uint64 {
	if b.Prev() == nil {
		return 0
	}
	if h.blocks[b] == 0 {
		var n uint64
		for sibling := range b.Region().Blocks() {
			h.blocks[sibling] = n
			n++
		}
	}
	return h.blocks[b]
}
