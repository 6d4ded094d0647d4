package ir

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/irintern/irintern/intern"
)

// An IntegerAttr is an integer of an integer or index type. True and false are those
// of i1.
//
// A signless type takes a number that fits either as signed or as unsigned, and reads
// it back as signed; but i1 reads back as 0 or 1.
type IntegerAttr Storage

// An integer's data is its value in two's complement, in as few whole words as hold it,
// whatever the width of its type.
var integerKind *kind

func init() {
	integerKind = builtin("integer_attr", KindDef[*IntegerAttr]{
		Cast: func(s *Storage) *IntegerAttr { return (*IntegerAttr)(s) },
		Print: func(a *IntegerAttr, p *Printer) {
			t, _ := integerOf(a.child(0))
			if t.isBool() {
				p.bool(a.Bool())
				return
			}
			a.printValue(p)
			if p.style != elided || t != (integer{64, Signless, false}) {
				p.typeSuffix(a.Type())
			}
		},
		Rebuild: func(a *IntegerAttr, children []Interned) (Interned, error) {
			return a.Context().TryBigIntegerAttr(children[0].(Type), a.Big())
		},
	})
	integerKind.cached = func(s *Storage) bool {
		t, _ := integerOf(s.child(0))
		return t.isBool()
	}
}

// An integer describes an integer or index type.
type integer struct {
	width      int
	signedness Signedness
	index      bool
}

func integerOf(t *Storage) (_ integer, ok bool) {
	switch {
	case !t.made():
	case t.class().kind == integerTypeKind:
		word := t.int(0)
		return integer{int(word >> 2), Signedness(word & 3), false}, true
	case t.class().kind == indexKind:
		return integer{64, Signed, true}, true
	}
	return integer{}, false
}

func (t integer) isBool() bool { return t.width == 1 && t.signedness == Signless }

// readsUnsigned reports whether the top bit is a digit, rather than the sign.
func (t integer) readsUnsigned() bool { return t.signedness == Unsigned || t.isBool() }

// wrap returns the number that the low bits of x stand for in t, and whether x fits in t.
func (t integer) wrap(x int64) (_ int64, fits bool) {
	if t.width >= 64 {
		return x, x >= 0 || t.signedness != Unsigned
	}
	unused := 64 - t.width
	signed, unsigned := x<<unused>>unused, int64(uint64(x)<<unused>>unused)
	fits = signed == x && t.signedness != Unsigned || unsigned == x && t.signedness != Signed
	if t.readsUnsigned() {
		return unsigned, fits
	}
	return signed, fits
}

// wrapBig is wrap for any number. It does not change x.
func (t integer) wrapBig(x *big.Int) (_ *big.Int, fits bool) {
	switch {
	case x.Sign() < 0:
		return x, t.signedness != Unsigned && new(big.Int).Not(x).BitLen() < t.width
	case x.BitLen() != t.width || t.signedness != Signless:
		return x, x.BitLen() < t.width || x.BitLen() == t.width && t.signedness == Unsigned
	}
	return new(big.Int).Sub(x, powerOfTwo(t.width)), true
}

func powerOfTwo(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

// appendBig appends the low bytes of x in two's complement, the lowest first.
func appendBig(data []byte, x *big.Int, size int) []byte {
	if x.Sign() < 0 {
		x = new(big.Int).Add(x, powerOfTwo(8*size))
	}
	bytes := x.FillBytes(make([]byte, size))
	slices.Reverse(bytes)
	return append(data, bytes...)
}

// loadBig reads a number of so many bits, as appendBig writes it.
func loadBig(data string, width int, unsigned bool) *big.Int {
	bytes := []byte(data)
	slices.Reverse(bytes)
	x := new(big.Int).SetBytes(bytes)
	if !unsigned && width > 0 && x.BitLen() == width {
		x.Sub(x, powerOfTwo(width))
	}
	return x
}

func errNotOf(what string, t Type) error {
	return fmt.Errorf("ir: %s cannot be the type of %s", brief(t), what)
}

func errRange(x *big.Int, t Type) error {
	if x.BitLen() > 256 {
		return fmt.Errorf("ir: an integer of %d bits does not fit in %s", x.BitLen(), brief(t))
	}
	return fmt.Errorf("ir: %v does not fit in %s", x, brief(t))
}

// IntegerAttr returns an integer, which must fit in its type.
func (c *Context) IntegerAttr(t Type, value int64) *IntegerAttr {
	return must(c.TryIntegerAttr(t, value))
}

// TryIntegerAttr is IntegerAttr with an error.
func (c *Context) TryIntegerAttr(t Type, value int64) (*IntegerAttr, error) {
	data := word(value)
	s, miss := integerKind.table(c).PeekRefs([]intern.Ref{intern.RefOf(t)}, data[:])
	if s != nil {
		return (*IntegerAttr)(s), nil
	}
	typ := storageOf(t)
	integer, ok := integerOf(typ)
	if !ok {
		return nil, errNotOf("an integer", t)
	}
	wrapped, fits := integer.wrap(value)
	if !fits {
		return nil, errRange(big.NewInt(value), t)
	}
	if wrapped != value || intern.RefOf(typ) != intern.RefOf(t) {
		data, miss = word(wrapped), intern.Miss{}
	}
	s, err := integerKind.search(c, &miss, data[:], typ)
	return (*IntegerAttr)(s), err
}

// BigIntegerAttr is IntegerAttr for a number of any size.
func (c *Context) BigIntegerAttr(t Type, value *big.Int) *IntegerAttr {
	return must(c.TryBigIntegerAttr(t, value))
}

// TryBigIntegerAttr is BigIntegerAttr with an error.
func (c *Context) TryBigIntegerAttr(t Type, value *big.Int) (*IntegerAttr, error) {
	if value == nil {
		return nil, errors.New("ir: the integer is nil")
	}
	integer, ok := integerOf(storageOf(t))
	if !ok || value.IsInt64() {
		return c.TryIntegerAttr(t, value.Int64())
	}
	x, fits := integer.wrapBig(value)
	if !fits {
		return nil, errRange(value, t)
	}
	bits := x.BitLen()
	if x.Sign() < 0 {
		bits = new(big.Int).Not(x).BitLen()
	}
	s, err := integerKind.get(c, appendBig(nil, x, 8*(bits/64+1)), t.storage())
	return (*IntegerAttr)(s), err
}

// WrappedIntegerAttr returns the integer of type t that has the low bits of value, as its arithmetic would:
// 300 as an i8 is 44.
func (c *Context) WrappedIntegerAttr(t Type, value int64) *IntegerAttr {
	return must(c.TryWrappedIntegerAttr(t, value))
}

// TryWrappedIntegerAttr is WrappedIntegerAttr with an error.
func (c *Context) TryWrappedIntegerAttr(t Type, value int64) (*IntegerAttr, error) {
	integer, _ := integerOf(storageOf(t))
	wrapped, _ := integer.wrap(value)
	if wrapped >= 0 || integer.signedness != Unsigned {
		return c.TryIntegerAttr(t, wrapped)
	}
	return c.TryBigIntegerAttr(t, new(big.Int).Add(big.NewInt(wrapped), powerOfTwo(integer.width)))
}

// BoolAttr returns true or false.
func (c *Context) BoolAttr(value bool) *IntegerAttr {
	var bit int64
	if value {
		bit = 1
	}
	return c.bools[bit].common(c, func() *IntegerAttr { return c.IntegerAttr(c.IntegerType(1), bit) })
}

// Type returns the integer's type.
func (a *IntegerAttr) Type() Type { return a.typeAt(0) }

// Int64 returns the value, and whether it fits. If not, it returns the low 64 bits.
func (a *IntegerAttr) Int64() (value int64, fits bool) { return a.int(0), len(a.data()) == 8 }

// Big returns the value, as a new number.
func (a *IntegerAttr) Big() *big.Int { return loadBig(a.data(), 8*len(a.data()), false) }

// Bool reports whether the value is not zero.
func (a *IntegerAttr) Bool() bool { return a.int(0) != 0 || len(a.data()) > 8 }

func (a *IntegerAttr) printValue(p *Printer) {
	if value, fits := a.Int64(); fits {
		p.Int(value)
	} else {
		p.text = a.Big().Append(p.text, 10)
	}
}
