package ir

import (
	"cmp"
	"fmt"
	"slices"
)

// A SparseAttr is the elements of a type with a static shape, of which only some are given.
// The rest are zero.
type SparseAttr Storage

var sparseKind = builtin("sparse_attr", KindDef[*SparseAttr]{
	Cast:   func(s *Storage) *SparseAttr { return (*SparseAttr)(s) },
	Verify: (*SparseAttr).verify,
	Print: func(a *SparseAttr, p *Printer) {
		p.Text("sparse<")
		if a.Values().Len() > 0 {
			a.printIndices(p)
			p.Text(", ")
			a.Values().print(p, true)
		}
		p.Text(">")
		p.typeSuffix(a.Type())
	},
})

func (a *SparseAttr) printIndices(p *Printer) {
	switch indices, e := a.Indices(), a.Indices().elements(); {
	case indices.Len() == 0:
		p.list("[", new(a.Values().elements()).stored(), func(int) { p.Text("[]") }, "]")
	case indices.IsSplat() && !a.Values().IsSplat():
		// A lone number would read back as one index.
		p.nested(indices.shape().Sizes(), func(int) { e.print(p, 0) })
	default:
		indices.print(p, false)
	}
}

func (a *SparseAttr) verify() error {
	t, err := a.Context().checkShaped(a.Type(), true)
	if err != nil {
		return err
	}
	indices, ok := a.attrAt(1).(*DenseAttr)
	if !ok || indices.elements().scalar != a.Context().IntegerType(64) || indices.elements().parts != 1 {
		return errNot(a.child(1), "the indices of sparse elements, which are dense elements of i64")
	}
	values, ok := a.attrAt(2).(*DenseAttr)
	if !ok || values.shape().rank != 1 || values.Type().(ShapedType).Element() != t.Element() {
		return errNot(a.child(2), "the values of sparse elements, which are a dense list of their element type")
	}
	shape, got := t.Shape(), indices.shape().Sizes()
	if want := []int64{values.Len(), int64(shape.rank)}; !slices.Equal(got, want) && (shape.rank != 1 || !slices.Equal(got, want[:1])) {
		return fmt.Errorf("ir: the indices of %d values of %s must have the shape %v, not %v", values.Len(), brief(t), want, got)
	}
	e := indices.elements()
	for i := 0; indices.Len() > 0 && i < max(e.stored(), shape.rank); i++ {
		if x, _ := e.int(min(i, e.stored()-1)); x < 0 || x >= shape.Size(i%shape.rank) {
			return fmt.Errorf("ir: sparse index %d is outside dimension %d of %s", x, i%shape.rank, brief(t))
		}
	}
	return nil
}

// SparseAttr returns the elements of t that have n values at n indices. The indices are of
// i64, in the shape n x rank, or just n if the rank is 1.
func (c *Context) SparseAttr(t Type, indices, values *DenseAttr) *SparseAttr {
	return must(c.TrySparseAttr(t, indices, values))
}

// TrySparseAttr is SparseAttr with an error.
func (c *Context) TrySparseAttr(t Type, indices, values *DenseAttr) (*SparseAttr, error) {
	s, err := sparseKind.get(c, nil, storageOf(t), (*Storage)(indices), (*Storage)(values))
	return (*SparseAttr)(s), err
}

// Type returns the attribute's type, which is a [ShapedType].
func (a *SparseAttr) Type() Type { return a.typeAt(0) }

// Indices returns the places of the values.
func (a *SparseAttr) Indices() *DenseAttr { return (*DenseAttr)(a.child(1)) }

// Values returns the elements that are given.
func (a *SparseAttr) Values() *DenseAttr { return (*DenseAttr)(a.child(2)) }

// An OpaqueElementsAttr is elements in an encoding that only some dialect knows. It is
// written opaque<"dialect", "0xHEX"> : type.
type OpaqueElementsAttr Storage

var opaqueElementsKind = builtin("opaque_elements_attr", KindDef[*OpaqueElementsAttr]{
	Cast: func(s *Storage) *OpaqueElementsAttr { return (*OpaqueElementsAttr)(s) },
	Verify: func(a *OpaqueElementsAttr) error {
		_, err := a.Context().checkShaped(a.Type(), false)
		return cmp.Or(err, checkPlain(a.child(1), "the name of a dialect"), checkName(a.Namespace()))
	},
	Print: func(a *OpaqueElementsAttr, p *Printer) {
		p.Text("opaque<")
		p.Quoted(a.Namespace())
		p.Text(", ")
		p.hex(a.Bytes())
		p.Text(">")
		p.typeSuffix(a.Type())
	},
})

// OpaqueElementsAttr returns the elements of a shaped type that a dialect has encoded.
func (c *Context) OpaqueElementsAttr(t Type, namespace string, encoded []byte) *OpaqueElementsAttr {
	return must(c.TryOpaqueElementsAttr(t, namespace, encoded))
}

// TryOpaqueElementsAttr is OpaqueElementsAttr with an error.
func (c *Context) TryOpaqueElementsAttr(t Type, namespace string, encoded []byte) (*OpaqueElementsAttr, error) {
	s, err := opaqueElementsKind.get(c, encoded, storageOf(t), c.StringAttr(namespace).storage())
	return (*OpaqueElementsAttr)(s), err
}

// Type returns the attribute's type, which is a [ShapedType].
func (a *OpaqueElementsAttr) Type() Type { return a.typeAt(0) }

// Namespace returns the name of the dialect that knows the encoding.
func (a *OpaqueElementsAttr) Namespace() string { return a.child(1).data() }

// Bytes returns the encoded elements, without copying them.
func (a *OpaqueElementsAttr) Bytes() string { return a.data() }
