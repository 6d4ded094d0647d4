package ir_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

// withAliases reads an attribute after the definitions of some aliases.
func withAliases(c *ir.Context, definitions, text string) ir.Attribute {
	return operations(c, definitions+"\n"+`"t.a"() {v = `+text+`} : () -> ()`)[1].Attr("v")
}

func marshaled(v ir.Attribute) ([]byte, error) { return v.(*ir.OpaqueAttr).MarshalText() }

func TestTextWithNoAliasesExpandsThoseInAnOpaqueBody(t *testing.T) {
	const definitions = `!t = i8  #one = 1  #again = #one  #inner = #d.y<#again, !t>  !u = !d.z<#inner>
		#l = loc("f":1:2)  #id = distinct[7]<>  #equal = affine_set<(i) : (i == 0)>`
	for text, want := range map[string]string{
		`#d.x<#one, !t>`:                         `#d.x<1 : i64, i8>`,
		`#d<x #again>`:                           `#d<x 1 : i64>`,
		`#d.x<!u> : !t`:                          `#d.x<!d.z<#d.y<1 : i64, i8>>> : i8`,
		`#d.x<"#one \" !t", #one<>, #undefined>`: `#d.x<"#one \" !t", #one<>, #undefined>`,
		`#d.x<4x!t, ?x!t, of!t, #one#one>`:       `#d.x<4xi8, ?xi8, of i8, 1 : i64 1 : i64>`,
		`#d.x<#l, alloc(#l), loc(#l)>`:           `#d.x<loc("f":1:2), alloc(loc("f":1:2)), loc("f":1:2)>`,
		`#d.x<loc(fused<#l>[")"(#l)]), #l>`:      `#d.x<loc(fused<loc("f":1:2)>[")"("f":1:2)]), loc("f":1:2)>`,
		`#d.x<#id, distinct[0]<>, #id>`:          `#d.x<distinct[0]<>, distinct[1]<>, distinct[0]<>>`,
		`#d.x<#equal>`:                           `#d.x<affine_set<(d0) : (d0 == 0)>>`,
	} {
		v := withAliases(open(), definitions, text)
		operation := `"t.a"() {v = ` + want + `} : () -> ()`
		prints(t, want, v)
		prints(t, want, string(must(marshaled(v))))
		prints(t, operation, holding(v))
		prints(t, operation, must(printout(holding(v), true)))
	}
}

func TestAnExpansionThatWouldNotReadBackIsAnError(t *testing.T) {
	for _, definition := range []string{"#a = [affine_set<(i) : (i >= 0)>]", "#a = #d.y-"} {
		v := withAliases(open(), definition, "#d.x<#a>")
		text, err := printout(holding(v), true)
		fails(t, "only as an alias", err)
		prints(t, "", text)
		fails(t, "only as an alias", failure(marshaled(v)))
	}
}

// doubling returns an opaque attribute whose expansion has 2^levels leaves.
func doubling(levels int) ir.Attribute {
	definitions := "#a0 = unit\n"
	for i := range levels {
		definitions += fmt.Sprintf("#a%d = #d.x<#a%d, #a%[2]d>\n", i+1, i)
	}
	return withAliases(open(), definitions, fmt.Sprint("#a", levels))
}

func TestAnExpansionStopsAtItsLimit(t *testing.T) {
	v := doubling(100)
	text, err := printout(holding(v), true)
	prints(t, "0 true", len(text), errors.Is(err, ir.ErrLimit))
	prints(t, "true", errors.Is(failure(marshaled(v)), ir.ErrLimit))
	prints(t, "true", len(v.String()) == ir.MaxText+len("..."))
}

// A longestWrite keeps the length of the longest piece that it was given, and their sum.
type longestWrite struct{ longest, total int }

func (w *longestWrite) Write(piece []byte) (int, error) {
	w.longest = max(w.longest, len(piece))
	w.total += len(piece)
	return len(piece), nil
}

func TestALongExpansionIsWrittenInPieces(t *testing.T) {
	var w longestWrite
	err := holding(doubling(17)).Print(&w, ir.PrintOptions{Inline: true})
	prints(t, "<nil> true true", err, w.total > 1<<20, w.longest < 64<<10)
}

func TestAnAliasInAnOpaqueBodyKeepsItsName(t *testing.T) {
	c := open()
	v := withAliases(c, "#map = 1  #same = 1", `#d.x<#map, #same, "#map", #map<>>`)
	op := holding(c.ArrayAttr(attr(c, "affine_map<() -> ()>"), v))
	prints(t, `#map1 = affine_map<() -> ()>
#map = 1 : i64
#same = #map
"t.a"() {v = [#map1, #d.x<#map, #same, "#map", #map<>>]} : () -> ()`, must(printout(op, false)))
}

func TestAnAliasWhoseNameHasAnotherMeaningIsRenamed(t *testing.T) {
	c := open()
	first := withAliases(c, "#a = 1", "#d.x<#a>")
	second := withAliases(c, "#a = 2  #b = 3", "#d.x<#a, #b>")
	prints(t, `#a = 1 : i64
#attr = 2 : i64
#attr1 = 3 : i64
"t.a"() {v = [#d.x<#a>, #d.x<#attr, #attr1>, #d.x<#b>]} : () -> ()`, must(printout(holding(c.ArrayAttr(first, second, attr(c, "#d.x<#b>"))), false)))
}

func TestALongChainOfDistinctAliasesReadsBack(t *testing.T) {
	definitions := "#a0 = unit\n"
	for i := range 20 {
		definitions += fmt.Sprintf("#a%d = distinct[%d]<#d.x<#a%[2]d>>\n", i+1, i)
	}
	op := holding(withAliases(open(), definitions, "#a20"))
	var text strings.Builder
	prints(t, "<nil>", op.Print(&text, ir.PrintOptions{}))
	prints(t, "true", operations(open(), text.String())[1].Digest() == op.Digest())
}

func TestAReferenceThatIsNoAliasIsGivenOne(t *testing.T) {
	c := open()
	v := c.OpaqueAttr("d", "x", nil, ir.Reference{End: 1, Value: c.BoolAttr(true)})
	prints(t, "#attr = true\n"+`"t.a"() {v = #d<#attr>} : () -> ()`, must(printout(holding(v), false)))
	prints(t, "#d<true>", v)
}
