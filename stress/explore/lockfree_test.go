//go:build torture && !lifesize

package explore

import (
	"math/rand/v2"
	"testing"

	"github.com/irintern/irintern/intern/schedule"
)

// mostSteps is the bound on a call here. No call of these cases comes near maxSteps, which ends a run.
const mostSteps = 1000

// stopAtEachStep stops the goroutine that makes an edge's trigger for ever, at each of its steps in turn. Two
// others must finish every kind of call, on the same keys and the same page.
func stopAtEachStep(t *testing.T, events ...schedule.Event) {
	random, sum, longest := rand.New(rand.NewPCG(1, 1)), tally{T: t}, 0
	for _, e := range edgesOf(events...) {
		key := e.Trigger.Key
		c := e.With([]Call{e.Trigger},
			[]Call{{Intern, key}, {Erase, key}, {Intern, key}, {Intern, e.New}, {Erase, e.Near}, {Lookup, e.Near}},
			[]Call{{Lookup, key}, {EraseKey, e.Near}, {Intern, e.Near}, {Erase, e.Latest}, {EraseKey, key}, {Intern, e.Latest}})
		alone := sum.check(c, schedule.Schedule{}.Follow())[0].Steps
		for steps := 1; steps < alone; steps++ {
			for _, others := range []schedule.Policy{
				schedule.Schedule{}.Follow(),
				schedule.Schedule{{Goroutine: 2, Steps: schedule.ToTheEnd}}.Follow(),
				schedule.Randomly(random, 4),
			} {
				taken := sum.check(c, schedule.Stopping(0, steps, others))
				longest = max(longest, longestCall(c, taken))
			}
		}
	}
	t.Logf("%d schedules; the longest call took %d steps", sum.schedules, longest)
	if longest > mostSteps || sum.schedules == 0 {
		t.Errorf("a call may take %d steps", mostSteps)
	}
}

func longestCall(c Case, s schedule.Schedule) (longest int) {
	steps := map[int]int{}
	c.watch(s.Follow(), watcher{
		call: func(g int, _ Call, _ string) { steps[g] = 0 },
		step: func(g int, _ schedule.Access, _ uintptr) {
			if g != schedule.Outside {
				steps[g]++
				longest = max(longest, steps[g])
			}
		},
	})
	return longest
}

func TestLockFreeBesideAStoppedInsert(t *testing.T) {
	stopAtEachStep(t, schedule.BlockAdded, schedule.SlabStarted, schedule.IDReused)
}

func TestLockFreeBesideAStoppedErase(t *testing.T) {
	stopAtEachStep(t, schedule.SlabsStopped, schedule.SlabDropped, schedule.ShelfEmptied, schedule.RunEmptied)
}

func TestLockFreeBesideAStoppedReplacement(t *testing.T) {
	stopAtEachStep(t, schedule.PageGrown, schedule.PageCleaned, schedule.PageShrunk, schedule.PageSplit, schedule.MapMade,
		schedule.IDTooWide, schedule.Diverted)
}

// With every arena held, the goroutine that is left must make do with a temporary one.
func TestLockFreeWhenEveryArenaIsHeld(t *testing.T) {
	const stripes = 4
	c := Case{Name: "held arenas", Table: Table, Hashes: Hashes{Seed: 1}, Keys: 8}
	for g := range stripes + 1 {
		c.Goroutines = append(c.Goroutines, []Call{{Intern, g}})
	}
	c.Goroutines = append(c.Goroutines, []Call{{Intern, 0}, {Intern, 6}, {Erase, 0}, {Fail, 7}, {Intern, 7}, {Erase, 6}})
	sum := tally{T: t}
	for steps := 1; steps < 60; steps++ {
		var s schedule.Schedule
		for g := range stripes + 1 {
			s = append(s, schedule.Turn{Goroutine: g, Steps: steps})
		}
		sum.check(c, append(s, schedule.Turn{Goroutine: stripes + 1, Steps: schedule.ToTheEnd}).Follow())
	}
}
