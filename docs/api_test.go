package docs

// This file holds api.txt to the code and the user docs, by the rule in api_rule_test.go.

import (
	"flag"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var update = flag.Bool("update", false, "rewrite api.txt")

const (
	recordPath    = "docs/api.txt"
	changelogPath = "docs/changelog.md"
)

var (
	markdownCode = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	exampleFunc  = regexp.MustCompile(`(?m)^func Example`)
)

func read(t *testing.T, root fs.FS, file string) string {
	data, err := fs.ReadFile(root, file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// shownCode returns the code that the user docs show: the spans and blocks of the README and the manual, and each file
// that has an Example. The changelog tells of the past, and is left out.
func shownCode(t *testing.T, root fs.FS) string {
	var code []string
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			if hidesFromUsers(entry.Name()) {
				return fs.SkipDir
			}
		case isUserPage(file):
			code = append(code, markdownCode.FindAllString(read(t, root, file), -1)...)
		case strings.HasSuffix(file, "_test.go"):
			if source := read(t, root, file); exampleFunc.MatchString(source) {
				code = append(code, source)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(code, "\n")
}

// hidesFromUsers reports whether a folder of this name holds no package that users can import.
func hidesFromUsers(folder string) bool {
	return folder == "internal" || folder == "testdata" || folder != "." && strings.HasPrefix(folder, ".")
}

func isUserPage(file string) bool {
	inManual := strings.HasPrefix(file, "docs/") && path.Ext(file) == ".md"
	return file == "README.md" || inManual && file != changelogPath
}

func TestTheAPIIsRecordedAndKeepsWhatWasShown(t *testing.T) {
	root := os.DirFS("..")
	recorded := parseRecord(read(t, root, recordPath))
	now := api(t)
	for _, line := range recorded.broken(now, read(t, root, changelogPath)) {
		t.Errorf("removed or changed: %s\nThe user docs showed it. Keep it, or name %s in %s with the upgrade step.", line, nameOf(line), changelogPath)
	}
	next := recorded.updated(now, shownCode(t, root))
	switch {
	case t.Failed() || slices.Equal(recorded, next):
	case !*update:
		t.Error("the API, or what the user docs show of it, has changed. If that is meant, record it: go test ./docs -update")
	default:
		if err := os.WriteFile(path.Join("..", recordPath), []byte(next.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOnlyTheCodeOfUserDocsIsShown(t *testing.T) {
	root := fstest.MapFS{
		"README.md":                  {Data: []byte("Prose and `Span`.")},
		"docs/page.md":               {Data: []byte("Prose\n```go\nBlock\n```\nProse")},
		changelogPath:                {Data: []byte("`Past`")},
		"p/notes.md":                 {Data: []byte("`Note`")},
		"p/q/any_test.go":            {Data: []byte("func ExampleUse")},
		"p/plain_test.go":            {Data: []byte("func TestUse")},
		"p/internal/example_test.go": {Data: []byte("func ExampleInside")},
	}
	got := identifier.FindAllString(shownCode(t, root), -1)
	if want := []string{"Span", "go", "Block", "func", "ExampleUse"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
