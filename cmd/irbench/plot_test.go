package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/stress/bench"
)

func TestPlotGivesEachTableItsOwnColour(t *testing.T) {
	stroke := regexp.MustCompile(`stroke:#[0-9A-F]{6}`)
	var results []bench.Result
	for tables := 1; tables <= 12; tables++ {
		results = append(results, bench.Result{
			Kind: "string", Workload: "hot", Goroutines: 1, Table: fmt.Sprint("table", tables), CallsPerSecond: 1e6,
		})
		var svg strings.Builder
		if err := writePlot(&svg, "svg", results); err != nil {
			t.Fatal(err)
		}
		colours := slices.Compact(slices.Sorted(slices.Values(stroke.FindAllString(svg.String(), -1))))
		if len(colours) != tables+1 { // the axes are black
			t.Errorf("%d tables are drawn with %v", tables, colours)
		}
	}
}
