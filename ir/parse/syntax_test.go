package parse_test

import (
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func TestEachEscapeGivesItsByte(t *testing.T) {
	a, err := parse.Attribute(ir.NewContext(), `"\t\n\\\"\41"`)
	if err != nil || a.(*ir.StringAttr).Value() != "\t\n\\\"A" {
		t.Fatalf("got %v, %v", a, err)
	}
}

func TestANameEndsWithItsRegion(t *testing.T) {
	const region = `"a.b"() ({ %x = "a.c"() : () -> i1 }) : () -> ()` + "\n"
	read := func(text string) error {
		_, err := parse.File(ir.NewContext(ir.AllowUnregistered()), "f", []byte(text), parse.SkipVerify())
		return err
	}
	if err := read(region + region); err != nil {
		t.Errorf("a name in two regions: %v", err)
	}
	if err := read(region + `"a.d"(%x) : (i1) -> ()`); err == nil || !strings.Contains(err.Error(), "%x") {
		t.Errorf("a use after the region gives %v", err)
	}
}
