package bench

import (
	"os/exec"
	"regexp"
	"runtime"
	"testing"
)

// A call to fetch a key would slow one table's loop, and not the others'.
func TestNoLoopMakesACallToFetchItsKey(t *testing.T) {
	if testing.Short() || runtime.GOARCH != "amd64" {
		t.Skip("the compiler's choices are pinned for amd64")
	}
	listing, err := exec.Command("go", "build", "-gcflags=-S", ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, listing)
	}
	if !regexp.MustCompile(`CALL\s+unique\.Make`).Match(listing) {
		t.Fatal("the listing does not show the loops' calls")
	}
	for _, call := range regexp.MustCompile(`(\w+\.go:\d+)\)\s+CALL\s+.*bench\.\(\*(stream|grid.*)\)\.at\(SB\)`).FindAllSubmatch(listing, -1) {
		t.Errorf("%s calls at", call[1])
	}
}
