//go:build !torture

package intern

// The torture build replaces these. Here they compile to nothing.

// shrink divides the sizes of slabs, chunks, shards and batches.
const shrink = 1

// weaken may drop bits of a hash.
func weaken(h uint32) uint32 { return h }

// window marks a point between two steps of a protocol.
func window() {}
