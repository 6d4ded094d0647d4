package ir_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A probeAttr is the handle of the kinds that tests make up. It also fits where a location or a layout must stand.
type probeAttr ir.Storage

func (a *probeAttr) Type() ir.Type { return a.Context().NoneType() }
func (*probeAttr) IsLocation()     {}
func (*probeAttr) LayoutRank() int { return 1 }

// probeKind returns a kind with some hooks, and a context that has it.
func probeKind(def ir.KindDef[*probeAttr]) (*ir.Kind[*probeAttr], *ir.Context) {
	def.Name = "probe.value"
	def.Cast = func(s *ir.Storage) *probeAttr { return (*probeAttr)(s) }
	kind := ir.NewKind(def)
	return kind, contextWith(&ir.DialectDef{Name: "probe", Kinds: []ir.AnyKind{kind}})
}

func contextWith(def *ir.DialectDef, options ...ir.Option) *ir.Context {
	c := open(options...)
	if err := c.Register(dialects(def)); err != nil {
		panic(err)
	}
	return c
}

func TestEraseKeyErasesJustThatValueAndMakesNone(t *testing.T) {
	var cleaned []*probeAttr
	kind, c := probeKind(ir.KindDef[*probeAttr]{Cleanup: func(a *probeAttr) { cleaned = append(cleaned, a) }})
	key, unit := []byte("key"), c.UnitAttr()
	if kind.EraseKey(c, key) || kind.EraseKeyWith(c, 1, key) || c.LoadedDialect("probe") != nil {
		t.Error("erasing from a kind that was never used did something")
	}
	plain, parent, with, singleton := kind.Get(c, key), kind.Get(c, key, unit), kind.GetWith(c, 1, key), kind.Get(c, nil)
	before := c.Stats()
	prints(t, "false false false false false", kind.EraseKey(c, []byte("other")), kind.EraseKey(c, key, nil),
		kind.EraseKeyWith(c, 2, key), kind.EraseKeyWith(c, []int{1}, key), kind.EraseKey(c, nil))
	if !slices.Equal(c.Stats(), before) {
		t.Errorf("keys that are absent changed %v to %v", before, c.Stats())
	}
	prints(t, "true false true true", kind.EraseKey(c, key, unit), kind.EraseKey(c, key, unit), kind.EraseKeyWith(c, 1, key), kind.EraseKey(c, key))
	if !slices.Equal(cleaned, []*probeAttr{parent, with, plain}) || singleton.Erased() || kind.Get(c, key) == plain {
		t.Errorf("cleaned up %d values, or the wrong ones", len(cleaned))
	}
}

func TestAnUnusableKindGivesErrorsAndErasesNothing(t *testing.T) {
	c := open()
	i7 := c.IntegerType(7)
	noCast := ir.NewKind(ir.KindDef[*probeAttr]{Name: "probe.value"})
	for _, kind := range []*ir.Kind[*probeAttr]{nil, new(ir.Kind[*probeAttr]), noCast} {
		fails(t, "needs a Cast", failure(kind.TryGet(c, nil)))
		fails(t, "needs a Cast", failure(kind.TryGetWith(c, 1, nil)))
		fails(t, "kind", c.Register(dialects(&ir.DialectDef{Name: "probe", Kinds: []ir.AnyKind{kind}})))
		for v := range ir.Walk(everyKind(c)) {
			s := storageOfHandle(v)
			var children []ir.Interned
			for i := range s.NumChildren() {
				children = append(children, s.Child(i))
			}
			if kind.EraseKey(c, []byte(s.Data()), children...) || kind.EraseKeyWith(c, s.Param(), []byte(s.Data()), children...) {
				t.Errorf("an unusable kind erased %v", v)
			}
		}
	}
	kind, _ := probeKind(ir.KindDef[*probeAttr]{})
	fails(t, `"probe" is not registered`, failure(kind.TryGet(c, nil, i7)))
	prints(t, "false false", kind.EraseKey(nil, nil), kind.EraseKeyWith(nil, 1, nil))
}

func TestAParameterMustBeComparable(t *testing.T) {
	kind, c := probeKind(ir.KindDef[*probeAttr]{})
	type holder struct{ held any }
	type uncomparable struct{ _ [0]func() }
	for _, param := range []any{nil, []int{1}, map[int]int{}, func() {}, holder{[]int{1}}, [1]any{holder{func() {}}}, uncomparable{}, holder{uncomparable{}}} {
		fails(t, "must be comparable", failure(kind.TryGetWith(c, param, nil)))
	}
	for _, param := range []any{holder{}, holder{"x"}, [2]any{1, nil}, (*int)(nil), math.Inf(1)} {
		if a := kind.GetWith(c, param, nil); a != kind.GetWith(c, param, nil) || (*ir.Storage)(a).Param() != param {
			t.Errorf("the parameter %#v does not give one value", param)
		}
	}
}

func TestInitRunsOnceBeforeAnyoneGetsTheValue(t *testing.T) {
	const values, racers = 200, 4
	var inits atomic.Int32
	kind, c := probeKind(ir.KindDef[*probeAttr]{Mutable: true, Init: func(a *probeAttr) {
		inits.Add(1)
		(*ir.Storage)(a).SetMutablePart([]byte("ready"))
	}})
	isReady := func(a *probeAttr) {
		if data, _, _ := (*ir.Storage)(a).MutablePart(); data != "ready" {
			t.Error("a value was returned before its Init")
		}
	}
	var group sync.WaitGroup
	for range racers {
		group.Go(func() {
			for i := range values {
				isReady(kind.Get(c, fmt.Append(nil, i)))
				isReady(kind.GetWith(c, i, nil))
			}
		})
	}
	group.Wait()
	prints(t, fmt.Sprint(2*values), inits.Swap(0))

	rebuilt := must(ir.Replace(kind.Get(c, nil, c.BoolAttr(false)), func(v ir.Interned) ir.Interned {
		if v == c.BoolAttr(false) {
			return c.BoolAttr(true)
		}
		return nil
	}))
	isReady(rebuilt.(*probeAttr))
	isReady(attr(c, "#probe.value").(*probeAttr))
	prints(t, "3", inits.Load())
}

func TestInitSkipsARefusedValue(t *testing.T) {
	refusal := errors.New("refused")
	kind, c := probeKind(ir.KindDef[*probeAttr]{
		Verify: func(*probeAttr) error { return refusal },
		Init:   func(*probeAttr) { t.Error("Init ran") },
	})
	for _, err := range []error{failure(kind.TryGet(c, []byte("x"))), failure(parse.Attribute(c, "#probe.value"))} {
		if !errors.Is(err, refusal) {
			t.Errorf("got %v, want the hook's error", err)
		}
	}
}

func TestCleanupWaitsForInit(t *testing.T) {
	var initialized atomic.Bool
	started, key := make(chan *probeAttr), []byte("key")
	kind, c := probeKind(ir.KindDef[*probeAttr]{
		Init: func(a *probeAttr) {
			started <- a
			eventually(t, "the value is erased", a.Erased)
			initialized.Store(true)
		},
		Cleanup: func(*probeAttr) {
			if !initialized.Load() {
				t.Error("Cleanup ran before Init had ended")
			}
		},
	})
	var group sync.WaitGroup
	group.Go(func() { kind.Get(c, key) })
	<-started
	prints(t, "true", kind.EraseKey(c, key))
	group.Wait()
}

func TestAParseHookMustReturnAValueOfItsContext(t *testing.T) {
	var result *probeAttr
	kind, c := probeKind(ir.KindDef[*probeAttr]{Parse: func(*ir.Kind[*probeAttr], ir.Parser) (*probeAttr, error) { return result, nil }})
	fails(t, "is nil", failure(parse.Attribute(c, "#probe.value")))
	result = kind.Get(contextWith(c.Registry().Dialects[0]), nil)
	fails(t, "different contexts", failure(parse.Attribute(c, "#probe.value")))
}

// mutualStructs returns a struct that has a pointer to a second, which has a pointer back.
func mutualStructs(c *ir.Context) *StructType {
	a, b := structKind.Get(c, []byte("a")), structKind.Get(c, []byte("b"))
	if err := errors.Join(a.SetFields(pointerKind.Get(c, nil, b), b), b.SetFields(c.IntegerType(7), pointerKind.Get(c, nil, a))); err != nil {
		panic(err)
	}
	return a
}

func TestARecursiveStructIsPrintedAndReadBack(t *testing.T) {
	c := contextWith(structDialect)
	a := mutualStructs(c)
	const text = "!toy.struct<a, (!toy.ptr<!toy.struct<b, (i7, !toy.ptr<!toy.struct<a>>)>>, !toy.struct<b>)>"
	prints(t, text, a)
	prints(t, text, typ(contextWith(structDialect), text))
	fails(t, "another mutable part", failure(parse.Type(c, "!toy.struct<a, (i1)>")))

	module := c.NewModule(nil)
	module.Region(0).First().Append(c.NewOperation(ir.OperationState{Name: "my.op", Results: []ir.Type{a, c.TupleType(a, a)}}))
	read := must(parse.File(contextWith(structDialect), "f", []byte(module.String())))
	clone := must(module.CloneInto(contextWith(structDialect)))
	for _, twin := range []*ir.Operation{read, clone} {
		prints(t, text, twin.Region(0).First().First().Result(0).Type())
	}
}

func TestWalkAndSweepFollowAMutablePart(t *testing.T) {
	c := contextWith(structDialect)
	a := mutualStructs(c)
	reached := slices.Collect(ir.Walk(a))
	if len(reached) != 5 || reached[4] != a {
		t.Fatalf("walked %v", reached)
	}
	stray := structKind.Get(c, []byte("stray"))
	stray.SetFields(stray, a)
	c.Sweep(a)
	if slices.ContainsFunc(reached, ir.Interned.Erased) || !stray.Erased() {
		t.Error("Sweep did not keep just what the root reaches")
	}
	c.Sweep()
	if slices.ContainsFunc(reached, func(v ir.Interned) bool { return !v.Erased() }) {
		t.Error("Sweep kept a cycle that has no root")
	}
	prints(t, "!toy.struct<a>", structKind.Get(c, []byte("a")))
}

func TestSweepKeepsTheMutablePartOfASingleton(t *testing.T) {
	c := contextWith(structDialect)
	i7 := c.IntegerType(7)
	structKind.Get(c, nil).SetFields(i7)
	c.Sweep()
	if i7.Erased() {
		t.Error("the singleton stays, but its field was erased")
	}
}

func TestAWeakContextFreesACycle(t *testing.T) {
	c := contextWith(structDialect, ir.WithWeakValues())
	mutualStructs(c)
	eventually(t, "the structs are freed", func() bool {
		return !slices.ContainsFunc(c.Stats(), func(k ir.KindStats) bool { return strings.HasPrefix(k.Kind, "toy.") && k.Values > 0 })
	})
}

func TestOneOfTheRacersSetsAMutablePart(t *testing.T) {
	c := contextWith(structDialect)
	for round := range 50 {
		s := structKind.Get(c, fmt.Append(nil, round))
		var errs [4]error
		var group sync.WaitGroup
		for i := range errs {
			group.Go(func() { errs[i] = s.SetFields(c.IntegerType(i % 2)) })
		}
		group.Wait()
		_, fields, _ := (*ir.Storage)(s).MutablePart()
		for i, err := range errs {
			if won := fields[0] == c.IntegerType(i%2); won != (err == nil) {
				t.Fatalf("the part is %v, and setting i%d gave %v", fields, i%2, err)
			}
		}
	}
}

func TestABadMutablePartIsRefused(t *testing.T) {
	c := contextWith(structDialect)
	s := structKind.Get(c, []byte("s"))
	fails(t, "is nil", s.SetFields(nil))
	fails(t, "is nil", new(StructType).SetFields())
	fails(t, "different contexts", s.SetFields(open().IndexType()))
	fails(t, "function reference", s.SetFields(c.ArrayAttr(c.FuncRefAttr(c.NewModule(nil)))))
	fails(t, "is not mutable", (*ir.Storage)(pointerKind.Get(c, nil, s)).SetMutablePart(nil))
	prints(t, "!toy.struct<s>", s)
}

func TestAMutablePartIsNotDroppedFromTheTextInSilence(t *testing.T) {
	kind, c := probeKind(ir.KindDef[*probeAttr]{Mutable: true})
	a := kind.Get(c, nil)
	(*ir.Storage)(a).SetMutablePart([]byte("part"))
	fails(t, "needs a Print hook", failure(a.MarshalText()))
}
