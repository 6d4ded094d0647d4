package node

import "math/bits"

// HeapSize estimates what Go's allocator takes for an object of some size. Its size classes lie about an eighth
// apart, and never less than eight bytes.
func HeapSize(size int64) int64 {
	const page = 8 << 10
	unit := min(max(int64(1)<<bits.Len64(uint64(size))/32, 8), page)
	return (size + unit - 1) / unit * unit
}

// HeapSizeOf is HeapSize for an array of n Ts.
func HeapSizeOf[T any](n int) int64 { return HeapSize(int64(n) * int64(SizeOf[T]())) }
