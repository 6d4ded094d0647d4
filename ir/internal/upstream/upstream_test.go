package upstream_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func newContext() *ir.Context {
	c := ir.NewContext(ir.AllowUnregistered())
	if err := c.Register(ir.Registry{Dialects: []*ir.DialectDef{funcDialect, arithDialect, scfDialect, gpuDialect}}); err != nil {
		panic(err)
	}
	return c
}

func Example() {
	module, err := parse.File(newContext(), "sum.mlir", []byte(`
		func.func @sum(%from: index, %to: index, %by: index) -> index {
			%total = scf.for %i = %from to %to step %by iter_args(%sum = %from) -> index {
				%next = arith.addi %sum, %i : index
				scf.yield %next : index
			}
			return %total : index
		}`))
	if err == nil {
		err = module.Print(os.Stdout, ir.PrintOptions{Custom: true, NoLocations: true})
	}
	fmt.Println(err)
	// Output:
	// builtin.module {
	//   func.func @sum(%arg0: index, %arg1: index, %arg2: index) -> (index) {
	//     %0 = scf.for %arg3 = %arg0 to %arg1 step %arg2 iter_args(%arg4 = %arg0) -> (index) {
	//       %1 = arith.addi %arg4, %arg3 : index
	//       scf.yield %1 : index
	//     }
	//     func.return %0 : index
	//   }
	// }
	// <nil>
}

func program(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/program.mlir")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// reprint reads a text, and prints it.
func reprint(t *testing.T, text string, options ir.PrintOptions) string {
	t.Helper()
	module, err := parse.File(newContext(), "<stdin>", []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	var printout strings.Builder
	if err := module.Print(&printout, options); err != nil {
		t.Fatal(err)
	}
	return printout.String()
}

// mlir returns what mlir-opt prints for a text.
func mlir(t *testing.T, text string, flags ...string) string {
	t.Helper()
	const tool = "mlir-opt-22"
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(tool, "is not installed")
	}
	var complaints strings.Builder
	cmd := exec.Command(tool, append(flags, "--allow-unregistered-dialect")...)
	cmd.Stdin = strings.NewReader(text)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &complaints)
	}
	return string(out)
}

func same(t *testing.T, got, want string) {
	t.Helper()
	if strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheCustomFormReadsBack(t *testing.T) {
	generic := ir.PrintOptions{NoLocations: true}
	custom := reprint(t, program(t), ir.PrintOptions{Custom: true})
	same(t, reprint(t, custom, generic), reprint(t, program(t), generic))
	if !strings.Contains(custom, `f32 loc("base")`) || regexp.MustCompile(`"(func|arith|scf)\.`).MatchString(custom) {
		t.Errorf("an argument has lost its location, or an operation is in the generic form:\n%s", custom)
	}
}

func TestMLIRReadsOurPrintouts(t *testing.T) {
	want := mlir(t, program(t))
	for _, options := range []ir.PrintOptions{{}, {Custom: true}, {Custom: true, NoLocations: true}} {
		same(t, mlir(t, reprint(t, program(t), options)), want)
	}
}

func TestWeReadMLIRsPrintouts(t *testing.T) {
	generic := ir.PrintOptions{Inline: true, NoLocations: true}
	want := mlir(t, program(t), "--mlir-print-op-generic", "--mlir-print-local-scope")
	same(t, reprint(t, mlir(t, program(t)), generic), want)

	located := mlir(t, program(t), "--mlir-print-debuginfo") // whose aliases of locations come after their uses
	same(t, reprint(t, located, generic), want)
	if text := reprint(t, located, ir.PrintOptions{Inline: true}); !strings.Contains(text, `f32 loc("base")`) {
		t.Errorf("an argument has lost its location:\n%s", text)
	}
}

func TestAKindReadsInBothForms(t *testing.T) {
	c := newContext()
	for text, want := range map[string]string{
		`#gpu<dim x>`:                          `#gpu<dim x>`,
		`[#gpu< dim  z >, #gpu<other x>]`:      `[#gpu<dim z>, #gpu<other x>]`,
		`!gpu<mma_matrix<4 x ? x f32, "COp">>`: `!gpu.mma_matrix<4x?xf32, "COp">`,
		`!gpu.mma_matrix<0x4xindex, "AOp">`:    `!gpu.mma_matrix<0x4xindex, "AOp">`,
		`!gpu.mma_matrix<f32, "AOp">`:          `!gpu.mma_matrix<f32, "AOp">`,
	} {
		if a, err := parse.Attribute(c, text); err != nil || a.String() != want {
			t.Errorf("%s gives %v, %v", text, a, err)
		}
	}
}

func TestFaultsInACustomFormHaveTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		`func.func @f(%a: i1, %a: i1) { return }`:                             `1:22: the value "%a" is defined twice`,
		`func.func @f(%a: i1) { return %a : i2 }`:                             `1:31: "%a" is used as i2`,
		`func.func @f(%a: i1) { return } func.func @g() { return %a : i1 }`:   `1:57: the value "%a" is not defined`,
		`func.func @f(%a: index) { scf.for %i = %i to %a step %a {} return }`: `1:27: "scf.for" has an operand, number 0,`,
		`func.func @f(%a: i1) { scf.if %a { return } }`:                       `1:36: "return" is not an operation`,
		`func.func @f(%a: i1) { call @f(%a) : i1 }`:                           `1:24: a call needs a function type`,
		`func.func private @f(!gpu.mma_matrix<4f32, "AOp">)`:                  `1:39: expected "x"`,
		`func.func private @f() attributes {a.b = #gpu<dim x y>}`:             `1:53: expected ">"`,
	} {
		if _, err := parse.File(newContext(), "", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", text, err, want)
		}
	}
}
