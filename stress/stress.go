// Package stress checks an interning table from many goroutines at once.
//
// [Run] takes any table, through a [Table] of functions. [RunAll] does the same
// for this module's own. Both work in rounds: goroutines intern, look up and
// erase overlapping keys and record what they see; then, with the table at rest,
// the harness checks that
//
//   - each key's history is linearizable, which gives one handle per live key;
//   - each handle holds its key, and knows whether it is erased;
//   - each erased value was cleaned up once, and no live one was;
//   - ids are unique and lead back to their values;
//   - the statistics add up.
//
// Run it under the race detector too. [Soak] makes far more calls, with cheaper checks.
package stress

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/irintern/irintern/intern"
)

// A Table adapts a table whose handles are of type H. Keys are numbers from zero
// up, and the adapter turns each into a different key of its own.
type Table[H comparable] struct {
	// Intern and Holds are required. Holds reports whether a handle, live or
	// erased, has the contents of a key.
	Intern func(key int) H
	Holds  func(h H, key int) bool

	// The rest may be nil, which leaves out the calls and checks that need them.
	Lookup     func(key int) (H, bool)
	Erase      func(H) bool
	EraseKey   func(key int) bool
	Erased     func(H) bool
	ID         func(H) uint32
	ByID       func(uint32) (H, bool)
	SetCleanup func(func(H))
	Stats      func() intern.Stats
}

// A Config says how to run. The zero Config is a short run.
type Config struct {
	// Duration is how long the run takes. Rounds are made short enough to end on time. However short it
	// is, there is a round for each size of key range; and if it is zero, those rounds have their full length.
	Duration time.Duration
	// Goroutines is four for each processor if it is zero.
	Goroutines int
	// Seed fixes each goroutine's calls, though not how they interleave, nor how many fit in the Duration.
	Seed uint64
}

func (c *Config) complete() error {
	if c.Goroutines < 0 {
		return fmt.Errorf("stress: cannot run %d goroutines", c.Goroutines)
	}
	c.Goroutines = cmp.Or(c.Goroutines, 4*runtime.GOMAXPROCS(0))
	return nil
}

// A Report counts what a run did.
type Report struct {
	Rounds                   int
	Interns, Lookups, Erases int // calls
	Values, Erased, Cleanups int // distinct handles, and what became of them
	// Histories is the number of one-key histories found linearizable. Undecided
	// counts those on which the checker ran out of time, which takes a stalled machine.
	Histories, Undecided int
}

// A Violation is the error for a table that broke a rule.
type Violation struct {
	Seed     uint64
	Round    int
	Rule     string
	Evidence string
}

// Error gives the rule on its first line, and then the evidence.
func (v *Violation) Error() string {
	return fmt.Sprintf("violation with seed %d in round %d: %s\n%s", v.Seed, v.Round, v.Rule, v.Evidence)
}

func violation(rule, format string, args ...any) *Violation {
	return &Violation{Rule: rule, Evidence: fmt.Sprintf(format, args...)}
}

// Run stresses tables made by open, a new one every few rounds. It returns a
// *[Violation] at the first broken rule, and ctx's error if that ends first.
func Run[H comparable](ctx context.Context, c Config, open func() Table[H]) (Report, error) {
	var report Report
	if err := c.complete(); err != nil {
		return report, err
	}
	random := rand.New(rand.NewPCG(c.Seed, 0))
	for pace := newPace(c.Duration, len(keyRanges)); pace.hasTime(); {
		table := open()
		if table.Intern == nil || table.Holds == nil {
			return report, errors.New("stress: a Table needs Intern and Holds")
		}
		l := newLedger(table, &report)
		for _, i := range random.Perm(len(keyRanges)) {
			if err := ctx.Err(); err != nil || !pace.hasTime() {
				return report, err
			}
			report.Rounds++
			shape := shapeOf(c.Goroutines, keyRanges[i], pace.calls(callsPerRound), random)
			if v := l.round(shape, random); v != nil {
				v.Seed, v.Round = c.Seed, report.Rounds
				return report, v
			}
			pace.done(shape.goroutines * shape.callsEach)
		}
	}
	return report, nil
}
