package parse_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func open() *ir.Context { return ir.NewContext(ir.AllowUnregistered()) }

func printed(t testing.TB, op *ir.Operation, options ir.PrintOptions) string {
	t.Helper()
	var b strings.Builder
	if err := op.Print(&b, options); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func checkRows(t *testing.T, rows []row) {
	c := open()
	for _, row := range rows {
		var got string
		a, err := parse.Attribute(c, row.input)
		if err == nil {
			got = a.String()
		}
		row.check(t, got, err)
	}
}

func TestCorpusValues(t *testing.T) {
	names, _ := filepath.Glob(corpus(t, "values", "*.tsv"))
	if len(names) == 0 {
		t.Fatal("the corpus has no values")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) { checkRows(t, rowsOf(t, name)) })
	}
}

func TestCorpusPrograms(t *testing.T) {
	names, _ := filepath.Glob(corpus(t, "programs", "*.mlir"))
	if len(names) == 0 {
		t.Fatal("the corpus has no programs")
	}
	c := open()
	for _, name := range names {
		op, err := parse.File(c, filepath.Base(name), read(t, name))
		if err != nil {
			t.Error(err)
			continue
		}
		want := read(t, strings.TrimSuffix(name, ".mlir")+".want")
		if !matchesReference(printed(t, op, ir.PrintOptions{Inline: true}), string(want), string(read(t, name))) {
			t.Errorf("%s does not print as the reference does", name)
		}
	}
}

func TestValues(t *testing.T) { checkRows(t, rowsOf(t, "testdata/values.tsv")) }
