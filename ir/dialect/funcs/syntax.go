package funcs

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/around"
)

// header is private @f(%x: i32 {a.b}) -> (i1 {a.c}).
var header = dialect.Piece{
	Holds: "$sym_visibility $sym_name $function_type $arg_attrs $res_attrs",
	Write: writeHeader,
	Read:  readHeader,
}

// definition is the body, if there is one.
var definition = dialect.Piece{
	Holds: "$body",
	Write: func(w *dialect.Writer) {
		if body := w.Op.Region(0); body.Len() > 0 {
			w.Text(" ")
			w.RegionWithoutLabel(body)
		}
	},
	Read: func(r *dialect.Reader) {
		if !r.Sees("{") {
			return
		}
		at := r.Position()
		if body := r.Body("body"); body.First().Len() == 0 {
			r.Failf(at, "the body of a function cannot be empty")
		}
	},
}

func isEmpty(d *ir.DictionaryAttr) bool { return d.Len() == 0 }

func hasEntries(d *ir.DictionaryAttr) bool { return !isEmpty(d) }

// readsBack reports whether the custom form can show a function. It cannot show an empty entry block, or a list of
// dictionaries that are all empty.
func readsBack(v dialect.View) bool {
	if entry := v.Region(0).First(); entry != nil && entry.Len() == 0 {
		return false
	}
	for _, name := range []string{"arg_attrs", "res_attrs"} {
		if all, present := dialect.Lookup[[]*ir.DictionaryAttr](v, name); present && !slices.ContainsFunc(all, hasEntries) {
			return false
		}
	}
	return true
}

func writeHeader(w *dialect.Writer) {
	if visibility := dialect.Get[string](w.Op, "sym_visibility"); visibility != "" {
		w.Text(" ")
		w.Text(visibility)
	}
	w.Text(" ")
	w.Part("sym_name")
	t := dialect.Get[*ir.FunctionType](w.Op, "function_type")
	writeInputs(w, t)
	attributes := dialect.Get[[]*ir.DictionaryAttr](w.Op, "res_attrs")
	switch {
	case attributes != nil:
		w.Text(" -> (")
		w.List(t.NumResults(), func(i int) { writeType(w, t.Result(i), attributes, i) })
		w.Text(")")
	case t.NumResults() > 0:
		w.Text(" ")
		w.Arrow(t.Results())
	}
}

func writeInputs(w *dialect.Writer, t *ir.FunctionType) {
	attributes, entry := dialect.Get[[]*ir.DictionaryAttr](w.Op, "arg_attrs"), w.Op.Region(0).First()
	w.Text("(")
	w.List(t.NumInputs(), func(i int) {
		if entry == nil {
			writeType(w, t.Input(i), attributes, i)
			return
		}
		w.Operand(entry.Argument(i))
		w.Text(": ")
		writeType(w, t.Input(i), attributes, i)
		w.Location(entry.Argument(i).Location())
	})
	w.Text(")")
}

// writeType writes the type of input or result i, and its attributes if it has any.
func writeType(w *dialect.Writer, t ir.Type, attributes []*ir.DictionaryAttr, i int) {
	w.Value(t)
	if attributes != nil && hasEntries(attributes[i]) {
		w.Text(" ")
		w.Entries(attributes[i].Entries())
	}
}

// A typeList is the inputs or the results of a header.
type typeList struct {
	types      []ir.Type
	attributes []*ir.DictionaryAttr // of each type; nil until one has any
	room       [4]ir.Type           // for the first types
}

func (l *typeList) add(t ir.Type) {
	if l.types == nil {
		l.types = l.room[:0]
	}
	l.types = append(l.types, t)
}

// read reads a type and its attributes.
func (l *typeList) read(r *dialect.Reader) ir.Type {
	t := r.Type()
	l.add(t)
	at, entries := r.Position(), r.Attributes()
	if len(entries) == 0 && l.attributes == nil {
		return t
	}
	d, err := r.Context().TryDictionaryAttr(entries...)
	if err != nil {
		r.Failf(at, "%w", err)
	}
	for len(l.attributes) < len(l.types)-1 {
		l.attributes = append(l.attributes, r.Context().DictionaryAttr())
	}
	l.attributes = append(l.attributes, d)
	return t
}

func (l *typeList) putAttributes(r *dialect.Reader, name string) {
	if l.attributes != nil {
		dialect.Put(&r.Draft, name, l.attributes)
	}
}

// A signature is what a header has after its name.
type signature struct {
	inputs, results typeList
	named           bool // all the inputs have names, and otherwise none has
}

func readHeader(r *dialect.Reader) {
	if i := slices.IndexFunc(around.Visibilities, r.Accept); i >= 0 {
		dialect.Put(&r.Draft, "sym_visibility", around.Visibilities[i])
	}
	r.Part("sym_name")
	at, s := r.Position(), new(signature)
	r.List("()", func() { s.readInput(r) })
	switch {
	case !r.Accept("->"):
	case r.Sees("("):
		r.List("()", func() { s.results.read(r) })
	default:
		s.results.add(r.Type())
	}
	t, err := r.Context().TryFunctionType(s.inputs.types, s.results.types)
	if err != nil {
		r.Failf(at, "%w", err)
	}
	dialect.Put(&r.Draft, "function_type", t)
	s.inputs.putAttributes(r, "arg_attrs")
	s.results.putAttributes(r, "res_attrs")
}

func (s *signature) readInput(r *dialect.Reader) {
	if len(s.inputs.types) == 0 {
		s.named = r.Sees("%")
	}
	if s.named {
		add := r.Argument(r.Entry("body"))
		r.Expect(":")
		add(s.inputs.read(r))
		return
	}
	s.inputs.read(r)
	if r.Sees("loc") { // there is no argument to have it
		r.Attribute()
	}
}
