package intern_test

import (
	"bytes"
	"fmt"

	"github.com/irintern/irintern/intern"
)

func ExampleStrings() {
	names := intern.NewStrings()
	for word := range bytes.FieldsSeq([]byte("to be or not to be")) {
		names.InternBytes(word) // allocates nothing for a word it has seen
	}
	be := names.Intern("be")
	fmt.Println(names.Len(), be == names.Intern("be"))

	names.Erase(be)
	fmt.Println(be, be.Erased(), be == names.Intern("be"))
	// Output:
	// 4 true
	// be true false
}

func ExampleStrings_AppendInterned() {
	names := intern.NewStrings()
	row := names.AppendInterned(nil, []string{"GET", "/index", "GET"})
	fmt.Println(row, row[0] == row[2], names.Len())
	// Output: [GET /index GET] true 2
}

// Ids are small, so a slice can stand in for a map from handles.
func ExampleStrings_ByID() {
	words := intern.NewStrings()
	var counts []int
	for word := range bytes.FieldsSeq([]byte("a rose is a rose is a rose indeed")) {
		id := int(words.InternBytes(word).ID())
		counts = append(counts, make([]int, max(id+1-len(counts), 0))...)
		counts[id]++
	}
	for id, count := range counts {
		if word, ok := words.ByID(uint32(id)); ok && count > 1 {
			fmt.Println(word, count)
		}
	}
	// Unordered output:
	// a 3
	// rose 3
	// is 2
}

func ExampleSlices() {
	names, paths := intern.NewStrings(), intern.NewSlices[intern.String]()
	usr, bin := names.Intern("usr"), names.Intern("bin")
	path := paths.Intern([]intern.String{usr, bin})
	fmt.Println(path, path.At(1) == bin, path == paths.Intern([]intern.String{usr, bin}))
	// Output: [usr bin] true true
}

func ExampleValues() {
	type Point struct{ X, Y int }
	points := intern.NewValues[Point]()
	p := points.Intern(Point{1, 2})
	fmt.Println(p.Value().Y, p == points.Intern(Point{1, 2}))
	// Output: 2 true
}
