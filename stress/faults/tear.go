package main

// This file makes a fault of each CAS of the engine, by tearing it into a load and a store.
//
// Such a fault is named by its file and its function: "pages/size.go:Map.Reserve". If a function has several CASes,
// they are numbered: "node/header.go:Header.Age#2". A helper whose callers say what to swap is torn for one call
// at a time, so that one caller's catch does not hide another's: "node/header.go:Header.advance@Header.Abandon".

import (
	_ "embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// tornMethods gives each CAS of package step a torn twin, whose name ends in tornSuffix.
//
//go:embed testdata/torn.go
var tornMethods string

const tornSuffix = "Torn"

// tearAll returns the faults of every CAS in a module.
func tearAll(module fs.FS) (all []fault, _ error) {
	functions, err := parseEngine(module)
	if err != nil {
		return nil, err
	}
	for _, f := range functions {
		for _, cas := range f.casCalls() {
			name := strings.TrimPrefix(f.file, "intern/internal/") + ":" + nameAmong(f.casCalls(), cas)
			uses := callsOfHelper(f, functions)
			if len(uses) < 2 || !cas.usesParameter() {
				all = append(all, tornFault(name, tear(cas)))
				continue
			}
			for _, use := range uses {
				useName := nameAmong(use.caller.calls(f.Name.Name), use)
				all = append(all, tornFault(name+"@"+useName, tearFor(use, cas)))
			}
		}
	}
	return all, nil
}

func (f function) casCalls() []call { return f.calls("CompareAndSwap", "Claim") }

// callsOfHelper returns the calls of a function, or none if it is exported.
func callsOfHelper(helper function, functions []function) (uses []call) {
	for _, f := range functions {
		if !helper.Name.IsExported() && path.Dir(f.file) == path.Dir(helper.file) {
			uses = append(uses, f.calls(helper.Name.Name)...)
		}
	}
	return uses
}

// nameAmong names one of a function's calls by that function, and by its number if there are several.
func nameAmong(calls []call, c call) string {
	for i, other := range calls {
		if other == c && len(calls) > 1 {
			return fmt.Sprintf("%s#%d", c.caller.name(), i+1)
		}
	}
	return c.caller.name()
}

func tornFault(name string, changed files) fault {
	changed[step+"torn.go"] = tornMethods
	return fault{name: name, files: changed, tests: explored, harmless: harmless[name] != ""}
}

// tear has a call go to the torn twin of its callee.
func tear(c call) files {
	f := c.caller
	end := f.offset(c.callee.End())
	return files{f.file: f.source[:end] + tornSuffix + f.source[end:]}
}

// tearFor gives a helper a twin in which a CAS is torn, and has one use of the helper go to that.
func tearFor(use, cas call) files {
	helper := cas.caller
	twin := strings.Join([]string{
		helper.source[helper.offset(helper.Pos()):helper.offset(helper.Name.End())],
		helper.source[helper.offset(helper.Name.End()):helper.offset(cas.callee.End())],
		helper.source[helper.offset(cas.callee.End()):helper.offset(helper.End())],
	}, tornSuffix)
	changed := tear(use)
	if use.caller.file != helper.file {
		changed[helper.file] = helper.source
	}
	changed[helper.file] += "\n" + twin + "\n"
	return changed
}
