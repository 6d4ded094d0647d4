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
func (h hook) Name() string            { return strings.Clone(h.p.name()) }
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

// An operationHook is the parser as an operation's Parse hook sees it.
type operationHook struct {
	hook
	file     *fileParser
	state    ir.OperationState
	named    []*namedOperand
	numNamed int // that the operation has taken
	// Room for the state's lists, which most operations do not outgrow.
	operands [8]*ir.Value
	results  [2]ir.Type
}

func (h *operationHook) Successor() *ir.Block { return h.file.successor() }
func (h *operationHook) Region() *ir.Region   { return h.file.region(h.state.Name, nil) }

func (h *operationHook) RegionWith(entry *ir.Block) *ir.Region {
	return h.file.region(h.state.Name, entry)
}

func (h *operationHook) AffineExpr(inputs *ir.AffineInputs) affine.Expr {
	outer := h.p.restartDepth()
	p := affineParser{scanner: &h.p.scanner, ctx: h.p.ctx.Affine(), file: h.file, values: inputs}
	e := p.sum()
	h.p.resumeDepth(outer)
	return e
}

func (h *operationHook) Argument(entry *ir.Block) func(ir.Type) *ir.Value {
	name := h.file.locatedName()
	return func(t ir.Type) *ir.Value {
		arg := h.file.addArgument(entry, name, t)
		if h.file.entryArguments == nil {
			h.file.entryArguments = map[*ir.Block][]argument{}
		}
		h.file.entryArguments[entry] = append(h.file.entryArguments[entry], arg)
		return arg.value
	}
}

// A namedOperand is the use of a value whose type is not known yet. It is made once, and serves many operations.
type namedOperand struct {
	use
	resolve func(ir.Type) *ir.Value
}

func (h *operationHook) Operand() func(ir.Type) *ir.Value {
	if h.numNamed == len(h.named) {
		o := new(namedOperand)
		o.resolve = func(t ir.Type) *ir.Value { return h.file.resolve(o.use, t) }
		h.named = append(h.named, o)
	}
	o := h.named[h.numNamed]
	h.numNamed++
	o.use = h.file.use()
	return o.resolve
}

func (h *operationHook) Attributes() []ir.NamedAttribute {
	if !h.Sees("{") {
		return nil
	}
	return append([]ir.NamedAttribute(nil), h.p.entries.pop(h.p.dictionary())...)
}
