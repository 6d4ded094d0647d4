//go:build torture && !lifesize

package explore

import (
	"testing"

	"github.com/irintern/irintern/intern/schedule"
)

func TestEveryScheduleOfExpiry(t *testing.T) {
	var all []Case
	for kind := range Kind(Kinds) {
		idle := []Call{{Intern, 0}, {Intern, 1}, {Expire, 0}, {Lookup, 0}, {Expire, 0}} // key 0 is idle, and in the front
		of := func(name string, goroutines ...[]Call) Case {
			return Case{Name: name, Table: kind, Hashes: Hashes{Seed: 1}, Keys: 3, Setup: idle, Goroutines: goroutines}
		}
		all = append(all,
			of("a hit beside Expire", []Call{{Expire, 0}}, []Call{{Intern, 0}, {Erased, 0}}),
			of("an erase beside Expire", []Call{{Expire, 0}}, []Call{{Erase, 0}, {Intern, 2}}))
		if kind == Table {
			all = append(all, of("two Expires", []Call{{Expire, 0}}, []Call{{Intern, 0}, {Expire, 0}}))
		}
	}
	tryEverySchedule(t, all, *preemptions)
}

// The garbage collector runs once in each of these, after the setup. So they are slower than other runs.
func TestEveryScheduleOfAWeakTable(t *testing.T) {
	sum := tally{T: t}
	for _, kind := range []Kind{Strings, Records} {
		for _, rival := range [][]Call{
			{{Intern, 0}, {Lookup, 0}},
			{{Erase, 2}, {Intern, 3}, {Intern, 4}, {Intern, 5}},
			{{Collect, 0}, {Intern, 1}},
		} {
			sum.every(Case{
				Name: "collected values", Table: kind, Weak: true, Hashes: Hashes{Seed: 1}, Keys: 6,
				Setup: []Call{{Abandon, 0}, {Abandon, 1}, {Intern, 2}}, Goroutines: [][]Call{{{Collect, 0}}, rival},
			}, 1)
		}
	}
	for _, e := range Edges(Strings) {
		for _, c := range smallCases(e) {
			c.Weak = true
			sum.check(c, schedule.Schedule{{Goroutine: 0, Steps: 30}, {Goroutine: 1, Steps: schedule.ToTheEnd}}.Follow())
		}
	}
	t.Logf("%d schedules", sum.schedules)
}
