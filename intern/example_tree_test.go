package intern_test

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/intern"
)

// A Tree is a variable, or an operator and its operands.
type Tree struct {
	intern.Node
	Op   byte
	Kids []*Tree
}

// NewTree returns the one Tree with these parts. The children are interned
// already, so they are hashed and compared by pointer.
func NewTree(trees *intern.Table[Tree], op byte, kids ...*Tree) *Tree {
	var h intern.Hasher
	h.Uint64(uint64(op))
	for _, kid := range kids {
		h.Node(intern.NodeOf(kid))
	}
	return trees.Intern(h.Sum(),
		func(t *Tree) bool { return t.Op == op && slices.Equal(t.Kids, kids) },
		func(t *Tree, a *intern.Arena) { t.Op, t.Kids = op, intern.Copy(a, kids) })
}

// Hash-cons an expression tree: equal subtrees are one object.
func Example_expressionTree() {
	trees := intern.NewTable[Tree]()
	sum := func() *Tree { return NewTree(trees, '+', NewTree(trees, 'x'), NewTree(trees, 'y')) }
	square := NewTree(trees, '*', sum(), sum())
	fmt.Println(square.Kids[0] == square.Kids[1], trees.Len())
	// Output: true 4
}
