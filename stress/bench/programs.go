package bench

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

// A Program is files of MLIR text.
type Program struct {
	Name  string
	Files [][]byte
}

// A job is a kind whose workloads are programs, and in which a call is one file. mlir/programs.h has the twin of each.
var (
	programKind = job("program", readIntoOne)
	freshKind   = job("fresh", readIntoFresh)
	optKind     = job("opt", optimize)
	jobs        = []kind{programKind, freshKind, optKind}
)

// Jobs returns the names of what can be done with a [Program]:
//
//	program  read the files into one context, with no verification
//	fresh    make a context for each file, read and verify it there, and let the context go. It reports no memory
//	opt      read each file, verify it, canonicalize it, run CSE, verify it again, and print it. The files take their turns,
//	         and the goroutines share the passes
func Jobs() []string { return names(jobs, func(k kind) string { return k.name }) }

// A reading is what a job has made of a file. It is zero if the job has failed.
type reading struct {
	module     *ir.Operation // nil if the job has let go of it
	operations int           // how many it had, in that case
}

// matches reports whether r is the result of a job for a file that starts with its countComment.
func (r reading) matches(file []byte) bool {
	if r.module != nil {
		r.operations = countOperations(r.module)
	}
	return bytes.HasPrefix(file, []byte(countComment(r.operations)))
}

// job makes a kind. start does what is not to be measured, and returns what is done with each file.
func job(name string, start func(*plan) func(file []byte) reading) kind {
	run := func(ctx context.Context, p *plan) (outcome, error) {
		open := func(int) table[reading] {
			do := start(p)
			return table[reading]{
				intern: func(s stream, out []reading) {
					for i := range out {
						out[i] = do(s.files[i])
					}
				},
				holds: func(r reading, s *stream, i int) bool {
					optimized := p.pool > 0 && r.module != nil // which leaves fewer operations
					return optimized || r.matches(s.files[i])
				},
			}
		}
		return inGo(Ours, false, open).run(ctx, p)
	}
	return kind{name: name, ours: contender{name: Ours, run: run}, inMLIR: true, spelled: true}
}

func newContext(dialects bool, options ...ir.Option) *ir.Context {
	options = append(options, ir.AllowUnregistered())
	if dialects {
		return core.NewContext(options...)
	}
	return ir.NewContext(options...)
}

func readIntoOne(p *plan) func([]byte) reading {
	c := newContext(p.dialects)
	return func(file []byte) reading {
		op, _ := parse.File(c, "", file, parse.SkipVerify())
		return reading{module: op}
	}
}

func readIntoFresh(p *plan) func([]byte) reading {
	return func(file []byte) reading {
		op, err := parse.File(newContext(p.dialects), "", file)
		if err != nil {
			return reading{}
		}
		return reading{operations: countOperations(op)}
	}
}

func optimize(p *plan) func([]byte) reading {
	c := newContext(p.dialects, ir.WithPool(ir.NewPool(p.pool)))
	return func(file []byte) reading {
		op, err := parse.File(c, "", file)
		if err != nil || rewrite.Simplify(op) != nil || op.Verify() != nil {
			return reading{}
		}
		if op.Print(io.Discard, ir.PrintOptions{Custom: true, NoLocations: true}) != nil {
			return reading{}
		}
		return reading{module: op}
	}
}

func countOperations(op *ir.Operation) (n int) {
	for range op.Walk() {
		n++
	}
	return n
}

// countComment returns a line that tells how many operations a program has.
func countComment(operations int) string { return fmt.Sprintf("// %d\n", operations) }

// chosenJobs returns the jobs to measure, each with a workload for each program.
func (c *Config) chosenJobs() ([]kind, error) {
	chosen := slices.DeleteFunc(slices.Clone(jobs), func(k kind) bool { return !slices.Contains(c.Jobs, k.name) })
	for _, p := range c.Programs {
		texts, err := p.texts(c.CoreDialects)
		if err != nil {
			return nil, err
		}
		for i, k := range chosen {
			chosen[i].workloads = append(k.workloads, programWorkload(p.Name, k.name, texts))
		}
	}
	return chosen, nil
}

// texts reads each file once beforehand, and returns them with the longest first. A text starts with its
// countComment, which each contender must match, and ends with the NUL that MLIR's lexer needs.
func (p Program) texts(dialects bool) (texts []string, _ error) {
	for _, file := range p.Files {
		op, err := parse.File(newContext(dialects), p.Name, file, parse.SkipVerify())
		if err != nil {
			return nil, err
		}
		texts = append(texts, fmt.Sprintf("%s%s\n\x00", countComment(countOperations(op)), file))
	}
	slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return texts, nil
}

func programWorkload(name, job string, texts []string) workload {
	w := workload{name: name, most: len(texts)}
	if job == optKind.name {
		w.most = 0
	}
	w.plan = func(c *Config, goroutines int) *plan {
		p := &plan{passes: 1, keys: len(texts), values: len(texts), texts: texts, dialects: c.CoreDialects}
		switch job {
		case optKind.name:
			p.pool, goroutines = goroutines, 1
		case freshKind.name:
			const enough = 256 << 10 // bytes, so that short files take long enough to time
			p.passes = 1 + enough/len(strings.Join(texts, ""))
			p.keepsNothing = true
		}
		p.phases = [][]*stream{divide(texts, goroutines)}
		return p
	}
	return w
}

// divide gives each text to the goroutine that has the least so far.
func divide(texts []string, goroutines int) []*stream {
	streams, loads := each(goroutines, func(int) []uint32 { return nil }), make([]int, goroutines)
	for i, text := range texts {
		g := slices.Index(loads, slices.Min(loads))
		streams[g].files = append(streams[g].files, []byte(strings.TrimSuffix(text, "\x00")))
		streams[g].keys = append(streams[g].keys, uint32(i))
		loads[g] += len(text)
	}
	return streams
}
