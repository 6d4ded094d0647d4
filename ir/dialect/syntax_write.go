package dialect

import (
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
)

// A Writer is what a [Piece] writes to.
type Writer struct {
	*ir.OperationPrinter
	// Op is the operation that is being written. It is valid.
	Op View
}

func (c *compiled) print(op *ir.Operation, p *ir.OperationPrinter) {
	w := Writer{p, View{op, c}}
	w.elements(c.syntax.elements)
}

// printable reports whether the custom form holds all of the operation.
func (v View) printable() bool {
	if v.verify(strict) != nil {
		return false
	}
	if properties, ok := v.Properties().(*ir.DictionaryAttr); ok {
		for name, value := range properties.All() {
			f := v.decl.lookup(name)
			if f == nil || f.role != attribute || f.discardable || v.Attributes().Get(name) != nil {
				return false
			}
			if v.decl.syntax.held.has(f) && !f.codec.survives(value) {
				return false
			}
		}
	}
	for i := range v.NumRegions() {
		if entry := v.Region(i).First(); entry != nil && len(entry.Predecessors()) > 0 { // which may get no label
			return false
		}
	}
	for i := range v.decl.syntax.elements {
		e := &v.decl.syntax.elements[i]
		if e.kind == typesElement && e.field.role == result && !v.has(e) { // the parser would read at least one
			return false
		}
	}
	return v.decl.Printable == nil || v.decl.Printable(v)
}

// has reports whether the operation has what an element stands for.
func (v View) has(e *element) bool {
	f := e.field
	switch {
	case e.kind == groupElement:
		return v.has(e.anchor)
	case e.kind == attributesElement:
		return len(v.dictionary()) > 0
	case f == nil:
		return true
	case f.role == attribute:
		a := v.Attr(f.name)
		return a != nil && !(e.anchored && v.isDefault(f, a))
	case f.static != "" && e.kind == partElement:
		return v.constants(f).len() > 0
	case f.role == region && f.count == optional:
		return v.entry(f) != nil
	}
	return v.span(f).len > 0
}

func (v View) isDefault(f *field, a ir.Attribute) bool {
	return f.initial != nil && a == f.initial(v.Context())
}

// dictionary returns the attributes that the syntax writes nowhere else.
func (v View) dictionary() (entries []ir.NamedAttribute) {
	add := func(d *ir.DictionaryAttr) {
		for i := range d.Len() {
			e := d.At(i)
			f := v.decl.lookup(e.Name.Value())
			declared := f != nil && f.role == attribute
			if !declared || !v.decl.syntax.held.has(f) && !f.hidden && !v.isDefault(f, e.Value) {
				entries = append(entries, e)
			}
		}
	}
	add(v.Attributes())
	if properties, ok := v.Properties().(*ir.DictionaryAttr); ok {
		add(properties)
	}
	slices.SortFunc(entries, func(a, b ir.NamedAttribute) int { return strings.Compare(a.Name.Value(), b.Name.Value()) })
	return entries
}

func (w *Writer) elements(elements []element) {
	for i := range elements {
		e := &elements[i]
		if e.isFlag() || !w.Op.has(e) {
			continue
		}
		if e.blank && e.kind != pieceElement {
			w.Text(" ")
		}
		w.element(e)
	}
}

func (w *Writer) element(e *element) {
	switch e.kind {
	case literalElement:
		w.Text(e.text)
	case newlineElement:
		w.Newline()
	case partElement:
		w.part(e.field)
	case typesElement:
		w.types(w.Op.span(e.field))
	case signatureElement:
		w.Text("(")
		w.types(span{op: w.Op.Operation, role: operand, len: w.Op.NumOperands()})
		w.Text(") ")
		w.Arrow(span{op: w.Op.Operation, role: result, len: w.Op.Results().Len()}.types())
	case arrowElement:
		w.Arrow(w.Op.span(e.field).types())
	case arrowListElement:
		w.Text("-> (")
		w.types(w.Op.span(e.field))
		w.Text(")")
	case assignElement:
		arguments, operands := w.Op.span(e.field), w.Op.span(e.other)
		w.List(arguments.len, func(i int) {
			w.Operand(arguments.at(i))
			w.Text(" = ")
			w.Operand(operands.at(i))
		})
	case attributesElement:
		w.Entries(w.Op.dictionary())
	case pieceElement:
		e.piece.Write(&Writer{w.OperationPrinter, w.Op}) // a copy, so that w can stay on the stack
	case groupElement:
		w.elements(e.group)
	}
}

// Part writes a part as $name would. One that is optional must be there.
func (w *Writer) Part(name string) { w.part(w.Op.decl.field(name)) }

func (w *Writer) part(f *field) {
	if f.role == attribute {
		f.codec.write(w.Op.Attr(f.name), &w.Printer)
		return
	}
	if f.static != "" {
		w.indices(f)
		return
	}
	s := w.Op.span(f)
	w.List(s.len, func(i int) {
		switch f.role {
		case region:
			w.region(f, w.Op.Region(s.start+i))
		case successor:
			w.Successor(w.Op.Successor(s.start + i))
		default:
			w.Operand(s.at(i))
		}
	})
}

func (w *Writer) region(f *field, r *ir.Region) {
	if f.implicit && !f.shown && w.Op.Results().Len() == 0 && isBare(r.First().Last(), w.Op.decl.impliedRegions(f)) {
		w.Omit(r.First().Last())
	}
	if slices.ContainsFunc(f.inner, w.Op.decl.syntax.held.has) {
		w.RegionWithoutLabel(r)
	} else {
		w.Region(r)
	}
}

// isBare reports whether a terminator is just what endBlock would put back, with so many regions.
func isBare(op *ir.Operation, regions int) bool {
	if op.NumRegions() != regions {
		return false
	}
	for i := range op.NumRegions() {
		if r := op.Region(i); r.Len() != 1 || r.First().Len()+r.First().NumArguments() > 0 {
			return false
		}
	}
	return op.NumOperands()+op.Results().Len()+op.NumSuccessors()+op.Attributes().Len() == 0 && op.Properties() == nil
}

func (w *Writer) types(s span) { w.List(s.len, func(i int) { w.Value(s.at(i).Type()) }) }

// Arrow writes -> i32, or -> (i32, i1), or -> ().
func (w *Writer) Arrow(types []ir.Type) {
	w.Text("-> ")
	if len(types) == 1 {
		if _, nested := types[0].(*ir.FunctionType); !nested {
			w.Value(types[0])
			return
		}
	}
	w.Text("(")
	w.List(len(types), func(i int) { w.Value(types[i]) })
	w.Text(")")
}
