package node

import "testing"

func TestSizesOfAnyMagnitude(t *testing.T) {
	for size, want := range map[int64]int64{0: 0, sizeMask: sizeMask, 1<<28 + 5: 1<<28 + coarseUnit, 7 << 32: sizeMask * coarseUnit} {
		var n Header
		n.SetWeight(Weight{Bytes: size, HiddenKey: true})
		if n.Size() != want || !n.Pending() {
			t.Errorf("a weight of %d gives the size %d, want %d; pending is %t", size, n.Size(), want, n.Pending())
		}
	}
}
