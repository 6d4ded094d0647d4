package ir

import "fmt"

// A DenseArrayAttr is a list of numbers of one integer or float type, whose width is 1 or
// a multiple of 8.
type DenseArrayAttr Storage

var denseArrayKind *kind

func init() {
	denseArrayKind = builtin("dense_array_attr", KindDef[*DenseArrayAttr]{
		Cast: func(s *Storage) *DenseArrayAttr { return (*DenseArrayAttr)(s) },
		Print: func(a *DenseArrayAttr, p *Printer) {
			e := a.elements()
			p.children("array<", &a.core, 0, 1, "")
			if e.stored() > 0 {
				p.list(": ", e.stored(), func(i int) { e.print(p, i) }, "")
			}
			p.Text(">")
		},
		Rebuild: func(a *DenseArrayAttr, children []Interned) (Interned, error) {
			e := a.elements()
			l, err := e.rebuild(codecOf(children[0].(Type)), children)
			if err != nil {
				return nil, err
			}
			return a.Context().denseArray(l)
		},
	})
}

func (c *Context) arrayCodec(element Type) (codec, error) {
	if err := c.own(storageOf(element)); err != nil {
		return codec{}, err
	}
	k := codecOf(element)
	if k.scalar == nil || k.parts != 1 || k.integer.index || k.width%8 != 0 && k.width != 1 {
		return k, errElement("dense array", element)
	}
	return k, nil
}

func (c *Context) denseArray(l list) (*DenseArrayAttr, error) {
	s, err := denseArrayKind.get(c, l.data, l.children...)
	return (*DenseArrayAttr)(s), err
}

// DenseArrayAttr returns array<element: elements>. [DenseArray] takes a Go slice.
func (c *Context) DenseArrayAttr(element Type, elements ...Attribute) *DenseArrayAttr {
	return must(c.TryDenseArrayAttr(element, elements...))
}

// TryDenseArrayAttr is DenseArrayAttr with an error.
func (c *Context) TryDenseArrayAttr(element Type, elements ...Attribute) (*DenseArrayAttr, error) {
	k, err := c.arrayCodec(element)
	l := list{make([]byte, 0, 8*ordinary), append(make([]*Storage, 0, 1), storageOf(element))}
	for i := 0; i < len(elements) && err == nil; i++ {
		l, err = k.add(c, l, elements[i])
	}
	if err != nil {
		return nil, err
	}
	return c.denseArray(l)
}

// DenseArrayAttrOfBytes returns the numbers that are given in whole bytes each, the lowest first.
func (c *Context) DenseArrayAttrOfBytes(element Type, raw []byte) *DenseArrayAttr {
	return must(c.TryDenseArrayAttrOfBytes(element, raw))
}

// TryDenseArrayAttrOfBytes is DenseArrayAttrOfBytes with an error.
func (c *Context) TryDenseArrayAttrOfBytes(element Type, raw []byte) (*DenseArrayAttr, error) {
	k, err := c.arrayCodec(element)
	if err != nil {
		return nil, err
	}
	n := len(raw) / max(k.size(), 1)
	if n*k.size() != len(raw) {
		return nil, fmt.Errorf("ir: %d bytes are not a list of %s", len(raw), brief(element))
	}
	return c.denseArray(k.fromBytes(c, list{raw, []*Storage{element.storage()}}, n, make([]byte, 0, 8*ordinary)))
}

// Type returns none.
func (a *DenseArrayAttr) Type() Type { return a.none() }

// Element returns the type of the elements.
func (a *DenseArrayAttr) Element() Type { return a.typeAt(0) }

func (a *DenseArrayAttr) elements() elements { return elements{codecOf(a.Element()), &a.core} }

// Len returns the number of elements.
func (a *DenseArrayAttr) Len() int64 {
	e := a.elements()
	return int64(e.stored())
}

// At returns element i as an attribute. It panics if there is none.
func (a *DenseArrayAttr) At(i int64) Attribute {
	e := a.elements()
	return e.attr(int(checkIndex(i, a.Len())))
}
