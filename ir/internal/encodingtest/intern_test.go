package encodingtest

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/irintern/irintern/intern"
)

const decodeAdvice = "decode the plain value and intern it"

func internedValue[T comparable](v T) intern.Value[T] { return intern.NewValues[T]().Intern(v) }

func internedSlice[E comparable](elems ...E) intern.Slice[E] {
	return intern.NewSlices[E]().Intern(elems)
}

// internedRecord returns a node with no children, whose data is "key".
func internedRecord[T any]() *T {
	n, _ := intern.NewRecords[T, *T]().InternString(nil, "key", func(*T) error { return nil })
	return n
}

type tree struct {
	intern.Node
	Op   byte
	Kids []*tree
}

// newTree keeps one tree for each operator.
func newTree(trees *intern.Table[tree], op byte, kids ...*tree) *tree {
	return trees.Intern(uint64(op), func(t *tree) bool { return t.Op == op }, func(t *tree, _ *intern.Arena) { t.Op, t.Kids = op, kids })
}

// A plainTree has the fields of a tree, and no Node.
type plainTree struct {
	Op   byte
	Kids []*plainTree
}

type (
	bareRecord struct {
		intern.Record[bareRecord, *bareRecord]
	}
	sizedRecord struct {
		intern.Record[sizedRecord, *sizedRecord]
		Size int
	}
	textRecord struct {
		intern.Record[textRecord, *textRecord]
	}
	failingRecord struct {
		intern.Record[failingRecord, *failingRecord]
	}
	customRecord struct {
		intern.Record[customRecord, *customRecord]
	}
)

func (r *bareRecord) String() string                 { return r.Data() }
func (r *textRecord) MarshalText() ([]byte, error)   { return []byte("<" + r.Data() + ">"), nil }
func (*failingRecord) MarshalText() ([]byte, error)  { return nil, errors.New("its own error") }
func (r *customRecord) MarshalJSON() ([]byte, error) { return json.Marshal(r.Data()) }
func (r *customRecord) GobEncode() ([]byte, error)   { return []byte(r.Data()), nil }

func (r *customRecord) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(r.Data(), start)
}

func TestHandlesEncodeAsTheirContentsAndDoNotDecode(t *testing.T) {
	type point struct{ X, Y int }
	north := intern.NewStrings().Intern("<north>")
	noon := time.Date(2000, 1, 2, 12, 0, 0, 0, time.UTC)
	trees := intern.NewTable[tree]()
	for _, c := range []struct{ handle, plain any }{
		{north, "<north>"},
		{intern.String{}, ""},
		{internedValue(point{3, 4}), point{3, 4}},
		{internedValue(&point{3, 4}), point{3, 4}},
		{internedValue(7), 7},
		{internedValue[any](7), 7},
		{internedValue(noon), noon},
		{internedValue(north), "<north>"},
		{intern.Value[point]{}, point{}},
		{internedSlice(1, 2), []int{1, 2}},
		{internedSlice[byte](65, 66), []byte("AB")},
		{internedSlice(north), []string{"<north>"}},
		{internedSlice(internedValue(7)), []int{7}},
		{newTree(trees, '-', newTree(trees, 'x')), &plainTree{'-', []*plainTree{{Op: 'x'}}}},
		{new(tree), new(plainTree)},
		{internedRecord[textRecord](), "<key>"},
	} {
		EncodesAs(t, c.handle, c.plain)
		DoesNotDecode(t, c.handle, c.plain, decodeAdvice)
	}
	EncodesAs(t, intern.Slice[int]{}, []int{})
	DoesNotDecode(t, intern.Slice[int]{}, []int{1}, decodeAdvice)
}

func TestARecordNeverEncodesWithoutItsKey(t *testing.T) {
	DoesNotEncode(t, internedRecord[bareRecord](), "give it a MarshalText")
	DoesNotEncode(t, internedRecord[sizedRecord](), "give it a MarshalText")
	DoesNotEncode(t, internedRecord[failingRecord](), "its own error")
	DoesNotEncode(t, new(sizedRecord), "no table made")
	DoesNotDecode(t, internedRecord[sizedRecord](), struct{ Size int }{5}, decodeAdvice)
}

func TestContentsThatEncodersCannotSeeAreAnError(t *testing.T) {
	type zone struct{ number int }
	type leaf struct {
		intern.Node
		number int
	}
	for _, handle := range []any{
		internedValue(zone{1}), internedValue[any](zone{1}), internedValue([1]zone{{1}}), internedValue(&leaf{number: 1}), internedSlice(zone{1}),
	} {
		DoesNotEncode(t, handle, "no exported field")
	}
}

func TestANodeKeepsItsOwnMarshalMethods(t *testing.T) {
	n := internedRecord[customRecord]()
	if got, err := json.Marshal(n); string(got) != `"key"` {
		t.Errorf("JSON gives %s, %v", got, err)
	}
	if got, err := xml.Marshal(n); string(got) != "<customRecord>key</customRecord>" {
		t.Errorf("XML gives %s, %v", got, err)
	}
	var got bytes.Buffer
	if err := gob.NewEncoder(&got).Encode(n); err != nil || !strings.HasSuffix(got.String(), "key") {
		t.Errorf("gob gives %q, %v", &got, err)
	}
}

func TestARecordIsLoggedByItsString(t *testing.T) {
	var got strings.Builder
	slog.New(slog.NewTextHandler(&got, nil)).Info("", "node", internedRecord[bareRecord]())
	if !strings.HasSuffix(got.String(), " node=key\n") {
		t.Errorf("got %s", &got)
	}
}

func TestAGenericHandleHasAValidNameInXML(t *testing.T) {
	got, err := xml.Marshal([]any{internedValue(7), internedSlice(1, 2)})
	if string(got) != "<Value>7</Value><Slice>1</Slice><Slice>2</Slice>" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestJSONNullKeepsItsMeaning(t *testing.T) {
	type holder struct {
		String intern.String
		Slice  intern.Slice[int]
		Value  intern.Value[int]
		Node   *tree
	}
	want := holder{intern.NewStrings().Intern("a"), internedSlice(1), internedValue(1), nil}
	got := want
	got.Node = newTree(intern.NewTable[tree](), 'x')
	err := json.Unmarshal([]byte(`{"String":null,"Slice":null,"Value":null,"Node":null}`), &got)
	if err != nil || got != want {
		t.Errorf("got %v, %v", got, err)
	}
}

// A selfInterning is a handle that knows its table, and so can be decoded.
type selfInterning struct {
	intern.String
	table *intern.Strings
}

func (s *selfInterning) UnmarshalText(text []byte) error {
	s.String = s.table.InternBytes(text)
	return nil
}

func TestAWrapperOfAStringCanDecodeItself(t *testing.T) {
	got := selfInterning{table: intern.NewStrings()}
	err := json.Unmarshal([]byte(`"north"`), &got)
	if err != nil || got.String != got.table.Intern("north") {
		t.Errorf("got %v, %v", got.String, err)
	}
}
