package main

// This file makes faults of the edits in list.go.

import (
	"fmt"
	"io/fs"
	"strings"
)

// An edit replaces the one place in a file that has some text.
type edit struct {
	name, file string
	old, new   string
	tests      string // the arguments of "go test"
}

// apply returns the fault that the edit makes in a module.
func (e edit) apply(module fs.FS) (fault, error) {
	source, err := fs.ReadFile(module, e.file)
	if err != nil {
		return fault{}, fmt.Errorf("%s: %w", e.name, err)
	}
	if n := strings.Count(string(source), e.old); n != 1 {
		return fault{}, fmt.Errorf("%s no longer applies: its text is in %s %d times", e.name, e.file, n)
	}
	changed := strings.Replace(string(source), e.old, e.new, 1)
	return fault{name: e.name, files: files{e.file: changed}, tests: e.tests}, nil
}
