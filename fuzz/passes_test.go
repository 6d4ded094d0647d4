package fuzz

import (
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/rewrite"
)

// A namedPass is a pass with its flag in irbench opt.
type namedPass struct {
	flag string
	run  func(*ir.Operation) error
}

var (
	canonicalizePass = namedPass{"--canonicalize", func(op *ir.Operation) error { return rewrite.Canonicalize(op) }}
	csePass          = namedPass{"--cse", rewrite.CSE}
	simplifyPass     = namedPass{"--canonicalize --cse", func(op *ir.Operation) error { return rewrite.Simplify(op) }}
)

func customForm(t reporter, op *ir.Operation) string {
	var text strings.Builder
	if err := op.Print(&text, ir.PrintOptions{Custom: true, Inline: true, NoLocations: true}); err != nil {
		t.Fatalf("printing: %v", err)
	}
	return text.String()
}

// passesSettle checks that what each pass leaves is valid, and that a second run of it changes nothing.
func passesSettle(t reporter, in *input) {
	module, _ := composeModule(core.NewContext(), in, 1)
	if err := module.Verify(); err != nil {
		t.Fatalf("the generator's program is not valid: %v\n%s", err, module)
	}
	// CSE settles in one run only if Canonicalize has removed the dead code.
	for _, pass := range []namedPass{canonicalizePass, csePass, simplifyPass} {
		before := module.Clone(nil)
		if err := pass.run(module); err != nil {
			t.Fatalf("%s: %v\n%s", pass.flag, err, customForm(t, before))
		}
		if err := module.Verify(); err != nil {
			t.Fatalf("after %s: %v\n%s", pass.flag, err, customForm(t, before))
		}
		once := module.Digest()
		if err := pass.run(module); err != nil || module.Digest() != once {
			t.Fatalf("a second %s changed the program, or failed: %v\n%s", pass.flag, err, customForm(t, before))
		}
	}
}

func TestPassesSettle(t *testing.T) {
	programs := uint64(*runBatches) * 15
	if testing.Short() {
		programs = 2
	}
	for i := range programs {
		passesSettle(t, fromRandom(*runSeed+i))
	}
}

func FuzzPasses(f *testing.F) { property(passesSettle).fuzz(f) }
