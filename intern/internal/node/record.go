package node

// A record is a node whose key, some children and some bytes, lies after it in memory.

import (
	"encoding/binary"
	"unsafe"
)

// A Record starts a node of type T, whose children are of the one-word type E.
type Record[T, E any] struct {
	Header Header
	// mark has the node's Shape in its low half, then madeBit and ownedBit, and in its top 14 bits a hash of the node's
	// address. That of a copy does not match.
	mark uint32
}

const (
	madeBit   = 1 << 16 // which a zero T lacks
	ownedBit  = 1 << 17
	homeShift = 18

	// spread hashes an address. Its plain low bits would often match a copy's, since allocations are aligned.
	spread = 0x61c88647
)

// A boxedNode is a node whose key is too long to lie after it.
type boxedNode[T, E any] struct {
	_   T
	key boxedKey[E]
}

type boxedKey[E any] struct {
	children []E
	data     string
}

// A Shape says where a record's key is. Unless it is boxed, the node is followed by places for children
// and then by words of data, and what is unused is zero. From the low bit up, a Shape holds the number
// of children, the number of unused places, boxed, and in its high byte the length of the data.
type Shape uint16

const (
	countMask         = 1<<unusedShift - 1
	unusedShift       = 5
	unusedMask        = 3 << unusedShift
	boxed       Shape = 1 << 7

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

// ShortShape returns the shape of a key that has a place for each child and no more, as a short one does.
func ShortShape(children, length int) Shape { return Shape(children | length<<8) }

func (s Shape) count() int  { return int(s & countMask) }
func (s Shape) length() int { return int(s >> 8) }

// dataOffset returns where the data starts in a node whose key starts at tail.
func (s Shape) dataOffset(tail int) int {
	return tail + int(s&countMask+s&unusedMask>>unusedShift)*wordSize
}

// Tail returns where the key starts in a node of type T.
func Tail[T any]() int { return int(unsafe.Offsetof((*boxedNode[T, byte])(nil).key)) }

// The methods that read a key spell out their checks and shifts. Generic code is compiled in the package that
// uses it, where the functions of this one would not be inlined.

// tail returns the memory at an offset after the node. It panics if the node is a copy, which has no such memory.
func (r *Record[T, E]) tail(offset uintptr) unsafe.Pointer {
	if r.mark^uint32(uintptr(unsafe.Pointer(r)))*spread >= 1<<homeShift {
		panic("intern: a record's node has been copied, and the copy has no key")
	}
	return unsafe.Add(unsafe.Pointer(r), unsafe.Offsetof((*boxedNode[T, E])(nil).key)+offset)
}

// Len returns the number of children.
func (r *Record[T, E]) Len() int {
	if Shape(r.mark) == boxed {
		return len((*boxedKey[E])(r.tail(0)).children)
	}
	return int(r.mark & countMask)
}

// At returns child i. It panics if there is none.
func (r *Record[T, E]) At(i int) E {
	return Inlined(func() E {
		if uint(i) < uint(r.mark&countMask) {
			return *(*E)(r.tail(uintptr(i * wordSize)))
		}
		return r.Children()[i]
	})
}

// Children returns the children, without copying them.
func (r *Record[T, E]) Children() []E {
	switch {
	case r.mark&countMask != 0:
		return unsafe.Slice((*E)(r.tail(0)), r.mark&countMask)
	case Shape(r.mark) == boxed:
		return (*boxedKey[E])(r.tail(0)).children
	}
	return nil
}

// Data returns the bytes of the key, without copying them.
func (r *Record[T, E]) Data() string {
	switch shape := Shape(r.mark); {
	case shape>>8 != 0:
		places := shape&countMask + shape&unusedMask>>unusedShift
		return unsafe.String((*byte)(r.tail(uintptr(places)*uintptr(wordSize))), shape>>8)
	case shape == boxed:
		return (*boxedKey[E])(r.tail(0)).data
	}
	return ""
}

// Uint64 returns word i of the data. It panics if there is none.
func (r *Record[T, E]) Uint64(i int) uint64 {
	data := r.Data()[8*i:]
	return binary.LittleEndian.Uint64(unsafe.Slice(unsafe.StringData(data), len(data)))
}

// Node returns the node that r starts, or nil if no table made it.
func (r *Record[T, E]) Node() *T {
	if r.mark^uint32(uintptr(unsafe.Pointer(r)))*spread >= 1<<homeShift || r.mark&madeBit == 0 {
		return nil
	}
	return (*T)(unsafe.Pointer(r))
}
