package main

import (
	"strings"
	"testing"
)

func TestEveryFaultApplies(t *testing.T) {
	for _, f := range faults {
		if _, err := f.apply("../.."); err != nil {
			t.Errorf("%s: %v", f.name, err)
		}
	}
}

func TestOnlyAFailedTestCatchesAFault(t *testing.T) {
	for events, want := range map[string]string{
		`{"Action":"run","Test":"TestA"} {"Action":"fail"}`:                                                             "caught by TestA",
		`{"Action":"run","Test":"TestA"} {"Action":"pass"}`:                                                             "no test noticed it",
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
