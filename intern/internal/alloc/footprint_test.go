package alloc

import "testing"

// A node that matches a slab which is gone makes Footprint count that slab, and allocations are aligned.
func TestAlignedAddressesRarelyShareAFingerprint(t *testing.T) {
	const origin, count = 0xc0_0010_0000, 1 << 18
	for alignment := uint64(8); alignment <= 1<<13; alignment *= 2 {
		matches := 0
		for i := range uint64(count) {
			if fingerprintOf(origin+(i+1)*alignment) == fingerprintOf(origin) {
				matches++
			}
		}
		if matches > 16 { // chance gives four
			t.Errorf("%d of %d addresses that lie %d apart match", matches, count, alignment)
		}
	}
}
