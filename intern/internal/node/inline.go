package node

// This file helps the path of a hit to take few instructions. On a large table the processor overlaps the cache
// misses of successive hits only if few lie between them. The gain comes in steps: a few dozen more can make
// a cold hit a quarter slower.

import (
	"unsafe"
)

// Inlined returns the result of body. A function that only calls this is inlined whatever the size of body,
// because the compiler does not count a function literal against it, and inlines one that is called once.
//
// It is for the few functions that are just too large. A call, with its saving of registers, takes about 25
// instructions, and without this, hits on long strings and on the IR's values take a tenth to a quarter longer.
// A body cannot itself use a function that is inlined this way.
func Inlined[R any](body func() R) R { return body() }

// Inlined2 is Inlined for two results.
func Inlined2[A, B any](body func() (A, B)) (A, B) { return body() }

// ByLowBits returns the element that the low bits of a number choose. The length of s must be a power of two.
func ByLowBits[E any](s []E, number uint32) *E {
	index := uintptr(number) & uintptr(len(s)-1)
	return (*E)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), index*unsafe.Sizeof(s[0])))
}

// InArrays is Element for the elements of a row of arrays, counted from the start of the first.
func InArrays[E any](s [][4]E, i uint32) *E {
	return (*E)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), uintptr(i)*unsafe.Sizeof(s[0][0])))
}

// Element returns element i, which the caller knows is there. Atomic loads from it take fewer instructions than
// from &s[i].
func Element[E any, I uint32 | int](s []E, i I) *E {
	return (*E)(unsafe.Pointer(uintptr(unsafe.Pointer(unsafe.SliceData(s))) + uintptr(i)*unsafe.Sizeof(s[0])))
}
