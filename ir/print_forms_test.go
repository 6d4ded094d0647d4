package ir_test

import (
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func TestWideFloatsAreHexOnlyWhereMLIRWouldMisreadDecimals(t *testing.T) {
	op := operations(open(), `"t.a"() {a = 0.1 : f128, b = 0.5 : f80, c = 0.1 : f64} : () -> ()`)[1]
	for options, tenth := range map[ir.PrintOptions]string{
		{NoLocations: true}:               "0x3FFB999999999999999999999999999A",
		{NoLocations: true, Inline: true}: "1.000000e-01",
	} {
		var text strings.Builder
		err := op.Print(&text, options)
		prints(t, `<nil> "t.a"() {a = `+tenth+` : f128, b = 5.000000e-01 : f80, c = 1.000000e-01 : f64} : () -> ()`, err, &text)
	}
}

func TestAnOpaqueAttributeIsALayoutOnlyBeforeAMemorySpace(t *testing.T) {
	c := open()
	for text, want := range map[string]string{
		"memref<2xf32, #d.a>":                "<nil> #d.a",
		"memref<2xf32, #d.a, #d.b>":          "#d.a #d.b",
		"memref<2x2xf32, #d.a, 1>":           "#d.a 1 : i64",
		"memref<2x!d.t, strided<[2]>, #d.a>": "strided<[2]> #d.a",
	} {
		m := typ(c, text).(*ir.MemRefType)
		prints(t, text+" "+want, m, m.Layout(), m.MemorySpace())
	}
	alone := c.MemRefType([]int64{2}, c.FloatType(ir.F32), c.OpaqueAttr("d", "a", nil), nil)
	prints(t, "true", alone == typ(c, "memref<2xf32, #d.a>"))
	fails(t, "only if it has a rank", failure(parse.Type(c, "memref<*xf32, #d.a, #d.b>")))
	fails(t, "one layout", failure(parse.Type(c, "memref<2xf32, #d.a, strided<[1]>>")))
}

func TestALayoutOrAMemorySpaceCanReplaceALoneOpaqueAttribute(t *testing.T) {
	c := open()
	for _, text := range []string{"strided<[2]>", "3", "#d.b"} {
		got, err := ir.Replace(typ(c, "memref<2xf32, #d.a>"), func(v ir.Interned) ir.Interned {
			if v == attr(c, "#d.a") {
				return attr(c, text)
			}
			return nil
		})
		prints(t, "memref<2xf32, "+text+"> <nil>", got, err)
	}
}

// A verbatimAttr prints its data, whatever that is.
type verbatimAttr ir.Storage

func (a *verbatimAttr) Type() ir.Type { return a.Context().NoneType() }

var verbatimKind = ir.NewKind(ir.KindDef[*verbatimAttr]{
	Name:  "verbatim.k",
	Cast:  func(s *ir.Storage) *verbatimAttr { return (*verbatimAttr)(s) },
	Print: func(a *verbatimAttr, p *ir.Printer) { p.Text((*ir.Storage)(a).Data()) },
})

func TestAHooksTextGoesInsideBracketsUnlessItCanFollowAName(t *testing.T) {
	c := open()
	prints(t, "<nil>", c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "verbatim", Kinds: []ir.AnyKind{verbatimKind}}}}))
	for text, want := range map[string]string{
		"":          "#verbatim.k",
		"<3>":       "#verbatim.k<3>",
		"<3> : i32": "#verbatim.k<3> : i32",
		" : i32":    "#verbatim.k : i32",
		" x":        "#verbatim<k x>",
		" <a> b":    "#verbatim<k <a> b>",
		"[1]":       "#verbatim<k[1]>",
	} {
		prints(t, want, verbatimKind.Get(c, []byte(text)))
	}
}
