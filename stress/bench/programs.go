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
//	fresh    make a context for each file, and read and verify it there
//	opt      read each file, verify it, canonicalize it, run CSE, verify it again, and print it. The files take their turns,
//	         and the goroutines share the passes
func Jobs() []string { return names(jobs, func(k kind) string { return k.name }) }

// job makes a kind. start does what is not to be measured, and returns what is done with each file. That gives nil if
// it fails.
func job(name string, start func(*plan) func(file []byte) *ir.Operation) kind {
	run := func(ctx context.Context, p *plan) (outcome, error) {
		open := func(int) table[*ir.Operation] {
			do := start(p)
			return table[*ir.Operation]{
				intern: func(s stream, out []*ir.Operation) {
					for i := range out {
						out[i] = do(s.files[i])
					}
				},
				holds: func(op *ir.Operation, s *stream, i int) bool {
					return op != nil && (p.pool > 0 || bytes.HasPrefix(s.files[i], []byte(countComment(op))))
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

func readIntoOne(p *plan) func([]byte) *ir.Operation {
	c := newContext(p.dialects)
	return func(file []byte) *ir.Operation {
		op, _ := parse.File(c, "", file, parse.SkipVerify())
		return op
	}
}

func readIntoFresh(p *plan) func([]byte) *ir.Operation {
	return func(file []byte) *ir.Operation {
		op, _ := parse.File(newContext(p.dialects), "", file)
		return op
	}
}

func optimize(p *plan) func([]byte) *ir.Operation {
	c := newContext(p.dialects, ir.WithPool(ir.NewPool(p.pool)))
	return func(file []byte) *ir.Operation {
		op, err := parse.File(c, "", file)
		if err != nil || rewrite.Simplify(op) != nil || op.Verify() != nil {
			return nil
		}
		if op.Print(io.Discard, ir.PrintOptions{Custom: true, NoLocations: true}) != nil {
			return nil
		}
		return op
	}
}

// countComment returns a line that tells how many operations a program has.
func countComment(op *ir.Operation) string {
	n := 0
	for range op.Walk() {
		n++
	}
	return fmt.Sprintf("// %d\n", n)
}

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
		texts = append(texts, fmt.Sprintf("%s%s\n\x00", countComment(op), file))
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
