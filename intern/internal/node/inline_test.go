package node

import (
	"testing"
)

func TestElementsAreThoseOfTheSlice(t *testing.T) {
	s := make([][3]uint64, 8)
	for i := range uint32(len(s)) {
		if Element(s, i) != &s[i] || ByLowBits(s, 0xffff_fff8|i) != &s[i] {
			t.Errorf("element %d is at another address", i)
		}
	}
}
