package ir

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// A DenseAttr is the elements of a type with a static shape, in row-major order. They are
// strings, unless the element type is an integer, index, float or complex type.
//
// Equal tensors are one handle however they were given. If all elements are equal it is a
// splat, and stores one.
type DenseAttr Storage

var denseKind *kind

func init() {
	denseKind = builtin("dense_attr", KindDef[*DenseAttr]{
		Cast: func(s *Storage) *DenseAttr { return (*DenseAttr)(s) },
		Print: func(a *DenseAttr, p *Printer) {
			p.Text("dense<")
			a.print(p, true)
			p.Text(">")
			p.typeSuffix(a.Type())
		},
		Rebuild: func(a *DenseAttr, children []Interned) (Interned, error) {
			t, e := children[0].(Type), a.elements()
			k, err := a.Context().denseCodec(t)
			if err != nil {
				return nil, err
			}
			l, err := e.rebuild(k, children)
			if err != nil {
				return nil, err
			}
			return a.Context().dense(t, &k, l, e.stored(), intern.Miss{})
		},
	})
}

func (c *Context) checkShaped(t Type, static bool) (ShapedType, error) {
	if err := c.own(storageOf(t)); err != nil {
		return nil, err
	}
	shaped, ok := t.(ShapedType)
	switch {
	case !ok:
		return nil, errNotOf("elements: it is not a vector, a tensor or a memref", t)
	case static && !shaped.Shape().IsStatic():
		return nil, errNotOf("elements: its shape is not static", t)
	}
	return shaped, nil
}

func (c *Context) denseCodec(t Type) (codec, error) {
	shaped, err := c.checkShaped(t, true)
	if err != nil {
		return codec{}, err
	}
	return codecOf(shaped.Element()), nil
}

// dense interns n elements, or one that stands for all. It does not change l.
func (c *Context) dense(t Type, k *codec, l list, n int, miss intern.Miss) (*DenseAttr, error) {
	peeked := len(l.data)
	want, _ := t.(ShapedType).Shape().NumElements()
	if n != 1 && int64(n) != want {
		return nil, fmt.Errorf("ir: got %d elements for %s", n, brief(t))
	}
	switch size := k.parts * k.size(); {
	case want == 0:
		l.data = nil
		l.children = l.children[:1]
	case k.boxed() && slices.Equal(l.children[1+k.parts:], l.children[1:len(l.children)-k.parts]):
		l.children = l.children[:1+k.parts]
	case !k.boxed() && bytes.Equal(l.data[size:], l.data[:len(l.data)-size]):
		l.data = l.data[:size]
	}
	if len(l.data) != peeked {
		miss = intern.Miss{}
	}
	s, err := denseKind.search(c, &miss, l.data, l.children...)
	return (*DenseAttr)(s), err
}

// DenseAttr returns the elements that are given as attributes of the element type: all of
// them, or one for a splat. A complex element is an array of its two parts. [Dense] takes
// a Go slice.
func (c *Context) DenseAttr(t Type, elements ...Attribute) *DenseAttr {
	return must(c.TryDenseAttr(t, elements...))
}

// TryDenseAttr is DenseAttr with an error.
func (c *Context) TryDenseAttr(t Type, elements ...Attribute) (*DenseAttr, error) {
	k, err := c.denseCodec(t)
	l := list{make([]byte, 0, 8*ordinary), append(make([]*Storage, 0, ordinary), storageOf(t))}
	for i := 0; i < len(elements) && err == nil; i++ {
		l, err = k.add(c, l, elements[i])
	}
	if err != nil {
		return nil, err
	}
	return c.dense(t, &k, l, len(elements), intern.Miss{})
}

// DenseAttrOfBytes returns the numbers that are given as in MLIR's hexadecimal form: all
// of them, or one for a splat. Each takes whole bytes, the lowest first, and its unused
// bits are ignored. But elements of one bit are packed eight to a byte, the first lowest,
// and their splat is the byte 0x00 or 0xFF.
func (c *Context) DenseAttrOfBytes(t Type, raw []byte) *DenseAttr {
	return must(c.TryDenseAttrOfBytes(t, raw))
}

// TryDenseAttrOfBytes is DenseAttrOfBytes with an error.
func (c *Context) TryDenseAttrOfBytes(t Type, raw []byte) (*DenseAttr, error) {
	k, err := c.denseCodec(t)
	if err != nil {
		return nil, err
	}
	want, _ := t.(ShapedType).Shape().NumElements()
	n := len(raw) / max(k.parts*k.size(), 1)
	switch {
	case k.scalar == nil:
		return nil, errNotOf("numbers", t)
	case k.packsBits() && len(raw) == 1 && (raw[0] == 0 || raw[0] == 0xff):
		return c.denseOfWholeBytes(t, &k, raw)
	case k.packsBits() && uint64(len(raw)) == (uint64(want)+7)/8:
		return c.denseOfWholeBytes(t, &k, k.unpackBits(make([]byte, 0, 8*ordinary), raw, int(want)))
	case k.packsBits() || len(raw) != n*k.parts*k.size() || n != 1 && int64(n) != want && k.width > 0:
		return nil, fmt.Errorf("ir: %d bytes are not the elements of %s", len(raw), brief(t))
	}
	return c.denseOfWholeBytes(t, &k, raw)
}

// denseOfWholeBytes interns all the elements, or one that stands for all. Each scalar in raw takes whole bytes.
func (c *Context) denseOfWholeBytes(t Type, k *codec, raw []byte) (*DenseAttr, error) {
	n := 1
	if k.width > 0 {
		n = len(raw) / (k.parts * k.size())
	}
	l := k.fromBytes(c, list{raw, []*Storage{t.storage()}}, n, make([]byte, 0, 8*ordinary))
	return c.dense(t, k, l, n, intern.Miss{})
}

// packsBits reports whether MLIR's hexadecimal form has eight of these elements to a byte.
func (k *codec) packsBits() bool { return k.width == 1 && k.parts == 1 }

// fromBytes turns n elements in whole bytes, l.data, into their stored form. It does not
// change them, but copies them to the buffer if need be.
func (k *codec) fromBytes(c *Context, l list, n int, buffer []byte) list {
	if k.width%8 != 0 {
		l.data = append(buffer, l.data...)
		for i := k.size() - 1; i < len(l.data); i += k.size() {
			l.data[i] &= k.lastByte()
		}
	}
	if k.boxed() {
		for i := range n * k.parts {
			x := loadBig(string(l.data[i*k.size():][:k.size()]), k.width, k.integer.readsUnsigned())
			l.children = append(l.children, c.BigIntegerAttr(k.scalar, x).storage())
		}
		l.data = nil
	}
	return l
}

// Type returns the attribute's type, which is a [ShapedType].
func (a *DenseAttr) Type() Type { return a.typeAt(0) }

func (a *DenseAttr) shape() Shape { return a.Type().(ShapedType).Shape() }

func (a *DenseAttr) elements() elements {
	return elements{codecOf(a.Type().(ShapedType).Element()), &a.core}
}

// Len returns the number of elements, up to the largest int64.
func (a *DenseAttr) Len() int64 {
	n, _ := a.shape().NumElements()
	return n
}

// IsSplat reports whether there are elements, and all are equal.
func (a *DenseAttr) IsSplat() bool {
	e := a.elements()
	return e.stored() == 1
}

// At returns element i as an attribute. It panics if there is none. [Values] yields the
// elements as Go values.
func (a *DenseAttr) At(i int64) Attribute {
	e := a.elements()
	return e.attr(int(min(checkIndex(i, a.Len()), int64(e.stored()-1))))
}

// AppendBytes appends what [Context.DenseAttrOfBytes] takes. For strings that is nothing.
func (a *DenseAttr) AppendBytes(raw []byte) []byte {
	switch e, data := a.elements(), a.data(); {
	case e.packsBits() && len(data) == 1:
		return append(raw, 0xff*data[0])
	case e.packsBits():
		return e.packBits(raw, data, 1)
	case e.boxed() && e.width > 0:
		for i := range e.stored() * e.parts {
			raw = appendBig(raw, e.big(i), e.size())
			raw[len(raw)-1] &= e.lastByte()
		}
	default:
		return append(raw, data...)
	}
	return raw
}

// maxListed is the most numbers that are printed one by one.
const maxListed = syntax.MaxListed

func (a *DenseAttr) print(p *Printer, mayUseHex bool) {
	switch e := a.elements(); {
	case e.stored() == 1:
		e.print(p, 0)
	case e.stored() > maxListed && mayUseHex && e.packsBits():
		p.hex(string(a.AppendBytes(nil)))
	case e.stored() > maxListed && mayUseHex && !e.boxed():
		p.hex(a.data())
	case e.stored() > 0:
		p.nested(a.shape().Sizes(), func(i int) { e.print(p, i) })
	}
}

// nested prints the elements of a shape that has some, in a bracket for each dimension.
func (p *Printer) nested(sizes []int64, element func(i int)) {
	index, closed := make([]int64, len(sizes)), len(sizes)
	for i := 0; !p.full(); i++ {
		for range closed {
			p.Text("[")
		}
		element(i)
		for closed = 0; closed < len(sizes); closed++ {
			last := len(sizes) - 1 - closed
			index[last]++
			if index[last] < sizes[last] {
				break
			}
			index[last] = 0
			p.Text("]")
		}
		if closed == len(sizes) {
			return
		}
		p.Text(", ")
	}
}
