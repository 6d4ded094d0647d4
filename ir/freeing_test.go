package ir_test

import (
	"runtime"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/sdbm"
)

func liveBytes() int64 {
	runtime.GC()
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

// A grower makes a value on top of the last one, which is nil at first, or one that stands alone.
type grower func(c *ir.Context, number int64, last ir.Root) ir.Root

var growers = map[string]grower{
	"attributes": func(c *ir.Context, number int64, last ir.Root) ir.Root {
		element := c.IntegerAttr(c.IntegerType(64), number)
		if last == nil {
			return c.ArrayAttr(element, element)
		}
		return c.ArrayAttr(element, last.(ir.Attribute))
	},
	"affine": func(c *ir.Context, number int64, last ir.Root) ir.Root {
		if last == nil {
			last = c.Affine().Dim(0)
		}
		return last.(affine.Expr).Add(c.Affine().Symbol(int(number % affine.MaxInputs)))
	},
	"SDBM": func(c *ir.Context, number int64, last ir.Root) ir.Root {
		if last == nil {
			last = c.SDBM().Dim(0)
		}
		return last.(sdbm.Expr).Stripe(number + 2)
	},
}

// phases makes a long chain in each phase, with a few survivors beside it, and sweeps. It returns what the heap
// has gained at the first phase's peak, after its sweep, and at the end.
func phases(c *ir.Context, grow grower) (peak, first, last int64) {
	const count, links, linksPerSurvivor = 40, 4000, 100
	var roots []ir.Root
	base, number := liveBytes(), int64(0)
	for phase := range count {
		var chain ir.Root
		for i := range links {
			number++
			if i%linksPerSurvivor == 0 {
				roots = append(roots, grow(c, number, nil))
			} else {
				chain = grow(c, number, chain)
			}
		}
		if phase == 0 {
			peak = liveBytes() - base
		}
		c.Sweep(roots...)
		if phase == 0 {
			first = liveBytes() - base
		}
	}
	last = liveBytes() - base
	runtime.KeepAlive(roots)
	runtime.KeepAlive(c)
	return peak, first, last
}

func TestAContextThatIsSweptAfterEachPhaseStaysFlat(t *testing.T) {
	if testing.Short() {
		t.Skip("it weighs the heap on one goroutine")
	}
	for name, grow := range growers {
		// The survivors of all phases are fewer than half the values of one.
		if peak, _, last := phases(ir.NewContext(), grow); last > 3*peak {
			t.Errorf("%s: %d bytes are left, and a phase takes %d", name, last, peak)
		}
		if peak, first, _ := phases(ir.NewContext(ir.WithFreeing()), grow); first > peak/3 {
			t.Errorf("%s: with WithFreeing, %d bytes are left of the first phase's %d", name, first, peak)
		}
	}
}
