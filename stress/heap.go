package stress

import "runtime"

// liveHeap returns the bytes of the process's heap that are in use. What finds a freed object goes in the cycle after it.
func liveHeap() uint64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// A flatHeap checks that the heap is about as large each time that a table has been emptied.
type flatHeap struct{ first, last uint64 }

// heapSlack allows for the pages and the directory of a table that has since been larger.
const heapSlack = 16 << 20

func (h *flatHeap) check() *Violation {
	h.last = liveHeap()
	if h.first == 0 {
		h.first = h.last
	}
	if h.last > h.first+heapSlack {
		return violation(ruleHeap, "the heap grew from %d to %d bytes", h.first, h.last)
	}
	return nil
}
