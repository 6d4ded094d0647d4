package upstream_test

import (
	"errors"

	"github.com/irintern/irintern/ir"
)

var funcDialect = &ir.DialectDef{Name: "func", Operations: []*ir.OperationDef{
	{
		Name: "func.func", Traits: []ir.Trait{ir.IsolatedFromAbove},
		Attributes: []string{"sym_name", "sym_visibility", "function_type"},
		Print:      printFunc, Parse: parseFunc,
	},
	{Name: "func.call", Attributes: []string{"callee"}, Print: printCall, Parse: parseCall},
	terminator("func.return"),
}}

// func.func private @name(%x: i32) -> (i32) attributes {...} {...}
//
// A declaration has no body, and no names for its arguments.
func printFunc(op *ir.Operation, p *ir.OperationPrinter) {
	if visibility, ok := op.Attr("sym_visibility").(*ir.StringAttr); ok {
		p.Text(" " + visibility.Value())
	}
	name, _ := op.SymbolName()
	p.Text(" @")
	p.Name(name)
	signature := op.Attr("function_type").(*ir.TypeAttr).Value().(*ir.FunctionType)
	entry := op.Region(0).First()
	p.Text("(")
	if entry == nil {
		printTypes(p, signature.Inputs())
	} else {
		printList(p, entry.Arguments(), func(arg *ir.Value) {
			p.Operand(arg)
			p.Text(": ")
			p.Value(arg.Type())
			p.Location(arg.Location())
		})
	}
	p.Text(")")
	printResults(p, signature.Results())
	if op.Attributes().Len() > 0 {
		p.Text(" attributes")
		p.Attributes(op.Name().Attributes()...)
	}
	if entry != nil {
		p.Text(" ")
		p.RegionWithoutLabel(op.Region(0))
	}
}

func parseFunc(p ir.OperationParser, state *ir.OperationState) error {
	c := p.Context()
	if !p.Sees("@") {
		addAttribute(p, state, "sym_visibility", c.StringAttr(p.Name()))
	}
	p.Expect("@")
	addAttribute(p, state, "sym_name", c.StringAttr(p.Name()))
	entry := new(ir.Block)
	var inputs []ir.Type
	parseList(p, func() {
		if !p.Sees("%") {
			inputs = append(inputs, p.Type())
			return
		}
		argument := p.Argument(entry)
		p.Expect(":")
		inputs = append(inputs, argument(p.Type()).Type())
	})
	addAttribute(p, state, "function_type", c.TypeAttr(c.FunctionType(inputs, parseResults(p))))
	if p.Accept("attributes") {
		state.Attributes = append(state.Attributes, p.Attributes()...)
	}
	body := new(ir.Region)
	if p.Sees("{") {
		body = p.RegionWith(entry)
	}
	state.Regions = []*ir.Region{body}
	return nil
}

// func.call @name(%x) : (i32) -> i32
func printCall(op *ir.Operation, p *ir.OperationPrinter) {
	operands := op.Operands().Values()
	p.Text(" ")
	p.Value(op.Attr("callee"))
	p.Text("(")
	printList(p, operands, p.Operand)
	p.Text(")")
	p.Attributes("callee")
	p.Text(" : ")
	p.Value(op.Context().FunctionType(typesOf(operands), typesOf(op.Results().Values())))
}

func parseCall(p ir.OperationParser, state *ir.OperationState) error {
	addAttribute(p, state, "callee", p.Attribute())
	var operands []func(ir.Type) *ir.Value
	parseList(p, func() { operands = append(operands, p.Operand()) })
	state.Attributes = append(state.Attributes, p.Attributes()...)
	p.Expect(":")
	signature, ok := p.Type().(*ir.FunctionType)
	if !ok || signature.NumInputs() != len(operands) {
		return errors.New("a call needs a function type with an input for each operand")
	}
	for i, operand := range operands {
		state.Operands = append(state.Operands, operand(signature.Input(i)))
	}
	state.Results = signature.Results()
	return nil
}
