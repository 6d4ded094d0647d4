package ir_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func TestCanonicalizeCallsTheHook(t *testing.T) {
	c := open()
	prints(t, "<nil>", c.Register(dialects(&ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{{
		Name: "d.op", Attributes: []string{"spare"},
		Canonicalize: func(op *ir.Operation) (bool, error) {
			if op.Attr("spare") == nil {
				return false, errors.New("nothing to spare")
			}
			return true, op.SetAttr("spare", nil)
		},
	}}})))
	module := operations(c, `"d.op"() {spare} : () -> ()`)[0]
	op := module.Region(0).First().First()
	prints(t, `true "d.op"() : () -> () [spare]`, must(op.Canonicalize()), op, op.Name().Attributes())
	fails(t, "nothing to spare", failure(op.Canonicalize()))
	prints(t, "false", must(module.Canonicalize()))
}

func TestACustomFormHoldsSuccessorsAndIntegers(t *testing.T) {
	c := open()
	prints(t, "<nil>", c.Register(dialects(&ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{{
		Name: "d.jump", Traits: []ir.Trait{ir.Terminator},
		Print: func(op *ir.Operation, p *ir.OperationPrinter) {
			weight, _ := op.Attr("weight").(*ir.IntegerAttr).Int64()
			p.Text(" ")
			p.Successor(op.Successor(0))
			p.Text(" weight ")
			p.Int(weight)
		},
		Parse: func(p ir.OperationParser, state *ir.OperationState) error {
			state.Successors = []*ir.Block{p.Successor()}
			p.Expect("weight")
			state.Attributes = []ir.NamedAttribute{c.Named("weight", c.IntegerAttr(c.IntegerType(64), p.Int()))}
			return nil
		},
	}}})))
	const want = `"t.f"() ({
  d.jump ^bb1 weight -9223372036854775808
^bb1:  // 2 preds: ^bb0, ^bb1
  d.jump ^bb1 weight 9223372036854775807
}) : () -> ()`
	var text strings.Builder
	prints(t, "<nil> "+want, operations(c, want)[1].Print(&text, ir.PrintOptions{Custom: true, NoLocations: true}), &text)
	fails(t, "f:4:22:", failure(parse.File(c, "f", []byte(strings.Replace(want, "807", "808", 1)))))
}

func TestNamesThatAHookWishesForReadBack(t *testing.T) {
	c := open()
	prints(t, "<nil>", c.Register(dialects(&ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{{
		Name: "d.op",
		ResultName: func(v *ir.Value) string {
			return v.Operation().Attr("names").(*ir.ArrayAttr).At(v.Index()).(*ir.StringAttr).Value()
		},
	}}})))
	module := operations(c, `%0:7 = "d.op"() {names = ["", "a b", "", "a_b", "7", "arg0", "`+strings.Repeat("x", 200)+`"]} : () -> (i1, i1, i1, i1, i1, i1, i1)
		"t.use"(%0#2, %0#3) : (i1, i1) -> ()`)[0]
	var text strings.Builder
	prints(t, "<nil>", module.Print(&text, ir.PrintOptions{Custom: true, NoLocations: true}))
	for _, want := range []string{`%0, %a_b:2, %a_b_0, %_7, %_arg0, %1 = "d.op"`, `"t.use"(%a_b#1, %a_b_0)`} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %s in\n%s", want, &text)
		}
	}
	if !(ir.Equivalence{IgnoreLocations: true}).Operations(module, operations(c, text.String())[0]) {
		t.Errorf("this reads back as another:\n%s", &text)
	}
}
