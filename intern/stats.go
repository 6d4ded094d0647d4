package intern

// Stats describes a table. It is exact when no write is in progress.
type Stats struct {
	// Values is the number of live values.
	Values int
	// Bytes is the size of their nodes and of the strings and slices in them. A value over
	// 512 KiB is rounded up to whole 8 KiB, and counts as 4 GiB at most.
	// [Table.Footprint] gives all that a table holds.
	Bytes int64
	// Erased is the number of values erased so far, or freed in a weak table.
	Erased int64
}

// Add returns the sum of two tables' statistics.
func (s Stats) Add(other Stats) Stats {
	return Stats{s.Values + other.Values, s.Bytes + other.Bytes, s.Erased + other.Erased}
}
