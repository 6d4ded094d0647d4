//go:build torture

package explore

import (
	"fmt"
	"slices"
	"strings"

	"github.com/irintern/irintern/intern/schedule"
)

// A Failure is a case and a schedule under which a table breaks a rule.
type Failure struct {
	Case     Case
	Schedule schedule.Schedule
	Rule     error
}

// Check runs a case once. If it breaks a rule, Check returns a *[Failure] that has been shrunk.
func (c Case) Check(policy schedule.Policy) (schedule.Schedule, error) {
	taken, err := c.Run(policy)
	if err != nil {
		return taken, shrink(&Failure{c, taken, err})
	}
	return taken, nil
}

// shrink removes turns and calls from a failure for as long as it still fails.
func shrink(f *Failure) *Failure {
	for {
		simpler := f.withFewerTurns()
		if simpler == nil {
			simpler = f.withFewerCalls()
		}
		if simpler == nil {
			return f
		}
		f = simpler
	}
}

func (f *Failure) withFewerTurns() *Failure {
	for _, s := range f.Schedule.Simpler() {
		if taken, err := f.Case.Run(s.Follow()); err != nil && len(taken) < len(f.Schedule) {
			return &Failure{f.Case, taken, err}
		}
	}
	return nil
}

func (f *Failure) withFewerCalls() *Failure {
	for g, calls := range f.Case.Goroutines {
		for i := range calls {
			c := f.Case
			c.Goroutines = slices.Clone(c.Goroutines)
			c.Goroutines[g] = slices.Delete(slices.Clone(calls), i, i+1)
			if simpler := c.failureNear(f.Schedule); simpler != nil {
				return simpler
			}
		}
	}
	for i := range f.Case.Setup {
		c := f.Case
		c.Setup = slices.Delete(slices.Clone(c.Setup), i, i+1)
		if simpler := c.failureNear(f.Schedule); simpler != nil {
			return simpler
		}
	}
	return nil
}

// failureNear looks for a failure under a schedule that was made for more calls. That one may now stop a
// goroutine in another place, so it also tries some schedules with one preemption.
func (c Case) failureNear(s schedule.Schedule) (f *Failure) {
	tries := 500
	try := func(s schedule.Schedule) (schedule.Schedule, bool) {
		taken, err := c.Run(s.Follow())
		if err != nil {
			f = &Failure{c, taken, err}
		}
		tries--
		return taken, err == nil && tries > 0
	}
	if _, passed := try(s); passed {
		schedule.Every(1, try)
	}
	return f
}

// Error gives the rule, the case, and then each step of the goroutines.
func (f *Failure) Error() string {
	turns := slices.DeleteFunc(slices.Clone(f.Schedule), func(t schedule.Turn) bool { return t.Steps == 0 })
	return fmt.Sprintf("%v\n\n%v\n  turns, as {goroutine steps}: %v\n\n%s", f.Rule, f.Case, turns, f.Case.Trace(f.Schedule))
}

// Trace runs a case, and returns a line for each call, step and event of its goroutines. A step that is
// repeated takes one line.
func (c Case) Trace(s schedule.Schedule) string {
	var lines []string
	last, repeats, running := "", 0, schedule.Outside
	write := func(goroutine int, line string) {
		if goroutine == schedule.Outside {
			return
		}
		if goroutine != running {
			running, last = goroutine, ""
			lines = append(lines, fmt.Sprintf("goroutine %d runs:", goroutine))
		}
		if line == last {
			repeats++
			lines[len(lines)-1] = fmt.Sprintf("%s (%d times)", line, repeats)
			return
		}
		last, repeats = line, 1
		lines = append(lines, line)
	}
	c.watch(s.Follow(), watcher{
		step:  func(g int, access schedule.Access, _ uintptr) { write(g, "      "+schedule.Describe(access)) },
		event: func(g int, event schedule.Event) { write(g, "    * "+string(event)) },
		call: func(g int, call Call, result string) {
			write(g, strings.TrimRight(fmt.Sprint("  ", call, " ", result), " "))
		},
	})
	return strings.Join(lines, "\n")
}
