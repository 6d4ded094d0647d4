package parse

import (
	"slices"
	"strings"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// A hook is the parser as a dialect's Parse hook sees it.
type hook struct{ p *parser }

func (hook) Sealed(syntax.Seal) {}

func (h hook) Context() *ir.Context    { return h.p.ctx }
func (h hook) Name() string            { return strings.Clone(h.p.wordOrString()) }
func (h hook) Int() int64              { return h.p.signed() }
func (h hook) Type() ir.Type           { return h.p.typ() }
func (h hook) Attribute() ir.Attribute { return h.p.attribute() }

func (h hook) Dimensions() []int64 { return slices.Clone(h.p.sizes.pop(h.p.dimensions())) }

func (h hook) AffineMap() affine.Map { return h.p.affineMap(h.p.ctx.Affine()) }

func (h hook) Position() ir.Position { return ir.Position(h.p.pos) }

func (h hook) Failf(at ir.Position, format string, args ...any) {
	h.p.failAt(min(max(int(at), 0), len(h.p.text)), format, args...)
}

func (h hook) List(brackets string, item func()) {
	for ok := h.p.open(brackets[0], brackets[1]); ok; ok = h.p.more(brackets[1]) {
		item()
	}
}

func (h hook) Literal(t ir.Type) (a ir.Attribute) {
	p, pos := h.p, h.p.pos
	if p.peek() == '-' || p.sees(syntax.Digit) {
		return p.number(p.literal(), t)
	}
	switch p.peekWord() {
	case "dense", "sparse", "dense_resource", "opaque":
		p.impliedType = t
	}
	a = p.attribute()
	if a.Type() != t {
		p.failAt(pos, "expected a value of type %.200s", t)
	}
	return a
}

func (h hook) Sees(token string) bool {
	if token != "" && h.p.peek() != token[0] {
		return false
	}
	if syntax.IsWord(token) {
		return h.p.peekWord() == token
	}
	rest := h.p.text[h.p.pos:]
	if token == "{" && strings.HasPrefix(rest, "{-#") { // the file's resources, which may follow any operation
		return false
	}
	return strings.HasPrefix(rest, token)
}

// isPunctuation reports whether a token is one byte that can be taken at sight, as it starts no word and no "{-#".
func isPunctuation(token string) bool {
	return len(token) == 1 && token[0] != '{' && !syntax.WordPart.Has(token[0])
}

func (h hook) Accept(token string) bool {
	if token != "" && h.p.peek() != token[0] {
		return false
	}
	if isPunctuation(token) {
		return h.p.step()
	}
	if !h.Sees(token) {
		return false
	}
	h.p.advance(h.p.pos + len(token))
	return true
}

func (h hook) Expect(token string) {
	if isPunctuation(token) && h.p.accept(token[0]) {
		return
	}
	if !h.Accept(token) {
		h.p.expected(quote(token))
	}
}
