package rewrite_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/rewrite"
)

func canonicalize(op *ir.Operation) error { return rewrite.Canonicalize(op) }

// Each file NAME.want is what mlir-opt-22 makes of NAME.mlir, with the pass that its folder is named for and the flags
// --allow-unregistered-dialect and --mlir-print-op-generic.
func TestPassesGiveWhatMLIRGives(t *testing.T) {
	for name, pass := range map[string]func(*ir.Operation) error{"cse": rewrite.CSE, "canonicalize": canonicalize} {
		inputs, _ := filepath.Glob(filepath.Join("testdata", name, "*.mlir"))
		if len(inputs) == 0 {
			t.Fatalf("%s has no testdata", name)
		}
		for _, input := range inputs {
			t.Run(name+"/"+filepath.Base(input), func(t *testing.T) {
				c := newContext()
				module := readFile(t, c, input)
				want := printout(t, readFile(t, c, strings.TrimSuffix(input, ".mlir")+".want"))
				check(t, pass(module))
				check(t, module.Verify())
				if got := printout(t, module); got != want {
					t.Errorf("got\n%s\nwant\n%s", got, want)
				}
			})
		}
	}
}

func TestASecondRunChangesNothing(t *testing.T) {
	inputs, _ := filepath.Glob(filepath.Join("testdata", "*", "*.mlir"))
	for _, input := range inputs {
		module := readFile(t, newContext(), input)
		for _, pass := range []func(*ir.Operation) error{canonicalize, rewrite.CSE} {
			check(t, pass(module))
			check(t, module.Verify())
			before := module.Fingerprint(true)
			check(t, pass(module))
			if module.Fingerprint(true) != before {
				t.Errorf("%s has changed again, to\n%v", input, module)
			}
		}
	}
}

func readFile(t *testing.T, c *ir.Context, path string) *ir.Operation {
	t.Helper()
	text, err := os.ReadFile(path)
	check(t, err)
	return read(t, c, string(text))
}
