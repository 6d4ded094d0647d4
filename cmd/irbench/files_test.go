package main

import (
	"cmp"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// inFolderWith moves to a new folder that holds a program under each name.
func inFolderWith(t *testing.T, names ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range names {
		if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(program), 0o666)); err != nil {
			t.Skipf("this file system refuses the name %q: %v", name, err)
		}
	}
}

// timedPrograms runs the benchmark of reading, and returns the workloads that its benchstat lines name.
func timedPrograms(t *testing.T, flags ...string) (names []string) {
	t.Helper()
	out := succeeds(t, "", append(strings.Fields("run --peers=none --repeats=1 --goroutines=1 --format=benchstat"), flags...)...)
	// benchstat takes a name up to the first blank, and then wants the number of calls.
	for _, match := range regexp.MustCompile(`(?m)^BenchmarkIntern/kind=program/workload=([^/\s]+)/\S+\t\d+\t`).FindAllStringSubmatch(out, -1) {
		name, err := url.PathUnescape(match[1])
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, name)
	}
	return names
}

func TestProgramsCanNameAFileWithAComma(t *testing.T) {
	inFolderWith(t, "a,b.mlir", "c.mlir", "d.mlir")
	for flags, want := range map[string][]string{
		"--programs=a,b.mlir":                   {"a,b.mlir"},
		"--programs=c.mlir,d.mlir":              {"c.mlir", "d.mlir"},
		"--programs=a,b.mlir --programs=c.mlir": {"a,b.mlir", "c.mlir"},
		`--programs=a\,b.mlir,c.mlir`:           {"a,b.mlir", "c.mlir"},
	} {
		if got := timedPrograms(t, strings.Fields(flags)...); !slices.Equal(got, want) {
			t.Errorf("%s times %q", flags, got)
		}
	}
}

func TestEachProgramHasItsOwnBenchstatNameWithoutBlanks(t *testing.T) {
	names := []string{"my model.mlir", "no\u00a0break.mlir", "old/net.mlir", "new/net.mlir"}
	inFolderWith(t, names...)
	if got := timedPrograms(t, "--programs", strings.Join(names, ",")); !slices.Equal(got, names) {
		t.Errorf("got %q", got)
	}
}

func TestAFileIsFoundThoughItsNameIsNotUTF8(t *testing.T) {
	const name = "caf\xe9.mlir"
	inFolderWith(t, name, "b.mlir")
	contains(t, succeeds(t, "", "print", name), `loc("caf\E9.mlir":2:1)`)
	contains(t, succeeds(t, "", "load", name, "b.mlir"), "2 files")
	contains(t, succeeds(t, "", "run", "--peers=none", "--repeats=1", "--goroutines=1", "--keys="+name, "--memprofile", "\xe9.prof"), "2 calls")
	if _, err := os.Stat("\xe9.prof"); err != nil {
		t.Error(err)
	}
	if got := timedPrograms(t, "--programs", name+",b.mlir"); !slices.Equal(got, []string{name, "b.mlir"}) {
		t.Errorf("got %q", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	for _, args := range []string{
		"--version", "--help", "print --help", "print -", "print --split-input-file -", "load -", "load --format=json -",
		"run --keys=- --peers=none --repeats=1 --goroutines=1", "stress --soak --calls=1 --goroutines=1",
	} {
		var stderr strings.Builder
		status := execute(&console{t.Context(), strings.NewReader(program + "// -----\n"), fullDisk{}, &stderr}, strings.Fields(args))
		if status != 1 || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("irbench %s exits with %d after %q", args, status, &stderr)
		}
	}
}

func TestHalfOfASurrogatePairBecomesTheReplacementCharacter(t *testing.T) {
	encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	text, _ := encoder.String(`"t.a"() {s = "?"} : () -> ()`)
	contains(t, succeeds(t, strings.Replace(text, "?\x00", "\x00\xd8", 1), "print", "-"), `s = "\EF\BF\BD"`)
}

func TestBlanksArePartOfAKey(t *testing.T) {
	out := succeeds(t, "a\n a\na \n \n", "run", "--keys=-", "--peers=none", "--repeats=1", "--goroutines=1")
	contains(t, out, "4 calls, 4 distinct values")
}
