package cf

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/around"
)

var multiway = &dialect.Op{
	Name: "cf.switch", Traits: branches, OwnConstructor: true, Rewrite: rewriteSwitch,
	Parts: []dialect.Part{
		dialect.Operand("flag", dialect.Is[*ir.IntegerType]("an integer")),
		dialect.Successor("otherwise").Passes("otherwiseOperands"),
		dialect.Operand("otherwiseOperands", dialect.AnyType).List(),
		dialect.Successor("caseTargets").List(),
		dialect.Operand("caseOperands", dialect.AnyType).List(),
		dialect.Attribute("case_values", dialect.AttrOf[*ir.DenseAttr]("a dense list of integers")).Optional(),
		dialect.Attribute("case_operand_segments", dialect.Int32sAttr).As("CaseLengths"),
	},
	Syntax: "$flag : $type(flag), [$cases] $attributes",
	Pieces: map[string]dialect.Piece{"cases": {
		Holds: "$otherwise $otherwiseOperands $type(otherwiseOperands) $caseTargets $caseOperands $type(caseOperands) " +
			"$case_values $case_operand_segments",
		Write: writeCases,
		Read:  readCases,
	}},
	Verify:    verifySwitch,
	Printable: casesReadBack,
}

func verifySwitch(v dialect.View) error {
	targets, operands := v.Successors("caseTargets"), v.Range("caseOperands")
	values, present := dialect.Lookup[*ir.DenseAttr](v, "case_values")
	if present && dialect.ElementOf(values.Type()) != v.Type("flag") {
		return errors.New("must have case values of the type of its flag")
	}
	if present && values.Len() != int64(len(targets)) || !present && len(targets) > 0 {
		return fmt.Errorf("must have a case value for each of its %d case targets", len(targets))
	}
	segments, err := operands.Split("case_operand_segments")
	if err != nil {
		return err
	}
	if len(segments) < len(targets) {
		return fmt.Errorf("has %d lists of operands for %d case targets", len(segments), len(targets))
	}
	for i, target := range targets {
		if err := around.VerifyOperandTypes(segments[i], around.TypesOf(target.Arguments()), "the arguments of a case's target"); err != nil {
			return err
		}
	}
	return nil
}

// caseValues returns the attribute that the custom form gives for some values, which may be none.
func caseValues(flag ir.Type, values []ir.Attribute) (*ir.DenseAttr, error) {
	t, err := flag.Context().TryVectorType([]int64{int64(len(values))}, flag)
	if err != nil {
		return nil, err
	}
	return flag.Context().TryDenseAttr(t, values...)
}

// casesReadBack reports whether the cases are as readCases would make them. The text has 64 bits for each value,
// and MLIR reads no %x#1 in the default case.
func casesReadBack(v dialect.View) bool {
	if slices.ContainsFunc(v.Values("otherwiseOperands"), hasSiblings) {
		return false
	}
	cases := v.Len("caseTargets")
	values, present := dialect.Lookup[*ir.DenseAttr](v, "case_values")
	if lengths := dialect.Get[[]int64](v, "case_operand_segments"); len(lengths) != cases || !present {
		return len(lengths) == cases
	}
	t, isVector := values.Type().(*ir.VectorType)
	if !isVector || t.Shape().Rank() != 1 || t.IsScalable(0) {
		return false
	}
	for i := range values.Len() {
		if _, fits := values.At(i).(*ir.IntegerAttr).Int64(); !fits && v.Type("flag").(*ir.IntegerType).Width() > 64 {
			return false
		}
	}
	return true
}

func hasSiblings(v *ir.Value) bool { return v.Operation() != nil && v.Operation().Results().Len() > 1 }

func writeCases(w *dialect.Writer) {
	targets := w.Op.Successors("caseTargets")
	values := dialect.Get[*ir.DenseAttr](w.Op, "case_values")
	segments, _ := w.Op.Range("caseOperands").Split("case_operand_segments")
	unused := max(64-w.Op.Type("flag").(*ir.IntegerType).Width(), 0)
	w.Indent(func() {
		w.Newline()
		writeCase(w, "default", w.Op.Successor(0), w.Op.Range("otherwiseOperands"))
		for i, target := range targets {
			value, _ := values.At(int64(i)).(*ir.IntegerAttr).Int64()
			w.Text(",")
			w.Newline()
			writeCase(w, strconv.FormatUint(uint64(value)<<unused>>unused, 10), target, segments[i])
		}
	})
	if len(targets) > 0 {
		w.Newline()
	}
}

func writeCase(w *dialect.Writer, label string, target *ir.Block, operands ir.OperandRange) {
	w.Text(label + ": ")
	w.Successor(target)
	if operands.Len() == 0 {
		return
	}
	w.Text("(")
	w.List(operands.Len(), func(i int) { w.Operand(operands.At(i)) })
	w.Text(" : ")
	w.List(operands.Len(), func(i int) { w.Value(operands.At(i).Type()) })
	w.Text(")")
}

func readCases(r *dialect.Reader) {
	c, flag, start := r.Context(), r.Types("flag")[0], r.Position()
	r.Expect("default")
	readCase(r, "otherwise", "otherwiseOperands")
	var values []ir.Attribute
	var lengths []int64
	for r.Accept(",") {
		at := r.Position()
		value, err := c.TryWrappedIntegerAttr(flag, dialect.Int64Attr.Read(r))
		if err != nil {
			r.Failf(at, "%w", err)
		}
		values = append(values, value)
		lengths = append(lengths, readCase(r, "caseTargets", "caseOperands"))
	}
	dialect.Put(&r.Draft, "case_operand_segments", lengths)
	if len(values) == 0 {
		return
	}
	dense, err := caseValues(flag, values)
	if err != nil {
		r.Failf(start, "%w", err)
	}
	dialect.Put(&r.Draft, "case_values", dense)
}

// readCase reads what follows a case's value, and returns the number of its operands.
func readCase(r *dialect.Reader, target, operands string) int64 {
	r.Expect(":")
	r.Item(target)
	if !r.Accept("(") {
		return 0
	}
	before := r.Count(operands)
	r.Part(operands)
	n := r.Count(operands) - before
	separator := ":"
	for range n {
		r.Expect(separator)
		r.AddTypes(operands, r.Type())
		separator = ","
	}
	r.Expect(")")
	return int64(n)
}
