//go:build torture

package schedule

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/step"
)

// order runs goroutines of so many steps each, and returns whose each step was.
func order(policy Policy, steps ...int) (who string, taken Schedule) {
	s := New(Options{MaxSteps: 100, OnStep: func(g int, _ Access, _ uintptr) { who += fmt.Sprint(g) }})
	defer s.Close()
	var word step.Uint32
	var functions []func()
	for _, n := range steps {
		functions = append(functions, func() {
			for range n {
				word.Add(1)
			}
		})
	}
	taken, _ = s.Run(policy, functions...)
	return who, taken
}

func TestEveryTriesEachScheduleOnce(t *testing.T) {
	for _, c := range []struct {
		steps             []int
		preemptions, want int
	}{
		{[]int{3, 3}, 0, 2},
		{[]int{3, 3}, 1, 2 + 2*2},
		{[]int{3, 3}, 2, 2 + 2*2 + 2*2*2},
		{[]int{3, 3}, 9, 20},    // 6! / (3! 3!)
		{[]int{2, 2, 2}, 0, 6},  // 3!
		{[]int{2, 2, 2}, 9, 90}, // 6! / (2! 2! 2!)
	} {
		tries, orders := 0, map[string]bool{}
		Every(c.preemptions, func(s Schedule) (Schedule, bool) {
			who, taken := order(s.Follow(), c.steps...)
			tries++
			orders[who] = true
			return taken, true
		})
		if tries != c.want || len(orders) != c.want {
			t.Errorf("%+v: %d tries gave %d orders", c, tries, len(orders))
		}
	}
}

func TestTheTurnsTakenReplayARun(t *testing.T) {
	random, orders := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 100 {
		for _, policy := range []Policy{ByPriority(random, 3, 15, 3), Randomly(random, 2)} {
			who, taken := order(policy, 5, 5, 5)
			orders[who] = true
			if again, _ := order(taken.Follow(), 5, 5, 5); again != who {
				t.Fatalf("%v gave %s, and then %s", taken, who, again)
			}
		}
	}
	if len(orders) < 150 {
		t.Errorf("200 runs had %d orders", len(orders))
	}
}

func TestAGoroutineThatWaitsForAStoppedOneIsReported(t *testing.T) {
	s := New(Options{MaxSteps: 100})
	defer s.Close()
	var locked step.Flag
	critical := func() {
		for !locked.Claim() {
		}
		locked.Clear()
	}
	_, err := s.Run(Stopping(0, 1, Schedule{}.Follow()), critical, critical)
	if err == nil || !strings.Contains(err.Error(), "goroutine 1 has taken 100 steps") {
		t.Fatalf("got %v", err)
	}
}
