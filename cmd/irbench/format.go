package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"runtime"
	"text/tabwriter"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/irintern/irintern/stress/bench"
)

var formats = map[string]func(io.Writer, []bench.Result) error{
	"table": writeTable, "json": writeJSON, "benchstat": writeBenchstat,
}

// readable prints numbers with commas between the thousands.
var readable = message.NewPrinter(language.English)

// columns writes rows of cells that each end in a tab, aligned to the right.
func columns(w io.Writer) *tabwriter.Writer {
	return tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
}

// runs yields the longest runs of results that have the same key.
func runs[K comparable](results []bench.Result, key func(bench.Result) K) iter.Seq[[]bench.Result] {
	return func(yield func([]bench.Result) bool) {
		for start, end := 0, 0; start < len(results); start = end {
			for end < len(results) && key(results[end]) == key(results[start]) {
				end++
			}
			if !yield(results[start:end]) {
				return
			}
		}
	}
}

func title(r bench.Result) string { return r.Kind + " " + r.Workload }

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return readable.Sprintf("%d %s", n, noun)
}

const legend = `
ns/call       the time that one goroutine takes for a call; Mcalls/s is for all of them together
time ratio    a table's time over irintern's: above 1, irintern is faster. ~ marks a tie, where the trials disagree
spread        the slowest trial less the fastest, over the median
scaling       Mcalls/s over that of one goroutine
B/value       the heap that the table keeps for each value; memory ratio is that over irintern's
allocs/value  heap objects made for each value
GC ms         the collector's processor time during the calls; GC cycle ms is one cycle over the full table
p50 to max    the times of single calls: the median, the 99th and 99.9th percentiles, and the longest
`

func writeTable(w io.Writer, results []bench.Result) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s %s/%s, %s, medians of %s.\n", runtime.Version(),
		runtime.GOOS, runtime.GOARCH, plural(runtime.GOMAXPROCS(0), "core"), plural(len(results[0].Samples), "trial"))
	for heat := range runs(results, func(r bench.Result) string { return fmt.Sprint(title(r), r.Goroutines) }) {
		first := heat[0]
		fmt.Fprintf(&b, "\n%s, %s: %s, %s\n", title(first), plural(first.Goroutines, "goroutine"),
			plural(first.Calls, "call"), plural(first.Values, "distinct value"))
		t := columns(&b)
		fmt.Fprint(t, "table\tns/call\ttime ratio\tspread\tMcalls/s\tscaling\tB/value\tmemory ratio\tallocs/value\tGC ms\tGC cycle ms\t")
		if first.Latency != nil {
			fmt.Fprint(t, "p50 µs\tp99 µs\tp99.9 µs\tmax µs\t")
		}
		for _, r := range heat {
			writeRow(t, r)
		}
		fmt.Fprintln(t)
		t.Flush()
	}
	b.WriteString(legend)
	_, err := b.WriteTo(w)
	return err
}

func writeRow(w io.Writer, r bench.Result) {
	scaling, memory, costs := "-", "-\t-", "-\t-\t-"
	if r.Scaling != 0 {
		scaling = fmt.Sprintf("%.2f", r.Scaling)
	}
	if r.BytesPerValue != 0 {
		memory = fmt.Sprintf("%.0f\t%.2f", r.BytesPerValue, r.MemoryRatio)
	}
	if r.Go != nil {
		costs = fmt.Sprintf("%.2f\t%.0f\t%.1f", r.Go.AllocsPerValue, r.Go.GCMs, r.Go.GCCycleMs)
	}
	tie := ""
	if r.Tie {
		tie = "~"
	}
	fmt.Fprintf(w, "\n%s\t%.1f\t%s%.2f\t%.0f%%\t%.1f\t%s\t%s\t%s\t", r.Table, r.NsPerCall, tie, r.TimeRatio,
		100*r.Spread, r.CallsPerSecond/1e6, scaling, memory, costs)
	if l := r.Latency; l != nil {
		fmt.Fprintf(w, "%.1f\t%.1f\t%.1f\t%.0f\t", float64(l.P50)/1e3, float64(l.P99)/1e3, float64(l.P999)/1e3, float64(l.Max)/1e3)
	}
}

func encodeJSON[T any](w io.Writer, v T) error {
	e := json.NewEncoder(w)
	e.SetIndent("", "  ")
	return e.Encode(v)
}

func writeJSON(w io.Writer, results []bench.Result) error {
	return encodeJSON(w, struct {
		Go      string         `json:"go"`
		OS      string         `json:"os"`
		Arch    string         `json:"arch"`
		Cores   int            `json:"cores"`
		Results []bench.Result `json:"results"`
	}{runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0), results})
}
