package intern

// These tests read the source of this package and of those below it, and what the compiler says of it.

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// eachSourceFile calls f with each file of the library, without its comments.
func eachSourceFile(t *testing.T, f func(path, code string)) {
	comment := regexp.MustCompile(`//.*`)
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "schedule") {
			return err
		}
		source, err := os.ReadFile(path)
		f(filepath.ToSlash(path), comment.ReplaceAllString(string(source), ""))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// The explorer sees only the atomics of package step, so a lock or an atomic of any other kind would escape
// its tests of lock-freedom.
func TestNothingSynchronizesBehindTheExplorersBack(t *testing.T) {
	allowed := map[string]string{
		"type_map.go":                   "atomic.Pointer sync.Mutex", // the first use of a type in the process
		"symbol.go":                     "sync.Once",
		"lazy.go":                       "atomic.Pointer",                                                    // what a table knows of its type
		"internal/node/weak.go":         "atomic.LoadUintptr",                                                // the runtime's cell
		"internal/node/children.go":     "sync.Mutex sync.RWMutex sync.Once atomic.Value atomic.LoadPointer", // fields of a caller's node
		"internal/node/layout.go":       "sync.Map",                                                          // what reflection has found out about a type
		"internal/node/record_types.go": "atomic.Pointer",
	}
	synchronizes := regexp.MustCompile(`\b(sync|atomic)\.\w+|\bchan\b|\bGosched\b`)
	eachSourceFile(t, func(path, code string) {
		for _, use := range synchronizes.FindAllString(code, -1) {
			if !strings.HasPrefix(path, "internal/step/") && !strings.Contains(allowed[path], use) {
				t.Errorf("%s uses %s", path, use)
			}
		}
	})
}

func TestOnlyPackageNodeIsUnsafe(t *testing.T) {
	eachSourceFile(t, func(path, code string) {
		if strings.Contains(code, `"unsafe"`) && !strings.HasPrefix(path, "internal/node/") {
			t.Errorf("%s imports unsafe", path)
		}
	})
}

// A call on the path of a hit makes no answer wrong, but it costs a tenth of the hit's time.
func TestTheHitPathsAreInlined(t *testing.T) {
	if testing.Short() || runtime.GOARCH != "amd64" {
		t.Skip("the compiler's choices are pinned for amd64")
	}
	report, err := exec.Command("go", "build", "-gcflags=-m", ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, report)
	}
	for _, name := range []string{
		"engine.(*Front).Bucket", "engine.(*Bucket).Get", "engine.(*Engine).FrontTakesAll", "engine.(*Engine).CountHit",
		"alloc.Run.SlabNode", "node.(*Header).HoldsShortText", "hashing.ShortSum.Hash", "shortSum",
	} {
		inlined := regexp.MustCompile(`hits\.go:.*: inlining call to ` + regexp.QuoteMeta(name) + `\n`)
		check(t, name+" is inlined", inlined.Match(report), true)
	}
}
