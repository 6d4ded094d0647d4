package node

import "math/bits"

// HeapSize estimates what Go's allocator takes for an object of some size. Its size classes lie 8 bytes apart up
// to 32 bytes, then 16, and then about an eighth of the size.
func HeapSize(size int64) int64 {
	const page = 8 << 10
	unit := min(max(int64(1)<<bits.Len64(uint64(size))/16, 16), page)
	if size <= 32 {
		unit = 8
	}
	return (size + unit - 1) / unit * unit
}

// HeapSizeOf is HeapSize for an array of n Ts.
func HeapSizeOf[T any](n int) int64 { return HeapSize(int64(n) * int64(SizeOf[T]())) }
