package node

// This file compares keys with records on the path of a hit. It reads whole words, because a call to the
// runtime's comparison would double the time of the hit. The inlined functions leave the test for nil to their
// callers, where it compiles to fewer instructions.

import (
	"encoding/binary"
	"unsafe"
)

// Addresses views one-word children as numbers. They are on the heap, where nothing moves, because a
// table may store them.
func Addresses[E any](children []E) []uintptr { return *(*[]uintptr)(unsafe.Pointer(&children)) }

// A Pair is two words of a short key: one that has a child and one to four whole words, as most do. Its ends and its
// middle are all of it, though they may overlap. Pairs stay in registers, and need no loop.
type Pair struct{ First, Last uint64 }

// ShortLength returns the number of words of a key, and whether it is short.
func ShortLength(children []uintptr, data []byte) (words int, short bool) {
	words = len(children) + len(data)/8
	return words, wordSize == 8 && len(children) > 0 && len(data)%8 == 0 && words <= 4
}

// LastWord returns the last word of a short key.
func LastWord(children []uintptr, data []byte) uint64 {
	if len(data) > 0 {
		return nativeWord(data, len(data)-8)
	}
	return uint64(children[len(children)-1])
}

// ShortWord returns word i of a short key.
func ShortWord(children []uintptr, data []byte, i int) uint64 {
	if uint(i) < uint(len(children)) {
		return uint64(children[i])
	}
	return nativeWord(data, 8*(i-len(children)))
}

func nativeWord(data []byte, offset int) uint64 {
	return binary.NativeEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(data)), offset))[:])
}

func (n *Header) shape() Shape { return Shape(*(*uint32)(unsafe.Add(unsafe.Pointer(n), headerSize))) }

// IsUsedRecord reports whether n, which must not be nil, is a used record of some shape.
func (n *Header) IsUsedRecord(s Shape) bool { return n.Used() && n.shape() == s }

// Has reports whether a record has the words of a Pair at two offsets.
func (n *Header) Has(p Pair, first, last int) bool {
	return n.aligned(first) == p.First && n.aligned(last) == p.Last
}

// HasShortText reports whether a record has the words of a ShortText at two offsets.
func (n *Header) HasShortText(text ShortText, first, last int) bool {
	return n.word(first) == text.First && n.word(last) == text.Last
}

// aligned returns the word at an offset in a node, in the machine's order.
func (n *Header) aligned(offset int) uint64 { return *(*uint64)(unsafe.Add(unsafe.Pointer(n), offset)) }

// HoldsKey reports whether n is a used record with a key, which starts at tail. It is false for nil.
func (n *Header) HoldsKey(tail int, children []uintptr, data []byte) bool {
	if n == nil || !n.Used() {
		return false
	}
	if !IsInline(len(children), len(data)) {
		return n.shape() == boxed && (*boxedKey[uintptr])(unsafe.Add(unsafe.Pointer(n), tail)).holds(children, data)
	}
	if n.shape()&^unusedMask != ShortShape(len(children), len(data)) {
		return false
	}
	for i, child := range children {
		if child != *(*uintptr)(unsafe.Add(unsafe.Pointer(n), tail+i*wordSize)) {
			return false
		}
	}
	start := n.shape().dataOffset(tail)
	switch {
	case len(data) > MaxShortText:
		return n.HasLongText(start, AsString(data))
	case len(data) >= 8:
		return n.HasShortText(EndsOf(AsString(data)), start, start+len(data)-8)
	}
	return len(data) == 0 || n.word(start) == Padded(data)
}

func (k *boxedKey[E]) holds(children []E, data []byte) bool {
	return string(RawBytes(k.children)) == string(RawBytes(children)) && k.data == string(data)
}

// A Ref is the pointer of a child, or the one in an interface. The latter is only ever compared.
type Ref unsafe.Pointer

// RefOf returns the pointer that v holds, if it holds one, and otherwise one that no node has.
func RefOf(v any) Ref {
	if v == nil { // a type assertion that fails may leave the old pointer in its nil result
		return nil
	}
	return (*[2]Ref)(unsafe.Pointer(&v))[1]
}

// Refs views one-word children as Refs.
func Refs[E any](children []E) []Ref { return *(*[]Ref)(unsafe.Pointer(&children)) }
