package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/irintern/irintern/ir"
)

type loadCommand struct {
	Paths      []string `arg:"" name:"path" help:"Files, and folders to search for .mlir files."`
	Goroutines *int     `placeholder:"N" help:"Number of goroutines. Default: the core count."`
	Format     string   `enum:"table,json" default:"table" help:"Output: ${enum}."`
	reading
}

// Validate is called by the flag parser.
func (l *loadCommand) Validate() error {
	if l.Goroutines != nil && *l.Goroutines < 1 {
		return errors.New("--goroutines must be positive")
	}
	return nil
}

// An input is a file, and what came of it.
type input struct {
	path             string
	size, operations int // of the programs that were read
	errs             []error
}

// fail notes an error, unless it is nil.
func (f *input) fail(err error) {
	if err != nil {
		f.errs = append(f.errs, err)
	}
}

// inputs lists the files of a path. What cannot be listed has an error.
func inputs(path string) (files []*input) {
	if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
		return []*input{{path: path}}
	}
	// The separator makes it follow a link to a folder.
	filepath.WalkDir(path+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".mlir") {
			files = append(files, &input{path: path})
			files[len(files)-1].fail(err)
		}
		return nil
	})
	if len(files) == 0 {
		return []*input{{errs: []error{fmt.Errorf("the folder %s has no .mlir files", path)}}}
	}
	return files
}

type loadReport struct {
	Files      int          `json:"files"`
	Failed     int          `json:"failed"`
	Goroutines int          `json:"goroutines"`
	Bytes      int64        `json:"bytes"`
	Operations int64        `json:"operations"`
	Seconds    float64      `json:"seconds"`
	MBPerS     float64      `json:"mb_per_second"`
	Kinds      []kindReport `json:"kinds"`
}

type kindReport struct {
	Kind     string `json:"kind"`
	Requests *int64 `json:"requests"` // nil for the affine kinds, which do not count them
	Values   int    `json:"values"`
	Bytes    int64  `json:"bytes"`
}

func (l *loadCommand) Run(c *console) error {
	var files []*input
	for _, path := range l.Paths {
		files = append(files, inputs(path)...)
	}
	report := loadReport{Goroutines: *cmp.Or(l.Goroutines, new(runtime.GOMAXPROCS(0))), Kinds: []kindReport{}}
	into := l.Dialects.newContext(ir.WithRequestCounts(), ir.WithPool(ir.NewPool(report.Goroutines)))
	start := time.Now()
	if err := interruptible(c.ctx, func() error {
		return ir.ForEach(c.ctx, into, files, func(f *input, _ func(*ir.Diagnostic)) error {
			l.load(c, into, f)
			return nil
		})
	}); err != nil {
		return err
	}
	report.Seconds = max(time.Since(start).Seconds(), 1e-9)
	for _, f := range files {
		for _, err := range f.errs {
			c.complain(err)
		}
		if len(f.errs) > 0 {
			report.Failed++
		} else {
			report.Files++
		}
		report.Bytes += int64(f.size)
		report.Operations += int64(f.operations)
	}
	report.MBPerS = float64(report.Bytes) / 1e6 / report.Seconds
	for _, k := range into.Stats() {
		row := kindReport{Kind: k.Kind, Values: k.Values, Bytes: k.Bytes}
		if k.Requests > 0 {
			row.Requests = &k.Requests
		}
		report.Kinds = append(report.Kinds, row)
	}
	if err := report.write(c.stdout, l.Format); err != nil || report.Failed == 0 {
		return err
	}
	return fmt.Errorf("%d of %s could not be read", report.Failed, plural(len(files), "file"))
}

func (l *loadCommand) load(c *console, into *ir.Context, f *input) {
	if len(f.errs) > 0 {
		return
	}
	sources, err := l.sources(c, f.path)
	f.fail(err)
	for _, s := range sources {
		op, err := s.parse(into, !l.NoVerify)
		if err != nil {
			f.fail(err)
			continue
		}
		f.size += len(s.text)
		for range op.Walk() {
			f.operations++
		}
	}
}

func (r *loadReport) write(w io.Writer, format string) error {
	if format == "json" {
		return encodeJSON(w, r)
	}
	var b bytes.Buffer
	readable.Fprintf(&b, "%s, %d bytes, %s in %.3f s on %s: %.1f MB/s, %.0f operations/s\n\n",
		plural(r.Files, "file"), r.Bytes, plural(int(r.Operations), "operation"), r.Seconds, plural(r.Goroutines, "goroutine"), r.MBPerS, float64(r.Operations)/r.Seconds)
	t := columns(&b)
	fmt.Fprintln(t, "kind\trequests\tvalues\tbytes\t")
	for _, k := range r.Kinds {
		requests := "-"
		if k.Requests != nil {
			requests = readable.Sprintf("%d", *k.Requests)
		}
		readable.Fprintf(t, "%s\t%s\t%d\t%d\t\n", k.Kind, requests, k.Values, k.Bytes)
	}
	t.Flush()
	_, err := b.WriteTo(w)
	return err
}
