package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/irintern/irintern/intern"
)

// A Trait is a property that all operations of one name have. A dialect may declare its own.
type Trait string

// The traits that this package knows.
const (
	// Commutative operations give the same results for their operands in any order.
	Commutative Trait = "commutative"
	// A Terminator ends its block.
	Terminator Trait = "terminator"
	// IsolatedFromAbove operations hold no use of a value that is defined outside them.
	IsolatedFromAbove Trait = "isolated from above"
	// Pure operations have no effect but their results.
	Pure Trait = "pure"
	// The regions of a GraphRegions operation have at most one block, in which a value may be
	// used before it is defined.
	GraphRegions Trait = "graph regions"
	// The one block of a NoTerminator operation's region need not end in a terminator.
	NoTerminator Trait = "no terminator"
	// The operations directly in a SymbolTable have different symbol names.
	SymbolTable Trait = "symbol table"
)

// An OperationDef describes the operations of one name. Only Name is required.
type OperationDef struct {
	// Name is the dialect's namespace, a dot, and the operation's own name.
	Name   string
	Traits []Trait
	// View wraps an operation in a Go type of the dialect's, whose interfaces [As] finds.
	View func(*Operation) any
	// Attributes names the inherent attributes, which are kept among the properties.
	Attributes []string
	// Defaults returns the attributes that a new operation gets unless it is given them.
	Defaults func(*Context) []NamedAttribute
	// Verify is called by [Operation.Verify], once what the operation holds has passed.
	Verify func(*Operation) error
	// Fold returns a replacement for each result, or nil. It is given the constant value of
	// each operand, or nil where that is not known.
	Fold func(op *Operation, operands []Attribute) []Folded
	// Canonicalize may rewrite the operation, and reports whether it did.
	Canonicalize func(*Operation) (changed bool, err error)
	// Print writes what follows the name in the custom form. Parse reads it into a state whose
	// name and location are set.
	Print func(*Operation, *OperationPrinter)
	Parse func(OperationParser, *OperationState) error
}

// Folded is what a result folds to: a constant, or else an existing value.
type Folded struct {
	Constant Attribute
	Value    *Value
}

// An OperationName is the interned name of an operation. If the name is registered later, it
// gains its information in place. Until then, [Context.Sweep] may erase it.
type OperationName struct {
	record intern.Record[OperationName, *OperationName]
	ctx    *Context
	def    atomic.Pointer[OperationDef]
}

// OperationName returns a name, registered or not, and loads its dialect if that is available.
func (c *Context) OperationName(name string) *OperationName { return must(c.TryOperationName(name)) }

// TryOperationName is OperationName with an error.
func (c *Context) TryOperationName(name string) (*OperationName, error) {
	n, err := c.internName(name)
	if err == nil && c.available.Load() != nil && c.HasDialect(n.namespace()) {
		_, err = c.LoadDialect(n.namespace())
	}
	return n, err
}

func (c *Context) internName(name string) (*OperationName, error) {
	return c.names.InternString(nil, name, func(n *OperationName) error {
		n.ctx = c
		for _, def := range builtinDialect.Operations {
			if def.Name == n.String() {
				n.def.Store(def)
			}
		}
		return checkName(n.String())
	})
}

// RegisteredOperations returns the names of the loaded dialects' operations, in order.
func (c *Context) RegisteredOperations() (names []*OperationName) {
	for _, def := range builtinDialect.Operations {
		names = append(names, c.OperationName(def.Name))
	}
	c.mu.Lock()
	names = append(names, c.registered...)
	c.mu.Unlock()
	slices.SortFunc(names, func(a, b *OperationName) int { return strings.Compare(a.String(), b.String()) })
	return names
}

// String returns the name.
func (n *OperationName) String() string { return n.record.Data() }

// Erased reports whether the name has left its context.
func (n *OperationName) Erased() bool { return n.record.Erased() }

// superseded reports whether n is erased, and so has missed the registering of its text.
func (n *OperationName) superseded() bool {
	if !n.Erased() {
		return false
	}
	current, ok := n.ctx.names.Lookup(nil, []byte(n.String()))
	return ok && current.IsRegistered()
}

func (n *OperationName) namespace() string {
	namespace, _, _ := strings.Cut(n.String(), ".")
	return namespace
}

// Identifier returns the name as an identifier.
func (n *OperationName) Identifier() *Identifier { return n.ctx.Identifier(n.String()) }

// Dialect returns the name's dialect if that is loaded, and otherwise nil.
func (n *OperationName) Dialect() *Dialect { return n.ctx.dialectOf(n.String()) }

// IsRegistered reports whether a loaded dialect defines the name.
func (n *OperationName) IsRegistered() bool { return n.def.Load() != nil }

var noDef OperationDef

// info is empty for a name that is not registered.
func (n *OperationName) info() *OperationDef {
	if def := n.def.Load(); def != nil {
		return def
	}
	return &noDef
}

// HasTrait reports whether the name is registered with a trait.
func (n *OperationName) HasTrait(t Trait) bool { return slices.Contains(n.info().Traits, t) }

// Attributes returns the names of the inherent attributes.
func (n *OperationName) Attributes() []string { return slices.Clone(n.info().Attributes) }

// ErrNoCustomForm is returned by [OperationName.Parse] for a name that has no Parse hook.
var ErrNoCustomForm = errors.New("ir: the operation has no custom form")

// Parse is how a parser calls the name's Parse hook.
func (n *OperationName) Parse(p OperationParser, state *OperationState) error {
	if n.info().Parse == nil {
		return ErrNoCustomForm
	}
	return n.info().Parse(p, state)
}

// admit checks that an operation may have this name.
func (n *OperationName) admit() error {
	switch {
	case n.IsRegistered(), n.ctx.allowUnregistered && n.ctx.available.Load() == nil && !strings.HasPrefix(n.String(), builtinName):
		return nil
	case n.Dialect() != nil && n.Dialect().def.Open:
		return nil
	case n.Dialect() != nil:
		return fmt.Errorf("ir: the dialect %s has no operation %.80q", n.namespace(), n)
	}
	return n.ctx.admit(n.namespace())
}

// As returns an operation's view as a Go interface or type, if it has one that is.
func As[I any](op *Operation) (view I, ok bool) {
	if wrap := op.name.info().View; wrap != nil {
		view, ok = wrap(op).(I)
	}
	return view, ok
}

// Fold calls the operation's Fold hook, with the constant value of each operand or nil. It
// returns a replacement for each result, or nil.
func (op *Operation) Fold(operands []Attribute) ([]Folded, error) {
	if len(operands) != len(op.operands) {
		return nil, op.Errorf("has %d operands, but %d constants were given", len(op.operands), len(operands))
	}
	if op.name.info().Fold == nil {
		return nil, nil
	}
	folded := op.name.info().Fold(op, operands)
	if folded != nil && len(folded) != len(op.results) {
		return nil, op.Errorf("has %d results, but folded to %d", len(op.results), len(folded))
	}
	return folded, nil
}

// Canonicalize calls the operation's Canonicalize hook, if it has one.
func (op *Operation) Canonicalize() (changed bool, err error) {
	if op.name.info().Canonicalize == nil {
		return false, nil
	}
	return op.name.info().Canonicalize(op)
}
