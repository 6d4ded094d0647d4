package parse

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/floats"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// A collector reads the elements of one type. Floats, and integers of up to 64 bits, go straight
// to bytes, and the rest become attributes.
type collector struct {
	*parser
	scalar     ir.Type // nil for strings
	complex    bool
	float      *ir.FloatType
	width      int
	signedness ir.Signedness

	raw   []byte
	boxed []ir.Attribute

	shape []int64 // of the brackets so far
	rank  int     // -1 until the brackets show it
}

func (p *parser) collector(element ir.Type) collector {
	c := collector{parser: p, scalar: element, rank: -1}
	if complex, ok := element.(*ir.ComplexType); ok {
		c.scalar, c.complex = complex.Element(), true
	}
	switch t := c.scalar.(type) {
	case *ir.FloatType:
		c.float = t
	case *ir.IntegerType:
		c.width, c.signedness = t.Width(), t.Signedness()
	case *ir.IndexType:
		c.width, c.signedness = 64, ir.Signed
	default:
		c.scalar = nil
	}
	return c
}

// packs reports whether the elements go to raw, rather than to boxed.
func (c *collector) packs() bool { return c.float != nil || c.width > 0 && c.width <= 64 }

// one reads a scalar. It returns nil if that went to the bytes.
func (c *collector) one() ir.Attribute {
	switch {
	case c.scalar == nil:
		return c.ctx.StringAttr(c.stringLiteral())
	case c.float != nil:
		c.raw = floats.Formats[c.float.Format()].Append(c.raw, c.floatBits(c.literal(), c.float))
	case !c.packs():
		return c.integerAttribute(c.literal(), c.scalar)
	case c.width == 1 && c.acceptWord("true"):
		c.raw = append(c.raw, 1)
	case c.width == 1 && c.acceptWord("false"):
		c.raw = append(c.raw, 0)
	default:
		x := c.integer(c.literal())
		for bits := 0; bits < c.width; bits += 8 {
			c.raw = append(c.raw, byte(x>>bits))
		}
	}
	return nil
}

// integer returns the bits of a number that fits.
func (c *collector) integer(l literal) uint64 {
	c.checkInteger(l)
	x, fits := parseUint(l.digits)
	switch half := uint64(1) << (c.width - 1); {
	case fits && l.negative && x <= half && c.signedness != ir.Unsigned:
		return -x
	case fits && !l.negative && (x < half || x-half < half && c.signedness != ir.Signed):
		return x
	}
	c.integerAttribute(l, c.scalar) // fails, with the message
	return 0
}

func (c *collector) element() {
	var a ir.Attribute
	if c.complex {
		c.expect('(')
		real := c.one()
		c.expect(',')
		if imaginary := c.one(); imaginary != nil {
			a = c.ctx.ArrayAttr(real, imaginary)
		}
		c.expect(')')
	} else {
		a = c.one()
	}
	if a != nil {
		c.boxed = append(c.boxed, a)
	}
}

// An openList is a bracket that is not closed yet.
type openList struct {
	pos      int
	elements int64
}

// nested reads an element, or a list of lists that all have one shape. It does not recurse, so any rank will do.
func (c *collector) nested() {
	open := make([]openList, 0, 8)
	for {
		for c.peek() == '[' {
			open = append(open, openList{pos: c.pos})
			c.step()
		}
		for len(c.shape) < len(open) {
			c.shape = append(c.shape, -1)
		}
		innermost := len(open) - 1
		if innermost >= 0 && open[innermost].elements == 0 && c.accept(']') {
			c.hasRank(open[innermost].pos, len(open))
			open = c.closeList(open)
		} else {
			c.hasRank(c.pos, len(open))
			c.element()
		}
		for len(open) > 0 {
			open[len(open)-1].elements++
			if c.more(']') {
				break
			}
			open = c.closeList(open)
		}
		if len(open) == 0 {
			return
		}
	}
}

// closeList checks the length of the innermost list, and returns the others.
func (c *collector) closeList(open []openList) []openList {
	depth := len(open) - 1
	l := open[depth]
	if c.shape[depth] >= 0 && c.shape[depth] != l.elements {
		c.failAt(l.pos, "this list has %d elements, but an earlier one has %d", l.elements, c.shape[depth])
	}
	c.shape[depth] = l.elements
	return open[:depth]
}

// hasRank checks that an element is inside as many brackets as the earlier ones.
func (c *collector) hasRank(pos, rank int) {
	if c.rank >= 0 && c.rank != rank {
		c.failAt(pos, "the elements are not all inside the same number of brackets")
	}
	c.rank = rank
}

// tensor reads elements, and asks typeOf for their type. It gives typeOf the shape of their brackets, which is
// nil for a splat and for a hex string.
func (c *collector) tensor(typeOf func(shape []int64) ir.Type) (a *ir.DenseAttr) {
	pos := c.pos
	hex := c.peek() == '"' && c.scalar != nil
	if hex {
		c.raw = c.hexString()
	} else {
		c.nested()
	}
	var err error
	t := typeOf(c.shape)
	switch {
	case !hex && !c.packs():
		a, err = c.ctx.TryDenseAttr(t, c.boxed...)
	case !hex && c.width == 1 && !c.complex:
		bits := make([]bool, len(c.raw))
		for i, b := range c.raw {
			bits[i] = b&1 == 1
		}
		a, err = ir.TryDense(c.ctx, t, bits)
	default:
		a, err = c.ctx.TryDenseAttrOfBytes(t, c.raw)
	}
	c.check(pos, err)
	return a
}

// elementsType reads "> : type".
func (p *parser) elementsType() ir.Type {
	p.expect('>')
	if t := p.impliedType; t != nil {
		p.impliedType = nil
		return t
	}
	p.expect(':')
	return p.typ()
}

// withType reads "<elements> : type". The elements cannot be read without the type, so it skips them, reads the
// type, and then goes back and calls read for them.
func (p *parser) withType(read func(ir.ShapedType)) {
	p.expect('<')
	start := p.pos
	for p.pos < len(p.text) && p.peek() != '>' {
		switch end := p.span(p.pos, syntax.Numeric); {
		case end > p.pos:
			p.advance(end)
		case p.peek() == '"':
			p.stringLiteral()
		default:
			p.expected(`an element or ">"`)
		}
	}
	pos := p.pos
	t, ok := p.elementsType().(ir.ShapedType)
	if !ok || !t.Shape().IsStatic() {
		p.failAt(pos, "the type of these elements must be a vector, a tensor or a memref with a static shape")
	}
	p.copies(pos, t.Shape().Rank())
	end := p.pos
	p.moveTo(start)
	read(t)
	p.expect('>')
	p.moveTo(end)
}

func (p *parser) dense() (a *ir.DenseAttr) {
	p.withType(func(t ir.ShapedType) {
		pos, c := p.pos, p.collector(t.Element())
		if p.peek() == '>' {
			var err error
			a, err = p.ctx.TryDenseAttr(t)
			p.check(pos, err)
			return
		}
		listed := p.peek() == '['
		a = c.tensor(func(shape []int64) ir.Type {
			if want := t.Shape().Sizes(); shape != nil && !slices.Equal(shape, want) {
				p.failAt(pos, "the elements have the shape %v, but their type has %v", shape[:min(len(shape), 16)], want[:min(len(want), 16)])
			}
			return t
		})
		// A short hex string is printed as a list, in which each element may open and close every dimension.
		if rank := t.Shape().Rank(); rank > 8 && !listed && !a.IsSplat() && a.Len() <= syntax.MaxListed {
			p.copies(pos, rank*int(a.Len()))
		}
	})
	return a
}

func (p *parser) sparse() (a *ir.SparseAttr, err error) {
	p.withType(func(t ir.ShapedType) {
		pos, i64, rank := p.pos, p.ctx.IntegerType(64), int64(t.Shape().Rank())
		tensorOr := func(element ir.Type, otherwise ...int64) func([]int64) ir.Type {
			return func(shape []int64) ir.Type {
				if shape == nil {
					shape = otherwise
				}
				t, err := p.ctx.TryTensorType(shape, element, nil)
				p.check(pos, err)
				return t
			}
		}
		var indices, values *ir.DenseAttr
		if p.peek() == '>' {
			indices = p.ctx.DenseAttr(tensorOr(i64, 0, rank)(nil))
			values = p.ctx.DenseAttr(tensorOr(t.Element(), 0)(nil))
		} else {
			indices = new(p.collector(i64)).tensor(tensorOr(i64, 1, rank))
			p.expect(',')
			values = new(p.collector(t.Element())).tensor(tensorOr(t.Element(), indices.Type().(ir.ShapedType).Shape().Size(0)))
		}
		a, err = p.ctx.TrySparseAttr(t, indices, values)
	})
	return a, err
}

func (p *parser) denseArray() (ir.Attribute, error) {
	p.expect('<')
	element := p.typ()
	c := p.collector(element)
	if p.accept(':') {
		for more := true; more; more = p.accept(',') {
			c.element()
		}
	}
	p.expect('>')
	if c.packs() {
		return p.ctx.TryDenseArrayAttrOfBytes(element, c.raw)
	}
	return p.ctx.TryDenseArrayAttr(element, c.boxed...)
}
