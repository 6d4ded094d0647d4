package main

import (
	"errors"
	"go/parser"
	"go/token"
	"os"
	"strings"
	"testing"
)

var module = os.DirFS("../..")

func TestEveryFaultAppliesAndParses(t *testing.T) {
	all, err := allFaults(module)
	if err != nil {
		t.Fatal(err)
	}
	named := map[string]bool{}
	for _, f := range all {
		if named[f.name] {
			t.Errorf("two faults are named %s", f.name)
		}
		named[f.name] = true
		for file, source := range f.files {
			if _, err := parser.ParseFile(token.NewFileSet(), file, source, 0); err != nil {
				t.Errorf("%s: %v", f.name, err)
			}
		}
	}
}

func TestOnlyAFailedTestCatchesAFault(t *testing.T) {
	for events, want := range map[string]string{
		`{"Action":"run","Test":"TestA"} {"Action":"fail"}`:                                                             "caught by TestA",
		`{"Action":"run","Test":"TestA"} {"Action":"pass"}`:                                                             "no test noticed it",
		`{"Action":"run","Test":"TestA"} {"Action":"output","Output":"panic:\u0020test\u0020timed\u0020out"}`:           "the time ran out in TestA",
		`{"Action":"start"} {"Action":"pass"}`:                                                                          "no test ran",
		`{"Action":"run","Test":"TestA"} {"Action":"output","Output":"after\u00207\u0020schedules:"} {"Action":"fail"}`: "caught by TestA after 7 schedules",
		`{"Action":"build-output","Output":"x"} {"Action":"fail"}`:                                                      "it does not compile: x",
	} {
		got, err := catcher([]byte(strings.ReplaceAll(events, " ", "\n")))
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAHarmlessFaultMustGoUnnoticed(t *testing.T) {
	if _, err := judgeHarmless("", errUnnoticed); err != nil {
		t.Errorf("one that is unnoticed fails: %v", err)
	}
	if _, err := judgeHarmless("caught by TestA", nil); err == nil {
		t.Error("one that is caught passes")
	}
	if _, err := judgeHarmless("", errors.New("it does not compile")); err == nil {
		t.Error("one that does not compile passes")
	}
}
