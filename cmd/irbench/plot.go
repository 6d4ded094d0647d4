package main

import (
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/irintern/irintern/stress/bench"
)

func plotFormat(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// writePlot draws a panel for each kind and workload, three to a row.
func writePlot(w io.Writer, format string, results []bench.Result) error {
	var tables []string
	for _, r := range results {
		if !slices.Contains(tables, r.Table) {
			tables = append(tables, r.Table)
		}
	}
	panels := slices.Collect(runs(results, title))
	tiles := draw.Tiles{Cols: min(len(panels), 3), Rows: (len(panels) + 2) / 3, PadX: 12, PadY: 12, PadTop: 6, PadRight: 12}
	canvas, err := draw.NewFormattedCanvas(vg.Length(tiles.Cols)*4*vg.Inch, vg.Length(tiles.Rows)*3*vg.Inch, format)
	if err != nil {
		return err
	}
	for i, results := range panels {
		p, err := panel(results, tables)
		if err != nil {
			return err
		}
		p.Draw(tiles.At(draw.New(canvas), i%3, i/3))
	}
	_, err = canvas.WriteTo(w)
	return err
}

// panel plots one workload. A table's place in tables gives its colour.
func panel(results []bench.Result, tables []string) (*plot.Plot, error) {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title(results[0]), "goroutines", "million calls a second"
	p.Legend.Top, p.Legend.TextStyle.Font.Size = true, 9
	var ticks plot.ConstantTicks
	points := map[string]plotter.XYs{}
	for heat := range runs(results, func(r bench.Result) int { return r.Goroutines }) {
		x := float64(len(ticks))
		ticks = append(ticks, plot.Tick{Value: x, Label: strconv.Itoa(heat[0].Goroutines)})
		for _, r := range heat {
			points[r.Table] = append(points[r.Table], plotter.XY{X: x, Y: r.CallsPerSecond / 1e6})
		}
	}
	colors := palette.Rainbow(len(tables)+1, 0, 1, 1, 0.7, 1).Colors() // the last is the first again
	for i, table := range tables {
		if points[table] == nil {
			continue
		}
		line, marks, err := plotter.NewLinePoints(points[table])
		if err != nil {
			return nil, err
		}
		line.Color, marks.Color, marks.Shape = colors[i], colors[i], plotutil.Shape(i)
		p.Add(line, marks)
		p.Legend.Add(table, line, marks)
	}
	// The room on the right is for the legend.
	p.X.Tick.Marker, p.X.Max, p.Y.Min = ticks, max(p.X.Max, 1)*1.55, 0
	return p, nil
}
