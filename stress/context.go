package stress

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A melee does everything at once in one long-lived context: it interns and erases every kind,
// sweeps, registers and loads dialects, and reads and prints programs. A sweep may erase any value at
// any time, so there is no history to check. Instead, each round checks contents as it goes, and at
// rest that live handles are unique, that a sweep frees everything, and that the heap stays flat.
type melee struct {
	c *ir.Context
	// A reader of a program keeps sweeps out: it compares types that a sweep could replace.
	sweeping sync.RWMutex
	heap     flatHeap
}

var everything = slices.Concat(types, attributes, locations)

const (
	meleeKeys     = 512 // in a round; each round has others
	meleeDialects = 64
	meleeCalls    = 8192
)

const meleeProgram = `"builtin.module"() ({
  %%0 = "d%d.op"() ({
  ^bb0(%%arg0: tuple<i7, i%[2]d>):
    %%1 = "t.use"(%%arg0) {a = distinct[0]<>, r = dense_resource<r> : tensor<i8>} : (tuple<i7, i%[2]d>) -> i7
  }) {sym_name = "f"} : () -> i7
}) : () -> ()`

func runMelee(ctx context.Context, c Config) (report Report, _ error) {
	if err := c.complete(); err != nil {
		return report, err
	}
	m := melee{c: ir.NewContext(ir.AllowUnregistered())}
	for pace := newPace(c.Duration, 3); pace.hasTime(); {
		if err := ctx.Err(); err != nil {
			return report, err
		}
		report.Rounds++
		callsEach := pace.calls(meleeCalls)/c.Goroutines + 1
		if v := m.round(c, callsEach, &report); v != nil {
			v.Seed, v.Round = c.Seed, report.Rounds
			return report, v
		}
		pace.done(c.Goroutines * callsEach)
	}
	return report, nil
}

// A fighter is one goroutine's part in a round of a melee.
type fighter struct {
	worker[ir.Interned]
	held            map[ir.Interned]int // the key of each handle
	interns, erases int
}

func (m *melee) round(c Config, callsEach int, report *Report) *Violation {
	fighters := make([]fighter, c.Goroutines)
	var wg sync.WaitGroup
	for i := range fighters {
		wg.Go(func() {
			f, random := &fighters[i], rand.New(rand.NewPCG(c.Seed, uint64(report.Rounds)<<32|uint64(i)))
			defer f.catch()
			f.held = map[ir.Interned]int{}
			for n := 0; n < callsEach && f.broken == nil; n++ {
				m.step(f, report.Rounds, random)
			}
		})
	}
	wg.Wait()
	live := map[int]ir.Interned{}
	for _, f := range fighters {
		if f.broken != nil {
			return f.broken
		}
		report.Interns, report.Erases = report.Interns+f.interns, report.Erases+f.erases
		for v, key := range f.held {
			if !intact(v) {
				continue
			}
			if other := live[key]; other != nil && other != v {
				return violation(ruleOneHandle, "two are %v", v)
			}
			live[key] = v
		}
	}
	return m.atRest(report)
}

// intact reports whether no part of v is erased. An affine part is not walked, so it is left out.
func intact(v ir.Interned) bool {
	for part := range ir.Walk(v) {
		if part.Erased() || strings.HasPrefix(part.String(), "affine_") {
			return false
		}
	}
	return true
}

func (m *melee) step(f *fighter, round int, random *rand.Rand) {
	key := round%1000*meleeKeys + random.IntN(meleeKeys)
	dialect := min(round, meleeDialects)
	switch dice := random.IntN(1000); {
	case dice == 0:
		m.sweeping.Lock()
		defer m.sweeping.Unlock()
		m.c.Sweep()
	case dice < 20:
		name := fmt.Sprint("d", dialect)
		m.c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: name, Operations: []*ir.OperationDef{{Name: name + ".op", Traits: []ir.Trait{ir.NoTerminator}}}}}})
		if _, err := m.c.LoadDialect(name); err != nil || !m.c.OperationName(name+".op").IsRegistered() {
			f.broken = violation("a loaded dialect has its operations", "%s: %v", name, err)
		}
	case dice < 60:
		f.broken = m.program(fmt.Sprintf(meleeProgram, dialect, key%1000))
	case dice < 100:
		s := m.c.SDBM()
		if e := s.Dim(0).Stripe(int64(key + 2)); e.String() != fmt.Sprint("d0 # ", key+2) {
			f.broken = violation(ruleContents, "key %d gave %v", key, e)
		} else if dice%2 == 0 {
			s.Erase(e)
		}
	default:
		m.value(f, key, dice%4 == 0)
	}
}

func (m *melee) value(f *fighter, key int, erase bool) {
	v := everything.value(m.c, key)
	f.interns++
	if v.String() != everything.text(key) {
		f.broken = violation(ruleContents, "key %d gave %v", key, v)
	}
	f.held[v] = key
	if erase {
		m.c.Erase(v)
		f.erases++
		if !v.Erased() {
			f.broken = violation("an erased handle says so", "%v does not", v)
		}
	}
}

func (m *melee) program(text string) *Violation {
	m.sweeping.RLock()
	defer m.sweeping.RUnlock()
	module, err := parse.File(m.c, "melee", []byte(text))
	if err != nil || module.String() != text {
		return violation("a program prints as it was read", "%v\n%v", err, module)
	}
	function := module.Region(0).First().First()
	if ref := m.c.FuncRefAttr(function); ref.Target() != function || function.Erase() != nil || ref.Target() != nil {
		return violation("erasing a function drops its reference", "%v", ref)
	}
	return nil
}

func (m *melee) atRest(report *Report) *Violation {
	m.c.Sweep()
	values := 0
	report.Erased = 0
	for _, k := range m.c.Stats() {
		values, report.Erased = values+k.Values, report.Erased+int(k.Erased)
	}
	report.Values = values + report.Erased
	if values > maxCached {
		return violation("a sweep frees what no root reaches", "%d values are left: %v", values, m.c.Stats())
	}
	return m.heap.check()
}

// maxCached is above the number of common values that a melee uses.
const maxCached = 64
