package parse_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func ExampleSplit() {
	text := []byte(`%x = "my.first"() : () -> i32
// -----
%x = "my.second"() : () -> f32
// -----
"my.third"(%x) : (f32) -> ()
`)
	ctx := ir.NewContext(ir.AllowUnregistered())
	for line, program := range parse.Split(text) {
		module, err := parse.File(ctx, "tests.mlir", program, parse.FirstLine(line))
		if err != nil {
			fmt.Println(err)
			continue
		}
		op := module.Region(0).First().First()
		fmt.Println(op.Name(), op.Location())
	}
	// Output:
	// my.first loc("tests.mlir":1:6)
	// my.second loc("tests.mlir":3:6)
	// tests.mlir:5:12: the value "%x" is not defined, or is out of scope
}

func TestSplitCutsBeforeEachLineThatStartsWithTheMarker(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "1:|",
		"a":                       "1:a|",
		"a\n// -----\nb":          "1:a\n|2:// -----\nb|",
		"a\n\n \t// ----- why\nb": "1:a\n\n|3: \t// ----- why\nb|",
		"// -----\n// -----":      "1:|1:// -----\n|2:// -----|",
		"\ufeff// -----\nb":       "1:|1:// -----\nb|",
		"a\r\n// -----\r\nb":      "1:a\r\n|2:// -----\r\nb|",
		"a\r// -----\rb":          "1:a\r|1:// -----\rb|",
		"a\n// ----\nb":           "1:a\n// ----\nb|",
		"a \"// -----\"\nb":       "1:a \"// -----\"\nb|",
	} {
		got := ""
		for line, program := range parse.Split([]byte(text)) {
			got += fmt.Sprintf("%d:%s|", line, program)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAppendingToAProgramLeavesTheNextAlone(t *testing.T) {
	const text = "a\n// -----\nb"
	shared := []byte(text)
	for _, program := range parse.Split(shared) {
		_ = append(program, '!')
		break
	}
	if string(shared) != text {
		t.Errorf("the file is now %q", shared)
	}
}

func TestFirstLineMovesErrorsAndLocations(t *testing.T) {
	const region = "\n\"t.a\"() ({\n^b(%x: i1):\n}) : () -> ()"
	op, err := parse.File(open(), "f", []byte(region), parse.FirstLine(100))
	if err != nil {
		t.Fatal(err)
	}
	if text := printed(t, op, ir.PrintOptions{Inline: true}); !strings.Contains(text, `i1 loc("f":102:4)`) || !strings.Contains(text, `-> () loc("f":101:1)`) {
		t.Errorf("got %s", text)
	}
	for text, want := range map[string]string{
		"\n?":                               "f:101:1: expected",
		"\n\"builtin.module\"() : () -> ()": "f:101:1: \"builtin.module\" must have one region",
	} {
		if _, err := parse.File(open(), "f", []byte(text), parse.FirstLine(100)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := parse.File(open(), "f", []byte("?")); err == nil || !strings.HasPrefix(err.Error(), "f:1:1:") {
		t.Errorf("the next file gets %v", err)
	}
	if _, err := parse.File(open(), "f", []byte(region), parse.FirstLine(math.MaxInt)); !errors.Is(err, ir.ErrLimit) {
		t.Errorf("a line that no location can hold gets %v", err)
	}
}
