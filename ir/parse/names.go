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
	values   numberedTable[binding]
	defined  stack[string]
	forwards map[string]map[int]forward // by name and then by number
	standIns *ir.Block                  // whose arguments stand in for values that are not defined yet
	blocks   nameTable[*label]
	labels   stack[*label] // of the open regions

	entryArguments map[*ir.Block][]argument // that hooks have read, whose regions are still to come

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
	name        string
	number, pos int
}

type forward struct {
	use
	standIn *ir.Value
}

type label struct {
	block   ir.Block
	pos     int // of its first use
	defined bool
}

// A scope is what the start of a region puts aside.
type scope struct {
	defined, labels int
	blocks          nameTable[*label]
}

func (p *fileParser) openScope() (outer scope) {
	outer = scope{len(p.defined), len(p.labels), p.blocks}
	p.blocks = nameTable[*label]{}
	return outer
}

func (p *fileParser) closeScope(outer scope) {
	for _, l := range p.labels.pop(outer.labels) {
		if !l.defined {
			p.failAt(l.pos, "the block %s is not defined in this region", quote(p.text[l.pos:p.sigilEnd(l.pos)]))
		}
	}
	for _, name := range p.defined.pop(outer.defined) {
		p.values.remove(name)
	}
	p.blocks = outer.blocks
}

func (p *fileParser) blockName() *label {
	pos := p.pos
	name := p.sigilName('^', "the name of a block")
	l := p.blocks.get(name)
	if l == nil {
		l = &label{pos: pos}
		p.blocks.add(name, l)
		p.labels.push(l)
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
	u := use{pos: p.pos}
	u.name = p.sigilName('%', "the name of a value")
	if p.peek() == '#' && syntax.Digit.Has(p.at(p.pos+1)) {
		p.moveTo(p.pos + 1)
		u.number = int(p.unsigned(math.MaxInt32))
	}
	return u
}

// resolve returns the value of a use, or a stand-in for it.
func (p *fileParser) resolve(u use, t ir.Type) *ir.Value {
	if b := p.values.get(u.name); b.first != nil {
		return p.pick(b, u, t)
	}
	if p.forwards == nil {
		p.forwards = map[string]map[int]forward{}
		p.standIns = new(ir.Block)
	}
	if p.forwards[u.name] == nil {
		p.forwards[u.name] = map[int]forward{}
	}
	f, ok := p.forwards[u.name][u.number]
	if !ok {
		f = forward{u, p.standIns.AddArgument(t, nil)}
		p.forwards[u.name][u.number] = f
	}
	u.number = 0
	return p.pick(binding{f.standIn, 1}, u, t)
}

// pick returns the value of a binding that a use names, and checks that it has the type t.
func (p *fileParser) pick(b binding, u use, t ir.Type) *ir.Value {
	v := b.first
	if u.number >= b.len {
		p.failAt(u.pos, "%s has no result number %d", quote(u.name), u.number)
	}
	if u.number > 0 {
		v = v.Operation().Result(v.Index() + u.number)
	}
	if !v.HasType(t) {
		p.failAt(u.pos, "%s is used as %.200s here, but is %.200s elsewhere", quote(u.name), t, v.Type())
	}
	return v
}

func (p *fileParser) define(name string, pos int, b binding) {
	if !p.values.add(name, b) {
		p.failAt(pos, "the value %s is defined twice", quote(name))
	}
	p.defined.push(name)
	if len(p.forwards) == 0 || p.forwards[name] == nil {
		return
	}
	for _, number := range slices.Sorted(maps.Keys(p.forwards[name])) {
		f := p.forwards[name][number]
		p.check(f.pos, f.standIn.ReplaceAllUses(p.pick(b, f.use, f.standIn.Type())))
	}
	delete(p.forwards, name)
}

func (p *fileParser) checkForwards() {
	first := use{pos: math.MaxInt}
	for _, forwards := range p.forwards {
		for _, f := range forwards {
			if f.pos < first.pos {
				first = f.use
			}
		}
	}
	if first.name != "" {
		p.failAt(first.pos, "the value %s is not defined, or is out of scope", quote(first.name))
	}
}
