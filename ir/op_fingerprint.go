package ir

import (
	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/intern"
)

// Fingerprint returns a hash that changes with any change to the operation: to its attributes,
// properties, location, operands, successors, result types, blocks or their arguments, or the
// block that it is in. If nested is set, it covers all that the operation holds.
//
// It is for finding out whether one operation has changed, within one process. A clone has
// another fingerprint.
func (op *Operation) Fingerprint(nested bool) uint64 {
	f := fingerprinter{contents: map[*Storage]uint64{}}
	for op := range op.Walk() {
		f.operation(op)
		if !nested {
			break
		}
	}
	return f.Sum()
}

type fingerprinter struct {
	intern.Hasher
	contents map[*Storage]uint64
	affine   digester // reads each distinct affine expression once, however many maps share it
}

func (f *fingerprinter) operation(op *Operation) {
	f.Uint64(identity(op))
	f.Uint64(identity(op.block))
	f.Uint64(identity(op.name))
	f.Uint64(uint64(len(op.operands)))
	for i := range op.operands {
		f.Uint64(identity(op.Operand(i)))
	}
	for i := range op.successors {
		f.Uint64(identity(op.Successor(i)))
	}
	for _, r := range op.regions {
		f.Uint64(uint64(r.Len()))
		for b := range r.Blocks() {
			f.Uint64(identity(b))
			f.Uint64(uint64(len(b.arguments)))
			for _, arg := range b.arguments {
				f.Uint64(identity(arg))
			}
		}
	}
	f.Uint64(f.content(op.location()))
	op.eachValue(func(s *Storage) { f.Uint64(f.content(s)) })
}

// content hashes what s holds as well as its address, which may once have been that of a value
// that was erased and freed.
func (f *fingerprinter) content(s *Storage) uint64 {
	sum, known := f.contents[s]
	if known || s == nil {
		return sum
	}
	var h intern.Hasher
	h.Uint64(identity(s))
	h.Uint64(uint64(s.class().kind.index))
	h.String(s.data())
	if v, ok := s.Param().(affine.Value); ok {
		sum := f.affine.affineValue(v)
		h.Bytes(sum[:])
	}
	for i := range s.len() {
		h.Uint64(f.content(s.child(i)))
	}
	f.contents[s] = h.Sum()
	return h.Sum()
}
