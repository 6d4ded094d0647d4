// Package bench measures this module's tables beside their peers. It is what
// "irbench run" runs.
//
// Every table gets the same keys in the same order, in alternating trials, and
// every handle that it returns is checked.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
)

// A Config says what to measure. A zero field takes its default.
type Config struct {
	// Kinds names the kinds of value, from [Kinds]. The default is "string".
	Kinds []string
	// Workloads names the workloads, from [Workloads]. The default is "keys" if
	// there are Keys, and otherwise all the others.
	Workloads []string
	// Keys are the calls of the "keys" and "small" workloads, in order. If
	// Workloads names neither, "keys" is added.
	Keys []string
	// TableCalls is the number of calls that each table of the "small" workload
	// gets, up to 2^25. The default is 1,000. A trial may make up to 2^18 tables.
	TableCalls int
	// Programs are each measured as a workload of each of the Jobs. If there are any, there is no default kind.
	Programs []Program
	// Jobs names what is done with the programs, from [Jobs]. The default is "program", which reads them.
	Jobs []string
	// CoreDialects has both sides know the core dialects when they read programs.
	CoreDialects bool
	// Goroutines lists the numbers of goroutines, each up to 1,024. The default
	// is the powers of two up to GOMAXPROCS.
	Goroutines []int
	// Values is the size of a large table, from 1,024 to 2^25. The default is 2^20.
	Values int
	// Repeats is the number of trials of each table, up to 1,000. The default is 6, the fewest
	// for which benchstat gives an interval.
	Repeats int
	// KeyLengths lists the lengths of generated strings, each from 4 to 4,096. A key is given one at
	// random. The default is a mix from 4 to 256.
	KeyLengths []int
	// Seed chooses the generated strings, and the order of all calls.
	Seed uint64
	// Peers names the Go peers to run, from [Peers]. If it is nil, all do.
	Peers []string
	// MLIR adds MLIR 22's own uniquer, which is built with g++.
	MLIR bool
	// Progress, if not nil, is called after each trial, while nothing is timed.
	Progress func(done, total int)
}

// Ours is the name of this module's table in a [Result].
const Ours = "irintern"

// A contender is one way to intern a kind.
type contender struct {
	name   string
	erases bool
	serial bool // it must not be used by two goroutines
	single bool // a trial has only one table of it, and cannot make another
	run    func(context.Context, *plan) (outcome, error)
}

// A kind is a family of values, one for each number.
type kind struct {
	name      string
	ours      contender
	peers     []contender
	inMLIR    bool
	spelled   bool       // its keys are texts
	workloads []workload // if it has its own
}

var kinds = slices.Concat([]kind{stringKind, weakStringKind}, irKinds, []kind{affineSumKind, affineMapKind, sdbmKind, constantKind})

// Kinds returns the names of the kinds of value.
func Kinds() []string { return names(kinds, func(k kind) string { return k.name }) }

// Workloads returns the names of the workloads.
func Workloads() []string { return names(workloads, func(w workload) string { return w.name }) }

// Peers returns the names of the Go peers, which intern only strings.
func Peers() []string { return names(stringKind.peers, func(c contender) string { return c.name }) }

func names[T any](all []T, name func(T) string) (list []string) {
	for _, x := range all {
		list = append(list, name(x))
	}
	return list
}

func known(what string, given, all []string) error {
	for _, name := range given {
		if !slices.Contains(all, name) {
			return fmt.Errorf("unknown %s %q: choose from %s", what, name, strings.Join(all, ", "))
		}
	}
	return nil
}

func within(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, least, most, n)
	}
	return nil
}

// complete fills in the defaults, and checks the rest.
func (c *Config) complete() error {
	c.Values, c.Repeats = cmp.Or(c.Values, 1<<20), cmp.Or(c.Repeats, 6)
	c.TableCalls = cmp.Or(c.TableCalls, 1000)
	if len(c.KeyLengths) == 0 {
		c.KeyLengths = mixedLengths
	}
	if len(c.Kinds) == 0 && (len(c.Programs) == 0 || len(c.Keys) > 0) {
		c.Kinds = []string{stringKind.name}
	}
	if len(c.Jobs) == 0 {
		c.Jobs = []string{programKind.name}
	}
	if c.Peers == nil {
		c.Peers = Peers()
	}
	switch hasKeys := len(c.Keys) > 0; {
	case len(c.Workloads) == 0:
		c.Workloads = slices.DeleteFunc(Workloads(), func(name string) bool { return (name == keysWorkload) != hasKeys })
	case hasKeys && !slices.Contains(c.Workloads, keysWorkload) && !slices.Contains(c.Workloads, smallWorkload):
		c.Workloads = append(slices.Clone(c.Workloads), keysWorkload)
	case !hasKeys && slices.Contains(c.Workloads, keysWorkload):
		return errors.New("the keys workload needs a file of keys")
	}
	if len(c.Keys) > 0 && !slices.Contains(c.Kinds, stringKind.name) {
		return errors.New("keys are strings, so the kinds must include string")
	}
	c.Goroutines = slices.Compact(slices.Sorted(slices.Values(c.Goroutines)))
	if len(c.Goroutines) == 0 {
		for n := 1; n <= min(runtime.GOMAXPROCS(0), maxGoroutines); n *= 2 {
			c.Goroutines = append(c.Goroutines, n)
		}
	}
	return cmp.Or(
		known("kind", c.Kinds, Kinds()),
		known("workload", c.Workloads, Workloads()),
		known("job", c.Jobs, Jobs()),
		known("peer", c.Peers, Peers()),
		within("goroutines", c.Goroutines[0], 1, maxGoroutines),
		within("goroutines", slices.Max(c.Goroutines), 1, maxGoroutines),
		within("values", c.Values, hotValues, 1<<25),
		c.checkKeyLengths(),
		c.checkTableCalls(),
		within("repeats", c.Repeats, 1, 1000),
		within("the number of keys", len(c.Keys), 0, 1<<25))
}

const maxGoroutines = 1024

// A heat is the trials that are compared with each other.
type heat struct {
	kind       kind
	workload   workload
	goroutines int
	contenders []contender // ours first
}

// chosen returns the kinds to measure, each with its workloads.
func (c *Config) chosen() (chosen []kind, _ error) {
	for _, k := range kinds {
		if k.workloads == nil {
			k.workloads = workloads
		}
		k.workloads = slices.DeleteFunc(slices.Clone(k.workloads), func(w workload) bool {
			return !slices.Contains(c.Workloads, w.name) || w.spelled && !k.spelled
		})
		if slices.Contains(c.Kinds, k.name) {
			chosen = append(chosen, k)
		}
	}
	jobs, err := c.chosenJobs()
	return append(chosen, jobs...), err
}

func (c *Config) heats(kinds []kind, mlir *mlirPeer) (heats []heat) {
	for _, k := range kinds {
		field := []contender{k.ours}
		for _, peer := range k.peers {
			if slices.Contains(c.Peers, peer.name) {
				field = append(field, peer)
			}
		}
		if mlir != nil && k.inMLIR {
			field = append(field, mlir.contenders(k.name)...)
		}
		for _, w := range k.workloads {
			if w.fresh {
				w.most = c.smallTableCount() // a goroutine with no table would be idle
			}
			counts := slices.Clone(c.Goroutines)
			for i, n := range counts {
				counts[i] = min(n, cmp.Or(w.most, n))
			}
			for _, n := range slices.Compact(counts) {
				heats = append(heats, heat{k, w, n, slices.DeleteFunc(slices.Clone(field), func(c contender) bool {
					return w.erases && !c.erases || w.fresh && c.single || n > 1 && c.serial
				})})
			}
		}
	}
	return heats
}

// Run measures, and returns a result for each kind, workload, number of
// goroutines and table, in that order. If a table gives a wrong answer or ctx
// ends, it returns the results so far and an error.
func Run(ctx context.Context, c Config) (results []Result, err error) {
	if err := c.complete(); err != nil {
		return nil, err
	}
	chosen, err := c.chosen()
	if err != nil {
		return nil, err
	}
	var mlir *mlirPeer
	if c.MLIR {
		mlir, err = buildMLIR(ctx)
		if err != nil {
			return nil, err
		}
		defer mlir.remove()
	}
	heats, done, total := c.heats(chosen, mlir), 0, 0
	for _, h := range heats {
		total += len(h.contenders) * h.rounds(&c)
	}
	for _, h := range heats {
		more, err := h.run(ctx, &c, func() {
			done++
			if c.Progress != nil {
				c.Progress(done, total)
			}
		})
		if err != nil {
			return results, cmp.Or(ctx.Err(), err)
		}
		results = append(results, scaled(more, results)...)
	}
	return results, nil
}

// rounds counts the repeats, and the round in which each call is timed.
func (h *heat) rounds(c *Config) int {
	if h.workload.latency {
		return c.Repeats + 1
	}
	return c.Repeats
}

func (h *heat) run(ctx context.Context, c *Config, progress func()) ([]Result, error) {
	p := h.workload.plan(c, h.goroutines)
	if h.kind.spelled {
		p.spell(c)
	}
	outcomes := make([][]outcome, len(h.contenders))
	for round := range h.rounds(c) {
		p.latency = round == c.Repeats
		for turn := range h.contenders {
			i := (turn + round) % len(h.contenders) // nobody always follows the same one
			var o outcome
			err := ctx.Err()
			if err == nil {
				labels := pprof.Labels("kind", h.kind.name, "workload", h.workload.name, "table", h.contenders[i].name)
				pprof.Do(ctx, labels, func(ctx context.Context) { o, err = h.contenders[i].run(ctx, p) })
			}
			if err == nil && o.values != p.values {
				err = fmt.Errorf("it holds %d values, want %d", o.values, p.values)
			}
			if err != nil {
				return nil, fmt.Errorf("%s failed on %s %s: %w", h.contenders[i].name, h.kind.name, h.workload.name, err)
			}
			outcomes[i] = append(outcomes[i], o)
			progress()
		}
	}
	return h.summarize(p, outcomes, c.Repeats), nil
}
