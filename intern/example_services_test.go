package intern_test

import (
	"encoding/json"
	"fmt"

	"github.com/irintern/irintern/intern"
)

func ExampleSymbol() {
	type Object struct {
		Kind   intern.Symbol
		Labels map[intern.Symbol]intern.Symbol
	}
	var objects []Object
	err := json.Unmarshal([]byte(`[{"Kind": "Pod", "Labels": {"app": "web"}}, {"Kind": "Pod"}]`), &objects)
	fmt.Println(err, objects[0].Kind == objects[1].Kind, objects[0].Labels[intern.Sym("app")])
	// Output: <nil> true web
}

func ExampleMake() {
	type Zone struct{ Region, Name string }
	h := intern.Make(Zone{"eu", "b"})
	fmt.Println(h == intern.Make(Zone{"eu", "b"}), h.Value().Region)
	// Output: true eu
}

func ExampleLimit() {
	var paths intern.Strings
	paths.SetLimit(intern.Limit{Values: 2, Bytes: 8 << 20})
	label := func(path string) string {
		h, _, err := paths.TryIntern(path)
		if err != nil { // it is intern.ErrFull
			return "other"
		}
		return h.String()
	}
	fmt.Println(label("/a"), label("/b"), label("/c"))

	paths.Expire() // call it on a timer
	label("/a")
	paths.Expire() // nobody has asked for /b since the last one
	fmt.Println(label("/a"), label("/c"))
	// Output:
	// /a /b other
	// /a /c
}

func ExampleDict() {
	var d intern.Dict
	for _, request := range [][]string{{"job", "api", "job"}, {"pod"}} {
		d.Reset()
		var column []uint32
		for _, s := range request {
			column = append(column, d.Index(s))
		}
		fmt.Println(column, d.Len(), d.At(0))
	}
	// Output:
	// [0 1 0] 2 job
	// [0] 1 pod
}
