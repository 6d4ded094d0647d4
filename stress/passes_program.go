package stress

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/irintern/irintern/ir"
)

// An author writes random programs in the dialect calc.
type author struct {
	*ir.Builder
	random    *rand.Rand
	functions int
	base      int32 // of the constants: the functions of one program share a few, and the next program has others
}

// randomProgram returns a module of functions. A seed gives the same program in every context.
func randomProgram(c *ir.Context, seed uint64, functions int) *ir.Operation {
	module := c.NewModule(nil)
	random := rand.New(rand.NewPCG(seed, 0))
	a := author{ir.NewBuilder(c).AtEnd(module.Region(0).First()), random, functions, random.Int32()}
	for i := range functions {
		a.function(i)
	}
	return module
}

func functionName(i int) string { return fmt.Sprint("f", i) }

func (a *author) function(i int) {
	const steps = 24
	c := a.Context()
	body := new(ir.Block)
	argument := body.AddArgument(c.IntegerType(32), nil)
	attributes := []ir.NamedAttribute{c.Named("sym_name", c.StringAttr(functionName(i))), c.Named("number", a.constant())}
	a.Create(ir.OperationState{Name: "calc.func", Attributes: attributes, Regions: []*ir.Region{ir.NewRegion(body)}})
	a.fill(body, []*ir.Value{argument}, steps)
}

func (a *author) constant() ir.Attribute { return int32Attr(a.Context(), a.base^a.random.Int32N(8)) }

// fill writes some steps into a block, and a terminator. They may use the visible values.
func (a *author) fill(b *ir.Block, visible []*ir.Value, steps int) {
	visible = slices.Clip(visible)
	a.Inside(b, func() {
		for range steps {
			visible = append(visible, a.step(visible, steps/4).Results().Values()...)
		}
		a.Create(ir.OperationState{Name: "calc.yield", Operands: visible[len(visible)-1:]})
	})
}

// step writes one operation. If that has regions, each has innerSteps steps.
func (a *author) step(visible []*ir.Value, innerSteps int) *ir.Operation {
	c := a.Context()
	// Picking among the latest values makes chains, and equal operations.
	pick := func() *ir.Value { return visible[len(visible)-1-a.random.IntN(min(len(visible), 4))] }
	state := ir.OperationState{Results: []ir.Type{c.IntegerType(32)}}
	switch a.random.IntN(10) {
	case 0, 1:
		return calcConstant(a.Builder, a.constant(), c.IntegerType(32))
	case 2:
		state.Name = "calc.number"
		state.Attributes = []ir.NamedAttribute{c.Named("of", c.SymbolRefAttr(functionName(a.random.IntN(a.functions))))}
	case 3, 4:
		state.Name = "calc.load"
	case 5:
		state = ir.OperationState{Name: "calc.store", Operands: []*ir.Value{pick()}}
	case 6:
		state.Name = "calc.branch"
		state.Operands = []*ir.Value{pick()}
		state.Regions = []*ir.Region{ir.NewRegion(new(ir.Block)), ir.NewRegion(new(ir.Block))}
	default:
		state.Name = "calc.add"
		state.Operands = []*ir.Value{pick(), pick()}
	}
	op := a.Create(state)
	for _, region := range state.Regions {
		a.fill(region.First(), visible, innerSteps)
	}
	return op
}
