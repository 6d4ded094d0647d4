//go:build torture && lifesize

package explore

// This file simulates what cannot be measured on a small machine: how many cache lines a call takes from
// other processors as their number grows. Each goroutine stands for a processor with an endless cache, and
// they advance in lockstep. A step takes a line if it reads one that another goroutine has written and
// nobody has read since, or writes one that another goroutine has a copy of.
//
// It sees only atomic steps, and takes each key of the xsync map for a line. The plain fields of a node and
// of an arena lie beside atomic ones.

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/schedule"
)

// A line is the state of a cache line.
type line struct {
	copies  uint64 // a bit for each goroutine
	users   uint64 // a bit for each goroutine that has ever had a copy
	written bool   // by the one goroutine that has a copy
}

type caches struct {
	lines                      map[uintptr]line
	steps, sharedWrites, taken int
}

func (c *caches) step(goroutine int, access schedule.Access, place uintptr) {
	if goroutine == schedule.Outside {
		return
	}
	if access != schedule.LoadMap && access != schedule.StoreMap {
		place = place/64 + 1<<30 // apart from the keys of the map
	}
	me, l := uint64(1)<<goroutine, c.lines[place]
	others := l.copies &^ me
	writes := access != schedule.Load && access != schedule.LoadMap
	c.steps++
	if others != 0 && (writes || l.written) {
		c.taken++
	}
	if writes && l.users&^me != 0 {
		c.sharedWrites++
	}
	if writes {
		c.lines[place] = line{me, l.users | me, true}
	} else {
		c.lines[place] = line{l.copies | me, l.users | me, l.written && others == 0}
	}
}

// A cost is the lines taken, the steps, and the writes to lines that another goroutine has used, for each call.
type cost struct{ lines, steps, sharedWrites float64 }

// The calls that are simulated, in the order of the report's columns.
const (
	hotHit = iota
	uniformHit
	insert
	erase
	columns
)

var columnNames = [columns]string{"Hot hit", "Uniform hit", "Insert", "Erase"}

// simulate returns the costs of the calls while a table doubles from so many values, and then halves. Each goroutine
// has keys of its own to insert and erase. A uniform hit is on any key, and a hot one on a few that all share.
func simulate(t *testing.T, goroutines, values int) (costs [columns]cost) {
	const hotKeys = 256
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // so that no address is used twice
	c := &caches{lines: map[uintptr]line{}}
	s := schedule.New(schedule.Options{Hash: Hashes{Seed: 1}.of, Processors: goroutines, MaxSteps: 1 << 20, OnStep: c.step})
	defer s.Close()
	table, random := openStrings(), rand.New(rand.NewPCG(1, 1))
	handles := make([]handle, 2*values)
	// measure calls f with each key of a range, shared out among the goroutines.
	measure := func(from, to int, f func(key int)) cost {
		c.steps, c.sharedWrites, c.taken = 0, 0, 0
		functions := make([]func(), goroutines)
		for g := range functions {
			functions[g] = func() {
				for key := from + g; key < to; key += goroutines {
					s.Call(func() { f(key) })
				}
			}
		}
		if _, err := s.Run(schedule.Randomly(random, 8), functions...); err != nil {
			t.Fatal(err)
		}
		calls := float64(to - from)
		return cost{float64(c.taken) / calls, float64(c.steps) / calls, float64(c.sharedWrites) / calls}
	}
	intern := func(key int) { handles[key], _ = table.intern(key, nil) }
	hitAny := func(int) { intern(random.IntN(len(handles))) }
	hitHot := func(int) { intern(random.IntN(hotKeys)) }

	measure(0, values, intern)
	costs[insert] = measure(values, 2*values, intern)
	measure(0, 2*values, func(key int) { intern(len(handles) - 1 - key) }) // first hits read what another has written
	costs[uniformHit] = measure(0, values, hitAny)
	measure(0, 2*values, hitHot) // the hot keys enter the front, in place of others
	costs[hotHit] = measure(0, values, hitHot)
	costs[erase] = measure(values, 2*values, func(key int) { table.erase(handles[key]) })
	return costs
}

func TestCallsTakeFewLinesAsProcessorsAreAdded(t *testing.T) {
	const values = 1 << 17
	var report strings.Builder
	var atEight [columns]cost
	for goroutines := 2; goroutines <= 64; goroutines *= 2 {
		costs := simulate(t, goroutines, values)
		fmt.Fprintf(&report, "\n| %d |", goroutines)
		for _, c := range costs {
			fmt.Fprintf(&report, " %.3f (%.0f) |", c.lines, c.steps)
		}
		checkHits(t, goroutines, costs)
		if goroutines == 8 {
			atEight = costs
		}
		if goroutines > 8 {
			checkWritersLevelOff(t, goroutines, costs, atEight)
		}
	}
	t.Logf("lines taken (and steps) for each call:\n| Goroutines | %s |%s", strings.Join(columnNames[:], " | "), &report)
}

// checkHits checks that hot hits write no shared memory, and that uniform ones seldom take a line. Those write to the
// front on one miss in 128, which takes a line from its readers, and then the next reader takes it back.
func checkHits(t *testing.T, goroutines int, costs [columns]cost) {
	const mostLines = 0.1
	if writes := costs[hotHit].sharedWrites; writes > 0 {
		t.Errorf("a hot hit writes shared memory %g times among %d goroutines", writes, goroutines)
	}
	if lines := costs[uniformHit].lines; lines > mostLines {
		t.Errorf("a uniform hit takes %.3f lines among %d goroutines", lines, goroutines)
	}
}

func checkWritersLevelOff(t *testing.T, goroutines int, costs, atEight [columns]cost) {
	// Of n goroutines, another wrote a given line last with a chance of 1-1/n. That alone adds a seventh from 8 on.
	const mostGrowth = 1.25
	for _, call := range []int{insert, erase} {
		if got, was := costs[call].lines, atEight[call].lines; got > was*mostGrowth {
			t.Errorf("%s takes %.2f lines among %d goroutines, and %.2f among 8", columnNames[call], got, goroutines, was)
		}
	}
}
