package ir

import (
	"cmp"
	"fmt"
)

// A Layout is an attribute that maps a memref's indices to addresses: an
// *[AffineMapAttr], a *[StridedAttr], an *[OpaqueAttr], or a dialect's own.
type Layout interface {
	Attribute
	// LayoutRank returns the number of indices.
	LayoutRank() int
}

// MemRefElement is implemented by a dialect's type that memrefs may hold.
type MemRefElement interface {
	Type
	IsMemRefElement()
}

// A MemRefType is a buffer of known rank, with a layout and a memory space.
type MemRefType Storage

// An UnrankedMemRefType is a buffer whose rank is not known.
type UnrankedMemRefType Storage

// A memref's children are its element type, and then its layout and its memory space
// unless they are the default.
var memRefKind, unrankedMemRefKind *kind

func init() {
	memRefKind = builtin("memref_type", KindDef[*MemRefType]{
		Cast: func(s *Storage) *MemRefType { return (*MemRefType)(s) },
		Verify: func(t *MemRefType) error {
			if layout := t.Layout(); layout != nil && !isOpaque(layout) && layout.LayoutRank() != t.Shape().rank {
				return errLayoutRank(layout, t.Shape().rank)
			}
			return verifyMemRef(t, t.MemorySpace())
		},
		Print:   func(t *MemRefType, p *Printer) { printMemRef(t, p) },
		Rebuild: rebuildMemRef,
	})
	unrankedMemRefKind = builtin("unranked_memref_type", KindDef[*UnrankedMemRefType]{
		Cast:   func(s *Storage) *UnrankedMemRefType { return (*UnrankedMemRefType)(s) },
		Verify: func(t *UnrankedMemRefType) error { return verifyMemRef(t, t.MemorySpace()) },
		Print:  func(t *UnrankedMemRefType, p *Printer) { printMemRef(t, p) },
		Rebuild: func(t *UnrankedMemRefType, children []Interned) (Interned, error) {
			space, _ := children[len(children)-1].(Attribute)
			return t.Context().TryUnrankedMemRefType(children[0].(Type), space)
		},
	})
}

func rebuildMemRef(t *MemRefType, children []Interned) (Interned, error) {
	var layout Layout
	var space Attribute
	if t.Layout() != nil {
		layout, _ = children[1].(Layout)
		if layout == nil {
			return nil, fmt.Errorf("ir: %s is not a layout", brief(children[1]))
		}
	}
	if t.MemorySpace() != nil {
		space = children[len(children)-1].(Attribute)
	}
	// A lone opaque attribute may have been a layout, so a layout may take its place.
	if replacement, ok := space.(Layout); ok && t.Layout() == nil && is[*OpaqueAttr](t.child(1)) {
		layout, space = replacement, nil
	}
	return t.Context().TryMemRefType(t.Shape().Sizes(), children[0].(Type), layout, space)
}

func errLayoutRank(layout Layout, rank int) error {
	return fmt.Errorf("ir: a memref of rank %d cannot have a layout of rank %d", rank, layout.LayoutRank())
}

func errMemorySpace(space Attribute) error {
	return fmt.Errorf("ir: %s cannot be a memory space", brief(space))
}

func verifyMemRef(t ShapedType, space Attribute) error {
	switch t.Element().(type) {
	case *IntegerType, *IndexType, *FloatType, *ComplexType, *VectorType, *MemRefType, *UnrankedMemRefType, MemRefElement:
	default:
		return errElement("memref", t.Element())
	}
	switch space.(type) {
	case nil, *IntegerAttr, *StringAttr, *DictionaryAttr, *OpaqueAttr:
	default:
		if space.storage().class().kind.builtin {
			return errMemorySpace(space)
		}
	}
	return t.Shape().verify()
}

func printMemRef(t ShapedType, p *Printer) {
	p.shaped("memref<", t)
	for s, i := t.storage(), 1; i < s.len(); i++ {
		p.Text(", ")
		p.value(s.child(i), elided)
	}
	p.Text(">")
}

// appendSpace leaves out the default memory space.
func (c *Context) appendSpace(children []*Storage, space Attribute) ([]*Storage, error) {
	if storageOf(space) == nil && space != nil {
		return nil, errNil
	}
	switch space := space.(type) {
	case *OpaqueAttr:
	case Layout:
		return nil, errMemorySpace(space)
	case *IntegerAttr:
		if err := c.own((*Storage)(space)); err != nil || !space.Bool() {
			return children, err
		}
	}
	return appendOptional(children, storageOf(space)), nil
}

// MemRefType returns a ranked memref type. A size may be [Dynamic]. A nil layout is the
// identity map, and a nil memory space is the integer zero.
//
// The text cannot tell whether a lone opaque attribute is a layout or a memory space. So both give one
// type, which has it as its memory space.
func (c *Context) MemRefType(sizes []int64, element Type, layout Layout, space Attribute) *MemRefType {
	return must(c.TryMemRefType(sizes, element, layout, space))
}

// TryMemRefType is MemRefType with an error.
func (c *Context) TryMemRefType(sizes []int64, element Type, layout Layout, space Attribute) (*MemRefType, error) {
	data := sizeBytes(sizes)
	if layout == nil && space == nil {
		s, err := getOf(memRefKind, c, data, element)
		return (*MemRefType)(s), err
	}
	var foreign error
	if m, _ := layout.(*AffineMapAttr); storageOf(m) != nil && m.Map().IsIdentity() && !m.Map().HasSizes() && m.LayoutRank() == len(sizes) {
		layout = nil
		foreign = c.own(m.storage())
	}
	children := append(make([]*Storage, 0, 3), storageOf(element))
	children = appendOptional(children, ofOptional(layout))
	children, err := c.appendSpace(children, space)
	if err := cmp.Or(foreign, err); err != nil {
		return nil, err
	}
	s, err := memRefKind.get(c, data, children...)
	return (*MemRefType)(s), err
}

// IsType marks a [Type].
func (*MemRefType) IsType() {}

// Element returns the type of the elements.
func (t *MemRefType) Element() Type { return t.typeAt(0) }

// Shape returns the sizes.
func (t *MemRefType) Shape() Shape { return Shape{&t.core, len(t.data()) / 8} }

// Layout returns the layout, or nil for the identity.
func (t *MemRefType) Layout() Layout {
	layout, _ := t.optionalAttr(1).(Layout)
	if t.len() == 2 && isOpaque(layout) {
		return nil
	}
	return layout
}

func isOpaque(layout Layout) bool {
	_, opaque := layout.(*OpaqueAttr)
	return opaque
}

// MemorySpace returns the memory space, or nil for the default.
func (t *MemRefType) MemorySpace() Attribute {
	if t.Layout() != nil {
		return t.optionalAttr(2)
	}
	return t.optionalAttr(1)
}

// UnrankedMemRefType returns memref<*xelement, space>. The memory space may be nil.
func (c *Context) UnrankedMemRefType(element Type, space Attribute) *UnrankedMemRefType {
	return must(c.TryUnrankedMemRefType(element, space))
}

// TryUnrankedMemRefType is UnrankedMemRefType with an error.
func (c *Context) TryUnrankedMemRefType(element Type, space Attribute) (*UnrankedMemRefType, error) {
	children, err := c.appendSpace(append(make([]*Storage, 0, 2), storageOf(element)), space)
	if err != nil {
		return nil, err
	}
	s, err := unrankedMemRefKind.get(c, nil, children...)
	return (*UnrankedMemRefType)(s), err
}

// IsType marks a [Type].
func (*UnrankedMemRefType) IsType() {}

// Element returns the type of the elements.
func (t *UnrankedMemRefType) Element() Type { return t.typeAt(0) }

// Shape returns a shape with no rank.
func (*UnrankedMemRefType) Shape() Shape { return Shape{} }

// MemorySpace returns the memory space, or nil for the default.
func (t *UnrankedMemRefType) MemorySpace() Attribute { return t.optionalAttr(1) }
