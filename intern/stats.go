package intern

import "sync/atomic"

// Stats describes a table. It is exact when no write is in progress.
type Stats struct {
	// Values is the number of live values.
	Values int
	// Bytes is the size of their nodes and of the strings and slices in them.
	// Finding them takes about 50 bytes more for each.
	Bytes int64
	// Erased is the number of values erased so far.
	Erased int64
}

// Add returns the sum of two tables' statistics.
func (s Stats) Add(other Stats) Stats {
	return Stats{s.Values + other.Values, s.Bytes + other.Bytes, s.Erased + other.Erased}
}

// counts is one arena's share of the statistics. A value may be counted in by
// one arena and out by another.
type counts struct{ inserted, erased, bytes atomic.Int64 }

func (e *engine) stats() Stats {
	var inserted int64
	var s Stats
	add := func(c *counts) {
		inserted += c.inserted.Load()
		s.Erased += c.erased.Load()
		s.Bytes += c.bytes.Load()
	}
	add(&e.arenas.overflow)
	for a := range e.arenas.all() {
		add(a.counts)
	}
	s.Values, s.Bytes = int(max(inserted-s.Erased, 0)), max(s.Bytes, 0)
	return s
}
