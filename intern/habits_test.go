package intern_test

// This file tests what a Go programmer tries first on a table or a handle.

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern"
)

type habitNode struct {
	intern.Node
	text string
}

type habitRecord struct {
	intern.Record[habitRecord, *habitRecord]
}

func internHabitNode(t *intern.Table[habitNode], text string) *habitNode {
	return t.Intern(1, func(n *habitNode) bool { return n.text == text }, func(n *habitNode, a *intern.Arena) { n.text = intern.CopyString(a, text) })
}

func internHabitRecord(t *intern.Records[habitRecord, *habitRecord], text string, children ...*habitRecord) *habitRecord {
	r, _ := t.InternString(children, text, func(*habitRecord) error { return nil })
	return r
}

type habitTable interface {
	Len() int
	Expire() int
	MaxID() uint32
	Footprint() int64
	Reserve(int)
	SetWeak()
}

// zeroTables makes a zero table of each type, and a function that interns a text in it.
var zeroTables = map[string]func() (habitTable, func(string) any){
	"Strings": func() (habitTable, func(string) any) {
		var t intern.Strings
		return &t, func(s string) any { return t.Intern(s) }
	},
	"Slices": func() (habitTable, func(string) any) {
		var t intern.Slices[byte]
		return &t, func(s string) any { return t.Intern([]byte(s)) }
	},
	"Values": func() (habitTable, func(string) any) {
		var t intern.Values[string]
		return &t, func(s string) any { return t.Intern(s) }
	},
	"Table": func() (habitTable, func(string) any) {
		var t intern.Table[habitNode]
		return &t, func(s string) any { return internHabitNode(&t, s) }
	},
	"Records": func() (habitTable, func(string) any) {
		var t intern.Records[habitRecord, *habitRecord]
		return &t, func(s string) any { return internHabitRecord(&t, s) }
	},
}

func TestAnyCallMayBeTheFirstOnAZeroTable(t *testing.T) {
	for name, zero := range zeroTables {
		sample, _ := zero()
		for method := range reflect.TypeOf(sample).Methods() {
			table, get := zero()
			callWithZeros(reflect.ValueOf(table).Method(method.Index))
			before := table.Len()
			if a := get("a"); a != get("a") || a == get("b") || table.Len() != before+2 {
				t.Errorf("a zero %s does not intern after %s", name, method.Name)
			}
		}
	}
}

// callWithZeros calls f with zero arguments, but for functions that return zeros and a writer that works. It runs
// an iterator that f returns.
func callWithZeros(f reflect.Value) {
	var arguments []reflect.Value
	for typ := range f.Type().Ins() {
		argument := reflect.Zero(typ)
		switch {
		case typ.Kind() == reflect.Func:
			argument = reflect.MakeFunc(typ, func([]reflect.Value) (results []reflect.Value) {
				for result := range typ.Outs() {
					results = append(results, reflect.Zero(result))
				}
				return results
			})
		case typ.Kind() == reflect.Interface:
			argument = reflect.ValueOf(new(strings.Builder))
		case typ == reflect.TypeFor[*intern.Marks]():
			argument = reflect.ValueOf(new(intern.Marks))
		}
		arguments = append(arguments, argument)
	}
	for _, result := range f.Call(arguments) {
		if result.Kind() == reflect.Func {
			callWithZeros(result)
		}
	}
}

func TestDeepEqualNeverCallsDifferentContentsEqual(t *testing.T) {
	for name, zero := range zeroTables {
		for _, length := range []int{0, 3, 7, 15, 100, 127, 128, 300, 3000, 1<<20 + 1} {
			_, first := zero()
			_, second := zero()
			same := strings.Repeat("x", length)
			a := first(same + "a") // with the id and the size of the other table's value
			if reflect.DeepEqual(a, second(same+"b")) || reflect.DeepEqual(a, first(same+"b")) || !reflect.DeepEqual(a, first(same+"a")) {
				t.Errorf("DeepEqual is wrong for %s, on %d bytes", name, length+1)
			}
		}
	}
	var leaves, left, right intern.Records[habitRecord, *habitRecord]
	if reflect.DeepEqual(internHabitRecord(&left, "", internHabitRecord(&leaves, "a")), internHabitRecord(&right, "", internHabitRecord(&leaves, "b"))) {
		t.Error("DeepEqual does not see a record's children")
	}
}

func TestAFailedBuildsErrorMayQuoteItsCopy(t *testing.T) {
	var table intern.Table[habitNode]
	var quoted, want []string
	for i := range 300 { // enough for the table to start using slabs and shared chunks
		text := fmt.Sprint(i, strings.Repeat("x", i*i/30))
		table.TryIntern(0, func(*habitNode) bool { return false }, func(n *habitNode, a *intern.Arena) error {
			n.text = intern.CopyString(a, text)
			quoted = append(quoted, n.text)
			return errors.New("refused")
		})
		want = append(want, text)
		internHabitNode(&table, fmt.Sprint("kept", i))
	}
	if !slices.Equal(quoted, want) {
		t.Error("a copy changed after its build had failed")
	}
}

// copyRecord does *to = *from, out of go vet's sight.
func copyRecord(to, from *habitRecord) *habitRecord {
	reflect.ValueOf(to).Elem().Set(reflect.ValueOf(from).Elem())
	return to
}

func TestACopiedRecordHasNoKey(t *testing.T) {
	var table intern.Records[habitRecord, *habitRecord]
	leaf := internHabitRecord(&table, "leaf")
	for _, r := range []*habitRecord{internHabitRecord(&table, "short", leaf), internHabitRecord(&table, strings.Repeat("x", 500), leaf)} {
		places := new([2]habitRecord)
		duplicate := copyRecord(&places[0], r)
		if duplicate.Node() != nil { // one place may match by chance, but never two that lie side by side
			duplicate = copyRecord(&places[1], r)
		}
		if r.Node() != r || duplicate.Node() != nil || table.Erase(duplicate) || r.Erased() {
			t.Error("a copy passes for its original")
		}
		for _, read := range []func(){func() { duplicate.Data() }, func() { duplicate.At(0) }} {
			func() {
				defer func() {
					if got := fmt.Sprint(recover()); !strings.Contains(got, "has been copied") {
						t.Errorf("reading a copy ended with %s", got)
					}
				}()
				read()
			}()
		}
	}
}

func TestRecordsEraseByKey(t *testing.T) {
	var table intern.Records[habitRecord, *habitRecord]
	leaf := internHabitRecord(&table, "key")
	parent, children := internHabitRecord(&table, "key", leaf), []*habitRecord{leaf}
	got := []bool{table.EraseKey(children, []byte("other")), table.EraseKey(children, []byte("key")), table.EraseKey(children, []byte("key"))}
	if !slices.Equal(got, []bool{false, true, false}) || !parent.Erased() || leaf.Erased() || table.Len() != 1 {
		t.Errorf("got %v, and %d nodes are left", got, table.Len())
	}
}

func TestNodeOfTakesAMissingChild(t *testing.T) {
	kid := internHabitNode(new(intern.Table[habitNode]), "kid")
	var with, without intern.Hasher
	with.Node(intern.NodeOf(kid))
	without.Node(intern.NodeOf((*habitNode)(nil)))
	if intern.NodeOf(kid) != &kid.Node || with.Sum() == without.Sum() {
		t.Error("a missing child is like one that is there")
	}
}

func TestHandlesEncodeAndFormatAsTheirContents(t *testing.T) {
	type point struct{ X, Y float64 }
	var names intern.Strings
	for _, c := range []struct {
		handle, contents any
		verbs            string
	}{
		{names.Intern("a\"é"), "a\"é", "%v %s %q %x %.1s %-6v"},
		{intern.String{}, "", "%v %q"},
		{intern.NewSlices[float64]().Intern([]float64{1, 2.555}), []float64{1, 2.555}, "%v %.2f %e %.2v %#v"},
		{intern.NewSlices[int]().Intern([]int{10, 255}), []int{10, 255}, "%v %d %x %03d"},
		{intern.NewSlices[intern.String]().Intern([]intern.String{names.Intern("a b")}), []string{"a b"}, "%v %s %q %x"},
		{intern.Slice[int]{}, []int{}, "%v %d"},
		{intern.NewValues[float64]().Intern(2.555), 2.555, "%v %.2f %8.1f %x"},
		{intern.NewValues[string]().Intern("a b"), "a b", "%v %s %q %x %5v"},
		{intern.NewValues[point]().Intern(point{1, 2}), point{1, 2}, "%v %+v %#v %.1f"},
		{intern.Value[int]{}, 0, "%v %d"},
	} {
		for verb := range strings.FieldsSeq(c.verbs) {
			if got, want := fmt.Sprintf(verb, c.handle), fmt.Sprintf(verb, c.contents); got != want {
				t.Errorf("%s gives %s, want %s", verb, got, want)
			}
		}
		if got, want := encodings(t, c.handle), encodings(t, c.contents); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got, _ := json.Marshal(map[intern.String]int{names.Intern("b"): 1, names.Intern("a"): 2}); string(got) != `{"a":2,"b":1}` {
		t.Errorf("as keys, strings give %s", got)
	}
}

// encodings returns v in JSON, and as slog's two handlers write it.
func encodings(t *testing.T, v any) string {
	var out strings.Builder
	var record slog.Record
	record.Add("v", v)
	err := errors.Join(json.NewEncoder(&out).Encode(v),
		slog.NewTextHandler(&out, nil).Handle(t.Context(), record), slog.NewJSONHandler(&out, nil).Handle(t.Context(), record))
	if err != nil {
		t.Error(err)
	}
	return out.String()
}

func TestStringsCompareByTheirTexts(t *testing.T) {
	var names, others intern.Strings
	all := []intern.String{names.Intern("b"), names.Intern("ab"), {}, others.Intern("a")}
	slices.SortFunc(all, intern.String.Compare)
	if got := fmt.Sprintf("%q", all); got != `["" "a" "ab" "b"]` || names.Intern("a").Compare(all[1]) != 0 {
		t.Errorf("got %s", got)
	}
}
