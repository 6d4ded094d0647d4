package stress

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/rewrite"
)

const (
	ruleValid      = "a pass gives a program that verifies"
	ruleMeaning    = "a pass keeps what each function computes"
	ruleGoroutines = "a pass gives one program for any number of goroutines"
	ruleFixedPoint = "a second run of a pass changes nothing"
)

const (
	passFunctions    = 32 // in a full round
	callsPerFunction = 64 // what one counts for in pacing
)

// stressPasses returns a subject's run that simplifies random programs, in one long-lived context with the given
// options. Each round compares that with the same work on one goroutine in a new context. Its report counts
// operations: Values those that the programs had, and Erased how many fewer they have afterwards.
func stressPasses(dialect *ir.DialectDef, options ...ir.Option) func(context.Context, Config) (Report, error) {
	open := func(goroutines int, options ...ir.Option) *ir.Context {
		c := ir.NewContext(append(slices.Clip(options), ir.WithPool(ir.NewPool(goroutines)))...)
		c.Register(ir.Registry{Dialects: []*ir.DialectDef{dialect}})
		return c
	}
	return func(ctx context.Context, c Config) (report Report, _ error) {
		if err := c.complete(); err != nil {
			return report, err
		}
		shared := open(c.Goroutines, options...)
		random := rand.New(rand.NewPCG(c.Seed, 0))
		for pace := newPace(c.Duration, 2); pace.hasTime(); {
			if err := ctx.Err(); err != nil {
				return report, err
			}
			report.Rounds++
			seed := random.Uint64()
			functions := max(pace.calls(passFunctions*callsPerFunction)/callsPerFunction, 2)
			v := passRound(randomProgram(shared, seed, functions), randomProgram(open(1), seed, functions), &report)
			if v != nil {
				v.Seed, v.Round = c.Seed, report.Rounds
				return report, v
			}
			shared.Sweep()
			pace.done(functions * callsPerFunction)
		}
		return report, nil
	}
}

// passRound simplifies a program, and checks it against a twin whose context has one goroutine.
func passRound(program, twin *ir.Operation, report *Report) (broken *Violation) {
	defer func() {
		if r := recover(); r != nil {
			broken = violation(rulePanic, "%v\n%s", r, debug.Stack())
		}
	}()
	var collector sync.WaitGroup
	collector.Go(runtime.GC) // so that a weak context loses values while the passes ask for them
	defer collector.Wait()

	size, meaning := sizeOf(program), meaningOf(program)
	for _, pass := range []func(*ir.Operation) error{canonicalize, rewrite.CSE} {
		if v := checkPass(pass, program, twin); v != nil {
			return v
		}
		if !slices.Equal(meaningOf(program), meaning) {
			return violation(ruleMeaning, "%v", program)
		}
	}
	report.Values += size
	report.Erased += size - sizeOf(program)
	return nil
}

func canonicalize(op *ir.Operation) error { return rewrite.Canonicalize(op) }

func checkPass(pass func(*ir.Operation) error, program, twin *ir.Operation) *Violation {
	if err := errors.Join(pass(program), pass(twin), program.Verify()); err != nil {
		return violation(ruleValid, "%v\n%v", err, program)
	}
	digest := program.Digest()
	if digest != twin.Digest() {
		return violation(ruleGoroutines, "%v\nand on one goroutine\n%v", program, twin)
	}
	if err := pass(program); err != nil || program.Digest() != digest {
		return violation(ruleFixedPoint, "%v\n%v\nwas\n%v", err, program, twin)
	}
	return nil
}

func sizeOf(program *ir.Operation) (operations int) {
	for range program.Walk() {
		operations++
	}
	return operations
}

// meaningOf returns what each function of a program computes from an even argument and from an odd one.
func meaningOf(program *ir.Operation) (outcomes [][2]int32) {
	for function := range program.Region(0).First().Operations() {
		outcomes = append(outcomes, calculate(function, 1000), calculate(function, 77))
	}
	return outcomes
}
