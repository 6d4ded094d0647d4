// Package encodingtest checks how a handle fares in JSON, XML and gob, in each place where a program may keep one.
// Its own tests cover the handles of packages intern, affine and sdbm.
// The oracle is a plain value, such as a string, in the same place.
package encodingtest

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// A format is a way to encode and decode.
type format struct {
	name   string
	encode func(v any) ([]byte, error)
	decode func(data []byte, into any) error
}

var (
	jsonFormat = format{"JSON", json.Marshal, json.Unmarshal}
	xmlFormat  = format{"XML", encodeXML, xml.Unmarshal}
	gobFormat  = format{"gob", encodeGob, decodeGob}
	formats    = []format{jsonFormat, xmlFormat, gobFormat}
)

// encodeXML names the outer element itself, so that the result does not depend on the name of a type.
func encodeXML(v any) ([]byte, error) {
	var out bytes.Buffer
	err := xml.NewEncoder(&out).EncodeElement(v, xml.StartElement{Name: xml.Name{Local: "top"}})
	return out.Bytes(), err
}

func encodeGob(v any) ([]byte, error) {
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(v)
	return out.Bytes(), err
}

func decodeGob(data []byte, into any) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(into)
}

// A place is where a program keeps a value.
type place struct {
	name string
	hold func(reflect.Value) reflect.Value // returns a new holder of the value
}

const (
	mapKey    = "map key"
	attribute = "attribute"
)

var places = []place{
	{"top level", func(v reflect.Value) reflect.Value { return v }},
	{"field", func(v reflect.Value) reflect.Value { return inField(v, "") }},
	{attribute, func(v reflect.Value) reflect.Value { return inField(v, `xml:",attr"`) }},
	{"pointer", func(v reflect.Value) reflect.Value { return inField(pointerTo(v), "") }},
	{"slice element", func(v reflect.Value) reflect.Value { return inField(inSlice(v), "") }},
	{mapKey, func(v reflect.Value) reflect.Value { return inMap(v, reflect.ValueOf(1)) }},
	{"map value", func(v reflect.Value) reflect.Value { return inMap(reflect.ValueOf("key"), v) }},
}

func inField(v reflect.Value, tag reflect.StructTag) reflect.Value {
	holder := reflect.New(reflect.StructOf([]reflect.StructField{{Name: "F", Type: v.Type(), Tag: tag}})).Elem()
	holder.Field(0).Set(v)
	return holder
}

// pointerTo returns v if it is a pointer, and otherwise a pointer to a copy.
func pointerTo(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Pointer {
		return v
	}
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}

func inSlice(v reflect.Value) reflect.Value {
	return reflect.Append(reflect.Zero(reflect.SliceOf(v.Type())), v)
}

// inMap returns the zero Value if key is of a type that no map takes.
func inMap(key, value reflect.Value) reflect.Value {
	if !key.Type().Comparable() {
		return reflect.Value{}
	}
	holder := reflect.MakeMap(reflect.MapOf(key.Type(), value.Type()))
	holder.SetMapIndex(key, value)
	return holder
}

// encodeAt encodes v in a place.
func (f format) encodeAt(p place, v any) ([]byte, error) {
	holder := p.hold(reflect.ValueOf(v))
	if !holder.IsValid() {
		return nil, fmt.Errorf("a %T cannot be a %s", v, p.name)
	}
	return f.encode(holder.Interface())
}

// needsText reports whether a format takes a struct in a place only if it has a MarshalText.
func (f format) needsText(p place) bool {
	return f.name == jsonFormat.name && p.name == mapKey || f.name == xmlFormat.name && p.name == attribute
}

// EncodesAs checks that JSON and XML write for a handle what they write for a plain value, and that gob refuses it.
// Where only text will do, a handle that has no MarshalText must be refused.
func EncodesAs(t *testing.T, handle, plain any) {
	t.Helper()
	_, hasText := handle.(interface{ MarshalText() ([]byte, error) })
	for _, f := range formats {
		for _, p := range places {
			got, err := f.encodeAt(p, handle)
			want, plainErr := f.encodeAt(p, plain)
			refused := plainErr != nil || f.name == gobFormat.name || f.needsText(p) && !hasText
			switch {
			case refused && err == nil:
				t.Errorf("%T, %s, %s: got %q, want an error", handle, f.name, p.name, got)
			case !refused && (err != nil || !bytes.Equal(got, want)):
				t.Errorf("%T, %s, %s: got %s and error %v, want %s", handle, f.name, p.name, got, err, want)
			}
		}
	}
}

// DoesNotEncode checks that every format refuses a handle, and that the error of JSON holds some advice.
func DoesNotEncode(t *testing.T, handle any, advice string) {
	t.Helper()
	for _, f := range formats {
		for _, p := range places {
			if got, err := f.encodeAt(p, handle); err == nil {
				t.Errorf("%T, %s, %s: got %q, want an error", handle, f.name, p.name, got)
			}
		}
	}
	if _, err := json.Marshal(handle); err == nil || !strings.Contains(err.Error(), advice) {
		t.Errorf("%T: the error is %v, and should say %q", handle, err, advice)
	}
}

// DoesNotDecode checks that no encoding of a plain value, or of an unrelated struct, decodes into the type of a handle,
// and that trying leaves the handle as it was. For the plain value, the errors of JSON and XML must hold some advice.
func DoesNotDecode(t *testing.T, handle, plain any, advice string) {
	t.Helper()
	before := snapshot(handle)
	for _, f := range formats {
		for _, p := range places {
			// The errors of gob are its own, and so are those of JSON for a map whose keys are pointers.
			advises := f.name != gobFormat.name && p.name != mapKey
			for _, err := range f.decodeAt(p, plain, handle) {
				if err == nil || advises && !strings.Contains(err.Error(), advice) {
					t.Errorf("%T, %s, %s: the error is %v, and should say %q", handle, f.name, p.name, err, advice)
				}
			}
			for _, err := range f.decodeAt(p, struct{ Unrelated int }{1}, handle) {
				if err == nil {
					t.Errorf("%T, %s, %s: a struct decodes with no error", handle, f.name, p.name)
				}
			}
		}
	}
	if after := snapshot(handle); after != before {
		t.Errorf("decoding changed a %T from %s to %s", handle, before, after)
	}
}

// snapshot returns the fields of a handle, or of what it points to.
func snapshot(handle any) string {
	return fmt.Sprintf("%#v", reflect.Indirect(reflect.ValueOf(handle)))
}

// decodeAt encodes a plain value in a place. It returns the results of decoding that into an empty holder of the
// handle's type, and into one that has the handle. There are none if the plain value cannot be in that place.
func (f format) decodeAt(p place, plain, handle any) []error {
	data, err := f.encodeAt(p, plain)
	full := p.hold(reflect.ValueOf(handle))
	if err != nil || !full.IsValid() {
		return nil
	}
	empty := reflect.New(full.Type())
	if full.Kind() == reflect.Pointer {
		empty = reflect.New(full.Type().Elem())
	}
	return []error{f.decode(data, empty.Interface()), f.decode(data, pointerTo(full).Interface())}
}
