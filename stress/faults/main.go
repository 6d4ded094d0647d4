// Faults checks that the tests find real bugs. It applies small deliberate faults in turn, through an overlay
// that leaves the source alone, and reports which test caught each and how soon. The faults are each CAS of the
// engine, torn into a load and a store, and the edits in list.go. Run it from the module's root:
//
//	go run ./stress/faults [-list] [-stress] [pattern]
//
// The pattern is a regular expression, which chooses faults by their names.
//
// It exits with 1 if the unchanged code fails, or if a fault no longer applies, does not compile, or goes
// unnoticed. The CASes in harmless.go must go unnoticed instead.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

var (
	onlyList   = flag.Bool("list", false, "print the names of the faults, and try none")
	withStress = flag.Bool("stress", false, "time the stress run too, for each fault of concurrency")
)

// A fault is a change to the source that some tests should catch.
type fault struct {
	name     string
	files    files
	tests    string // the arguments of "go test"
	harmless bool   // no test should catch it after all
}

// files has the new contents of some files, by their paths from the module's root.
type files map[string]string

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "faults:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	chosen, err := choose(args)
	if err != nil {
		return err
	}
	if *onlyList {
		for _, f := range chosen {
			fmt.Println(f.name)
		}
		return nil
	}
	dir, err := os.MkdirTemp("", "faults")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := checkUnchanged(chosen, dir); err != nil {
		return fmt.Errorf("the unchanged code fails, so a failure would prove nothing: %w", err)
	}
	fmt.Println("The unchanged code passes.")
	failed := 0
	for _, f := range chosen {
		verdict, err := f.try(dir)
		if err != nil {
			verdict = "FAILED: " + err.Error()
			failed++
		}
		fmt.Printf("%-52s %s\n", f.name, verdict)
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d faults have failed", failed, len(chosen))
	}
	fmt.Printf("Each of %d faults was caught, or is harmless.\n", len(chosen))
	return nil
}

// choose returns the faults that the program's arguments ask for.
func choose(args []string) ([]fault, error) {
	if len(args) > 1 {
		return nil, errors.New("give one pattern at most, after the flags")
	}
	pattern, err := regexp.Compile(cmp.Or(args...))
	if err != nil {
		return nil, err
	}
	all, err := allFaults(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	chosen := slices.DeleteFunc(all, func(f fault) bool { return !pattern.MatchString(f.name) })
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no fault's name matches %s", pattern)
	}
	return chosen, nil
}

func allFaults(module fs.FS) ([]fault, error) {
	all, err := tearAll(module)
	for _, e := range edits {
		f, stale := e.apply(module)
		all = append(all, f)
		err = errors.Join(err, stale)
	}
	return all, err
}

// checkUnchanged runs, with no fault, all that is to catch one.
func checkUnchanged(chosen []fault, dir string) error {
	overlay, err := writeOverlay(dir, nil)
	if err != nil {
		return err
	}
	passed := map[string]bool{}
	for _, f := range chosen {
		if passed[f.tests] {
			continue
		}
		if verdict, err := runTests(overlay, f.tests); !errors.Is(err, errUnnoticed) {
			return cmp.Or(err, fmt.Errorf("go test %s: a failure is %s", f.tests, verdict))
		}
		passed[f.tests] = true
	}
	if !*withStress {
		return nil
	}
	verdict, err := runStress(overlay, dir)
	if err == nil && verdict != stressPassed {
		return errors.New(verdict)
	}
	return err
}

// writeOverlay returns a file for the go command's -overlay flag.
func writeOverlay(dir string, changed files) (path string, _ error) {
	replace := map[string]string{}
	for file, content := range changed {
		replace[file] = filepath.Join(dir, filepath.Base(file))
		if err := os.WriteFile(replace[file], []byte(content), 0o666); err != nil {
			return "", err
		}
	}
	path = filepath.Join(dir, "overlay.json")
	mapping, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	return path, os.WriteFile(path, mapping, 0o666)
}

// try runs the fault's tests. It returns an error unless they do what they should.
func (f fault) try(dir string) (verdict string, _ error) {
	overlay, err := writeOverlay(dir, f.files)
	if err != nil {
		return "", err
	}
	verdict, err = runTests(overlay, f.tests)
	if f.harmless {
		return judgeHarmless(verdict, err)
	}
	if err != nil || f.tests != explored || !*withStress {
		return verdict, err
	}
	stress, err := runStress(overlay, dir)
	return verdict + "; " + stress, err
}

// judgeHarmless takes what runTests has returned for a fault that is named harmless.
func judgeHarmless(verdict string, err error) (string, error) {
	if errors.Is(err, errUnnoticed) {
		return "unnoticed, and named harmless", nil
	}
	return "", cmp.Or(err, fmt.Errorf("it is named harmless, but is %s", verdict))
}
