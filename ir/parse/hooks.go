package parse

import (
	"slices"
	"strings"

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

func (h hook) Sees(token string) bool {
	if syntax.IsWord(token) {
		return h.p.peekWord() == token
	}
	rest := h.p.text[h.p.pos:]
	if token == "{" && strings.HasPrefix(rest, "{-#") { // the file's resources, which may follow any operation
		return false
	}
	return strings.HasPrefix(rest, token)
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
	name string // of the operation
}

func (h operationHook) Successor() *ir.Block { return h.file.successor() }
func (h operationHook) Region() *ir.Region   { return h.file.region(h.name, nil) }

func (h operationHook) RegionWith(entry *ir.Block) *ir.Region { return h.file.region(h.name, entry) }

func (h operationHook) Argument(entry *ir.Block) func(ir.Type) *ir.Value {
	name := h.file.argumentName()
	return func(t ir.Type) *ir.Value {
		arg := h.file.addArgument(entry, name, t)
		if h.file.entryArguments == nil {
			h.file.entryArguments = map[*ir.Block][]argument{}
		}
		h.file.entryArguments[entry] = append(h.file.entryArguments[entry], arg)
		return arg.value
	}
}

func (h operationHook) Operand() func(ir.Type) *ir.Value {
	u := h.file.use()
	return func(t ir.Type) *ir.Value { return h.file.resolve(u, t) }
}

func (h operationHook) Attributes() []ir.NamedAttribute {
	if !h.Sees("{") {
		return nil
	}
	return append([]ir.NamedAttribute(nil), h.p.entries.pop(h.p.dictionary())...)
}
