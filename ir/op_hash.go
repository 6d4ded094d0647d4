package ir

import (
	"hash/maphash"

	"github.com/irintern/irintern/intern"
)

var hashSeed = maphash.MakeSeed()

// identity hashes an address.
func identity[T any](x *T) uint64 { return maphash.Comparable(hashSeed, x) }

// Hash returns a hash that is the same for equivalent operations, within one process. It does
// not look inside regions.
// It hashes the addresses of interned values, so it holds only while those stay in the context.
// After a sweep, or in a context [WithWeakValues], keep the operation for as long as its hash.
func (e Equivalence) Hash(op *Operation) uint64 {
	var h intern.Hasher
	var values internedMatcher
	h.Uint64(identity(op.name))
	for _, s := range e.decoration(op) {
		h.Uint64(values.hash(s))
	}
	for i := range op.results {
		h.Uint64(values.hash(op.results[i].typ))
		if e.HashResult != nil {
			h.Uint64(e.HashResult(op.Result(i)))
		}
	}
	h.Uint64(uint64(len(op.regions))<<32 | uint64(len(op.successors)))
	inside := enclosure{root: op}
	commutative := op.name.HasTrait(Commutative)
	var sum uint64 // of the operands' hashes, and so the same in any order
	for i := range op.operands {
		var x uint64
		switch v := op.Operand(i); {
		case inside.defines(v):
		case commutative && e.CheckCommutative != nil:
			x = values.hash(v.typ)
		case e.HashValue != nil:
			x = maphash.Comparable(hashSeed, e.HashValue(v))
		case e.Check == nil:
			x = identity(v)
		}
		sum += x + 1
		if !commutative {
			h.Uint64(x)
		}
	}
	h.Uint64(sum)
	return h.Sum()
}
