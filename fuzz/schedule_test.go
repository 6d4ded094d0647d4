//go:build torture && !lifesize

package fuzz

import (
	"sync"
	"testing"

	"github.com/irintern/irintern/intern/schedule"
	"github.com/irintern/irintern/stress/explore"
)

var edges = sync.OnceValue(func() (all []explore.Edge) {
	for kind := range explore.Kind(explore.Kinds) {
		all = append(all, explore.Edges(kind)...)
	}
	return all
})

// drawCase starts at an edge, perhaps with other hashes than those that made it one.
func drawCase(in *input) explore.Case {
	e := pick(in, edges()...)
	keys := []int{e.Trigger.Key, e.Near, e.New, e.Latest, in.below(e.Keys)}
	goroutines := make([][]explore.Call, 2+in.below(3))
	goroutines[0] = []explore.Call{e.Trigger}
	for g := range goroutines {
		for range 1 + in.below(4) {
			goroutines[g] = append(goroutines[g], explore.Call{Op: explore.Op(in.below(explore.Ops)), Key: pick(in, keys...)})
		}
	}
	c := e.With(goroutines...)
	if in.below(4) == 3 {
		c.Hashes = explore.Hashes{Seed: uint64(in.below(256)), Distinct: in.below(4)}
	}
	return c
}

// FuzzSchedule draws some calls, and then the turns in which their steps are taken.
func FuzzSchedule(f *testing.F) {
	property(func(t reporter, in *input) {
		c := drawCase(in)
		var turns schedule.Schedule
		for in.more() && len(turns) < 64 {
			turns = append(turns, schedule.Turn{Goroutine: in.below(len(c.Goroutines)), Steps: 1 + in.below(128)})
		}
		if _, err := c.Check(turns.Follow()); err != nil {
			t.Fatalf("%v", err)
		}
	}).fuzz(f)
}
