package ir_test

import (
	"testing"

	"github.com/irintern/irintern/ir"
)

func TestSymbolsAreFoundInTheNearestTable(t *testing.T) {
	c := contextWithOperations(&ir.OperationDef{Name: "d.func", Attributes: []string{"sym_name"}})
	ops := operations(c, `
		"t.outerF"() {sym_name = "f"} : () -> ()
		"t.outerG"() {sym_name = "g" : i1} : () -> ()
		module @m {
			"t.innerF"() <{sym_name = "f"}> : () -> ()
			"t.inModule"() : () -> ()
			module @n { "t.deep"() {sym_name = "h"} : () -> () }
		}
		"d.func"() ({ "t.local"() {sym_name = "f"} : () -> () }) {sym_name = "func"} : () -> ()
		"t.unknown"() ({
			"t.unknownF"() {sym_name = "f"} : () -> ()
			"t.again"() {sym_name = "f"} : () -> ()
		}) {sym_name = "u"} : () -> ()`)
	byName := map[string]*ir.Operation{"top": ops[0]}
	for _, op := range ops {
		byName[names([]*ir.Operation{op})] = op
	}
	var symbols ir.Symbols
	for _, test := range []struct{ from, ref, want string }{
		{"top", "@f", "outerF"}, {"outerF", "@g", "outerG"}, {"outerF", "@missing", ""},
		{"outerF", "@m::@f", "innerF"}, {"outerF", "@m::@n::@h", "deep"}, {"outerF", "@m::@h", ""}, {"outerF", "@f::@f", ""},
		{"inModule", "@f", "innerF"}, {"inModule", "@g", ""}, // a table hides those around it
		{"local", "@f", "outerF"}, {"top", "@func::@f", ""}, // a registered operation needs the trait to be one
		{"again", "@f", "unknownF"}, {"again", "@g", "outerG"}, {"top", "@u::@f", "unknownF"},
	} {
		if got := symbols.Lookup(byName[test.from], attr(c, test.ref).(*ir.SymbolRefAttr)); got != byName[test.want] {
			t.Errorf("%s from %s is %v, want %q", test.ref, test.from, got, test.want)
		}
	}
	prints(t, "true true", symbols.LookupIn(byName["unknown"], c.SymbolRefAttr("g")) == nil, symbols.LookupIn(ops[3], c.SymbolRefAttr("n", "h")) == byName["deep"])
}
