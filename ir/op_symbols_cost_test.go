package ir

import (
	"strings"
	"testing"
)

// Hashing a long name again for each symbol table would take quadratic time, and allocate nothing. So this counts
// the readings instead: each puts the text into byText, which is emptied after every table.
func TestVerifyReadsASymbolsNameOnceForAllTables(t *testing.T) {
	c := NewContext(AllowUnregistered())
	name := c.Named("sym_name", c.StringAttr(strings.Repeat("s", 1000)))
	v := verifier{}
	readings := 0
	for range 10 {
		table := c.NewModule(nil)
		symbol := c.NewOperation(OperationState{Name: "t.f", Attributes: []NamedAttribute{name}})
		if err := table.Region(0).First().Append(symbol, c.NewOperation(OperationState{Name: "t.other"})); err != nil {
			t.Fatal(err)
		}
		if d := v.symbols(table); d != nil {
			t.Fatal(d)
		}
		readings += len(v.names.byText)
		clear(v.names.byText)
	}
	if readings != 1 {
		t.Errorf("the name was read %d times", readings)
	}
}
