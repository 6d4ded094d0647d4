package ir_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/sdbm"
)

func TestACopyInAnotherContextSharesNothing(t *testing.T) {
	for _, pinned := range pinnedDigests {
		from, to := digContext(), digContext()
		op := pinned.build(from)
		want := op.Digest()
		twin := must(op.CloneInto(to))
		for _, r := range op.Resources() {
			r.Data = "changed"
		}
		prints(t, "<nil>", op.Erase())
		from.Sweep()
		to.Sweep(twin)
		if err := twin.Verify(); err != nil || twin.Context() != to || twin.Digest() != want {
			t.Errorf("the copy of %s has changed with its original, or has the fault %v", pinned.name, err)
		}
		for v := range ir.Walk(twin.Properties()) {
			a, _ := v.(*digParamAttr)
			if a == nil {
				continue
			}
			switch param := (*ir.Storage)(a).Param().(type) {
			case affine.Expr:
				prints(t, "true", param.Context() == to.Affine())
			case sdbm.Expr:
				prints(t, "true", param.Context() == to.SDBM())
			}
		}
	}
}

func TestACopyRefersToItsOwnFunctionsAndResources(t *testing.T) {
	c := open()
	ops := operations(c, `"t.call"() {r = dense_resource<r> : tensor<i8>} : () -> ()
		"t.f"() {sym_name = "f"} : () -> ()
		{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}`)
	prints(t, "<nil>", ops[1].SetAttr("callee", c.FuncRefAttr(ops[2])))
	twin := must(ops[0].CloneInto(open()))
	call := twin.Region(0).First().First()
	resource := call.Attr("r").(*ir.ResourceAttr).Resource()
	prints(t, "true true false", call.Attr("callee").(*ir.FuncRefAttr).Target() == call.Next(), resource == twin.Resources()[0], resource == ops[0].Resources()[0])

	fails(t, "function reference is outside", failure(ops[1].CloneInto(open())))
	prints(t, "<nil>", ops[2].Erase())
	prints(t, "true", errors.Is(failure(ops[0].CloneInto(open())), ir.ErrErased))
}

func TestWhatAnotherContextCannotHoldIsNotCopied(t *testing.T) {
	c := digContext()
	ops := operations(c, nest)
	fails(t, `"t.c" has an operand, number 0, from outside`, failure(ops[2].CloneInto(open())))
	prints(t, "true", ops[1].Result(0).HasOneUse())
	fails(t, "has a successor, number 0, outside", failure(operations(c, `"t.f"() ({"t.br"()[^b] : () -> () ^b:}) : () -> ()`)[2].CloneInto(open())))
	fails(t, `the dialect "t" is not registered`, failure(ops[0].CloneInto(ir.NewContext())))
	fails(t, `the dialect "dig" is not registered`, failure(holderOf(c, digParamKind.Get(c, nil)).CloneInto(open())))

	taken := digContext()
	digCycle(taken, "y")
	fails(t, "another mutable part", failure(holderOf(c, digCycle(c, "x")).CloneInto(taken)))

	strict := open()
	attr(strict, "#d.x")
	strict.ChangeSettings(func(s *ir.Settings) { s.AllowUnregistered = false })
	fails(t, `the dialect "d" is not registered`, failure(operations(c, `module attributes {t.a = #d.x} {}`)[0].CloneInto(strict)))
}

func TestACopyGetsDefaultsOnlyIfItsNameIsNewlyRegistered(t *testing.T) {
	registered := func() *ir.Context {
		c := ir.NewContext()
		prints(t, "<nil>", c.Register(dialects(&ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{{
			Name: "d.op", Attributes: []string{"a", "b"},
			Defaults: func(c *ir.Context) []ir.NamedAttribute { return []ir.NamedAttribute{c.Named("b", c.UnitAttr())} },
		}}})))
		return c
	}
	op := must(operations(open(), `"d.op"() {a} : () -> ()`)[1].CloneInto(registered()))
	prints(t, `"d.op"() <{a, b}> : () -> ()`, op)
	prints(t, "<nil>", op.SetAttr("b", nil))
	prints(t, `"d.op"() <{a}> : () -> ()`, must(op.CloneInto(registered())))
}

func TestGoroutinesCopyAndDigestOneProgramAtOnce(t *testing.T) {
	op, to := operations(open(), strings.Replace(nest, `"t.e"()`, `"t.e"() {a = [affine_map<(i) -> (i + 1)>, distinct[0]<>]}`, 1))[0], open()
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() { prints(t, "true", must(op.CloneInto(to)).Digest() == op.Digest()) })
	}
	wg.Wait()
}
