package parse

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/irintern/irintern/ir"
)

// An Error is a fault in a text, and its place.
type Error struct {
	File         string // empty if the text has no name
	Line, Column int    // from 1; a column counts bytes
	Err          error

	before, after string // the line, on each side of the place
}

// Error returns file:line:column: cause, on one line.
func (e *Error) Error() string {
	cause := strings.TrimPrefix(strings.TrimPrefix(e.Err.Error(), "ir: "), "affine: ")
	if d, ok := e.Err.(*ir.Diagnostic); ok {
		cause = d.Message
	}
	return strings.TrimPrefix(fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, cause), ":")
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Excerpt returns the source line, or the part near the fault, and then a line
// with a caret under the fault.
func (e *Error) Excerpt() string {
	before := printable(e.before)
	return before + printable(e.after) + "\n" + strings.Repeat(" ", utf8.RuneCountInString(before)) + "^"
}

// printable keeps control characters away from a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case !unicode.IsGraphic(r):
			return utf8.RuneError
		}
		return r
	}, s)
}

// excerptSide is how many bytes of a long line are shown on each side of a fault.
const excerptSide = 80

func newError(file, text string, pos int, cause error) *Error {
	start := strings.LastIndexByte(text[:pos], '\n') + 1
	before := text[start:pos]
	after, _, _ := strings.Cut(text[pos:], "\n")
	if len(before) > excerptSide {
		before = "..." + strings.ToValidUTF8(before[len(before)-excerptSide:], "")
	}
	if len(after) > excerptSide {
		after = strings.ToValidUTF8(after[:excerptSide], "") + "..."
	}
	return &Error{
		File: file, Line: strings.Count(text[:start], "\n") + 1, Column: pos - start + 1, Err: cause,
		before: strings.Clone(before), after: strings.Clone(after),
	}
}
