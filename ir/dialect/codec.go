package dialect

import (
	"encoding/binary"
	"fmt"
	"reflect"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
)

// A Codec says which attributes a part may hold, and converts them to and from a Go type.
type Codec[T any] struct {
	// What ends the sentence "It must be".
	What   string
	Decode func(ir.Attribute) (value T, ok bool)
	// Encode may return nil, for a value that means that the attribute is absent.
	Encode func(*ir.Context, T) ir.Attribute

	// Write and Read, if they are not nil, give the attribute a short form in a custom syntax. Starts lists the tokens
	// that this may start with. There, "0" stands for any number.
	Write  func(T, *ir.Printer)
	Read   func(ir.Parser) T
	Starts []string
	// IsFlag says that in a custom syntax the attribute has no text of its own. T is bool, and the attribute is true
	// if its optional group is there.
	IsFlag bool
}

// Where returns a codec that takes only the values that pass a test.
func (c *Codec[T]) Where(what string, test func(T) bool) *Codec[T] {
	narrow := *c
	narrow.What = what
	narrow.Decode = func(a ir.Attribute) (T, bool) {
		value, ok := c.Decode(a)
		return value, ok && test(value)
	}
	return &narrow
}

// anyCodec is a *Codec of any Go type.
type anyCodec interface {
	what() string
	goType() reflect.Type
	isFlag() bool
	accepts(ir.Attribute) bool
	// starts returns nil if the attribute has no short form.
	starts() []string
	// survives reports whether the short form of an accepted attribute reads back as that attribute.
	survives(ir.Attribute) bool
	write(ir.Attribute, *ir.Printer)
	read(ir.Parser) ir.Attribute
}

func (c *Codec[T]) what() string         { return c.What }
func (c *Codec[T]) goType() reflect.Type { return reflect.TypeFor[T]() }

func (c *Codec[T]) isFlag() bool { return c.IsFlag }

func (c *Codec[T]) accepts(a ir.Attribute) bool {
	_, ok := c.Decode(a)
	return ok
}

func (c *Codec[T]) starts() []string {
	if c.Write == nil || c.Read == nil {
		return nil
	}
	return c.Starts
}

func (c *Codec[T]) survives(a ir.Attribute) bool {
	if c.starts() == nil && !c.IsFlag {
		return true
	}
	value, _ := c.Decode(a)
	return c.Encode(a.Context(), value) == a
}

func (c *Codec[T]) write(a ir.Attribute, p *ir.Printer) {
	if c.starts() == nil {
		p.Value(a)
		return
	}
	value, _ := c.Decode(a)
	c.Write(value, p)
}

// read also takes the full form of a dialect's attribute, or an alias.
func (c *Codec[T]) read(p ir.Parser) ir.Attribute {
	if flag, ok := anyCodec(c).(*Codec[bool]); ok && c.IsFlag {
		return flag.Encode(p.Context(), true)
	}
	if c.starts() == nil || p.Sees("#") {
		return p.Attribute()
	}
	return c.Encode(p.Context(), c.Read(p))
}

// AttrOf returns the codec of the attributes of one kind, such as *ir.ArrayAttr. Go code sees them as they are.
func AttrOf[A ir.Attribute](what string) *Codec[A] {
	return &Codec[A]{
		What: what,
		Decode: func(a ir.Attribute) (A, bool) {
			typed, ok := a.(A)
			return typed, ok
		},
		Encode: func(_ *ir.Context, a A) ir.Attribute { return a },
	}
}

// TypeAttrOf returns the codec of the attributes that hold a type of one kind.
func TypeAttrOf[T ir.Type](what string) *Codec[T] {
	return &Codec[T]{
		What: what,
		Decode: func(a ir.Attribute) (t T, ok bool) {
			if holder, isType := a.(*ir.TypeAttr); isType {
				t, ok = holder.Value().(T)
			}
			return t, ok
		},
		Encode: func(c *ir.Context, t T) ir.Attribute { return c.TypeAttr(t) },
	}
}

// IntAttrOf returns the codec of the integers of one type, of at most 64 bits. The short form has no type.
func IntAttrOf(t Constraint) *Codec[int64] {
	return &Codec[int64]{
		What: "an integer of type " + t.What,
		Decode: func(a ir.Attribute) (int64, bool) {
			if integer, ok := a.(*ir.IntegerAttr); ok && t.accepts(integer.Type()) {
				return integer.Int64()
			}
			return 0, false
		},
		Encode: func(c *ir.Context, x int64) ir.Attribute {
			a := c.IntegerAttr(t.Only(c), x)
			if stored, _ := a.Int64(); stored != x {
				panic(fmt.Errorf("dialect: %d would read back from an %s as %d", x, t.What, stored))
			}
			return a
		},
		Write: func(x int64, p *ir.Printer) { p.Int(x) },
		Read: func(p ir.Parser) int64 {
			switch {
			case p.Accept("false"):
				return 0
			case p.Accept("true"):
				return -1 // MLIR reads one bit, and extends its sign
			}
			at := p.Position()
			x, fits := p.Literal(t.Only(p.Context())).(*ir.IntegerAttr)
			if !fits {
				p.Failf(at, "expected an integer")
			}
			value, _ := x.Int64()
			return value
		},
		Starts: []string{anyNumber},
	}
}

// Integer takes the signless integer type of one width.
func Integer(width int) Constraint {
	return Exactly(fmt.Sprint("i", width), func(c *ir.Context) ir.Type { return c.IntegerType(width) })
}

// Common codecs.
var (
	AnyAttr   = AttrOf[ir.Attribute]("an attribute")
	Int32Attr = IntAttrOf(Integer(32))
	Int64Attr = IntAttrOf(Integer(64))
	// Int32sAttr and Int64sAttr are dense arrays. The short form is [1, 2].
	Int32sAttr = denseArray(32)
	Int64sAttr = denseArray(64)

	BoolAttr = &Codec[bool]{
		What: "true or false",
		Decode: func(a ir.Attribute) (value, ok bool) {
			c := a.Context()
			value = a == ir.Attribute(c.BoolAttr(true))
			return value, value || a == ir.Attribute(c.BoolAttr(false))
		},
		Encode: func(c *ir.Context, value bool) ir.Attribute { return c.BoolAttr(value) },
	}

	StringAttr = &Codec[string]{
		What:   "a string",
		Decode: decodeString,
		Encode: encodeString,
		Write:  func(s string, p *ir.Printer) { p.Quoted(s) },
		Read: func(p ir.Parser) string {
			if !p.Sees(`"`) {
				p.Expect(`"`)
			}
			return p.Name()
		},
		Starts: []string{`"`},
	}

	// SymbolNameAttr is the string that names a symbol where it is defined. The short form is @name.
	SymbolNameAttr = &Codec[string]{
		What: "a string", Decode: decodeString, Encode: encodeString,
		Write: writeSymbol, Read: readSymbol, Starts: []string{"@"},
	}

	// SymbolRefAttr is a reference to a symbol of the nearest table.
	SymbolRefAttr = &Codec[string]{
		What: "a symbol with no nested name",
		Decode: func(a ir.Attribute) (string, bool) {
			if ref, ok := a.(*ir.SymbolRefAttr); ok && ref.Len() == 1 {
				return ref.At(0), true
			}
			return "", false
		},
		Encode: func(c *ir.Context, name string) ir.Attribute { return c.SymbolRefAttr(name) },
		Write:  writeSymbol, Read: readSymbol, Starts: []string{"@"},
	}

	AffineMapAttr = &Codec[affine.Map]{
		What: "an affine map",
		Decode: func(a ir.Attribute) (affine.Map, bool) {
			if holder, ok := a.(*ir.AffineMapAttr); ok {
				return holder.Map(), true
			}
			return affine.Map{}, false
		},
		Encode: func(c *ir.Context, m affine.Map) ir.Attribute { return c.AffineMapAttr(m) },
	}
)

// unit is the codec of a [Flag].
var unit = &Codec[bool]{
	What:   "unit",
	IsFlag: true,
	Decode: func(a ir.Attribute) (value, ok bool) {
		_, ok = a.(*ir.UnitAttr)
		return ok, ok
	},
	Encode: func(c *ir.Context, present bool) ir.Attribute {
		if present {
			return c.UnitAttr()
		}
		return nil
	},
}

func decodeString(a ir.Attribute) (string, bool) {
	if s, ok := a.(*ir.StringAttr); ok {
		return s.Value(), true
	}
	return "", false
}

func encodeString(c *ir.Context, s string) ir.Attribute { return c.StringAttr(s) }

func writeSymbol(name string, p *ir.Printer) {
	p.Text("@")
	p.Name(name)
}

func readSymbol(p ir.Parser) string {
	p.Expect("@")
	return p.Name()
}

// integers is a dense array of 32-bit or 64-bit integers, read in place.
type integers struct {
	data  string
	width int
}

func integersOf(a ir.Attribute, width int) (_ integers, ok bool) {
	array, ok := a.(*ir.DenseArrayAttr)
	if !ok || array.Element() != ir.Type(array.Context().IntegerType(width)) {
		return integers{width: width}, false
	}
	return integers{(*ir.Storage)(array).Data(), width}, true
}

func (a integers) len() int { return len(a.data) / (a.width / 8) }

func (a integers) at(i int) int64 {
	if a.width == 32 {
		return int64(int32(binary.LittleEndian.Uint32([]byte(a.data[4*i : 4*i+4]))))
	}
	return int64(binary.LittleEndian.Uint64([]byte(a.data[8*i : 8*i+8])))
}

func denseArray(width int) *Codec[[]int64] {
	element := IntAttrOf(Integer(width))
	return &Codec[[]int64]{
		What: fmt.Sprintf("an array<i%d>", width),
		Decode: func(a ir.Attribute) ([]int64, bool) {
			array, ok := integersOf(a, width)
			values := make([]int64, array.len())
			for i := range values {
				values[i] = array.at(i)
			}
			return values, ok
		},
		Encode: func(c *ir.Context, values []int64) ir.Attribute {
			return ir.DenseArray(c, c.IntegerType(width), values)
		},
		Write: func(values []int64, p *ir.Printer) {
			p.Text("[")
			p.List(len(values), func(i int) { p.Int(values[i]) })
			p.Text("]")
		},
		Read: func(p ir.Parser) (values []int64) {
			p.List("[]", func() { values = append(values, element.Read(p)) })
			return values
		},
		Starts: []string{"["},
	}
}
