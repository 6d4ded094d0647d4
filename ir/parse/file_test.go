package parse_test

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"runtime"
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
	if printed(t, op, ir.PrintOptions{Inline: true}) != mlir(t, text, "mlir-minimal-opt-22", "--mlir-print-op-generic", "--mlir-print-local-scope") {
		t.Error("the inline printout is not the reference's")
	}
	if mlir(t, printed(t, op, ir.PrintOptions{}), "mlir-opt-22") != mlir(t, text, "mlir-opt-22") {
		t.Error("MLIR reads something else from the printout")
	}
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

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	text := blocks + "\n\"t.a\"() {a = #d.x<1,\n2>} : () -> () // the end"
	want := printed(t, file(t, text+"\n"), ir.PrintOptions{})
	if got := printed(t, file(t, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")), ir.PrintOptions{}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDeepNestingWorksUpToTheLimit(t *testing.T) {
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

func lines(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

func TestAliasesThatDoubleStaySmall(t *testing.T) {
	op := file(t, "#a0 = unit\n"+lines(60, "#a%[2]d = [#a%[1]d, #a%[1]d]\n")+`"t.a"() {a = #a60} : () -> ()`)
	if text := printed(t, op, ir.PrintOptions{}); len(text) > 3000 {
		t.Errorf("the printout has %d bytes", len(text))
	}
	var inline strings.Builder
	if err := op.Print(&inline, ir.PrintOptions{Inline: true}); err == nil || inline.Len() > 0 {
		t.Errorf("got %v after %d bytes", err, inline.Len())
	}
}

func TestAShortTextCannotAskForQuadraticWork(t *testing.T) {
	const n = 3000
	for name, text := range map[string]string{
		"results":    "!f = () -> (" + strings.Repeat("i1, ", n) + "i1)" + strings.Repeat(`"t.a"() : !f`, n),
		"dimensions": "!t = tensor<" + strings.Repeat("1x", n) + "i1>" + strings.Repeat(`"t.a"() {a = dense<1> : !t} : () -> ()`, n),
		"locations":  "#l = loc(fused[" + lines(n, `"f":%d:%d, `) + `"g"])` + strings.Repeat(`"t.a"() : () -> () loc(fused[#l, "h"])`, n),
		"properties": "#d = {" + lines(n, "a%d = %d, ") + "b}" + strings.Repeat(`"builtin.module"() <#d> ({^b:}) {sym_name = "m"} : () -> ()`, n),
	} {
		if _, err := parse.File(open(), "f", []byte(text)); err == nil || !strings.Contains(err.Error(), "too much is copied") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// What is allocated stands in for time, which a test cannot measure.
func TestCostGrowsWithTheInput(t *testing.T) {
	for name, text := range map[string]func(n int) string{
		"a long block": func(n int) string {
			return `%0 = "t.a"() : () -> i1` + lines(n, `%%%[2]d = "t.a"(%%%[1]d) : (i1) -> i1`+"\n")
		},
		"many uses": func(n int) string {
			return lines(n, `"t.a"(%%x) {a = %d, b = %d} : (i1) -> ()`) + `%x = "t.a"() : () -> i1`
		},
		"a dictionary": func(n int) string { return `"t.a"() {` + lines(n, "a%d = %d, ") + `b} : () -> ()` },
		"many blocks": func(n int) string {
			return `"t.a"() ({` + lines(n, `^b%d: "t.b"()[^b%d, ^b1] : () -> ()`) + fmt.Sprintf(`^b%d: "t.b"() : () -> () }) : () -> ()`, n)
		},
	} {
		cost := func(n int) uint64 {
			var before, after runtime.MemStats
			text := text(n)
			runtime.ReadMemStats(&before)
			if err := file(t, text).Print(io.Discard, ir.PrintOptions{}); err != nil {
				t.Fatal(err)
			}
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := cost(3000), cost(30000); large > 16*small {
			t.Errorf("%s: %d bytes for 3,000 and %d for 30,000", name, small, large)
		}
	}
}
