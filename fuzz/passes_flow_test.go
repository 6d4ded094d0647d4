package fuzz

// This file has the composer's steps for the dialects scf and cf. Every loop ends within a few rounds.

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/cf"
	"github.com/irintern/irintern/ir/dialect/scf"
)

// someTypes returns the types of the results of a step. There may be none.
func (c *composer) someTypes() (types []ir.Type) {
	for range c.in.below(4) {
		types = append(types, c.anyType())
	}
	return types
}

// local writes a few steps that can use some more values, and returns values of some types. Later steps do not see
// what it has written.
func (c *composer) local(arguments []*ir.Value, types []ir.Type) []*ir.Value {
	outer := c.visibleHere
	defer func() { c.visibleHere = outer }()
	c.keep(arguments...)
	for range min(c.in.below(4), c.stepsLeft) {
		c.step()
	}
	return c.valuesOf(types)
}

// nested is local for a region. Most regions may not branch, since they must have one block.
func (c *composer) nested(mayBranch bool, arguments []*ir.Value, types []ir.Type) []*ir.Value {
	outer := c.visibleHere
	defer func() { c.visibleHere = outer }()
	c.nesting++
	c.mayBranch = mayBranch
	return c.local(arguments, types)
}

// yielding returns the body of a region that ends in scf.yield.
func (c *composer) yielding(types []ir.Type) func() {
	return func() { scf.Yield(c.b, c.nested(false, nil, types)...) }
}

func (c *composer) ifStep() {
	types := c.someTypes()
	otherwise := c.yielding(types)
	if len(types) == 0 && c.oneIn(2) {
		otherwise = nil
	}
	c.keep(scf.If(c.b, c.value(c.i1), types, c.yielding(types), otherwise).Operation.Results().Values()...)
}

func (c *composer) forStep() {
	t, types, isUnsigned := pick(c.in, c.index, c.i32, c.i8), c.someTypes(), c.oneIn(4)
	// The bounds lie across the point at which the other way of comparing them would wrap.
	base := c.number(t, -2)
	if isUnsigned {
		base = c.number(t, 126)
	}
	lower := arith.AddI(c.b, base, c.below(t, 3))
	upper := arith.AddI(c.b, pick(c.in, base, base, lower), c.below(t, 6))
	step := arith.AddI(c.b, c.below(t, 3), c.number(t, 1))
	loop := scf.For(c.b, lower, upper, step, c.valuesOf(types), func(counter *ir.Value, carried []*ir.Value) {
		scf.Yield(c.b, c.nested(false, append([]*ir.Value{counter}, carried...), types)...)
	}, scf.WithUnsigned(isUnsigned))
	c.keep(loop.Operation.Results().Values()...)
}

// countDown returns the next value of a counter, and whether a loop goes on.
func (c *composer) countDown(counter *ir.Value) (next, goesOn *ir.Value) {
	goesOn = arith.CmpI(c.b, arith.SGT, counter, c.number(c.i32, 0))
	if c.oneIn(2) {
		goesOn = arith.AndI(c.b, goesOn, c.value(c.i1))
	}
	return arith.SubI(c.b, counter, c.number(c.i32, 1)), goesOn
}

func (c *composer) whileStep() {
	carriedTypes, forwardedTypes := c.someTypes(), c.someTypes()
	before := func(carried []*ir.Value) {
		forwarded := c.nested(false, carried, forwardedTypes)
		next, goesOn := c.countDown(carried[0])
		scf.Condition(c.b, goesOn, slices.Insert(forwarded, 0, next)...)
	}
	after := func(forwarded []*ir.Value) {
		scf.Yield(c.b, slices.Insert(c.nested(false, forwarded, carriedTypes), 0, forwarded[0])...)
	}
	inits := slices.Insert(c.valuesOf(carriedTypes), 0, c.below(c.i32, 4))
	loop := scf.While(c.b, inits, append([]ir.Type{c.i32}, forwardedTypes...), before, after)
	c.keep(loop.Operation.Results().Values()...)
}

// someCases returns distinct small numbers. There is at least one, since mlir-runner crashes on a switch with none.
func (c *composer) someCases() []int64 {
	return pick(c.in, []int64{0, 1, 2}, []int64{3, -1, 0})[:1+c.in.below(3)]
}

// selector returns a number from -1 to 3, for a switch.
func (c *composer) selector(t ir.Type) *ir.Value {
	return arith.SubI(c.b, c.below(t, 5), c.number(t, 1))
}

func (c *composer) indexSwitchStep() {
	types, cases := c.someTypes(), c.someCases()
	bodies := slices.Repeat([]func(){c.yielding(types)}, len(cases))
	op := scf.IndexSwitch(c.b, c.selector(c.index), cases, types, c.yielding(types), bodies...)
	c.keep(op.Operation.Results().Values()...)
}

func (c *composer) regionStep() {
	types := c.someTypes()
	op := scf.ExecuteRegion(c.b, types, func() { scf.Yield(c.b, c.nested(true, nil, types)...) })
	c.keep(op.Operation.Results().Values()...)
}

// newBlock adds a block to the region that is being written.
func (c *composer) newBlock(types []ir.Type) *ir.Block {
	block := new(ir.Block)
	for _, t := range types {
		block.AddArgument(t, c.ctx.UnknownLoc())
	}
	mustEdit(c.b.Block().Region().Insert(block, nil))
	return block
}

// A flowEdge is a successor with its operands.
type flowEdge struct {
	target   *ir.Block
	operands []*ir.Value
}

// edgeTo returns an edge from the current block that leads to join, perhaps through new blocks.
func (c *composer) edgeTo(join *ir.Block, joinTypes []ir.Type) flowEdge {
	if c.oneIn(3) {
		return flowEdge{join, c.valuesOf(joinTypes)}
	}
	types := c.someTypes()
	edge := flowEdge{c.newBlock(types), c.valuesOf(types)}
	c.b.Inside(edge.target, func() { cf.Branch(c.b, join, c.local(edge.target.Arguments(), joinTypes)...) })
	return edge
}

// goOnIn moves to a block that every path has reached.
func (c *composer) goOnIn(join *ir.Block) {
	c.b.AtEnd(join)
	c.keep(join.Arguments()...)
}

func (c *composer) branchStep() {
	types := c.someTypes()
	join := c.newBlock(types)
	ifTrue, ifFalse := c.edgeTo(join, types), c.edgeTo(join, types)
	cf.CondBranch(c.b, c.value(c.i1), ifTrue.target, ifTrue.operands, ifFalse.target, ifFalse.operands)
	c.goOnIn(join)
}

func (c *composer) switchStep() {
	t, types, cases := pick(c.in, c.i32, c.i8), c.someTypes(), c.someCases()
	join := c.newBlock(types)
	otherwise := c.edgeTo(join, types)
	flag := c.selector(t)
	var all []cf.Case
	for _, value := range cases {
		edge := otherwise
		if !c.oneIn(4) {
			edge = c.edgeTo(join, types)
		}
		all = append(all, cf.Case{Value: value, Target: edge.target, Operands: edge.operands})
	}
	cf.Switch(c.b, flag, otherwise.target, otherwise.operands, all...)
	c.goOnIn(join)
}

func (c *composer) branchLoopStep() {
	types := c.someTypes()
	head, exit := c.newBlock(append([]ir.Type{c.i32}, types...)), c.newBlock(types)
	cf.Branch(c.b, head, slices.Insert(c.valuesOf(types), 0, c.below(c.i32, 3))...)
	c.b.AtEnd(head)
	carried := c.nested(c.nesting < maxNesting, head.Arguments(), types)
	next, goesOn := c.countDown(head.Argument(0))
	cf.CondBranch(c.b, goesOn, head, append([]*ir.Value{next}, carried...), exit, carried)
	c.goOnIn(exit)
}
