package parse

import "github.com/irintern/irintern/ir"

// region reads a region. owner names the nearest operation around it that is in its custom form. If entry is not nil,
// a hook has made that block with some arguments, and the region starts with its operations, without a label.
func (p *fileParser) region(owner string, entry *ir.Block, arguments []argument) *ir.Region {
	p.regions++
	if p.regions > MaxDepth+1 { // a module around them does not count
		p.tooDeep()
	}
	pos := p.pos
	p.expect('{')
	r, outer := new(ir.Region), p.openScope()
	if entry != nil {
		for i := range arguments {
			p.defineArgument(&arguments[i])
		}
		p.check(pos, r.Insert(entry, nil))
		p.operations(entry, owner)
	}
	for !p.accept('}') {
		pos := p.pos
		b := p.blockStart()
		p.check(pos, r.Insert(b, nil))
		p.operations(b, owner)
	}
	p.closeScope(outer)
	p.regions--
	return r
}

// operations reads the rest of a block.
func (p *fileParser) operations(into *ir.Block, owner string) {
	for p.peek() != '^' && p.peek() != '}' {
		p.operation(into, owner)
	}
}

// blockStart reads a block's name and arguments, unless it has no label.
func (p *fileParser) blockStart() *ir.Block {
	if p.peek() != '^' {
		return new(ir.Block)
	}
	b := p.defineBlock()
	for ok := p.peek() == '(' && p.open('(', ')'); ok; ok = p.more(')') {
		arg := p.argumentName()
		p.expect(':')
		p.addArgument(b, &arg, p.typ())
		p.defineArgument(&arg)
	}
	p.expect(':')
	return b
}

// An argument is one of a block's. Its name is read first, and it gets its value when its type is known.
type argument struct {
	name
	at    ir.FilePlace
	value *ir.Value

	located  bool // its location has been read
	location ir.Location
	deferred int // its entry among the deferred locations, if location is nil
}

func (p *fileParser) argumentName() argument {
	arg := argument{at: p.here()}
	arg.name = p.sigilName('%', "the name of an argument")
	return arg
}

// locate reads the argument's location if one is next, and otherwise gives it that of its place.
func (p *fileParser) locate(arg *argument) {
	arg.located = true
	if !p.seesLocation() {
		arg.location = p.ctx.FileLineCol(arg.at.File, arg.at.Line, arg.at.Column)
		return
	}
	arg.location = p.trailingLocation()
	arg.deferred = len(p.deferred) - 1
}

// addArgument reads any location, and gives the argument its value.
func (p *fileParser) addArgument(b *ir.Block, arg *argument, t ir.Type) {
	if !arg.located {
		p.locate(arg)
	}
	value, err := b.TryAddArgument(t, arg.location)
	p.check(arg.start, err)
	if arg.location == nil {
		p.deferred[arg.deferred].of = value
	}
	arg.value = value
}

func (p *fileParser) defineArgument(arg *argument) {
	p.define(arg.name, binding{arg.value, 1})
}
