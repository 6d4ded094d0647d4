package ir

import (
	"fmt"

	"github.com/irintern/irintern/ir/internal/floats"
)

// A FloatAttr is a float, keyed by its bits.
type FloatAttr Storage

// A float's data is its bits.
var floatKind *kind

func init() {
	floatKind = builtin("float_attr", KindDef[*FloatAttr]{
		Cast: func(s *Storage) *FloatAttr { return (*FloatAttr)(s) },
		Print: func(a *FloatAttr, p *Printer) {
			t := (*FloatType)(a.child(0))
			typed := p.style != elided || t.Format() != F64
			hex := p.float(t.format(), floats.Load(a.data()))
			if typed || hex {
				p.typeSuffix(t)
			}
		},
		Rebuild: func(a *FloatAttr, children []Interned) (Interned, error) {
			return a.Context().floatAttr(children[0].(Type), func(f *floats.Format) (floats.Bits, error) {
				return f.Convert((*FloatType)(a.child(0)).format(), floats.Load(a.data()))
			})
		},
	})
}

// float writes a number, and reports whether that is in hex. MLIR reads decimals through a float64. So a printout
// that is to lose nothing has hex for a wider number that would change on that way.
func (p *Printer) float(format *floats.Format, b floats.Bits) (hex bool) {
	text, hex := format.Text(b)
	if !hex && p.aliasing && format.Width() > 64 && !format.SurvivesFloat64(text, b) {
		text, hex = floats.Hex(b), true
	}
	p.Text(text)
	return hex
}

func (c *Context) floatAttr(t Type, bits func(*floats.Format) (floats.Bits, error)) (*FloatAttr, error) {
	float, _ := t.(*FloatType)
	if !float.storage().made() {
		return nil, errNotOf("a float", t)
	}
	b, err := bits(float.format())
	if err != nil {
		return nil, fmt.Errorf("ir: %w", err)
	}
	s, err := floatKind.get(c, float.format().Append(make([]byte, 0, 16), b), float.storage())
	return (*FloatAttr)(s), err
}

// FloatAttr returns the float of type t that is nearest to value, with ties to even.
// What is too large becomes an infinity, or NaN if t has none, or else t's largest
// number. A NaN or a negative number is an error if t has none.
func (c *Context) FloatAttr(t Type, value float64) *FloatAttr { return must(c.TryFloatAttr(t, value)) }

// TryFloatAttr is FloatAttr with an error.
func (c *Context) TryFloatAttr(t Type, value float64) (*FloatAttr, error) {
	return c.floatAttr(t, func(f *floats.Format) (floats.Bits, error) { return f.FromFloat64(value) })
}

// FloatAttrOfBits returns the float with a bit pattern. high holds the bits past 64.
func (c *Context) FloatAttrOfBits(t Type, high, low uint64) *FloatAttr {
	return must(c.TryFloatAttrOfBits(t, high, low))
}

// TryFloatAttrOfBits is FloatAttrOfBits with an error.
func (c *Context) TryFloatAttrOfBits(t Type, high, low uint64) (*FloatAttr, error) {
	return c.floatAttr(t, func(f *floats.Format) (floats.Bits, error) {
		b := floats.Bits{High: high, Low: low}
		if b.Len() > f.Width() {
			return b, fmt.Errorf("a pattern of %d bits does not fit in %s", b.Len(), f.Name)
		}
		return b, nil
	})
}

// Type returns the float's type.
func (a *FloatAttr) Type() Type { return a.typeAt(0) }

// Float64 returns the nearest float64, which is exact for all types but f80 and f128.
func (a *FloatAttr) Float64() float64 {
	return (*FloatType)(a.child(0)).format().Float64(floats.Load(a.data()))
}

// Bits returns the bit pattern. high holds the bits past 64.
func (a *FloatAttr) Bits() (high, low uint64) {
	b := floats.Load(a.data())
	return b.High, b.Low
}
