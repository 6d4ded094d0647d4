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
	attributes []*ir.DictionaryAttr
}

// read reads a type and its attributes.
func (l *typeList) read(r *dialect.Reader) ir.Type {
	t := r.Type()
	at := r.Position()
	d, err := r.Context().TryDictionaryAttr(r.Attributes()...)
	if err != nil {
		r.Failf(at, "%w", err)
	}
	l.types = append(l.types, t)
	l.attributes = append(l.attributes, d)
	return t
}

func (l *typeList) putAttributes(r *dialect.Reader, name string) {
	if slices.ContainsFunc(l.attributes, hasEntries) {
		dialect.Put(&r.Draft, name, l.attributes)
	}
}

func readHeader(r *dialect.Reader) {
	if i := slices.IndexFunc(around.Visibilities, r.Accept); i >= 0 {
		dialect.Put(&r.Draft, "sym_visibility", around.Visibilities[i])
	}
	r.Part("sym_name")
	at := r.Position()
	inputs, results := readInputs(r), typeList{}
	switch {
	case !r.Accept("->"):
	case r.Sees("("):
		r.List("()", func() { results.read(r) })
	default:
		results.types = append(results.types, r.Type())
	}
	t, err := r.Context().TryFunctionType(inputs.types, results.types)
	if err != nil {
		r.Failf(at, "%w", err)
	}
	dialect.Put(&r.Draft, "function_type", t)
	inputs.putAttributes(r, "arg_attrs")
	results.putAttributes(r, "res_attrs")
}

// readInputs reads a list in which all have names, or none has.
func readInputs(r *dialect.Reader) (inputs typeList) {
	named := false
	r.List("()", func() {
		if len(inputs.types) == 0 {
			named = r.Sees("%")
		}
		if named {
			add := r.Argument(r.Entry("body"))
			r.Expect(":")
			add(inputs.read(r))
			return
		}
		inputs.read(r)
		if r.Sees("loc") { // there is no argument to have it
			r.Attribute()
		}
	})
	return inputs
}
