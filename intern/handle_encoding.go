package intern

// This file is how a Handle is encoded. Unlike the handles of other tables it can be decoded, since its table is known.

import (
	"encoding"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"reflect"

	"github.com/irintern/irintern/intern/internal/flat"
	"github.com/irintern/irintern/intern/internal/node"
)

// MarshalJSON encodes the T, or null for the zero Handle. It is an error if the T keeps all that it holds in unexported
// fields.
func (h Handle[T]) MarshalJSON() ([]byte, error) {
	if h.n == nil {
		return []byte("null"), nil
	}
	return encodeJSON(h.Value())
}

// UnmarshalJSON decodes a T, and sets h to its Handle. Fields that the data leaves out are zero. null gives the zero
// Handle.
func (h *Handle[T]) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		*h = Handle[T]{}
		return nil
	}
	return h.decode(func(value *T) error { return json.Unmarshal(data, value) })
}

// MarshalXML writes the T as an element, and nothing for the zero Handle. Its errors are those of MarshalJSON.
func (h Handle[T]) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	if h.n == nil {
		return nil
	}
	return encodeXML(e, start, h.Value())
}

// UnmarshalXML decodes a T from an element, and sets h to its Handle.
func (h *Handle[T]) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	return h.decode(func(value *T) error { return d.DecodeElement(value, &start) })
}

// MarshalText returns a string as it is, the text of a T that has a MarshalText, and the JSON of any other. It serves
// the key of a JSON object, and XML's attributes and character data.
func (h Handle[T]) MarshalText() ([]byte, error) {
	value := h.Value()
	if marshaler, ok := any(&value).(encoding.TextMarshaler); ok {
		return marshaler.MarshalText()
	}
	if node.IsText[T]() {
		return []byte(node.TextIn(&value)), nil
	}
	return encodeJSON(value)
}

// UnmarshalText decodes the result of MarshalText, and sets h to its Handle.
func (h *Handle[T]) UnmarshalText(text []byte) error {
	return h.decode(func(value *T) error {
		if unmarshaler, ok := any(value).(encoding.TextUnmarshaler); ok {
			return unmarshaler.UnmarshalText(text)
		}
		if node.IsText[T]() {
			*value = node.TextAs[T](string(text))
			return nil
		}
		return json.Unmarshal(text, value)
	})
}

// GobEncode encodes the T. That may be made of strings, numbers, booleans, arrays, structs, and types with a GobEncode
// or a MarshalBinary. A pointer, an interface or an unexported field is an error unless it is zero, since it would not
// read back as an equal value. So is a Handle of more than 256 KiB inside another.
func (h Handle[T]) GobEncode() ([]byte, error) {
	if h.n == nil {
		return nil, nil
	}
	return flat.Encode(new(h.Value()))
}

// GobDecode decodes the result of GobEncode, and sets h to its Handle.
func (h *Handle[T]) GobDecode(data []byte) error {
	if len(data) == 0 {
		*h = Handle[T]{}
		return nil
	}
	return h.decode(func(value *T) error { return flat.Decode(data, value) })
}

// decode sets h to the Handle of what a decoder reads.
func (h *Handle[T]) decode(read func(*T) error) error {
	var value T
	if err := read(&value); err != nil {
		return err
	}
	if layoutOf[T]().HasInterfaces() && !reflect.ValueOf(&value).Elem().Comparable() {
		return fmt.Errorf("intern: cannot decode a Handle[%v]: an interface in it would hold a list or an object", reflect.TypeFor[T]())
	}
	*h = Make(value)
	return nil
}
