package fuzz

// This file has the composer's steps for the dialect memref.

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/affineops"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/memref"
)

// bufferLength is the number of elements that are used of each buffer, and that have been given a value.
const bufferLength = 3

// A buffer is a memref of one dimension.
type buffer struct {
	*ir.Value
	isExact bool // it has bufferLength elements and no more, whatever its type says
}

func (c *composer) bufferType(length int64, element ir.Type) ir.Type {
	return c.ctx.MemRefType([]int64{length}, element, nil, nil)
}

func (c *composer) allocateBuffers() {
	element := pick(c.in, c.i32, c.index, c.floats[0])
	length := arith.AddI(c.b, c.below(c.index, 3), c.number(c.index, bufferLength))
	c.buffers = []buffer{
		{memref.Alloca(c.b, c.bufferType(bufferLength, element), nil, nil), true},
		{memref.Alloc(c.b, c.bufferType(ir.Dynamic, element), []*ir.Value{length}, nil), false},
	}
	for _, each := range c.buffers {
		for i := range int64(bufferLength) {
			memref.Store(c.b, c.value(element), each.Value, []*ir.Value{c.number(c.index, i)})
		}
	}
}

// printBuffers prints one of the buffers that allocateBuffers made, and frees the one that is on the heap.
func (c *composer) printBuffers() {
	printed := pick(c.in, c.buffers[:2]...)
	for i := range int64(bufferLength) {
		c.print(memref.Load(c.b, printed.Value, []*ir.Value{c.number(c.index, i)}))
	}
	memref.Dealloc(c.b, c.buffers[1].Value)
}

func (c *composer) buffer() buffer { return c.buffers[c.recent(len(c.buffers))] }

// loadStep reads an element. It may read it again after another step, which CSE must look into for writes.
func (c *composer) loadStep() {
	from := c.buffer().Value
	var load func() *ir.Value
	if c.oneIn(2) {
		position, inputs := c.affinePosition()
		load = func() *ir.Value { return affineops.Load(c.b, from, position, inputs...) }
	} else {
		position := c.below(c.index, bufferLength)
		load = func() *ir.Value { return memref.Load(c.b, from, []*ir.Value{position}) }
	}
	c.keep(load())
	if c.stepsLeft > 0 && c.oneIn(2) {
		pick(c.in, c.storeStep, c.step)()
		c.keep(load())
	}
}

func (c *composer) storeStep() {
	to := c.buffer().Value
	v := c.value(dialect.ElementOf(to.Type()))
	if c.oneIn(2) {
		position, inputs := c.affinePosition()
		affineops.Store(c.b, v, to, position, inputs...)
		return
	}
	memref.Store(c.b, v, to, []*ir.Value{c.below(c.index, bufferLength)})
}

// aliasStep gives a buffer another name, by a cast or by a choice between two.
func (c *composer) aliasStep() {
	first, second := c.buffer(), c.buffer()
	element := dialect.ElementOf(first.Type())
	alias := first
	switch {
	case first.Type() == second.Type() && c.oneIn(2):
		alias = buffer{arith.Select(c.b, c.value(c.i1), first.Value, second.Value), first.isExact && second.isExact}
	case first.isExact && c.oneIn(2):
		alias.Value = memref.Cast(c.b, first.Value, c.bufferType(bufferLength, element))
	case c.oneIn(3):
		unranked := memref.Cast(c.b, first.Value, c.ctx.UnrankedMemRefType(element, nil))
		c.keep(memref.Rank(c.b, unranked))
		alias.Value = memref.Cast(c.b, unranked, first.Type())
	default:
		alias.Value = memref.Cast(c.b, first.Value, c.bufferType(ir.Dynamic, element))
	}
	c.buffers = append(c.buffers, alias)
}

func (c *composer) dimStep() { c.keep(memref.Dim(c.b, c.buffer().Value, c.below(c.index, 1))) }
