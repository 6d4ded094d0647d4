//go:build torture && !lifesize

package explore

import (
	"flag"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/irintern/irintern/intern/schedule"
)

var (
	preemptions = flag.Int("explore.preemptions", 2, "the most preemptions of a schedule of a small case")
	allKinds    = flag.Bool("explore.all", false, "try every schedule on all five kinds of table, not on one for each edge")
	seed        = flag.Uint64("explore.seed", 1, "the seed of the larger cases and their schedules")
	cases       = flag.Int("explore.cases", 1500, "the number of larger cases")
)

// TestMain lets the heap grow, since each run leaves a table for the collector and little else is live.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	os.Exit(m.Run())
}

// A tally checks runs, and counts them. The program in stress/faults reads the count in a failure.
type tally struct {
	*testing.T
	schedules int
}

// total counts the schedules of all tests so far.
var total int

func (t *tally) check(c Case, policy schedule.Policy) schedule.Schedule {
	t.Helper()
	t.schedules++
	total++
	taken, err := c.Check(policy)
	if err != nil {
		t.Fatalf("after %d schedules: %v", total, err)
	}
	return taken
}

// every tries each schedule of a case with up to so many preemptions.
func (t *tally) every(c Case, preemptions int) {
	t.Helper()
	schedule.Every(preemptions, func(s schedule.Schedule) (schedule.Schedule, bool) { return t.check(c, s.Follow()), true })
}

// smallCases returns what goes on beside an edge's trigger.
func smallCases(e Edge) []Case {
	trigger, key := []Call{e.Trigger}, e.Trigger.Key
	return []Case{
		e.With(trigger, []Call{{Intern, key}, {Erase, key}}),
		e.With(trigger, []Call{{Erase, e.Near}, {Intern, e.New}}),
		e.With(trigger, []Call{{Intern, e.New}, {Lookup, e.Near}}),
	}
}

// rareCases are those that no edge gives.
func rareCases() []Case {
	of := func(name string, kind Kind, distinct int, setup []Call, goroutines ...[]Call) Case {
		return Case{Name: name, Table: kind, Hashes: Hashes{1, distinct}, Keys: 8, Setup: setup, Goroutines: goroutines}
	}
	slab := calls(Intern, 0, 4) // one node of which is in a slab
	wary := []Call{{Lookup, 1}, {DropCaches, 0}, {Lookup, 1}}
	return []Case{
		of("three inserts of a key", Table, 0, slab, []Call{{Intern, 5}}, []Call{{Intern, 5}}, []Call{{Lookup, 5}, {Lookup, 5}}),
		of("two erases and a hit", Strings, 0, slab, []Call{{Erase, 3}}, []Call{{EraseKey, 3}}, []Call{{Intern, 3}}),
		of("a slot that outlives its id", Table, 1, slab[:1], wary, []Call{{Erase, 0}, {Intern, 1}}),
		of("a pending node in a frozen page", Table, 0, slab[:1], []Call{{Intern, 5}}, []Call{{Intern, 5}}, []Call{{Reserve, 4}}),
		of("a failed build in a slab", Table, 0, slab, []Call{{Fail, 5}, {Intern, 5}}, []Call{{Intern, 5}, {Erase, 3}}),
		of("a build that panics", Records, 0, slab, []Call{{Panic, 5}, {Intern, 6}}, []Call{{Intern, 5}, {All, 0}}),
		of("slabs that stop during a build", Records, 0, slab, []Call{{Intern, 5}, {ByID, 5}}, []Call{{Erase, 3}, {Intern, 6}, {ByID, 6}}),
		of("two erases in a slab", Slices, 0, calls(Intern, 0, 6), []Call{{Erase, 3}, {Intern, 6}}, []Call{{Erase, 4}, {Intern, 7}, {Lookup, 7}}),
		of("a run that empties while it is taken", Values, 0, slices.Concat(slab[:3], calls(Erase, 0, 1)), []Call{{Intern, 4}}, []Call{{Erase, 1}, {Erase, 2}}),
		of("an iteration", Values, 0, slab, []Call{{All, 0}}, []Call{{Erase, 3}, {Intern, 5}}),
		of("a Reserve", Strings, 0, slab[:2], []Call{{Reserve, 10}}, []Call{{Erase, 0}, {Intern, 5}}),
		of("dropped caches", Strings, 0, slab, []Call{{DropCaches, 0}, {Lookup, 1}}, []Call{{Intern, 5}, {Lookup, 5}}),
	}
}

// allSmallCases takes each edge on one kind of table, by turns, unless -explore.all is set.
func allSmallCases() []Case {
	all := rareCases()
	for kind := range Kind(Kinds) {
		for i, e := range Edges(kind) {
			if i%Kinds == int(kind) || e.Hashes.Distinct > 0 && kind == Table || *allKinds {
				all = append(all, smallCases(e)...)
			}
		}
	}
	return all
}

func tryEverySchedule(t *testing.T, all []Case, preemptions int) {
	sum := tally{T: t}
	for _, c := range all {
		sum.every(c, preemptions)
	}
	t.Logf("%d cases have %d schedules with up to %d preemptions", len(all), sum.schedules, preemptions)
}

// Most faults need only one preemption, and this finds them a hundred times sooner than TestEverySchedule. So
// it can afford a longer case at each edge too, in which every page is replaced while the trigger waits.
func TestEveryScheduleWithOnePreemption(t *testing.T) {
	all := allSmallCases()
	for _, e := range Edges(Strings) {
		all = append(all, e.With([]Call{e.Trigger}, []Call{{Reserve, 40}, {Intern, e.New}, {Erase, e.Near}}))
	}
	tryEverySchedule(t, all, 1)
}

// largerCase starts at an edge with three to five goroutines, whose calls are on the keys around it.
func largerCase(e Edge, random *rand.Rand) Case {
	keys := []int{e.Trigger.Key, e.Trigger.Key, e.Near, e.New, e.Latest, random.IntN(e.Keys)}
	goroutines := make([][]Call, 3+random.IntN(3))
	goroutines[0] = []Call{e.Trigger}
	for g := range goroutines {
		for range 1 + random.IntN(5) {
			op := []Op{Intern, Intern, Intern, EraseKey, Erase, Op(random.IntN(Ops))}[random.IntN(6)]
			goroutines[g] = append(goroutines[g], Call{op, keys[random.IntN(len(keys))]})
		}
	}
	return e.With(goroutines...)
}

func allEdges() (edges []Edge) {
	for kind := range Kind(Kinds) {
		edges = append(edges, Edges(kind)...)
	}
	return edges
}

func TestRandomSchedules(t *testing.T) {
	random, edges, sum := rand.New(rand.NewPCG(*seed, 0)), allEdges(), tally{T: t}
	for range *cases {
		c, length := largerCase(edges[random.IntN(len(edges))], random), 0
		for _, turn := range sum.check(c, schedule.Randomly(random, 8)) {
			length += turn.Steps
		}
		for i := range 20 {
			sum.check(c, schedule.ByPriority(random, len(c.Goroutines), length, 2+i%5))
			sum.check(c, schedule.Randomly(random, 2<<(i%6)))
		}
	}
	t.Logf("%d schedules", sum.schedules)
}

func TestEverySchedule(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes minutes")
	}
	tryEverySchedule(t, allSmallCases(), *preemptions)
}
