package upstream_test

import "github.com/irintern/irintern/ir"

// This file has the pieces of syntax that the dialects share.

// printList writes items with commas between them.
func printList[T any](p *ir.OperationPrinter, items []T, print func(T)) {
	for i, item := range items {
		if i > 0 {
			p.Text(", ")
		}
		print(item)
	}
}

func printTypes(p *ir.OperationPrinter, types []ir.Type) {
	printList(p, types, func(t ir.Type) { p.Value(t) })
}

func typesOf(values []*ir.Value) (types []ir.Type) {
	for _, v := range values {
		types = append(types, v.Type())
	}
	return types
}

// parseList reads a list in parentheses, and calls item for each of its items.
func parseList(p ir.Parser, item func()) {
	p.Expect("(")
	for more := !p.Sees(")"); more; more = p.Accept(",") {
		item()
	}
	p.Expect(")")
}

// printResults writes "-> (types)", unless there are none.
func printResults(p *ir.OperationPrinter, types []ir.Type) {
	if len(types) > 0 {
		p.Text(" -> (")
		printTypes(p, types)
		p.Text(")")
	}
}

// parseResults reads what printResults writes, or an arrow and one type.
func parseResults(p ir.Parser) (types []ir.Type) {
	if !p.Accept("->") {
		return nil
	}
	if !p.Sees("(") {
		return []ir.Type{p.Type()}
	}
	parseList(p, func() { types = append(types, p.Type()) })
	return types
}

// terminator defines an operation that is written as "return %a, %b : i1, i2".
func terminator(name string) *ir.OperationDef {
	return &ir.OperationDef{
		Name: name, Traits: []ir.Trait{ir.Terminator},
		Print: func(op *ir.Operation, p *ir.OperationPrinter) {
			p.Attributes()
			if operands := op.Operands().Values(); len(operands) > 0 {
				p.Text(" ")
				printList(p, operands, p.Operand)
				p.Text(" : ")
				printTypes(p, typesOf(operands))
			}
		},
		Parse: func(p ir.OperationParser, state *ir.OperationState) error {
			state.Attributes = p.Attributes()
			var operands []func(ir.Type) *ir.Value
			for more := p.Sees("%"); more; more = p.Accept(",") {
				operands = append(operands, p.Operand())
			}
			separator := ":"
			for _, operand := range operands {
				p.Expect(separator)
				state.Operands = append(state.Operands, operand(p.Type()))
				separator = ","
			}
			return nil
		},
	}
}

func addAttribute(p ir.Parser, state *ir.OperationState, name string, value ir.Attribute) {
	state.Attributes = append(state.Attributes, p.Context().Named(name, value))
}
