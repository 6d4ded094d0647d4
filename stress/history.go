package stress

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/anishathalye/porcupine"
)

// A step is a call with its handle replaced by a number, from 1 up.
type step struct {
	op     operation
	ok     bool
	handle int
}

func (s step) String() string {
	switch s.op {
	case opIntern:
		return fmt.Sprintf("Intern = h%d", s.handle)
	case opLookup:
		if !s.ok {
			return "Lookup = none"
		}
		return fmt.Sprintf("Lookup = h%d", s.handle)
	case opErase:
		return fmt.Sprintf("Erase(h%d) = %t", s.handle, s.ok)
	case opEraseKey:
		return fmt.Sprintf("EraseKey = %t", s.ok)
	}
	return fmt.Sprintf("Erased(h%d) = %t", s.handle, s.ok)
}

// A keyState is the sequential model of one key.
type keyState struct {
	current int // zero if the key is absent
	// unborn is how many of the history's handles have yet to be made. Each must
	// be made once, so one that returns after its erase takes this below zero.
	unborn int
}

func (k keyState) apply(s step) (legal bool, next keyState) {
	gone := keyState{0, k.unborn}
	switch {
	case s.op == opIntern && k.current == 0:
		return k.unborn > 0, keyState{s.handle, k.unborn - 1}
	case s.op == opIntern, s.op == opLookup:
		return s.handle == k.current, k
	case s.op == opErase && s.ok:
		return s.handle == k.current, gone
	case s.op == opErase:
		return s.handle != k.current, k
	case s.op == opEraseKey:
		return s.ok == (k.current != 0), gone
	}
	return s.ok == (s.handle != k.current), k
}

// patience bounds the search, which can be exponential in the overlapping calls.
const patience = time.Second

// linearize checks one key's history, which starts with the handle before if the
// key was live.
func linearize[H comparable](history []call[H], before H, wasLive bool, r *Report) *Violation {
	numbers, born := map[H]int{}, map[int]bool{}
	var start keyState
	if wasLive {
		numbers[before], start.current = 1, 1
	}
	slices.SortFunc(history[:len(history)-1], func(a, b call[H]) int { return cmp.Compare(a.start, b.start) })
	ops := make([]porcupine.Operation, len(history))
	for i, c := range history {
		s := step{op: c.op, ok: c.ok}
		if c.gave() || c.op == opErase || c.op == opErased {
			s.handle = cmp.Or(numbers[c.handle], len(numbers)+1)
			numbers[c.handle] = s.handle
		}
		if c.gave() && s.handle != start.current {
			born[s.handle] = true
		}
		ops[i] = porcupine.Operation{ClientId: c.worker, Input: s, Call: int64(c.start), Return: int64(c.end)}
	}
	start.unborn = len(born)
	model := porcupine.Model{
		Init: func() any { return start },
		Step: func(state, input, _ any) (bool, any) { return state.(keyState).apply(input.(step)) },
	}
	switch porcupine.CheckOperationsTimeout(model, ops, patience) {
	case porcupine.Ok:
		r.Histories++
	case porcupine.Unknown:
		r.Undecided++
	default:
		return violation(ruleHistory, "key %d, %s", history[0].key, evidence(model, ops))
	}
	return nil
}

// evidence shows the calls around the first that no order could explain.
func evidence(model porcupine.Model, ops []porcupine.Operation) string {
	_, info := porcupine.CheckOperationsVerbose(model, ops, 10*patience)
	reached := 0
	for _, order := range info.PartialLinearizations()[0] {
		reached = max(reached, len(order))
	}
	var b strings.Builder
	fmt.Fprintf(&b, "no order explains more than %d of its %d calls:", reached, len(ops))
	for _, op := range ops[max(reached-12, 0):min(reached+6, len(ops))] {
		fmt.Fprintf(&b, "\n  goroutine %-4d %10d..%-10d ns  %v", op.ClientId, op.Call, op.Return, op.Input)
	}
	return b.String()
}
