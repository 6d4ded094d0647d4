package parse_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// corpus returns a path in the conformance corpus, or skips the test.
func corpus(t testing.TB, path ...string) string {
	t.Helper()
	root := os.Getenv("IRINTERN_CORPUS")
	if root == "" {
		t.Skip("IRINTERN_CORPUS is not set")
	}
	return filepath.Join(append([]string{root}, path...)...)
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// A row is a value's text, and its printout or "error".
type row struct{ input, want string }

func rowsOf(t *testing.T, path string) (all []row) {
	for line := range strings.Lines(string(read(t, path))) {
		input, want, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		all = append(all, row{input, want})
	}
	return all
}

// unknownElement finds an unknown dialect's type as the element of a memref or a vector. The rows come from an
// MLIR that knows no dialects, and so refuses that.
var unknownElement = regexp.MustCompile(`(memref|vector)<[\d?*x\[\]]*!`)

func (r row) check(t *testing.T, got string, err error) {
	t.Helper()
	if err != nil {
		got = "error"
	}
	if r.want == "error" && unknownElement.MatchString(got) {
		return
	}
	if got != r.want {
		t.Errorf("%s\n got %s (%v)\nwant %s", r.input, got, err, r.want)
	}
}
