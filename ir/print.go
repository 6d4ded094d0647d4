package ir

import (
	"bytes"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// A Printer is what a kind's Print hook writes to. The hook may be called more than once
// for a printout.
//
// The hook's text follows the kind's name, as in !toy.ptr<i32>. If it starts with neither "<" nor " :", the name and
// the text go inside angle brackets: a hook of gpu.dim that writes " x" gives #gpu<dim x>.
type Printer struct {
	text     []byte
	limit    int       // past it, values are left out
	err      error     // of a value that was cut short
	out      io.Writer // nil keeps the text
	writeErr error
	asMLIR   bool  // write MLIR's own text, even where that reads back as another value
	style    style // of the value whose hook was just called
	spelling int   // how many values are being written, one inside another
	typeless int   // the level of spelling at which no type follows a value, or zero
	hooks    int   // how many of those are of users' kinds, whose text may yet be changed

	elideOver int64 // as in PrintOptions
	hasElided bool  // a constant has been left out

	distinct  map[*Storage]int
	expanded  visited // the values whose mutable parts the outermost value has written
	inBodies  visited // the values that have been checked for a place in an opaque body
	resources resourceNames
	aliasing  bool
	aliases
	standIn func([]byte, *Storage) []byte // if not nil, it appends what is written in the place of a value
}

// A style says how a value is written where it stands.
type style uint8

const (
	whole   style = iota
	elided        // a number of the default type goes without it
	bare          // a location goes without loc( )
	untyped       // a number or a list of elements goes without its type
	named         // by an alias, however short it is
)

// text returns the text of s. Past limit bytes it is cut short, and ends in "...".
func (s *Storage) text(limit int) string {
	if !s.made() {
		return "<nil>"
	}
	p := Printer{limit: limit, asMLIR: true}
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
	return storageOf(v).text(200)
}

func (p *Printer) full() bool { return len(p.text) > p.limit }

const noLimit = math.MaxInt

// Text writes text as it is.
func (p *Printer) Text(text string) { p.text = append(p.text, text...) }

// flush hands the text so far to the writer.
func (p *Printer) flush() {
	if p.writeErr == nil {
		_, p.writeErr = p.out.Write(p.text)
	}
	p.text = p.text[:0]
	if p.writeErr != nil {
		p.limit = -1 // which ends the printing
	}
}

// flushSize is about the most text that is kept before it is written.
const flushSize = 32 << 10

func (p *Printer) flushIfLong() {
	if len(p.text) > flushSize && p.out != nil && p.hooks == 0 {
		p.flush()
	}
}

// Int writes an integer.
func (p *Printer) Int(x int64) { p.text = strconv.AppendInt(p.text, x, 10) }

// labelled writes a number with some text before it, as in ^bb1.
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

// hex writes some bytes as one string of hex digits, a piece at a time.
func (p *Printer) hex(parts ...string) {
	p.Text(`"0x`)
	for _, data := range parts {
		if p.surveying {
			p.countUnwritten(2 * int64(len(data)))
			continue
		}
		for data != "" && !p.full() {
			piece := data[:min(len(data), flushSize/2)]
			data = data[len(piece):]
			for i := range len(piece) {
				p.text = append(p.text, hexDigits[piece[i]>>4], hexDigits[piece[i]&15])
			}
			p.flushIfLong()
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
	if _, none := t.(*NoneType); !none && p.typeless != p.spelling {
		p.Text(" : ")
		p.Value(t)
	}
}

// Value writes a type or an attribute, or an alias for it.
func (p *Printer) Value(v Interned) { p.value(v.storage(), whole) }

// Literal writes a number or a list of elements without its type, which [Parser.Literal] must be given.
func (p *Printer) Literal(a Attribute) { p.value(a.storage(), untyped) }

// List writes n items, with commas between them.
func (p *Printer) List(n int, item func(i int)) { p.list("", n, item, "") }

func (p *Printer) value(s *Storage, style style) {
	switch {
	case p.full():
	case p.standIn != nil:
		p.text = p.standIn(p.text, s)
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
	if p.spelling > MaxDepth { // only mutable parts can nest so deep
		p.err = errDeep
		return
	}
	p.spelling++
	k := s.class().kind
	wrapped := k.role == locationRole && style != bare
	if wrapped {
		p.Text("loc(")
	}
	p.style = style
	if style == untyped {
		p.typeless = p.spelling
	}
	switch {
	case !k.builtin:
		p.spellWithDialect(s)
	case !p.elideValue(s):
		k.print(s, p)
	}
	if wrapped {
		p.Text(")")
	}
	if style == untyped {
		p.typeless = 0
	}
	p.spelling--
	if p.spelling == 0 {
		p.expanded = nil
	}
	if !p.surveying { // a survey measures the text in place
		p.flushIfLong()
	}
}

// spellWithDialect writes the name of a dialect's kind, and then what its Print hook writes. That gives
// #gpu.dim<x> for "<x>", and #gpu<dim x> for " x".
func (p *Printer) spellWithDialect(s *Storage) {
	k := s.class().kind
	p.Text(k.sigil())
	dot := len(p.text) + strings.IndexByte(k.name, '.')
	p.Text(k.name)
	start := len(p.text)
	p.hooks++
	k.print(s, p)
	p.hooks--
	if !followsName(p.text[start:]) && !p.full() {
		p.text[dot] = '<'
		p.Text(">")
	}
}

// followsName reports whether MLIR reads a hook's text straight after a name such as #toy.zero. It reads angle
// brackets there, and a colon and a type.
func followsName(text []byte) bool {
	return len(text) == 0 || text[0] == '<' || bytes.HasPrefix(text, []byte(" :"))
}

// Expands reports whether a Print hook is to write the mutable part of its value here. If not, the hook writes
// only the key, which its Parse hook must also read. That ends a recursion, and keeps a printout short:
//
//	!toy.struct<"node", (i32, !toy.ptr<!toy.struct<"node">>)>
//
// A printout with aliases has each part once, in the definition of an alias. Any other has it once within each
// outermost value.
func (p *Printer) Expands(v Interned) bool {
	s := v.storage()
	if s.part() == nil || p.standIn != nil {
		return false
	}
	if p.aliasing || p.surveying {
		return s == p.defining && p.spelling == 1
	}
	if p.expanded == nil {
		p.expanded = visited{}
	}
	return p.expanded.add(s)
}

// Dimensions writes each size and an x after it, as in 4x?x. A size may be [Dynamic].
func (p *Printer) Dimensions(sizes []int64) {
	for _, size := range sizes {
		p.size(size)
		p.Text("x")
	}
}

func (k *kind) sigil() string {
	if k.role == typeRole {
		return "!"
	}
	return "#"
}
