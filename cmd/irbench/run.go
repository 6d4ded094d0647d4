package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/irintern/irintern/stress/bench"
)

// quickCommand is the benchmark that needs no arguments.
type quickCommand struct{}

func (quickCommand) Run(c *console) error {
	run := runCommand{
		Workloads: []string{"hot", "cold", "insert"}, Goroutines: []int{min(runtime.GOMAXPROCS(0), 1024)},
		Values: 1 << 17, Repeats: 3, Format: "table",
	}
	if err := run.Run(c); err != nil {
		return err
	}
	_, err := fmt.Fprintln(c.stdout, `This was a short run on small tables. "irbench run" is the full one.`)
	return err
}

type runCommand struct {
	Kinds      []string `placeholder:"NAME" help:"Kinds of value: ${kinds}; or all. Default: string."`
	Workloads  []string `placeholder:"NAME" help:"Workloads: ${workloads}. Default: keys with --keys, otherwise the rest."`
	Keys       string   `placeholder:"FILE" help:"Intern the lines of a file (- is standard input), in the keys or small workload."`
	TableCalls int      `default:"1000" help:"Calls that each table of the small workload gets."`
	Programs   []string `sep:"none" placeholder:"PATH,..." help:"Time the reading of an MLIR file, or of the .mlir files in a folder. A value that names a file is not split at its commas."`
	Jobs       []string `placeholder:"NAME" help:"What to time with --programs: program (read into one context), fresh (read each into a new context), opt (as opt --canonicalize --cse). Default: program."`
	Goroutines []int    `placeholder:"N" help:"Numbers of goroutines. Default: powers of two up to the core count."`
	Values     int      `default:"1048576" help:"Values in a large table."`
	Repeats    int      `default:"6" help:"Trials of each table."`
	KeyLengths []int    `placeholder:"N" help:"Lengths of generated strings: one, or several to mix. Default: a mix from 4 to 256."`
	Seed       uint64   `help:"Seed of the generated strings, and of the order of calls."`
	Peers      []string `placeholder:"NAME" help:"Go peers: ${peers}; or none. Default: all."`
	MLIR       bool     `name:"mlir" help:"Also run MLIR 22's uniquer. Needs g++, libmlir-22-dev and llvm-22-dev."`
	Format     string   `enum:"table,json,benchstat" default:"table" help:"Output: ${enum}."`
	Plot       string   `placeholder:"FILE" help:"Plot throughput against goroutines, to a .svg or .png file."`
	CPUProfile string   `name:"cpuprofile" placeholder:"FILE" help:"Write a CPU profile, labelled by kind, workload and table."`
	MemProfile string   `name:"memprofile" placeholder:"FILE" help:"Write a heap profile of all that was allocated."`
	knowing
	splitting
}

// Validate is called by the flag parser.
func (r *runCommand) Validate() error {
	if r.Values < 1 || r.Repeats < 1 {
		return errors.New("--values and --repeats must be positive")
	}
	if r.TableCalls < 1 {
		return errors.New("--table-calls must be positive")
	}
	if format := plotFormat(r.Plot); r.Plot != "" && format != "svg" && format != "png" {
		return fmt.Errorf("--plot %s: the name must end in .svg or .png", r.Plot)
	}
	return nil
}

func (r *runCommand) Run(c *console) error {
	config, err := r.config(c)
	if err != nil {
		return err
	}
	if err := cmp.Or(writable(r.Plot), writable(r.CPUProfile), writable(r.MemProfile)); err != nil {
		return err
	}
	var clearBar func()
	config.Progress, clearBar = progress(c.stderr, "trials")
	var profile strings.Builder
	if r.CPUProfile != "" {
		if err := pprof.StartCPUProfile(&profile); err != nil {
			return err
		}
	}
	results, err := bench.Run(c.ctx, config)
	if r.CPUProfile != "" {
		pprof.StopCPUProfile()
	}
	clearBar()
	if len(results) == 0 {
		return err
	}
	// What was measured before an interrupt is still written.
	return cmp.Or(err,
		formats[r.Format](c.stdout, results),
		save(r.Plot, func(w io.Writer) error { return writePlot(w, plotFormat(r.Plot), results) }),
		save(r.MemProfile, func(w io.Writer) error { return pprof.Lookup("allocs").WriteTo(w, 0) }),
		save(r.CPUProfile, func(w io.Writer) error {
			_, err := io.WriteString(w, profile.String())
			return err
		}))
}

func (r *runCommand) config(c *console) (config bench.Config, err error) {
	config = bench.Config{
		Kinds: r.Kinds, Workloads: r.Workloads, Goroutines: r.Goroutines, TableCalls: r.TableCalls,
		Values: r.Values, Repeats: r.Repeats, KeyLengths: r.KeyLengths, Seed: r.Seed, Peers: r.Peers, MLIR: r.MLIR,
		Jobs: r.Jobs, CoreDialects: r.Dialects == coreDialects,
	}
	if slices.Equal(r.Kinds, []string{"all"}) {
		config.Kinds = bench.Kinds()
	}
	if slices.Equal(r.Peers, []string{"none"}) {
		config.Peers = []string{}
	}
	paths := splitPaths(r.Programs)
	for _, path := range paths {
		program, err := r.program(c, path)
		if err != nil {
			return config, err
		}
		program.Name = shortName(path, paths)
		config.Programs = append(config.Programs, program)
	}
	if r.Keys != "" {
		config.Keys, err = readKeys(c, r.Keys)
	}
	return config, err
}

// program reads a file or a folder. It parses each text once, so that an error has its true place.
func (r *runCommand) program(c *console, path string) (bench.Program, error) {
	var program bench.Program
	for _, f := range inputs(path) {
		if len(f.errs) > 0 {
			return program, f.errs[0]
		}
		sources, err := r.sources(c, f.path)
		if err != nil {
			return program, err
		}
		for _, s := range sources {
			if _, err := s.parse(r.Dialects.newContext(), false); err != nil {
				return program, err
			}
			program.Files = append(program.Files, s.text)
		}
	}
	return program, nil
}

// shortName returns the last element of a path, unless another path ends in it too. Their results would then
// pass for trials of one benchmark.
func shortName(path string, all []string) string {
	base := filepath.Base(path)
	if slices.ContainsFunc(all, func(other string) bool { return other != path && filepath.Base(other) == base }) {
		return path
	}
	return base
}

// readKeys returns the lines of a file that are not empty.
func readKeys(c *console, path string) ([]string, error) {
	text, err := readText(c, path)
	if err != nil {
		return nil, err
	}
	keys := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(keys) == 0 {
		return nil, fmt.Errorf("%s has no keys: it needs one on each line", path)
	}
	return keys, nil
}

// progress draws a bar if w is a terminal.
func progress(w io.Writer, description string) (update func(done, total int), clear func()) {
	if f, ok := w.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return nil, func() {}
	}
	bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
		progressbar.OptionSetDescription(description), progressbar.OptionClearOnFinish())
	return func(done, total int) {
		bar.ChangeMax(total)
		bar.Set(done)
	}, func() { bar.Clear() }
}
