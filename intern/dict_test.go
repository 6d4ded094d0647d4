package intern

// Package fuzz has the model of a Dict.

import (
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/node"
)

func TestADictAllocatesNothingAfterReset(t *testing.T) {
	var d Dict
	round := func(n int) {
		d.Reset()
		var buffer [4]byte
		for i := range n {
			buffer[0], buffer[1], buffer[2] = byte(i), byte(i>>8), byte(i>>16)
			if d.IndexBytes(buffer[:]) != uint32(i) {
				t.Fatalf("string %d has another index", i)
			}
		}
	}
	round(50_000)
	rounds := func() {
		round(10)
		round(10)
		round(50_000)
	}
	check(t, "allocations", testing.AllocsPerRun(3, rounds), 0)
	check(t, "allocations with At", testing.AllocsPerRun(3, func() { rounds(); d.At(0) }), 1)
}

func TestSmallRoundsOfADictDoNotPinLargeBuffers(t *testing.T) {
	var d Dict
	d.Index(strings.Repeat("x", 1<<20))
	base := heapBytes()
	var kept []string
	for range 20 {
		d.Reset()
		kept = append(kept, d.At(d.Index("a")))
	}
	atMost(t, "20 strings of one byte", base, 100<<10)
	check(t, "the last", kept[19], "a")
}

func TestADictTakesLittleMoreThanItsText(t *testing.T) {
	needsTime(t)
	const n = 400_000 // the slots have just doubled
	base, d := heapBytes(), new(Dict)
	for i := range n {
		d.Index(key(i))
	}
	atMost(t, "strings of 16 bytes", base, n*37)
	check(t, "the last", d.At(n-1), key(n-1))
}

func TestAnIndexThatADictLacksPanics(t *testing.T) {
	var d Dict
	d.Index("a")
	check(t, "the panic", panicOf(func() { d.At(1) }), "intern: the Dict has 1 strings, and none with the index 1")
}

// These families have many equal sums under a hash whose words, lanes or lengths can cancel.
func TestRegularTextsHaveDifferentSums(t *testing.T) {
	seen, buckets := map[uint64]string{}, map[uint16]bool{}
	add := func(text string) {
		sum := node.SumText(text)
		if other, ok := seen[sum]; ok && other != text {
			t.Fatalf("%q and %q have one sum", text, other)
		}
		seen[sum], buckets[uint16(sum)] = text, true
	}
	for length := range 300 {
		add(strings.Repeat("\x00", length))
		for at := range length {
			text := make([]byte, length)
			text[at] = 1
			add(string(text))
		}
	}
	for i := range 100_000 {
		add(fmt.Sprintf("%016d%016d", i/300, i%300))
	}
	check(t, "the low bits are even", len(buckets) > 57_000, true) // chance fills 58,300
}
