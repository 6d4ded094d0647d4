package ir_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

// holding returns an operation with the attribute v.
func holding(v ir.Attribute) *ir.Operation {
	c := v.Context()
	return c.NewOperation(ir.OperationState{Name: "t.a", Attributes: []ir.NamedAttribute{c.Named("v", v)}})
}

// printout returns an operation's text without locations.
func printout(op *ir.Operation, inline bool) (string, error) {
	var text strings.Builder
	err := op.Print(&text, ir.PrintOptions{Inline: inline, NoLocations: true})
	return text.String(), err
}

// checkForms checks the text of v in the default printout, which must read back as v, and in MLIR's form.
func checkForms(t *testing.T, v ir.Attribute, exact, mlir string) {
	t.Helper()
	text := must(printout(holding(v), false))
	if !strings.Contains(text, exact) || operations(v.Context(), text)[1].Attr("v") != v {
		t.Errorf("%s lacks %s, or reads back as another handle", text, exact)
	}
	prints(t, mlir, v)
	prints(t, `"t.a"() {v = `+mlir+`} : () -> ()`, must(printout(holding(v), true)))
}

func TestOnlyMLIRsFormLosesTheStructureOfAnAffineMap(t *testing.T) {
	wrap := func(expr string) string { return "affine_map<(d0, d1, d2) -> (" + expr + ")>" }
	for exact, mlir := range map[string]string{
		"d0 + (d1 + d2)":                        "d0 + d1 + d2",
		"d0 + (d1 - 2)":                         "d0 + d1 - 2",
		"d0 + d1 + d2":                          "d0 + d1 + d2",
		"d0 - (d1 + d2) * 2":                    "d0 - (d1 + d2) * 2",
		"d0 + (-9223372036854775807 - 1)":       "d0 - 9223372036854775808",
		"d0 + (d1 * -4611686018427387904) * -2": "d0 - (d1 * -4611686018427387904) * 2",
	} {
		checkForms(t, attr(open(), wrap(exact)), wrap(exact), wrap(mlir))
	}
}

func TestTheDeepestNegationsReadBack(t *testing.T) {
	if testing.Short() {
		t.Skip("the limit cannot be made smaller")
	}
	c := open()
	e, symbol := c.Affine().Dim(0), c.Affine().Symbol(0)
	for range ir.MaxDepth / 2 {
		e = e.FloorDiv(symbol).Neg()
	}
	a := c.AffineMapAttr(c.Affine().Map(1, 1, e))
	prints(t, "true", attr(c, a.String()) == a)
}

func TestOnlyMLIRsFormLosesTheShapeOfSparseIndices(t *testing.T) {
	for exact, mlir := range map[string]string{
		"sparse<1, 7> : tensor<3xi8>":          "sparse<1, 7> : tensor<3xi8>",
		"sparse<[1], 7> : tensor<3xi8>":        "sparse<1, 7> : tensor<3xi8>",
		"sparse<[[1], [1]], 7> : tensor<3xi8>": "sparse<1, 7> : tensor<3xi8>",
		"sparse<[[], []], 7> : tensor<i8>":     "sparse<[[]], 7> : tensor<i8>",
		"sparse<[], []> : tensor<3xi8>":        "sparse<> : tensor<3xi8>",
	} {
		checkForms(t, attr(open(), exact), exact, mlir)
	}
}

func TestSparseElementsKeepTheirListsAsPlainTensors(t *testing.T) {
	c := open()
	want := attr(c, "sparse<[0, 1], [5, 6]> : tensor<3xi8>").(*ir.SparseAttr)
	indices := attr(c, "dense<[0, 1]> : vector<2xi64>").(*ir.DenseAttr)
	values := attr(c, `dense<[5, 6]> : tensor<2xi8, "encoded">`).(*ir.DenseAttr)
	prints(t, "true", c.SparseAttr(want.Type(), indices, values) == want)
	replaced, err := ir.Replace(want, func(v ir.Interned) ir.Interned {
		if v == want.Values() {
			return values
		}
		return nil
	})
	prints(t, "true <nil>", replaced == want, err)
}

func TestAHugeSplatOfSparseIndicesIsPastALimit(t *testing.T) {
	c := open()
	indices := attr(c, "dense<0> : tensor<4000000000000x1xi64>").(*ir.DenseAttr)
	values := attr(c, "dense<7> : tensor<4000000000000xi8>").(*ir.DenseAttr)
	err := holding(c.SparseAttr(typ(c, "tensor<3xi8>"), indices, values)).Print(io.Discard, ir.PrintOptions{})
	prints(t, "true", errors.Is(err, ir.ErrLimit))
}
