package parse

import (
	"maps"
	"math"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// names keeps what the names of values and blocks stand for. A value's name holds until its region
// ends, in nested regions too. A block's holds only in its own.
type names struct {
	values   nameTable[binding]
	forwards map[string]map[int]forward // by name and then by number
	standIns *ir.Block                  // whose arguments stand in for values that are not defined yet
	labels   nameTable[*label]
	scope    scope // of the innermost region

	groups   stack[group]
	uses     stack[use]
	operands []*ir.Value
}

// A binding is a value and those that follow it among its operation's results.
type binding struct {
	first *ir.Value
	len   int
}

// A use is %name or %name#number.
type use struct {
	name
	number int
}

type forward struct {
	use
	standIn *ir.Value
}

type label struct {
	block   ir.Block
	defined bool
}

// A scope tells how many names there were when a region began.
type scope struct{ values, labels int }

func (p *fileParser) openScope() (outer scope) {
	outer = p.scope
	p.scope = scope{p.values.len(), p.labels.len()}
	return outer
}

func (p *fileParser) closeScope(outer scope) {
	for _, e := range p.labels.entries[p.scope.labels:] {
		if !e.value.defined {
			p.failAt(e.start, "the block %s is not defined in this region", p.quoteName(e.name))
		}
	}
	p.labels.truncate(p.scope.labels)
	p.values.truncate(p.scope.values)
	p.scope = outer
}

func (p *fileParser) blockName() *label {
	name := p.sigilName('^', "the name of a block")
	l := p.labels.getSince(p.scope.labels, p.text, name)
	if l == nil {
		l = new(label)
		p.labels.add(name, l)
	}
	return l
}

func (p *fileParser) successor() *ir.Block { return &p.blockName().block }

func (p *fileParser) defineBlock() *ir.Block {
	pos := p.pos
	l := p.blockName()
	if l.defined {
		p.failAt(pos, "the block %s is defined twice", quote(p.text[pos:p.sigilEnd(pos)]))
	}
	l.defined = true
	return &l.block
}

func (p *fileParser) use() use {
	u := use{name: p.sigilName('%', "the name of a value")}
	if p.peek() == '#' && syntax.Digit.Has(p.at(p.pos+1)) {
		p.moveTo(p.pos + 1)
		u.number = int(p.unsigned(math.MaxInt32))
	}
	return u
}

// resolve returns the value of a use, or a stand-in for it.
func (p *fileParser) resolve(u use, t ir.Type) *ir.Value {
	b := p.values.get(p.text, u.name)
	switch {
	case b.first == nil:
		return p.standIn(u, t)
	case u.number == 0 && b.first.HasType(t):
		return b.first
	}
	return p.pick(b, u, t)
}

// standIn returns what stands for a value that is not defined yet.
func (p *fileParser) standIn(u use, t ir.Type) *ir.Value {
	if p.forwards == nil {
		p.forwards = map[string]map[int]forward{}
		p.standIns = new(ir.Block)
	}
	text := p.textOf(u.name)
	if p.forwards[text] == nil {
		p.forwards[text] = map[int]forward{}
	}
	f, ok := p.forwards[text][u.number]
	if !ok {
		f = forward{u, p.standIns.AddArgument(t, nil)}
		p.forwards[text][u.number] = f
	}
	u.number = 0
	return p.pick(binding{f.standIn, 1}, u, t)
}

// pick returns the value of a binding that a use names, and checks that it has the type t.
func (p *fileParser) pick(b binding, u use, t ir.Type) *ir.Value {
	v := b.first
	if u.number >= b.len {
		p.failAt(u.start, "%s has no result number %d", p.quoteName(u.name), u.number)
	}
	if u.number > 0 {
		v = v.Operation().Result(v.Index() + u.number)
	}
	if !v.HasType(t) {
		p.failAt(u.start, "%s is used as %.200s here, but is %.200s elsewhere", p.quoteName(u.name), t, v.Type())
	}
	return v
}

func (p *fileParser) define(n name, b binding) {
	if p.values.get(p.text, n).first != nil {
		p.failAt(n.start, "the value %s is defined twice", p.quoteName(n))
	}
	p.values.add(n, b)
	if len(p.forwards) > 0 {
		p.replaceStandIns(p.textOf(n), b)
	}
}

// replaceStandIns gives any earlier uses of a name its values.
func (p *fileParser) replaceStandIns(text string, b binding) {
	forwards := p.forwards[text]
	if forwards == nil {
		return
	}
	for _, number := range slices.Sorted(maps.Keys(forwards)) {
		f := forwards[number]
		p.check(f.start, f.standIn.ReplaceAllUses(p.pick(b, f.use, f.standIn.Type())))
	}
	delete(p.forwards, text)
}

func (p *fileParser) checkForwards() {
	first := name{start: math.MaxInt}
	for _, forwards := range p.forwards {
		for _, f := range forwards {
			if f.start < first.start {
				first = f.name
			}
		}
	}
	if len(p.forwards) > 0 {
		p.failAt(first.start, "the value %s is not defined, or is out of scope", p.quoteName(first))
	}
}
