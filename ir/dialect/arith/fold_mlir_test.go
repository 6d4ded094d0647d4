package arith_test

import (
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/arith"
)

var mlirRounds = flag.Int("folds.rounds", 1, "number of times that each form is compared with MLIR")

// literal writes a float by its bits, since MLIR reads a decimal number with only the precision of f64.
func literal(a ir.Attribute) string {
	x, isFloat := a.(*ir.FloatAttr)
	if !isFloat {
		return a.String()
	}
	high, low := x.Bits()
	return fmt.Sprintf("0x%X%016X : %s", high, low, x.Type())
}

// onConstants returns a function that applies a form to two constants, and returns all the results.
func (b bench) onConstants(name int, form string, t ir.Type) string {
	var values, types []string
	results := b.operation(t, form).Results()
	for i := range results.Len() {
		values = append(values, fmt.Sprint("%r#", i))
		types = append(types, results.At(i).Type().String())
	}
	return fmt.Sprintf(`func.func @f%d() -> (%s) {
		%%x = arith.constant %s
		%%y = arith.constant %s
		%%r:%d = arith.%s
		return %s : %[2]s
	}
	`, name, strings.Join(types, ", "), literal(b.value(t)), literal(b.value(t)), len(values), form, strings.Join(values, ", "))
}

// mlirCases returns functions that try each operation on many types.
func (b bench) mlirCases() (cases []string) {
	add := func(form string, t ir.Type) { cases = append(cases, b.onConstants(len(cases), ofType(form, t), t)) }
	integers := append(b.integerTypes(1, 8, 16, 64, 80, 128), b.ctx.IndexType())
	for _, t := range integers {
		for _, form := range integerForms() {
			add(form, t)
		}
	}
	// MLIR stops with an error on values that a format lacks, such as a NaN of f4E2M1FN or a negative f8E8M0FNU.
	floats := append(b.floatTypes()[ir.F8E3M4:ir.F8E8M0FNU], b.floatTypes()[ir.BF16:]...)
	for _, t := range floats {
		for name := range strings.FieldsSeq("addf subf mulf divf remf maximumf minimumf maxnumf minnumf") {
			for range 4 {
				add(name+" %x, %y : T", t)
			}
		}
		add("negf %x : T", t)
		add(fmt.Sprintf("cmpf %s, %%x, %%y : T", arith.FloatPredicate(b.IntN(16))), t)
	}
	all := append(integers, floats...)
	for _, from := range all {
		for _, to := range all {
			if forms := castForms(from, to); len(forms) > 0 {
				add(anyOf(b, forms...), from)
			}
		}
	}
	return cases
}

// MLIR folds some undefined cases, and leaves some exact ones alone. So only those that both fold are compared.
func TestConstantsFoldAsInMLIR(t *testing.T) {
	const tool = "mlir-opt-22"
	if _, err := exec.LookPath(tool); err != nil || testing.Short() {
		t.Skip("it needs a full run, and", tool)
	}
	b := newBench(t)
	for range *mlirRounds {
		cases := b.mlirCases()
		text := strings.Join(cases, "")
		var complaints strings.Builder
		cmd := exec.Command(tool, "--canonicalize", "--mlir-disable-threading")
		cmd.Stdin, cmd.Stderr = strings.NewReader(text), &complaints
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%v\n%.2000s", err, complaints.String())
		}
		theirs := body(b.module(string(output))).First()
		ours := body(b.canonicalize(b.module(text))).First()
		compared := 0
		for _, source := range cases {
			for i, v := range body(ours).Last().Operands().Values() {
				got, want := v.Constant(), body(theirs).Last().Operand(i).Constant()
				if got == nil || want == nil {
					continue
				}
				compared++
				if got != want && !(isNaN(got) && isNaN(want)) {
					t.Errorf("result %d is %s, but MLIR's is %s:\n%s", i, got, want, source)
				}
			}
			ours, theirs = ours.Next(), theirs.Next()
		}
		if compared < len(cases)*2/3 {
			t.Errorf("only %d results of %d cases were compared", compared, len(cases))
		}
	}
}
