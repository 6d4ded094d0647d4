package parse

import (
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// isAlias reports whether the name from start to end, after a # or !, is that of an alias.
func (s *scanner) isAlias(start, end int) bool {
	return s.at(end) != '<' && strings.IndexByte(s.text[start:end], '.') < 0
}

// alias reads the name of an alias and returns its value, if one is next.
func (p *parser) alias() ir.Interned {
	pos, end := p.pos, p.sigilEnd(p.pos)
	if !p.isAlias(pos, end) {
		return nil
	}
	name := p.take(end)
	v := p.aliases[name]
	if v == nil {
		p.failAt(pos, "the alias %s is not defined before this use", quote(name))
	}
	return v
}

func (p *parser) dialectType() (t ir.Type) {
	if v := p.alias(); v != nil {
		return v.(ir.Type)
	}
	pos := p.pos
	var err error
	if namespace := p.namespace(); p.ctx.HasDialect(namespace) {
		p.registered(namespace, func(d *ir.Dialect, name string) { t, err = d.ParseType(name, hook{p}) })
	} else {
		body, references := p.opaqueBody()
		t, err = p.ctx.TryOpaqueType(namespace, body, p.references.pop(references)...)
	}
	p.check(pos, err)
	return t
}

func (p *parser) dialectAttribute() (a ir.Attribute) {
	if v := p.alias(); v != nil {
		return v.(ir.Attribute)
	}
	pos := p.pos
	var err error
	if namespace := p.namespace(); p.ctx.HasDialect(namespace) {
		p.registered(namespace, func(d *ir.Dialect, name string) { a, err = d.ParseAttribute(name, hook{p}) })
	} else {
		body, references := p.opaqueBody()
		t := p.optionalType()
		a, err = p.ctx.TryOpaqueAttr(namespace, body, t, p.references.pop(references)...)
	}
	p.check(pos, err)
	return a
}

// namespace reads a sigil and a dialect's name, and stops at the "." or "<" that follows.
func (p *parser) namespace() string {
	namespace, _, _ := strings.Cut(p.text[p.pos+1:p.sigilEnd(p.pos)], ".")
	p.pos += 1 + len(namespace)
	return namespace
}

// registered reads .name..., or <name...>, and has read read the dots.
func (p *parser) registered(namespace string, read func(d *ir.Dialect, name string)) {
	d, err := p.ctx.LoadDialect(namespace)
	p.check(p.pos-len(namespace), err)
	bracket := !p.accept('.') && p.accept('<')
	if read(d, p.word("the name of a type or an attribute")); bracket {
		p.expect('>')
	}
}

// maxBodies limits opaque bodies inside distinct attributes inside opaque bodies. Each keeps the
// text of those inside it, so their size is quadratic.
const maxBodies = 16

// opaqueBody reads .body or <body>. It pushes the references, and returns where they start.
func (p *parser) opaqueBody() (body string, references int) {
	start, end, pretty := p.pos+1, p.pos, p.peek() == '.'
	if pretty {
		if end = p.span(start, syntax.NamePart); p.at(end) != '<' {
			p.advance(end)
			return p.text[start:end], len(p.references)
		}
	}
	if p.bodies++; p.bodies > maxBodies {
		p.failAt(start, "unknown dialects' values and distinct attributes alternate more than %d levels deep", maxBodies)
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
	if p.advance(end + 1); pretty {
		end++
	}
	return p.text[start:end], first
}

// reference returns the value that the #, ! or [ at i in a body is part of, or nil. Nothing before
// floor is part of it.
func (p *parser) reference(floor, i int) (start, end int, v ir.Interned) {
	if p.text[i] != '[' {
		if end = p.sigilEnd(i); p.isAlias(i, end) {
			v = p.aliases[p.text[i:end]]
		}
		return i, end, v
	}
	const keyword = "distinct"
	start, end = i-len(keyword), p.span(i+1, syntax.Digit)
	if !strings.HasSuffix(p.text[floor:i], keyword) || syntax.WordPart.Has(p.at(start-1)) || end == i+1 || !strings.HasPrefix(p.text[end:], "]<") {
		return 0, 0, nil
	}
	p.pos = i
	if v = p.distinct(); p.peek() != '>' {
		p.expect('>')
	}
	return start, p.pos + 1, v
}

// A hook is the parser as a dialect's Parse hook sees it.
type hook struct{ p *parser }

func (hook) Sealed(syntax.Seal) {}

func (h hook) Context() *ir.Context    { return h.p.ctx }
func (h hook) Name() string            { return strings.Clone(h.p.name()) }
func (h hook) Int() int64              { return h.p.signed() }
func (h hook) Type() ir.Type           { return h.p.typ() }
func (h hook) Attribute() ir.Attribute { return h.p.attribute() }

func (h hook) Sees(token string) bool {
	if syntax.IsWord(token) {
		return h.p.peekWord() == token
	}
	return strings.HasPrefix(h.p.text[h.p.pos:], token)
}

func (h hook) Accept(token string) bool { return h.Sees(token) && h.p.acceptText(token) }

func (h hook) Expect(token string) {
	if !h.Accept(token) {
		h.p.expected(quote(token))
	}
}

// An operationHook is the parser as an operation's Parse hook sees it.
type operationHook struct {
	hook
	file *fileParser
}

func (h operationHook) Successor() *ir.Block { return h.file.successor() }
func (h operationHook) Region() *ir.Region   { return h.file.region() }

func (h operationHook) Operand() func(ir.Type) *ir.Value {
	u := h.file.use()
	return func(t ir.Type) *ir.Value { return h.file.resolve(u, t) }
}

func (h operationHook) Attributes() []ir.NamedAttribute {
	if h.p.peek() != '{' || h.Sees("{-#") {
		return nil
	}
	return append([]ir.NamedAttribute(nil), h.p.entries.pop(h.p.dictionary())...)
}
