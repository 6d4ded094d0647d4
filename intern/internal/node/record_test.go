package node

import "testing"

type bareRecord struct {
	record Record[bareRecord, *bareRecord]
	_      [4]byte // so that its size is a power of two
}

// Allocations are aligned, so a copy often lies a power of two away from its original.
func TestACopyAtAnAlignedDistanceIsNoNode(t *testing.T) {
	places := make([]bareRecord, 1<<18)
	original := &places[0].record
	(&RecordPlan{mark: madeBit}).SetKey(&original.Header, nil, "")
	if original.Node() != &places[0] {
		t.Fatal("the original is no node")
	}
	for distance := 1; distance < len(places); distance *= 2 {
		duplicate := &places[distance].record
		duplicate.mark = original.mark
		if duplicate.Node() != nil {
			t.Errorf("a copy %d places away passes for its original", distance)
		}
	}
}
