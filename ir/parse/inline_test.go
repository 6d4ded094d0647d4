package parse_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

var (
	aliasDefinition = regexp.MustCompile(`(?m)^([#!]\w+) = (.*)$`)
	stringOrName    = regexp.MustCompile(`"[^"]*"|[#!][\w.]+<?`)
	distinctNumber  = regexp.MustCompile(`distinct\[\d+\]`)
)

// definitions has the text of each alias of a file that MLIR has printed.
type definitions map[string]string

// expand replaces the aliases in a text by their definitions. It works on the text alone.
func (d definitions) expand(text string) string {
	inLocation := strings.HasPrefix(text, "loc(")
	return stringOrName.ReplaceAllStringFunc(text, func(name string) string {
		if d[name] == "" {
			return name
		}
		value := d.expand(d[name])
		if inner, ok := strings.CutPrefix(value, "loc("); ok && inLocation {
			return strings.TrimSuffix(inner, ")")
		}
		return value
	})
}

// matchesReference reports whether our inline printout of a file is MLIR's. MLIR leaves aliases undefined in the
// values of unknown dialects, so those are expanded first. That changes the numbers of distinct attributes.
func matchesReference(ours, reference, file string) bool {
	d := definitions{}
	for _, match := range aliasDefinition.FindAllStringSubmatch(file, -1) {
		d[match[1]] = match[2]
	}
	expanded := d.expand(reference)
	if expanded == reference {
		return ours == reference
	}
	return distinctNumber.ReplaceAllString(ours, "distinct") == distinctNumber.ReplaceAllString(expanded, "distinct")
}

func TestMLIRReadsExpandedAliasesAsItReadsTheAliases(t *testing.T) {
	text := string(read(t, "testdata/aliases.mlir"))
	inline := printed(t, file(t, text), ir.PrintOptions{Inline: true})
	if got, want := mlir(t, inline, "mlir-opt-22"), mlir(t, text, "mlir-opt-22"); got != want {
		t.Errorf("from the inline printout MLIR reads\n%s\nand from the text\n%s", got, want)
	}
}
