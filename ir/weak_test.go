package ir_test

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
	"weak"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/sdbm"
)

// eventually runs the collector until something is true. The limit tells never from late, and measures nothing.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); runtime.GC() {
		if time.Since(start) > 30*time.Second {
			t.Fatalf("it never happens that %s", what)
		}
	}
}

func heapBytes() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

func countValues(c *ir.Context) (n int) {
	for _, k := range c.Stats() {
		n += k.Values
	}
	return n
}

const request = `"d.func_N"() ({
^bb0(%x: tensor<Nxi7>):
  %y = "d.op_N"(%x) {a = [N, "sN", affine_map<(d0) -> (d0 + N)>], b = dense<N> : tensor<2xi32>} : (tensor<Nxi7>) -> tuple<iN> loc("fN":N:1)
  "d.return"(%y) : (tuple<iN>) -> ()
}) {sym_name = "fN"} : () -> ()`

// serve reads a program twice, and checks that the two agree.
func serve(c *ir.Context, n int) error {
	text := []byte(strings.ReplaceAll(request, "N", fmt.Sprint(1000+n)))
	first, err := parse.File(c, "request", text)
	if err != nil {
		return err
	}
	c.Identifier(fmt.Sprint("request", n))
	c.SDBM().Dim(0).Stripe(int64(1000 + n))
	second, err := parse.File(c, "request", text)
	if err == nil && !(ir.Equivalence{}).Operations(first, second) {
		return fmt.Errorf("two readings of program %d differ", n)
	}
	return err
}

func TestAWeakContextServesForEverWithAFlatHeap(t *testing.T) {
	const goroutines, rounds, common = 8, 5, 20
	programs := 10_000
	if testing.Short() {
		programs = 1000
	}
	c := open(ir.WithWeakValues())
	var first int64
	for round := range rounds {
		var wg sync.WaitGroup
		for g := range goroutines {
			wg.Go(func() {
				for n := round*programs/rounds + g; n < (round+1)*programs/rounds; n += goroutines {
					if err := serve(c, n); err != nil {
						t.Error(err)
						return
					}
				}
			})
		}
		wg.Wait()
		eventually(t, "only the common values are left", func() bool { return countValues(c) < common })
		if heap := heapBytes(); round == 0 {
			first = heap
		} else if heap > first+2<<20 { // keeping a round's values would take twice that
			t.Fatalf("the heap has grown from %d to %d bytes", first, heap)
		}
	}
}

func TestAWeakContextKeepsWhatIsRegisteredPinnedOrHeld(t *testing.T) {
	c := open(ir.WithWeakValues())
	def := &ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{{Name: "d.op"}}}
	if err := c.Register(ir.Registry{Dialects: []*ir.DialectDef{def}}); err != nil {
		t.Fatal(err)
	}
	must(c.LoadDialect("d")).Pin(c.StringAttr("pinned"))
	pinned, name, dropped := weak.Make(c.StringAttr("pinned")), weak.Make(c.OperationName("x.y")), weak.Make(c.StringAttr("dropped"))
	held := c.ArrayAttr(c.StringAttr("part"))
	eventually(t, "the rest is freed", func() bool { return name.Value() == nil && dropped.Value() == nil })
	prints(t, `"pinned" true true`, pinned.Value(), c.OperationName("d.op").IsRegistered(), held == c.ArrayAttr(c.StringAttr("part")))
	prints(t, "[builtin.module builtin.unrealized_conversion_cast d.op]", c.RegisteredOperations())
}

func TestAffineAndSDBMContextsCanBeWeakAlone(t *testing.T) {
	a, s := affine.NewContext(), sdbm.NewContext()
	a.SetWeak()
	s.SetWeak()
	for n := range int64(100) {
		a.Set(1, 0, affine.Constraint{Expr: a.Map(1, 0, a.Dim(0).Add(a.Const(1000+n))).Result(0)})
		s.Dim(0).Stripe(1000 + n)
	}
	eventually(t, "only d0 is left", func() bool {
		left := a.Stats()
		return left.Exprs.Values+left.Maps.Values+left.Sets.Values == 1 && s.Stats().Values == 1
	})
	for _, late := range []func(){a.SetWeak, s.SetWeak} {
		func() {
			defer func() { fails(t, "SetWeak must be called before", fmt.Errorf("%v", recover())) }()
			late()
		}()
	}
}

func TestSweepFreesUnregisteredOperationNames(t *testing.T) {
	c := open()
	ops := operations(c, `"x.outer"() ({ "x.inner"() : () -> () }) : () -> ()`)
	root, lost, builtin := c.OperationName("x.root"), c.OperationName("x.lost"), c.OperationName("builtin.unrealized_conversion_cast")
	identifier := lost.Identifier()
	c.Sweep(ops[0], root)
	prints(t, "false false false false", ops[1].Name().Erased(), ops[2].Name().Erased(), root.Erased(), builtin.Erased())
	prints(t, "true true x.lost false", lost.Erased(), identifier.Erased(), lost, lost == c.OperationName("x.lost"))
}

func TestAnOperationWithASweptNameCannotSkipItsDialectsVerifier(t *testing.T) {
	c := open()
	op := c.NewOperation(ir.OperationState{Name: "d.op"})
	c.Sweep()
	prints(t, "true <nil>", op.Name().Erased(), op.Verify())
	if err := c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "d", Operations: []*ir.OperationDef{{Name: "d.op"}}}}}); err != nil {
		t.Fatal(err)
	}
	must(c.LoadDialect("d"))
	fails(t, "has been registered since", op.Verify())
}
