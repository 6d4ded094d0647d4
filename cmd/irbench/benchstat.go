package main

import (
	"bytes"
	"fmt"
	"io"
	"net/url"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"

	"github.com/irintern/irintern/stress/bench"
)

// writeBenchstat writes a line for each trial, after lines that say where they were run.
func writeBenchstat(w io.Writer, results []bench.Result) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, "goos: %s\ngoarch: %s\ncpu: %s\ncommit: %s\n", runtime.GOOS, runtime.GOARCH, processor(), commit())
	for _, r := range results {
		// A program's workload is its file's name, which may hold a blank.
		name := fmt.Sprintf("BenchmarkIntern/kind=%s/workload=%s/table=%s/goroutines=%d/values=%d-%d",
			r.Kind, url.PathEscape(r.Workload), r.Table, r.Goroutines, r.Values, runtime.GOMAXPROCS(0))
		for _, s := range r.Samples {
			fmt.Fprintf(&b, "%s\t%d\t%.2f ns/op\t%.1f B/value", name, r.Calls, s.NsPerCall, s.BytesPerValue)
			if s.Go != nil {
				fmt.Fprintf(&b, "\t%.3f allocs/value", s.Go.AllocsPerValue)
			}
			fmt.Fprintln(&b)
		}
	}
	_, err := b.WriteTo(w)
	return err
}

// processor returns the model that Linux names. Other systems get "unknown".
func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	if model := regexp.MustCompile(`(?m)^model name\s*: (.*)$`).FindSubmatch(info); model != nil {
		return string(model[1])
	}
	return "unknown"
}

// commit returns the module's version. After "go build" in a clone, that ends in the commit.
func commit() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(unknown)"
}
