// Package flat encodes a comparable value as bytes. It stands in for a nested gob stream, since importing gob would
// add to the size and the start-up of every program that interns.
//
// The format is the byte 1, and then each leaf of the value that is not zero, as a path and a text. Each of those has its
// length before it, as a varint. A path is such as ".Zone.Names[2]". A leaf is a string, a number, a boolean, or
// a value with its own GobEncode or MarshalBinary. As in gob, decoding passes over the paths that the type does not have.
package flat

import (
	"encoding"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
)

const version = 1

// mostNested bounds a leaf with a GobEncode. Such leaves may nest without end, and decoding recurses into each.
const mostNested = 256 << 10

var errNested = errors.New("it takes more than 256 KiB")

// An ownForm is the methods by which a value encodes and decodes itself.
type ownForm struct {
	encode func() ([]byte, error)
	decode func([]byte) error
	most   int // bytes
}

type gobber interface {
	GobEncode() ([]byte, error)
	GobDecode([]byte) error
}

type marshaler interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

// ownFormOf returns that of an addressable value, or nil. The methods of an embedded field do not count, since they would
// leave out the other fields.
func ownFormOf(v reflect.Value) *ownForm {
	for i := 0; v.Kind() == reflect.Struct && i < v.NumField(); i++ {
		if v.Type().Field(i).Anonymous && v.Field(i).CanInterface() && ownFormOf(v.Field(i)) != nil {
			return nil
		}
	}
	switch pointer := v.Addr().Interface().(type) {
	case gobber:
		return &ownForm{pointer.GobEncode, pointer.GobDecode, mostNested}
	case marshaler:
		return &ownForm{pointer.MarshalBinary, pointer.UnmarshalBinary, math.MaxInt}
	}
	return nil
}

// eachLeaf visits the parts of an addressable value that are not taken apart. An unexported field is one.
func eachLeaf(v reflect.Value, path string, visit func(leaf reflect.Value, path string) error) (err error) {
	if !v.CanInterface() {
		return visit(v, path)
	}
	hasOwnForm := ownFormOf(v) != nil
	switch {
	case !hasOwnForm && v.Kind() == reflect.Array:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = eachLeaf(v.Index(i), path+"["+strconv.Itoa(i)+"]", visit)
		}
	case !hasOwnForm && v.Kind() == reflect.Struct:
		for i := 0; i < v.NumField() && err == nil; i++ {
			err = eachLeaf(v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
	default:
		err = visit(v, path)
	}
	return err
}

// Encode returns the bytes of *value.
func Encode[T comparable](value *T) ([]byte, error) {
	data := []byte{version}
	err := eachLeaf(reflect.ValueOf(value).Elem(), "", func(leaf reflect.Value, path string) error {
		if leaf.IsZero() {
			return nil
		}
		text, err := textOf(leaf)
		if err != nil {
			return fmt.Errorf("intern: cannot encode %v%s: %w", reflect.TypeFor[T](), path, err)
		}
		data = appendText(appendText(data, path), text)
		return nil
	})
	return data, err
}

func appendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

var errUnexported = errors.New("the field is not exported")

func errNoForm(leaf reflect.Value) error {
	return fmt.Errorf("a value of type %v would not read back as an equal value", leaf.Type())
}

func textOf(leaf reflect.Value) (string, error) {
	if !leaf.CanInterface() {
		return "", errUnexported
	}
	if form := ownFormOf(leaf); form != nil {
		data, err := form.encode()
		if len(data) > form.most {
			return "", errNested
		}
		return string(data), err
	}
	switch {
	case leaf.Kind() == reflect.String:
		return leaf.String(), nil
	case leaf.Kind() == reflect.Bool:
		return strconv.FormatBool(leaf.Bool()), nil
	case leaf.CanInt():
		return strconv.FormatInt(leaf.Int(), 10), nil
	case leaf.CanUint():
		return strconv.FormatUint(leaf.Uint(), 10), nil
	case leaf.CanFloat():
		return strconv.FormatFloat(leaf.Float(), 'g', -1, 64), nil
	case leaf.CanComplex():
		return strconv.FormatComplex(leaf.Complex(), 'g', -1, 128), nil
	}
	return "", errNoForm(leaf)
}

// Decode fills in *value, which is zero, from the result of Encode.
func Decode[T comparable](data []byte, value *T) error {
	texts, err := split(data)
	if err != nil {
		return fmt.Errorf("intern: cannot decode %v: %w", reflect.TypeFor[T](), err)
	}
	matched := 0
	err = eachLeaf(reflect.ValueOf(value).Elem(), "", func(leaf reflect.Value, path string) error {
		text, ok := texts[path]
		if !ok {
			return nil
		}
		matched++
		if err := setText(leaf, text); err != nil {
			return fmt.Errorf("intern: cannot decode %v%s: %w", reflect.TypeFor[T](), path, err)
		}
		return nil
	})
	if err == nil && matched == 0 && len(texts) > 0 {
		return fmt.Errorf("intern: cannot decode %v: the data is of another type", reflect.TypeFor[T]())
	}
	return err
}

var errFormat = errors.New("the data is cut short, or is not that of a Handle")

// split returns the text of each path.
func split(data []byte) (map[string][]byte, error) {
	if len(data) == 0 || data[0] != version {
		return nil, errFormat
	}
	texts := map[string][]byte{}
	for rest := data[1:]; len(rest) > 0; {
		var pair [2][]byte
		for i := range pair {
			length, n := binary.Uvarint(rest)
			if n <= 0 || length > uint64(len(rest)-n) {
				return nil, errFormat
			}
			end := n + int(length)
			pair[i], rest = rest[n:end], rest[end:]
		}
		texts[string(pair[0])] = pair[1]
	}
	return texts, nil
}

func setText(leaf reflect.Value, data []byte) error {
	if !leaf.CanInterface() {
		return errUnexported
	}
	if form := ownFormOf(leaf); form != nil {
		if len(data) > form.most {
			return errNested
		}
		return form.decode(data)
	}
	text := string(data)
	switch {
	case leaf.Kind() == reflect.String:
		leaf.SetString(text)
		return nil
	case leaf.Kind() == reflect.Bool:
		b, err := strconv.ParseBool(text)
		leaf.SetBool(b)
		return err
	case leaf.CanInt():
		n, err := strconv.ParseInt(text, 10, leaf.Type().Bits())
		leaf.SetInt(n)
		return err
	case leaf.CanUint():
		n, err := strconv.ParseUint(text, 10, leaf.Type().Bits())
		leaf.SetUint(n)
		return err
	case leaf.CanFloat():
		x, err := strconv.ParseFloat(text, leaf.Type().Bits())
		leaf.SetFloat(x)
		return err
	case leaf.CanComplex():
		z, err := strconv.ParseComplex(text, leaf.Type().Bits())
		leaf.SetComplex(z)
		return err
	}
	return errNoForm(leaf)
}
