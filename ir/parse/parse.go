// Package parse reads MLIR text: whole files in the generic form, and single types, attributes,
// affine maps and integer sets. Any number of goroutines may read into one context.
//
// Its errors are of type *[Error]. No text makes it panic.
package parse

import (
	"errors"
	"fmt"
	"strings"

	"github.com/irintern/irintern/ir"
)

// Type reads a type.
func Type(ctx *ir.Context, text string) (ir.Type, error) {
	p := newParser(ctx, "", text)
	return run(&p.scanner, p.typ)
}

// Attribute reads an attribute, which may be a location.
func Attribute(ctx *ir.Context, text string) (ir.Attribute, error) {
	p := newParser(ctx, "", text)
	return run(&p.scanner, p.attribute)
}

// An Option changes how [File] reads.
type Option func(*fileParser)

// SkipVerify leaves out [ir.Operation.Verify].
func SkipVerify() Option { return func(p *fileParser) { p.verify = false } }

// FirstLine says on which line of its file the text starts, for errors and locations. See [Split]. A line below 1
// counts as 1, and one above 2^30 is an error.
func FirstLine(line int) Option { return func(p *fileParser) { p.linesBefore = max(line, 1) - 1 } }

// maxFirstLine leaves room in a location for the lines of the text.
const maxFirstLine = 1 << 30

const bytecodeMagic = "ML\xefR"

// File reads a file's operations, and verifies them. Unless they are one builtin.module, it puts
// them in one. The name goes into errors, and into the locations of operations that have none.
// The text is read in place, and must not change during the call. Nothing keeps a part of it afterwards.
//
// An operation may be in its custom form only if the context has its dialect. For a file of
// other dialects, make the context with [ir.AllowUnregistered].
func File(ctx *ir.Context, name string, text []byte, options ...Option) (*ir.Operation, error) {
	p := newFileParser(ctx, name, borrow(text))
	defer p.retire()
	for _, option := range options {
		option(p)
	}
	if p.linesBefore >= maxFirstLine {
		return nil, newError(name, "", 0, fmt.Errorf("the first line is past %d: %w", maxFirstLine, ir.ErrLimit))
	}
	if strings.HasPrefix(p.text, bytecodeMagic) {
		return nil, newError(name, bytecodeMagic, 0, errors.New("this is MLIR bytecode, not text: convert it with mlir-opt --mlir-print-op-generic"))
	}
	return run(&p.scanner, p.topLevel)
}

// A parser reads types and attributes.
type parser struct {
	scanner
	ctx       *ir.Context
	aliases   nameTable[ir.Interned] // by name, with its # or !
	distincts map[uint64]*ir.DistinctAttr
	resources resourceTable
	copied    int64 // the items that have been copied out of other values
	bodies    int   // opaque bodies that are being read
	hookCalls int   // of the Parse hooks of kinds

	impliedType ir.Type             // of the elements that are being read, if a hook has given it
	weights     map[ir.Interned]int // of the values of aliases, if they are large: see weight
	weighed     int                 // the weights of the aliases that the operation being read has used

	recentDictionaries *recent[ir.Attribute]
	recentTypes        *recent[ir.Type]

	// The items of the lists that are being read.
	types      stack[ir.Type]
	attributes stack[ir.Attribute]
	entries    stack[ir.NamedAttribute]
	locations  stack[ir.Location]
	sizes      stack[int64]
	references stack[ir.Reference]
}

func newParser(ctx *ir.Context, file, text string) *parser {
	return &parser{scanner: newScanner(file, text), ctx: ctx}
}

// copies counts items that are copied out of another value, and stops at a limit. Without one, many uses of a
// short alias for a large value would cost the square of their text.
func (p *parser) copies(pos, items int) {
	const allowance = 1 << 22
	p.copied += int64(items)
	if p.copied > allowance+int64(len(p.text)) {
		p.pastLimit(pos, "too much is copied out of aliases and fused locations: the limit is %d items, and one for each byte of the text", allowance)
	}
}

// A stack holds nested lists, the innermost last, so that reading a list allocates nothing.
type stack[T any] []T

// push is given a value that is already read, since reading it may grow the stack.
func (s *stack[T]) push(x T) { *s = append(*s, x) }

// pop returns the items from start on. They are good until the next push.
func (s *stack[T]) pop(start int) []T {
	items := (*s)[start:]
	*s = (*s)[:start]
	return items
}
