package ir_test

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/ir"
)

// everyKind returns an array that reaches a value of each builtin type, attribute and location.
func everyKind(c *ir.Context) *ir.ArrayAttr {
	parsed := attr(c, `[unit, 7 : i7, 1.5 : f16, "s", {a = 1}, @a::@b, distinct[0]<1>, #d.a, strided<[1]>,
		(index, none) -> tuple<complex<f32>, !d.t>, vector<2xi8>, tensor<*xi8>, memref<2xi8>, memref<*xi8>,
		affine_map<(d0) -> (d0 + 1)>, affine_set<(d0) : (d0 >= 0)>, array<i8: 1>, sparse<[[0]], [7]> : tensor<2xi8>,
		opaque<"d", "0x01"> : tensor<1xi8>, loc(unknown), loc(fused["n"("f":1:2), callsite("f" at "g")])]`)
	resource := c.ResourceAttr(typ(c, "tensor<2xi8>"), &ir.Resource{Name: "r"})
	return c.ArrayAttr(parsed, resource, c.FuncRefAttr(c.NewModule(nil)))
}

// valuesOfEveryKind also has an identifier.
func valuesOfEveryKind(c *ir.Context) []ir.Interned {
	return append(slices.Collect(ir.Walk(everyKind(c))), c.Identifier("id"))
}

func storageOfHandle(v ir.Interned) *ir.Storage {
	return reflect.ValueOf(v).Convert(reflect.TypeFor[*ir.Storage]()).Interface().(*ir.Storage)
}

// copyOfHandle returns &s after s := *v. One place for s may pass for v's by chance, but never two that lie side by
// side.
func copyOfHandle(v reflect.Value) reflect.Value {
	places := reflect.New(reflect.ArrayOf(2, v.Type().Elem())).Elem()
	places.Index(0).Set(v.Elem())
	places.Index(1).Set(v.Elem())
	first := places.Index(0).Addr()
	if record := (*intern.Record[ir.Storage, *ir.Storage])(first.UnsafePointer()); record.Node() == nil {
		return first
	}
	return places.Index(1).Addr()
}

func panicOf(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}

func TestTheSamplesHaveEveryKind(t *testing.T) {
	have := map[string]bool{}
	for _, v := range valuesOfEveryKind(open()) {
		have[reflect.TypeOf(v).Elem().Name()] = true
	}
	kinds := regexp.MustCompile(`\*(\w+)\) storage`).FindAllStringSubmatch(string(must(os.ReadFile("kind_handles.go"))), -1)
	for _, kind := range kinds {
		if !have[kind[1]] {
			t.Errorf("everyKind lacks a %s", kind[1])
		}
	}
	prints(t, fmt.Sprint(len(have)), len(kinds))
}

// holdsLock is the rule by which go vet reports a copy.
func holdsLock(t reflect.Type) bool {
	for t.Kind() == reflect.Array {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return false
	}
	for field := range t.Fields() {
		if holdsLock(field.Type) {
			return true
		}
	}
	return reflect.PointerTo(t).Implements(reflect.TypeFor[sync.Locker]())
}

func TestACopyOfAnyKindIsCaught(t *testing.T) {
	c := contextWith(structDialect)
	for _, v := range append(valuesOfEveryKind(c), structKind.Get(c, []byte("s"))) {
		if !holdsLock(reflect.TypeOf(v).Elem()) {
			t.Errorf("go vet would not report a copy of a %T", v)
		}
		duplicate := copyOfHandle(reflect.ValueOf(v)).Interface().(ir.Interned)
		prints(t, "<nil> false", duplicate.String(), c.Erase(duplicate))
		fails(t, "no context made it", failure(pointerKind.TryGet(c, nil, duplicate)))

		original, s := storageOfHandle(v), storageOfHandle(duplicate)
		mustPanic := func(read func()) {
			if got := fmt.Sprint(panicOf(read)); !strings.Contains(got, "has been copied") {
				t.Errorf("reading a copy of %v ended with %s", v, got)
			}
		}
		if original.Data() != "" {
			mustPanic(func() { s.Data() })
		}
		if original.NumChildren() > 0 {
			mustPanic(func() { s.Child(0) })
		}
	}
}

func TestDeepEqualTellsDifferentValuesApart(t *testing.T) {
	// Two contexts that are filled alike give their values the same ids and sizes.
	long := strings.Repeat("x", 300)
	for _, pair := range [][2]string{
		{`"left"`, `"down"`}, {`"a` + long + `"`, `"b` + long + `"`}, {"1 : i8", "2 : i8"}, {"1.0", "2.0"}, {"i3", "i5"},
		{"[1]", "[2]"}, {"{a}", "{b}"}, {"tensor<2xi8>", "tensor<3xi8>"}, {`loc("f":1:2)`, `loc("f":2:1)`},
		{"affine_map<(d0) -> (d0 + 1)>", "affine_map<(d0) -> (d0 + 2)>"}, {"dense<1> : tensor<2xi8>", "dense<2> : tensor<2xi8>"},
	} {
		c := open()
		a := attr(c, pair[0])
		if reflect.DeepEqual(a, attr(open(), pair[1])) || reflect.DeepEqual(a, attr(c, pair[1])) {
			t.Errorf("DeepEqual calls %.40s and %.40s equal", pair[0], pair[1])
		}
	}
	all := valuesOfEveryKind(open())
	for _, a := range all {
		for _, b := range all {
			if reflect.DeepEqual(a, b) != (a == b) {
				t.Errorf("DeepEqual and == disagree on %v and %v", a, b)
			}
		}
	}
	c, d := open(), open()
	prints(t, "false false", reflect.DeepEqual(c.Affine().Const(1), d.Affine().Const(2)), reflect.DeepEqual(c.SDBM().Dim(1), d.SDBM().Dim(2)))
	prints(t, "false false", reflect.DeepEqual(c.Affine().Map(1, 0), d.Affine().Map(2, 0)), reflect.DeepEqual(c.OperationName("a.x"), d.OperationName("a.y")))
}
