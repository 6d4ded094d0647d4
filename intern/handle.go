package intern

import (
	"fmt"

	"github.com/irintern/irintern/intern/internal/node"
)

// A Handle is an interned T that needs no table of yours: one word, immutable and comparable. Two Handles from [Make]
// are == exactly when their Ts are. The zero Handle differs from all of them, and reads as the zero T.
//
// It takes the place of [unique.Handle]. It also reads and writes as its T does in JSON, XML and gob. So it reads back
// as the same Handle if its T reads back as an equal T, which in JSON a pointer or an unexported field does not.
type Handle[T comparable] struct{ n *handleNode[T] }

// A handleNode starts a node of the symbols' table if T is a string type, and otherwise one of T's own table.
type handleNode[T comparable] struct{ _ node.Header }

// Make returns the Handle of a value, as [unique.Make] does. Each type has a weak table for the whole process, and
// compares values as [Values] does. A value is freed when no Handle of it is left, nor any string that the Value of a
// Handle of a string type gave.
func Make[T comparable](value T) Handle[T] {
	if node.IsText[T]() {
		return Handle[T]{node.As[handleNode[T]](symbols().Intern(node.TextIn(&value)).n)}
	}
	table, ok := handleTables.find(node.TypeAddress[T]()).(*Values[T])
	if !ok {
		table = addTable[T]()
	}
	return Handle[T]{node.Start[handleNode[T]](table.Intern(value).n)}
}

// Value returns the T.
func (h Handle[T]) Value() T {
	if node.IsText[T]() {
		return node.TextAs[T](String{node.HeaderOf(h.n)}.String())
	}
	return valueOf[T](node.HeaderOf(h.n)).Value()
}

// String formats the T as fmt does.
func (h Handle[T]) String() string { return fmt.Sprint(h.Value()) }

// Format applies a verb such as %x or %.2f to the T.
func (h Handle[T]) Format(f fmt.State, verb rune) { format(f, verb, h, h.Value()) }

var handleTables typeMap // a type T to its *Values[T]

// addTable makes T's table, unless another goroutine does so first, and returns it.
func addTable[T comparable]() *Values[T] {
	table := NewValues[T]()
	table.SetWeak()
	return handleTables.add(node.TypeAddress[T](), table).(*Values[T])
}
