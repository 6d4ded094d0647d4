package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const program = "#m = affine_map<(i) -> (i)>\n\"t.a\"() {m = #m, s = \"é\"} : () -> ()\n"

func TestPrint(t *testing.T) {
	want := succeeds(t, program, "print", "-")
	contains(t, want, "#map = affine_map<(d0) -> (d0)>\n", `{m = #map, s = "\C3\A9"} : () -> () loc("<stdin>":2:1)`)
	contains(t, succeeds(t, program, "print", "--inline", "--no-locations", "-"), `{m = affine_map<(d0) -> (d0)>, s = "\C3\A9"} : () -> ()`+"\n")
	windows, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(program, "\n", "\r\n"))
	if got := succeeds(t, windows, "print", "-"); got != want {
		t.Errorf("UTF-16 gives\n%s", got)
	}
}

func TestPrintShowsWhereAnErrorIs(t *testing.T) {
	for text, want := range map[string]string{
		"\n\t\"é\x1b\"() ?":   "<stdin>:2:10: expected \":\", found \"?\"\n \"é\ufffd\"() ?\n        ^\n",
		"ML\xefR\x0dMLIR\x00": "<stdin>:1:1: this is MLIR bytecode",
	} {
		if e := irbench(t.Context(), text, "print", "-"); e.status != 1 || e.stdout != "" || !strings.HasPrefix(e.stderr, want) {
			t.Errorf("got %+v, want %s", e, want)
		}
	}
}

func TestLoadGoesOnAfterABadFile(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"a.mlir": program, "b.mlir": "?", "c.MLIR": program, "notes.txt": "?"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	e := irbench(t.Context(), "", "load", "--format", "json", dir, filepath.Join(dir, "missing"))
	var report loadReport
	if err := json.Unmarshal([]byte(e.stdout), &report); err != nil || e.status != 1 || report.Files != 2 || report.Operations != 4 {
		t.Fatalf("got %+v, %v", e, err)
	}
	contains(t, e.stderr, "b.mlir:1:1: ", "missing", "2 of 4 files could not be read")
	contains(t, strings.Join(strings.Fields(succeeds(t, "", "load", filepath.Join(dir, "a.mlir"), filepath.Join(dir, "c.MLIR"))), " "),
		"2 files", "builtin.affine_map_attr 2 1 ", "affine.map - 1 ")
}

func TestVersion(t *testing.T) { contains(t, succeeds(t, "", "--version"), "irbench ", " go1.") }
