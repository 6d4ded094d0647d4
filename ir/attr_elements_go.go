package ir

import (
	"fmt"
	"iter"
	"math/big"

	"github.com/irintern/irintern/intern"
)

// Element is the Go types that elements are given and read as. Integers go with integer
// and index types, bool with integers of one bit, floats with float types, complex
// numbers with complex types of floats, and strings with the types that are not numbers.
// uint16 also goes with f16 and bf16, which Go lacks: it is then their bit pattern.
type Element interface {
	bool | string | int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 |
		float32 | float64 | complex64 | complex128
}

// Dense returns the elements of a type with a static shape: all of them, or one for a
// splat. Integers must fit, and floats are rounded, as for a single attribute.
func Dense[E Element](c *Context, t Type, values []E) *DenseAttr { return must(TryDense(c, t, values)) }

// TryDense is Dense with an error.
func TryDense[E Element](c *Context, t Type, values []E) (*DenseAttr, error) {
	if c == nil {
		return nil, errNilContext
	}
	var data []byte
	typ := storageOf(t)
	if typ != nil && typ.class().kind.shaped {
		data = nativeBytes(typ.native, values)
	}
	var miss intern.Miss
	if len(data) > 0 {
		var s *Storage
		if s, miss = denseKind.table(c).PeekRefs([]intern.Ref{intern.RefOf(typ)}, data); s != nil {
			return (*DenseAttr)(s), nil
		}
	}
	k, err := c.denseCodec(t)
	if err != nil {
		return nil, err
	}
	if data != nil {
		return c.dense(t, &k, list{data, []*Storage{typ}}, len(values), miss)
	}
	l, err := encode(c, &k, list{make([]byte, 0, 8*ordinary), append(make([]*Storage, 0, ordinary), t.storage())}, values)
	if err != nil {
		return nil, err
	}
	return c.dense(t, &k, l, len(values), intern.Miss{})
}

// DenseArray returns array<element: values>, as Dense does.
func DenseArray[E Element](c *Context, element Type, values []E) *DenseArrayAttr {
	return must(TryDenseArray(c, element, values))
}

// TryDenseArray is DenseArray with an error.
func TryDenseArray[E Element](c *Context, element Type, values []E) (*DenseArrayAttr, error) {
	if c == nil {
		return nil, errNilContext
	}
	var data []byte
	if typ := storageOf(element); typ != nil {
		data = nativeBytes(typ.native, values)
	}
	if len(data) > 0 {
		if s, _ := denseArrayKind.table(c).PeekRefs([]intern.Ref{intern.RefOf(element)}, data); s != nil {
			return (*DenseArrayAttr)(s), nil
		}
	}
	k, err := c.arrayCodec(element)
	if err != nil {
		return nil, err
	}
	l := list{data, []*Storage{element.storage()}}
	if l.data == nil {
		l.data = make([]byte, 0, 8*ordinary)
		l, err = encode(c, &k, l, values)
		if err != nil {
			return nil, err
		}
	}
	return c.denseArray(l)
}

// A goValue holds any Element, in the widest Go type of its family.
type goValue struct {
	family family
	int    int64
	huge   bool // int is a uint64 above every int64
	float  complex128
	text   string
}

type family uint8

const (
	boolFamily family = iota
	intFamily
	floatFamily
	complexFamily
	stringFamily
	halfFamily // a uint16 that is the bit pattern of an f16 or a bf16
)

func widen[E Element](value E) goValue {
	signed := func(x int64) goValue { return goValue{family: intFamily, int: x} }
	unsigned := func(x uint64) goValue { return goValue{family: intFamily, int: int64(x), huge: int64(x) < 0} }
	switch v := any(value).(type) {
	case bool:
		if v {
			return goValue{int: 1}
		}
	case string:
		return goValue{family: stringFamily, text: v}
	case int:
		return signed(int64(v))
	case int8:
		return signed(int64(v))
	case int16:
		return signed(int64(v))
	case int32:
		return signed(int64(v))
	case int64:
		return signed(v)
	case uint:
		return unsigned(uint64(v))
	case uint8:
		return unsigned(uint64(v))
	case uint16:
		return unsigned(uint64(v))
	case uint32:
		return unsigned(uint64(v))
	case uint64:
		return unsigned(v)
	case float32:
		return goValue{family: floatFamily, float: complex(float64(v), 0)}
	case float64:
		return goValue{family: floatFamily, float: complex(v, 0)}
	case complex64:
		return goValue{family: complexFamily, float: complex128(v)}
	case complex128:
		return goValue{family: complexFamily, float: v}
	}
	return goValue{}
}

// narrow undoes widen. It keeps an integer's low bits.
func narrow[E Element](v goValue) (value E) {
	switch p := any(&value).(type) {
	case *bool:
		*p = v.int != 0
	case *string:
		*p = v.text
	case *int:
		*p = int(v.int)
	case *int8:
		*p = int8(v.int)
	case *int16:
		*p = int16(v.int)
	case *int32:
		*p = int32(v.int)
	case *int64:
		*p = v.int
	case *uint:
		*p = uint(v.int)
	case *uint8:
		*p = uint8(v.int)
	case *uint16:
		*p = uint16(v.int)
	case *uint32:
		*p = uint32(v.int)
	case *uint64:
		*p = uint64(v.int)
	case *float32:
		*p = float32(real(v.float))
	case *float64:
		*p = real(v.float)
	case *complex64:
		*p = complex64(v.float)
	case *complex128:
		*p = v.float
	}
	return value
}

// suits returns E's family, and an error if E does not go with the codec's type.
func suits[E Element](k *codec) (family, error) {
	var zero E
	f := widen(zero).family
	if _, word := any(zero).(uint16); word && k.float != nil && k.width == 16 && k.parts == 1 {
		return halfFamily, nil
	}
	suitable := [...]bool{
		boolFamily:    k.packsBits(),
		intFamily:     k.isInteger() && k.parts == 1,
		floatFamily:   k.float != nil && k.parts == 1,
		complexFamily: k.float != nil && k.parts == 2,
		stringFamily:  k.scalar == nil,
	}
	if !suitable[f] {
		return f, fmt.Errorf("ir: the elements cannot be of Go's type %T", zero)
	}
	return f, nil
}

func encode[E Element](c *Context, k *codec, l list, values []E) (list, error) {
	family, err := suits[E](k)
	for i := 0; i < len(values) && err == nil; i++ {
		switch v := widen(values[i]); family {
		case stringFamily:
			l.children = append(l.children, c.StringAttr(v.text).storage())
		case boolFamily:
			l.data = append(l.data, byte(v.int))
		case halfFamily:
			l.data = k.appendInt(l.data, v.int)
		case intFamily:
			l, err = k.addInt(c, l, v)
		default:
			for _, part := range []float64{real(v.float), imag(v.float)}[:k.parts] {
				bits, err := k.float.FromFloat64(part)
				if err != nil {
					return l, fmt.Errorf("ir: element %d: %w", i, err)
				}
				l.data = k.float.Append(l.data, bits)
			}
		}
	}
	return l, err
}

func (k *codec) addInt(c *Context, l list, v goValue) (list, error) {
	if _, fits := k.integer.wrap(v.int); fits && !v.huge && !k.boxed() {
		l.data = k.appendInt(l.data, v.int)
		return l, nil
	}
	x := big.NewInt(v.int)
	if v.huge {
		x.SetUint64(uint64(v.int))
	}
	a, err := c.TryBigIntegerAttr(k.scalar, x)
	if err != nil {
		return l, err
	}
	return k.add(c, l, a)
}

// Elements is a *[DenseAttr] or a *[DenseArrayAttr].
type Elements interface {
	Attribute
	Len() int64
	At(i int64) Attribute

	elements() elements
}

// Values returns the elements as Go values, in order. It is an error if E does not go with
// their type, or is an integer narrower than that. Integers keep their bits, and floats are
// rounded to the nearest.
func Values[E Element](a Elements) (iter.Seq[E], error) {
	if storageOf(a) == nil {
		return nil, errNil
	}
	e := a.elements()
	family, err := suits[E](&e.codec)
	if err != nil {
		return nil, err
	}
	if family == intFamily && (e.width > 64 || e.width > 0 && widen(narrow[E](goValue{int: 1 << (e.width - 1)})).int == 0) {
		return nil, fmt.Errorf("ir: elements of %d bits do not fit in Go's type %T", e.width, *new(E))
	}
	return func(yield func(E) bool) {
		last := int64(e.stored() - 1)
		for n := range a.Len() {
			var v goValue
			switch i := int(min(n, last)); family {
			case stringFamily:
				v.text = e.of.child(1 + i).data()
			case floatFamily:
				v.float = complex(e.float64(i), 0)
			case complexFamily:
				v.float = complex(e.float64(2*i), e.float64(2*i+1))
			default:
				v.int, _ = e.int(i)
			}
			if !yield(narrow[E](v)) {
				return
			}
		}
	}, nil
}
