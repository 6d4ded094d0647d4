package ir

import (
	"fmt"
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
)

func (o opaque) print(sigil string, p *Printer) {
	p.Text(sigil)
	p.Text(o.namespace)
	opener, closer := "<", ">"
	if o.isPretty() {
		opener, closer = ".", ""
	}
	p.Text(opener)
	var open brackets
	done := 0
	for i := 0; i < o.references && !p.full(); i++ {
		start, end := o.span(i)
		p.foreign(o.body[done:start])
		if p.aliasing {
			p.reference(o.body[start:end], o.child(i))
		} else {
			open.follow(o.body[done:start])
			p.expand(o.child(i), o.body[:start], open.inLocation())
		}
		done = end
	}
	if !p.full() {
		p.foreign(o.body[done:])
	}
	p.Text(closer)
}

// isPretty reports whether the body can follow the namespace and a dot: it is a name,
// and then perhaps one pair of angle brackets.
func (o opaque) isPretty() bool {
	end := syntax.WordPart.Span(o.body, 0)
	if o.references > 0 {
		if first, _ := o.span(0); first <= end {
			return false // the name would not be printed as it is
		}
	}
	if strings.HasSuffix(o.body, "-") {
		return true // verify has seen that it is a name
	}
	if end == 0 || !syntax.WordStart.Has(o.body[0]) || o.body[0] == '_' || strings.Contains(o.body[:end], "$") {
		return false
	}
	if strings.HasPrefix(o.body[end:], "<") {
		end = o.closer(end) + 1
	}
	return end == len(o.body)
}

// closer returns the place of the ">" that closes a "<" of the body. It steps over the references, whose names may
// be far longer than the values that are printed for them.
func (o opaque) closer(opener int) int {
	next := 0
	end, _ := syntax.BodyEnd(o.body, opener+1, func(i int) int {
		if next == o.references {
			return i
		}
		start, end := o.span(next)
		if i < start {
			return i
		}
		next++
		return end
	})
	return end
}

// foreign writes a part of an opaque body. What looks like an alias there is only text, so
// no alias may take its name.
func (p *Printer) foreign(text string) {
	if p.asMLIR {
		p.Text(text)
	} else {
		p.Text(strings.ReplaceAll(text, "\r\n", "\r\r\n")) // reading drops the last \r before a \n
	}
	if !p.surveying || !p.aliasing {
		return
	}
	for i, end := nextAlias(text, 0); i < end; i, end = nextAlias(text, end) {
		p.reserved[text[i:end]] = true
	}
}

// nextAlias returns the span of the first name of an alias from i on, outside strings. It is empty if there is none.
func nextAlias(text string, i int) (start, end int) {
	for ; i < len(text); i = end {
		end = i + 1
		switch text[i] {
		case '"':
			end = stringEnd(text, i)
		case '#', '!':
			end = syntax.SigilEnd(text, i)
			if syntax.IsAlias(text, i, end) {
				return i, end
			}
		}
	}
	return i, i
}

// stringEnd returns the end of the string that starts at i in a piece of a body, or the piece's end if that comes first.
func stringEnd(text string, i int) int {
	end, _, err := syntax.StringEnd(text, i)
	if err != nil {
		return len(text)
	}
	return end
}

// reference writes a value that a body names. The body is a part of its value's key, so an alias keeps the name that
// it has there, unless that name has another meaning in the printout.
func (p *Printer) reference(spelling string, s *Storage) {
	isAlias := isAliasFor(spelling, s)
	switch {
	case !isAlias && is[*DistinctAttr](s):
		p.value(s, whole)
	case p.surveying:
		p.value(s, named)
		if isAlias {
			p.claim(spelling, s)
		}
	case p.claimed[spelling] == s && !p.reserved[spelling]:
		p.Text(spelling)
	default:
		p.value(s, named)
	}
}

// isAliasFor reports whether a text can be the name of an alias for s.
func isAliasFor(text string, s *Storage) bool {
	start, end := nextAlias(text, 0)
	return start == 0 && end == len(text) && len(text) > 1 && text[:1] == s.class().kind.sigil()
}

// expand writes a value that a body names in the place of its name. before is the body up to there.
func (p *Printer) expand(s *Storage, before string, inLocation bool) {
	if p.surveying || !p.asMLIR { // String has no way to report an error
		p.checkFitsInBody(s)
	}
	if endsInWord(before) {
		p.Text(" ")
	}
	if inLocation {
		p.value(s, bare)
	} else {
		p.value(s, whole)
	}
}

// endsInWord reports whether a word would join the end of a text. The x of a shape such as 4x is a token of its own.
func endsInWord(text string) bool {
	last := len(text) - 1
	if last < 0 || !syntax.WordPart.Has(text[last]) {
		return false
	}
	return text[last] != 'x' || last == 0 || syntax.WordStart.Has(text[last-1])
}

// checkFitsInBody records an error if the text of s would put the brackets of a body out of balance.
func (p *Printer) checkFitsInBody(s *Storage) {
	if p.inBodies == nil {
		p.inBodies = visited{}
	}
	p.inBodies.walk(s, func(part *Storage) bool {
		if unbalances(part) {
			p.err = fmt.Errorf("ir: an unknown dialect's value names %s, which can stand there only as an alias, since its brackets would not balance", brief(part.handle()))
		}
		return true
	})
}

// unbalances reports whether the text of s has the ">" of ">=", or ends in a "-" that would join a closing ">".
func unbalances(s *Storage) bool {
	switch v := s.handle().(type) {
	case *IntegerSetAttr:
		for i := range v.Set().NumConstraints() {
			if !v.Set().Constraint(i).Equality {
				return true
			}
		}
	case *OpaqueType, *OpaqueAttr:
		return strings.HasSuffix(s.opaque().body, "-")
	}
	return false
}

// brackets has an entry for each bracket that is open in a body. It is true if locations stand there without their
// own loc( ), as they do in loc(fused[#a, #b]).
type brackets []bool

func (b brackets) inLocation() bool { return len(b) > 0 && b[len(b)-1] }

// follow goes through the next piece of a body.
func (b *brackets) follow(text string) {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i = stringEnd(text, i) - 1
		case '-':
			if strings.HasPrefix(text[i:], "->") {
				i++
			}
		case '(', '[':
			before, isLoc := strings.CutSuffix(text[:i+1], "loc(")
			*b = append(*b, b.inLocation() || isLoc && !endsInWord(before))
		case '<', '{':
			*b = append(*b, false)
		case ')', ']', '>', '}':
			*b = (*b)[:max(len(*b)-1, 0)]
		}
	}
}
