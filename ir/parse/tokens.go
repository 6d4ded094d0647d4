package parse

// This file finds whole tokens for messages. The scanner takes only what it expects, so it may stop inside what a
// reader sees as one token: after the 1 of 1e5, or after the dialect's name in !toy.ptr.

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// expected fails at the token that the scanner has stopped at or in.
func (s *scanner) expected(what string) {
	if s.pos == len(s.text) {
		s.failAt(s.pos, "expected %s, found the end of the text", what)
	}
	start := s.tokenStart(s.pos)
	s.failAt(start, "expected %s, found %s", what, s.quoteToken(start))
}

// tokenStart returns the start of the token that holds byte i. It goes through the line again, since only that tells
// what is inside a string.
func (s *scanner) tokenStart(i int) int {
	start := strings.LastIndexAny(s.text[:i], "\r\n") + 1
	if s.shapeToken <= i {
		start = max(start, s.shapeToken)
	}
	for end := s.tokenEnd(start); end <= i; end = s.tokenEnd(start) {
		start = end
	}
	return start
}

// tokenEnd returns the end of the token that starts at i. A blank counts as one.
func (s *scanner) tokenEnd(i int) int {
	for _, punctuation := range []string{"->", "{-#", "#-}"} {
		if strings.HasPrefix(s.text[i:], punctuation) {
			return i + len(punctuation)
		}
	}
	switch b := s.text[i]; {
	case b == '"':
		if end, _, err := syntax.StringEnd(s.text, i); err == nil {
			return end
		}
	case b == '@' && s.at(i+1) == '"':
		return s.tokenEnd(i + 1)
	case b == '@':
		return s.runEnd(i+1, syntax.WordPart)
	case strings.IndexByte("%^#!", b) >= 0:
		return s.runEnd(i+1, syntax.NamePart)
	case syntax.Digit.Has(b):
		return s.runEnd(s.numberEnd(i), syntax.WordPart)
	}
	_, size := utf8.DecodeRuneInString(s.text[i:])
	return max(s.runEnd(i, syntax.WordPart), i+size)
}

// runEnd is span, but it also takes letters and digits that are not ASCII.
func (s *scanner) runEnd(i int, c syntax.Class) int {
	for {
		i = s.span(i, c)
		r, size := utf8.DecodeRuneInString(s.text[i:])
		if !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return i
		}
		i += size
	}
}

// quoteToken shows the token that starts at i in a message.
func (s *scanner) quoteToken(i int) string { return quote(s.text[i:s.tokenEnd(i)]) }

// quote shows a piece of the text in a message.
func quote(text string) string {
	const most = 60
	count := 0
	for i := range text {
		if count == most {
			return strconv.Quote(text[:i]) + "..."
		}
		count++
	}
	return strconv.Quote(text)
}
