package ir

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/intern"
)

// A VectorType has positive sizes, of which some may be scalable: multiplied by a
// constant that is known only at run time.
type VectorType Storage

// A vector's data has its sizes, and then a byte for each that is 1 if it is scalable.
var vectorKind = builtin("vector_type", KindDef[*VectorType]{
	Cast: func(s *Storage) *VectorType { return (*VectorType)(s) },
	Verify: func(t *VectorType) error {
		if i := slices.IndexFunc(t.Shape().Sizes(), func(size int64) bool { return size <= 0 }); i >= 0 {
			return fmt.Errorf("ir: dimension %d of a vector must have a known size above zero", i)
		}
		switch t.Element().(type) {
		case *IntegerType, *IndexType, *FloatType, VectorElement:
			return nil
		}
		return errElement("vector", t.Element())
	},
	Print: func(t *VectorType, p *Printer) {
		p.Text("vector<")
		for i, size := range t.Shape().Sizes() {
			if t.IsScalable(i) {
				p.list("[", 1, func(int) { p.Int(size) }, "]")
			} else {
				p.Int(size)
			}
			p.Text("x")
		}
		p.children("", &t.core, 0, 1, ">")
	},
})

// VectorElement is implemented by a dialect's type that vectors may hold.
type VectorElement interface {
	Type
	IsVectorElement()
}

// VectorType returns a vector type. scalable lists the positions of the scalable dimensions.
func (c *Context) VectorType(sizes []int64, element Type, scalable ...int) *VectorType {
	return must(c.TryVectorType(sizes, element, scalable...))
}

// TryVectorType is VectorType with an error.
func (c *Context) TryVectorType(sizes []int64, element Type, scalable ...int) (*VectorType, error) {
	data := appendInts(make([]byte, 0, 9*ordinary), sizes...)
	for range sizes {
		data = append(data, 0)
	}
	for _, i := range scalable {
		if i < 0 || i >= len(sizes) {
			return nil, errIndex(i, len(sizes))
		}
		data[8*len(sizes)+i] = 1
	}
	s, err := getOf(vectorKind, c, data, element)
	return (*VectorType)(s), err
}

// IsType marks a [Type].
func (*VectorType) IsType() {}

// Element returns the type of the elements.
func (t *VectorType) Element() Type { return t.typeAt(0) }

// Shape returns the sizes.
func (t *VectorType) Shape() Shape { return Shape{&t.core, len(t.data()) / 9} }

// IsScalable reports whether dimension i is scalable. It panics if there is none.
func (t *VectorType) IsScalable(i int) bool {
	rank := t.Shape().rank
	return t.data()[8*rank+checkIndex(i, rank)] == 1
}

// A TensorType is a tensor of known rank, perhaps with an encoding.
type TensorType Storage

var tensorKind = builtin("tensor_type", KindDef[*TensorType]{
	Cast:   func(s *Storage) *TensorType { return (*TensorType)(s) },
	Verify: func(t *TensorType) error { return verifyTensor(t) },
	Print: func(t *TensorType, p *Printer) {
		p.shaped("tensor<", t)
		if t.len() > 1 {
			p.children(", ", &t.core, 1, 2, "")
		}
		p.Text(">")
	},
})

func verifyTensor(t ShapedType) error {
	switch element := t.Element().(type) {
	case *IntegerType, *IndexType, *FloatType, *ComplexType, *VectorType, *OpaqueType:
	default:
		if element.storage().class().kind.builtin {
			return errElement("tensor", element)
		}
	}
	return t.Shape().verify()
}

// TensorType returns a ranked tensor type. A size may be [Dynamic], and the encoding
// may be nil.
func (c *Context) TensorType(sizes []int64, element Type, encoding Attribute) *TensorType {
	return must(c.TryTensorType(sizes, element, encoding))
}

// TryTensorType is TensorType with an error.
func (c *Context) TryTensorType(sizes []int64, element Type, encoding Attribute) (*TensorType, error) {
	data := sizeBytes(sizes)
	if encoding != nil {
		children := append(make([]*Storage, 0, 2), storageOf(element))
		s, err := tensorKind.get(c, data, appendOptional(children, ofOptional(encoding))...)
		return (*TensorType)(s), err
	}
	ref := intern.RefOf(element)
	s, miss := tensorKind.table(c).PeekRefs([]intern.Ref{ref}, data)
	if s != nil {
		return (*TensorType)(s), nil
	}
	child := storageOf(element)
	s, err := tensorKind.search(c, checkMiss(&miss, []intern.Ref{ref}, child), data, child)
	return (*TensorType)(s), err
}

func appendOptional(children []*Storage, s *Storage) []*Storage {
	if s == nil {
		return children
	}
	return append(children, s)
}

// optionalAttr returns child i, or nil if there are not so many.
func (c *core) optionalAttr(i int) Attribute {
	if i < c.len() {
		return c.attrAt(i)
	}
	return nil
}

// IsType marks a [Type].
func (*TensorType) IsType() {}

// Element returns the type of the elements.
func (t *TensorType) Element() Type { return t.typeAt(0) }

// Shape returns the sizes.
func (t *TensorType) Shape() Shape { return Shape{&t.core, len(t.data()) / 8} }

// Encoding returns the encoding, or nil.
func (t *TensorType) Encoding() Attribute { return t.optionalAttr(1) }

// An UnrankedTensorType is a tensor whose rank is not known.
type UnrankedTensorType Storage

var unrankedTensorKind = builtin("unranked_tensor_type", KindDef[*UnrankedTensorType]{
	Cast:   func(s *Storage) *UnrankedTensorType { return (*UnrankedTensorType)(s) },
	Verify: func(t *UnrankedTensorType) error { return verifyTensor(t) },
	Print:  func(t *UnrankedTensorType, p *Printer) { p.children("tensor<*x", &t.core, 0, 1, ">") },
})

// UnrankedTensorType returns tensor<*xelement>.
func (c *Context) UnrankedTensorType(element Type) *UnrankedTensorType {
	return must(c.TryUnrankedTensorType(element))
}

// TryUnrankedTensorType is UnrankedTensorType with an error.
func (c *Context) TryUnrankedTensorType(element Type) (*UnrankedTensorType, error) {
	s, err := getOf(unrankedTensorKind, c, nil, element)
	return (*UnrankedTensorType)(s), err
}

// IsType marks a [Type].
func (*UnrankedTensorType) IsType() {}

// Element returns the type of the elements.
func (t *UnrankedTensorType) Element() Type { return t.typeAt(0) }

// Shape returns a shape with no rank.
func (*UnrankedTensorType) Shape() Shape { return Shape{} }
