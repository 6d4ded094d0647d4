package upstream_test

import (
	"errors"

	"github.com/irintern/irintern/ir"
)

var scfDialect = &ir.DialectDef{Name: "scf", Operations: []*ir.OperationDef{
	{Name: "scf.for", Print: printFor, Parse: parseFor},
	{Name: "scf.if", Print: printIf, Parse: parseIf},
	terminator("scf.yield"),
}}

// scf.for %i = %from to %to step %by iter_args(%sum = %zero) -> (f32) : index {...}
func printFor(op *ir.Operation, p *ir.OperationPrinter) {
	arguments := op.Region(0).First().Arguments()
	p.Text(" ")
	p.Operand(arguments[0])
	for i, word := range []string{" = ", " to ", " step "} {
		p.Text(word)
		p.Operand(op.Operand(i))
	}
	if carried := arguments[1:]; len(carried) > 0 {
		p.Text(" iter_args(")
		printList(p, carried, func(arg *ir.Value) {
			p.Operand(arg)
			p.Text(" = ")
			p.Operand(op.Operand(2 + arg.Index()))
		})
		p.Text(")")
		printResults(p, typesOf(carried))
	}
	if t := arguments[0].Type(); t != op.Context().IndexType() {
		p.Text(" : ")
		p.Value(t)
	}
	p.Text(" ")
	p.RegionWithoutLabel(op.Region(0))
	p.Attributes()
}

func parseFor(p ir.OperationParser, state *ir.OperationState) error {
	entry := new(ir.Block)
	counter := p.Argument(entry)
	var bounds, carried, initial []func(ir.Type) *ir.Value
	for _, word := range []string{"=", "to", "step"} {
		p.Expect(word)
		bounds = append(bounds, p.Operand())
	}
	if p.Accept("iter_args") {
		parseList(p, func() {
			carried = append(carried, p.Argument(entry))
			p.Expect("=")
			initial = append(initial, p.Operand())
		})
		state.Results = parseResults(p)
	}
	if len(state.Results) != len(carried) {
		return errors.New("a loop needs a result for each of its iter_args")
	}
	var counterType ir.Type = p.Context().IndexType()
	if p.Accept(":") {
		counterType = p.Type()
	}
	counter(counterType)
	for _, bound := range bounds {
		state.Operands = append(state.Operands, bound(counterType))
	}
	for i, t := range state.Results {
		carried[i](t)
		state.Operands = append(state.Operands, initial[i](t))
	}
	state.Regions = []*ir.Region{p.RegionWith(entry)}
	state.Attributes = p.Attributes()
	return addYields(p.Context(), state)
}

// scf.if %condition -> (f32) {...} else {...}
func printIf(op *ir.Operation, p *ir.OperationPrinter) {
	p.Text(" ")
	p.Operand(op.Operand(0))
	printResults(p, typesOf(op.Results().Values()))
	p.Text(" ")
	p.Region(op.Region(0))
	if op.Region(1).Len() > 0 {
		p.Text(" else ")
		p.Region(op.Region(1))
	}
	p.Attributes()
}

func parseIf(p ir.OperationParser, state *ir.OperationState) error {
	condition := p.Operand()
	state.Operands = []*ir.Value{condition(p.Context().IntegerType(1))}
	state.Results = parseResults(p)
	state.Regions = []*ir.Region{p.RegionWith(new(ir.Block)), new(ir.Region)}
	if p.Accept("else") {
		state.Regions[1] = p.RegionWith(new(ir.Block))
	}
	state.Attributes = p.Attributes()
	return addYields(p.Context(), state)
}

// addYields ends each region with the yield of nothing, if the text has left that out.
func addYields(c *ir.Context, state *ir.OperationState) error {
	for _, r := range state.Regions {
		b := r.First()
		if b == nil || b.Len() > 0 && b.Last().Name().HasTrait(ir.Terminator) {
			continue
		}
		if err := b.Append(c.NewOperation(ir.OperationState{Name: "scf.yield", Location: state.Location})); err != nil {
			return err
		}
	}
	return nil
}
