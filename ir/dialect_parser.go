package ir

import (
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir/internal/syntax"
)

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
	// Literal reads a number or a list of elements of type t, which is not written: 7, or dense<[1, 2]>.
	Literal(t Type) Attribute
	// AffineMap reads a map with nothing around it: (i, j) -> (j, i).
	AffineMap() affine.Map
	// List reads items with commas between them, in a pair of brackets such as "()". There may be none.
	List(brackets string, item func())
	// Position returns the place of the next token.
	Position() Position
	// Failf ends the parse with an error at a place. It does not return.
	Failf(at Position, format string, args ...any)

	// Methods may be added, so only package parse may implement Parser.
	Sealed(syntax.Seal)
}

// A Position is a place in the text that a [Parser] reads.
type Position int

// An OperationParser is what an operation's Parse hook reads from. Directly in its regions, the operations of
// its own dialect may leave out the namespace, as return does in a func.func.
type OperationParser interface {
	Parser
	// Operand reads the name of a value. The function that it returns gives the value, once
	// its type is known. Call it before the hook returns.
	Operand() func(Type) *Value
	// Successor reads the name of a block.
	Successor() *Block
	// Region reads a region in braces.
	Region() *Region
	// Argument reads the name of an argument of an entry block, which the hook has made with new. The
	// function that it returns adds the argument to the block, once its type is known. Call it before the hook
	// returns. A location is read too, if one follows the name or is next by then.
	Argument(entry *Block) func(Type) *Value
	// RegionWith reads a region in braces that starts with this entry block, without a label. The names
	// of the block's arguments hold in it.
	RegionWith(entry *Block) *Region
	// Attributes reads a dictionary if one is next.
	Attributes() []NamedAttribute
	// AffineExpr reads an expression of values of the type index, as in %i + symbol(%n), and adds them to inputs.
	AffineExpr(inputs *AffineInputs) affine.Expr
}

// AffineInputs are the values that the dimensions and symbols of some expressions stand for. The zero AffineInputs
// has none.
type AffineInputs struct {
	Dims, Symbols []*Value
	many          map[*Value]affine.Expr // those past the first few of each list
}

// Input returns the dimension or the symbol that stands for v. If there is none, it adds one of the kind asked for.
func (in *AffineInputs) Input(v *Value, symbol bool) affine.Expr {
	const few = 8
	c := v.context().Affine()
	if len(in.many) > 0 {
		if e, ok := in.many[v]; ok {
			return e
		}
	}
	if i := slices.Index(in.Dims[:min(len(in.Dims), few)], v); i >= 0 {
		return c.Dim(i)
	}
	if i := slices.Index(in.Symbols[:min(len(in.Symbols), few)], v); i >= 0 {
		return c.Symbol(i)
	}
	list, input := &in.Dims, (*affine.Context).Dim
	if symbol {
		list, input = &in.Symbols, (*affine.Context).Symbol
	}
	e := input(c, len(*list))
	*list = append(*list, v)
	if len(*list) > few {
		remember(&in.many, v, e)
	}
	return e
}
