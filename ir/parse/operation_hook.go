package parse

import (
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
)

// An operationHook is the parser as an operation's Parse hook sees it. It serves all the operations at one depth of
// regions, one after another.
type operationHook struct {
	hook
	file  *fileParser
	state ir.OperationState

	// The names that wait for their types. They are made once, and each operation takes the first so many.
	operandNames     []*operandName
	argumentNames    []*argumentName
	numOperandNames  int
	numArgumentNames int

	arguments []argument // that have been added to entry blocks, whose regions are still to come

	// Room for the state's lists, which most operations do not outgrow.
	operands [8]*ir.Value
	results  [2]ir.Type
	regions  [2]*ir.Region
}

// start gets h ready for an operation.
func (h *operationHook) start(name string, at ir.FilePlace) {
	h.numOperandNames = 0
	h.numArgumentNames = 0
	h.arguments = h.arguments[:0]
	s := &h.state // whose fields are set one by one, since a whole one is built first and then copied
	s.Name = name
	s.FilePlace = at
	s.Location = nil
	s.Operands = h.operands[:0]
	s.Results = h.results[:0]
	s.Regions = h.regions[:0]
	s.Attributes = nil
	s.Properties = nil
	s.Successors = nil
}

// empty lets go of all that h has from a file.
func (h *operationHook) empty() {
	for _, a := range h.argumentNames {
		*a = argumentName{add: a.add}
	}
	*h = operationHook{hook: h.hook, file: h.file, operandNames: h.operandNames, argumentNames: h.argumentNames, arguments: emptied(h.arguments)}
}

func (h *operationHook) Successor() *ir.Block { return h.file.successor() }
func (h *operationHook) Region() *ir.Region   { return h.file.region(h.state.Name, nil, nil) }

func (h *operationHook) RegionWith(entry *ir.Block) *ir.Region {
	inEntry := func(arg argument) bool { return arg.value.Block() == entry }
	own := make([]argument, 0, 4)
	for _, arg := range h.arguments {
		if inEntry(arg) {
			own = append(own, arg)
		}
	}
	h.arguments = slices.DeleteFunc(h.arguments, inEntry)
	return h.file.region(h.state.Name, entry, own)
}

func (h *operationHook) AffineExpr(inputs *ir.AffineInputs) affine.Expr {
	outer := h.p.restartDepth()
	p := affineParser{scanner: &h.p.scanner, ctx: h.p.ctx.Affine(), file: h.file, values: inputs}
	e := p.sum()
	h.p.resumeDepth(outer)
	return e
}

// An argumentName is the name of an argument whose type is not known yet.
type argumentName struct {
	argument
	entry *ir.Block
	add   func(ir.Type) *ir.Value
}

func (h *operationHook) Argument(entry *ir.Block) func(ir.Type) *ir.Value {
	if h.numArgumentNames == len(h.argumentNames) {
		a := new(argumentName)
		a.add = func(t ir.Type) *ir.Value {
			h.file.addArgument(a.entry, &a.argument, t)
			h.arguments = append(h.arguments, a.argument)
			return a.value
		}
		h.argumentNames = append(h.argumentNames, a)
	}
	a := h.argumentNames[h.numArgumentNames]
	h.numArgumentNames++
	a.entry = entry
	a.argument = h.file.argumentName()
	if h.file.seesLocation() {
		h.file.locate(&a.argument)
	}
	return a.add
}

// An operandName is the use of a value whose type is not known yet.
type operandName struct {
	use
	resolve func(ir.Type) *ir.Value
}

func (h *operationHook) Operand() func(ir.Type) *ir.Value {
	if h.numOperandNames == len(h.operandNames) {
		o := new(operandName)
		o.resolve = func(t ir.Type) *ir.Value { return h.file.resolve(o.use, t) }
		h.operandNames = append(h.operandNames, o)
	}
	o := h.operandNames[h.numOperandNames]
	h.numOperandNames++
	o.use = h.file.use()
	return o.resolve
}

func (h *operationHook) Attributes() []ir.NamedAttribute {
	if !h.Sees("{") {
		return nil
	}
	return append([]ir.NamedAttribute(nil), h.p.entries.pop(h.p.dictionary())...)
}
