//go:build torture

package schedule

import "slices"

// Every tries each schedule that has up to so many preemptions, once. A preemption is a turn that ends before
// its goroutine does. try must follow a schedule from the same start each time, and return the turns that
// were taken. Every stops when try returns false, and reports whether it never did.
func Every(preemptions int, try func(Schedule) (taken Schedule, ok bool)) bool {
	return everyAfter(nil, preemptions, try)
}

// everyAfter tries the schedules that start with a prefix, or cut its last turn short. That turn and those
// that Follow adds each run a goroutine to its end, so they are what is left to vary.
func everyAfter(prefix Schedule, preemptions int, try func(Schedule) (Schedule, bool)) bool {
	taken, ok := try(prefix)
	if !ok {
		return false
	}
	branch := func(at int, turns ...Turn) Schedule { return slices.Concat(taken[:at], turns) }
	for at := max(len(prefix)-1, 0); at < len(taken); at++ {
		turn := taken[at]
		for _, later := range taken[at+1:] {
			other := Turn{later.Goroutine, ToTheEnd}
			if at >= len(prefix) && !everyAfter(branch(at, other), preemptions, try) {
				return false
			}
			for steps := 1; steps < turn.Steps && preemptions > 0; steps++ {
				if !everyAfter(branch(at, Turn{turn.Goroutine, steps}, other), preemptions-1, try) {
					return false
				}
			}
		}
	}
	return true
}

// Simpler returns schedules that have a turn less than s: the turn is dropped, or is joined to its goroutine's
// turn before.
func (s Schedule) Simpler() (simpler []Schedule) {
	for i := len(s) - 1; i >= 0; i-- {
		dropped := slices.Delete(slices.Clone(s), i, i+1)
		simpler = append(simpler, dropped)
		for j := i - 1; j >= 0; j-- {
			if s[j].Goroutine == s[i].Goroutine {
				joined := slices.Clone(dropped)
				joined[j].Steps += s[i].Steps
				simpler = append(simpler, joined)
				break
			}
		}
	}
	return simpler
}
