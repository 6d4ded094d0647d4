//go:build torture && !lifesize

package explore

// A contest is a short race for one word of the engine, which the cases at the edges reach seldom or never. The
// program in stress/faults runs these tests first.

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/irintern/irintern/intern"
)

// contest returns a case on a Table, whose keys have a hash each.
func contest(name string, setup []Call, goroutines ...[]Call) Case {
	c := Case{Name: name, Table: Table, Hashes: Hashes{Seed: 1}, Setup: setup, Goroutines: goroutines}
	for _, call := range slices.Concat(setup, slices.Concat(goroutines...)) {
		if call.Op != Reserve {
			c.Keys = max(c.Keys, call.Key+1)
		}
	}
	return c
}

// A probe reads a group in two steps, and between them the group fills. Key 3 has the same hash as the others, so
// the insert cannot go by its guess.
func TestContestForAGroup(t *testing.T) {
	setup := []Call{{Reserve, 8}, {Intern, 3}}
	c := contest("a group that fills while it is read", setup, []Call{{Intern, 0}}, calls(Intern, 0, 3))
	c.Hashes.Distinct = 1
	tryEverySchedule(t, []Case{c}, 1)
}

// A slow probe reads an id from a page that is then replaced. The id passes to a draft, which the probe must not make live.
func TestContestForADraft(t *testing.T) {
	wary := []Call{{Lookup, 1}, {DropCaches, 0}, {Lookup, 1}}
	c := contest("an id that is reused beside a slow probe", []Call{{Intern, 0}}, wary, []Call{{Reserve, 4}, {Erase, 0}, {Intern, 1}})
	c.Hashes.Distinct = 1
	tryEverySchedule(t, []Case{c}, 2)
}

// Keys 6 to 8 fill one slab and keys 9 to 11 another, in the same block of the directory.
func TestContestForABlocksDroppedSlabs(t *testing.T) {
	setup := slices.Concat(calls(Intern, 0, 12), calls(Erase, 6, 8), calls(Erase, 9, 11))
	c := contest("two slabs that are dropped at once", setup, []Call{{Erase, 8}}, []Call{{Erase, 11}})
	tryEverySchedule(t, []Case{c}, 1)
}

// Keys 0 to 2 have the ids of one loose run, which the setup leaves listed in the first arena. The inserts take the
// run's free ids from there, while the erases give it one more from another arena.
func TestContestForALooseRun(t *testing.T) {
	loose := slices.Concat([]Call{{Reserve, 8}, {Expire, 0}}, calls(Intern, 0, 5))
	erases, inserts := []Call{{Erase, 0}, {Erase, 4}}, calls(Intern, 5, 7)
	tryEverySchedule(t, []Case{
		contest("a shelf that empties while it is taken", slices.Concat(loose, []Call{{Erase, 1}, {Erase, 3}}), erases, inserts),
		contest("a run that empties while another arena takes it", slices.Concat(loose, calls(Erase, 1, 4)), erases, inserts),
	}, 2)
}

// Each third erase frees a run, and now and then the arena passes a batch of runs to the pool. The insert has another
// arena, and takes a batch from there.
func TestContestForThePoolOfIDs(t *testing.T) {
	const live = 21
	var all []Case
	for key := range live {
		setup := slices.Concat(calls(Intern, 0, live), calls(Erase, 0, key))
		all = append(all, contest("a batch that is pushed while one is popped", setup, []Call{{Erase, key}}, []Call{{Intern, live}}))
	}
	tryEverySchedule(t, all, 1)
}

// The setup reserves so much room that the front evicts, and fills its buckets. The last key is not in it, and one of
// three hits puts it there. Meanwhile that key is erased, or the one that it evicts, or any other.
func TestContestForAFrontThatEvicts(t *testing.T) {
	const last = 15
	setup := slices.Concat([]Call{{Reserve, 48}}, calls(Intern, 0, last+1), slices.Repeat(calls(Lookup, 0, last), 4))
	var all []Case
	for key := range last + 1 {
		all = append(all, contest("an eviction beside an erase", setup, slices.Repeat([]Call{{Intern, last}}, 3), []Call{{Erase, key}}))
	}
	tryEverySchedule(t, all, 1)
}

// The holders' Expire holds a child, and the child's own Expire ages it. Neither may undo an erase.
func TestContestForAChildsState(t *testing.T) {
	for _, expiresBefore := range []int{0, 1, 2} {
		tryEveryScheduleOf(t, func() ([]func(), func() error) {
			texts, lists := intern.NewStrings(), intern.NewSlices[intern.String]()
			child := texts.Intern(text(0))
			lists.Intern([]intern.String{child})
			expires := []func() int{lists.Expire, texts.Expire, texts.Expire} // to held, to used, to idle
			for _, expire := range expires[:expiresBefore] {
				expire()
			}
			expire := func() { expires[expiresBefore]() }
			erase := func() { texts.Erase(child) }
			return []func(){expire, erase}, func() error {
				if !child.Erased() {
					return errors.New("an erased value is live again")
				}
				return texts.Insides().Audit()
			}
		})
	}
}

// The larger of two Reserves stands. If it did not, an erase would shrink a page.
func TestContestForTheReservedRoom(t *testing.T) {
	const less, more = 1, 8
	roomKept := func(table *intern.Strings) int64 {
		table.Erase(table.Intern(text(0)))
		table.Insides().DropCaches()
		return table.Footprint()
	}
	tryEveryScheduleOf(t, func() ([]func(), func() error) {
		raced := intern.NewStrings()
		return []func(){func() { raced.Reserve(less) }, func() { raced.Reserve(more) }}, func() error {
			alone := intern.NewStrings()
			alone.Reserve(more)
			if got, want := roomKept(raced), roomKept(alone); got < want {
				return fmt.Errorf("the table keeps %d bytes, and %d after the larger Reserve alone", got, want)
			}
			return raced.Insides().Audit()
		}
	})
}
