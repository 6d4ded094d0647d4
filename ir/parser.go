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
	// Type reads a type.
	Type() Type
	// Attribute reads an attribute.
	Attribute() Attribute

	// Methods may be added, so only package parse may implement Parser.
	Sealed(syntax.Seal)
}

// An OperationParser is what an operation's Parse hook reads from.
type OperationParser interface {
	Parser
	// Operand reads the name of a value. The function that it returns gives the value, once
	// its type is known.
	Operand() func(Type) *Value
	// Successor reads the name of a block.
	Successor() *Block
	// Region reads a region in braces.
	Region() *Region
	// Attributes reads a dictionary if one is next.
	Attributes() []NamedAttribute
}
