package bench

import (
	"slices"
	"time"
)

// A Result is one table's figures for one kind, workload and number of
// goroutines. They are medians of its Samples.
type Result struct {
	Kind       string `json:"kind"`
	Workload   string `json:"workload"`
	Goroutines int    `json:"goroutines"`
	Table      string `json:"table"`
	// Calls is the number of timed calls in a trial, by all goroutines together.
	Calls int `json:"calls"`
	// Values is the number of distinct values that the table ended with. For the "small" workload,
	// it is the sum over the tables.
	Values int `json:"values"`

	Sample
	// CallsPerSecond is the throughput of all goroutines together.
	CallsPerSecond float64 `json:"calls_per_second"`
	// Spread is the slowest trial's time less the fastest's, over the median.
	Spread float64 `json:"spread"`
	// Scaling is the throughput over that of one goroutine, if that was run.
	Scaling float64 `json:"scaling,omitzero"`
	// TimeRatio and MemoryRatio are this table's cost over ours, as medians of
	// neighbouring trials. Above 1, we lead.
	TimeRatio   float64 `json:"time_ratio"`
	MemoryRatio float64 `json:"memory_ratio"`
	// Tie says that the trials do not show which of the two is faster: the middle half of their time
	// ratios lie on both sides of 1.
	Tie bool `json:"tie,omitzero"`
	// Latency comes from one more trial of the "insert" workload.
	Latency *Latency `json:"latency,omitzero"`
	Samples []Sample `json:"samples"`
}

// A Sample is the figures of one trial.
type Sample struct {
	// NsPerCall is the time that a goroutine takes for a call.
	NsPerCall float64 `json:"ns_per_call"`
	// BytesPerValue is the heap that the table keeps, over its live values. For the job "fresh", which keeps none,
	// it is zero, and so is the MemoryRatio.
	BytesPerValue float64 `json:"bytes_per_value"`
	// Go is nil for MLIR.
	Go *GoCosts `json:"go,omitzero"`
}

// GoCosts is what a table asks of Go's allocator and garbage collector.
type GoCosts struct {
	// AllocsPerValue is over all the values made in the trial.
	AllocsPerValue float64 `json:"allocs_per_value"`
	// GCMs is the processor time of the collections that ended in the timed part.
	GCMs float64 `json:"gc_ms"`
	// GCCycleMs is how long one collection takes once the table is full.
	GCCycleMs float64 `json:"gc_cycle_ms"`
}

// A Latency describes the times of single calls, with one reading of the clock.
type Latency struct {
	P50  time.Duration `json:"p50_ns"`
	P99  time.Duration `json:"p99_ns"`
	P999 time.Duration `json:"p999_ns"`
	Max  time.Duration `json:"max_ns"`
}

// An outcome is what a trial measured.
type outcome struct {
	wall    time.Duration
	bytes   int64
	values  int
	costs   *GoCosts
	latency *Latency
}

func sorted(n int, at func(int) float64) []float64 {
	xs := make([]float64, n)
	for i := range xs {
		xs[i] = at(i)
	}
	slices.Sort(xs)
	return xs
}

func median(n int, at func(int) float64) float64 {
	xs := sorted(n, at)
	return (xs[(n-1)/2] + xs[n/2]) / 2
}

func (h *heat) summarize(p *plan, outcomes [][]outcome, repeats int) []Result {
	results := make([]Result, len(outcomes))
	for i, trials := range outcomes {
		r := &results[i]
		*r = Result{
			Kind: h.kind.name, Workload: h.workload.name, Goroutines: h.goroutines, Table: h.contenders[i].name,
			Calls: p.calls(), Values: trials[0].values, Latency: trials[len(trials)-1].latency,
		}
		var times []float64
		for _, o := range trials[:repeats] {
			// The floors keep a coarse clock or a tiny table from giving zeros.
			ns := float64(max(o.wall, 1)) * float64(h.goroutines) / float64(r.Calls)
			times = append(times, ns)
			sample := Sample{NsPerCall: ns, Go: o.costs}
			if !p.keepsNothing {
				sample.BytesPerValue = float64(max(o.bytes, 1)) / float64(o.values)
			}
			r.Samples = append(r.Samples, sample)
		}
		s, ours := r.Samples, results[0].Samples
		r.NsPerCall = median(repeats, func(i int) float64 { return s[i].NsPerCall })
		r.BytesPerValue = median(repeats, func(i int) float64 { return s[i].BytesPerValue })
		timeRatio := func(i int) float64 { return s[i].NsPerCall / ours[i].NsPerCall }
		r.TimeRatio = median(repeats, timeRatio)
		ratios := sorted(repeats, timeRatio)
		r.Tie = ratios[repeats/4] < 1 && ratios[repeats-1-repeats/4] > 1
		if !p.keepsNothing {
			r.MemoryRatio = median(repeats, func(i int) float64 { return s[i].BytesPerValue / ours[i].BytesPerValue })
		}
		r.CallsPerSecond = 1e9 * float64(h.goroutines) / r.NsPerCall
		r.Spread = (slices.Max(times) - slices.Min(times)) / r.NsPerCall
		if s[0].Go != nil {
			r.Go = &GoCosts{
				AllocsPerValue: median(repeats, func(i int) float64 { return s[i].Go.AllocsPerValue }),
				GCMs:           median(repeats, func(i int) float64 { return s[i].Go.GCMs }),
				GCCycleMs:      median(repeats, func(i int) float64 { return s[i].Go.GCCycleMs }),
			}
		}
	}
	return results
}

// scaled fills in the results' Scaling, from their twins with one goroutine.
func scaled(results, earlier []Result) []Result {
	for i, r := range results {
		for _, one := range slices.Concat(earlier, results) {
			if one.Goroutines == 1 && one.Kind == r.Kind && one.Workload == r.Workload && one.Table == r.Table {
				results[i].Scaling = r.CallsPerSecond / one.CallsPerSecond
			}
		}
	}
	return results
}
