package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	builtinName = "builtin"
	moduleName  = "builtin.module"
)

// builtinDialect has no list of kinds, since a builtin kind knows that it is one.
var builtinDialect = DialectDef{Name: builtinName}

func init() {
	builtinDialect.Operations = []*OperationDef{{
		Name:          moduleName,
		Traits:        []Trait{IsolatedFromAbove, GraphRegions, NoTerminator, SymbolTable, ImpliesDialect},
		Attributes:    []string{"sym_name", "sym_visibility"},
		Verify:        verifyModule,
		Print:         printModule,
		Parse:         parseModule,
		FilePlaceOnly: true,
	}, {
		Name:   "builtin.unrealized_conversion_cast",
		Traits: []Trait{Pure},
		Verify: func(op *Operation) error {
			if len(op.results) == 0 || op.properties != nil || len(op.regions)+len(op.successors) > 0 {
				return errors.New("must have results, and no properties, regions or successors")
			}
			return nil
		},
		Print:         printCast,
		Parse:         parseCast,
		FilePlaceOnly: true,
	}}
}

// builtinOperation returns the definition of a name in the builtin dialect, or nil.
func builtinOperation(name string) *OperationDef {
	for _, def := range builtinDialect.Operations {
		if def.Name == name {
			return def
		}
	}
	return nil
}

// NewModule returns a builtin.module whose one block is empty. A nil location is unknown.
func (c *Context) NewModule(l Location) *Operation {
	return c.NewOperation(OperationState{Location: l, Name: moduleName, Regions: []*Region{NewRegion(new(Block))}})
}

func verifyModule(op *Operation) error {
	if len(op.operands)+len(op.results)+len(op.successors) > 0 ||
		len(op.regions) != 1 || op.regions[0].Len() != 1 || op.regions[0].First().NumArguments() > 0 {
		return errors.New("must have one region of one block, and no arguments, operands, results or successors")
	}
	if op.properties != nil && !is[*DictionaryAttr](op.properties) {
		return errors.New("must have a dictionary as its properties")
	}
	for _, name := range op.name.info().Attributes {
		if value := op.Attr(name); value != nil && !is[*StringAttr](value.storage()) {
			return fmt.Errorf("must have a string as its %s", name)
		}
	}
	if v, ok := op.Attr("sym_visibility").(*StringAttr); ok && op.Attr("sym_name") != nil &&
		!slices.Contains([]string{"public", "private", "nested"}, v.Value()) {
		return errors.New("must have a visibility of public, private or nested")
	}
	for name := range op.Attributes().All() {
		if !strings.Contains(name, ".") {
			return fmt.Errorf("has the attribute %.80q, whose name does not start with a dialect's", name)
		}
	}
	return nil
}

func printModule(op *Operation, p *OperationPrinter) {
	name, named := op.SymbolName()
	if named {
		p.Text(" @")
		p.Name(name)
	}
	if entries := op.allAttributes("sym_name"); len(entries) > 0 {
		p.Text(" attributes")
		p.Attributes("sym_name")
	}
	p.Text(" ")
	p.Region(op.Region(0))
}

func parseModule(p OperationParser, state *OperationState) error {
	if p.Accept("@") {
		state.Attributes = append(state.Attributes, p.Context().Named("sym_name", p.Context().StringAttr(p.Name())))
	}
	if p.Accept("attributes") {
		state.Attributes = append(state.Attributes, p.Attributes()...)
	}
	body := p.Region()
	if body.Len() == 0 {
		body = NewRegion(new(Block))
	}
	state.Regions = append(state.Regions, body)
	return nil
}

func printCast(op *Operation, p *OperationPrinter) {
	if n := len(op.operands); n > 0 {
		p.list(" ", n, func(i int) { p.Operand(op.Operand(i)) }, " : ")
		p.list("", n, func(i int) { p.Value(op.Operand(i).Type()) }, "")
	}
	p.list(" to ", len(op.results), func(i int) { p.Value(op.Result(i).Type()) }, "")
	p.Attributes()
}

func parseCast(p OperationParser, state *OperationState) error {
	var operands []func(Type) *Value
	for more := p.Sees("%"); more; more = p.Accept(",") {
		operands = append(operands, p.Operand())
	}
	separator := ":"
	for _, operand := range operands {
		p.Expect(separator)
		state.Operands = append(state.Operands, operand(p.Type()))
		separator = ","
	}
	p.Expect("to")
	for more := true; more; more = p.Accept(",") {
		state.Results = append(state.Results, p.Type())
	}
	state.Attributes = p.Attributes()
	return nil
}
