package node

// This file compares keys with records on the path of a hit. It reads whole words, because a call to the
// runtime's comparison would double the time of the hit.

import (
	"encoding/binary"
	"unsafe"
)

// Addresses views one-word children as numbers. They are on the heap, where nothing moves, because a
// table may store them.
func Addresses[E any](children []E) []uintptr { return *(*[]uintptr)(unsafe.Pointer(&children)) }

// A Pair is two words of a short key: one that has one to four whole words, as most do. Its ends and its
// middle are all of it, though they may overlap. Pairs stay in registers, and need no loop.
type Pair struct{ First, Last uint64 }

// ShortLength returns the number of words of a key, and whether it is short.
func ShortLength(children []uintptr, data []byte) (words int, short bool) {
	words = len(children) + len(data)/8
	return words, wordSize == 8 && len(data)%8 == 0 && uint(words-1) < 4
}

// FirstWord returns the first word of a short key.
func FirstWord(children []uintptr, data []byte) uint64 {
	if len(children) > 0 {
		return uint64(children[0])
	}
	return nativeWord(data, 0)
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

func (n *Header) shape() Shape { return *(*Shape)(unsafe.Add(unsafe.Pointer(n), headerSize)) }

// IsUsedRecord reports whether n is a used record of some shape. It is false for nil.
func (n *Header) IsUsedRecord(s Shape) bool { return n != nil && n.Used() && n.shape() == s }

// Has reports whether a record has the words of a Pair at two offsets.
func (n *Header) Has(p Pair, first, last int) bool {
	return n.aligned(first) == p.First && n.aligned(last) == p.Last
}

// aligned returns the word at an offset in a node, in the machine's order.
func (n *Header) aligned(offset int) uint64 { return *(*uint64)(unsafe.Add(unsafe.Pointer(n), offset)) }

// HoldsInlineKey reports whether n is a used record with a key that is not boxed. It is false for nil.
func (n *Header) HoldsInlineKey(tail int, children []uintptr, data []byte) bool {
	if n == nil || !n.Used() || n.shape()&^unusedMask != ShortShape(len(children), len(data)) {
		return false
	}
	var differ uint64
	for i, child := range children {
		differ |= uint64(child ^ *(*uintptr)(unsafe.Add(unsafe.Pointer(n), tail+i*wordSize)))
	}
	start, whole := n.shape().dataOffset(tail), len(data)&^7
	for i := 0; i < whole; i += 8 {
		differ |= Word(data, i) ^ n.word(start+i)
	}
	if whole < len(data) {
		differ |= Padded(data[whole:]) ^ n.word(start+whole)
	}
	return differ == 0
}
