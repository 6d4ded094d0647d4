package stress

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"
)

// A SoakConfig says how long to soak. The run ends when its Duration or its Calls is reached; one that is zero
// sets no limit, but one of them must be set.
type SoakConfig struct {
	Config
	Calls int64
	// Progress, if it is not nil, is called between rounds with the calls made so far.
	Progress func(calls int64)
}

// A SoakReport counts what a soak did to one table.
type SoakReport struct {
	Table  string `json:"table"`
	Calls  int64  `json:"calls"`
	Erased int64  `json:"erased"`
	Cycles int    `json:"cycles"` // how often the heap was weighed
	// Seconds includes the checks.
	Seconds float64 `json:"seconds"`
	// FirstHeap and LastHeap are the bytes of the process's heap after the first cycle and the last.
	FirstHeap uint64 `json:"first_heap"`
	LastHeap  uint64 `json:"last_heap"`
}

// Soak runs each of package intern's five tables in turn, for an equal share of the limits. It records no
// history, so it makes some twenty times the calls of [RunAll]. It checks that a key never has two live
// handles, that handles hold their keys, that each erased value is cleaned up once, and that the heap stays
// flat. Its last subject, "survivors", uses all five together, and weighs them while they have values. It returns a
// report for each subject that it has started, and a *[Violation] at the first broken rule.
func Soak(ctx context.Context, c SoakConfig) (reports []SoakReport, _ error) {
	if err := c.complete(); err != nil {
		return nil, err
	}
	if c.Duration <= 0 && c.Calls <= 0 {
		return nil, errors.New("stress: a soak needs a duration or a number of calls")
	}
	start, made := time.Now(), int64(0)
	for i, s := range soakSubjects {
		limits := soakLimits{deadline: start.Add(math.MaxInt64), calls: math.MaxInt64}
		if c.Duration > 0 {
			limits.deadline = start.Add(c.Duration / time.Duration(len(soakSubjects)) * time.Duration(i+1))
		}
		if c.Calls > 0 {
			limits.calls = (c.Calls-made-1)/int64(len(soakSubjects)-i) + 1
		}
		report, err := s.soak(ctx, c.Config, limits, func(calls int64) {
			if c.Progress != nil {
				c.Progress(made + calls)
			}
		})
		report.Table = s.name
		reports = append(reports, report)
		if err != nil {
			return reports, fmt.Errorf("%s: %w", s.name, err)
		}
		made += report.Calls
	}
	return reports, nil
}

// soakLimits are one table's share of a soak.
type soakLimits struct {
	deadline time.Time
	calls    int64
}
