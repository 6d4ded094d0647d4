package parse

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// A fileParser reads operations.
type fileParser struct {
	*parser
	names
	verify   bool
	regions  int // that are open
	filename *ir.StringAttr
	counted  struct{ line, lineStart, nextLineStart int } // how far lines have been counted
	deferred []deferredLocation
	hooks    []*operationHook // one for each depth of regions, made on first use
	starts   []start          // of the operations, for the verifier's error
}

// A start is where an operation's name is in the text.
type start struct {
	op  *ir.Operation
	pos int
}

// A deferredLocation is the use of a location's alias before its definition.
type deferredLocation struct {
	pos int
	of  interface{ SetLocation(ir.Location) error }
}

// idle keeps the maps and stacks of small files' parsers. Growing new ones takes a tenth of their time.
var idle sync.Pool

const smallFile = 64 << 10

func newFileParser(ctx *ir.Context, name, text string) *fileParser {
	var p *fileParser
	if len(text) <= smallFile {
		p, _ = idle.Get().(*fileParser)
	}
	if p == nil {
		p = &fileParser{parser: new(parser)}
	}
	p.scanner = newScanner(name, text)
	p.ctx = ctx
	p.verify = true
	p.filename = ctx.StringAttr(cmp.Or(name, "-")) // which is what a location makes of no name
	return p
}

// retire empties p, so that it keeps nothing alive, and offers it for another file.
func (p *fileParser) retire() {
	if len(p.text) > smallFile {
		return
	}
	p.aliases.truncate(0)
	p.values.truncate(0)
	p.labels.truncate(0)
	if len(p.text) >= recentFrom {
		p.recentDictionaries.empty()
		p.recentTypes.empty()
	}
	*p.parser = parser{
		aliases: p.aliases, recentDictionaries: p.recentDictionaries, recentTypes: p.recentTypes,
		types: emptied(p.types), attributes: emptied(p.attributes), entries: emptied(p.entries),
		locations: emptied(p.locations), sizes: emptied(p.sizes), references: emptied(p.references),
	}
	for _, h := range p.hooks {
		h.empty()
	}
	*p = fileParser{parser: p.parser, hooks: p.hooks, deferred: emptied(p.deferred), starts: emptied(p.starts), names: names{
		values: p.values, labels: p.labels, groups: p.groups[:0], uses: p.uses[:0], operands: emptied(p.operands),
	}}
	idle.Put(p)
}

func emptied[S ~[]T, T any](s S) S {
	clear(s[:cap(s)])
	return s[:0]
}

func (p *fileParser) topLevel() *ir.Operation {
	body := new(ir.Block)
	outer := p.openScope()
	for p.pos < len(p.text) {
		switch {
		case p.peek() == '#' || p.peek() == '!':
			p.aliasDefinition()
		case p.acceptText("{-#"):
			p.resourceSection()
		case p.peekWord() == syntax.Elided:
			p.fail(p.pos, errElided)
		default:
			p.operation(body, "")
		}
	}
	p.closeScope(outer)
	p.checkForwards()
	for _, d := range p.deferred {
		alias := p.nameIn(d.pos, p.sigilEnd(d.pos))
		v := p.aliases.get(p.text, alias)
		if v == nil {
			p.failAt(d.pos, "the alias %s is never defined", p.quoteName(alias))
		}
		if d.of != nil { // or a hook has dropped the argument
			p.check(d.pos, d.of.SetLocation(p.asLocation(d.pos, v)))
		}
	}
	module := p.moduleOf(body)
	if len(p.resources.given) > 0 {
		module.SetResources(p.resources.given...)
	}
	if p.verify {
		p.verifyAll(module)
	}
	return module
}

// moduleOf returns the one operation of a block if that is a module, and otherwise a new module around the block.
func (p *fileParser) moduleOf(body *ir.Block) *ir.Operation {
	const name = "builtin.module"
	if only := body.First(); body.Len() == 1 && only.Name().String() == name {
		only.Detach()
		return only
	}
	return p.ctx.NewOperation(ir.OperationState{Name: name, FilePlace: ir.FilePlace{File: p.filename}, Regions: []*ir.Region{ir.NewRegion(body)}})
}

func (p *fileParser) verifyAll(module *ir.Operation) {
	d, ok := errors.AsType[*ir.Diagnostic](module.Verify())
	if !ok {
		return
	}
	pos := 0
	if i := slices.IndexFunc(p.starts, func(at start) bool { return at.op == d.Operation }); i >= 0 {
		pos = p.starts[i].pos
	}
	p.fail(pos, d)
}

func (p *fileParser) aliasDefinition() {
	pos, sigil := p.pos, p.peek()
	name := p.sigilName(sigil, "the name of an alias")
	if strings.Contains(p.textOf(name), ".") {
		p.failAt(pos, "the name of an alias cannot have a dot")
	}
	p.expect('=')
	var value ir.Interned
	if sigil == '!' {
		value = p.typ()
	} else {
		value = p.attribute()
	}
	if p.aliases.get(p.text, name) != nil {
		p.failAt(pos, "the alias %s is defined twice", p.quoteName(name))
	}
	p.aliases.add(name, value)
	p.weigh(value)
}

// here returns the place of the next token. It counts on from its last call, so the parser must not
// have moved back since.
func (p *fileParser) here() ir.FilePlace {
	c := &p.counted
	for c.nextLineStart <= p.pos {
		c.line++
		c.lineStart = c.nextLineStart
		c.nextLineStart = math.MaxInt
		if length := strings.IndexByte(p.text[c.lineStart:], '\n'); length >= 0 {
			c.nextLineStart = c.lineStart + length + 1
		}
	}
	return ir.FilePlace{File: p.filename, Line: p.linesBefore + c.line, Column: p.pos - c.lineStart + 1}
}

func (p *fileParser) seesLocation() bool { return p.peek() == 'l' && p.peekWord() == "loc" }

// trailingLocation reads loc(...). For an alias that is not defined yet it appends to p.deferred and returns nil, and
// the caller must say in that entry whose location it is.
func (p *fileParser) trailingLocation() ir.Location {
	p.expectWord("loc")
	p.expect('(')
	var l ir.Location
	if end := p.sigilEnd(p.pos); p.peek() == '#' && p.isAlias(p.pos, end) {
		l = p.locationAlias(end)
	} else {
		l = p.location()
	}
	p.expect(')')
	return l
}

// locationAlias reads the name of an alias up to end. It defers one that is not defined yet, and returns nil.
func (p *fileParser) locationAlias(end int) ir.Location {
	pos := p.pos
	p.advance(end)
	if v := p.aliasIn(pos, end); v != nil {
		return p.asLocation(pos, v)
	}
	p.deferred = append(p.deferred, deferredLocation{pos: pos})
	return nil
}
