package arith

import (
	"errors"
	"strconv"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

var constant = &dialect.Op{
	Name: "arith.constant", Doc: "gives a number, or a vector or a tensor of numbers",
	Traits:     []ir.Trait{ir.Pure, ir.Constant},
	Parts:      []dialect.Part{dialect.Attribute("value", literalAttr), dialect.Result("result", dialect.AnyType)},
	Rules:      []dialect.Rule{dialect.Same("value", "result")},
	Syntax:     "$attributes $value",
	Verify:     func(v dialect.View) error { return checkLiteral(v.Attr("value")) },
	ResultName: constantName,
	Fold:       func(v dialect.View, _ []ir.Attribute) []ir.Folded { return []ir.Folded{{Constant: v.Attr("value")}} },
}

var literalAttr = &dialect.Codec[ir.Attribute]{
	What:   "an integer, a float or a list of elements",
	Decode: func(a ir.Attribute) (ir.Attribute, bool) { return a, isLiteral(a) },
	Encode: dialect.AnyAttr.Encode,
	Write:  func(a ir.Attribute, p *ir.Printer) { p.Value(a) },
	Read:   ir.Parser.Attribute,
	Starts: []string{"0", "true", "false", "dense", "sparse", "dense_resource", "opaque"},
}

func isLiteral(a ir.Attribute) bool {
	switch a.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		return true
	case *ir.StringAttr:
		return false
	}
	_, hasElements := a.Type().(ir.ShapedType)
	return hasElements
}

func checkLiteral(a ir.Attribute) error {
	if t, ok := dialect.ElementOf(a.Type()).(*ir.IntegerType); ok && t.Signedness() != ir.Signless {
		return errors.New("must give integers that are signless")
	}
	vector, isVector := a.Type().(*ir.VectorType)
	if dense, _ := a.(*ir.DenseAttr); !isVector || dense != nil && dense.IsSplat() {
		return nil
	}
	for i := range vector.Shape().Rank() {
		if vector.IsScalable(i) {
			return errors.New("must give all the elements of a scalable vector one value")
		}
	}
	return nil
}

// constantName gives %c5 for an index, %c5_i32 for an integer, %true, or else %cst.
func constantName(result *ir.Value) string {
	const widest = 256 // of the integers whose digits go in a name
	value, ok := result.Operation().Attr("value").(*ir.IntegerAttr)
	if !ok {
		return "cst"
	}
	t, hasWidth := value.Type().(*ir.IntegerType)
	x, fits := value.Int64()
	digits := strconv.FormatInt(x, 10)
	switch {
	case !hasWidth:
		return "c" + digits
	case t.Width() == 1:
		return strconv.FormatBool(value.Bool())
	case !fits && t.Width() > widest:
		return "cst"
	case !fits:
		digits = value.Big().String()
	}
	return "c" + digits + "_i" + strconv.Itoa(t.Width())
}

// materialize is the dialect's Constant hook.
func materialize(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Operation {
	if value.Type() != t || !isLiteral(value) || checkLiteral(value) != nil {
		return nil
	}
	return b.Create(ir.OperationState{
		Name:       "arith.constant",
		Results:    []ir.Type{t},
		Properties: b.Context().DictionaryAttr(b.Context().Named("value", value)),
	})
}
