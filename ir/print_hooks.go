package ir

// This file has what only the Print hooks of operations call.

import (
	"slices"

	"github.com/irintern/irintern/affine"
)

// Indent calls write, whose new lines are indented one level more.
func (p *OperationPrinter) Indent(write func()) {
	p.indent++
	write()
	p.indent--
}

// Attributes writes a space and a dictionary of the operation's properties and attributes, other
// than those named, if there are any.
func (p *OperationPrinter) Attributes(except ...string) {
	if entries := p.op.allAttributes(except...); len(entries) > 0 {
		p.Text(" ")
		p.Entries(entries)
	}
}

func (op *Operation) allAttributes(except ...string) []NamedAttribute {
	entries := op.Attributes().Entries()
	if properties, ok := op.Properties().(*DictionaryAttr); ok {
		entries = append(entries, properties.Entries()...)
	}
	slices.SortStableFunc(entries, byName)
	return slices.DeleteFunc(entries, func(e NamedAttribute) bool { return slices.Contains(except, e.Name.Value()) })
}

// Entries writes a dictionary in braces, and never an alias for it. [OperationParser.Attributes] reads it.
func (p *OperationPrinter) Entries(entries []NamedAttribute) {
	p.entries(len(entries), func(i int) (string, *Storage) { return entries[i].Name.Value(), entries[i].Value.storage() })
}

// Location writes a space and the location of a block's argument, unless locations are left out.
func (p *OperationPrinter) Location(l Location) { p.location(l.storage()) }

// Region writes a region in braces. Its entry block has a label only if it has arguments.
func (p *OperationPrinter) Region(r *Region) { p.region(r, needsLabel(r.First())) }

// RegionWithoutLabel is Region for a hook that has written the entry block's arguments itself, with Operand,
// Value and Location. [OperationParser.RegionWith] reads it.
func (p *OperationPrinter) RegionWithoutLabel(r *Region) { p.region(r, false) }

// Omit leaves a terminator out of the next region that is written. The Parse hook must put it back.
func (p *OperationPrinter) Omit(terminator *Operation) { p.omit = terminator }

// AffineExpr writes an expression with values for its inputs, as in %i + symbol(%n). The values are the dimensions,
// of which there are so many, and then the symbols.
func (p *OperationPrinter) AffineExpr(e affine.Expr, dims int, inputs OperandRange) {
	text, err := e.AppendTextWith(p.text, func(text []byte, input affine.Expr) []byte {
		p.text = text
		if input.Kind() == affine.Dim {
			p.Operand(inputs.At(input.Position()))
			return p.text
		}
		p.Text("symbol(")
		p.Operand(inputs.At(dims + input.Position()))
		p.Text(")")
		return p.text
	})
	p.text = text
	if err != nil {
		p.err = errLongAffine
	}
}
