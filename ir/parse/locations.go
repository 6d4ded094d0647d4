package parse

import (
	"math"

	"github.com/irintern/irintern/ir"
)

// wrappedLocation reads a location in parentheses.
func (p *parser) wrappedLocation() ir.Location {
	p.expect('(')
	l := p.location()
	p.expect(')')
	return l
}

func (p *parser) location() (l ir.Location) {
	pos := p.pos
	var err error
	p.enter()
	switch {
	case p.peek() == '"':
		l, err = p.namedLocation()
	case p.peek() == '#':
		l = p.asLocation(pos, p.dialectAttribute())
	case p.acceptWord("unknown"):
		l = p.ctx.UnknownLoc()
	case p.acceptWord("callsite"):
		p.expect('(')
		callee := p.location()
		p.expectWord("at")
		l, err = p.ctx.TryCallSiteLoc(callee, p.location())
		p.expect(')')
	case p.acceptWord("fused"):
		l, err = p.fused()
	default:
		p.expected("a location")
	}
	p.check(pos, err)
	p.leave()
	return l
}

func (p *parser) asLocation(pos int, v ir.Interned) ir.Location {
	l, ok := v.(ir.Location)
	if !ok {
		p.failAt(pos, "this attribute is not a location")
	}
	return l
}

// namedLocation reads a location that starts with a string.
func (p *parser) namedLocation() (ir.Location, error) {
	name := p.ctx.StringAttr(p.stringLiteral())
	if p.peek() == '(' {
		return p.ctx.TryNameLoc(name, p.wrappedLocation())
	}
	if !p.accept(':') {
		return p.ctx.TryNameLoc(name, nil)
	}
	number := func() int { return int(p.unsigned(min(math.MaxUint32, math.MaxInt))) }
	line := number()
	if !p.accept(':') {
		return p.ctx.TryFileLineCol(name, line, 0)
	}
	column, endLine := number(), line
	if p.peek() != 't' || !p.acceptWord("to") {
		return p.ctx.TryFileLineCol(name, line, column)
	}
	if p.peek() != ':' {
		endLine = number()
	}
	p.expect(':')
	return p.ctx.TryFileRange(name, line, column, endLine, number())
}

func (p *parser) fused() (ir.Location, error) {
	var metadata ir.Attribute
	if p.accept('<') {
		metadata = p.attribute()
		p.expect('>')
	}
	start := len(p.locations)
	for ok := p.open('[', ']'); ok; ok = p.more(']') {
		pos := p.pos
		l := p.location()
		if inner, ok := l.(*ir.FusedLoc); ok && inner.Metadata() == metadata {
			p.copies(pos, inner.Len())
		}
		p.locations.push(l)
	}
	return p.ctx.TryFusedLoc(metadata, p.locations.pop(start)...)
}
