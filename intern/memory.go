package intern

// This file, layout.go and tail.go hold all of the module's unsafe code.

import (
	"encoding/binary"
	"unsafe"
)

func sizeOf[T any]() int {
	var t *T
	return int(unsafe.Sizeof(*t))
}

// address identifies a node. Nodes are on the heap, where nothing moves.
func address(n *Node) uint64 { return uint64(uintptr(unsafe.Pointer(n))) }

// asString views bytes that will not change while the string is in use.
func asString(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// asBytes views a string, for reading only.
func asBytes(s string) []byte { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// rawBytes views the memory of a slice, for reading only.
func rawBytes[E any](s []E) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*sizeOf[E]())
}

// NativeBytes returns the memory of some numbers, in this machine's byte order, so
// that they can be the data of a key without being copied.
func NativeBytes[E int8 | int16 | int32 | int64 | int | uint8 | uint16 | uint32 | uint64 | uint |
	float32 | float64 | complex64 | complex128](numbers []E) []byte {
	return rawBytes(numbers)
}

// at returns the node so many bytes further on in the same slab.
func (n *header) at(offset uint32) *header {
	return (*header)(unsafe.Add(unsafe.Pointer(n), offset))
}

// headerOf and outer convert between a T and the header at its start, which
// Table.init has checked is there. Both keep nil.
func headerOf[T any](t *T) *header { return (*header)(unsafe.Pointer(t)) }

func outer[T any](n *header) *T { return (*T)(unsafe.Pointer(n)) }

// A string's node is its header and then its text, in memory that holds no
// pointers. A large one has its length in between, since size may be coarse.
const (
	headerSize = int(unsafe.Sizeof(header{}))
	lengthSize = 8
)

// newBlob returns zeroed memory for string nodes.
func newBlob(size int) *header {
	return (*header)(unsafe.Pointer(unsafe.SliceData(make([]uint64, (size+7)/8))))
}

// blobSize returns the room that a string of n bytes needs. Even the empty one
// has a byte, so that its text points inside its node.
func blobSize(n int) int {
	if headerSize+n > largeSize {
		return headerSize + lengthSize + n
	}
	return headerSize + max(n, 1)
}

// setText fills in a pending node of blobSize(len(s)) bytes.
func (n *header) setText(s string) {
	n.describe(weight{bytes: int64(headerSize + len(s))})
	if n.large() {
		*(*int)(unsafe.Add(unsafe.Pointer(n), headerSize)) = len(s)
	}
	copy(asBytes(n.text()), s)
}

func (n *header) text() string {
	p, meta := unsafe.Add(unsafe.Pointer(n), headerSize), n.meta.Load()
	if meta&largeFlag != 0 {
		return unsafe.String((*byte)(unsafe.Add(p, lengthSize)), *(*int)(p))
	}
	return unsafe.String((*byte)(p), int(meta>>sizeShift)-headerSize)
}

// isSmall reports whether n is live, not large, and holds so many bytes.
func (n *header) isSmall(length int) bool {
	return uint64(n.meta.Load()) == uint64(headerSize+length)<<sizeShift|live
}

// hasWords compares the ends of a small text of that length. Zeros follow it to
// the end of its first word.
func (n *header) hasWords(first, last uint64, length int) bool {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(n), headerSize))[:]) == first &&
		binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(n), headerSize+max(length-8, 0)))[:]) == last
}

// untracked returns *p without telling escape analysis. Whatever *p points to
// must already be on the heap. A pointer check is a call, and could move the stack
// while the address is hidden.
//
//go:nocheckptr
func untracked[T any](p *T) T {
	hidden := uintptr(unsafe.Pointer(p))
	return **(**T)(unsafe.Pointer(&hidden))
}
