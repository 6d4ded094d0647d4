package intern_test

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/irintern/irintern/intern"
)

// A Struct is a type known by its name. Its fields may refer to it, so they are
// no part of the key, and are set after it is interned.
type Struct struct {
	intern.Node
	Name   string
	fields atomic.Pointer[[]*Struct]
}

func NamedStruct(types *intern.Table[Struct], name string) *Struct {
	var h intern.Hasher
	h.String(name)
	return types.Intern(h.Sum(),
		func(s *Struct) bool { return s.Name == name },
		func(s *Struct, a *intern.Arena) { s.Name = intern.CopyString(a, name) })
}

// SetFields gives s its body. Any number of goroutines may give it the same one.
func (s *Struct) SetFields(fields ...*Struct) error {
	body := slices.Clone(fields)
	if !s.fields.CompareAndSwap(nil, &body) && !slices.Equal(*s.fields.Load(), body) {
		return fmt.Errorf("%s already has other fields", s.Name)
	}
	return nil
}

// Field returns field i of a Struct that has its body.
func (s *Struct) Field(i int) *Struct { return (*s.fields.Load())[i] }

// A recursive type, whose body is set once after interning.
func Example_recursiveType() {
	types := intern.NewTable[Struct]()
	list, item := NamedStruct(types, "List"), NamedStruct(types, "Item")
	fmt.Println(list.SetFields(item, list))
	fmt.Println(list.SetFields(item))
	fmt.Println(NamedStruct(types, "List").Field(1).Field(1) == list)
	// Output:
	// <nil>
	// List already has other fields
	// true
}
