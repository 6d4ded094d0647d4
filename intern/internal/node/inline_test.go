package node

import (
	"math"
	"testing"
)

func TestLeastFindsTheLeastInEachPosition(t *testing.T) {
	for position := range 4 {
		numbers := [4]uint32{math.MaxUint32, 1 << 31, 9, 1<<31 - 1}
		numbers[position] = 8
		if got := Least(numbers[0], numbers[1], numbers[2], numbers[3]); got != 8 {
			t.Errorf("Least of %v = %d", numbers, got)
		}
	}
}

func TestElementsAreThoseOfTheSlice(t *testing.T) {
	s := make([][3]uint64, 8)
	for i := range uint32(len(s)) {
		if Element(s, i) != &s[i] || ByLowBits(s, 0xffff_fff8|i) != &s[i] {
			t.Errorf("element %d is at another address", i)
		}
	}
}
