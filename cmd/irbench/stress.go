package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/irintern/irintern/stress"
)

type stressCommand struct {
	Duration   *time.Duration `placeholder:"TIME" help:"How long to run. Default: 10s, or no limit with --calls."`
	Goroutines int            `default:"64" help:"Number of goroutines."`
	Seed       *uint64        `placeholder:"N" help:"Seed of the goroutines' calls. Default: a random one."`
	Soak       bool           `help:"Make far more calls, with cheap checks and no histories."`
	Calls      int64          `placeholder:"N" help:"End a soak after so many calls."`
	Format     string         `enum:"table,json" default:"table" help:"Output: ${enum}."`
}

// Validate is called by the flag parser.
func (s *stressCommand) Validate() error {
	if s.Duration != nil && *s.Duration <= 0 {
		return errors.New("--duration must be positive")
	}
	if s.Calls < 0 || s.Calls > 0 && !s.Soak {
		return errors.New("--calls must be positive, and needs --soak")
	}
	if s.Goroutines < 1 || s.Goroutines > 1<<14 {
		return fmt.Errorf("--goroutines must be from 1 to %d, not %d", 1<<14, s.Goroutines)
	}
	return nil
}

// A stressOutcome is what the command prints. It has Tables or Soaked.
type stressOutcome struct {
	Seed       uint64              `json:"seed"`
	Goroutines int                 `json:"goroutines"`
	Seconds    float64             `json:"seconds"`
	Tables     []stressedTable     `json:"tables,omitzero"`
	Soaked     []stress.SoakReport `json:"soaked,omitzero"`
	// Error is a violation or an interrupt.
	Error string `json:"error,omitzero"`
}

// A stressedTable is a [stress.Report] with names for JSON.
type stressedTable struct {
	Table     string `json:"table"`
	Rounds    int    `json:"rounds"`
	Interns   int    `json:"interns"`
	Lookups   int    `json:"lookups"`
	Erases    int    `json:"erases"`
	Values    int    `json:"values"`
	Erased    int    `json:"erased"`
	Cleanups  int    `json:"cleanups"`
	Histories int    `json:"histories"`
	Undecided int    `json:"undecided"`
}

func (s *stressCommand) Run(c *console) error {
	config := stress.Config{Goroutines: s.Goroutines, Seed: *cmp.Or(s.Seed, new(rand.Uint64()))}
	limit := readable.Sprintf("%d calls", s.Calls)
	if s.Duration != nil || s.Calls == 0 {
		config.Duration = *cmp.Or(s.Duration, new(10*time.Second))
		limit = config.Duration.String()
	}
	if s.Format == "table" { // first, so that even a crash leaves the seed
		fmt.Fprintf(c.stdout, "seed %d, %s, %s\n", config.Seed, plural(s.Goroutines, "goroutine"), limit)
	}
	outcome, start := stressOutcome{Seed: config.Seed, Goroutines: s.Goroutines}, time.Now()
	var err error
	if s.Soak {
		outcome.Soaked, err = s.soak(c, config)
	} else {
		err = stress.RunAll(c.ctx, config, func(table string, r stress.Report) {
			outcome.Tables = append(outcome.Tables, stressedTable{
				table, r.Rounds, r.Interns, r.Lookups, r.Erases, r.Values, r.Erased, r.Cleanups, r.Histories, r.Undecided,
			})
		})
	}
	outcome.Seconds = time.Since(start).Seconds()
	if err != nil {
		outcome.Error = err.Error()
	}
	if s.Format == "json" {
		return cmp.Or(err, encodeJSON(c.stdout, outcome))
	}
	return cmp.Or(err, outcome.writeTable(c.stdout))
}

// soak shows its progress as a bar on a terminal, and otherwise as a line now and then.
func (s *stressCommand) soak(c *console, config stress.Config) ([]stress.SoakReport, error) {
	const steps, quiet = 1000, 10 * time.Second
	bar, clearBar := progress(c.stderr, "soak")
	defer clearBar()
	start := time.Now()
	lastLine := start
	return stress.Soak(c.ctx, stress.SoakConfig{Config: config, Calls: s.Calls, Progress: func(calls int64) {
		done := min(max(share(calls, s.Calls), share(time.Since(start), config.Duration)), 1)
		if bar != nil {
			bar(int(done*steps), steps)
		} else if time.Since(lastLine) >= quiet {
			lastLine = time.Now()
			readable.Fprintf(c.stderr, "%.0f%%: %d calls in %v\n", 100*done, calls, time.Since(start).Round(time.Second))
		}
	}})
}

// share returns how much of a limit is used. A limit of zero is none.
func share[N int64 | time.Duration](used, limit N) float64 {
	if limit == 0 {
		return 0
	}
	return float64(used) / float64(limit)
}

func (o *stressOutcome) writeTable(w io.Writer) error {
	t, undecided := columns(w), 0
	if o.Soaked != nil {
		fmt.Fprintln(t, "table\tcalls\tMcalls/s\terased\tcycles\tfirst heap, MB\tlast heap, MB\t")
	} else {
		fmt.Fprintln(t, "table\trounds\tinterns\tlookups\terases\tvalues\terased\tcleanups\thistories\tundecided\t")
	}
	for _, r := range o.Soaked {
		readable.Fprintf(t, "%s\t%d\t%.1f\t%d\t%d\t%.1f\t%.1f\t\n", r.Table,
			r.Calls, float64(r.Calls)/r.Seconds/1e6, r.Erased, r.Cycles, float64(r.FirstHeap)/1e6, float64(r.LastHeap)/1e6)
	}
	for _, r := range o.Tables {
		readable.Fprintf(t, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t\n", r.Table,
			r.Rounds, r.Interns, r.Lookups, r.Erases, r.Values, r.Erased, r.Cleanups, r.Histories, r.Undecided)
		undecided += r.Undecided
	}
	if err := t.Flush(); err != nil || o.Error != "" {
		return err
	}
	verdict := "no violations"
	if undecided > 0 {
		verdict = fmt.Sprintf("no violation was found, but %d of the histories could not be decided", undecided)
	}
	_, err := fmt.Fprintln(w, verdict)
	return err
}
