package dialect

// This file compiles the Syntax of a declaration to a list of elements.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A syntax is a compiled custom form.
type syntax struct {
	elements []element
	held     fieldSet // the parts that it writes, other than in the dictionary
	plan     []link   // infers the types that are left when all has been read
	readers  sync.Pool
}

// An element is one step of reading or writing a custom form.
type element struct {
	kind  elementKind
	blank bool   // one is written before it, unless it is absent
	text  string // as the declaration has it
	field *field
	other *field // the operands of an assignment
	// anchored says that the element is what its group depends on. So it is there, if the group is.
	anchored bool

	group  []element
	anchor *element // of a group
	piece  Piece
	holds  []element // what a piece stands for

	starts []string // the tokens that it may start with
	plan   []link   // infers the types of the arguments that precede a region
}

type elementKind uint8

const (
	literalElement elementKind = iota
	newlineElement
	partElement
	typesElement
	signatureElement
	arrowElement
	arrowListElement
	assignElement
	attributesElement
	groupElement
	pieceElement
)

// Classes of tokens, for [element.starts].
const (
	anyNumber = "0"
	anyWord   = "<word>"
)

var (
	typeStarts      = []string{anyWord, "(", "!"}
	attributeStarts = []string{anyWord, anyNumber, "(", "!", "#", "[", "{", `"`, "@"}
)

// functions are the elements that take parts as arguments, and how many.
var functions = map[string]struct {
	kind  elementKind
	parts int
}{"type": {typesElement, 1}, "arrow": {arrowElement, 1}, "arrowList": {arrowListElement, 1}, "assign": {assignElement, 2}}

func (c *compiled) compileSyntax() error {
	if c.Syntax == "" {
		return nil
	}
	text := c.Syntax
	if !strings.HasPrefix(strings.TrimPrefix(text, "{"), "(") {
		text = " " + text
	}
	elements, err := c.elementsOf(text)
	if err == nil {
		c.syntax = &syntax{elements: elements}
		err = c.checkSyntax()
	}
	if err != nil {
		return fmt.Errorf("its syntax would not read back: %w", err)
	}
	return nil
}

func (c *compiled) elementsOf(text string) (elements []element, _ error) {
	for strings.TrimLeft(text, " ") != "" {
		blank := text[0] == ' '
		text = strings.TrimLeft(text, " ")
		e, err := c.elementOf(text)
		if err != nil {
			return nil, err
		}
		e.blank = blank
		elements = append(elements, e)
		text = text[len(e.text):]
	}
	return elements, nil
}

// elementOf compiles the element that starts a text.
func (c *compiled) elementOf(text string) (element, error) {
	token := text[:1]
	switch {
	case token == "{":
		return c.groupOf(text)
	case token == "$":
		return c.variableOf(text)
	case token == "\n":
		return element{kind: newlineElement, text: token}, nil
	case isWord(token):
		token = text[:wordEnd(text, 0)]
	case strings.HasPrefix(text, "->"):
		token = "->"
	case !strings.Contains("()[]<>,:=+-*?|", token):
		return element{}, fmt.Errorf("%q is neither a word nor punctuation that a syntax may have", token)
	}
	return element{kind: literalElement, text: token, starts: []string{token}}, nil
}

// isWord reports whether a token starts as a word does.
func isWord(token string) bool {
	return token[0] == '_' || token[0]|0x20 >= 'a' && token[0]|0x20 <= 'z'
}

func wordEnd(text string, i int) int {
	for i < len(text) && (isWord(text[i:]) || text[i] >= '0' && text[i] <= '9') {
		i++
	}
	return i
}

// variableOf compiles an element that starts with $.
func (c *compiled) variableOf(text string) (element, error) {
	e := element{text: text[:wordEnd(text, 1)]}
	name := e.text[1:]
	if _, ok := functions[name]; ok && strings.HasPrefix(text[len(e.text):], "(") {
		return c.functionOf(name, text)
	}
	if piece, ok := c.Pieces[name]; ok {
		return c.pieceOf(e.text, piece)
	}
	switch e.field = c.lookup(name); {
	case name == "attributes":
		e = element{kind: attributesElement, text: e.text, starts: []string{"{"}}
	case name == "signature":
		e = element{kind: signatureElement, text: e.text, starts: []string{"("}}
	case e.field == nil || e.field.hidden:
		return e, fmt.Errorf("%s names no part and no piece", e.text)
	case e.field.role == result:
		return e, fmt.Errorf("%s is a result, of which only the type is written", e.text)
	default:
		e.kind = partElement
		e.starts = e.field.starts()
	}
	return e, nil
}

func (f *field) starts() []string {
	switch {
	case f.role == region:
		return []string{"{"}
	case f.role == successor:
		return []string{"^"}
	case f.static != "":
		return []string{"%", anyNumber, "["}
	case f.role != attribute:
		return []string{"%"}
	case f.codec.starts() != nil:
		return f.codec.starts()
	}
	return attributeStarts
}

func (c *compiled) functionOf(name, text string) (element, error) {
	call, _, closed := strings.Cut(text, ")")
	if !closed {
		return element{}, fmt.Errorf(`the "(" after $%s is never closed`, name)
	}
	e := element{kind: functions[name].kind, text: call + ")"}
	var fields []*field
	for part := range strings.SplitSeq(call[len(name)+2:], ",") {
		fields = append(fields, c.lookup(strings.TrimSpace(part)))
	}
	if len(fields) != functions[name].parts || slices.Contains(fields, nil) {
		return e, fmt.Errorf("%s must name %s", e.text, plural(functions[name].parts, "part"))
	}
	e.field, e.other = fields[0], fields[len(fields)-1]
	switch e.kind {
	case typesElement:
		e.starts = typeStarts
		if !e.field.role.hasValues() {
			return e, fmt.Errorf("%s must name an operand, a result or an argument", e.text)
		}
	case assignElement:
		e.starts = []string{"%"}
		if e.field.role != argument || e.other.role != operand || e.field.count != list || e.other.count != list {
			return e, fmt.Errorf("%s must name a list of arguments and a list of operands", e.text)
		}
	default:
		e.starts = []string{"->"}
		if e.field.role != result || e.field.count != list {
			return e, fmt.Errorf("%s must name a list of results", e.text)
		}
	}
	return e, nil
}

func (c *compiled) pieceOf(text string, piece Piece) (element, error) {
	if piece.Write == nil || piece.Read == nil {
		return element{}, fmt.Errorf("the piece %s needs Write and Read", text)
	}
	plain := compiled{Op: new(Op), fields: c.fields} // in which a name can only mean a part
	holds, err := plain.elementsOf(piece.Holds)
	return element{kind: pieceElement, text: text, piece: piece, holds: holds}, err
}

func (c *compiled) groupOf(text string) (element, error) {
	inside, _, closed := strings.Cut(text[1:], "}")
	if !closed || strings.Contains(inside, "{") {
		return element{}, errors.New(`each "{" needs its "}" before the next`)
	}
	e := element{kind: groupElement, text: "{" + inside + "}"}
	var err error
	if e.group, err = c.elementsOf(inside); err != nil {
		return e, err
	}
	for i := range e.group {
		member := &e.group[i]
		switch {
		case member.kind == literalElement || member.kind == newlineElement:
		case e.anchor == nil && member.canAnchor():
			e.anchor = member
			member.anchored = true
		case e.anchor == nil:
			return e, fmt.Errorf("%s is not something that may be absent, so it cannot be in the group %s", member.text, e.text)
		case member.kind != typesElement || member.field != e.anchor.field:
			return e, fmt.Errorf("%s would be lost whenever %s is absent, in the group %s", member.text, e.anchor.text, e.text)
		}
	}
	if e.anchor == nil {
		return e, fmt.Errorf("the group %s has no part to depend on", e.text)
	}
	first := &e.group[0]
	if first.starts == nil || slices.Contains(first.starts, anyWord) {
		return e, fmt.Errorf("the group %s needs a word or punctuation at its start, to show that it is there", e.text)
	}
	e.starts = first.starts
	return e, nil
}

// canAnchor reports whether a group can depend on e.
func (e *element) canAnchor() bool {
	switch e.kind {
	case attributesElement, assignElement:
		return true
	case partElement:
		return e.field.count != single || e.field.initial != nil
	case typesElement:
		return e.field.role == result && e.field.count != single
	}
	return false
}

// isFlag reports whether e is an attribute that is told only by the presence of its group.
func (e *element) isFlag() bool {
	return e.kind == partElement && e.field.role == attribute && e.field.codec.isFlag()
}
