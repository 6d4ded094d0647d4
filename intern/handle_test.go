package intern

import (
	"encoding/json"
	"fmt"
	"math"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"unique"
	"weak"
)

// agreesWithUnique checks every pair of some values.
func agreesWithUnique[T comparable](t *testing.T, values ...T) {
	t.Helper()
	for _, a := range values {
		for _, b := range values {
			check(t, fmt.Sprintf("Make(%#v) == Make(%#v)", a, b), Make(a) == Make(b), unique.Make(a) == unique.Make(b))
		}
		check(t, fmt.Sprintf("the value of %#v", a), Make(a).Value() == a, unique.Make(a).Value() == a)
		check(t, "it is the zero Handle", Make(a) == Handle[T]{}, false)
	}
}

type (
	label  string
	padded struct {
		Small  int8
		Large  int64
		_      int32
		Ratio  float32
		Region label
	}
)

func TestMakeAgreesWithUnique(t *testing.T) {
	minusZero, nan, long := math.Copysign(0, -1), math.NaN(), strings.Repeat("x", 300)
	agreesWithUnique(t, "", "a", strings.Clone("a"), long, strings.Clone(long))
	agreesWithUnique[label](t, "", "a")
	agreesWithUnique(t, 0, minusZero, nan, 1)
	agreesWithUnique(t, 0, complex(minusZero, 0), complex(0, nan), 1i, 1)
	agreesWithUnique(t, struct{}{})
	agreesWithUnique(t, [2]int{0, 1}, [2]int{1, 0})
	agreesWithUnique(t, [2]string{"a", ""}, [2]string{"", "a"}, [2]string{long, "a"}, [2]string{strings.Clone(long), "a"})
	agreesWithUnique(t, [100]int{}, [100]int{99: 1})
	agreesWithUnique(t, padded{}, padded{Ratio: float32(minusZero)}, padded{Small: 1}, padded{Large: 1}, padded{Region: "a"})
	agreesWithUnique[any](t, nil, 1, uint(1), "a", label("a"), minusZero, 0.0, [1]any{1})
	agreesWithUnique(t, nil, new(int), new(int))
	agreesWithUnique(t, Make(1), Make(2), Handle[int]{})
	check(t, "DeepEqual", reflect.DeepEqual(Make(1), Make(2)) || reflect.DeepEqual(Make("a"), Make("b")), false)
	check(t, "the zero Handles", fmt.Sprintf("%q %v", Handle[string]{}, Handle[[2]int]{}), `"" [0 0]`)
}

func TestRacingFirstCallsOfMakeShareATable(t *testing.T) {
	type fresh struct{ n int }
	var handles [8]Handle[fresh]
	parallel(len(handles), func(w int) { handles[w] = Make(fresh{1}) })
	for _, h := range handles {
		check(t, "the handle", h, handles[0])
	}
}

func TestHitsOfMakeDoNotAllocate(t *testing.T) {
	needsVolume(t)
	held := []any{Make("eu"), Make(padded{Region: "eu"}), Make(7)}
	check(t, "allocations", testing.AllocsPerRun(100, func() {
		buffer := [2]byte{'e', 'u'}
		if Make(string(buffer[:])) != held[0] || Make(padded{Region: label(buffer[:])}) != held[1] || Make(7) != held[2] {
			t.Error("a handle has changed")
		}
	}), 0)
}

func TestAValueGoesWithItsLastHandle(t *testing.T) {
	watched := weak.Make(Make(padded{Large: 12345}).n)
	eventually(t, "it is freed", func() bool { return watched.Value() == nil })
}

func TestHandlesReadAndWriteAsTheirValues(t *testing.T) {
	type place struct {
		Zone  Symbol
		Host  netip.Addr
		Ports [2]uint16
		Rack  Handle[label]
	}
	type object struct {
		Place      Handle[place]
		Empty, Nil Handle[string]
		Counts     []Handle[int]
	}
	p := place{Sym("eu"), netip.MustParseAddr("10.0.0.1"), [2]uint16{0, 443}, Make[label]("b")}
	o := object{Place: Make(p), Empty: Make(""), Counts: []Handle[int]{Make(0), {}, Make(-1)}}
	check(t, "JSON", roundTrip(t, jsonCodec, o),
		`{"Place":{"Zone":"eu","Host":"10.0.0.1","Ports":[0,443],"Rack":"b"},"Empty":"","Nil":null,"Counts":[0,null,-1]}`)
	roundTrip(t, gobCodec, o)
	roundTrip(t, jsonCodec, map[Handle[label]]int{Make[label]("a"): 1})
	roundTrip(t, gobCodec, Make(struct {
		netip.Addr
		Port int
	}{p.Host, 80}))
	roundTrip(t, gobCodec, Make(padded{Small: -128, Large: math.MinInt64, Ratio: 0.1, Region: "\xff"}))
	roundTrip(t, gobCodec, Make([2]complex64{complex(float32(math.Inf(1)), 1e-30)}))
	type element struct {
		Port      Handle[int] `xml:",attr"`
		Name, Nil Handle[string]
		Text      Handle[string] `xml:",chardata"`
	}
	check(t, "XML", roundTrip(t, xmlCodec, element{Port: Make(80), Name: Make("a"), Text: Make("b")}), `<element Port="80"><Name>a</Name>b</element>`)
}

// What users have stored must stay readable.
func TestVersion1OfAHandlesGobForm(t *testing.T) {
	const stored = "\x01\x06.Small\x02-1\x06.Ratio\x030.5\x07.Region\x02eu"
	want := Make(padded{Small: -1, Ratio: 0.5, Region: "eu"})
	var got Handle[padded]
	check(t, "the error", got.GobDecode([]byte(stored)), nil)
	check(t, "the handle", got, want)
	data, _ := want.GobEncode()
	check(t, "its bytes", string(data), stored)
}

func TestAHandleThatWouldNotReadBackIsAnError(t *testing.T) {
	type private struct{ Shown, hidden int }
	_, pointerErr := Make(new(int)).GobEncode()
	_, privateErr := Make(private{1, 2}).GobEncode()
	wide, _ := Make(padded{Large: 1000}).GobEncode()
	_, nestedErr := Make(Make(strings.Repeat("x", 300<<10))).GobEncode()
	text, _ := gobCodec.encode(Make("a"))
	for want, err := range map[string]error{
		"*int would not read back":     pointerErr,
		".hidden: the field is not":    privateErr,
		".Large: strconv.ParseInt":     new(Handle[struct{ Large int8 }]).GobDecode(wide),
		"the data is of another type":  new(Handle[string]).GobDecode(wide),
		"more than 256 KiB":            nestedErr,
		"gob: ":                        gobCodec.decode(text, new(Symbol)),
		"cut short":                    new(Handle[padded]).GobDecode(wide[:len(wide)-1]),
		"would hold a list":            json.Unmarshal([]byte("[1]"), new(Handle[any])),
		"cannot unmarshal string into": json.Unmarshal([]byte(`"a"`), new(Handle[int])),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
