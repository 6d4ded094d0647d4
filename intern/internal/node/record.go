package node

// A record is a node whose key, some children and some bytes, lies after it in memory.

import (
	"encoding/binary"
	"strings"
	"unsafe"
)

// A Record starts a node of type T, whose children are of the one-word type E.
type Record[T, E any] struct {
	Header Header
	shape  Shape
}

// A box is a node whose key is too long to lie after it.
type box[T, E any] struct {
	_        T
	children []E
	data     string
}

// A Shape says where a record's key is. Unless it is boxed, the node is followed by places for children
// and then by words of data, and what is unused is zero. From the low byte up, a Shape holds the number
// of children, the length of the data, the number of places, and a one.
type Shape uint32

const (
	boxed      Shape = 2 << 24
	placesMask Shape = 0xff << 16

	// MaxInline is the most children, and the most words of data, of a key that is not boxed.
	MaxInline = 16
)

// Places and words come in a few amounts, so that a table has few kinds of slab.
var (
	amounts  = [...]uint8{0, 1, 2, 3, 4, 5, 6, 8, 12, 16}
	amountOf = [MaxInline + 1]uint8{0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9} // indexes amounts
)

// IsInline reports whether a key with so many children and bytes lies after its node.
func IsInline(children, length int) bool { return children <= MaxInline && length <= 8*MaxInline }

// ShapeOf returns the shape of a key with so many children and bytes.
func ShapeOf(children, length int) Shape {
	if !IsInline(children, length) {
		return boxed
	}
	return sized(children, length) | Shape(amounts[amountOf[children]])<<16
}

// sized returns a shape that is not boxed, without its number of places.
func sized(children, length int) Shape { return Shape(children | length<<8 | 1<<24) }

func (s Shape) count() int  { return int(uint8(s)) }
func (s Shape) length() int { return int(uint8(s >> 8)) }

// dataOffset returns where the data starts in a node whose key starts at tail.
func (s Shape) dataOffset(tail int) int { return tail + int(uint8(s>>16))*wordSize }

// class numbers the shapes that take the same places and words.
func (s Shape) class() int {
	return int(amountOf[s.count()])*len(amounts) + int(amountOf[(s.length()+7)/8])
}

// Tail returns where the key starts in a node of type T.
func Tail[T any]() int { return int(unsafe.Offsetof((*box[T, byte])(nil).children)) }

// The methods that read a key decode its shape themselves. Generic code is compiled in the package that
// uses it, where the methods of Shape would not be inlined.

// Len returns the number of children.
func (r *Record[T, E]) Len() int {
	if r.shape == boxed {
		return len((*box[T, E])(unsafe.Pointer(r)).children)
	}
	return int(uint8(r.shape))
}

// At returns child i. It panics if there is none.
func (r *Record[T, E]) At(i int) E {
	if uint(i) < uint(uint8(r.shape)) {
		return *(*E)(unsafe.Add(unsafe.Pointer(r), unsafe.Offsetof((*box[T, E])(nil).children)+uintptr(i*wordSize)))
	}
	if r.shape != boxed {
		panic("intern: a child's index is out of range")
	}
	return (*box[T, E])(unsafe.Pointer(r)).children[i]
}

// Children returns the children, without copying them.
func (r *Record[T, E]) Children() []E {
	switch {
	case r.shape == boxed:
		return (*box[T, E])(unsafe.Pointer(r)).children
	case uint8(r.shape) == 0:
		return nil
	}
	return unsafe.Slice((*E)(unsafe.Add(unsafe.Pointer(r), unsafe.Offsetof((*box[T, E])(nil).children))), uint8(r.shape))
}

// Data returns the bytes of the key, without copying them.
func (r *Record[T, E]) Data() string {
	switch {
	case r.shape == boxed:
		return (*box[T, E])(unsafe.Pointer(r)).data
	case uint8(r.shape>>8) == 0:
		return ""
	}
	offset := unsafe.Offsetof((*box[T, E])(nil).children) + uintptr(uint8(r.shape>>16))*uintptr(wordSize)
	return unsafe.String((*byte)(unsafe.Add(unsafe.Pointer(r), offset)), uint8(r.shape>>8))
}

// Uint64 returns word i of the data. It panics if there is none.
func (r *Record[T, E]) Uint64(i int) uint64 {
	data := r.Data()[8*i:]
	return binary.LittleEndian.Uint64(unsafe.Slice(unsafe.StringData(data), len(data)))
}

// Node returns the node that r starts, or nil if no table made it.
func (r *Record[T, E]) Node() *T {
	if r.shape == 0 {
		return nil
	}
	return (*T)(unsafe.Pointer(r))
}

// Holds reports whether r has a key.
func (r *Record[T, E]) Holds(children []E, data []byte) bool {
	return string(RawBytes(r.Children())) == string(RawBytes(children)) && r.Data() == string(data)
}

// SetKey copies a key into a zeroed node that was allocated for its shape.
func (r *Record[T, E]) SetKey(s Shape, children []E, data []byte) {
	r.shape = s
	if s == boxed {
		b := (*box[T, E])(unsafe.Pointer(r))
		b.children = make([]E, len(children))
		b.data = strings.Clone(AsString(data))
	} else {
		copy(AsBytes(r.Data()), data)
	}
	copy(r.Children(), children)
}

// RestoreShape undoes the harm of an assignment to the whole T.
func (r *Record[T, E]) RestoreShape(s Shape) { r.shape = s }

// Wipe zeroes all that can hold a pointer in a node of some shape. Its data stays, since an error may
// quote it.
func (r *Record[T, E]) Wipe(s Shape) {
	r.shape = s
	clear(r.Children())
	*As[T](&r.Header) = *new(T)
}
