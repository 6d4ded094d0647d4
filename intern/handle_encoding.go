package intern

// This file is how a Handle is encoded. Unlike the handles of other tables it can be decoded, since its table is known.

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"reflect"

	"github.com/irintern/irintern/intern/internal/flat"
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

// MarshalBinary encodes the T, for gob. That may be made of strings, numbers, booleans, arrays, structs, and types with
// a MarshalBinary of their own. A pointer, an interface or an unexported field is an error unless it is zero, since
// it would not read back as an equal value.
func (h Handle[T]) MarshalBinary() ([]byte, error) {
	if h.n == nil {
		return nil, nil
	}
	return flat.Encode(new(h.Value()))
}

// UnmarshalBinary decodes the result of MarshalBinary, and sets h to its Handle.
func (h *Handle[T]) UnmarshalBinary(data []byte) error {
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
