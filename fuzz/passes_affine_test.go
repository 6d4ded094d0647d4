package fuzz

// This file has the composer's steps for the dialect affine.

import (
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/affineops"
)

// maxAffineDepth bounds the chains of maps, so that no value overflows.
const maxAffineDepth = 3

// An affineInput is a small index that may be a dimension of a map, and perhaps a symbol.
type affineInput struct {
	value *ir.Value
	depth int // the number of maps that it has come through
}

// An affineSpace is the inputs of a map or a set.
type affineSpace struct {
	values        []*ir.Value
	dims, symbols int
	depth         int // of a result
}

func (c *composer) affineSpace() affineSpace {
	s := affineSpace{dims: c.in.below(3), symbols: c.in.below(3)}
	for i := range s.dims + s.symbols {
		candidates := c.symbols
		if i < s.dims {
			candidates = slices.Concat(c.symbols, c.dims)
		}
		input := candidates[c.recent(len(candidates))]
		if c.oneIn(3) {
			input = affineInput{value: c.smallConstant(c.index)}
		}
		s.values = append(s.values, input.value)
		s.depth = max(s.depth, input.depth+1)
	}
	return s
}

func (c *composer) affineExpr(s affineSpace, levels int) affine.Expr {
	ctx := c.ctx.Affine()
	if levels == 0 {
		switch i := c.in.below(len(s.values) + 1); {
		case i < s.dims:
			return ctx.Dim(i)
		case i < len(s.values):
			return ctx.Symbol(i - s.dims)
		}
		return ctx.Const(int64(c.in.below(8) - 2))
	}
	e := c.affineExpr(s, levels-1)
	if c.oneIn(2) {
		return pick(c.in, e.Add, e.Sub)(c.affineExpr(s, c.in.below(levels)))
	}
	return pick(c.in, e.Mul, e.Mod, e.FloorDiv, e.CeilDiv)(ctx.Const(int64(1 + c.in.below(4))))
}

func (c *composer) affineMap(s affineSpace, results int, finish func(affine.Expr) affine.Expr) affine.Map {
	var exprs []affine.Expr
	for range results {
		exprs = append(exprs, finish(c.affineExpr(s, c.in.below(4))))
	}
	return c.ctx.Affine().Map(s.dims, s.symbols, exprs...)
}

// boundedMap returns a map with results from 0 to limit - 1, and its inputs.
func (c *composer) boundedMap(results int, limit int64) (affine.Map, []*ir.Value) {
	s := c.affineSpace()
	return c.affineMap(s, results, func(e affine.Expr) affine.Expr { return e.Mod(c.ctx.Affine().Const(limit)) }), s.values
}

// affinePosition returns a map that gives a position in a buffer, and its inputs.
func (c *composer) affinePosition() (affine.Map, []*ir.Value) { return c.boundedMap(1, bufferLength) }

func (c *composer) affineStep() {
	s := c.affineSpace()
	apply, results := affineops.Apply, 1
	isExtreme := c.oneIn(3)
	if isExtreme {
		apply, results = pick(c.in, affineops.Min, affineops.Max), 1+c.in.below(3)
	}
	v := apply(c.b, c.affineMap(s, results, func(e affine.Expr) affine.Expr { return e }), s.values...)
	c.keep(v)
	switch {
	case s.depth >= maxAffineDepth:
	case c.nesting == 0 || s.dims == 0:
		c.symbols = append(c.symbols, affineInput{v, s.depth})
	case !isExtreme:
		c.dims = append(c.dims, affineInput{v, s.depth})
	}
}

func (c *composer) affineForStep() {
	types := c.someTypes()
	lower, lowerInputs := c.boundedMap(1+c.in.below(2), 3)
	upper, upperInputs := c.boundedMap(1+c.in.below(2), 6)
	body := func(counter *ir.Value, carried []*ir.Value) {
		outer := c.dims
		c.dims = append(c.dims, affineInput{value: counter})
		affineops.Yield(c.b, c.nested(false, append([]*ir.Value{counter}, carried...), types)...)
		c.dims = outer
	}
	loop := affineops.For(c.b, lower, lowerInputs, upper, upperInputs, int64(1+c.in.below(3)), c.valuesOf(types), body)
	c.keep(loop.Operation.Results().Values()...)
}

func (c *composer) affineIfStep() {
	s, types := c.affineSpace(), c.someTypes()
	var constraints []affine.Constraint
	for range 1 + c.in.below(2) {
		constraints = append(constraints, affine.Constraint{Expr: c.affineExpr(s, c.in.below(3)), Equality: c.oneIn(4)})
	}
	then := func() { affineops.Yield(c.b, c.nested(false, nil, types)...) }
	otherwise := then
	if len(types) == 0 && c.oneIn(2) {
		otherwise = nil
	}
	op := affineops.If(c.b, c.ctx.Affine().Set(s.dims, s.symbols, constraints...), s.values, types, then, otherwise)
	c.keep(op.Operation.Results().Values()...)
}
