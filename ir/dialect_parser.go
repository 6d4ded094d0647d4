package ir

import "github.com/irintern/irintern/ir/internal/syntax"

// A Parser is what a Parse hook reads from. Package parse implements it.
//
// A method that does not find what it reads does not return: the parse ends there, with an
// error that gives the place. An error that the hook returns is placed at its start.
type Parser interface {
	// Context returns the context that is being read into.
	Context() *Context
	// Sees reports whether a token, a word or some punctuation, is next.
	Sees(token string) bool
	// Accept takes a token if it is next, and reports whether it was.
	Accept(token string) bool
	// Expect takes a token.
	Expect(token string)
	// Name reads a bare word or a string literal.
	Name() string
	// Int reads an integer.
	Int() int64
	// Dimensions reads sizes that each have an x after them, as in 4x?x, for as long as there are any.
	// A ? is [Dynamic].
	Dimensions() []int64
	// Type reads a type.
	Type() Type
	// Attribute reads an attribute.
	Attribute() Attribute

	// Methods may be added, so only package parse may implement Parser.
	Sealed(syntax.Seal)
}

// An OperationParser is what an operation's Parse hook reads from. Directly in its regions, the operations of
// its own dialect may leave out the namespace, as return does in a func.func.
type OperationParser interface {
	Parser
	// Operand reads the name of a value. The function that it returns gives the value, once
	// its type is known.
	Operand() func(Type) *Value
	// Successor reads the name of a block.
	Successor() *Block
	// Region reads a region in braces.
	Region() *Region
	// Argument reads the name of an argument of an entry block, which the hook has made with new. The
	// function that it returns adds the argument to the block, once its type is known. It also reads a
	// location, if one is next by then.
	Argument(entry *Block) func(Type) *Value
	// RegionWith reads a region in braces that starts with this entry block, without a label. The names
	// of the block's arguments hold in it.
	RegionWith(entry *Block) *Region
	// Attributes reads a dictionary if one is next.
	Attributes() []NamedAttribute
}
