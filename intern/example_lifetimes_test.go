package intern_test

import (
	"bytes"
	"fmt"
	"runtime"

	"github.com/irintern/irintern/intern"
)

func ExampleStrings_Expire() {
	names := intern.NewStrings()
	busy, quiet := names.Intern("busy"), names.Intern("quiet")
	names.Expire() // both are new, so both stay
	names.Intern("busy")
	fmt.Println(names.Expire(), busy.Erased(), quiet.Erased())
	// Output: 1 false true
}

func ExampleStrings_SetWeak() {
	names := intern.NewStrings()
	names.SetWeak()
	held := names.Intern("held")
	names.Intern("dropped")
	for names.Len() > 1 { // a program need not wait, or call the collector
		runtime.GC()
	}
	fmt.Println(held == names.Intern("held"))
	// Output: true
}

func ExampleReadStrings() {
	names := intern.NewStrings()
	names.Erase(names.Intern("gone"))
	id := names.Intern("kept").ID()

	var file bytes.Buffer
	if _, err := names.WriteTo(&file); err != nil {
		panic(err)
	}
	names, err := intern.ReadStrings(&file)
	fmt.Println(names.Intern("kept").ID() == id, err)
	// Output: true <nil>
}

func ExampleRecords_Mark() {
	terms := intern.NewRecords[Term, *Term]()
	term := func(op string, operands ...*Term) *Term {
		t, _ := terms.InternString(operands, op, func(*Term) error { return nil })
		return t
	}
	root := term("-", term("x"))
	term("+", term("x"), term("y"))

	var marks intern.Marks
	terms.Mark(&marks, root, nil)
	freed := terms.Sweep(func(t *Term) bool { return terms.Marked(&marks, t) })
	fmt.Println(freed.Values, terms.Len())
	// Output: 2 2
}
