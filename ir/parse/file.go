package parse

import (
	"errors"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
)

// A fileParser reads operations.
type fileParser struct {
	*parser
	names
	verify   bool
	filename *ir.StringAttr
	counted  struct{ pos, line, lineStart int } // how far lines have been counted
	deferred []deferredLocation
	places   []place // of the operations, for the verifier's error
}

type place struct {
	op  *ir.Operation
	pos int
}

// A deferredLocation is the use of a location's alias before its definition.
type deferredLocation struct {
	pos int
	of  interface{ SetLocation(ir.Location) error }
}

func newFileParser(ctx *ir.Context, name, text string) *fileParser {
	p := &fileParser{parser: newParser(ctx, name, text), verify: true, filename: ctx.StringAttr(name)}
	// Growing the map takes a twentieth of the time of a file with debug information.
	aliases := min(strings.Count(p.text, "\n#"), len(p.text)/32)
	p.aliases = make(map[string]ir.Interned, aliases)
	p.deferred = make([]deferredLocation, 0, aliases)
	p.values, p.forwards = map[string]binding{}, map[string]map[int]forward{}
	return p
}

func (p *fileParser) topLevel() *ir.Operation {
	module := p.ctx.NewModule(p.ctx.FileLineCol(p.filename, 0, 0))
	body := module.Region(0).First()
	outer := p.openScope()
	for p.pos < len(p.text) {
		switch {
		case p.peek() == '#' || p.peek() == '!':
			p.aliasDefinition()
		case p.acceptText("{-#"):
			p.resourceSection()
		default:
			p.operation(body)
		}
	}
	p.closeScope(outer)
	p.checkForwards()
	for _, d := range p.deferred {
		alias := p.text[d.pos:p.sigilEnd(d.pos)]
		v := p.aliases[alias]
		if v == nil {
			p.failAt(d.pos, "the alias %s is never defined", quote(alias))
		}
		p.check(d.pos, d.of.SetLocation(p.asLocation(d.pos, v)))
	}
	if only := body.First(); body.Len() == 1 && only.Name() == module.Name() {
		only.Detach()
		module = only
	}
	if len(p.resources.given) > 0 {
		module.SetResources(p.resources.given...)
	}
	if p.verify {
		p.verifyAll(module)
	}
	return module
}

func (p *fileParser) verifyAll(module *ir.Operation) {
	d, ok := errors.AsType[*ir.Diagnostic](module.Verify())
	if !ok {
		return
	}
	pos := 0
	if i := slices.IndexFunc(p.places, func(at place) bool { return at.op == d.Operation }); i >= 0 {
		pos = p.places[i].pos
	}
	p.fail(pos, d)
}

func (p *fileParser) aliasDefinition() {
	pos, sigil := p.pos, p.peek()
	name := p.sigilName(sigil, "the name of an alias")
	if strings.Contains(name, ".") {
		p.failAt(pos, "the name of an alias cannot have a dot")
	}
	before := len(p.aliases)
	if p.expect('='); sigil == '!' {
		p.aliases[name] = p.typ()
	} else {
		p.aliases[name] = p.attribute()
	}
	if len(p.aliases) == before {
		p.failAt(pos, "the alias %s is defined twice", quote(name))
	}
}

// A spot is a line and a column.
type spot struct{ line, column int }

// here returns where the next token is. It is never called for an earlier one.
func (p *fileParser) here() spot {
	c := &p.counted
	passed := p.text[c.pos:p.pos]
	if i := strings.LastIndexByte(passed, '\n'); i >= 0 {
		c.line, c.lineStart = c.line+1+strings.Count(passed[:i], "\n"), c.pos+i+1
	}
	c.pos = p.pos
	return spot{c.line + 1, p.pos - c.lineStart + 1}
}

// trailingLocation reads loc(...) if that is next, and otherwise returns the spot's location. For
// an alias that is not defined yet it returns nil, and the caller must complete the last deferred.
func (p *fileParser) trailingLocation(at spot) ir.Location {
	if p.peek() != 'l' || !p.acceptWord("loc") {
		return p.ctx.FileLineCol(p.filename, at.line, at.column)
	}
	p.expect('(')
	var l ir.Location
	if pos, end := p.pos, p.sigilEnd(p.pos); p.peek() != '#' || !p.isAlias(pos, end) {
		l = p.location()
	} else if v := p.aliases[p.take(end)]; v != nil {
		l = p.asLocation(pos, v)
	} else {
		p.deferred = append(p.deferred, deferredLocation{pos: pos})
	}
	p.expect(')')
	return l
}
