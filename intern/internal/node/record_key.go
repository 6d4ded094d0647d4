package node

// This file reads and writes the key of a record whose T and E are not known. Its functions are told where the key
// starts, and take the children as Refs.

import (
	"reflect"
	"unsafe"
)

// A Form is all that decides how a record is laid out.
type Form struct {
	Shape Shape
	Owned bool
}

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

// SetForm records the form of a draft. It must be called again after a build, which may have assigned to the whole T.
func (n *Header) SetForm(f Form) {
	r := n.record()
	r.shape = f.Shape
	r.home = uint16(uintptr(unsafe.Pointer(r))*spread>>16)&^ownedBit | madeBit
	if f.Owned {
		r.home |= ownedBit
	}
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

// SetKey copies a key into a zeroed node that was allocated for its form, and returns the copy.
func (n *Header) SetKey(keyStart int, f Form, children []Ref, data []byte) (ownChildren []Ref, ownData []byte) {
	n.SetForm(f)
	if f.Shape == boxed {
		key := (*boxedKey[Ref])(unsafe.Add(unsafe.Pointer(n), keyStart))
		key.children = make([]Ref, len(children))
		key.data = CloneText(AsString(data))
		copy(key.children, children)
		return key.children, AsBytes(key.data)
	}
	ownChildren, ownData = n.Key(keyStart)
	//lint:ignore S1001 copy would make two calls, which take longer than these few stores.
	for i := range children {
		ownChildren[i] = children[i]
	}
	if len(data) > 0 {
		copy(ownData, data)
	}
	return ownChildren, ownData
}

// recordRoom returns the memory that a single record takes, and how many bytes of its key lie there.
func (n *Header) recordRoom(keyStart int) (room, inline int) {
	if n.record().home&ownedBit != 0 {
		room = ownerSize
	}
	shape := n.shape()
	if shape == boxed {
		return room + keyStart + SizeOf[boxedKey[Ref]](), 0
	}
	words := int(amounts[amountOf[(shape.length()+7)/8]])
	return room + shape.dataOffset(keyStart) + 8*words, shape.count()*wordSize + shape.length()
}
