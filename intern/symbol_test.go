package intern

import (
	"bytes"
	"database/sql"
	"database/sql/driver"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"
	"weak"
)

func TestSymbolsAreEqualWhenTheirTextsAre(t *testing.T) {
	buffer := []byte("Pod")
	pod := SymBytes(buffer)
	copy(buffer, "Job")
	check(t, "the same text", pod, Sym("Pod"))
	check(t, "another text", pod == SymBytes(buffer), false)
	check(t, "the empty text", Sym(""), Symbol{})
	check(t, "order", fmt.Sprint(pod.Compare(Sym("Job")), pod.Compare(pod), Symbol{}.Compare(pod)), "1 0 -1")
	check(t, "printed", fmt.Sprintf("%v %q %#v %q", pod, pod, pod, Symbol{}), `Pod "Pod" intern.Sym("Pod") ""`)
	check(t, "allocations of a hit", testing.AllocsPerRun(100, func() { _ = new(Symbol).UnmarshalText([]byte("Pod")) }), 0)
	check(t, "held throughout", pod.String(), "Pod")
}

func TestASymbolStaysForAsLongAsItsString(t *testing.T) {
	text := Sym("only its string is kept").String()
	watched := weak.Make(Sym(text).text.n)
	for range 5 {
		heapBytes()
	}
	check(t, "the node", Sym(text).text.n, watched.Value())
	check(t, "the string", text, "only its string is kept")
	eventually(t, "it is freed", func() bool { return watched.Value() == nil })
}

// A codec is a way to write a value and read it back.
type codec struct {
	encode func(any) ([]byte, error)
	decode func([]byte, any) error
}

var (
	jsonCodec = codec{json.Marshal, json.Unmarshal}
	xmlCodec  = codec{xml.Marshal, xml.Unmarshal}
	gobCodec  = codec{
		func(v any) ([]byte, error) {
			var b bytes.Buffer
			err := gob.NewEncoder(&b).Encode(v)
			return b.Bytes(), err
		},
		func(data []byte, v any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) },
	}
)

// roundTrip checks that a value reads back, and returns its encoding.
func roundTrip[T any](t *testing.T, c codec, value T) string {
	t.Helper()
	data, err := c.encode(value)
	check(t, "the error of encoding", err, nil)
	written := string(data)
	var back T
	check(t, "the error of decoding", c.decode(data, &back), nil)
	clear(data)
	if !reflect.DeepEqual(back, value) {
		t.Fatalf("%v reads back as %v", value, back)
	}
	return written
}

func TestSymbolsReadAndWriteAsStrings(t *testing.T) {
	type object struct {
		Kind   Symbol
		Empty  Symbol
		Absent Symbol `json:",omitzero"`
		Labels map[Symbol]Symbol
	}
	o := object{Kind: Sym("P\"od"), Labels: map[Symbol]Symbol{Sym("app"): Sym("web"), {}: {}}}
	check(t, "JSON", roundTrip(t, jsonCodec, o), `{"Kind":"P\"od","Empty":"","Labels":{"":"","app":"web"}}`)
	o.Absent = Sym("\xff\x00")
	roundTrip(t, gobCodec, o)

	type element struct {
		Name  Symbol `xml:"name,attr"`
		Child Symbol
		Text  Symbol `xml:",chardata"`
	}
	check(t, "XML", roundTrip(t, xmlCodec, element{Sym("a"), Sym("<b>"), Sym("c")}), `<element name="a"><Child>&lt;b&gt;</Child>c</element>`)

	var log strings.Builder
	slog.New(slog.NewTextHandler(&log, nil)).Info("", "kind", Sym("a b"))
	slog.New(slog.NewJSONHandler(&log, nil)).Info("", "kind", Sym("a b"))
	check(t, "slog", strings.Contains(log.String(), `kind="a b"`) && strings.Contains(log.String(), `"kind":"a b"`), true)
}

func TestSymbolsScanAsStringsDo(t *testing.T) {
	for _, column := range []any{"a", []byte("b"), []byte{}, int64(-3), 1e21, 0.5, true, time.Unix(1, 5).UTC()} {
		var got sql.Null[Symbol]
		var want sql.NullString
		check(t, "the error", got.Scan(column), want.Scan(column))
		check(t, fmt.Sprintf("the text of a %T", column), got.V, Sym(want.String))
	}
	check(t, "NULL is an error", new(Symbol).Scan(nil) != nil, true)
	value, err := driver.DefaultParameterConverter.ConvertValue(Sym("a"))
	check(t, "as a parameter", fmt.Sprintf("%#v %v", value, err), `"a" <nil>`)
}
