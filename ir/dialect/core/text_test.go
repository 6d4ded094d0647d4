package core_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

func TestTheSamplesPrintAsInMLIR(t *testing.T) {
	needs(t, optimizer)
	text := readFile(t, "testdata/operations.mlir")
	module := mustRead(t, text)
	if got, want := printout(t, module, custom), judge([]string{text})[0]; !sameTokens(got, want.printout) {
		t.Errorf("got\n%s\nwant\n%s%s", got, want.printout, want.complaint)
	}
	located := printout(t, module, ir.PrintOptions{Custom: true})
	verdicts := judge([]string{text, located}, genericFlags...)
	if got := printout(t, module, generic); !sameTokens(got, verdicts[0].printout) || verdicts[0] != verdicts[1] {
		t.Errorf("got\n%s\nwant\n%s%s", got, verdicts[0].printout, verdicts[1].complaint)
	}
	debug := judge([]string{text}, "--mlir-print-debuginfo")[0].printout // whose aliases of locations come after their uses
	if got := printout(t, mustRead(t, debug), generic); !sameTokens(got, verdicts[0].printout) {
		t.Errorf("with locations, got\n%s", got)
	}
}

// corpusPrograms returns the programs in the files of the corpus that match a pattern, or skips the test.
func corpusPrograms(t *testing.T, pattern string) (programs []string) {
	root := os.Getenv("IRINTERN_CORPUS")
	if root == "" {
		t.Skip("IRINTERN_CORPUS is not set")
	}
	paths, _ := filepath.Glob(filepath.Join(root, pattern))
	for _, path := range paths {
		for _, program := range parse.Split([]byte(readFile(t, path))) {
			programs = append(programs, strings.ReplaceAll(string(program), parse.SplitMarker, "//"))
		}
	}
	if len(programs) == 0 {
		t.Fatalf("the corpus has no %s", pattern)
	}
	return programs
}

// agree checks that nearly all of our printouts are MLIR's, and returns the positions of those that are not.
func agree(t *testing.T, ours []string, theirs []verdict) (others []int) {
	t.Helper()
	for i := range ours {
		if !sameTokens(ours[i], theirs[i].printout) {
			others = append(others, i)
		}
	}
	t.Logf("%d of %d printouts are MLIR's", len(ours)-len(others), len(ours))
	if 20*len(others) > len(ours) {
		t.Errorf("too many differ, such as\n%.2000s\n%.2000s", ours[others[0]], theirs[others[0]].printout)
	}
	return others
}

// readAsInMLIR checks that programs print as in MLIR, and that MLIR reads the printouts as it reads the programs.
func readAsInMLIR(t *testing.T, programs []string) {
	var ours []string
	for _, program := range programs {
		ours = append(ours, printout(t, mustRead(t, program), custom))
	}
	agree(t, ours, judge(programs))
	want := judge(programs, genericFlags...)
	for i, got := range judge(ours, genericFlags...) {
		if !got.taken() || want[i].taken() && got.printout != want[i].printout { // MLIR cannot read all that it prints
			t.Errorf("MLIR reads this as another program: %s\n%.2000s", got.complaint, ours[i])
		}
	}
}

func TestWrittenFilesReadAsInMLIR(t *testing.T) {
	needs(t, optimizer)
	readAsInMLIR(t, corpusPrograms(t, "written/*.mlir"))
}

func TestMLIRsCustomPrintoutsReadAsInMLIR(t *testing.T) {
	needs(t, optimizer)
	var ours []string // those whose dialects we have
	for _, v := range judge(corpusPrograms(t, "programs/*.mlir")) {
		if _, err := tryRead(v.printout); v.taken() && (err == nil || !strings.Contains(err.Error(), "whose custom syntax is known")) {
			ours = append(ours, v.printout)
		}
	}
	if len(ours) < 100 {
		t.Errorf("only %d programs are in the core dialects", len(ours))
	}
	readAsInMLIR(t, ours)
}

func TestCSEGivesWhatMLIRsDoes(t *testing.T) {
	needs(t, optimizer)
	programs := corpusPrograms(t, "written/*.mlir")
	var ours []string
	for _, program := range programs {
		module := mustRead(t, program)
		if err := rewrite.CSE(module); err != nil {
			t.Fatal(err)
		}
		ours = append(ours, printout(t, module, custom))
	}
	agree(t, ours, judge(programs, "--cse"))
}

func TestThePassesRemoveMostOfWhatMLIRsDo(t *testing.T) {
	const before, afterMLIR = 17042, 14238
	module := mustRead(t, corpusPrograms(t, "large/tiled-loops.mlir")[0])
	if err := errors.Join(rewrite.Simplify(module), module.Verify()); err != nil {
		t.Fatal(err)
	}
	if after := len(slices.Collect(module.Walk())); 10*(before-after) < 8*(before-afterMLIR) {
		t.Errorf("%d operations are left", after)
	}
}

func TestOddSpellingsReadAsInMLIR(t *testing.T) {
	needs(t, optimizer)
	var programs, ours []string
	for _, body := range []string{
		`%a, %b = "a.b"() : () -> (index, index) %0 = affine.load %m[%a, %b] : memref<?x?xf32>`,
		`%a, %b = "a.b"() : () -> (index, index) %0 = affine.load %m[%b floordiv 2, %b mod 2] : memref<?x?xf32>`,
		`%a, %b = "a.b"() : () -> (index, index) cf.switch %c : i1, [default: ^a(%b : index), true: ^a(%a : index)] ^a(%y: index):`,
		`%w = "a.b"() : () -> i32 cf.switch %w : i32, [default: ^a, true: ^a, false: ^a] ^a:`,
		`%0 = arith.truncf %x "downward" : f32 to f16`,
		`%0 = affine.parallel (%j) = (0) to (4) reduce (#k) -> f32 { affine.yield %x : f32 }`,
		`%0 = affine.min affine_map<(d0)[s0] -> (d0, s0)>(%i, %i)`,
		`scf.forall (%j, %k) in ([4], %i) {}`,
		`scf.index_switch %i case true { scf.yield } default {}`,
	} {
		programs = append(programs, `#k = "addf" func.func @f(%i: index, %c: i1, %x: f32, %m: memref<?x?xf32>) {`+body+" return }")
		ours = append(ours, printout(t, mustRead(t, programs[len(programs)-1]), custom))
	}
	want := judge(programs, genericFlags...)
	for i, got := range judge(ours, genericFlags...) {
		if !got.taken() || got != want[i] {
			t.Errorf("MLIR reads this as another program: %s%s\n%s", got.complaint, want[i].complaint, ours[i])
		}
	}
}

func TestEqualFlagsAreOneAttribute(t *testing.T) {
	module := mustRead(t, `func.func @f(%x: i32) -> (i32, i32, i32, i32, i32) {
		%0 = "arith.addi"(%x, %x) : (i32, i32) -> i32
		%1 = "arith.addi"(%x, %x) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
		%2 = "arith.addi"(%x, %x) {overflowFlags = #arith.overflow<nsw,nuw>} : (i32, i32) -> i32
		%3 = arith.addi %x, %x overflow<nuw, nsw> : i32
		%4 = arith.addi %x, %x {overflowFlags = #arith<overflow<nsw, nuw, nsw>>} : i32
		return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
	}`)
	if err := rewrite.CSE(module); err != nil || !strings.Contains(printout(t, module, custom), "return %0, %0, %1, %1, %1 :") {
		t.Errorf("got %v and %v", err, module)
	}
}

func TestAFaultHasItsPlaceAndCause(t *testing.T) {
	const head = "func.func @f(%i: index, %x: f32, %m: memref<4xf32>) {\n"
	for body, want := range map[string]string{
		`%0 = arith.addi %x, %x : f32`:                 `2:6: "arith.addi" has the type f32 for the operand lhs, which must be a signless integer or index`,
		`%0 = arith.addf %x, %i : f32`:                 `2:21: "%i" is used as f32 here`,
		`%0 = arith.cmpi less, %i, %i : index`:         `2:17: expected one of eq, ne, slt`,
		`%0 = arith.addf %x, %x fastmath<slow> : f32`:  `2:33: expected one of reassoc,`,
		`call @nothing() : () -> ()`:                   `2:1: "func.call" refers to @nothing, which is no func.func`,
		`call @f(%i) : index`:                          `2:15: expected a function type`,
		`%0 = memref.load %m[] : memref<4xf32>`:        `2:6: "memref.load" has 0 indices for buffer, whose rank is 1`,
		`%0 = affine.load %m[%i * %i] : memref<4xf32>`: `2:24: `,
		`affine.for %j = 0 to 4 step -1 {}`:            `2:29: a step cannot be negative`,
		`scf.for %j = %j to %i step %i {}`:             `2:14: the value "%j" is not defined`,
		`%0 = arith.constant {value = 2} 1`:            `2:33: the attribute value is given twice`,
		`scf.yield`:                                    `2:1: "scf.yield" must be the last`,
		`%0 = vector.splat %x : vector<4xf32>`:         `2:6: "vector.splat" is not an operation whose custom syntax is known`,
		`"arith.new"() : () -> ()`:                     `2:1: the dialect arith has no operation "arith.new"`,
	} {
		if _, err := tryRead(head + body + "\nreturn }"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", body, err, want)
		}
	}
}

func TestOnlyTheDialectsThatAreUsedAreLoaded(t *testing.T) {
	module := mustRead(t, `func.func @f(%x: f32) { %0 = arith.negf %x : f32 return }`)
	if got := module.Context().LoadedDialects(); !slices.Equal(got, []string{"arith", "builtin", "func"}) {
		t.Errorf("got %v", got)
	}
}

func repeated(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

// Allocated bytes stand in for time, which a test cannot measure.
func TestCostGrowsWithTheText(t *testing.T) {
	function := func(body string) string {
		return "func.func @f(%0: index, %c: i1, %m: memref<?xf32>) {" + body + " return }"
	}
	for name, text := range map[string]func(n int) string{
		"a nest": func(n int) string {
			return function(strings.Repeat("scf.if %c { func.call @f(%0, %c, %m) : (index, i1, memref<?xf32>) -> () ", n) + strings.Repeat("}", n))
		},
		"a chain of symbols": func(n int) string {
			return function("affine.for %i = 0 to 4 {" +
				repeated(n, "%%%[2]d = arith.addi %%%[1]d, %%%[1]d : index %%v%[1]d = affine.load %%m[symbol(%%%[2]d)] : memref<?xf32>\n") + "}")
		},
		"many subscripts": func(n int) string {
			return function(repeated(n, "%%%[2]d = arith.constant %[1]d : index\n") + "%x = affine.load %m[" + repeated(n, "%%%[2]d + ") + "1] : memref<?xf32>")
		},
		"equal names": func(n int) string { return function(repeated(n, "%%%[2]d = arith.constant 1.0 : f32\n")) },
		"a large type, used often": func(n int) string {
			return "!t = !other.t<" + strings.Repeat("x", 10*n) + ">" + repeated(n, "func.func private @f%[1]d(!t)\n")
		},
	} {
		cost := func(n int) uint64 {
			var before, after runtime.MemStats
			text := text(n)
			runtime.ReadMemStats(&before)
			printout(t, mustRead(t, text), custom)
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := cost(400), cost(4000); large > 20*small {
			t.Errorf("%s: %d bytes, and %d for ten times the text", name, small, large)
		}
	}
}

func TestAShortAliasCannotAskForQuadraticWork(t *testing.T) {
	if testing.Short() {
		t.Skip("the limit cannot be made smaller")
	}
	const n = 3000
	for name, text := range map[string]string{
		"results": "!f = () -> (" + strings.Repeat("i1, ", n) + "i1) func.func @f(%f: !f) {" + strings.Repeat("call_indirect %f() : !f\n", n) + "return }",
		"dimensions": "!t = tensor<" + strings.Repeat("1x", n) + "i1> func.func @f(%t: !t) {" +
			strings.Repeat("tensor.cast %t : !t to tensor<*xi1>\n", n) + "return }",
	} {
		if _, err := tryRead(text); !errors.Is(err, ir.ErrLimit) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func BenchmarkFreshContext(b *testing.B) {
	text := []byte(productCaller)
	for b.Loop() {
		if _, err := parse.File(core.NewContext(), "", text); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAnImplicitTerminatorIsWhereItsOwnerIs(t *testing.T) {
	c := core.NewContext()
	asLoop := func(p ir.OperationParser, state *ir.OperationState) error {
		*state = ir.OperationState{Name: "affine.for", Location: state.Location}
		return c.OperationName("affine.for").Parse(p, state)
	}
	other := &ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{{Name: "d.for", Parse: asLoop}}}
	if err := c.Register(ir.Registry{Dialects: []*ir.DialectDef{other}}); err != nil {
		t.Fatal(err)
	}
	module, err := parse.File(c, "f", []byte("affine.for %i = 0 to 1 {}\nd.for %i = 0 to 1 {}"))
	if err != nil {
		t.Fatal(err)
	}
	for loop := range module.Region(0).First().Operations() {
		if got := loop.Region(0).First().Last().Location(); got != loop.Location() || got == c.UnknownLoc() {
			t.Errorf("the loop at %v ends at %v", loop.Location(), got)
		}
	}
}
