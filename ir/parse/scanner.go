package parse

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxDepth is how deep brackets, regions and signs may be nested.
const MaxDepth = 1 << 16

// A scanner is the lexer. The parser asks it for the token that it expects, so none
// is ever stored, and the x in 4x8xf32 needs no second look. Between calls, pos is at
// the start of a token or at the end of the text.
//
// A fault unwinds the parser by a panic with an *Error, which run catches.
type scanner struct {
	file  string
	text  string
	pos   int
	depth int
}

func newScanner(file, text string) scanner {
	s := scanner{file: file, text: strings.TrimPrefix(text, "\ufeff")}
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
	s.check(pos, fmt.Errorf(format, args...))
}

// check stops at an error, and gives it a place.
func (s *scanner) check(pos int, err error) {
	if err != nil {
		panic(newError(s.file, s.text, pos, err))
	}
}

func (s *scanner) expected(what string) {
	found := "the end of the text"
	if s.pos < len(s.text) {
		_, size := utf8.DecodeRuneInString(s.text[s.pos:])
		found = quote(s.text[s.pos:max(s.span(s.pos, wordPart), s.pos+size)])
	}
	s.failAt(s.pos, "expected %s, found %s", what, found)
}

// quote shows a piece of the text in a message.
func quote(text string) string {
	if len(text) > 60 {
		return strconv.Quote(text[:60]) + "..."
	}
	return strconv.Quote(text)
}

// enter and leave surround each step of recursion.
func (s *scanner) enter() {
	if s.depth++; s.depth > MaxDepth {
		s.failAt(s.pos, "the text is nested more than %d levels deep", MaxDepth)
	}
}

func (s *scanner) leave() { s.depth-- }

// A class is a set of the roles that a byte can have.
type class uint8

const (
	blank class = 1 << iota
	digit
	hexDigit
	wordStart
	wordPart
	namePart // after %, ^, # or !
)

var classes = func() (table [256]class) {
	add := func(c class, members string) {
		for _, b := range []byte(members) {
			table[b] |= c
		}
	}
	add(blank, " \t\r\n")
	add(digit|hexDigit|wordPart|namePart, "0123456789")
	add(hexDigit, "abcdefABCDEF")
	add(wordStart|wordPart|namePart, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_")
	add(wordPart|namePart, "$.")
	add(namePart, "-")
	return table
}()

// at returns the byte at i, or zero past the end.
func (s *scanner) at(i int) byte {
	if uint(i) < uint(len(s.text)) {
		return s.text[i]
	}
	return 0
}

func (s *scanner) peek() byte { return s.at(s.pos) }

func (s *scanner) sees(c class) bool { return classes[s.peek()]&c != 0 }

// span returns the end of the run of bytes of a class that starts at i.
func (s *scanner) span(i int, c class) int {
	text := s.text
	for uint(i) < uint(len(text)) && classes[text[i]]&c != 0 {
		i++
	}
	return i
}

// advance moves to the first token at or after i.
func (s *scanner) advance(i int) {
	for i = s.span(i, blank); s.at(i) == '/' && s.at(i+1) == '/'; i = s.span(i, blank) {
		if n := strings.IndexAny(s.text[i:], "\r\n"); n >= 0 {
			i += n
		} else {
			i = len(s.text)
		}
	}
	s.pos = i
}

// take returns the text up to end, and moves past it.
func (s *scanner) take(end int) string {
	token := s.text[s.pos:end]
	s.advance(end)
	return token
}

func (s *scanner) accept(b byte) bool {
	if s.peek() != b {
		return false
	}
	s.advance(s.pos + 1)
	return true
}

func (s *scanner) expect(b byte) {
	if !s.accept(b) {
		s.expected(quote(string(b)))
	}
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
	if !s.sees(wordStart) {
		return ""
	}
	return s.text[s.pos:s.span(s.pos+1, wordPart)]
}

func (s *scanner) word(what string) string {
	if !s.sees(wordStart) {
		s.expected(what)
	}
	return s.take(s.span(s.pos+1, wordPart))
}

func (s *scanner) acceptWord(word string) bool {
	return classes[s.at(s.pos+len(word))]&wordPart == 0 && s.acceptText(word)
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

// integerEnd returns the end of the decimal or hexadecimal integer that is next.
func (s *scanner) integerEnd() int {
	if s.peek() == '0' && s.at(s.pos+1) == 'x' && classes[s.at(s.pos+2)]&hexDigit != 0 {
		return s.span(s.pos+2, hexDigit)
	}
	return s.span(s.pos, digit)
}

// unsigned reads an integer that is no more than limit.
func (s *scanner) unsigned(limit uint64) uint64 {
	if !s.sees(digit) {
		s.expected("an integer")
	}
	pos := s.pos
	token := s.take(s.integerEnd())
	x, ok := parseUint(token)
	if !ok || x > limit {
		s.failAt(pos, "the integer %s is too large: the most is %d", quote(token), limit)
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
	if hex, ok := strings.CutPrefix(token, "0x"); ok {
		x, err := strconv.ParseUint(hex, 16, 64)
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
