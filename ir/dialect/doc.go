// Package dialect declares operations as data. One [Op] gives an operation its verifier, its parser and its printer,
// and [Dialect.Generate] writes a typed constructor and accessors for it. The packages below this one declare MLIR's
// core dialects so, and package core registers them all.
//
// # Syntax
//
// An operation's Syntax is the text that follows its name. Words and punctuation stand for themselves. Blanks are
// printed as they stand, but not before something that is absent. One is implied at the start, except before "(".
//
//	$x             the part x: an operand, an attribute, a region, a successor, or an argument of a region
//	$type(x)       the types of an operand or a result
//	$signature     the types of all operands and results: (i32, i32) -> i1
//	$arrow(x)      -> i32, or -> (i32, i1), or nothing, for the types of a list of results
//	$arrowList(x)  the same, but always with the parentheses
//	$assign(x, y)  %x0 = %y0, %x1 = %y1, for a list of arguments and a list of operands
//	$attributes    a dictionary of the attributes that stand nowhere else, if there are any
//	{...}          an optional group. It holds one part that may be absent, and is written only if that is there
//
// A list is written with commas. So "$callee($inputs) {tail $isTail} $attributes : $signature" reads
// toy.call @f(%a, %b) tail : (i32, i32) -> i1. A type may be left out if a [Rule] or a [Constraint] tells it. For
// anything else, $x may name a [Piece].
//
// # A map of the files
//
//	dialect, op, part              what is declared
//	constraint, rule, codec, enum  what parts may hold
//	compile, infer, definition     checking a declaration, and making hooks of it
//	view, index, verify            reading and checking an operation
//	draft, build                   putting one together
//	syntax                         compiling, checking, reading and writing the custom form
//	generate                       the Go source of constructors and accessors
package dialect
