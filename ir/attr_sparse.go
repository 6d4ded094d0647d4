package ir

import (
	"cmp"
	"fmt"
	"slices"
)

// A SparseAttr is the elements of a type with a static shape, of which only some are given.
// The rest are zero.
type SparseAttr Storage

var sparseKind *kind

func init() {
	sparseKind = builtin("sparse_attr", KindDef[*SparseAttr]{
		Cast:   func(s *Storage) *SparseAttr { return (*SparseAttr)(s) },
		Verify: (*SparseAttr).verify,
		Print:  (*SparseAttr).print,
		Rebuild: func(a *SparseAttr, children []Interned) (Interned, error) {
			return a.Context().sparse(children[0].storage(), children[1].storage(), children[2].storage())
		},
	})
}

func (a *SparseAttr) print(p *Printer) {
	p.Text("sparse<")
	switch {
	case a.Values().Len() > 0:
		a.printIndices(p)
		p.Text(", ")
		a.Values().print(p, true)
	case a.hasFlatIndices() && !p.asMLIR:
		p.Text("[], []")
	}
	p.Text(">")
	p.typeSuffix(a.Type())
}

// hasFlatIndices reports whether the indices have the shape n, rather than n x rank.
func (a *SparseAttr) hasFlatIndices() bool { return a.Indices().shape().rank == 1 }

// maxRepeats is the most equal indices that are listed for equal values. Both are stored once, so without a limit a
// small attribute could have a huge text.
const maxRepeats = 1 << 24

func (a *SparseAttr) printIndices(p *Printer) {
	indices, count := a.Indices(), a.Values().Len()
	e := indices.elements()
	if p.asMLIR && a.Values().IsSplat() {
		count = 1 // MLIR does not say how often a splat is repeated
	}
	switch {
	case e.stored() > 1:
		indices.print(p, false)
	case e.stored() == 1 && count == 1 && (p.asMLIR || !a.hasFlatIndices()):
		e.print(p, 0) // a lone number reads back in the shape 1 x rank
	case !p.asMLIR && a.Values().IsSplat() && max(count, indices.Len()) > maxRepeats:
		p.err = pastLimit("sparse elements repeat one index and one value more than %d times", maxRepeats)
	case e.stored() == 0:
		p.list("[", int(count), func(int) { p.Text("[]") }, "]")
	default:
		p.nested(indices.shape().Sizes(), func(int) { e.print(p, 0) })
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
// i64, in the shape n x rank, or just n if the rank is 1. The text has no room for the types of the two lists, so
// they are kept as tensors with no encoding.
func (c *Context) SparseAttr(t Type, indices, values *DenseAttr) *SparseAttr {
	return must(c.TrySparseAttr(t, indices, values))
}

// TrySparseAttr is SparseAttr with an error.
func (c *Context) TrySparseAttr(t Type, indices, values *DenseAttr) (*SparseAttr, error) {
	return c.sparse(storageOf(t), (*Storage)(indices), (*Storage)(values))
}

func (c *Context) sparse(t, indices, values *Storage) (*SparseAttr, error) {
	indices, err := c.asPlainTensor(indices)
	if err != nil {
		return nil, err
	}
	values, err = c.asPlainTensor(values)
	if err != nil {
		return nil, err
	}
	s, err := sparseKind.get(c, nil, t, indices, values)
	return (*SparseAttr)(s), err
}

// asPlainTensor returns dense elements with the type of a tensor that has no encoding. It returns any other value
// as it is.
func (c *Context) asPlainTensor(s *Storage) (*Storage, error) {
	if err := c.own(s); err != nil {
		return nil, err
	}
	dense, ok := s.handle().(*DenseAttr)
	if !ok {
		return s, nil
	}
	if t, ok := dense.Type().(*TensorType); ok && t.Encoding() == nil {
		return s, nil
	}
	plain, err := c.TryTensorType(dense.shape().Sizes(), dense.Type().(ShapedType).Element(), nil)
	if err != nil {
		return nil, err
	}
	children := collect[Interned](&s.core, 0, s.len())
	children[0] = plain
	rebuilt, err := denseKind.rebuild(s, children)
	return storageOf(rebuilt), err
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
