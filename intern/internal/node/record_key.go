package node

// This file reads and writes the key of a record whose T and E are not known. Its functions are told where the key
// starts, and take the children as Refs.

import (
	"reflect"
	"unsafe"
)

// anyRecord is a *Record of any T and E.
type anyRecord interface {
	keyLayout() (keyStart int, child reflect.Type)
}

func (*Record[T, E]) keyLayout() (keyStart int, child reflect.Type) {
	return Tail[T](), reflect.TypeFor[E]()
}

// asRecord returns a nil pointer to t, if t is a Record.
func asRecord(t reflect.Type) (anyRecord, bool) {
	return reflect.TypeAssert[anyRecord](reflect.Zero(reflect.PointerTo(t)))
}

// keyStartOf returns where the key starts in a node of type t, or zero if t does not start with a Record.
func keyStartOf(t reflect.Type) int {
	for ; t.Kind() == reflect.Struct && t.NumField() > 0; t = t.Field(0).Type {
		if record, ok := asRecord(t); ok {
			keyStart, _ := record.keyLayout()
			return keyStart
		}
	}
	return 0
}

// record returns the Record that n starts, whose fields are the same for every T and E.
func (n *Header) record() *Record[Header, Ref] { return As[Record[Header, Ref]](n) }

// A RecordStart is what a table has written at the start of a draft.
type RecordStart struct{ meta, mark uint32 }

// Restore writes the start of a draft again, since a build may have assigned to the whole T.
func (n *Header) Restore(s RecordStart) {
	*(*uint32)(unsafe.Pointer(n)), n.record().mark = s.meta, s.mark
}

// Key returns the key of a record, without copying it.
func (n *Header) Key(keyStart int) (children []Ref, data []byte) {
	shape := n.shape()
	if shape == boxed {
		key := (*boxedKey[Ref])(unsafe.Add(unsafe.Pointer(n), keyStart))
		return key.children, AsBytes(key.data)
	}
	if shape.count() > 0 {
		children = unsafe.Slice((*Ref)(unsafe.Add(unsafe.Pointer(n), keyStart)), shape.count())
	}
	if shape.length() > 0 {
		data = unsafe.Slice((*byte)(unsafe.Add(unsafe.Pointer(n), shape.dataOffset(keyStart))), shape.length())
	}
	return children, data
}

// HasKey reports whether a record, in any state, has a key.
func (n *Header) HasKey(keyStart int, children []Ref, data []byte) bool {
	ownChildren, ownData := n.Key(keyStart)
	return string(RawBytes(ownChildren)) == string(RawBytes(children)) && string(ownData) == string(data)
}

// SetKey copies a key into a zeroed node that was allocated by this plan. It returns the node's start.
func (p *RecordPlan) SetKey(n *Header, children []Ref, data string) RecordStart {
	start := RecordStart{*(*uint32)(unsafe.Pointer(n)), p.mark | uint32(uintptr(unsafe.Pointer(n)))*spread>>homeShift<<homeShift}
	keyStart := p.keyStart
	if Shape(start.mark) == boxed {
		n.record().mark = start.mark
		(*boxedKey[Ref])(unsafe.Add(unsafe.Pointer(n), keyStart)).set(children, data)
		return start
	}
	start.mark |= uint32(len(data)) << 8
	n.record().mark = start.mark
	for i, child := range children { // for a few words, a call of copy would take longer
		*(*Ref)(unsafe.Add(unsafe.Pointer(n), keyStart+i*wordSize)) = child
	}
	if len(data) == 8 {
		*(*uint64)(unsafe.Add(unsafe.Pointer(n), p.dataStart)) = nativeWord(AsBytes(data), 0)
	} else if len(data) > 0 {
		copy(unsafe.Slice((*byte)(unsafe.Add(unsafe.Pointer(n), p.dataStart)), len(data)), data)
	}
	return start
}

func (k *boxedKey[E]) set(children []E, data string) {
	k.children = append(make([]E, 0, len(children)), children...)
	k.data = CloneText(data)
}

// recordRoom returns the memory that a single record takes, and how many bytes of its key lie there.
func (n *Header) recordRoom(keyStart int) (room, inline int) {
	if n.record().mark&ownedBit != 0 {
		room = ownerSize
	}
	shape := n.shape()
	if shape == boxed {
		return room + keyStart + SizeOf[boxedKey[Ref]](), 0
	}
	words := int(amounts[amountOf[(shape.length()+7)/8]])
	return room + shape.dataOffset(keyStart) + 8*words, shape.count()*wordSize + shape.length()
}
