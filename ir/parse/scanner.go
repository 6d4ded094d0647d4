package parse

import (
	"encoding/hex"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// MaxDepth is how deep regions may be nested, how deep types and attributes, and how deep expressions.
const MaxDepth = 1<<16 - 1

// A scanner is the lexer. The parser asks it for the token that it expects, so none
// is ever stored, and the x in 4x8xf32 needs no second look. Between calls, pos is at
// the start of a token or at the end of the text.
//
// A fault unwinds the parser by a panic with an *Error, which run catches.
type scanner struct {
	file  string
	text  string
	pos   int
	next  byte // the byte at pos, or zero at the end; moveTo keeps the two in step
	depth int  // of the values, or of the expressions, that are being read

	linesBefore int // in the file, if the text is only a part of it
	shapeToken  int // the start of the last token of a shape, which no blank sets apart: the x or the f32 of 4xf32
	spread      int // the terms of sums that divisions have been spread over
}

const byteOrderMark = "\ufeff"

func newScanner(file, text string) scanner {
	// A dialect's body keeps its line ends, and should not depend on how the file was saved.
	s := scanner{file: file, text: strings.ReplaceAll(strings.TrimPrefix(text, byteOrderMark), "\r\n", "\n")}
	s.advance(0)
	return s
}

// run calls a parsing function, which must use up the text. Any panic but the
// parser's own goes on.
func run[T any](s *scanner, parse func() T) (_ T, err error) {
	defer func() {
		if r := recover(); r != nil {
			fault, ok := r.(*Error)
			if !ok {
				panic(r)
			}
			err = fault
		}
	}()
	v := parse()
	if s.pos < len(s.text) {
		s.expected("the end of the text")
	}
	return v, nil
}

func (s *scanner) failAt(pos int, format string, args ...any) {
	s.fail(pos, fmt.Errorf(format, args...))
}

//go:noinline
func (s *scanner) fail(pos int, err error) {
	fault := newError(s.file, s.text, pos, err)
	fault.Line += s.linesBefore
	panic(fault)
}

// pastLimit is failAt for an error that is an [ir.ErrLimit]. The verb %.0w wraps it and prints nothing.
func (s *scanner) pastLimit(pos int, format string, args ...any) {
	s.failAt(pos, "%s%.0w", fmt.Sprintf(format, args...), ir.ErrLimit)
}

// check stops at an error, and gives it a place.
func (s *scanner) check(pos int, err error) {
	if err != nil {
		s.fail(pos, err)
	}
}

// enter and leave surround each step of recursion.
func (s *scanner) enter() {
	if s.depth > MaxDepth { // the outermost is nested in nothing
		s.tooDeep()
	}
	s.depth++
}

func (s *scanner) tooDeep() {
	s.pastLimit(s.pos, "the text is nested more than %d levels deep", MaxDepth)
}

func (s *scanner) leave() { s.depth-- }

// at returns the byte at i, or zero past the end.
func (s *scanner) at(i int) byte {
	if uint(i) < uint(len(s.text)) {
		return s.text[i]
	}
	return 0
}

func (s *scanner) peek() byte { return s.next }

func (s *scanner) sees(c syntax.Class) bool { return c.Has(s.peek()) }

func (s *scanner) span(i int, c syntax.Class) int { return c.Span(s.text, i) }

// moveTo moves to byte i, even if that is a blank.
func (s *scanner) moveTo(i int) {
	s.next = s.at(i)
	s.pos = i
}

// advance moves to the first token at or after i.
func (s *scanner) advance(i int) {
	if text := s.text; uint(i)+1 < uint(len(text)) { // most tokens are one space away, or none
		if text[i] == ' ' {
			i++
		}
		if next := text[i]; next > ' ' && next != '/' {
			s.pos = i
			s.next = next
			return
		}
	}
	s.skipBlanks(i)
}

func (s *scanner) skipBlanks(i int) {
	if s.at(i) == '\n' {
		i = s.indentEnd(i + 1)
	}
	for i = s.span(i, syntax.Blank); s.at(i) == '/' && s.at(i+1) == '/'; i = s.span(i, syntax.Blank) {
		i = s.lineEnd(i)
	}
	s.moveTo(i)
}

// indentEnd skips the spaces from i on, eight at a time. It may leave some near the end of the text.
func (s *scanner) indentEnd(i int) int {
	const spaces = 0x20_20_20_20_20_20_20_20
	for ; i+8 <= len(s.text); i += 8 {
		if others := eightBytes(s.text[i:]) ^ spaces; others != 0 {
			return i + bits.TrailingZeros64(others)/8
		}
	}
	return i
}

// eightBytes returns the start of a text as a little-endian number. It compiles to one load.
func eightBytes(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// lineEnd returns the place of the first \r or \n from i on, or the end of the text. It searches a piece at a time, so
// that a text that lacks one of the two is not searched to its end for each line.
func (s *scanner) lineEnd(i int) int {
	const pieceSize = 256
	for ; ; i += pieceSize {
		piece := s.text[i:min(i+pieceSize, len(s.text))]
		if n := strings.IndexByte(piece, '\n'); n >= 0 {
			piece = piece[:n]
		}
		if n := strings.IndexByte(piece, '\r'); n >= 0 {
			piece = piece[:n]
		}
		if len(piece) < pieceSize {
			return i + len(piece)
		}
	}
}

// take returns the text up to end, and moves past it.
func (s *scanner) take(end int) string {
	token := s.text[s.pos:end]
	s.advance(end)
	return token
}

func (s *scanner) accept(b byte) bool {
	return s.next == b && s.step()
}

// step moves past a token of one byte.
func (s *scanner) step() bool {
	s.advance(s.pos + 1)
	return true
}

func (s *scanner) expect(b byte) {
	if s.peek() != b {
		s.expected(quote(string(b)))
	}
	s.advance(s.pos + 1)
}

// acceptText takes punctuation of any length.
func (s *scanner) acceptText(text string) bool {
	if !strings.HasPrefix(s.text[s.pos:], text) {
		return false
	}
	s.advance(s.pos + len(text))
	return true
}

func (s *scanner) expectText(text string) {
	if !s.acceptText(text) {
		s.expected(quote(text))
	}
}

// peekWord returns the bare identifier that is next, or "".
func (s *scanner) peekWord() string {
	if !s.sees(syntax.WordStart) {
		return ""
	}
	return s.text[s.pos:s.span(s.pos+1, syntax.WordPart)]
}

func (s *scanner) word(what string) string {
	if !s.sees(syntax.WordStart) {
		s.expected(what)
	}
	return s.take(s.span(s.pos+1, syntax.WordPart))
}

func (s *scanner) acceptWord(word string) bool {
	return !syntax.WordPart.Has(s.at(s.pos+len(word))) && s.acceptText(word)
}

func (s *scanner) expectWord(word string) {
	if !s.acceptWord(word) {
		s.expected(quote(word))
	}
}

// open starts a list, and reports whether it has an item. With more, it makes the
// loop: for ok := s.open('(', ')'); ok; ok = s.more(')').
func (s *scanner) open(opener, closer byte) bool {
	s.expect(opener)
	return !s.accept(closer)
}

// more follows an item of a list, and reports whether there is another.
func (s *scanner) more(closer byte) bool {
	if s.accept(',') {
		return true
	}
	if !s.accept(closer) {
		s.expected(`"," or ` + quote(string(closer)))
	}
	return false
}

// expectX takes the x that follows a size in a shape.
func (s *scanner) expectX() {
	s.shapeToken = s.pos
	s.expect('x')
	s.shapeToken = s.pos
}

// integerEnd returns the end of the decimal or hexadecimal integer that starts at i.
func (s *scanner) integerEnd(i int) int {
	if s.at(i) == '0' && s.at(i+1) == 'x' && syntax.HexDigit.Has(s.at(i+2)) {
		return s.span(i+2, syntax.HexDigit)
	}
	return s.span(i, syntax.Digit)
}

// numberEnd returns the end of the integer or the decimal float that starts at i.
func (s *scanner) numberEnd(i int) int {
	end := s.integerEnd(i)
	if s.at(end) != '.' || s.at(i+1) == 'x' {
		return end
	}
	end = s.span(end+1, syntax.Digit)
	exponent := end + 1
	if s.at(exponent) == '-' || s.at(exponent) == '+' {
		exponent++
	}
	if s.at(end)|0x20 == 'e' && syntax.Digit.Has(s.at(exponent)) {
		return s.span(exponent, syntax.Digit)
	}
	return end
}

// unsigned reads an integer that is no more than limit.
func (s *scanner) unsigned(limit uint64) uint64 {
	if !s.sees(syntax.Digit) {
		s.expected("an integer")
	}
	pos := s.pos
	token := s.take(s.integerEnd(pos))
	x, ok := parseUint(token)
	if !ok || x > limit {
		start := s.tokenStart(pos)
		s.failAt(start, "the integer %s is too large: the most is %d", s.quoteToken(start), limit)
	}
	return x
}

// signed reads an int64.
func (s *scanner) signed() int64 {
	if s.accept('-') {
		return -int64(s.unsigned(-math.MinInt64))
	}
	return int64(s.unsigned(math.MaxInt64))
}

// parseUint converts a token that integerEnd has checked, if it fits.
func parseUint(token string) (x uint64, fits bool) {
	if digits, ok := strings.CutPrefix(token, "0x"); ok {
		x, err := strconv.ParseUint(digits, 16, 64)
		return x, err == nil
	}
	if len(token) > 19 {
		x, err := strconv.ParseUint(token, 10, 64)
		return x, err == nil
	}
	for _, b := range []byte(token) {
		x = 10*x + uint64(b-'0')
	}
	return x, true
}

// stringLiteral reads a string. The result may share the text's memory.
func (s *scanner) stringLiteral() string {
	if s.peek() != '"' {
		s.expected("a string")
	}
	end, escapes, err := syntax.StringEnd(s.text, s.pos)
	s.check(end, err)
	token := s.take(end)
	if escapes {
		return syntax.Unescape(token[1 : len(token)-1])
	}
	return token[1 : len(token)-1]
}

// hexString reads a string of "0x" and pairs of hex digits.
func (s *scanner) hexString() []byte {
	pos := s.pos
	digits, ok := strings.CutPrefix(s.stringLiteral(), "0x")
	raw, err := hex.DecodeString(digits)
	if !ok || err != nil {
		s.failAt(pos, "expected a string of 0x and pairs of hex digits")
	}
	return raw
}

// wordOrString reads a bare word or a string.
func (s *scanner) wordOrString() string {
	if s.peek() == '"' {
		return s.stringLiteral()
	}
	return s.word("a name")
}
