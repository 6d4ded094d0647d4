//go:build torture

package schedule

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Turn lets a goroutine take some steps. It ends sooner if the goroutine does.
type Turn struct{ Goroutine, Steps int }

// ToTheEnd is the steps of a turn that only the goroutine's end stops.
const ToTheEnd = math.MaxInt32

// A Schedule is a list of turns.
type Schedule []Turn

// then appends a turn, and joins it to the last one if that is the same goroutine's.
func (s Schedule) then(t Turn) Schedule {
	if last := len(s) - 1; last >= 0 && s[last].Goroutine == t.Goroutine {
		s[last].Steps += t.Steps
		return s
	}
	return append(s, t)
}

func without(goroutines []int, g int) []int {
	return slices.DeleteFunc(goroutines, func(other int) bool { return other == g })
}

// A Policy gives the next turn to one of the goroutines that have not ended, when so many steps have been
// taken. It serves one run.
type Policy func(runnable []int, steps int) Turn

// Follow returns the policy that takes the turns of s, and then lets each goroutine run to its end.
func (s Schedule) Follow() Policy {
	return func(runnable []int, _ int) Turn {
		for len(s) > 0 {
			turn := s[0]
			s = s[1:]
			if slices.Contains(runnable, turn.Goroutine) {
				return turn
			}
		}
		return Turn{runnable[0], ToTheEnd}
	}
}

// ByPriority returns a policy of probabilistic concurrency testing (Burckhardt and others, 2010). The
// goroutines get random priorities, and the highest runs. At a few random steps of a run of about some
// length, the running goroutine drops to the lowest priority.
func ByPriority(random *rand.Rand, goroutines, length, drops int) Policy {
	order := random.Perm(goroutines) // from the highest priority down
	points := make([]int, drops)
	for i := range points {
		points[i] = 1 + random.IntN(max(length, 1))
	}
	slices.Sort(points)
	last := Outside
	return func(runnable []int, steps int) Turn {
		for len(points) > 0 && points[0] <= steps {
			points = points[1:]
			order = append(without(order, last), last)
		}
		last = order[slices.IndexFunc(order, func(g int) bool { return slices.Contains(runnable, g) })]
		if len(points) == 0 {
			return Turn{last, ToTheEnd}
		}
		return Turn{last, points[0] - steps}
	}
}

// Randomly returns the policy that gives turns of up to so many steps to goroutines at random.
func Randomly(random *rand.Rand, longest int) Policy {
	return func(runnable []int, _ int) Turn {
		return Turn{runnable[random.IntN(len(runnable))], 1 + random.IntN(longest)}
	}
}

// Stopping returns the policy that lets a victim take so many steps, and no more until all the other
// goroutines have ended. Another policy gives those their turns.
func Stopping(victim, steps int, others Policy) Policy {
	started := false
	return func(runnable []int, taken int) Turn {
		if !started {
			started = true
			return Turn{victim, steps}
		}
		if rest := without(slices.Clone(runnable), victim); len(rest) > 0 {
			return others(rest, taken)
		}
		return Turn{victim, ToTheEnd}
	}
}
