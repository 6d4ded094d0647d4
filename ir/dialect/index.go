package dialect

import (
	"fmt"

	"github.com/irintern/irintern/ir"
)

// An Index is an item of a list of [Indices]: a value of the type index, or else a constant.
type Index struct {
	Value *ir.Value
	Const int64
}

// Consts returns a list of constant indices.
func Consts(constants ...int64) []Index {
	indices := make([]Index, len(constants))
	for i, x := range constants {
		indices[i].Const = x
	}
	return indices
}

// Indices returns a list that was declared with [Indices].
func (v View) Indices(name string) []Index {
	f := v.decl.field(name)
	constants, values := v.constants(f), v.span(f)
	indices := make([]Index, constants.len())
	used := 0
	for i := range indices {
		indices[i].Const = constants.at(i)
		if indices[i].Const == ir.Dynamic {
			indices[i] = Index{Value: values.at(used)}
			used++
		}
	}
	return indices
}

// Constants returns the constants of a list of [Indices], with [ir.Dynamic] in the place of each value.
func (v View) Constants(name string) []int64 { return Get[[]int64](v, v.decl.field(name).static) }

func (v View) constants(f *field) integers {
	constants, _ := integersOf(v.Attr(f.static), 64)
	return constants
}

func (v View) verifyIndices(f *field) error {
	constants, gaps := v.constants(f), 0
	for i := range constants.len() {
		if constants.at(i) == ir.Dynamic {
			gaps++
		}
	}
	if n := v.span(f).len; n != gaps {
		return fmt.Errorf("has %s in %s, but %s has places for %d", plural(n, "operand"), f.name, f.static, gaps)
	}
	return nil
}

// SetIndices gives a draft a list that was declared with [Indices].
func (d *Draft) SetIndices(name string, indices []Index) {
	constants := make([]int64, len(indices))
	for i, index := range indices {
		constants[i] = index.Const
		if index.Value != nil {
			constants[i] = ir.Dynamic
			d.AddValues(name, index.Value)
		}
	}
	Put(d, d.decl.field(name).static, constants)
}

func (w *Writer) indices(f *field) {
	indices := w.Op.Indices(f.name)
	w.List(len(indices), func(i int) {
		if indices[i].Value != nil {
			w.Operand(indices[i].Value)
		} else {
			w.Int(indices[i].Const)
		}
	})
}

func (r *Reader) indices(f *field) {
	constants := make([]int64, 0, 8)
	for more := r.Sees("%") || r.sees(anyNumber) || r.Sees("["); more; more = r.Accept(",") {
		bracket := r.Accept("[") // which MLIR takes around a number, and gives no meaning
		if !bracket && r.Sees("%") {
			r.operand(f)
			constants = append(constants, ir.Dynamic)
		} else {
			constants = append(constants, r.Int())
		}
		if bracket {
			r.Expect("]")
		}
	}
	c := r.Context()
	r.slots[f.constants.id].attribute = ir.DenseArray(c, c.IntegerType(64), constants)
}
