package ir_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func open(options ...ir.Option) *ir.Context {
	return ir.NewContext(append(options, ir.AllowUnregistered())...)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func failure[T any](_ T, err error) error { return err }

func attr(c *ir.Context, text string) ir.Attribute { return must(parse.Attribute(c, text)) }
func typ(c *ir.Context, text string) ir.Type       { return must(parse.Type(c, text)) }

// operations reads a file, and returns its operations from the outside in. The first is the module.
func operations(c *ir.Context, text string) (ops []*ir.Operation) {
	for op := range must(parse.File(c, "f", []byte(text), parse.SkipVerify())).Walk() {
		ops = append(ops, op)
	}
	return ops
}

func prints(t *testing.T, want string, got ...any) {
	t.Helper()
	if text := strings.TrimSpace(fmt.Sprintln(got...)); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

func fails(t *testing.T, want string, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}
