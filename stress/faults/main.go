// Faults checks that the tests find real bugs. It applies each of a list of small deliberate faults
// in turn, through an overlay that leaves the source alone, and reports which test caught it and how
// soon. For a fault of concurrency it gives the schedules that the explorer needed, and the time that
// the stress run needed. Run it from the module's root:
//
//	go run ./stress/faults [name...]
//
// It exits with 1 if the unchanged code fails, or if a fault goes unnoticed, no longer applies, or does
// not compile.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A fault replaces the one place in a file that has some text.
type fault struct {
	name, file string
	old, new   string
	tests      string // the arguments of "go test"
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "faults:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	chosen := faults
	if len(names) > 0 {
		chosen = slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return !slices.Contains(names, f.name) })
	}
	if len(chosen) < len(names) {
		return errors.New("a name is given twice, or is not in stress/faults/list.go")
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
	caught := 0
	for _, f := range chosen {
		verdict, err := f.try(dir)
		if err != nil {
			verdict = "FAILED: " + err.Error()
		} else {
			caught++
		}
		fmt.Printf("%-32s %s\n", f.name, verdict)
	}
	fmt.Printf("%d of %d faults were caught\n", caught, len(chosen))
	if caught < len(chosen) {
		return errors.New("some faults were not caught")
	}
	return nil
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
	if !passed[explored] {
		return nil
	}
	verdict, err := runStress(overlay, dir)
	if err == nil && verdict != stressPassed {
		return errors.New(verdict)
	}
	return err
}

// apply returns the faulty file.
func (f fault) apply(root string) (string, error) {
	source, err := os.ReadFile(filepath.Join(root, f.file))
	if n := strings.Count(string(source), f.old); err == nil && n != 1 {
		err = fmt.Errorf("it no longer applies: its text is in %s %d times", f.file, n)
	}
	return strings.Replace(string(source), f.old, f.new, 1), err
}

// writeOverlay returns a file for the go command's -overlay flag, which replaces some files by other contents.
func writeOverlay(dir string, contents map[string]string) (path string, _ error) {
	replace := map[string]string{}
	for file, content := range contents {
		replace[file] = filepath.Join(dir, filepath.Base(file))
		if err := os.WriteFile(replace[file], []byte(content), 0o666); err != nil {
			return "", err
		}
	}
	path = filepath.Join(dir, "overlay.json")
	mapping, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	return path, os.WriteFile(path, mapping, 0o666)
}

func (f fault) try(dir string) (verdict string, _ error) {
	source, err := f.apply(".")
	if err != nil {
		return "", err
	}
	overlay, err := writeOverlay(dir, map[string]string{f.file: source})
	if err != nil {
		return "", err
	}
	verdict, err = runTests(overlay, f.tests)
	if err != nil || f.tests != explored {
		return verdict, err
	}
	stress, err := runStress(overlay, dir)
	return verdict + "; " + stress, err
}
