package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/irintern/irintern/stress"
)

type stressCommand struct {
	Duration   time.Duration `default:"10s" help:"How long to run."`
	Goroutines int           `default:"64" help:"Number of goroutines."`
	Seed       *uint64       `placeholder:"N" help:"Seed of the goroutines' calls. Default: a random one."`
}

// Validate is called by the flag parser.
func (s *stressCommand) Validate() error {
	if s.Duration <= 0 {
		return errors.New("--duration must be positive")
	}
	if s.Goroutines < 1 || s.Goroutines > 1<<14 {
		return fmt.Errorf("--goroutines must be from 1 to %d, not %d", 1<<14, s.Goroutines)
	}
	return nil
}

func (s *stressCommand) Run(c *console) error {
	config := stress.Config{Duration: s.Duration, Goroutines: s.Goroutines, Seed: *cmp.Or(s.Seed, new(rand.Uint64()))}
	fmt.Fprintf(c.stdout, "seed %d, %s, %v\n", config.Seed, plural(s.Goroutines, "goroutine"), s.Duration)
	t := columns(c.stdout)
	fmt.Fprintln(t, "table\trounds\tinterns\tlookups\terases\tvalues\terased\tcleanups\thistories\tundecided\t")
	err := stress.RunAll(c.ctx, config, func(table string, r stress.Report) {
		readable.Fprintf(t, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t\n", table,
			r.Rounds, r.Interns, r.Lookups, r.Erases, r.Values, r.Erased, r.Cleanups, r.Histories, r.Undecided)
	})
	if err = cmp.Or(err, t.Flush()); err == nil {
		_, err = fmt.Fprintln(c.stdout, "no violations")
	}
	return err
}
