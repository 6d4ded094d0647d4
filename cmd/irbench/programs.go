package main

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
)

// reading holds the flags of the commands that read MLIR.
type reading struct {
	NoVerify bool `help:"Do not verify the operations."`
	knowing
	splitting
}

type knowing struct {
	Dialects dialects `enum:"core,none" default:"core" help:"Dialects to know besides the builtin one: ${enum}."`
}

// dialects names those that a command registers.
type dialects string

const coreDialects dialects = "core"

// newContext returns a context that has the dialects, and passes any other through.
func (d dialects) newContext(options ...ir.Option) *ir.Context {
	options = append(options, ir.AllowUnregistered())
	if d == coreDialects {
		return core.NewContext(options...)
	}
	return ir.NewContext(options...)
}

type splitting struct {
	SplitInputFile bool `help:"Read what lies between lines of // ----- as separate programs."`
}

// A source is the text of one program: a file, or a part of one.
type source struct {
	file      string
	firstLine int
	text      []byte
	whole     bool // the file has not been split
}

// sources reads a file, or standard input for "-".
func (s splitting) sources(c *console, path string) ([]source, error) {
	text, err := readText(c, path)
	if err != nil {
		return nil, err
	}
	if path == "-" {
		path = "<stdin>"
	}
	if !s.SplitInputFile {
		return []source{{file: path, firstLine: 1, text: text, whole: true}}, nil
	}
	var parts []source
	for line, part := range parse.Split(text) {
		parts = append(parts, source{file: path, firstLine: line, text: part})
	}
	return parts, nil
}

// An unsplitError is a fault in a file that holds several programs, and was read as one.
type unsplitError struct{ error }

func (e unsplitError) Unwrap() error { return e.error }

func (s source) parse(into *ir.Context, verify bool) (*ir.Operation, error) {
	options := []parse.Option{parse.FirstLine(s.firstLine)}
	if !verify {
		options = append(options, parse.SkipVerify())
	}
	op, err := parse.File(into, s.file, s.text, options...)
	if err != nil && s.whole && s.hasParts() {
		err = unsplitError{err}
	}
	return op, err
}

func (s source) hasParts() bool {
	parts := 0
	for range parse.Split(s.text) {
		parts++
	}
	return parts > 1
}
