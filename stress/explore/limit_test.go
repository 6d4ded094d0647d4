//go:build torture && !lifesize

package explore

// These tests race for the last room of a table with a limit. The audit checks what each arena has paid.

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/irintern/irintern/intern"
)

// A limitRace is some goroutines on a table that has the keys 0 and 1.
type limitRace struct {
	name  string
	first intern.Limit // set before they start, unless it is zero
	most  int          // the values that the table may hold at any time; zero if no limit holds throughout
	// goroutines each make one call. A number is a key to insert, or below zero the complement of one to erase. An
	// intern.Limit is one to set.
	goroutines []any
	last       int // the values that the table holds once it has been filled afterwards
}

func (r limitRace) start() ([]func(), func() error) {
	table := intern.NewStrings()
	table.Intern(text(0))
	table.Intern(text(1))
	if r.first != (intern.Limit{}) {
		table.SetLimit(r.first)
		_, _, _ = table.TryIntern(text(5))
		table.EraseKey(text(5)) // which leaves the first arena some credit
	}
	var broken error
	stored := 2 // it is never above the truth
	var goroutines []func()
	for _, call := range r.goroutines {
		goroutines = append(goroutines, func() {
			key, isKey := call.(int)
			switch {
			case !isKey:
				table.SetLimit(call.(intern.Limit))
			case key < 0:
				stored--
				table.EraseKey(text(^key))
			default:
				_, isNew, err := table.TryIntern(text(key))
				if isNew {
					stored++
				}
				if r.most > 0 && stored > r.most || err != nil && key < 2 {
					broken = fmt.Errorf("%s: key %d gave %v, with %d values", r.name, key, err, stored)
				}
			}
		})
	}
	return goroutines, func() error {
		disorder := table.Insides().Audit()
		raced := table.Len()
		for key := 10; key < 20; key++ {
			_, _, _ = table.TryIntern(text(key))
		}
		if table.Len() != max(r.last, raced) || r.most > 0 && raced > r.most {
			return fmt.Errorf("%s: the table had %d values, and is full with %d", r.name, raced, table.Len())
		}
		return cmp.Or(broken, disorder)
	}
}

func TestContestForTheLastRoom(t *testing.T) {
	two, three, four := intern.Limit{Values: 2}, intern.Limit{Values: 3}, intern.Limit{Values: 4}
	ten := intern.Limit{Values: 10}
	defer func(usual int) { *preemptions = usual }(*preemptions)
	*preemptions = max(*preemptions, 2)
	for _, r := range []limitRace{
		{"two keys for one place", three, 3, []any{2, 3}, 3},
		{"one key for two places", four, 4, []any{2, 2}, 4},
		{"an erase beside an insert", two, 2, []any{^0, 2}, 2},
		{"a hit beside a refusal", two, 2, []any{1, 2}, 2},
		{"a raise beside an insert", two, 3, []any{three, 2}, 3},
		{"a cut beside an insert", four, 4, []any{two, 2}, 2},
		{"credit that is spent while it is revoked", ten, 10, []any{ten, 2}, 10},
		{"the first limit beside an insert", intern.Limit{}, 0, []any{four, 2}, 4},
		{"the first limit beside an erase", intern.Limit{}, 0, []any{four, ^0}, 4},
		{"two first limits", intern.Limit{}, 0, []any{four, four}, 4},
	} {
		tryEveryScheduleOf(t, r.start)
	}
}

// The first call of each goroutine makes the table's first arena.
func TestContestForTheFirstLimitAndArena(t *testing.T) {
	tryEveryScheduleOf(t, func() ([]func(), func() error) {
		table := intern.NewStrings()
		limitAndInsert := func(key int) func() {
			return func() {
				table.SetLimit(intern.Limit{Values: 1})
				_, _, _ = table.TryIntern(text(key))
			}
		}
		return []func(){limitAndInsert(0), limitAndInsert(1)}, func() error {
			if table.Len() > 1 {
				return fmt.Errorf("a table with the limit 1 has %d values", table.Len())
			}
			return table.Insides().Audit()
		}
	})
}

// The insert may use the first arena before the limit has given the table its stripes. Its count must not be lost.
func TestContestForTheArenaOfTheFirstInsert(t *testing.T) {
	tryEveryScheduleOf(t, func() ([]func(), func() error) {
		table := intern.NewStrings()
		limit := func() { table.SetLimit(intern.Limit{Values: 1}) }
		insert := func() { table.Intern(text(0)) }
		return []func(){limit, insert}, func() error {
			if table.Len() != 1 {
				return fmt.Errorf("a table with one value counts %d", table.Len())
			}
			return table.Insides().Audit()
		}
	})
}

// With a limit of 12, writers take room in batches, and must take each other's back.
func TestContestForBatches(t *testing.T) {
	defer func(usual int) { *preemptions = usual }(*preemptions)
	*preemptions = 1
	const most = 12
	tryEveryScheduleOf(t, func() ([]func(), func() error) {
		table := intern.NewStrings()
		table.SetLimit(intern.Limit{Values: most})
		fill := func(first int) {
			for key := first; key < first+most; key++ {
				if _, _, err := table.TryIntern(text(key)); err != nil {
					return
				}
			}
		}
		churn := func() {
			_, _, _ = table.TryIntern(text(0))
			table.EraseKey(text(0))
			fill(0)
		}
		return []func(){churn, func() { fill(most) }}, func() error {
			fill(2 * most)
			if table.Len() != most {
				return fmt.Errorf("a table with the limit %d is full with %d values", most, table.Len())
			}
			return table.Insides().Audit()
		}
	})
}
