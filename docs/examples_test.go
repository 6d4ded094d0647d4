package docs

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// squeezed returns the text of some files, with one space for each run of blanks.
func squeezed(t *testing.T, patterns ...string) (text string) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			text += strings.Join(strings.Fields(string(data)), " ") + " "
		}
	}
	return text
}

func TestTheManualsCodeIsThatOfExamples(t *testing.T) {
	examples := squeezed(t, "examples_test.go", "../*/example*_test.go", "../ir/dialect/example_test.go",
		"../ir/dialect/core/example_test.go", "../ir/dialect/internal/toy/toy.go")
	blocks := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(squeezed(t, "../README.md", "*.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the manual has no code")
	}
	for _, block := range blocks {
		if !strings.Contains(examples, block[1]) {
			t.Errorf("no Example has this code: %s", block[1])
		}
	}
}

func Example_strings() {
	names := intern.NewStrings()
	a := names.InternBytes([]byte("region=eu"))
	fmt.Println(a == names.Intern("region=eu")) // true
	names.Erase(a)
	// Output: true
}

func Example_context() {
	ctx := ir.NewContext()
	i64 := ctx.IntegerType(64)
	list := ctx.ArrayAttr(ctx.IntegerAttr(i64, 7), ctx.StringAttr("x"))
	fmt.Println(list, list == ctx.ArrayAttr(ctx.IntegerAttr(i64, 7), ctx.StringAttr("x")))
	// Output: [7, "x"] true
}

func Example_operations() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	body := new(ir.Block)
	x := body.AddArgument(ctx.IntegerType(32), nil)
	double := ctx.NewOperation(ir.OperationState{Name: "my.add", Operands: []*ir.Value{x, x}, Results: []ir.Type{x.Type()}})
	body.Append(double)
	function := ctx.NewOperation(ir.OperationState{Name: "my.func", Regions: []*ir.Region{ir.NewRegion(body)}})
	fmt.Println(function.Verify(), len(x.Uses()))
	// Output: <nil> 2
}

func Example_text() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(ctx, "model.mlir", []byte(`%x = "my.op"() {size = 2 : i8} : () -> !my.type`))
	fmt.Println(module.Name(), err)
	// Output: builtin.module <nil>
}
