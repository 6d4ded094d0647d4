package stress

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

func TestTheHeapFollowsScatteredSurvivors(t *testing.T) {
	defer func(all []func(*chains)) { freeings = all }(freeings)
	for name, free := range map[string]func(*chains){"Erase": (*chains).erase, "Sweep": (*chains).sweep, "Expire": (*chains).expire} {
		t.Run(name, func(t *testing.T) {
			freeings = []func(*chains){free}
			limits := soakLimits{time.Now().Add(math.MaxInt64), phasesPerCycle * linksPerPhase * callsPerLink}
			if testing.Short() {
				limits.calls /= 8
			}
			r, err := soakSurvivors(t.Context(), Config{Goroutines: 2, Seed: 1}, limits, func(int64) {})
			if err != nil || r.Cycles != 1 || r.Erased < r.Calls*9/10 {
				t.Fatalf("%v, after %+v", err, r)
			}
		})
	}
}

func TestAHeapThatIsNotTheSurvivorsIsCaught(t *testing.T) {
	var tables chains
	tables.grow(0, 1, rand.New(rand.NewPCG(1, 1)))
	tables.sweep()
	for rule, firstPeak := range map[string]int64{ruleHeap: 0, ruleFootprint: 1 << 30} {
		_, v := tables.weigh(1<<30, firstPeak)
		if v, ok := errors.AsType[*Violation](v); !ok || v == nil || v.Rule != rule {
			t.Errorf("got %v, want a violation of %q", v, rule)
		}
	}
}
