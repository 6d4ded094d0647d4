package intern_test

import (
	"fmt"

	"github.com/irintern/irintern/intern"
)

// A Term is an operator and its operands. Its size follows from them.
type Term struct {
	intern.Record[Term, *Term]
	size int
}

func ExampleRecords() {
	terms := intern.NewRecords[Term, *Term]()
	term := func(op string, operands ...*Term) *Term {
		t, _ := terms.Intern(operands, []byte(op), func(t *Term) error {
			t.size = 1
			for i := range t.Len() {
				t.size += t.At(i).size
			}
			return nil
		})
		return t
	}

	sum := term("+", term("x"), term("y"))
	square := term("*", sum, term("+", term("x"), term("y")))
	fmt.Println(square.Data(), square.At(0) == square.At(1), square.size, terms.Len())
	// Output: * true 7 4
}
