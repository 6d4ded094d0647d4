package docs

// This file is the rule for changing the API: a name that the user docs have shown may be removed or changed only if
// the changelog names it. Any other name changes freely.

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A record is the contents of api.txt.
type record []entry

// An entry is one fact about an exported name.
type entry struct {
	line  string // such as "ir.Block.Len on a pointer func() (int)"
	shown bool   // the user docs show the name, or once did
}

// shownMark ends the line of a shown name. It remembers what the docs showed after they have been edited.
const shownMark = " // shown"

var (
	identifier = regexp.MustCompile(`\w+`)
	dottedName = regexp.MustCompile(`\w+(\.\w+)+`)
)

func parseRecord(text string) (r record) {
	for line := range strings.Lines(text) {
		line, shown := strings.CutSuffix(strings.TrimSpace(line), shownMark)
		r = append(r, entry{line, shown})
	}
	return r
}

func (r record) String() string {
	var text strings.Builder
	for _, e := range r {
		text.WriteString(e.line)
		if e.shown {
			text.WriteString(shownMark)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// nameOf returns the name that a line is about, such as ir.Block.Len.
func nameOf(line string) string {
	name, _, _ := strings.Cut(line, " ")
	return name
}

// splitName splits ir.Block.Len into ir.Block and Len.
func splitName(name string) (owner, last string) {
	dot := strings.LastIndex(name, ".")
	return name[:dot], name[dot+1:]
}

func setOf(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, text := range texts {
		set[text] = true
	}
	return set
}

// broken returns the shown lines that the API no longer has, and whose names are not in the changelog. The name of a
// type that is gone stands for its fields and methods too.
func (r record) broken(api []string, changelog string) (lines []string) {
	kept := setOf(api)
	named := setOf(dottedName.FindAllString(changelog, -1))
	exists := func(name string) bool {
		return slices.ContainsFunc(api, func(line string) bool { return nameOf(line) == name })
	}
	for _, e := range r {
		if !e.shown || kept[e.line] {
			continue
		}
		name := nameOf(e.line)
		owner, _ := splitName(name)
		goneWithItsType := named[owner] && !exists(owner)
		if !named[name] && !goneWithItsType {
			lines = append(lines, e.line)
		}
	}
	return lines
}

// updated returns the record of an API. A name is shown if r says so, or if its last part is a word of shownCode.
// Docs write t.Len() and do not give the type of t, so that shows every Len.
func (r record) updated(api []string, shownCode string) (next record) {
	wasShown := map[string]bool{}
	for _, e := range r {
		if e.shown {
			wasShown[nameOf(e.line)] = true
		}
	}
	words := setOf(identifier.FindAllString(shownCode, -1))
	for _, line := range api {
		name := nameOf(line)
		_, last := splitName(name)
		next = append(next, entry{line, wasShown[name] || words[last]})
	}
	return next
}

func TestOnlyAShownNameNeedsTheChangelog(t *testing.T) {
	const (
		typ     = "p.T type struct"
		method  = "p.T.Get func() (int)"
		changed = "p.T.Get func() (uint)"
		unshown = "p.Helper func() ()"
	)
	recorded := record{{unshown, false}, {typ, true}, {method, true}}
	for _, c := range []struct {
		name      string
		api       []string
		changelog string
		want      []string
	}{
		{"a name is added", []string{unshown, typ, method, "p.New func() ()"}, "", nil},
		{"an unshown name is removed", []string{typ, method}, "", nil},
		{"an unshown name is changed", []string{"p.Helper func(int) ()", typ, method}, "", nil},
		{"a shown name is removed", []string{typ}, "", []string{method}},
		{"a shown name is changed", []string{typ, changed}, "", []string{method}},
		{"the removal is named", []string{typ}, "Drop `p.T.Get`.", nil},
		{"the change is named", []string{typ, changed}, "Convert the result of p.T.Get.", nil},
		{"only like names are named", []string{typ}, "p.T.GetAll, q.T.Get, Get", []string{method}},
		{"a type that stays is named", []string{typ}, "p.T", []string{method}},
		{"a type that is gone is named", nil, "p.T", nil},
		{"only its method is named", nil, "p.T.Get", []string{typ}},
	} {
		if got := recorded.broken(c.api, c.changelog); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAnUpdateSetsMarksAndNeverClearsThem(t *testing.T) {
	recorded := parseRecord("p.Changed func() () // shown\r\np.Gone func() () // shown\np.Kept func() () // shown\np.T.Now func() ()\n")
	api := []string{"p.Changed func(int) ()", "p.Kept func() ()", "p.New func() ()", "p.T.Now func() ()"}
	want := "p.Changed func(int) () // shown\np.Kept func() () // shown\np.New func() ()\np.T.Now func() () // shown\n"
	if got := recorded.updated(api, "t.Now(); p.Newer()").String(); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}
