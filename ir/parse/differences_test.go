package parse_test

import (
	"cmp"
	"os/exec"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// Each row of differences.tsv has a program, a part of our printout of it, and a part of MLIR's. Either may be
// "error". The rows in which they differ are the ones that docs/text.md lists.
func TestTheGrammarDiffersFromMLIRsAsTheManualSays(t *testing.T) {
	var programs, ours, theirs []string
	for _, r := range rowsOf(t, "testdata/differences.tsv") {
		our, their, _ := strings.Cut(r.want, "\t")
		programs = append(programs, strings.ReplaceAll(r.input, "<NUL>", "\x00"))
		ours = append(ours, our)
		theirs = append(theirs, their)
	}
	check := func(t *testing.T, program, printout, want string) {
		t.Helper()
		if !strings.Contains(cmp.Or(printout, "error"), want) {
			t.Errorf("%s gives %q, which lacks %s", program, printout, want)
		}
	}
	t.Run("ours", func(t *testing.T) {
		for i, program := range programs {
			printout := ""
			if op, err := parse.File(open(), "f", []byte(program)); err == nil {
				printout = printed(t, op, ir.PrintOptions{NoLocations: true})
			}
			check(t, program, printout, ours[i])
		}
	})
	t.Run("MLIR", func(t *testing.T) {
		const tool, marker = "mlir-opt-22", parse.SplitMarker + "\n"
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool, "is not installed")
		}
		cmd := exec.Command(tool, "--allow-unregistered-dialect", "--mlir-print-op-generic", "--split-input-file")
		cmd.Stdin = strings.NewReader(strings.Join(programs, "\n"+marker))
		out, err := cmd.Output() // which fails, since some programs do
		printouts := strings.Split(string(out), marker)
		if len(printouts) != len(programs) {
			t.Fatalf("%d printouts of %d programs: %v", len(printouts), len(programs), err)
		}
		for i, program := range programs {
			check(t, program, printouts[i], theirs[i])
		}
	})
}
