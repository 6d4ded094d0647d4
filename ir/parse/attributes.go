package parse

import (
	"errors"
	"math"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

var errElided = errors.New("this text was printed without its large constants, so it is not a program")

func (p *parser) attribute() (a ir.Attribute) {
	pos := p.pos
	var err error
	p.enter()
	switch b := p.peek(); {
	case b == '"':
		text := p.stringLiteral()
		if t := p.optionalType(); t != nil {
			a, err = p.ctx.TryTypedStringAttr(t, text)
		} else {
			a = p.ctx.StringAttr(text)
		}
	case b == '[':
		start := len(p.attributes)
		for ok := p.open('[', ']'); ok; ok = p.more(']') {
			p.attributes.push(p.attribute())
		}
		a, err = p.ctx.TryArrayAttr(p.attributes.pop(start)...)
	case b == '{':
		a = recall(p, &p.recentDictionaries, '}', p.dictionaryAttribute)
	case b == '#':
		a = p.dialectAttribute()
	case b == '@':
		a = p.symbolRef()
	case b == '-' || syntax.Digit.Has(b):
		a = p.numberAttribute()
	default:
		a, err = p.namedAttribute()
	}
	p.check(pos, err)
	p.leave()
	return a
}

// namedAttribute reads an attribute that starts with a keyword, or else a type.
func (p *parser) namedAttribute() (ir.Attribute, error) {
	pos, keyword := p.pos, p.peekWord()
	p.advance(pos + len(keyword))
	switch keyword {
	case "true", "false":
		return p.ctx.BoolAttr(keyword == "true"), nil
	case syntax.Elided:
		return nil, errElided
	case "unit":
		return p.ctx.UnitAttr(), nil
	case "loc":
		p.leave() // the attribute and the location are one value, so they count as one level
		l := p.wrappedLocation()
		p.enter()
		return l, nil
	case "affine_map":
		p.expect('<')
		m := p.affineMap(p.ctx.Affine())
		p.expect('>')
		return p.ctx.TryAffineMapAttr(m)
	case "affine_set":
		p.expect('<')
		s := p.integerSet(p.ctx.Affine())
		p.expect('>')
		return p.ctx.TryIntegerSetAttr(s)
	case "strided":
		return p.strided(), nil
	case "distinct":
		a := p.distinct()
		p.expect('>')
		return a, nil
	case "array":
		return p.denseArray()
	case "dense":
		return p.dense(), nil
	case "sparse":
		return p.sparse()
	case "dense_resource":
		p.expect('<')
		r := p.resources.owner(ownerKey{}).resource(p.wordOrString())
		return p.ctx.TryResourceAttr(p.elementsType(), r)
	case "opaque":
		p.expect('<')
		namespace := p.stringLiteral()
		p.expect(',')
		encoded := p.hexString()
		return p.ctx.TryOpaqueElementsAttr(p.elementsType(), namespace, encoded)
	}
	p.moveTo(pos)
	return p.ctx.TryTypeAttr(p.typeOr("an attribute"))
}

// optionalType reads a colon and a type, or returns nil.
func (p *parser) optionalType() ir.Type {
	if p.accept(':') {
		return p.typ()
	}
	return nil
}

func (p *parser) dictionaryAttribute() ir.Attribute {
	pos := p.pos
	a, err := p.ctx.TryDictionaryAttr(p.entries.pop(p.dictionary())...)
	p.check(pos, err)
	return a
}

// dictionary pushes the entries, and returns where they start.
func (p *parser) dictionary() (start int) {
	start = len(p.entries)
	for ok := p.open('{', '}'); ok; ok = p.more('}') {
		e := ir.NamedAttribute{Name: p.ctx.StringAttr(p.wordOrString())}
		if p.accept('=') {
			e.Value = p.attribute()
		} else {
			e.Value = p.ctx.UnitAttr()
		}
		p.entries.push(e)
	}
	return start
}

func (p *parser) symbolRef() ir.Attribute {
	names := make([]string, 0, 4)
	for more := true; more; more = p.acceptColons() {
		if next := p.at(p.pos + 1); p.peek() != '@' || next != '"' && !syntax.WordStart.Has(next) {
			p.expected("@ and a name")
		}
		p.moveTo(p.pos + 1)
		names = append(names, p.wordOrString())
	}
	return p.ctx.SymbolRefAttr(names[0], names[1:]...)
}

// acceptColons takes two colons, which may have blanks between them. It leaves a single one.
func (p *parser) acceptColons() bool {
	start := p.pos
	for range 2 {
		if !p.accept(':') {
			p.moveTo(start)
			return false
		}
	}
	return true
}

func (p *parser) strided() ir.Attribute {
	number := func() int64 {
		if p.accept('?') {
			return ir.Dynamic
		}
		if p.accept('-') {
			return -int64(p.unsigned(math.MaxInt64))
		}
		return int64(p.unsigned(math.MaxInt64))
	}
	p.expect('<')
	start, offset := len(p.sizes), int64(0)
	for ok := p.open('[', ']'); ok; ok = p.more(']') {
		p.sizes.push(number())
	}
	if p.accept(',') {
		p.expectWord("offset")
		p.expect(':')
		offset = number()
	}
	p.expect('>')
	return p.ctx.StridedAttr(offset, p.sizes.pop(start)...)
}

// distinct reads from after the keyword up to the last ">". Each number stands for one attribute
// throughout a file.
func (p *parser) distinct() *ir.DistinctAttr {
	pos := p.pos
	p.expect('[')
	id := p.unsigned(math.MaxUint64)
	p.expect(']')
	var value ir.Attribute = p.ctx.UnitAttr()
	p.expect('<')
	if p.peek() != '>' {
		value = p.attribute()
	}
	a := p.distincts[id]
	if a == nil {
		var err error
		a, err = p.ctx.TryNewDistinctAttr(value)
		p.check(pos, err)
		if p.distincts == nil {
			p.distincts = map[uint64]*ir.DistinctAttr{}
		}
		p.distincts[id] = a
	}
	if a.Value() != value {
		p.failAt(pos, "distinct[%d] was given another value before", id)
	}
	return a
}
