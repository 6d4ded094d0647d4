package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sum = `func.func @f(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  %zero = arith.subi %a, %b : i32
  %y = arith.addi %x, %zero : i32
  return %y : i32
}`

func TestOptRunsThePassesThatItIsGiven(t *testing.T) {
	for flags, want := range map[string]string{
		"":                     "module {\n  func.func @f(%arg0: i32) -> i32 {\n    %0 = arith.muli %arg0, %arg0 : i32\n    %1 = arith.muli",
		"--cse":                "%1 = arith.subi %0, %0 : i32",
		"--canonicalize":       "%2 = arith.subi %0, %1 : i32",
		"--canonicalize --cse": "-> i32 {\n    return %arg0 : i32\n  }\n}\n\n",
		"--locations":          `loc("<stdin>":6:3)`,
	} {
		contains(t, succeeds(t, sum, strings.Fields("opt "+flags)...), want)
	}
}

func TestOptWritesItsFileOnlyIfEveryProgramIsGood(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.mlir")
	printed := succeeds(t, sum+"\n// -----\n"+sum, "opt", "--split-input-file")
	succeeds(t, sum+"\n// -----\n"+sum, "opt", "--split-input-file", "-o", out)
	e := irbench(t.Context(), sum+"\n// -----\nfunc.func @g() -> i1 { return }", "opt", "--split-input-file", "-o", out)
	contains(t, e.stderr, `<stdin>:9:24: "func.return" has 0 operands`, "1 of 2 programs")
	if saved, _ := os.ReadFile(out); e.status != 1 || string(saved) != printed || strings.Count(printed, "func.func") != 2 {
		t.Errorf("got status %d, and the file has\n%s", e.status, saved)
	}
}

func TestTheCoreDialectsAreKnownUnlessTurnedOff(t *testing.T) {
	const invalid = `%0 = "arith.addi"() : () -> f32`
	for _, command := range [][]string{{"print", "-"}, {"load", "-"}, {"run", "--repeats=1", "--programs=-"}} {
		succeeds(t, sum, command...)
		contains(t, irbench(t.Context(), sum, append(command, "--dialects=none")...).stderr, "whose custom syntax is known")
	}
	contains(t, irbench(t.Context(), invalid, "print", "-").stderr, "has 0 operands, but needs 2")
	contains(t, succeeds(t, invalid, "print", "--dialects=none", "-"), invalid)
}

func TestAPrintoutWithoutItsConstantsDoesNotReadBack(t *testing.T) {
	const small = `"a.b"() {c = dense<[1, 2]> : tensor<2xi8>, d = dense<7> : tensor<9xi8>} : () -> ()`
	if got := succeeds(t, small, "opt", "--elide-over=2"); got != succeeds(t, small, "opt") {
		t.Errorf("got %s", got)
	}
	for text, want := range map[string]string{
		`%0 = arith.constant dense<[1, 2, 3]> : tensor<3xi8>`:                                                                     "arith.constant elided<3 elements> : tensor<3xi8>",
		`memref.global @g : memref<3xi8> = dense<[1, 2, 3]>`:                                                                      "= elided<3 elements>\n",
		`"a.b"() {c = array<i8: 1, 2, 3>} : () -> ()`:                                                                             "c = elided<3 elements>}",
		`"a.b"() {c = sparse<[0, 1, 2], [1, 2, 3]> : tensor<9xi8>} : () -> ()`:                                                    "c = elided<3 elements> : tensor<9xi8>",
		"#c = dense<[1, 2, 3]> : tensor<3xi8> \"a.b\"() {c = #a.d<#c>} : () -> ()":                                                "#c = elided<3 elements>",
		`"a.b"() {c = dense_resource<r> : tensor<3xi8>} : () -> () {-# dialect_resources: {builtin: {r: "0x01000000010203"}} #-}`: "r: elided<3 bytes>",
	} {
		got := succeeds(t, text, "opt", "--elide-over=2")
		contains(t, got, want)
		contains(t, irbench(t.Context(), got, "opt").stderr, "1:1: this text was printed without its large constants")
		if _, rest, _ := strings.Cut(got, "\n"); irbench(t.Context(), rest, "opt").status != 1 {
			t.Errorf("without its first line, this reads:\n%s", got)
		}
	}
}
