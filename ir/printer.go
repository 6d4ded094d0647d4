package ir

import (
	"math"
	"strconv"
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// A Printer is what a kind's Print hook writes to. The hook may be called more than once
// for a printout.
type Printer struct {
	text  []byte
	limit int   // past it, values are left out
	err   error // of a value that was cut short
	style style // of the value whose hook was just called

	distinct  map[*Storage]int
	resources resourceNames
	aliasing  bool
	aliases
}

// A style says how a value is written where it stands.
type style uint8

const (
	whole  style = iota
	elided       // a number of the default type goes without it
	bare         // a location goes without loc( )
	named        // by an alias, however short it is
)

// text returns the text of s, or about so much of it.
func (s *Storage) text(limit int) string {
	if s == nil {
		return "<nil>"
	}
	p := Printer{limit: limit}
	p.value(s, whole)
	return p.abridged()
}

func (p *Printer) abridged() string {
	if p.err != nil || p.full() {
		return string(p.text[:min(len(p.text), p.limit)]) + "..."
	}
	return string(p.text)
}

// brief returns a value's text for a message.
func brief(v Interned) string {
	if v == nil {
		return "nil"
	}
	return v.storage().text(200)
}

func (p *Printer) full() bool { return len(p.text) > p.limit }

const noLimit = math.MaxInt

// Text writes text as it is.
func (p *Printer) Text(text string) { p.text = append(p.text, text...) }

// Int writes an integer.
func (p *Printer) Int(x int64) { p.text = strconv.AppendInt(p.text, x, 10) }

func (p *Printer) labelled(label string, x uint64) {
	p.text = strconv.AppendUint(append(p.text, label...), x, 10)
}

func (p *Printer) bool(b bool) { p.text = strconv.AppendBool(p.text, b) }

const hexDigits = "0123456789ABCDEF"

// Quoted writes a string literal, in ASCII.
func (p *Printer) Quoted(s string) {
	text := append(p.text, '"')
	for i := range len(s) {
		switch b := s[i]; {
		case b == '\\':
			text = append(text, b, b)
		case b < ' ' || b > '~' || b == '"':
			text = append(text, '\\', hexDigits[b>>4], hexDigits[b&15])
		default:
			text = append(text, b)
		}
	}
	p.text = append(text, '"')
}

// Name writes a name as a bare word if it is one, and otherwise in quotes.
func (p *Printer) Name(name string) {
	if syntax.IsWord(name) {
		p.Text(name)
	} else {
		p.Quoted(name)
	}
}

func (p *Printer) hex(parts ...string) {
	p.Text(`"0x`)
	for _, data := range parts {
		for i := 0; i < len(data) && !p.full(); i++ {
			p.text = append(p.text, hexDigits[data[i]>>4], hexDigits[data[i]&15])
		}
	}
	p.Text(`"`)
}

// list prints n items with commas between them.
func (p *Printer) list(opener string, n int, item func(i int), closer string) {
	p.Text(opener)
	for i := 0; i < n && !p.full(); i++ {
		if i > 0 {
			p.Text(", ")
		}
		item(i)
	}
	p.Text(closer)
}

func (p *Printer) children(opener string, c *core, start, end int, closer string) {
	p.list(opener, end-start, func(i int) { p.value(c.child(start+i), whole) }, closer)
}

func (p *Printer) typeSuffix(t Type) {
	if _, none := t.(*NoneType); !none {
		p.Text(" : ")
		p.Value(t)
	}
}

// Value writes a type or an attribute, or an alias for it.
func (p *Printer) Value(v Interned) { p.value(v.storage(), whole) }

func (p *Printer) value(s *Storage, style style) {
	switch {
	case p.full():
	case p.surveying:
		p.survey(s, style)
	case p.aliasing && p.usages[s].alias != "":
		p.Text(p.usages[s].alias)
	default:
		p.spell(s, style)
	}
}

// spell writes s itself, rather than an alias.
func (p *Printer) spell(s *Storage, style style) {
	k := s.class.kind
	wrapped := k.role == locationRole && style != bare
	if wrapped {
		p.Text("loc(")
	}
	if !k.builtin {
		p.Text(k.sigil())
		p.Text(k.name)
	}
	p.style = style
	if k.print(s, p); wrapped {
		p.Text(")")
	}
}

func (k *kind) sigil() string {
	if k.role == typeRole {
		return "!"
	}
	return "#"
}

// foreign writes a part of an opaque body. What looks like an alias there is only text, so
// no alias may take its name.
func (p *Printer) foreign(text string) {
	for p.Text(text); p.surveying && p.aliasing; {
		i := strings.IndexAny(text, "#!")
		if i < 0 {
			return
		}
		end := syntax.NamePart.Span(text, i+1)
		p.reserved[text[i:end]], text = true, text[end:]
	}
}

// number returns the place of a key in the order in which they were first given.
func number[K comparable](numbers *map[K]int, key K) int {
	n, ok := (*numbers)[key]
	if !ok {
		if *numbers == nil {
			*numbers = map[K]int{}
		}
		n = len(*numbers)
		(*numbers)[key] = n
	}
	return n
}
