// Package history checks that the calls on one key of a table are linearizable: that they can be put in an
// order which fits both their times and a table that runs one call at a time.
package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/anishathalye/porcupine"
)

// An Operation is a method of a table, or of a handle.
type Operation uint8

// The operations.
const (
	Intern Operation = iota
	Lookup
	Erase
	EraseKey
	Erased
)

// A Call is one use of a table, and what came of it.
type Call[H comparable] struct {
	Op         Operation
	OK         bool
	Goroutine  int
	Key        int
	Handle     H     // the result of an Intern or a Lookup, or else the argument
	Start, End int64 // by a clock that all goroutines share
}

// Gave reports whether the table returned the call's handle.
func (c *Call[H]) Gave() bool { return c.Op == Intern || c.Op == Lookup && c.OK }

// A Verdict is what a check has found.
type Verdict uint8

// The verdicts.
const (
	Linearizable Verdict = iota
	NotLinearizable
	Undecided // the search ran out of time
)

// A step is a call with its handle replaced by a number, from 1 up.
type step struct {
	op     Operation
	ok     bool
	handle int
}

func (s step) String() string {
	switch s.op {
	case Intern:
		return fmt.Sprintf("Intern = h%d", s.handle)
	case Lookup:
		if !s.ok {
			return "Lookup = none"
		}
		return fmt.Sprintf("Lookup = h%d", s.handle)
	case Erase:
		return fmt.Sprintf("Erase(h%d) = %t", s.handle, s.ok)
	case EraseKey:
		return fmt.Sprintf("EraseKey = %t", s.ok)
	}
	return fmt.Sprintf("Erased(h%d) = %t", s.handle, s.ok)
}

// A keyState is the sequential model of one key.
type keyState struct {
	current int // zero if the key is absent
	// unborn is how many of the history's handles have yet to be made. Each must be made once, so one that
	// returns after its erase takes this below zero.
	unborn int
}

func (k keyState) apply(s step) (legal bool, next keyState) {
	gone := keyState{0, k.unborn}
	switch {
	case s.op == Intern && k.current == 0:
		return k.unborn > 0, keyState{s.handle, k.unborn - 1}
	case s.op == Intern, s.op == Lookup:
		return s.handle == k.current, k
	case s.op == Erase && s.ok:
		return s.handle == k.current, gone
	case s.op == Erase:
		return s.handle != k.current, k
	case s.op == EraseKey:
		return s.ok == (k.current != 0), gone
	}
	return s.ok == (s.handle != k.current), k
}

// explains reports whether the model gives the results of some steps in their order.
func (k keyState) explains(steps []step) bool {
	legal := true
	for i := 0; i < len(steps) && legal; i++ {
		legal, k = k.apply(steps[i])
	}
	return legal
}

// patience bounds the search, whose time can be exponential in the number of calls that overlap.
const patience = 30 * time.Second

// Check sorts a key's calls by their starts, and checks them. If the key was live before them, it had the
// handle before. The evidence is for a history that is not linearizable.
func Check[H comparable](calls []Call[H], before H, wasLive bool) (_ Verdict, evidence string) {
	slices.SortStableFunc(calls, func(a, b Call[H]) int { return cmp.Compare(a.Start, b.Start) })
	start, steps := number(calls, before, wasLive)
	if start.explains(steps) {
		return Linearizable, "" // as most histories are in the order of their starts, which needs no search
	}
	ops := make([]porcupine.Operation, len(calls))
	for i, c := range calls {
		ops[i] = porcupine.Operation{ClientId: c.Goroutine, Input: steps[i], Call: c.Start, Return: c.End}
	}
	model := porcupine.Model{
		Init: func() any { return start },
		Step: func(state, input, _ any) (bool, any) { return state.(keyState).apply(input.(step)) },
	}
	switch porcupine.CheckOperationsTimeout(model, ops, patience) {
	case porcupine.Ok:
		return Linearizable, ""
	case porcupine.Unknown:
		return Undecided, ""
	}
	return NotLinearizable, fmt.Sprintf("key %d, %s", calls[0].Key, explain(model, ops))
}

// number turns calls into steps, and returns the state that they start from.
func number[H comparable](calls []Call[H], before H, wasLive bool) (start keyState, steps []step) {
	numbers, born := map[H]int{}, map[int]bool{}
	if wasLive {
		numbers[before] = 1
		start.current = 1
	}
	steps = make([]step, len(calls))
	for i, c := range calls {
		s := step{op: c.Op, ok: c.OK}
		if c.Gave() || c.Op == Erase || c.Op == Erased {
			s.handle = cmp.Or(numbers[c.Handle], len(numbers)+1)
			numbers[c.Handle] = s.handle
		}
		if c.Gave() && s.handle != start.current {
			born[s.handle] = true
		}
		steps[i] = s
	}
	start.unborn = len(born)
	return start, steps
}

// explain shows the calls around the first that no order could explain.
func explain(model porcupine.Model, ops []porcupine.Operation) string {
	_, info := porcupine.CheckOperationsVerbose(model, ops, patience)
	reached := 0
	for _, order := range info.PartialLinearizations()[0] {
		reached = max(reached, len(order))
	}
	var b strings.Builder
	fmt.Fprintf(&b, "no order explains more than %d of its %d calls:", reached, len(ops))
	for _, op := range ops[max(reached-12, 0):min(reached+6, len(ops))] {
		fmt.Fprintf(&b, "\n  goroutine %-4d from %10d to %-10d  %v", op.ClientId, op.Call, op.Return, op.Input)
	}
	return b.String()
}
