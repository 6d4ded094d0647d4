package parse

import (
	"errors"
	"math"
	"strings"

	"github.com/irintern/irintern/ir"
)

// A group is a name for some of an operation's results.
type group struct {
	name
	len int
}

// operation reads an operation, and appends it to a block. owner names the nearest operation around it that is
// in its custom form.
func (p *fileParser) operation(into *ir.Block, owner string) {
	start, named := len(p.groups), int64(0)
	for more := p.peek() == '%'; more; more = p.more('=') {
		g := group{p.sigilName('%', "the name of a result"), 1}
		if p.accept(':') {
			g.len = int(p.unsigned(math.MaxInt32))
		}
		if g.len == 0 {
			p.failAt(g.start, "a name must stand for at least one result")
		}
		p.groups.push(g)
		named += int64(g.len)
	}
	pos, at := p.pos, p.here()
	outerWeight := p.weighed
	p.weighed = 0
	var op *ir.Operation
	if p.peek() == '"' {
		op = p.generic(at, owner)
	} else {
		op = p.custom(at, owner)
	}
	if p.weighed > 0 && op.Name().IsRegistered() && op.Name().Dialect().Name() != "builtin" {
		p.copies(pos, p.weighed)
	}
	p.weighed = outerWeight
	if named > 0 && named != int64(op.Results().Len()) {
		p.failAt(pos, "the operation has %d results, but %d are named", op.Results().Len(), named)
	}
	p.check(pos, into.Insert(op, nil))
	first := 0
	for _, g := range p.groups.pop(start) {
		p.define(g.name, binding{op.Result(first), g.len})
		first += g.len
	}
}

// create reads the location that may end an operation, and then makes the operation.
func (p *fileParser) create(pos int, state *ir.OperationState) *ir.Operation {
	located := p.seesLocation()
	if located {
		state.Location = p.trailingLocation()
	}
	op, err := p.ctx.TryNewOperation(*state)
	p.check(pos, err)
	if d, ok := state.Properties.(*ir.DictionaryAttr); ok && op.Name().IsRegistered() {
		p.copies(pos, d.Len()) // its inherent attributes may have been merged in
	}
	if located && state.Location == nil {
		p.deferred[len(p.deferred)-1].of = op
	}
	if p.verify {
		p.starts = append(p.starts, start{op, pos})
	}
	return op
}

func (p *fileParser) generic(at ir.FilePlace, owner string) *ir.Operation {
	pos, uses, entries := p.pos, len(p.uses), len(p.entries)
	state := ir.OperationState{Name: p.stringLiteral(), FilePlace: at}
	for ok := p.open('(', ')'); ok; ok = p.more(')') {
		p.uses.push(p.use())
	}
	for ok := p.accept('['); ok; ok = p.more(']') {
		state.Successors = append(state.Successors, p.successor())
	}
	if p.accept('<') {
		state.Properties = p.attribute()
		p.expect('>')
	}
	for ok := p.accept('('); ok; ok = p.more(')') {
		state.Regions = append(state.Regions, p.region(owner, nil, nil))
	}
	if p.peek() == '{' {
		p.dictionary()
	}
	p.expect(':')
	typePos, types := p.pos, len(p.types)
	inputs, results := p.operationType()
	if len(inputs) != len(p.uses)-uses {
		p.failAt(typePos, "the operation has %d operands, but its type has %d", len(p.uses)-uses, len(inputs))
	}
	p.operands = p.operands[:0]
	for i, u := range p.uses.pop(uses) {
		p.operands = append(p.operands, p.resolve(u, inputs[i]))
	}
	// The lists stay on their stacks while the location is read.
	p.types = append(append(p.types, inputs...), results...)
	state.Operands, state.Results, state.Attributes = p.operands, p.types[types+len(inputs):], p.entries[entries:]
	op := p.create(pos, &state)
	p.types.pop(types)
	p.entries.pop(entries)
	return op
}

// operationType reads a function type, without interning it unless it is an alias.
func (p *fileParser) operationType() (inputs, results []ir.Type) {
	if p.peek() == '(' {
		return p.signature()
	}
	pos := p.pos
	t, ok := p.typ().(*ir.FunctionType)
	if !ok {
		p.failAt(pos, "expected a function type")
	}
	p.copies(pos, t.NumInputs()+t.NumResults())
	return t.Inputs(), t.Results()
}

func (p *fileParser) custom(at ir.FilePlace, owner string) *ir.Operation {
	pos := p.pos
	word := p.word("an operation")
	for len(p.hooks) <= p.regions {
		p.hooks = append(p.hooks, &operationHook{hook: hook{p.parser}, file: p})
	}
	h := p.hooks[p.regions]
	name, err := p.operationName(word, owner)
	if err == nil {
		h.start(name.String(), at)
		err = name.Parse(h, &h.state)
	}
	if err != nil && errors.Is(err, ir.ErrNoCustomForm) {
		p.failAt(pos, "%s is not an operation whose custom syntax is known: convert the file with mlir-opt --mlir-print-op-generic", p.quoteToken(pos))
	}
	p.check(pos, err)
	if h.state.FilePlace.File == nil { // the hook has replaced the whole state
		h.state.FilePlace = at
	}
	return p.create(pos, &h.state)
}

// operationName returns the name that a word stands for. A word with no namespace gets that of the operation around it,
// if that dialect has such an operation, and otherwise the builtin one.
func (p *fileParser) operationName(word, owner string) (*ir.OperationName, error) {
	if strings.IndexByte(word, '.') >= 0 {
		return p.ctx.TryOperationName(word)
	}
	if namespace, _, ok := strings.Cut(owner, "."); ok {
		if name, ok := p.ctx.LookupOperationName(namespace + "." + word); ok && name.IsRegistered() {
			return name, nil
		}
	}
	return p.ctx.TryOperationName("builtin." + word)
}
