// Faults checks that the tests find real bugs. It applies each of a list of small deliberate faults
// in turn, through an overlay that leaves the source alone, and reports which test caught it and how
// soon. Run it from the module's root:
//
//	go run ./stress/faults [name...]
//
// It exits with 1 if a fault goes unnoticed, no longer applies, or does not compile.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A fault replaces the one place in a file that has some text.
type fault struct {
	name, file string
	old, new   string
	tests      string // the arguments of "go test"
}

func main() {
	failed, ran := 0, 0
	for _, f := range faults {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], f.name) {
			continue
		}
		verdict, err := f.try()
		if ran++; err != nil {
			verdict, failed = "FAILED: "+err.Error(), failed+1
		}
		fmt.Printf("%-26s %s\n", f.name, verdict)
	}
	if fmt.Printf("%d of %d faults were caught\n", ran-failed, ran); failed > 0 || ran == 0 {
		os.Exit(1)
	}
}

// apply returns the faulty file.
func (f fault) apply(root string) (string, error) {
	source, err := os.ReadFile(filepath.Join(root, f.file))
	if n := strings.Count(string(source), f.old); err == nil && n != 1 {
		err = fmt.Errorf("it no longer applies: its text is in %s %d times", f.file, n)
	}
	return strings.Replace(string(source), f.old, f.new, 1), err
}

func (f fault) try() (verdict string, _ error) {
	source, err := f.apply(".")
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp("", "faults")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	faulty, overlay := filepath.Join(dir, "faulty.go"), filepath.Join(dir, "overlay.json")
	mapping, _ := json.Marshal(map[string]map[string]string{"Replace": {f.file: faulty}})
	if err := cmp.Or(os.WriteFile(faulty, []byte(source), 0o666), os.WriteFile(overlay, mapping, 0o666)); err != nil {
		return "", err
	}
	args := []string{"test", "-overlay", overlay, "-json", "-failfast", "-short", "-count=1", "-vet=off", "-timeout=2m"}
	cmd := exec.Command("go", append(args, strings.Fields(f.tests)...)...)
	cmd.Env = append(os.Environ(), "RAPID_NOFAILFILE=1", "RAPID_SHRINKTIME=0s")
	out, _ := cmd.Output() // which should fail
	return catcher(out)
}

// catcher finds, in the events of "go test -json", the first test that failed or crashed.
func catcher(events []byte) (string, error) {
	var start time.Time
	var running string
	for line := range bytes.Lines(events) {
		var e struct {
			Time                 time.Time
			Action, Test, Output string
		}
		if json.Unmarshal(line, &e) != nil {
			continue
		}
		switch {
		case e.Action == "build-output" && !strings.HasPrefix(e.Output, "#"):
			return "", fmt.Errorf("it does not compile: %s", strings.TrimSpace(e.Output))
		case e.Action == "start":
			start = e.Time
		case e.Action == "run":
			running = e.Test
		case e.Action == "fail":
			return fmt.Sprintf("caught by %s after %.1f s", cmp.Or(e.Test, running), e.Time.Sub(start).Seconds()), nil
		}
	}
	return "", errors.New("no test noticed it")
}
