package parse

import (
	"errors"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// isAlias reports whether the name from start to end, after a # or !, is that of an alias.
func (s *scanner) isAlias(start, end int) bool { return syntax.IsAlias(s.text, start, end) }

// aliasIn returns the value of the alias whose name fills a span of the text, or nil.
func (p *parser) aliasIn(start, end int) ir.Interned {
	return p.aliases.get(p.text, p.nameIn(start, end))
}

// alias reads the name of an alias and returns its value, if one is next.
func (p *parser) alias() ir.Interned {
	pos, end := p.pos, p.sigilEnd(p.pos)
	if !p.isAlias(pos, end) {
		return nil
	}
	p.advance(end)
	v := p.aliasIn(pos, end)
	if v == nil {
		p.failAt(pos, "the alias %s is not defined before this use", p.quoteToken(pos))
	}
	if p.weights != nil {
		p.weighed += p.weights[v]
	}
	return v
}

func (p *parser) dialectType() ir.Type {
	if v := p.alias(); v != nil {
		return v.(ir.Type)
	}
	pos := p.pos
	namespace := p.namespace()
	if t, ok := registered(p, pos, namespace, (*ir.Dialect).ParseType); ok {
		return t
	}
	body, references := p.opaqueBody()
	t, err := p.ctx.TryOpaqueType(namespace, body, p.references.pop(references)...)
	p.check(pos, err)
	return t
}

func (p *parser) dialectAttribute() ir.Attribute {
	if v := p.alias(); v != nil {
		return v.(ir.Attribute)
	}
	pos := p.pos
	namespace := p.namespace()
	if a, ok := registered(p, pos, namespace, (*ir.Dialect).ParseAttribute); ok {
		return a
	}
	body, references := p.opaqueBody()
	t := p.optionalType()
	a, err := p.ctx.TryOpaqueAttr(namespace, body, t, p.references.pop(references)...)
	p.check(pos, err)
	return a
}

// namespace reads a sigil and a dialect's name, and stops at the "." or "<" that follows.
func (p *parser) namespace() string {
	namespace, _, _ := strings.Cut(p.text[p.pos+1:p.sigilEnd(p.pos)], ".")
	p.moveTo(p.pos + 1 + len(namespace))
	return namespace
}

// registered reads what follows the namespace of a value that starts at pos: .name or <name, and then whatever the
// kind's Parse hook reads. If the context has no such kind and the value may be opaque, it reads nothing and
// reports false.
func registered[V ir.Interned](p *parser, pos int, namespace string, read func(*ir.Dialect, string, ir.Parser) (V, error)) (v V, ok bool) {
	if !p.ctx.HasDialect(namespace) {
		return v, false
	}
	d, err := p.ctx.LoadDialect(namespace)
	p.check(pos, err)
	start := p.pos
	bracket := !p.accept('.') && p.accept('<')
	name := p.peekWord()
	p.advance(p.pos + len(name))
	p.hookCalls++
	v, err = read(d, name, hook{p})
	if errors.Is(err, syntax.ErrOpaque) {
		p.moveTo(start)
		return v, false
	}
	if name == "" {
		p.expected("the name of a type or an attribute")
	}
	p.check(pos, err)
	if bracket {
		p.expect('>')
	}
	return v, true
}

// maxBodies limits opaque bodies inside distinct attributes inside opaque bodies. Each keeps the
// text of those inside it, so their size is quadratic.
const maxBodies = 16

// opaqueBody reads .body or <body>. It pushes the references, and returns where they start.
func (p *parser) opaqueBody() (body string, references int) {
	start, end, pretty := p.pos+1, p.pos, p.peek() == '.'
	if pretty {
		end = p.span(start, syntax.NamePart)
		if p.at(end) != '<' {
			p.advance(end)
			return p.text[start:end], len(p.references)
		}
	}
	p.bodies++
	if p.bodies > maxBodies {
		p.pastLimit(end, "more than %d levels of distinct attributes are nested in unknown dialects' values", maxBodies)
	}
	floor, first, opener := start, len(p.references), end
	end, err := syntax.BodyEnd(p.text, opener+1, func(i int) int {
		from, to, v := p.reference(floor, i)
		if v != nil {
			p.references.push(ir.Reference{Start: from - start, End: to - start, Value: v})
			floor = to
			return to
		}
		return i
	})
	if end == len(p.text) {
		p.failAt(opener, `this "<" is never closed`)
	}
	p.check(end, err)
	p.bodies--
	p.advance(end + 1)
	if pretty {
		end++
	}
	return p.text[start:end], first
}

// reference looks at the #, ! or [ at i in an opaque body. If that belongs to the name of an alias or to a distinct
// attribute, it returns the span and the value of that, and otherwise a nil value. No span starts before floor.
func (p *parser) reference(floor, i int) (start, end int, v ir.Interned) {
	if p.text[i] != '[' {
		end = p.sigilEnd(i)
		if p.isAlias(i, end) {
			v = p.aliasIn(i, end)
		}
		return i, end, v
	}
	const keyword = "distinct"
	start, end = i-len(keyword), p.span(i+1, syntax.Digit)
	if !strings.HasSuffix(p.text[floor:i], keyword) || syntax.WordPart.Has(p.at(start-1)) || end == i+1 || !strings.HasPrefix(p.text[end:], "]<") {
		return 0, 0, nil
	}
	p.moveTo(i)
	v = p.distinct()
	if p.peek() != '>' {
		p.expected(`">"`)
	}
	return start, p.pos + 1, v
}
