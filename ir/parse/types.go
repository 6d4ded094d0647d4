package parse

import (
	"math"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/floats"
	"github.com/irintern/irintern/ir/internal/syntax"
)

func (p *parser) typ() ir.Type { return p.typeOr("a type") }

// typeOr reads a type. If none is next, the error names what as the thing that was expected.
func (p *parser) typeOr(what string) (t ir.Type) {
	pos := p.pos
	var err error
	p.enter()
	switch p.peek() {
	case '(':
		inputs, results := p.signature()
		t, err = p.ctx.TryFunctionType(inputs, results)
	case '!':
		t = p.dialectType()
	case 'm', 't', 'v': // as the shaped types start
		t = recall(p, &p.recentTypes, '>', func() ir.Type { return p.keywordType(what) })
	default:
		t = p.keywordType(what)
	}
	p.check(pos, err)
	p.leave()
	return t
}

// keywordType is typeOr for a type that starts with a keyword.
func (p *parser) keywordType(what string) ir.Type {
	pos := p.pos
	t, err := p.namedType(p.word(what))
	if t == nil {
		p.moveTo(pos)
		p.expected(what)
	}
	p.check(pos, err)
	return t
}

// namedType goes on from a type's keyword. It returns nil if that is not one.
func (p *parser) namedType(keyword string) (ir.Type, error) {
	switch keyword {
	case "index":
		return p.ctx.IndexType(), nil
	case "f32":
		return p.ctx.FloatType(ir.F32), nil
	case "none":
		return p.ctx.NoneType(), nil
	case "tensor":
		return p.tensor()
	case "memref":
		return p.memRef()
	case "vector":
		return p.vector()
	case "tuple":
		return p.ctx.TryTupleType(p.types.pop(p.typeList('<', '>'))...)
	case "complex":
		p.expect('<')
		element := p.typ()
		p.expect('>')
		return p.ctx.TryComplexType(element)
	}
	signedness, rest := ir.Signless, keyword
	switch keyword[0] {
	case 's':
		signedness, rest = ir.Signed, keyword[1:]
	case 'u':
		signedness, rest = ir.Unsigned, keyword[1:]
	}
	if digits, ok := strings.CutPrefix(rest, "i"); ok && digits != "" && syntax.Digit.Span(digits, 0) == len(digits) {
		width, _ := parseUint(digits) // which saturates
		return p.ctx.TryIntegerType(int(min(width, math.MaxInt32)), signedness)
	}
	for format := len(floats.Formats) - 1; format >= 0; format-- {
		if floats.Formats[format].Name == keyword {
			return p.ctx.FloatType(ir.FloatFormat(format)), nil
		}
	}
	return nil, nil
}

// typeList pushes the types, and returns where they start.
func (p *parser) typeList(opener, closer byte) (start int) {
	start = len(p.types)
	for ok := p.open(opener, closer); ok; ok = p.more(closer) {
		p.types.push(p.typ())
	}
	return start
}

// signature reads a function type. The lists are good until the next type is read.
func (p *parser) signature() (inputs, results []ir.Type) {
	start := p.typeList('(', ')')
	n := len(p.types) - start
	p.expectText("->")
	if p.peek() == '(' {
		p.typeList('(', ')')
	} else {
		p.types.push(p.typ())
	}
	all := p.types.pop(start)
	return all[:n], all[n:]
}

// dimension reads a size. It takes no hex, since 0x4 in a shape is the sizes 0 and 4.
func (p *parser) dimension() int64 {
	pos := p.pos
	if !p.sees(syntax.Digit) {
		p.expected("a size")
	}
	size, fits := parseUint(p.take(p.span(pos, syntax.Digit)))
	if !fits || size > math.MaxInt64 {
		p.failAt(pos, "the size is too large: the most is %d", int64(math.MaxInt64))
	}
	return int64(size)
}

// dimensions reads sizes that each have an x after them. It pushes them, and returns where they start.
func (p *parser) dimensions() (start int) {
	start = len(p.sizes)
	for p.sees(syntax.Digit) || p.peek() == '?' {
		if p.accept('?') {
			p.sizes.push(ir.Dynamic)
		} else {
			p.sizes.push(p.dimension())
		}
		p.expectX()
	}
	return start
}

// shape reads "<", the sizes and the element type. It pushes the sizes, and returns where they start.
func (p *parser) shape() (start int, ranked bool, element ir.Type) {
	p.expect('<')
	if p.accept('*') {
		p.expectX()
		return len(p.sizes), false, p.typ()
	}
	start = p.dimensions()
	return start, true, p.typ()
}

func (p *parser) tensor() (ir.Type, error) {
	start, ranked, element := p.shape()
	var encoding ir.Attribute
	if p.accept(',') && p.peek() != '>' {
		if !ranked {
			p.failAt(p.pos, "an unranked tensor cannot have an encoding")
		}
		encoding = p.attribute()
	}
	p.expect('>')
	if !ranked {
		return p.ctx.TryUnrankedTensorType(element)
	}
	return p.ctx.TryTensorType(p.sizes.pop(start), element, encoding)
}

func (p *parser) memRef() (ir.Type, error) {
	start, ranked, element := p.shape()
	var layout ir.Layout
	var space ir.Attribute
	for p.more('>') {
		pos := p.pos
		a := p.attribute()
		_, opaque := a.(*ir.OpaqueAttr) // a layout if more follows, and otherwise the memory space
		switch l, isLayout := a.(ir.Layout); {
		case space != nil:
			p.failAt(pos, "a memref's memory space must come last")
		case !isLayout || opaque && p.peek() == '>':
			space = a
		case layout != nil || !ranked:
			p.failAt(pos, "a memref may have one layout, and only if it has a rank")
		default:
			layout = l
		}
	}
	if !ranked {
		return p.ctx.TryUnrankedMemRefType(element, space)
	}
	return p.ctx.TryMemRefType(p.sizes.pop(start), element, layout, space)
}

func (p *parser) vector() (ir.Type, error) {
	p.expect('<')
	start := len(p.sizes)
	var scalable []int
	for p.sees(syntax.Digit) || p.peek() == '[' {
		bracket := p.accept('[')
		p.sizes.push(p.dimension())
		if bracket {
			scalable = append(scalable, len(p.sizes)-start-1)
			p.expect(']')
		}
		p.expectX()
	}
	element := p.typeOr("a known size or a type")
	p.expect('>')
	return p.ctx.TryVectorType(p.sizes.pop(start), element, scalable...)
}
