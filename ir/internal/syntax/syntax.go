// Package syntax holds the lexical rules that the printer and the parser share.
package syntax

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Class is a set of the roles that a byte can have.
type Class uint16

// The roles.
const (
	Blank Class = 1 << iota
	Digit
	HexDigit
	WordStart
	WordPart
	NamePart // after %, ^, # or !
	Plain    // stands for itself in a string
	Numeric  // may be in a list of numbers
	inert    // means nothing in a dialect's body
)

var classes = func() (table [256]Class) {
	for b := range table {
		table[b] = Plain | inert
	}
	toggle := func(c Class, members string) {
		for _, b := range []byte(members) {
			table[b] ^= c
		}
	}
	toggle(Blank, " \t\r\n\x00")
	toggle(Digit|HexDigit|WordPart|NamePart, "0123456789")
	toggle(HexDigit, "abcdefABCDEF")
	toggle(WordStart|WordPart|NamePart, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_")
	toggle(WordPart|NamePart, "$.")
	toggle(NamePart, "-")
	toggle(Numeric, "0123456789abcdefABCDEFxtruls.+-,[]() ")
	toggle(Plain, "\"\\\n\v\f")
	toggle(inert, "<>()[]{}\"-#!\x00")
	return table
}()

// Has reports whether b has one of the roles.
func (c Class) Has(b byte) bool { return classes[b]&c != 0 }

// Span returns the end of the run of such bytes that starts at i.
func (c Class) Span(text string, i int) int {
	for uint(i) < uint(len(text)) && classes[text[i]]&c != 0 {
		i++
	}
	return i
}

// IsWord reports whether a name can be written without quotes.
func IsWord(name string) bool {
	return name != "" && WordStart.Has(name[0]) && WordPart.Span(name, 0) == len(name)
}

// IsNamespace reports whether a name can be a dialect's.
func IsNamespace(name string) bool { return IsWord(name) && !strings.Contains(name, ".") }

// SigilEnd returns the end of the name whose %, ^, # or ! is at i.
func SigilEnd(text string, i int) int {
	if end := Digit.Span(text, i+1); end > i+1 {
		return end
	}
	return NamePart.Span(text, i+1)
}

// IsAlias reports whether the name from start to end, with its # or !, is that of an alias rather than of a
// dialect's type or attribute.
func IsAlias(text string, start, end int) bool {
	return !strings.HasPrefix(text[end:], "<") && strings.IndexByte(text[start:end], '.') < 0
}

// StringEnd returns the end of the string literal that starts at i, or the place of a
// fault in it.
func StringEnd(text string, i int) (end int, escapes bool, err error) {
	for end = Plain.Span(text, i+1); end < len(text) && text[end] == '\\'; end = Plain.Span(text, end) {
		switch escape := text[end+1 : min(end+3, len(text))]; {
		case len(escape) == 2 && HexDigit.Span(escape, 0) == 2:
			end += 3
		case escape != "" && strings.IndexByte(`"\nt`, escape[0]) >= 0:
			end += 2
		default:
			return end, false, errors.New(`unknown escape in a string: use \", \\, \n, \t or two hex digits`)
		}
		escapes = true
	}
	if end == len(text) || text[end] != '"' {
		return i, false, errors.New("the string does not end on its line")
	}
	return end + 1, escapes, nil
}

// Unescape returns the bytes that the inside of a string stands for, once StringEnd has checked it.
func Unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		b := text[i]
		if b == '\\' {
			i++
			b = text[i]
			switch {
			case b == 'n':
				b = '\n'
			case b == 't':
				b = '\t'
			case HexDigit.Has(b):
				x, _ := strconv.ParseUint(text[i:i+2], 16, 8)
				b = byte(x)
				i++
			}
		}
		plain = append(plain, b)
	}
	return string(plain)
}

const openers, closers = "<([{", ">)]}"

// BodyEnd goes through a dialect's body from i, and returns the place of the ">" that closes it,
// or of a fault, or else the end of the text. Brackets in a body balance, outside strings and "->". It calls
// visit at each #, ! and [ outside strings, and goes on from the place that visit
// returns if that is further.
func BodyEnd(text string, i int, visit func(i int) int) (end int, err error) {
	open := append(make([]byte, 0, 32), '>')
	for i = inert.Span(text, i); i < len(text); i = inert.Span(text, i) {
		b := text[i]
		if b == '#' || b == '!' || b == '[' {
			if next := visit(i); next > i {
				i = next
				continue
			}
		}
		switch b {
		case '"':
			i, _, err = StringEnd(text, i)
			if err != nil {
				return i, err
			}
			continue
		case '-':
			if strings.HasPrefix(text[i:], "->") {
				i++
			}
		case '<', '(', '[', '{':
			open = append(open, closers[strings.IndexByte(openers, b)])
		case '>', ')', ']', '}', 0:
			if want := open[len(open)-1]; b != want {
				return i, fmt.Errorf("expected %q to balance a dialect's body, found %q", string(want), string(b))
			}
			open = open[:len(open)-1]
			if len(open) == 0 {
				return i, nil
			}
		}
		i++
	}
	if len(open) > 1 {
		return len(text), errors.New("a bracket is never closed")
	}
	return len(text), nil
}

// MaxListed is the most numbers that a dense attribute prints in a list. More are printed as a hex string.
const MaxListed = 100

// A Seal is a parameter that keeps other modules from implementing an interface.
type Seal struct{}

// ErrOpaque tells the parser that an open dialect does not define a type or an attribute, which is then opaque.
var ErrOpaque = errors.New("it is opaque")

// Elided marks a printout that leaves out large constants, and the place of each.
const Elided = "elided"
