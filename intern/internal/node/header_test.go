package node

import "testing"

func TestSizesOfAnyMagnitude(t *testing.T) {
	for size, want := range map[int64]int64{0: 0, coarseSize - 1: coarseSize - 1, coarseSize + 5: coarseSize, 7 << 32: 7 << 32} {
		var n Header
		n.SetWeight(Weight{Bytes: size})
		if n.Size() != want || !n.Pending() {
			t.Errorf("a weight of %d gives the size %d, want %d; pending is %t", size, n.Size(), want, n.Pending())
		}
	}
}
