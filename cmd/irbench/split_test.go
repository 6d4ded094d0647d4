package main

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// threePrograms is no one program, since each of its parts defines the same name.
const threePrograms = `%x = "t.first"() : () -> i1
// -----
%x = "t.second"() : () -> i1
// -----
%x = "t.third"() : () -> i1
`

// readers holds each command that reads MLIR, up to the place of a file's name.
var readers = [][]string{
	{"print"},
	{"load"},
	{"run", "--peers=none", "--repeats=1", "--goroutines=1", "--programs"},
}

func TestPrintSplitsAFileAndKeepsItsLineNumbers(t *testing.T) {
	out := succeeds(t, threePrograms, "print", "--split-input-file", "-")
	printouts := strings.Split(out, "// -----\n")
	if len(printouts) != 3 {
		t.Fatalf("got %s", out)
	}
	contains(t, printouts[0], `"t.first"() : () -> i1 loc("<stdin>":1:6)`)
	contains(t, printouts[2], `"t.third"() : () -> i1 loc("<stdin>":5:6)`)
	if again := succeeds(t, out, "print", "--split-input-file", "-"); again != out {
		t.Errorf("the output reads back as\n%s", again)
	}
}

func TestProgramsAreFoundHoweverTheFileWasSaved(t *testing.T) {
	want := succeeds(t, threePrograms, "print", "--split-input-file", "--no-locations", "-")
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(threePrograms)
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(threePrograms, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(threePrograms, "\n", "\r"),
		"byte-order mark": "\ufeff" + threePrograms,
		"UTF-16":          wide,
	} {
		if got := succeeds(t, text, "print", "--split-input-file", "--no-locations", "-"); got != want {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestAFaultInALaterProgramHasTheFilesLineNumber(t *testing.T) {
	text := strings.Replace(threePrograms, `"t.second"`, "?", 1)
	var exits []exit
	for _, command := range readers {
		e := irbench(t.Context(), text, slices.Concat(command, []string{"-", "--split-input-file"})...)
		if e.status != 1 || !strings.HasPrefix(e.stderr, "<stdin>:3:6: ") || strings.Contains(e.stderr, "--split-input-file") {
			t.Errorf("%s: %+v", command[0], e)
		}
		exits = append(exits, e)
	}
	// print and load go on after it.
	contains(t, exits[0].stdout, "t.first", "// -----\n// -----\n", "t.third")
	contains(t, exits[0].stderr, "1 of 3 programs could not be printed")
	contains(t, exits[1].stdout, "4 operations")
}

func TestOnlyAFileWithMarkersGetsTheHintToSplit(t *testing.T) {
	for _, command := range readers {
		for text, hint := range map[string]bool{threePrograms: true, "?": false} {
			e := irbench(t.Context(), text, slices.Concat(command, []string{"-"})...)
			if e.status != 1 || strings.Contains(e.stderr, "give --split-input-file") != hint {
				t.Errorf("%s of %q: %+v", command[0], text, e)
			}
		}
	}
}

func TestLoadAndRunTakeEachProgram(t *testing.T) {
	contains(t, succeeds(t, threePrograms, "load", "--split-input-file", "-"), "1 file,", "6 operations")
	contains(t, succeeds(t, threePrograms, slices.Concat(readers[2], []string{"-", "--split-input-file"})...), "3 distinct values")
}
