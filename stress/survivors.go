package stress

// This file is the soak that weighs tables while they have values. Each phase makes long chains of values, of mixed
// sizes and through all five tables, and then frees all but a few that lie scattered among them.

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/irintern/irintern/intern"
)

const ruleFootprint = "Footprint must be close to the heap"

const (
	phasesPerCycle = 24
	linksPerPhase  = 2048
	// survivorOdds is how many links there are for each one that stays.
	survivorOdds = 32
	// callsPerLink counts the values that make a link.
	callsPerLink = 6
)

// A link is a record. Through its child it holds a value of each of the other tables, and the link before it.
type link struct {
	intern.Record[link, *joint]
}

type joint struct {
	intern.Node
	row    intern.Value[row]
	before []*link
}

type row struct {
	note   string
	labels intern.Slice[intern.String]
}

// chains holds the five tables, and the links that are to stay.
type chains struct {
	texts  intern.Strings
	labels intern.Slices[intern.String]
	rows   intern.Values[row]
	joints intern.Table[joint]
	links  intern.Records[link, *joint]

	survivors []int // their keys
}

// sized returns a text that is mostly short, and now and then too long for a slab.
func sized(key int) string {
	lengths := [...]int{0, 0, 4, 4, 9, 20, 20, 45, 100, 300, 700}
	return strconv.Itoa(key) + strings.Repeat("x", lengths[key%len(lengths)])
}

// link interns the values of a key.
func (c *chains) link(key int, before ...*link) *link {
	labels := c.labels.Intern([]intern.String{c.texts.Intern(sized(2 * key)), c.texts.Intern(sized(2*key + 1))})
	r := c.rows.Intern(row{sized(3 * key), labels})
	j := c.joints.Intern(uint64(key), func(j *joint) bool { return j.row == r }, func(j *joint, a *intern.Arena) {
		j.row, j.before = r, intern.Copy(a, before)
	})
	l, _ := c.links.Intern([]*joint{j}, nil, func(*link) error { return nil })
	return l
}

// grow has each goroutine make a chain, from the keys of some phase. A survivor is no part of a chain.
func (c *chains) grow(phase, goroutines int, random *rand.Rand) {
	stays := make([]bool, linksPerPhase)
	for i := range stays {
		if stays[i] = random.IntN(survivorOdds) == 0; stays[i] {
			c.survivors = append(c.survivors, phase*linksPerPhase+i)
		}
	}
	var wg sync.WaitGroup
	for g := range goroutines {
		wg.Go(func() {
			var chain []*link
			for i := g; i < linksPerPhase; i += goroutines {
				if key := phase*linksPerPhase + i; stays[i] {
					c.link(key)
				} else {
					chain = []*link{c.link(key, chain...)}
				}
			}
		})
	}
	wg.Wait()
}

// The ways to free all but the survivors. Cycles take them by turns.
var freeings = []func(*chains){(*chains).erase, (*chains).sweep, (*chains).expire}

// held returns the handles of all that the survivors hold.
func (c *chains) held() map[handleOfAnyTable]bool {
	held := map[handleOfAnyTable]bool{}
	for _, key := range c.survivors {
		l := c.link(key)
		r := l.At(0).row
		labels := r.Value().labels
		for _, h := range []handleOfAnyTable{l, l.At(0), r, labels, labels.At(0), labels.At(1)} {
			held[h] = true
		}
	}
	return held
}

type handleOfAnyTable interface{ Erased() bool }

func eraseOthers[H handleOfAnyTable](held map[handleOfAnyTable]bool, all []H, erase func(H) bool) {
	for _, h := range all {
		if !held[h] {
			erase(h)
		}
	}
}

func (c *chains) erase() {
	held := c.held()
	eraseOthers(held, slices.Collect(c.links.All()), c.links.Erase)
	eraseOthers(held, slices.Collect(c.joints.All()), c.joints.Erase)
	eraseOthers(held, slices.Collect(c.rows.All()), c.rows.Erase)
	eraseOthers(held, slices.Collect(c.labels.All()), c.labels.Erase)
	eraseOthers(held, slices.Collect(c.texts.All()), c.texts.Erase)
}

func (c *chains) sweep() {
	held := c.held()
	c.links.Sweep(func(l *link) bool { return held[l] })
	c.joints.EraseFunc(func(j *joint) bool { return !held[j] })
	c.rows.EraseFunc(func(r intern.Value[row]) bool { return !held[r] })
	c.labels.EraseFunc(func(l intern.Slice[intern.String]) bool { return !held[l] })
	c.texts.EraseFunc(func(s intern.String) bool { return !held[s] })
}

// expire ends enough periods for a value to go from each table in turn. A chain goes back and forth between two
// tables, which would take a period for each step, so its joints are erased.
func (c *chains) expire() {
	eraseOthers(c.held(), slices.Collect(c.joints.All()), c.joints.Erase)
	for range 3 * len(c.tables()) {
		c.held()
		for _, t := range c.tables() {
			t.Expire()
		}
	}
}

type weighable interface {
	Expire() int
	Stats() intern.Stats
	Footprint() int64
}

func (c *chains) tables() []weighable {
	return []weighable{&c.links, &c.joints, &c.rows, &c.labels, &c.texts}
}

// weigh checks the heap that the tables take, given what they took when the first phase was at its peak. The
// survivors of that phase may keep all of it.
func (c *chains) weigh(heap, firstPeak int64) (intern.Stats, *Violation) {
	const (
		toFind = 32 // bytes for each value
		slack  = 128 << 10
	)
	var stats intern.Stats
	var footprint int64
	for _, t := range c.tables() {
		stats = stats.Add(t.Stats())
		footprint += t.Footprint()
	}
	live := stats.Bytes + toFind*int64(stats.Values)
	switch {
	case stats.Values != callsPerLink*len(c.survivors):
		return stats, violation(ruleStats, "%d values are left, of %d survivors", stats.Values, len(c.survivors))
	case heap > firstPeak+3*live+slack:
		return stats, violation(ruleHeap, "%d bytes of live values keep a heap of %d, after a first phase of %d", live, heap, firstPeak)
	case footprint < heap*85/100-slack || footprint > heap*115/100+slack:
		return stats, violation(ruleFootprint, "it is %d bytes, and the heap %d", footprint, heap)
	}
	return stats, nil
}

// soakSurvivors runs cycles of phases, each cycle on new tables.
func soakSurvivors(ctx context.Context, c Config, limits soakLimits, progress func(calls int64)) (report SoakReport, _ error) {
	random, start := rand.New(rand.NewPCG(c.Seed, 0)), time.Now()
	defer func() { report.Seconds = time.Since(start).Seconds() }()
	var tables *chains
	var base, firstPeak int64
	for round, last := 0, false; !last; round++ {
		phase := round % phasesPerCycle
		if phase == 0 {
			tables = new(chains)
			base = int64(liveHeap())
		}
		tables.grow(phase, min(c.Goroutines, linksPerPhase/survivorOdds), random)
		if phase == 0 {
			firstPeak = int64(liveHeap()) - base
		}
		freeings[round/phasesPerCycle%len(freeings)](tables)
		report.Calls += callsPerLink * linksPerPhase
		progress(report.Calls)
		last = report.Calls >= limits.calls || time.Now().After(limits.deadline) || ctx.Err() != nil
		if !last && phase < phasesPerCycle-1 {
			continue
		}
		report.LastHeap = liveHeap()
		if report.Cycles == 0 {
			report.FirstHeap = report.LastHeap
		}
		report.Cycles++
		stats, v := tables.weigh(int64(report.LastHeap)-base, firstPeak)
		report.Erased += stats.Erased
		if v != nil {
			v.Seed, v.Round = c.Seed, round+1
			return report, v
		}
	}
	return report, ctx.Err()
}
