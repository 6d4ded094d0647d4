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
	written bool   // by the one goroutine that has a copy
}

type caches struct {
	lines        map[uintptr]line
	steps, taken int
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
	if writes {
		c.lines[place] = line{me, true}
	} else {
		c.lines[place] = line{l.copies | me, l.written && others == 0}
	}
}

// A cost is the lines taken and the steps, for each call.
type cost struct{ lines, steps float64 }

// simulate returns the costs of an insert, a hit and an erase while a table doubles from so many values, and
// then halves. Each goroutine has keys of its own to insert and erase, and hits any.
func simulate(t *testing.T, goroutines, values int) (insert, hit, erase cost) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // so that no address is used twice
	c := &caches{lines: map[uintptr]line{}}
	s := schedule.New(schedule.Options{Hash: Hashes{Seed: 1}.of, Processors: goroutines, MaxSteps: 1 << 20, OnStep: c.step})
	defer s.Close()
	table, random := openStrings(), rand.New(rand.NewPCG(1, 1))
	handles := make([]handle, 2*values)
	// measure calls f with each key of a range, shared out among the goroutines.
	measure := func(from, to int, f func(key int)) cost {
		c.steps, c.taken = 0, 0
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
		return cost{float64(c.taken) / float64(to-from), float64(c.steps) / float64(to-from)}
	}
	intern := func(key int) { handles[key], _ = table.intern(key, nil) }
	measure(0, values, intern)
	insert = measure(values, 2*values, intern)
	measure(0, 2*values, func(key int) { intern(len(handles) - 1 - key) }) // first hits read what another has written
	hit = measure(0, values, func(int) { intern(random.IntN(len(handles))) })
	erase = measure(values, 2*values, func(key int) { table.erase(handles[key]) })
	return insert, hit, erase
}

func TestNoCallTakesMoreLinesAsProcessorsAreAdded(t *testing.T) {
	const values = 1 << 17
	var table strings.Builder
	var atEight [3]cost
	for goroutines := 2; goroutines <= 64; goroutines *= 2 {
		var costs [3]cost
		costs[1], costs[0], costs[2] = simulate(t, goroutines, values)
		fmt.Fprintf(&table, "\n| %d |", goroutines)
		if goroutines == 8 {
			atEight = costs
		}
		for i, c := range costs {
			fmt.Fprintf(&table, " %.2f (%.0f) |", c.lines, c.steps)
			// Of n goroutines, another wrote a given line last with a chance of 1-1/n. That alone adds a
			// seventh from 8 on.
			if goroutines > 8 && c.lines > atEight[i].lines*1.25+0.01 {
				t.Errorf("%s takes %.2f lines among %d goroutines, and %.2f among 8", []string{"a hit", "an insert", "an erase"}[i], c.lines, goroutines, atEight[i].lines)
			}
		}
	}
	t.Logf("lines taken (and steps) for each call:\n| Goroutines | Hit | Insert | Erase |%s", &table)
}
