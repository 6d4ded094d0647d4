package ir_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

// holderOfResource returns an operation whose attribute has its elements in r.
func holderOfResource(c *ir.Context, elements string, r *ir.Resource) *ir.Operation {
	return c.NewOperation(ir.OperationState{
		Name: "t.a", Attributes: []ir.NamedAttribute{c.Named("a", c.ResourceAttr(typ(c, elements), r))},
	})
}

func printoutWithResources(t *testing.T, op *ir.Operation) string {
	t.Helper()
	var text strings.Builder
	if err := op.Print(&text, ir.PrintOptions{NoLocations: true}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestEveryResourceWithDataReadsBack(t *testing.T) {
	c := open()
	for _, test := range []struct{ given, want ir.Resource }{
		{ir.Resource{Name: "no form", Data: "\x07"}, ir.Resource{Name: "no form", Form: ir.BlobResource, Data: "\x07", Alignment: 1}},
		{ir.Resource{Name: "r", Owner: "builtin", Form: ir.BlobResource, Alignment: 64}, ir.Resource{Name: "r", Form: ir.BlobResource, Alignment: 64}},
		{ir.Resource{Owner: "a b", Data: "x"}, ir.Resource{Owner: "a b", Form: ir.BlobResource, Data: "x", Alignment: 1}},
		{given: ir.Resource{Name: "r", Owner: "d", Form: ir.StringResource, Data: "0x01000000"}},
		{given: ir.Resource{Name: "r", Owner: "d", Form: ir.StringResource}},
		{given: ir.Resource{Name: "r", External: true, Form: ir.BoolResource, Data: "false"}},
	} {
		module := c.NewModule(nil)
		module.SetResources(&test.given)
		text := printoutWithResources(t, module)
		got := operations(c, text)[0].Resources()
		if want := cmp.Or(test.want, test.given); len(got) != 1 || *got[0] != want {
			t.Errorf("%+v does not come back from\n%s", want, text)
		}
	}
}

func TestAResourceThatWouldNotReadBackIsAnError(t *testing.T) {
	for want, r := range map[string]*ir.Resource{
		"not a power of two":         {Data: "x", Alignment: 3},
		"has an unknown form":        {Data: "x", Form: 9},
		"so it must be a blob":       {Data: "x", Form: ir.StringResource},
		`must be "true" or "false"`:  {Data: "x", Form: ir.BoolResource, Owner: "d"},
		"must belong to the builtin": {Data: "x", Owner: "d"},
	} {
		var text strings.Builder
		fails(t, want, holderOfResource(open(), "tensor<1xi8>", r).Print(&text, ir.PrintOptions{}))
		prints(t, "", &text)
	}
}

func TestResourcesOfOneNameAreKeptApart(t *testing.T) {
	c := open()
	module := c.NewModule(nil)
	for i, name := range []string{"w", "w", "w_1"} {
		r := &ir.Resource{Name: name, Data: string(rune(i + 1))}
		prints(t, "<nil>", module.Region(0).First().Append(holderOfResource(c, "tensor<1xi8>", r)))
	}
	for i, op := range operations(c, printoutWithResources(t, module))[1:] {
		prints(t, fmt.Sprintf("dense<%d> : tensor<1xi8>", i+1), must(op.Attr("a").(*ir.ResourceAttr).Dense()))
	}
}

func TestTwoReadingsOfAFileWithResourcesAreEquivalent(t *testing.T) {
	const text = `"t.a"() {a = [dense_resource<r> : tensor<1xi8>]} : () -> () {-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}`
	c := open()
	first, second, other := operations(c, text)[0], operations(c, text)[0], operations(c, strings.Replace(text, "07", "08", 1))[0]
	var same ir.Equivalence
	prints(t, "true true false", same.Operations(first, second), same.Hash(first) == same.Hash(second), same.Operations(first, other))
}

func TestAResourceReadsAsElements(t *testing.T) {
	c := open()
	dense := func(elements, data string) (*ir.DenseAttr, error) {
		return c.ResourceAttr(typ(c, elements), &ir.Resource{Name: "r", Data: data}).Dense()
	}
	for want, data := range map[string]string{
		"dense<[1, -2]> : tensor<2xi16>":                              "\x01\x00\xfe\xff",
		"dense<[true, false, true]> : tensor<3xi1>":                   "\x01\x00\x01",
		"dense<[7, -1]> : vector<2xi4>":                               "\x07\x0f",
		"dense<1.000000e+00> : tensor<2xbf16>":                        "\x80\x3f\x80\x3f",
		"dense<(1,2)> : tensor<complex<i8>>":                          "\x01\x02",
		"dense<[(true,false), (false,true)]> : tensor<2xcomplex<i1>>": "\x01\x00\x00\x01",
	} {
		_, elements, _ := strings.Cut(want, " : ")
		prints(t, want, must(dense(elements, data)))
	}
	fails(t, "tensor<2xi16> needs 2 * 2 bytes, not 2", failure(dense("tensor<2xi16>", "\x01\x00")))
	fails(t, "bytes, not 5", failure(dense("tensor<2xi16>", "12345")))
	fails(t, "bytes, not 8", failure(dense("tensor<2305843009213693953xi64>", "12345678"))) // 8 bytes, modulo 2^64
	fails(t, "is not a blob", failure(dense("tensor<2xi16>", "")))
	fails(t, "numbers", failure(dense("tensor<1x!d.s>", "x")))
	fails(t, "static", failure(dense("tensor<?xi8>", "x")))
}

// A blobSink counts what is written to it, and fails past a limit.
type blobSink struct{ written, limit int }

func (s *blobSink) Write(b []byte) (int, error) {
	s.written += len(b)
	if s.written > s.limit {
		return 0, io.ErrShortWrite
	}
	return len(b), nil
}

func TestBlobsAreStreamed(t *testing.T) {
	const size = 4 << 20
	c := open()
	data, elements := "\x01"+strings.Repeat("\x00", size-1), fmt.Sprintf("tensor<%dxi8>", size)
	op := holderOfResource(c, elements, &ir.Resource{Name: "r", Data: data})
	prints(t, "<nil>", op.SetAttr("b", c.DenseAttrOfBytes(typ(c, elements), []byte(data))))

	var before, after runtime.MemStats
	sink := blobSink{limit: math.MaxInt}
	runtime.ReadMemStats(&before)
	err := op.Print(&sink, ir.PrintOptions{})
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || sink.written < 4*size || allocated > size/4 {
		t.Errorf("writing %d bytes allocated %d, and gave %v", sink.written, allocated, err)
	}

	full := blobSink{limit: 3 * size}
	if err := op.Print(&full, ir.PrintOptions{}); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("a writer that fails within a blob gives %v", err)
	}
}
