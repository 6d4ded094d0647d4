//go:build torture

package schedule

import (
	"fmt"
	"iter"

	"github.com/irintern/irintern/intern/internal/step"
)

// These name what the engine reports to a scheduler.
type (
	Access  = step.Access
	Event   = step.Event
	Purpose = step.Purpose
)

// Tiny says whether the engine's pages and runs are so small that a few calls reach their edges.
const Tiny = step.Tiny

// Options holds all that a run depends on, other than its calls and its schedule.
type Options struct {
	// Hash returns the bits of the nth distinct key that is hashed for a purpose. It stands in for the real
	// hashes, whose seeds and addresses differ from one process to the next.
	Hash func(purpose Purpose, nth int) uint32
	// Processors is what the engine takes for GOMAXPROCS.
	Processors int
	// MaxSteps is the most steps that one call may take. A call that takes more is waiting for another.
	MaxSteps int

	// OnStep and OnEvent may be nil. The goroutine is Outside for a step that is not part of Run.
	OnStep  func(goroutine int, access Access, place uintptr)
	OnEvent func(goroutine int, event Event)
}

// Outside stands for the goroutine that uses the Scheduler.
const Outside = -1

// A Scheduler controls every table of the process, from New until Close.
type Scheduler struct {
	options Options
	bits    [step.Hint + 1]map[uint64]uint32 // by purpose and sum
	outside goroutine
	running *goroutine
	left    int // the steps left in the running goroutine's turn
	clock   int // counts steps
	failure error
}

// A goroutine is a coroutine, so only one runs at a time.
type goroutine struct {
	number int
	resume func() (struct{}, bool)
	pause  func(struct{}) bool
	locals step.Locals
	call   Span
}

// A Span gives the times of a call's first step and its last, and how many it took.
type Span struct{ First, Last, Steps int }

// New returns a scheduler. There must be no other, and no goroutine may be using a table.
func New(options Options) *Scheduler {
	s := &Scheduler{options: options, outside: goroutine{number: Outside}}
	s.running = &s.outside
	step.SetScheduler((*hooks)(s))
	return s
}

// Close gives the tables back to Go's own scheduler.
func (s *Scheduler) Close() { step.SetScheduler(nil) }

// Running returns the number of the goroutine that calls it.
func (s *Scheduler) Running() int { return s.running.number }

// Call runs f, which is one call of a table, and returns when it took its steps.
func (s *Scheduler) Call(f func()) Span {
	g := s.running
	g.call = Span{First: s.clock, Last: s.clock}
	f()
	span := g.call
	g.call = Span{}
	return span
}

// Run runs each function on a goroutine of its own, in the turns that a policy gives. It returns the turns
// as they were taken, and an error if a goroutine panicked or a call took too many steps.
func (s *Scheduler) Run(policy Policy, functions ...func()) (taken Schedule, _ error) {
	all, runnable := make([]goroutine, len(functions)), make([]int, len(functions))
	for i, f := range functions {
		runnable[i] = i
		s.start(&all[i], i, f)
	}
	begin := s.clock
	for len(runnable) > 0 {
		turn := policy(runnable, s.clock-begin)
		if s.failure != nil {
			turn.Steps = ToTheEnd // each is unwound at its next step
		}
		before := s.clock
		s.running, s.left = &all[turn.Goroutine], turn.Steps
		_, paused := s.running.resume()
		taken = taken.then(Turn{turn.Goroutine, s.clock - before})
		if !paused {
			runnable = without(runnable, turn.Goroutine)
		}
	}
	s.running = &s.outside
	return taken, s.failure
}

// unwind is the panic that ends the goroutines of a failed run.
type unwind struct{}

func (s *Scheduler) start(g *goroutine, number int, f func()) {
	g.number = number
	g.resume, _ = iter.Pull(func(pause func(struct{}) bool) {
		defer func() {
			if r := recover(); r != nil && s.failure == nil {
				s.failure = fmt.Errorf("goroutine %d panicked: %v", number, r)
			}
		}()
		g.pause = pause
		f()
	})
}

// hooks is a Scheduler as package step sees it.
type hooks Scheduler

func (s *hooks) Step(access Access, place uintptr) {
	g := s.running
	if g != &s.outside {
		if s.left == 0 {
			g.pause(struct{}{})
		}
		s.left--
		if g.call.Steps >= s.options.MaxSteps && s.failure == nil {
			s.failure = fmt.Errorf("a call of goroutine %d has taken %d steps, and has not ended", g.number, g.call.Steps)
		}
		if s.failure != nil {
			panic(unwind{})
		}
	} else if g.call.Steps >= 1000*s.options.MaxSteps { // which allows for an audit
		g.call.Steps = 0
		panic("a call does not end")
	}
	s.clock++
	if g.call.Steps == 0 {
		g.call.First = s.clock
	}
	g.call.Last = s.clock
	g.call.Steps++
	if s.options.OnStep != nil {
		s.options.OnStep(g.number, access, place)
	}
}

func (s *hooks) Note(event Event) {
	if s.options.OnEvent != nil {
		s.options.OnEvent(s.running.number, event)
	}
}

func (s *hooks) Bits(purpose Purpose, sum uint64) uint32 {
	if s.bits[purpose] == nil {
		s.bits[purpose] = map[uint64]uint32{}
	}
	known := s.bits[purpose]
	bits, ok := known[sum]
	if !ok {
		bits = s.options.Hash(purpose, len(known))
		known[sum] = bits
	}
	return bits
}

func (s *hooks) Mine() *step.Locals { return &s.running.locals }

func (s *hooks) Processors() int { return s.options.Processors }
