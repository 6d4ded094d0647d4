// Package ir is the core of an MLIR-style intermediate representation.
//
// A [Context] interns types, attributes and locations: equal ones are one pointer, a hit is
// lock-free and allocates nothing, and any goroutine may make or read them. Unlike MLIR's, they can
// be freed, by [Context.Erase] and [Context.Sweep], or by the garbage collector in a context
// [WithWeakValues]. Each is of a kind, such as [IntegerType], and each kind belongs to a [Dialect].
// An [Operation] is mutable, and is built from them.
//
// A constructor that can be given invalid arguments has a Try twin, which returns the error that
// the plain one panics with. Nil is invalid, unless the comment allows it; so are a zero struct, a
// copy of a value, and a value of another context. The *Context itself must not be nil.
//
// # Words
//
//	value     a type, an attribute, a location or an identifier; but a [Value] is what an operation uses
//	kind      a Go type of values, such as [IntegerType] or one from [NewKind]
//	handle    the pointer to a value
//	key       what tells a value from the others of its kind: its children, its data, and perhaps a parameter
//	child     a value that is a part of another
//
// # A map of the files
//
// A file's prefix says what it is about. The file that has only the prefix is the place to start.
//
//	context   settings, erasing and sweeping, diagnostics, parallel work
//	dialect   loading, the registry, the builtin dialect, unknown dialects, what Parse hooks read from
//	kind      what every type, attribute and location is made of, and how one is interned
//	type_     the builtin types
//	attr_     the builtin attributes
//	loc_      the builtin locations
//	op        operations, blocks, regions and values; building, verifying, comparing and copying them
//	print     the text of values and operations
//
// errors.go and helpers.go hold what all of these share.
package ir

//go:generate go run ./internal/genhandles
