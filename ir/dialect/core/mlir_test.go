package core_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
)

const optimizer = "mlir-opt-22"

var (
	custom  = ir.PrintOptions{Custom: true, NoLocations: true}
	generic = ir.PrintOptions{Inline: true, NoLocations: true}

	genericFlags = []string{"--mlir-print-op-generic", "--mlir-print-local-scope"}
)

func needs(t *testing.T, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil || testing.Short() {
			t.Skip(tool, "is not installed, or the run is short")
		}
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func tryRead(text string, options ...parse.Option) (*ir.Operation, error) {
	return parse.File(core.NewContext(ir.AllowUnregistered()), "", []byte(text), options...)
}

func mustRead(t testing.TB, text string) *ir.Operation {
	t.Helper()
	return mustReadInto(t, core.NewContext(ir.AllowUnregistered()), text)
}

func mustReadInto(t testing.TB, c *ir.Context, text string) *ir.Operation {
	t.Helper()
	module, err := parse.File(c, "", []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%.3000s", err, text)
	}
	return module
}

func printout(t testing.TB, op *ir.Operation, options ir.PrintOptions) string {
	t.Helper()
	var text strings.Builder
	if err := op.Print(&text, options); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

var comment = regexp.MustCompile(`//.*`)

// sameTokens reports whether two printouts differ only in their blanks and comments.
func sameTokens(a, b string) bool {
	return slices.Equal(strings.Fields(comment.ReplaceAllString(a, "")), strings.Fields(comment.ReplaceAllString(b, "")))
}

// A verdict is what MLIR makes of a program.
type verdict struct {
	printout  string // empty unless it is taken
	complaint string
	crashed   bool
}

func (v verdict) taken() bool { return v.printout != "" }

var complaint = regexp.MustCompile(`(?m)^<stdin>:(\d+):\d+: error: (.*)`)

// judge has MLIR read many programs. A crash costs the output of a whole batch, which is then tried in halves.
func judge(programs []string, flags ...string) []verdict {
	const batch = 200
	if len(programs) <= batch {
		if verdicts, ok := judgeAtOnce(programs, flags); ok {
			return verdicts
		}
	}
	if len(programs) == 1 {
		return []verdict{{crashed: true}}
	}
	half := len(programs) / 2
	return append(judge(programs[:half], flags...), judge(programs[half:], flags...)...)
}

func judgeAtOnce(programs, flags []string) (_ []verdict, ok bool) {
	const separator = "\n" + parse.SplitMarker + "\n"
	cmd := exec.Command(optimizer, append(flags, "--allow-unregistered-dialect", "--split-input-file", "--mlir-disable-threading")...)
	cmd.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	cmd.Stdin = strings.NewReader(separator + strings.Join(programs, separator))
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, _ := cmd.Output()
	if status := cmd.ProcessState.ExitCode(); status != 0 && status != 1 {
		return nil, false
	}
	verdicts, printouts := make([]verdict, len(programs)), strings.Split(string(out), parse.SplitMarker+"\n")
	firstLines, line := make([]int, len(programs)), 2
	for i, program := range programs {
		verdicts[i].printout = printouts[1+i]
		firstLines[i] = line
		line += strings.Count(program, "\n") + 2
	}
	for _, match := range complaint.FindAllStringSubmatch(complaints.String(), -1) {
		line, _ := strconv.Atoi(match[1])
		next, _ := slices.BinarySearch(firstLines, line+1)
		verdicts[next-1].complaint += match[2]
	}
	return verdicts, true
}
