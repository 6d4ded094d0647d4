package ir_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func TestTheRegistryCanBeReadAndRegisteredAgain(t *testing.T) {
	applied := 0
	a, b := &ir.DialectDef{Name: "a"}, &ir.DialectDef{Name: "b", Depends: []string{"a"}}
	extension := &ir.Extension{Name: "e", Dialects: []string{"b"}, Apply: func(*ir.Context) error {
		applied++
		return nil
	}}
	c := ir.NewContext()
	prints(t, "<nil>", c.Register(ir.Registry{Dialects: []*ir.DialectDef{b, a, b}, Extensions: []*ir.Extension{extension}}))
	r, hash := c.Registry(), c.RegistryHash()
	if !slices.Equal(r.Dialects, []*ir.DialectDef{a, b}) || !slices.Equal(r.Extensions, []*ir.Extension{extension}) {
		t.Errorf("got %v", r)
	}
	prints(t, "<nil> <nil> <nil>", c.Register(r), c.LoadAllDialects(), c.Register(r))
	prints(t, "1 true [a b builtin]", applied, c.RegistryHash() == hash, c.LoadedDialects())
	fails(t, "registered twice", c.Register(dialects(&ir.DialectDef{Name: "new"}, &ir.DialectDef{Name: "a"})))
	prints(t, "false", c.HasDialect("new"))

	other := ir.NewContext()
	prints(t, "<nil> true", other.Register(r), other.RegistryHash() == hash)
	clear(r.Dialects)
	clear(r.Extensions)
	prints(t, "a e", c.Registry().Dialects[0].Name, c.Registry().Extensions[0].Name)
}

func TestLoadAllDialectsGoesOnPastAFailure(t *testing.T) {
	c := ir.NewContext()
	c.Register(dialects(&ir.DialectDef{Name: "a", Depends: []string{"missing"}}, &ir.DialectDef{Name: "z"}))
	fails(t, `depends on "missing"`, c.LoadAllDialects())
	prints(t, "[builtin z]", c.LoadedDialects())
}

func TestLookingUpAnOperationNameMakesAndLoadsNothing(t *testing.T) {
	c := contextWith(&ir.DialectDef{Name: "a", Operations: []*ir.OperationDef{{Name: "a.op"}}})
	found := func(name string) bool {
		_, ok := c.LookupOperationName(name)
		return ok
	}
	prints(t, "false false false false true", found("a.op"), found("b.op"), found("b.op"), found(""), found("builtin.module"))
	prints(t, "[builtin]", c.LoadedDialects())
	c.LoadDialect("a")
	used := c.OperationName("b.op")
	again, _ := c.LookupOperationName("b.op")
	prints(t, "true true", found("a.op"), again == used)
}

func TestAnOpenDialectTakesWhatItDoesNotDefine(t *testing.T) {
	c, closed := ir.NewContext(), contextWith(structDialect)
	c.Register(dialects(&ir.DialectDef{Name: "toy", Open: true, Kinds: []ir.AnyKind{pointerKind}}))
	for _, text := range []string{"#toy.fastmath<fast>", "#toy<dim x>", "#toy.ptr<i32>", "!toy.pointer", "!toy.ptr<!toy.other<4>>", "vector<2x!toy.other>"} {
		prints(t, text, attr(c, text))
		if _, err := parse.Attribute(closed, text); err == nil {
			t.Errorf("a dialect that is not open took %s", text)
		}
	}
	prints(t, "true true", typ(c, "!toy.ptr<i32>") == pointerKind.Get(c, nil, c.IntegerType(32)), typ(c, "!toy.other") == c.OpaqueType("toy", "other"))
	fails(t, "is registered", failure(c.TryOpaqueType("toy", "ptr<i32>")))
	fails(t, "needs a target", failure(parse.Type(c, "!toy.ptr<none>")))
	fails(t, "not registered", failure(parse.Type(c, "!other.type")))
}

func TestANameKnowsTheDialectOfItsPrefixOnceThatLoads(t *testing.T) {
	c := ir.NewContext()
	s, id := c.StringAttr("toy.x.y"), c.Identifier("toy.x")
	c.Register(dialects(structDialect))
	prints(t, "<nil> <nil>", s.PrefixDialect(), id.Dialect())
	toy := must(c.LoadDialect("toy"))
	prints(t, "true true builtin", s.PrefixDialect() == toy, id.Dialect() == toy, s.Dialect().Name())
	prints(t, "<nil> <nil> <nil>", c.StringAttr("toy").PrefixDialect(), c.StringAttr("toys.x").PrefixDialect(), c.StringAttr("").PrefixDialect())
}

func TestAnExtensionThatPanicsOrFailsSkipsNoOther(t *testing.T) {
	var ran []string
	refusal := errors.New("refused")
	extension := func(name, dialect string, end func() error) *ir.Extension {
		return &ir.Extension{Name: name, Dialects: []string{dialect}, Apply: func(*ir.Context) error {
			ran = append(ran, name)
			return end()
		}}
	}
	succeed := func() error { return nil }
	c := ir.NewContext()
	c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "a"}, {Name: "b"}}, Extensions: []*ir.Extension{
		extension("a1", "a", succeed), extension("a2", "a", func() error { panic("boom") }), extension("a3", "a", succeed),
		extension("b1", "b", func() error { return refusal }), extension("b2", "b", succeed),
	}})
	prints(t, "boom", panicOf(func() { c.LoadDialect("a") }))
	prints(t, "true", errors.Is(c.LoadAllDialects(), refusal))
	prints(t, "<nil>", c.LoadAllDialects())
	prints(t, "[a1 a2 a3 b1 b2] [a b builtin]", ran, c.LoadedDialects())
}

func TestASweepNeverErasesANameThatHasBeenFoundRegistered(t *testing.T) {
	def := &ir.DialectDef{Name: "d"}
	for i := range 200 {
		def.Operations = append(def.Operations, &ir.OperationDef{Name: fmt.Sprint("d.op", i)})
	}
	for range 50 {
		c := ir.NewContext()
		c.Register(dialects(def))
		var sweeper sync.WaitGroup
		var done atomic.Bool
		sweeper.Go(func() {
			for !done.Load() {
				c.Sweep()
			}
		})
		var names []*ir.OperationName
		for _, op := range def.Operations {
			names = append(names, c.OperationName(op.Name))
		}
		done.Store(true)
		sweeper.Wait()
		if i := slices.IndexFunc(names, func(n *ir.OperationName) bool { return n.Erased() || !n.IsRegistered() }); i >= 0 {
			t.Fatalf("%s is erased, or is not registered", names[i])
		}
	}
}
