package core_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

// readForFolds reads a program without verifying it. Only what the folds make of it is verified.
func readForFolds(t *testing.T, text string) *ir.Operation {
	t.Helper()
	module, err := parse.File(core.NewContext(ir.AllowUnregistered()), "folds.mlir", []byte(text), parse.SkipVerify())
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func readFoldCase(t *testing.T, name string) *ir.Operation {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "folds", name))
	if err != nil {
		t.Fatal(err)
	}
	return readForFolds(t, string(text))
}

// foldFully canonicalizes a module. It checks that the result verifies, and that a second run changes nothing.
func foldFully(t *testing.T, module *ir.Operation) {
	t.Helper()
	var fingerprints [2]uint64
	for run := range fingerprints {
		if err := rewrite.Canonicalize(module); err != nil {
			t.Fatal(err)
		}
		if err := module.Verify(); err != nil {
			t.Fatal(err)
		}
		fingerprints[run] = module.Fingerprint(true)
	}
	if fingerprints[0] != fingerprints[1] {
		t.Errorf("a second run has changed it, to\n%v", module)
	}
}

// foldedText prints a module with the constants of each block in the order of their values, since folds make them in
// no order that matters.
func foldedText(t *testing.T, module *ir.Operation) string {
	t.Helper()
	var constants []*ir.Operation
	for op := range module.Walk() {
		if op.Name().HasTrait(ir.Constant) {
			constants = append(constants, op)
		}
	}
	slices.SortFunc(constants, func(a, b *ir.Operation) int {
		return strings.Compare(b.Attr("value").String(), a.Attr("value").String())
	})
	for _, op := range constants {
		if first := op.Block().First(); first != op {
			if err := op.Block().Insert(op, first); err != nil {
				t.Fatal(err)
			}
		}
	}
	var text strings.Builder
	if err := module.Print(&text, ir.PrintOptions{Custom: true, Inline: true, NoLocations: true}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestFoldsOfFlowAndShapesGiveTheExpectedPrograms(t *testing.T) {
	for input, expected := range map[string]string{
		"cf.mlir":        "cf.want",
		"scf.mlir":       "scf.want",
		"affine.mlir":    "affine.want",
		"roles.mlir":     "roles.want",
		"shapes.mlir":    "shapes.want",
		"unchanged.mlir": "unchanged.mlir",
	} {
		t.Run(input, func(t *testing.T) {
			module := readFoldCase(t, input)
			foldFully(t, module)
			if got, want := foldedText(t, module), foldedText(t, readFoldCase(t, expected)); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestRoundsAreThoseOfARunningLoop(t *testing.T) {
	const width, values = 4, 16
	for _, unsigned := range []bool{false, true} {
		least := int64(-values / 2)
		if unsigned {
			least = 0
		}
		for n := range int64(values * values * values) {
			lower, upper, step := least+n%values, least+n/values%values, n/values/values-values/2
			next := lower + step
			want := folds.UnknownRounds
			switch {
			case step <= 0:
				want = folds.UndefinedRounds
			case lower >= upper:
				want = folds.NoRound
			case next >= upper && next < least+values:
				want = folds.OneRound
			}
			counter := folds.Counter{Width: width, Unsigned: unsigned}
			if got := counter.Rounds(folds.Known(lower), folds.Known(upper), folds.Known(step)); got != want {
				t.Fatalf("%+v from %d to %d step %d: got %d, want %d", counter, lower, upper, step, got, want)
			}
		}
	}
}

// applyChain returns a function of two indices, in which each link applies a map to the two values before it.
func applyChain(links int, link func() (operation, results string)) string {
	var text strings.Builder
	text.WriteString("func.func @chain(%v0: index, %v1: index) -> index {\n")
	for i := range links {
		operation, results := link()
		fmt.Fprintf(&text, "%%v%d = affine.%s affine_map<(d0)[s0] -> (%s)>(%%v%d)[%%v%d]\n", i+2, operation, results, i+1, i)
	}
	fmt.Fprintf(&text, "return %%v%d : index\n}", links+1)
	return text.String()
}

// runChain returns what a function from applyChain gives for two arguments.
func runChain(t *testing.T, module *ir.Operation, a, b int64) int64 {
	t.Helper()
	body := module.Region(0).First().First().Region(0).First()
	known := map[*ir.Value]int64{body.Argument(0): a, body.Argument(1): b}
	for op := body.First(); op != body.Last(); op = op.Next() {
		if value, isConstant := folds.Int(op.Result(0)); isConstant {
			known[op.Result(0)] = value
			continue
		}
		var inputs []int64
		for _, operand := range op.Operands().Values() {
			inputs = append(inputs, known[operand])
		}
		m := op.Attr("map").(*ir.AffineMapAttr).Map()
		results, err := m.Evaluate(inputs[:m.NumDims()], inputs[m.NumDims():])
		if err != nil {
			t.Fatal(err)
		}
		known[op.Result(0)] = slices.Min(results)
		if folds.Is(op, "affine.max") {
			known[op.Result(0)] = slices.Max(results)
		}
	}
	return known[body.Last().Operand(0)]
}

func TestComposingKeepsTheValueOfAChain(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	forms := []string{
		"d0 + %d", "s0 - d0 * %d", "(d0 + s0) floordiv %d", "d0 ceildiv %d - s0", "(d0 - s0) mod %d", "s0 + %d", "%d",
	}
	expr := func() string { return fmt.Sprintf(forms[random.IntN(len(forms))], 1+random.IntN(4)) }
	link := func() (operation, results string) {
		operation = []string{"apply", "apply", "apply", "min", "max"}[random.IntN(5)]
		if operation == "apply" {
			return operation, expr()
		}
		return operation, expr() + ", " + expr() + ", " + expr()
	}
	for range 50 {
		text := applyChain(8, link)
		original, folded := readForFolds(t, text), readForFolds(t, text)
		foldFully(t, folded)
		for range 5 {
			a, b := random.Int64N(41)-20, random.Int64N(41)-20
			if got, want := runChain(t, folded, a, b), runChain(t, original, a, b); got != want {
				t.Fatalf("for %d and %d, got %d, want %d, of\n%s", a, b, got, want, text)
			}
		}
	}
}

func TestADoublingChainKeepsItsMapsSmall(t *testing.T) {
	text := applyChain(200, func() (operation, results string) { return "apply", "d0 floordiv 3 + d0 mod 5 + s0 mod 7" })
	module := readForFolds(t, text)
	want := runChain(t, module, 1000, 17)
	foldFully(t, module)
	if got := runChain(t, module, 1000, 17); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
	if size := len(foldedText(t, module)); size > 4*len(text) {
		t.Errorf("the text has grown from %d bytes to %d", len(text), size)
	}
}

func TestALongLinearChainBecomesOneOperation(t *testing.T) {
	module := readForFolds(t, applyChain(1000, func() (operation, results string) { return "apply", "d0 + 1" }))
	foldFully(t, module)
	if text := foldedText(t, module); strings.Count(text, "affine.apply") != 1 || !strings.Contains(text, " + 1000)") {
		t.Errorf("got\n%s", text)
	}
}
