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
		"lazy.go":                       "atomic.Pointer",                                                    // what a table knows of its type
		"internal/node/weak.go":         "atomic.LoadUintptr",                                                // the runtime's cell
		"internal/node/children.go":     "sync.Mutex sync.RWMutex sync.Once atomic.Value atomic.LoadPointer", // fields of a caller's node
		"internal/node/layout.go":       "sync.Map",                                                          // what reflection has found out about a type
		"internal/node/record_types.go": "sync.Map atomic.Pointer",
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

// A call on the path of a hit makes no answer wrong, but can make cold hits half as fast again.
func TestTheHitPathsAreInlined(t *testing.T) {
	if testing.Short() || runtime.GOARCH != "amd64" {
		t.Skip("the compiler's choices are pinned for amd64")
	}
	listing, err := exec.Command("go", "build", "-gcflags=-S", ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, listing)
	}
	call, rare := regexp.MustCompile(`CALL\s+(\S+)`), regexp.MustCompile(`runtime\.(panic|morestack)|\(\*Front\)\.add|\(\*Map\)\.Guess|\(\*Directory\)\.Node|peekLong|peekFour|peekText|offerLong|search|Sum64|longTextHash|memequal`)
	for _, name := range []string{"(*Strings).getShort", "(*Strings).getLong", "peek", "peekFour", "peekText", "cached"} {
		_, body, found := strings.Cut(string(listing), "/intern."+name+" STEXT")
		check(t, name+" is compiled", found, true)
		body, _, _ = strings.Cut(body, " STEXT")
		for _, callee := range call.FindAllStringSubmatch(body, -1) {
			if !rare.MatchString(callee[1]) {
				t.Errorf("%s calls %s", name, callee[1])
			}
		}
		if glances := name != "(*Strings).getLong"; glances && strings.Count(body, "CMOV") < 3 {
			t.Errorf("%s does not choose among a group's slots without a branch", name)
		}
	}
}
