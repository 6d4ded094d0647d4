package ir

import (
	"fmt"
	"math/big"

	"github.com/irintern/irintern/ir/internal/floats"
)

// A codec says how the elements of one type are stored. An element is one scalar, or two
// if it is complex.
//
// Numbers are packed: each takes whole bytes, the lowest first, and its unused bits are
// zero. Strings, and integers so wide that a short text would take a huge space, are
// boxed: each is an attribute among the children.
type codec struct {
	scalar  Type // nil for strings
	integer integer
	float   *floats.Format
	width   int
	parts   int
}

const maxPackedWidth = 4096

func codecOf(element Type) codec {
	k := codec{scalar: element, parts: 1}
	if complex, ok := element.(*ComplexType); ok {
		k.scalar = complex.Element()
		k.parts = 2
	}
	if float, ok := k.scalar.(*FloatType); ok {
		k.float, k.width = float.format(), float.Width()
	} else if integer, ok := integerOf(storageOf(k.scalar)); ok {
		k.integer, k.width = integer, integer.width
	} else {
		k.scalar = nil
	}
	return k
}

func (k *codec) boxed() bool     { return k.width == 0 || k.width > maxPackedWidth }
func (k *codec) isInteger() bool { return k.scalar != nil && k.float == nil }

// size returns the bytes of a packed scalar.
func (k *codec) size() int { return (k.width + 7) / 8 }

// appendInt packs an integer that fits.
func (k *codec) appendInt(data []byte, x int64) []byte {
	for i := range k.size() {
		data = append(data, byte(x>>min(8*i, 63)))
	}
	data[len(data)-1] &= k.lastByte()
	return data
}

// lastByte is a mask of the bits that a scalar uses in its last byte.
func (k *codec) lastByte() byte { return 0xff >> (8*k.size() - k.width) }

// A list is the storage of some elements.
type list struct {
	data     []byte
	children []*Storage // the first is the attribute's type
}

// add appends an element that is given as an attribute. A complex one is an array of two.
func (k *codec) add(c *Context, l list, element Attribute) (list, error) {
	parts := []*Storage{storageOf(element)}
	if err := c.own(parts[0]); err != nil {
		return l, err
	}
	if pair, _ := element.(*ArrayAttr); k.parts == 2 && pair != nil && pair.Len() == 2 {
		parts = []*Storage{pair.child(0), pair.child(1)}
	}
	for _, s := range parts {
		if err := k.check(s); err != nil || len(parts) != k.parts {
			return l, errNot(element.storage(), "an element of this type")
		}
		switch {
		case k.boxed():
			l.children = append(l.children, s)
		case k.float != nil:
			l.data = append(l.data, s.data()...)
		case len(s.data()) == 8:
			l.data = k.appendInt(l.data, s.int(0))
		default:
			l.data = appendBig(l.data, (*IntegerAttr)(s).Big(), k.size())
			l.data[len(l.data)-1] &= k.lastByte()
		}
	}
	return l, nil
}

// check checks that s is a scalar of the codec's type.
func (k *codec) check(s *Storage) error {
	if k.scalar == nil {
		return checkPlain(s, "a string element")
	}
	if !is[*IntegerAttr](s) && !is[*FloatAttr](s) || s.child(0) != k.scalar.storage() {
		return errNot(s, "an element of type "+brief(k.scalar))
	}
	return nil
}

// elements reads the storage of a dense attribute or a dense array.
type elements struct {
	codec
	of *core
}

// stored returns the number of elements that are stored.
func (e *elements) stored() int {
	if e.boxed() {
		return (e.of.len() - 1) / e.parts
	}
	return len(e.of.data()) / (e.parts * e.size())
}

func (e *elements) packed(i int) string { return e.of.data()[i*e.size():][:e.size()] }

func (e *elements) big(i int) *big.Int {
	if e.boxed() {
		return (*IntegerAttr)(e.of.child(1 + i)).Big()
	}
	return loadBig(e.packed(i), e.width, e.integer.readsUnsigned())
}

// int returns scalar i if it fits, and otherwise its low bits.
func (e *elements) int(i int) (x int64, fits bool) {
	if e.boxed() || e.width > 64 {
		wide := e.big(i)
		return wide.Int64(), wide.IsInt64()
	}
	x, unused := int64(floats.Load(e.packed(i)).Low), 64-e.width
	if e.integer.readsUnsigned() {
		return x, x >= 0
	}
	return x << unused >> unused, true
}

func (e *elements) float64(i int) float64 { return e.float.Float64(floats.Load(e.packed(i))) }

func (e *elements) scalarAttr(i int) Attribute {
	switch c := e.of.Context(); {
	case e.boxed():
		return e.of.attrAt(1 + i)
	case e.float != nil:
		b := floats.Load(e.packed(i))
		return c.FloatAttrOfBits(e.scalar, b.High, b.Low)
	default:
		if x, fits := e.int(i); fits {
			return c.IntegerAttr(e.scalar, x)
		}
		return c.BigIntegerAttr(e.scalar, e.big(i))
	}
}

// attr returns stored element i, as add takes it.
func (e *elements) attr(i int) Attribute {
	if e.parts == 2 {
		return e.of.Context().ArrayAttr(e.scalarAttr(2*i), e.scalarAttr(2*i+1))
	}
	return e.scalarAttr(i)
}

func (e *elements) printScalar(p *Printer, i int) {
	switch {
	case e.scalar == nil:
		p.Quoted(e.of.child(1 + i).data())
	case e.float != nil:
		p.float(e.float, floats.Load(e.packed(i)))
	case e.width == 1:
		p.bool(e.packed(i) != "\x00")
	default:
		if x, fits := e.int(i); fits {
			p.Int(x)
		} else {
			p.text = e.big(i).Append(p.text, 10)
		}
	}
}

func (e *elements) print(p *Printer, i int) {
	if e.parts == 1 {
		e.printScalar(p, i)
		return
	}
	p.Text("(")
	e.printScalar(p, 2*i)
	p.Text(",")
	e.printScalar(p, 2*i+1)
	p.Text(")")
}

// rebuild returns e's data with new children, for Replace. It is an error if to is of another element type.
func (e *elements) rebuild(to codec, children []Interned) (list, error) {
	if to.scalar != e.scalar || to.parts != e.parts {
		return list{}, fmt.Errorf("ir: cannot change the element type of %s", brief(e.of.storage().handle()))
	}
	l := list{[]byte(e.of.data()), appendStorage(nil, children)}
	for _, s := range l.children[1:] {
		if err := to.check(s); err != nil {
			return l, err
		}
	}
	return l, nil
}
