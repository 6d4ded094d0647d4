package ir

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir/internal/floats"
)

// MaxWidth is the most bits in an integer type.
const MaxWidth = 1<<24 - 1

// Signedness says how an integer type reads its bits.
type Signedness uint8

// The signednesses, written i8, si8 and ui8.
const (
	Signless Signedness = iota
	Signed
	Unsigned
)

// String returns the name in lower case.
func (s Signedness) String() string { return nameOf(s, "signless", "signed", "unsigned") }

// An IntegerType has a width and a signedness.
type IntegerType Storage

var commonWidths = [...]int{32, 64, 1, 8, 16, 128}

var integerTypeKind = builtin("integer_type", KindDef[*IntegerType]{
	Cast: func(s *Storage) *IntegerType { return (*IntegerType)(s) },
	Print: func(t *IntegerType, p *Printer) {
		p.Text([...]string{"i", "si", "ui"}[t.Signedness()])
		p.Int(int64(t.Width()))
	},
})

func init() {
	integerTypeKind.cached = func(s *Storage) bool { return slices.Contains(commonWidths[:], (*IntegerType)(s).Width()) }
	floatTypeKind.cached = func(*Storage) bool { return true }
}

// IntegerType returns the signless type of a width from 0 to [MaxWidth], or the type of
// the one signedness that is given.
func (c *Context) IntegerType(width int, signedness ...Signedness) *IntegerType {
	return must(c.TryIntegerType(width, signedness...))
}

// TryIntegerType is IntegerType with an error.
func (c *Context) TryIntegerType(width int, signedness ...Signedness) (*IntegerType, error) {
	sign := Signless
	if len(signedness) > 0 {
		sign = signedness[0]
	}
	switch {
	case width < 0 || width > MaxWidth:
		return nil, pastLimit("an integer's width must be from 0 to %d, not %d", MaxWidth, width)
	case sign > Unsigned || len(signedness) > 1:
		return nil, errors.New("ir: an integer has one signedness: Signless, Signed or Unsigned")
	}
	get := func() *IntegerType {
		return (*IntegerType)(must(integerTypeKind.get(c, appendInts(make([]byte, 0, 8), int64(width)<<2|int64(sign)))))
	}
	if i := slices.Index(commonWidths[:], width); i >= 0 {
		return c.integers[sign][i].common(c, get), nil
	}
	return get(), nil
}

// word returns the bytes that appendInts would append for x.
func word(x int64) (data [8]byte) {
	binary.LittleEndian.PutUint64(data[:], uint64(x))
	return data
}

// appendInts appends eight bytes for each number, the lowest first. core.int reads them back.
func appendInts(data []byte, values ...int64) []byte {
	for _, x := range values {
		data = binary.LittleEndian.AppendUint64(data, uint64(x))
	}
	return data
}

// IsType marks a [Type].
func (*IntegerType) IsType() {}

// Width returns the number of bits.
func (t *IntegerType) Width() int { return int(t.int(0) >> 2) }

// Signedness returns how the bits are read.
func (t *IntegerType) Signedness() Signedness { return Signedness(t.int(0) & 3) }

// An IndexType is the type of sizes and subscripts. Its constants have 64 bits.
type IndexType Storage

var indexKind = builtin("index_type", KindDef[*IndexType]{
	Cast:  func(s *Storage) *IndexType { return (*IndexType)(s) },
	Print: func(_ *IndexType, p *Printer) { p.Text("index") },
})

// IndexType returns index.
func (c *Context) IndexType() *IndexType {
	if t := c.index.Load(); t != nil {
		return t
	}
	return c.firstIndexType()
}

// firstIndexType is apart so that IndexType can be inlined.
func (c *Context) firstIndexType() *IndexType {
	return c.index.common(c, func() *IndexType { return (*IndexType)(must(indexKind.singleton(c))) })
}

// IsType marks a [Type].
func (*IndexType) IsType() {}

// A NoneType is the type that has no values.
type NoneType Storage

var noneKind = builtin("none_type", KindDef[*NoneType]{
	Cast:  func(s *Storage) *NoneType { return (*NoneType)(s) },
	Print: func(_ *NoneType, p *Printer) { p.Text("none") },
})

// NoneType returns none.
func (c *Context) NoneType() *NoneType { return (*NoneType)(must(noneKind.get(c, nil))) }

// IsType marks a [Type].
func (*NoneType) IsType() {}

// A FloatFormat is one of the builtin floating-point formats.
type FloatFormat uint8

// The formats, under MLIR's names.
const (
	F4E2M1FN FloatFormat = iota
	F6E2M3FN
	F6E3M2FN
	F8E3M4
	F8E4M3
	F8E4M3FN
	F8E4M3FNUZ
	F8E4M3B11FNUZ
	F8E5M2
	F8E5M2FNUZ
	F8E8M0FNU
	BF16
	F16
	TF32
	F32
	F64
	F80
	F128
)

// String returns the name of the format's type, such as f32.
func (f FloatFormat) String() string {
	if f > F128 {
		return nameOf(f)
	}
	return floats.Formats[f].Name
}

// A FloatType is the type of one [FloatFormat].
type FloatType Storage

var floatTypeKind = builtin("float_type", KindDef[*FloatType]{
	Cast:  func(s *Storage) *FloatType { return (*FloatType)(s) },
	Print: func(t *FloatType, p *Printer) { p.Text(t.format().Name) },
})

// FloatType returns the type of a format.
func (c *Context) FloatType(format FloatFormat) *FloatType { return must(c.TryFloatType(format)) }

// TryFloatType is FloatType with an error.
func (c *Context) TryFloatType(format FloatFormat) (*FloatType, error) {
	if format > F128 {
		return nil, fmt.Errorf("ir: %d is not a float format", format)
	}
	return c.floats[format].common(c, func() *FloatType { return (*FloatType)(must(floatTypeKind.get(c, []byte{byte(format)}))) }), nil
}

// IsType marks a [Type].
func (*FloatType) IsType() {}

// Format returns the type's format.
func (t *FloatType) Format() FloatFormat { return FloatFormat(t.data()[0]) }

func (t *FloatType) format() *floats.Format { return &floats.Formats[t.Format()] }

// Width returns the number of bits.
func (t *FloatType) Width() int { return t.format().Width() }

// Precision returns the bits of the significand, the leading one included.
func (t *FloatType) Precision() int { return t.format().Precision() }

// A ComplexType is a pair of integers or of floats.
type ComplexType Storage

var complexKind = builtin("complex_type", KindDef[*ComplexType]{
	Cast: func(s *Storage) *ComplexType { return (*ComplexType)(s) },
	Verify: func(t *ComplexType) error {
		switch t.Element().(type) {
		case *IntegerType, *FloatType:
			return nil
		}
		return errElement("complex number", t.Element())
	},
	Print: func(t *ComplexType, p *Printer) { p.children("complex<", &t.core, 0, 1, ">") },
})

func errElement(container string, element Type) error {
	return fmt.Errorf("ir: %s cannot be the element type of a %s", brief(element), container)
}

// ComplexType returns complex<element>.
func (c *Context) ComplexType(element Type) *ComplexType { return must(c.TryComplexType(element)) }

// TryComplexType is ComplexType with an error.
func (c *Context) TryComplexType(element Type) (*ComplexType, error) {
	s, err := getOf(complexKind, c, nil, element)
	return (*ComplexType)(s), err
}

// IsType marks a [Type].
func (*ComplexType) IsType() {}

// Element returns the type of each part.
func (t *ComplexType) Element() Type { return t.typeAt(0) }
