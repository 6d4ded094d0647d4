package ir_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/irintern/irintern/ir"
)

func dialect(name string, depends ...string) *ir.DialectDef {
	return &ir.DialectDef{Name: name, Depends: depends, Operations: []*ir.OperationDef{{Name: name + ".op", Traits: []ir.Trait{"ours"}}}}
}

func dialects(defs ...*ir.DialectDef) ir.Registry { return ir.Registry{Dialects: defs} }

func TestDialectsLoadOnFirstUse(t *testing.T) {
	c := open()
	id, name, empty := c.Identifier("a.x"), c.OperationName("b.op"), c.RegistryHash()
	var applied atomic.Int32
	r := dialects(dialect("b", "a"), dialect("a", "b"), dialect("c"), dialect("d", "missing"))
	r.Extensions = []*ir.Extension{{Name: "ab", Dialects: []string{"a", "b"}, Operations: []*ir.OperationDef{{Name: "a.more"}}, Apply: func(c *ir.Context) error {
		applied.Add(1)
		return failure(c.LoadDialect("a"))
	}}}
	prints(t, "<nil> [a b builtin c d] [builtin] false true", c.Register(r), c.AvailableDialects(), c.LoadedDialects(), name.IsRegistered(), id.Dialect() == nil)
	registered := c.RegistryHash()
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			if name := c.OperationName("a.more"); !name.IsRegistered() || name.Dialect() == nil {
				t.Error("the dialect was seen without its extension's operation")
			}
		})
	}
	wg.Wait()
	prints(t, "[a b builtin] 1 true a", c.LoadedDialects(), applied.Load(), name.HasTrait("ours"), id.Dialect().Name())
	prints(t, "[a.more a.op b.op builtin.module builtin.unrealized_conversion_cast]", c.RegisteredOperations())
	prints(t, "true false builtin", c.RegistryHash() == registered, registered == empty, c.IndexType().Dialect().Name())
	fails(t, `depends on "missing"`, failure(c.LoadDialect("d")))
	fails(t, `"e" is not registered`, failure(c.LoadDialect("e")))
	fails(t, "the extension late: no", c.Register(ir.Registry{Extensions: []*ir.Extension{{Name: "late", Dialects: []string{"a"}, Apply: func(*ir.Context) error { return errors.New("no") }}}}))
}

func TestRegisteringChecksNames(t *testing.T) {
	c := open()
	prints(t, "<nil>", c.Register(dialects(dialect("a"))))
	for want, r := range map[string]ir.Registry{
		"dialect a is registered twice":       dialects(dialect("z"), dialect("a")),
		"dialect builtin is registered twice": dialects(dialect("builtin")),
		"type toy.ptr is registered twice":    dialects(&ir.DialectDef{Name: "toy", Kinds: []ir.AnyKind{pointerKind, pointerKind}}),
		"operation a.op is registered twice":  {Extensions: []*ir.Extension{{Dialects: []string{"a"}, Operations: dialect("a").Operations}}},
		`starts with "b."`:                    dialects(&ir.DialectDef{Name: "b", Operations: dialect("a").Operations}),
		"has a nil dialect":                   dialects(&ir.DialectDef{Name: "n", Kinds: []ir.AnyKind{(*ir.Kind[*boxAttr])(nil)}}),
		`"x.y" cannot be`:                     dialects(dialect("x.y")),
	} {
		fails(t, want, c.Register(r))
	}
	prints(t, "[a builtin]", c.AvailableDialects())
	fails(t, `"toy" is not registered`, failure(pointerKind.TryGet(c, nil, c.IndexType())))
	fails(t, `has no operation "a.other"`, failure(c.TryNewOperation(ir.OperationState{Name: "a.other"})))
	fails(t, "cannot be opaque", failure(c.TryOpaqueType("a", "t")))
	prints(t, "<nil> <nil>", c.Register(dialects(&ir.DialectDef{Name: "o", Open: true})), failure(c.TryNewOperation(ir.OperationState{Name: "o.other"})))
}

func TestDiagnosticsGoToTheNewestHandlerFirst(t *testing.T) {
	c := open(ir.WithStackTraces())
	var log []string
	c.AddHandler(func(d *ir.Diagnostic) bool { log = append(log, "old"); return true })
	remove := c.AddHandler(func(d *ir.Diagnostic) bool { log = append(log, "new"); return d.Severity == ir.Warning })
	d := (&ir.Diagnostic{Severity: ir.Warning, Location: attr(c, `loc("a.c":3:1)`).(ir.Location), Message: "odd"}).AddNote(nil, "see %d", 7)
	prints(t, "a.c:3:1: warning: odd\nnote: see 7", d)
	c.Emit(d)
	c.Emit(&ir.Diagnostic{})
	remove()
	c.Emit(d)
	prints(t, "[new new old old] true", log, strings.Contains(d.Stack, t.Name()))
}

func TestForEachIsLikeAPlainLoop(t *testing.T) {
	items := make([]int, 200)
	for i := range items {
		items[i] = i
	}
	for _, limit := range []int{0, 3} {
		pool := ir.NewPool(limit)
		c, other := open(ir.WithPool(pool)), open(ir.WithPool(pool))
		var order []string
		var running, crowded atomic.Int32
		c.AddHandler(func(d *ir.Diagnostic) bool { order = append(order, d.Message); return true })
		err := ir.ForEach(t.Context(), c, items, func(i int, emit func(*ir.Diagnostic)) error {
			emit(&ir.Diagnostic{Message: fmt.Sprint(i)})
			return ir.ForEach(t.Context(), other, items[:3], func(int, func(*ir.Diagnostic)) error {
				defer running.Add(-1)
				if running.Add(1) > int32(max(limit, 1)) {
					crowded.Add(1)
				}
				runtime.Gosched()
				if i >= 150 {
					return fmt.Errorf("item %d", i)
				}
				return nil
			})
		})
		prints(t, fmt.Sprint(items[:151], " item 150 0"), order, err, crowded.Load())
	}
}

func TestForEachRunsInParallelAndStops(t *testing.T) {
	c := open(ir.WithPool(ir.NewPool(2)))
	ctx, cancel := context.WithCancel(t.Context())
	var both sync.WaitGroup
	both.Add(2)
	prints(t, "context canceled", ir.ForEach(ctx, c, make([]int, 9), func(int, func(*ir.Diagnostic)) error {
		both.Done() // a third call would panic
		both.Wait()
		cancel()
		return nil
	}))
	defer func() { prints(t, "boom", recover()) }()
	ir.ForEach(t.Context(), c, make([]int, 9), func(int, func(*ir.Diagnostic)) error { panic("boom") })
}

func TestAnErasedValueIsDistinctFromItsSuccessor(t *testing.T) {
	c := open()
	old := c.StringAttr("x")
	holder := c.ArrayAttr(old)
	prints(t, "false true false", open().Erase(old), c.Erase(old), c.Erase(old))
	prints(t, `true ["x"] true false`, old.Erased(), holder, c.ArrayAttr(old) == holder, c.ArrayAttr(c.StringAttr("x")) == holder)
}

func TestDroppingAFunctionReference(t *testing.T) {
	c := open()
	ops := operations(c, `"t.outer"() ({ "t.func"() {sym_name = "f"} : () -> () }) : () -> ()`)
	ref := c.FuncRefAttr(ops[2])
	holder := c.TensorType(nil, c.IndexType(), c.ArrayAttr(ref))
	prints(t, "tensor<index, [@f]> true false true", holder, holder.HasFuncRef(), c.IndexType().HasFuncRef(), ref == c.FuncRefAttr(ops[2]))
	var wg sync.WaitGroup
	wg.Go(func() {
		for ref.Target() != nil {
			runtime.Gosched()
		}
	})
	prints(t, "true false", c.DropFuncRef(ops[2]), c.DropFuncRef(ops[2]))
	wg.Wait()
	next := c.FuncRefAttr(ops[2])
	prints(t, "true true", next != ref, next.Target() == ops[2])
	prints(t, `<nil> true @"<dropped>"`, ops[1].Erase(), next.Target() == nil, next)
}

func TestSweepKeepsEveryKindOfRoot(t *testing.T) {
	c := open()
	ops := operations(c, `"t.a"() <"p"> ({ ^b(%x: i7 loc("arg")): }) {m = affine_map<(i) -> (i + 1000)>} : () -> i9`)
	pinned, name, stripe := c.StringAttr("pinned"), ops[1].Name().Identifier(), c.SDBM().Dim(0).Stripe(2)
	c.IndexType().Dialect().Pin(pinned)
	lost := []ir.Root{c.StringAttr("lost"), c.Identifier("lost"), c.Affine().Const(2000), c.SDBM().Dim(0).Stripe(3)}
	var freed []string
	for _, k := range c.Sweep(c.FuncRefAttr(ops[0]), stripe, nil) {
		freed = append(freed, fmt.Sprint(k.Kind, " ", k.Values))
	}
	prints(t, "[affine.expr 1 builtin.identifier 1 builtin.string_attr 1 sdbm.expr 1]", freed)
	prints(t, "<nil> false false", ops[0].Verify(), slices.ContainsFunc([]ir.Root{pinned, name, stripe}, ir.Root.Erased),
		slices.ContainsFunc(lost, func(r ir.Root) bool { return !r.Erased() }))
}

func TestSweepFreesLargeConstants(t *testing.T) {
	c, data, rounds := open(), make([]int64, 1<<20), 1000
	if testing.Short() {
		rounds = 30
	}
	tensor := c.TensorType([]int64{int64(len(data))}, c.IntegerType(64), nil)
	var peak uint64
	for i := range rounds {
		data[0] = int64(i + 1)
		kept := c.DictionaryAttr(c.Named("value", ir.Dense(c, tensor, data)))
		c.Sweep(kept)
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		peak = max(peak, m.HeapAlloc)
	}
	t.Logf("the heap peaked at %d MiB", peak>>20)
	if peak > 100<<20 {
		t.Fail()
	}
}

func TestAContextWithAValueOfEachKindIsSmall(t *testing.T) {
	const values = `[i7, f32, index, none, complex<f32>, tuple<i7>, () -> i7, vector<2xi7>, tensor<2xi7>, tensor<*xi7>,
		memref<2xi7>, memref<*xi7>, !d.t, unit, 1.5, "s", {a = 1}, @f, affine_map<(d0) -> (d0 + 1)>, affine_set<(d0) : (d0 >= 0)>,
		strided<[1]>, array<i8: 1>, dense<1> : tensor<2xi7>, sparse<0, 1> : tensor<2xi7>, opaque<"d", "0x00"> : tensor<i8>,
		#d.a, distinct[0]<>, loc(fused["f":1:1, "n", callsite("g" at unknown)])]`
	contexts, before := make([]*ir.Context, 100), heapBytes()
	for i := range contexts {
		c := open()
		attr(c, values)
		c.Identifier("a")
		c.FuncRefAttr(c.NewModule(nil))
		c.ResourceAttr(typ(c, "tensor<2xi7>"), new(ir.Resource))
		c.SDBM().Dim(0).Stripe(2)
		contexts[i] = c
	}
	each, kinds := (heapBytes()-before)/int64(len(contexts)), len(contexts[0].Stats())
	t.Logf("%d kinds take %d bytes", kinds, each)
	if each > 100_000 || kinds < 42 {
		t.Error("42 kinds may take 100 KB")
	}
}

func TestRequestsAreCountedOnlyIfAsked(t *testing.T) {
	for want, c := range map[string]*ir.Context{"0": ir.NewContext(), "2": ir.NewContext(ir.WithRequestCounts())} {
		c.IntegerType(32)
		c.IntegerType(32)
		prints(t, "builtin.integer_type 1 "+want, c.Stats()[0].Kind, c.Stats()[0].Values, c.Stats()[0].Requests)
	}
}

// A boxAttr has a parameter and a cleanup.
type boxAttr ir.Storage

func (a *boxAttr) Type() ir.Type { return a.Context().NoneType() }

func TestADialectsKindWithAParameter(t *testing.T) {
	var cleaned []any
	kind := ir.NewKind(ir.KindDef[*boxAttr]{
		Name:    "box.of",
		Cast:    func(s *ir.Storage) *boxAttr { return (*boxAttr)(s) },
		Cleanup: func(a *boxAttr) { cleaned = append(cleaned, (*ir.Storage)(a).Param(), (*ir.Storage)(a).Data()) },
	})
	c := ir.NewContext()
	prints(t, "<nil>", c.Register(dialects(&ir.DialectDef{Name: "box", Kinds: []ir.AnyKind{kind}})))
	a := kind.GetWith(c, 7, []byte("d"), c.IndexType())
	prints(t, "true false true", a == kind.GetWith(c, 7, []byte("d"), c.IndexType()), a == kind.GetWith(c, 8, []byte("d"), c.IndexType()), attr(c, "#box.of") == kind.Get(c, nil))
	replaced := must(ir.Replace(a, func(v ir.Interned) ir.Interned {
		if v == c.IndexType() {
			return c.NoneType()
		}
		return nil
	}))
	prints(t, "true true", replaced == kind.GetWith(c, 7, []byte("d"), c.NoneType()), c.Erase(a))
	prints(t, "[7 d]", cleaned)
	fails(t, "needs a Print hook", c.NewModule(c.FusedLoc(a)).Print(io.Discard, ir.PrintOptions{}))
	fails(t, "must be comparable", failure(kind.TryGetWith(c, []int{1}, nil)))
}

func BenchmarkNewContext(b *testing.B) {
	for b.Loop() {
		ir.NewContext()
	}
}
