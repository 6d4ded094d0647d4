package dialect_test

import (
	"go/format"
	"os"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/dialect/internal/toy"
)

func TestTheGeneratedFilesAreUpToDate(t *testing.T) {
	dialects := append(core.Dialects(), toy.Dialect)
	for i, folder := range strings.Fields("funcs arith math cf scf memref tensor affineops internal/toy") {
		want, err := dialects[i].Generate("github.com/irintern/irintern/ir/dialect/" + folder)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(folder + "/generated.go"); string(got) != string(want) {
			t.Errorf("%s is out of date: run go generate ./ir/dialect/core", folder)
		}
	}
}

func TestAConstructorTakesThePartsInTheirOrder(t *testing.T) {
	text, err := one(&dialect.Op{Name: "d.my_op", Parts: []dialect.Part{
		dialect.Result("outs", dialect.AnyType).List(),
		dialect.Attribute("type", dialect.StringAttr),
		dialect.Region("body",
			dialect.Argument("first", dialect.IndexType),
			dialect.Argument("middle", dialect.AnyType).List(),
			dialect.Argument("last", dialect.BoolType)),
		dialect.Operand("rest", dialect.AnyType).List(),
	}}).Generate("example.com/d")
	if formatted, _ := format.Source(text); err != nil || string(formatted) != string(text) {
		t.Fatalf("%v, or gofmt would change\n%s", err, text)
	}
	for _, want := range []string{
		"func MyOp(b *ir.Builder, outTypes []ir.Type, typeValue string, middleTypes []ir.Type, " +
			"body func(first *ir.Value, middle []*ir.Value, last *ir.Value), rest ...*ir.Value) MyOpOp {",
		"body(arguments[0], arguments[1:len(arguments)-1], arguments[len(arguments)-1])",
		"func (op MyOpOp) SetType(value string) error {",
	} {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
}

func TestAnAccessorMayNotHideAMethodOfTheOperation(t *testing.T) {
	_, err := one(&dialect.Op{Name: "d.op", Parts: []dialect.Part{dialect.Attribute("name", dialect.StringAttr)}}).Generate("d")
	fails(t, err, "would hide the method Name")
}
