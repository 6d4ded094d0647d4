package upstream_test

import (
	"strings"

	"github.com/irintern/irintern/ir"
)

// The dialect is open, so its flags can be opaque attributes, and its other operations can be in the generic form.
var arithDialect = &ir.DialectDef{Name: "arith", Open: true, Operations: []*ir.OperationDef{
	{Name: "arith.constant", Attributes: []string{"value"}, Print: printConstant, Parse: parseConstant},
	binary("arith.addi", "overflowFlags", "overflow"),
	binary("arith.muli", "overflowFlags", "overflow"),
	binary("arith.addf", "fastmath", "fastmath"),
	binary("arith.mulf", "fastmath", "fastmath"),
}}

// arith.constant 1 : i32
func printConstant(op *ir.Operation, p *ir.OperationPrinter) {
	p.Attributes("value")
	p.Text(" ")
	p.Value(op.Attr("value"))
}

func parseConstant(p ir.OperationParser, state *ir.OperationState) error {
	state.Attributes = p.Attributes()
	value := p.Attribute()
	addAttribute(p, state, "value", value)
	state.Results = []ir.Type{value.Type()}
	return nil
}

// binary defines an operation that is written as "arith.addi %a, %b overflow<nsw> : i32". Its flags are the
// property of the given name, and are left out when they are none.
func binary(name, property, keyword string) *ir.OperationDef {
	flags := func(c *ir.Context, names ...string) ir.Attribute {
		return c.OpaqueAttr("arith", keyword+"<"+strings.Join(names, ",")+">", nil)
	}
	return &ir.OperationDef{
		Name: name, Traits: []ir.Trait{ir.Pure, ir.Commutative}, Attributes: []string{property},
		Defaults: func(c *ir.Context) []ir.NamedAttribute {
			return []ir.NamedAttribute{c.Named(property, flags(c, "none"))}
		},
		Print: func(op *ir.Operation, p *ir.OperationPrinter) {
			p.Text(" ")
			printList(p, op.Operands().Values(), p.Operand)
			if given := op.Attr(property); given != flags(op.Context(), "none") {
				p.Text(" " + given.(*ir.OpaqueAttr).Body())
			}
			p.Attributes(property)
			p.Text(" : ")
			p.Value(op.Result(0).Type())
		},
		Parse: func(p ir.OperationParser, state *ir.OperationState) error {
			left := p.Operand()
			p.Expect(",")
			right := p.Operand()
			if p.Accept(keyword) {
				var names []string
				p.Expect("<")
				for more := true; more; more = p.Accept(",") {
					names = append(names, p.Name())
				}
				p.Expect(">")
				addAttribute(p, state, property, flags(p.Context(), names...))
			}
			state.Attributes = append(state.Attributes, p.Attributes()...)
			p.Expect(":")
			t := p.Type()
			state.Operands = []*ir.Value{left(t), right(t)}
			state.Results = []ir.Type{t}
			return nil
		},
	}
}
