package memref

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/around"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

var globals = []*dialect.Op{{
	Name: "memref.global",
	Doc:  "defines a buffer whose initial value is a list of elements, or unit for none. With neither, it is defined elsewhere",
	Parts: []dialect.Part{
		around.SymbolName,
		dialect.Attribute("type", dialect.TypeAttrOf[*ir.MemRefType]("").Where("a memref with a static shape", isStatic)).As("BufferType"),
		around.Visibility,
		dialect.Attribute("initial_value", dialect.AnyAttr).Optional(),
		dialect.Flag("constant"),
		alignment,
	},
	Syntax:      "{$sym_visibility} {constant $constant} $sym_name : $contents $attributes",
	Pieces:      map[string]dialect.Piece{"contents": {Holds: "$type $initial_value", Write: writeContents, Read: readContents}},
	Verify:      verifyInitialValue,
	VerifyPlace: around.VerifySymbolPlace,
	Printable:   contentsReadBack,
}, {
	Name: "memref.get_global", Doc: "gives the buffer of a memref.global", Traits: pure,
	Parts: []dialect.Part{
		dialect.Attribute("name", dialect.SymbolRefAttr).As("Symbol"),
		dialect.Result("result", dialect.Where("a memref with a static shape", isStatic)),
	},
	Syntax: "$name : $type(result) $attributes",
	VerifyPlace: func(v dialect.View, run *ir.Verification) error {
		return around.VerifyReference(v, run, "name", "memref.global", func(global *ir.Operation) error {
			if t := around.TypeIn(global, "type"); t != nil && t != v.Type("result") {
				return fmt.Errorf("must have the type of its global, %.200s", t)
			}
			return nil
		})
	},
}}

func isStatic(t *ir.MemRefType) bool { return t.Shape().IsStatic() }

func isUnit(a ir.Attribute) bool {
	_, ok := a.(*ir.UnitAttr)
	return ok
}

func verifyInitialValue(v dialect.View) error {
	value, want := v.Attr("initial_value"), dialect.Get[*ir.MemRefType](v, "type")
	if value == nil || isUnit(value) {
		return nil
	}
	t, ok := value.Type().(ir.ShapedType)
	if _, isText := value.(*ir.StringAttr); isText || !ok || t.Element() != want.Element() || !slices.Equal(t.Shape().Sizes(), want.Shape().Sizes()) {
		return fmt.Errorf("must have unit as its initial value, or the elements of %.200s", want)
	}
	return nil
}

// contentsReadBack reports whether the type of the initial value is the one that the custom form implies.
func contentsReadBack(v dialect.View) bool {
	switch value := v.Attr("initial_value").(type) {
	case nil, *ir.UnitAttr:
		return true
	case *ir.DenseAttr, *ir.SparseAttr, *ir.ResourceAttr:
		return shapes.RankedTensor.Accepts(value.Type()) && shapes.Encoding(value.Type()) == nil
	}
	return false
}

func writeContents(w *dialect.Writer) {
	w.Text(" ")
	w.Value(dialect.Get[*ir.MemRefType](w.Op, "type"))
	switch value := w.Op.Attr("initial_value"); {
	case isUnit(value):
		w.Text(" = uninitialized")
	case value != nil:
		w.Text(" = ")
		w.Literal(value)
	}
}

func readContents(r *dialect.Reader) {
	c, at := r.Context(), r.Position()
	t, ok := r.Type().(*ir.MemRefType)
	if !ok || !isStatic(t) {
		r.Failf(at, "expected a memref with a static shape")
	}
	dialect.Put(&r.Draft, "type", t)
	if !r.Accept("=") {
		return
	}
	if r.Accept("uninitialized") {
		dialect.Put[ir.Attribute](&r.Draft, "initial_value", c.UnitAttr())
		return
	}
	elements, err := c.TryTensorType(t.Shape().Sizes(), t.Element(), nil)
	if err != nil {
		r.Failf(at, "%w", err)
	}
	dialect.Put(&r.Draft, "initial_value", r.Literal(elements))
}
