//go:build torture

package explore

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/irintern/irintern/intern/schedule"
)

// An Edge is a table that is one call away from something rare.
type Edge struct {
	Case                   // with no goroutines yet
	Event   schedule.Event // what happens
	Trigger Call           // the call that makes it happen
	// Near is a live key other than the trigger's, in the same page if one is. New is a key that is not
	// live, and belongs in that page too if one does. Latest is the live key that was interned last.
	Near, New, Latest int
}

// With returns the case in which some goroutines start from the edge.
func (e Edge) With(goroutines ...[]Call) Case {
	c := e.Case
	c.Goroutines = goroutines
	return c
}

func calls(op Op, from, to int) (script []Call) {
	for key := from; key < to; key++ {
		script = append(script, Call{op, key})
	}
	return script
}

// churn returns a script that keeps so many keys live.
func churn(live int) []Call {
	script := calls(Intern, 0, live)
	for key := live; key < 40; key++ {
		script = append(script, Call{Erase, key - live}, Call{Intern, key})
	}
	return script
}

// Edges returns the edges of a kind of table. It finds each by running a script up to its event, so the list
// follows the engine's sizes.
func Edges(kind Kind) []Edge {
	even, equal := Hashes{Seed: 1}, Hashes{Seed: 1, Distinct: 1}
	grow := calls(Intern, 0, 40)
	drain := func(n int) []Call { return slices.Concat(grow[:n], calls(Erase, 0, n)) }
	edges := []Edge{
		findEdge("an empty table", kind, even, grow, schedule.BlockAdded, 0),
		findEdge("a first slab", kind, even, grow, schedule.SlabStarted, 0),
		findEdge("a second block of the directory", kind, even, grow, schedule.BlockAdded, 2),
		findEdge("a first page about to grow", kind, even, grow, schedule.PageGrown, 0),
		findEdge("an id too wide for its page", kind, even, grow, schedule.IDTooWide, 0),
		findEdge("a first page about to get its map", kind, even, grow, schedule.MapMade, 0),
		findEdge("a page about to split", kind, even, grow, schedule.PageSplit, 1),
		findEdge("a first page about to be cleaned", kind, even, churn(2), schedule.PageCleaned, 0),
		findEdge("a page about to be cleaned", kind, even, slices.Concat([]Call{{Reserve, 12}}, churn(4)), schedule.PageCleaned, 0),
		findEdge("a first page about to shrink", kind, even, drain(6), schedule.PageShrunk, 0),
		findEdge("a page about to shrink", kind, even, drain(16), schedule.PageShrunk, 0),
		findEdge("a last slab", kind, even, slices.Concat(grow[:5], []Call{{Erase, 3}}), schedule.SlabsStopped, 0),
		findEdge("a slab about to be dropped", kind, even, slices.Concat(grow[:6], calls(Erase, 3, 6)), schedule.SlabDropped, 0),
		findEdge("a shelf about to be emptied", kind, even, drain(4), schedule.ShelfEmptied, 0),
		findEdge("a run about to be emptied", kind, even, slices.Concat([]Call{{Expire, 0}}, drain(5)), schedule.RunEmptied, 0),
		findEdge("an id about to be reused", kind, even, churn(3), schedule.IDReused, 0),
	}
	if kind == Table || kind == Values { // which have no second hash
		return append(edges, findEdge("equal hashes that fill a page", kind, equal, grow, schedule.PageGrown, 0))
	}
	return append(edges, findEdge("equal hashes about to be diverted", kind, equal, grow, schedule.Diverted, 0))
}

// findEdge returns the edge before the call of a script that causes an event, after so many others have.
func findEdge(name string, kind Kind, hashes Hashes, script []Call, event schedule.Event, skip int) Edge {
	started, triggers := 0, []int(nil)
	_, err := Case{Table: kind, Hashes: hashes, Keys: MaxKeys, Goroutines: [][]Call{script}}.watch(schedule.Schedule{}.Follow(), watcher{
		call: func(_ int, _ Call, result string) {
			if result == "" {
				started++
			}
		},
		event: func(_ int, e schedule.Event) {
			if e == event {
				triggers = append(triggers, started-1)
			}
		},
	})
	if err != nil || len(triggers) <= skip {
		panic(fmt.Sprintf("explore: the script for %s fails, or does not reach it: %v", name, err))
	}
	at := triggers[skip]
	e := Edge{Case: Case{Name: name, Table: kind, Hashes: hashes, Setup: script[:at:at]}, Event: event, Trigger: script[at]}
	e.chooseKeys()
	return e
}

// chooseKeys sets the edge's other keys. If no key is live, Near and Latest are one that is not.
func (e *Edge) chooseKeys() {
	var live []int
	used := e.Trigger.Key + 1
	for _, call := range e.Setup {
		if call.Op == Intern {
			live = append(live, call.Key)
			used = max(used, call.Key+1)
		} else if call.Op == Erase {
			live = slices.DeleteFunc(live, func(key int) bool { return key == call.Key })
		}
	}
	live = slices.DeleteFunc(live, func(key int) bool { return key == e.Trigger.Key })
	if len(live) == 0 {
		live = []int{used}
		used++
	}
	// Two keys are the more likely to share a page, the more low bits their hashes share.
	shared := func(key int) int {
		return bits.TrailingZeros32(e.Hashes.of(schedule.PlainHash, key) ^ e.Hashes.of(schedule.PlainHash, e.Trigger.Key))
	}
	nearer := func(a, b int) int { return shared(a) - shared(b) }
	e.Near = slices.MaxFunc(live, nearer)
	e.New = slices.MaxFunc([]int{used, used + 1, used + 2, used + 3}, nearer)
	e.Latest = live[len(live)-1]
	e.Keys = e.New + 1
}
