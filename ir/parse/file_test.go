package parse_test

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func ExampleFile() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(ctx, "model.mlir", []byte(`%x = "my.op"() {size = 2 : i8} : () -> !my.type`))
	fmt.Println(module, err)
	// Output:
	// "builtin.module"() ({
	//   %0 = "my.op"() {size = 2 : i8} : () -> !my.type
	// }) : () -> () <nil>
}

func file(t testing.TB, text string) *ir.Operation {
	t.Helper()
	op, err := parse.File(open(), "f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return op
}

// Each part of the file has one comment, on the line of its fault: "// error: column: words".
func TestErrorsNameTheCauseAndThePlace(t *testing.T) {
	for text := range strings.SplitSeq(string(read(t, "testdata/errors.mlir")), "// -----") {
		want := regexp.MustCompile(`(?s)^(.*)// error: (\d+): ([^\r\n]*)`).FindStringSubmatch(text)
		place := fmt.Sprintf("f:%d:%s: ", strings.Count(want[1], "\n")+1, want[2])
		if _, err := parse.File(open(), "f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), want[3]) {
			t.Errorf("got %v, want %s%s, in%s", err, place, want[3], text)
		}
	}
}

// mlir returns what one of MLIR's tools prints for a text.
func mlir(t *testing.T, text, tool string, flags ...string) string {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(tool, "is not installed")
	}
	cmd := exec.Command(tool, append(flags, "--allow-unregistered-dialect", "--mlir-print-debuginfo")...)
	cmd.Stdin = strings.NewReader(text)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		t.Fatalf("%s: %.1000s", tool, exit.Stderr)
	}
	return string(out)
}

func checkAgainstMLIR(t *testing.T, text string) {
	op, err := parse.File(open(), "<stdin>", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	reference := mlir(t, text, "mlir-minimal-opt-22", "--mlir-print-op-generic", "--mlir-print-local-scope")
	if !matchesReference(printed(t, op, ir.PrintOptions{Inline: true}), reference, text) {
		t.Error("the inline printout is not the reference's")
	}
	checkMLIRReadsThePrintout(t, text)
}

const blocks = `
%a:2, %b = "t.a"() <1> ({
^x(%p: i32 loc("q"), %q: i1):
  "t.br"(%p)[^y, ^z] : (i32) -> ()
^y:
  %c = "t.c"(%a#1) ({ ^a(%k: i1): %e = "t.e"(%e) : (i8) -> i8 }, {}, {^e:}) : (i2) -> (() -> ())
  "t.br"()[^z, ^z] : () -> ()
^z(%d: i8 loc(#later)):
  "t.\22r"() <{}> {} : () -> ()
^dead:
  "t.br"()[^y] : () -> ()
}) {r = dense_resource<r> : tensor<1xi8>} : () -> (i1, i2, i3)
module @m { %0 = unrealized_conversion_cast to i32 {x} } loc(#later)
#later = loc(callsite("a" at "b":1:2))
{-# dialect_resources: {builtin: {r: "0x0100000007"}}, external_resources: {e: {k: true, s: "x"}} #-}`

func TestFilesPrintAsInMLIR(t *testing.T) {
	t.Run("blocks", func(t *testing.T) { checkAgainstMLIR(t, blocks) })
	t.Run("empty", func(t *testing.T) { checkAgainstMLIR(t, "") })
	t.Run("sample", func(t *testing.T) { checkAgainstMLIR(t, string(read(t, "../../docs/sample.mlir"))) })
	for _, name := range []string{"tiled-loops.mlir", "rust-wordfreq.mlir"} {
		t.Run(name, func(t *testing.T) { checkAgainstMLIR(t, string(read(t, corpus(t, "large", name)))) })
	}
}

// checkMLIRReadsThePrintout compares what the MLIR that knows the upstream dialects reads from a text and from our
// printout of it.
func checkMLIRReadsThePrintout(t *testing.T, text string) {
	t.Helper()
	op, err := parse.File(open(), "<stdin>", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	ours := printed(t, op, ir.PrintOptions{})
	if again := printed(t, file(t, ours), ir.PrintOptions{}); again != ours {
		t.Errorf("the printout reads back as another:\n%.2000s", again)
	}
	if got, want := mlir(t, ours, "mlir-opt-22"), mlir(t, text, "mlir-opt-22"); got != want {
		t.Errorf("from the printout MLIR reads\n%.2000s\nand from the text\n%.2000s", got, want)
	}
}

func TestMLIRReadsFromOurPrintoutWhatItReadsFromTheFile(t *testing.T) {
	for _, name := range []string{"upstream-values.mlir", "wide-floats.mlir"} {
		t.Run(name, func(t *testing.T) { checkMLIRReadsThePrintout(t, string(read(t, "testdata/"+name))) })
	}
	t.Run("many indices", func(t *testing.T) {
		checkMLIRReadsThePrintout(t, `"t.a"() {a = sparse<[`+lines(150, "[%d, %d], ")+`[0, 0]], 1> : tensor<200x200xi8>} : () -> ()`)
	})
}

func TestCorpusCasesBehaveAsTheirFirstLineSays(t *testing.T) {
	names, _ := filepath.Glob(corpus(t, "cases", "*.mlir"))
	if len(names) == 0 {
		t.Fatal("the corpus has no cases")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			text := read(t, name)
			switch first, _, _ := strings.Cut(string(text), "\n"); first {
			case "// reads":
				checkMLIRReadsThePrintout(t, string(text))
			case "// refused":
				if _, err := parse.File(open(), name, text); err == nil {
					t.Error("it was read")
				}
			default:
				t.Errorf("the first line is %q", first)
			}
		})
	}
}

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	text := blocks + "\n\"t.a\"() {a = #d.x<1,\n2>} : () -> () // the end"
	want := printed(t, file(t, text+"\n"), ir.PrintOptions{})
	if got := printed(t, file(t, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")), ir.PrintOptions{}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDeepNestingWorksUpToTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("the limit cannot be made smaller")
	}
	for _, shape := range [][5]string{
		{``, `"t.a"() ({`, ``, `}) : () -> ()`, ``},
		{`"t.a"() {a = `, `[`, ``, `]`, `} : () -> ()`},
		{`"t.a"() : () -> `, `tuple<`, ``, `>`, ``},
		{`"t.a"() : () -> () loc(`, `callsite("f" at `, `"g"`, `)`, `)`},
		{`"t.a"() {a = affine_map<(i) -> (`, `(`, `i`, ` floordiv 2)`, `)>} : () -> ()`},
	} {
		nested := func(n int) string {
			return shape[0] + strings.Repeat(shape[1], n) + shape[2] + strings.Repeat(shape[3], n) + shape[4]
		}
		op := file(t, nested(1<<15))
		text := printed(t, op, ir.PrintOptions{})
		if again := printed(t, file(t, text), ir.PrintOptions{}); again != text || len(text) > 400<<15 {
			t.Errorf("%s: the printout of %d bytes is too long, or reads back as another", shape[1], len(text))
		}
		if !(ir.Equivalence{}).Operations(op, op.Clone(nil)) {
			t.Errorf("%s: the clone differs", shape[1])
		}
		if _, err := parse.File(open(), "f", []byte(nested(parse.MaxDepth+2))); err == nil || !strings.Contains(err.Error(), "levels deep") {
			t.Errorf("%s: got %v", shape[1], err)
		}
	}
}
