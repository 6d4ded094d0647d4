package ir_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func TestOptionsAreTheFirstSettings(t *testing.T) {
	pool := ir.NewPool(3)
	c := ir.NewContext(ir.AllowUnregistered(), ir.WithOperationNotes(), ir.WithStackTraces(), ir.WithPool(pool))
	if got := c.Settings(); got != (ir.Settings{AllowUnregistered: true, OperationNotes: true, StackTraces: true, Pool: pool}) {
		t.Errorf("got %+v", got)
	}
	c.ChangeSettings(func(s *ir.Settings) { *s = ir.Settings{} })
	if got := c.Settings(); got.Pool == nil || got != ir.NewContext().Settings() || got != new(ir.Context).Settings() {
		t.Errorf("the zero settings give %+v, not the default ones", got)
	}
}

func TestRacingChangesOfTheSettingsAreNotLost(t *testing.T) {
	const racers, changes = 4, 100
	c := ir.NewContext(ir.WithPool(ir.NewPool(1)))
	var group sync.WaitGroup
	for range racers {
		group.Go(func() {
			for i := range changes {
				c.ChangeSettings(func(s *ir.Settings) {
					runtime.Gosched()
					s.Pool = ir.NewPool(s.Pool.Size() + 1)
					s.Serial = i%2 == 0
					s.AllowUnregistered = s.Serial
				})
				if s := c.Settings(); s.Serial != s.AllowUnregistered {
					t.Error("half of a change is in force")
				}
				var doubled [3]int
				err := ir.ForEach(t.Context(), c, []int{0, 1, 2}, func(i int, _ func(*ir.Diagnostic)) error {
					doubled[i] = 2 * i
					return nil
				})
				prints(t, "[0 2 4] <nil>", doubled, err)
			}
		})
	}
	group.Wait()
	prints(t, fmt.Sprint(1+racers*changes), c.Settings().Pool.Size())
}

func TestForbiddingUnknownDialectsStopsNewUsesOnly(t *testing.T) {
	c := open()
	old, op := typ(c, "!my.type"), c.NewOperation(ir.OperationState{Name: "my.op"})
	c.ChangeSettings(func(s *ir.Settings) { s.AllowUnregistered = false })
	fails(t, "not registered", failure(parse.Type(c, "!my.type")))
	fails(t, "not registered", failure(c.TryOpaqueAttr("my", "attr", nil)))
	fails(t, "not registered", failure(c.TryNewOperation(ir.OperationState{Name: "my.op"})))
	prints(t, "tuple<!my.type> my.op", c.TupleType(old), op.Name())
}

func TestNotesAndStacksFollowTheSettings(t *testing.T) {
	c := open()
	c.AddHandler(func(*ir.Diagnostic) bool { return true })
	for _, on := range []bool{true, false} {
		c.ChangeSettings(func(s *ir.Settings) {
			s.OperationNotes = on
			s.StackTraces = on
		})
		d := c.NewModule(nil).Remarkf("is fine")
		c.Emit(d)
		prints(t, fmt.Sprintf("remark %v %v", on, on), d.Severity, len(d.Notes) == 1, strings.Contains(d.Stack, t.Name()))
	}
}

func TestAPoolsNewSizeHoldsForTheNextForEach(t *testing.T) {
	var pool ir.Pool
	c := ir.NewContext(ir.WithPool(&pool))
	prints(t, "1", pool.Size())
	pool.SetSize(3)
	var together sync.WaitGroup // which only three goroutines at once can pass
	together.Add(3)
	err := ir.ForEach(t.Context(), c, make([]int, 3), func(int, func(*ir.Diagnostic)) error {
		together.Done()
		together.Wait()
		return nil
	})
	pool.SetSize(-1)
	prints(t, "<nil> 1", err, pool.Size())
}

func TestASerialContextWorksOnTheCallersGoroutine(t *testing.T) {
	for _, serial := range []bool{true, false} {
		c := ir.NewContext(ir.WithPool(ir.NewPool(4)))
		c.ChangeSettings(func(s *ir.Settings) { s.Serial = serial })
		ir.ForEach(t.Context(), c, make([]int, 3), func(int, func(*ir.Diagnostic)) error {
			stack := make([]byte, 1<<12)
			if onCaller := strings.Contains(string(stack[:runtime.Stack(stack, false)]), "testing.tRunner"); onCaller != serial {
				t.Errorf("Serial is %v, and running on the caller is %v", serial, onCaller)
			}
			return nil
		})
	}
}

// endOfForEach runs 20 items on a goroutine of its own, and tells what was emitted and how ForEach ended.
func endOfForEach(poolSize int, work func(item int) error) (emitted []string, end string) {
	c := ir.NewContext(ir.WithPool(ir.NewPool(poolSize)))
	c.AddHandler(func(d *ir.Diagnostic) bool {
		emitted = append(emitted, d.Message)
		return true
	})
	items := make([]int, 20)
	for i := range items {
		items[i] = i
	}
	var caller sync.WaitGroup
	caller.Go(func() {
		end = "exit"
		panicked := panicOf(func() {
			end = fmt.Sprint("return ", ir.ForEach(context.Background(), c, items, func(i int, emit func(*ir.Diagnostic)) error {
				emit(&ir.Diagnostic{Message: fmt.Sprint(i)})
				runtime.Gosched()
				return work(i)
			}))
		})
		if panicked != nil {
			end = fmt.Sprint("panic ", panicked)
		}
	})
	caller.Wait()
	return emitted, end
}

func TestTheEarliestFailureDecidesHowForEachEnds(t *testing.T) {
	ends := map[string]func() error{
		"exit":       func() error { runtime.Goexit(); return nil },
		"panic boom": func() error { panic("boom") },
		"return bad": func() error { return errors.New("bad") },
	}
	for want, first := range ends {
		for _, later := range ends {
			for _, poolSize := range []int{1, 4} {
				emitted, end := endOfForEach(poolSize, func(i int) error {
					switch {
					case i == 3:
						runtime.Gosched()
						return first()
					case i > 3:
						return later()
					}
					return nil
				})
				prints(t, "[0 1 2 3] "+want, emitted, end)
			}
		}
	}
}

func TestNestedWorkMayEmitThroughTheOuterItem(t *testing.T) {
	const outer, inner = 3, 500
	c := ir.NewContext(ir.WithPool(ir.NewPool(8)))
	var got string
	c.AddHandler(func(d *ir.Diagnostic) bool {
		got += d.Message
		return true
	})
	ir.ForEach(t.Context(), c, []string{"a", "b", "c"}, func(name string, emit func(*ir.Diagnostic)) error {
		return ir.ForEach(t.Context(), c, make([]int, inner), func(int, func(*ir.Diagnostic)) error {
			runtime.Gosched()
			emit(&ir.Diagnostic{Message: name})
			return nil
		})
	})
	if got != strings.Repeat("a", inner)+strings.Repeat("b", inner)+strings.Repeat("c", inner) {
		t.Errorf("got %d diagnostics of %d, or out of order", len(got), outer*inner)
	}
}

func TestAZeroContextIsReady(t *testing.T) {
	var c ir.Context
	prints(t, "[] [builtin] [builtin]", c.Sweep(), c.AvailableDialects(), c.LoadedDialects())
	prints(t, "<nil>", c.Register(dialects(structDialect)))
	module := must(parse.File(&c, "f", []byte(`module attributes {a.b = !toy.ptr<i7>, a.c = affine_map<(d0) -> (d0)>} {}`)))
	c.Sweep(module)
	prints(t, "<nil> true", module.Verify(), module.Attr("a.b") == attr(&c, "!toy.ptr<i7>"))
}
