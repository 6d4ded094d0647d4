package affineops

// This file has the two ways to write a map together with its inputs.

import (
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// applied is the piece #map(%i)[%n], for an attribute that is a map or a set. exact is as for readInputs.
func applied(attribute, operands string, exact bool) dialect.Piece {
	return dialect.Piece{
		Holds: "$" + attribute + " $" + operands,
		Write: func(w *dialect.Writer) {
			w.Text(" ")
			writeApplied(w, attribute, operands)
		},
		Read: func(r *dialect.Reader) {
			at := r.Position()
			readInputs(r, at, r.Attribute(), attribute, operands, exact)
		},
	}
}

// spaceOf returns the map or the set of an attribute, or nil.
func spaceOf(a ir.Attribute) space {
	switch a := a.(type) {
	case *ir.AffineMapAttr:
		return a.Map()
	case *ir.IntegerSetAttr:
		return a.Set()
	}
	return nil
}

func writeApplied(w *dialect.Writer, attribute, operands string) {
	a, values := w.Op.Attr(attribute), w.Op.Range(operands)
	dims := spaceOf(a).NumDims()
	w.Value(a)
	w.Text("(")
	w.List(dims, func(i int) { w.Operand(values.At(i)) })
	w.Text(")")
	if values.Len() > dims {
		w.Text("[")
		w.List(values.Len()-dims, func(i int) { w.Operand(values.At(dims + i)) })
		w.Text("]")
	}
}

// readInputs reads the (%i)[%n] that follows a map or a set, which was at some place. Unless exact is set, only
// the number of all the values must be right.
func readInputs(r *dialect.Reader, at ir.Position, a ir.Attribute, attribute, operands string, exact bool) {
	s := spaceOf(a)
	if s == nil {
		r.Failf(at, "expected an affine map or an integer set")
	}
	r.SetAttr(attribute, a)
	r.Expect("(")
	r.Part(operands)
	r.Expect(")")
	dims := r.Count(operands)
	if r.Accept("[") {
		r.Part(operands)
		r.Expect("]")
	}
	if symbols := r.Count(operands) - dims; exact && dims != s.NumDims() || dims+symbols != s.NumDims()+s.NumSymbols() {
		r.Failf(at, "this has %d dimensions and %d symbols, but is given %d and %d", s.NumDims(), s.NumSymbols(), dims, symbols)
	}
}

// subscripts is the piece [%i + 1, symbol(%n)], in which the values stand in the results of a map.
func subscripts(attribute, operands string) dialect.Piece {
	return dialect.Piece{
		Holds: "$" + attribute + " $" + operands,
		Write: func(w *dialect.Writer) {
			m, values := mapOf(w.Op, attribute), w.Op.Range(operands)
			w.Text("[")
			w.List(m.NumResults(), func(i int) { w.AffineExpr(m.Result(i), m.NumDims(), values) })
			w.Text("]")
		},
		Read: func(r *dialect.Reader) {
			inputs := r.AffineInputs()
			results, at := make([]affine.Expr, 0, 8), r.Position()
			r.Expect("[")
			for more := !r.Sees("]"); more; more = r.Accept(",") {
				results = append(results, r.AffineExpr(inputs))
			}
			r.Expect("]")
			putMap(r, at, attribute, operands, inputs.Dims, inputs.Symbols, results)
		},
	}
}

func putMap(r *dialect.Reader, at ir.Position, attribute, operands string, dims, symbols []*ir.Value, results []affine.Expr) {
	m, err := r.Context().Affine().TryMap(len(dims), len(symbols), results...)
	if err != nil {
		r.Failf(at, "%w", err)
	}
	dialect.Put(&r.Draft, attribute, m)
	r.AddValues(operands, dims...)
	if len(symbols) > 0 {
		r.AddValues(operands, symbols...)
	}
}

// subscriptsReadBack reports whether the results of a map can be written with its inputs in them, in one list.
func subscriptsReadBack(v dialect.View, attribute, operands string) bool {
	return groupsReadBack(v, attribute, operands, int64(mapOf(v, attribute).NumResults()))
}

// groupsReadBack is subscriptsReadBack for lists of some sizes. A value that is both a dimension and a symbol of one
// list would read back as only one of those, and the sizes of a map would be lost. Nor can MLIR read a list that has
// %x#0 and then %x#1, or either of them twice.
func groupsReadBack(v dialect.View, attribute, operands string, sizes ...int64) bool {
	m := mapOf(v, attribute)
	values := v.Range(operands)
	mayClash := m.NumDims() > 0 && m.NumSymbols() > 0
	for i := range values.Len() {
		mayClash = mayClash || hasSiblings(values.At(i))
	}
	if !mayClash || m.HasSizes() {
		return !m.HasSizes()
	}
	results := m.Results()
	for _, size := range sizes {
		list := mentions{values: values, dims: m.NumDims(), kinds: map[*ir.Value]affine.Kind{}, groups: map[*ir.Operation]bool{}}
		if slices.ContainsFunc(results[:size], list.clash) {
			return false
		}
		results = results[size:]
	}
	return true
}

func hasSiblings(v *ir.Value) bool { return v.Operation() != nil && v.Operation().Results().Len() > 1 }

// mentions are the values that a list of subscripts has named so far.
type mentions struct {
	values ir.OperandRange
	dims   int
	kinds  map[*ir.Value]affine.Kind // a dimension or a symbol
	groups map[*ir.Operation]bool    // of the values that have siblings
	nodes  int
}

// clash adds the values of an expression, and reports whether one cannot be written beside an earlier one.
func (m *mentions) clash(e affine.Expr) bool {
	m.nodes++
	switch lhs, rhs := e.Operands(); {
	case m.nodes > affine.MaxText: // and so too long to write
		return true
	case e.Kind() == affine.Const:
		return false
	case !isLeaf(e):
		return m.clash(lhs) || m.clash(rhs)
	}
	v := m.values.At(inputIndex(e, m.dims))
	if kind, named := m.kinds[v]; named && kind != e.Kind() || m.groups[v.Operation()] {
		return true
	}
	m.kinds[v] = e.Kind()
	m.groups[v.Operation()] = hasSiblings(v)
	return false
}
