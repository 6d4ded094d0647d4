package ir

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// A search that allocates nothing shows its cost only in time, which a test cannot rely on. So this file builds the
// tests again with coverage counters, runs one shape in that program, and adds up the statements that it ran.

var (
	shapeToRun  = flag.String("shape", "", "run only this one of operationShapes, for its statements to be counted")
	shapeSize   = flag.Int("shape.size", 0, "the size of that shape")
	onlyPrepare = flag.Bool("shape.prepare", false, "prepare that shape, and skip its work")
)

func TestTheStepsOfOperationsGrowInProportion(t *testing.T) {
	if *shapeToRun != "" {
		runShape(t)
		return
	}
	if testing.Short() {
		t.Skip("compiles the package again")
	}
	program := filepath.Join(t.TempDir(), "counting.exe")
	runCommand(t, "go", "test", "-c", "-vet=off", "-covermode=count", "-coverpkg=.,./internal/dominance", "-o", program)
	test := "-test.run=^" + t.Name() + "$"
	for shape := range operationShapes {
		t.Run(shape, func(t *testing.T) {
			steps := func(n int) int {
				args := []string{test, "-shape=" + shape, "-shape.size=" + strconv.Itoa(n)}
				return statementsRun(t, program, args...) - statementsRun(t, program, append(args, "-shape.prepare")...)
			}
			small, large := steps(smallSize), steps(largeSize)
			t.Logf("ten times the size takes %d steps after %d", large, small)
			if small <= 0 || large > mostGrowth*small {
				t.Fail()
			}
		})
	}
}

// runShape is the part of the test that runs in the counting program.
func runShape(t *testing.T) {
	work := operationShapes[*shapeToRun](NewContext(AllowUnregistered()), *shapeSize)
	if !*onlyPrepare && !work() {
		t.Error("the work has the wrong result")
	}
}

func runCommand(t *testing.T, program string, args ...string) {
	t.Helper()
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// statementsRun runs a test program that has coverage counters, and returns their sum.
func statementsRun(t *testing.T, program string, args ...string) (total int) {
	profile := filepath.Join(t.TempDir(), "profile")
	runCommand(t, program, append(args, "-test.coverprofile="+profile)...)
	_, counters, _ := strings.Cut(string(must(os.ReadFile(profile))), "\n") // the first line names the mode
	for line := range strings.Lines(counters) {
		var place string
		var statements, times int
		must(fmt.Sscan(line, &place, &statements, &times))
		total += statements * times
	}
	return total
}
