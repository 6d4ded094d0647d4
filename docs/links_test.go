package docs

import (
	"slices"
	"strings"
	"testing"
)

func TestTheLibraryLinksThreeModules(t *testing.T) {
	modules := goList(t, "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", module+"ir/parse")
	slices.Sort(modules)
	if got := strings.Join(slices.Compact(modules), " "); got != "github.com/cespare/xxhash/v2 github.com/puzpuzpuz/xsync/v3 golang.org/x/sync" {
		t.Errorf("it links %s", got)
	}
}
