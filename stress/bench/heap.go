package bench

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

type heapState struct {
	bytes, allocs int64
	gcSeconds     float64
}

func readHeap() heapState {
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	// Marking on a processor that had nothing else to do costs the program nothing.
	gc := metric("/cpu/classes/gc/total:cpu-seconds").Float64() - metric("/cpu/classes/gc/mark/idle:cpu-seconds").Float64()
	return heapState{int64(m.HeapAlloc), int64(m.Mallocs), gc}
}

func metric(name string) metrics.Value {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value
}

// quiesce clears away the last trial. Package unique empties its table in
// cleanups, which would otherwise run on the next trial's time. Free memory goes
// back to the system, so that each trial pays for its pages as a new process does.
func quiesce() {
	runtime.GC()
	for metric("/gc/cleanups/executed:cleanups").Uint64() < metric("/gc/cleanups/queued:cleanups").Uint64() {
		time.Sleep(time.Millisecond)
	}
	runtime.GC()
	debug.FreeOSMemory()
}
