package intern

// This file is how handles are encoded. Encoding writes the contents or fails, and decoding always fails.
//
// Users embed these types, and a promoted method can win over one that their own struct has. So each type has as
// few methods as will do:
//
//   - UnmarshalText stops XML and JSON, and UnmarshalBinary stops gob.
//   - UnmarshalJSON is only for types whose JSON need not be a string, where JSON would not call UnmarshalText.
//   - None is for encoding in gob, which by itself refuses a struct that has no exported field.
//   - Only String has MarshalText. For the others, log/slog would prefer it to their Format or String, and XML would
//     write a name that is not valid, such as <Value[int]>.

import (
	"encoding"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

var errDecode = errors.New("intern: a handle or a node has no table to be decoded into: decode the plain value and intern it")

// refuseJSON is the result of decoding data into a handle. By JSON's convention, null leaves a value as it is.
func refuseJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return errDecode
}

// MarshalText returns the text, so that JSON, logs and the like show that. It also lets a String be the key of
// a JSON object.
func (s String) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText returns an error, since there is no table to intern in. Decode a string and intern it.
func (*String) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [String.UnmarshalText], for gob.
func (*String) UnmarshalBinary([]byte) error { return errDecode }

// MarshalJSON encodes the elements as a slice of them. It is an error if they keep all that they hold in
// unexported fields.
func (s Slice[E]) MarshalJSON() ([]byte, error) { return encodeJSON(s.AppendTo([]E{})) }

// MarshalXML is as [Slice.MarshalJSON].
func (s Slice[E]) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return encodeXML(e, start, s.AppendTo(nil))
}

// UnmarshalText returns an error, since there is no table to intern in. Decode a []E and intern it.
func (*Slice[E]) UnmarshalText([]byte) error { return errDecode }

// UnmarshalJSON is as [Slice.UnmarshalText], except that null does nothing.
func (*Slice[E]) UnmarshalJSON(data []byte) error { return refuseJSON(data) }

// UnmarshalBinary is as [Slice.UnmarshalText], for gob.
func (*Slice[E]) UnmarshalBinary([]byte) error { return errDecode }

// MarshalJSON encodes the T. It is an error if that keeps all that it holds in unexported fields.
func (v Value[T]) MarshalJSON() ([]byte, error) { return encodeJSON(v.Value()) }

// MarshalXML is as [Value.MarshalJSON]. It writes an element. XML refuses a Value as an attribute, and skips it, as
// it does any struct, in a field that is tagged ",chardata" or ",cdata".
func (v Value[T]) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return encodeXML(e, start, v.Value())
}

// UnmarshalText returns an error, since there is no table to intern in. Decode a T and intern it.
func (*Value[T]) UnmarshalText([]byte) error { return errDecode }

// UnmarshalJSON is as [Value.UnmarshalText], except that null does nothing.
func (*Value[T]) UnmarshalJSON(data []byte) error { return refuseJSON(data) }

// UnmarshalBinary is as [Value.UnmarshalText], for gob.
func (*Value[T]) UnmarshalBinary([]byte) error { return errDecode }

// UnmarshalText returns an error, since decoding would change an interned node, or make one that is in no table.
// Decode a struct that embeds no Node, and intern that.
//
// A Node has no method for encoding. The key is in the fields of the node type, which encode as those of any struct.
func (*Node) UnmarshalText([]byte) error { return errDecode }

// UnmarshalJSON is as [Node.UnmarshalText], except that null does nothing.
func (*Node) UnmarshalJSON(data []byte) error { return refuseJSON(data) }

// UnmarshalBinary is as [Node.UnmarshalText], for gob.
func (*Node) UnmarshalBinary([]byte) error { return errDecode }

// MarshalJSON encodes the result of the node type's MarshalText. If there is none it returns an error, since the
// node's fields would leave out its key. A node type may also have a MarshalJSON of its own.
func (r *Record[T, E]) MarshalJSON() ([]byte, error) {
	text, err := r.nodeText()
	if err != nil {
		return nil, err
	}
	return json.Marshal(text)
}

// MarshalXML is as [Record.MarshalJSON].
func (r *Record[T, E]) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	text, err := r.nodeText()
	if err != nil {
		return err
	}
	return encodeXML(e, start, text)
}

// nodeText calls the node type's MarshalText, which JSON and XML pass over for the methods that Record promotes.
func (r *Record[T, E]) nodeText() (string, error) {
	n := r.Node()
	if n == nil {
		return "", fmt.Errorf("intern: cannot encode a %T that no table made", n)
	}
	marshaler, ok := any(n).(encoding.TextMarshaler)
	if !ok {
		return "", fmt.Errorf("intern: the key of a %T is not in its fields: give it a MarshalText, MarshalJSON or MarshalXML that writes the key", n)
	}
	text, err := marshaler.MarshalText()
	return string(text), err
}

// UnmarshalText is as [Node.UnmarshalText].
func (*Record[T, E]) UnmarshalText([]byte) error { return errDecode }

// UnmarshalJSON is as [Node.UnmarshalJSON].
func (*Record[T, E]) UnmarshalJSON(data []byte) error { return refuseJSON(data) }

// UnmarshalBinary is as [Node.UnmarshalBinary].
func (*Record[T, E]) UnmarshalBinary([]byte) error { return errDecode }

// encodeJSON encodes the contents of a handle. It passes their address, so that their methods on a pointer count.
func encodeJSON[T any](contents T) ([]byte, error) {
	data, err := json.Marshal(&contents)
	if err != nil {
		return nil, err
	}
	if err := checkVisible[json.Marshaler](reflect.ValueOf(&contents)); err != nil {
		return nil, err
	}
	return data, nil
}

// encodeXML is encodeJSON for XML.
func encodeXML[T any](e *xml.Encoder, start xml.StartElement, contents T) error {
	if err := checkVisible[xml.Marshaler](reflect.ValueOf(&contents)); err != nil {
		return err
	}
	// An element that is no field is named for its type, but a name cannot hold the brackets of Value[int].
	start.Name.Local, _, _ = strings.Cut(start.Name.Local, "[")
	return e.EncodeElement(&contents, start)
}

// checkVisible returns an error if v is, lists or points to a struct that holds something, and of which an encoder
// would write nothing. Marshaler is the interface by which a type gives that encoder its own form.
func checkVisible[Marshaler any](v reflect.Value) error {
	if !v.IsValid() || hasMethods[Marshaler](v) || hasMethods[encoding.TextMarshaler](v) {
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return checkVisible[Marshaler](v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if err := checkVisible[Marshaler](v.Index(i)); err != nil {
				return err
			}
		}
	case reflect.Struct:
		if !v.IsZero() && !slices.ContainsFunc(reflect.VisibleFields(v.Type()), isEncoded) {
			return fmt.Errorf("intern: cannot encode a %v: it has no exported field, and no method such as MarshalText", v.Type())
		}
	}
	return nil
}

// hasMethods reports whether v, or its address if it has one, implements an interface.
func hasMethods[Interface any](v reflect.Value) bool {
	want := reflect.TypeFor[Interface]()
	return v.Type().Implements(want) || v.CanAddr() && v.Addr().Type().Implements(want)
}

// isEncoded reports whether encoders write a field. Of an embedded struct, such as a Node, they write only its fields.
func isEncoded(f reflect.StructField) bool {
	embedsStruct := f.Anonymous && f.Type.Kind() == reflect.Struct
	return f.IsExported() && !embedsStruct
}
