package node

// These functions view memory as another type. None copies it.

import (
	"reflect"
	"unsafe"

	"github.com/irintern/irintern/intern/internal/step"
)

const wordSize = int(unsafe.Sizeof(uintptr(0)))

// SizeOf returns the size of a T.
func SizeOf[T any]() int {
	var t *T
	return int(unsafe.Sizeof(*t))
}

// HeaderOf returns the header at the start of a T, which the table has checked is there. It keeps nil.
func HeaderOf[T any](t *T) *Header { return (*Header)(unsafe.Pointer(t)) }

// As returns the T that starts with n. It keeps nil.
func As[T any](n *Header) *T { return (*T)(unsafe.Pointer(n)) }

// OnHeader views a function of a node as a function of its header. It keeps nil.
func OnHeader[T, R any](f func(*T) R) func(*Header) R { return *(*func(*Header) R)(unsafe.Pointer(&f)) }

// Start returns the first field of *t, which must be an F. It keeps nil.
func Start[F, T any](t *T) *F { return (*F)(unsafe.Pointer(t)) }

// At returns the node that lies so many bytes after n in their slab.
func (n *Header) At(offset uint32) *Header { return (*Header)(unsafe.Add(unsafe.Pointer(n), offset)) }

// Address identifies a node. Nodes are on the heap, where nothing moves.
func (n *Header) Address() uint64 { return uint64(uintptr(unsafe.Pointer(n))) }

// Reflect returns n as a pointer to a type that it starts with.
func (n *Header) Reflect(t reflect.Type) reflect.Value { return reflect.NewAt(t, unsafe.Pointer(n)) }

// NodeOf returns the node of a child that is a pointer to one, or a handle of one.
func NodeOf[E any](child E) *Header { return *(**Header)(unsafe.Pointer(&child)) }

// HandleOf is the inverse of NodeOf. H must be a pointer to n's type, or a struct of one such pointer.
func HandleOf[H any](n *Header) H { return *(*H)(unsafe.Pointer(&n)) }

// StackAddress returns an address near the top of the calling goroutine's stack.
func StackAddress() uintptr {
	var local byte
	return uintptr(unsafe.Pointer(&local))
}

// AddressOf returns the address of a value that is not on a stack.
func AddressOf[T any](p *T) uintptr { return uintptr(unsafe.Pointer(p)) }

// AsString views bytes that will not change while the string is in use. Unlike unsafe.String, it checks nothing.
func AsString(b []byte) string { return *(*string)(unsafe.Pointer(&b)) }

// IsText reports whether T is a string type.
func IsText[T any]() bool {
	return Inlined(func() bool {
		var t *T
		return unsafe.Sizeof(*t) == unsafe.Sizeof("") && reflect.TypeFor[T]().Kind() == reflect.String
	})
}

// TextIn returns *t, whose type must be a string type.
func TextIn[T any](t *T) string { return *(*string)(unsafe.Pointer(t)) }

// TextAs returns s as a T, which must be a string type.
func TextAs[T any](s string) T { return *(*T)(unsafe.Pointer(&s)) }

// TypeAddress returns a number that tells T from every other type.
func TypeAddress[T any]() uintptr { return uintptr(RefOf(reflect.TypeFor[T]())) }

// AsBytes views a string, for reading only.
func AsBytes(s string) []byte { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// RawBytes views the memory of a slice, for reading only.
func RawBytes[E any](s []E) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*SizeOf[E]())
}

// Shared views groups of four numbers as atomic words. It lets a goroutine fill them with plain stores, which are
// several times quicker, before it shares them.
func Shared(groups [][4]uint32) [][4]step.Uint32 {
	return *(*[][4]step.Uint32)(unsafe.Pointer(&groups))
}

// untracked returns p without telling escape analysis, so the caller must see to it that nothing on a stack
// outlives its frame. While the address is a number, nothing may call or allocate, since that could move the stack.
// A pointer check would be such a call.
//
//go:nocheckptr
func untracked[T any](p *T) *T {
	hidden := uintptr(unsafe.Pointer(p))
	return *(**T)(unsafe.Pointer(&hidden))
}
