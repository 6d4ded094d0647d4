package dialect

// This file finds out whether a syntax reads back what it writes, and plans the types that it leaves out.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/irintern/irintern/ir"
)

func (c *compiled) checkSyntax() error {
	if err := c.checkCoverage(); err != nil {
		return err
	}
	// Another operation or the end of the block follows.
	next := []string{"^", "}", "loc"}
	if !slices.Contains(c.Traits, ir.Terminator) {
		next = append(c.bareNames(), "%", `"`, "}", "loc")
	}
	if _, err := checkChoices(c.syntax.elements, follower{"the next operation", next}); err != nil {
		return err
	}
	_, err := checkBlanks(c.syntax.elements, true)
	return err
}

// bareNames returns the names of the operations that may be printed with no namespace: those of builtin and func, and
// those of c's own dialect if one of them implies it.
func (c *compiled) bareNames() []string {
	names := []string{"module", "unrealized_conversion_cast", "func", "return", "call", "call_indirect", "constant"}
	implies := func(op *Op) bool { return slices.Contains(op.Traits, ir.ImpliesDialect) }
	if slices.ContainsFunc(c.dialect.Operations, implies) {
		for _, op := range c.dialect.Operations {
			names = append(names, strings.TrimPrefix(op.Name, c.dialect.Name+"."))
		}
	}
	return names
}

// A coverage is what the elements so far have read.
type coverage struct {
	*compiled
	read, typed fieldSet
	dictionary  bool
}

// checkCoverage checks that each part is written once, and that each type is written or can be inferred.
func (c *compiled) checkCoverage() error {
	v := coverage{compiled: c}
	if err := v.elements(c.syntax.elements, false); err != nil {
		return err
	}
	if !v.dictionary {
		return errors.New("it needs $attributes, or attributes that it does not name would be lost")
	}
	c.syntax.held = v.read
	for _, f := range c.byRole[attribute] {
		v.typed.add(f) // if not yet, then by the dictionary
	}
	c.syntax.plan = c.plan(&v.typed, v.read)
	for _, f := range c.fields {
		switch {
		case f.role != attribute && f.role != result && f.role != argument && !v.read.has(f):
			return fmt.Errorf("it lacks %v", f)
		case f.role <= result && !v.typed.has(f):
			return fmt.Errorf("the type of %v is not written, and no rule or constraint tells it", f)
		}
	}
	return nil
}

func (v *coverage) elements(elements []element, inPiece bool) error {
	for i := range elements {
		if err := v.element(&elements[i], inPiece); err != nil {
			return err
		}
	}
	return nil
}

func (v *coverage) element(e *element, inPiece bool) error {
	switch e.kind {
	case groupElement:
		return v.elements(e.group, inPiece)
	case pieceElement:
		return v.elements(e.holds, true)
	case attributesElement:
		if v.dictionary {
			return errors.New("it has $attributes twice")
		}
		v.dictionary = true
	case assignElement:
		return errors.Join(v.part(e.field), v.part(e.other))
	case partElement:
		if e.isFlag() && !e.anchored && !inPiece {
			return fmt.Errorf("%s is a flag, so it needs a group with a word: {%s %[1]s}", e.text, e.field.name)
		}
		if e.field.role == region && !inPiece {
			return errors.Join(v.arguments(e), v.part(e.field))
		}
		return v.part(e.field)
	case typesElement, arrowElement, arrowListElement:
		return v.types(e.field, inPiece)
	case signatureElement:
		if countVarying(v.byRole[result]) > 1 {
			return errors.New("$signature cannot tell where one list of results ends and the next starts")
		}
		for _, f := range slices.Concat(v.byRole[operand], v.byRole[result]) {
			if err := v.types(f, inPiece); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v *coverage) part(f *field) error {
	switch {
	case v.read.has(f):
		return fmt.Errorf("it has %v twice", f)
	case f.role == argument && (v.read.has(f.owner) || f.owner.count != single):
		return fmt.Errorf("%v can only stand before its region, and only if there is always one block to have it", f)
	}
	v.read.add(f)
	if f.constants != nil {
		v.read.add(f.constants)
	}
	if f.role == attribute {
		v.typed.add(f)
	}
	return nil
}

func (v *coverage) types(f *field, inPiece bool) error {
	switch {
	case v.typed.has(f):
		return fmt.Errorf("it has the type of %v where that is already known", f)
	case f.role != result && f.varies() && !v.read.has(f) && !inPiece:
		return fmt.Errorf("the types of %v must come after it, which tells how many there are", f)
	}
	v.typed.add(f)
	return nil
}

// arguments checks that all of a region's arguments stand before it, with types that are known by then, or that none do.
func (v *coverage) arguments(e *element) error {
	if !slices.ContainsFunc(e.field.inner, v.read.has) {
		return nil
	}
	known := v.typed
	plan := v.plan(&known, v.read)
	// The plan is cut down to what the arguments need, since a later element may write another type.
	var needed fieldSet
	for _, arg := range e.field.inner {
		if !v.read.has(arg) || !known.has(arg) {
			return fmt.Errorf("%v and its type must be known before the region, as the other arguments are", arg)
		}
		needed.add(arg)
	}
	for _, l := range slices.Backward(plan) {
		if !needed.has(l.to) {
			continue
		}
		e.plan = slices.Insert(e.plan, 0, l)
		v.typed.add(l.to)
		if l.from != nil {
			needed.add(l.from)
		}
	}
	return nil
}

// A follower is what may come after an element.
type follower struct {
	name   string
	starts []string
}

// checkChoices checks that wherever the parser must choose, the next token tells it. It returns what follows the
// element before these.
func checkChoices(elements []element, next follower) (follower, error) {
	for i := range slices.Backward(elements) {
		e := &elements[i]
		if e.kind == newlineElement || e.isFlag() {
			continue
		}
		if e.kind == groupElement {
			if _, err := checkChoices(e.group, next); err != nil {
				return next, err
			}
		}
		if token := clash(e.continuations(), next.starts); token != "" {
			return next, fmt.Errorf("a %q after %s could belong to that, or to %s", token, e.text, next.name)
		}
		if !e.mayBeAbsent() {
			next = follower{e.name(), e.starts}
			continue
		}
		if e.chooses() {
			if slices.Contains(e.starts, anyWord) {
				return next, fmt.Errorf("%s may be absent, so it needs a group that starts with a word or punctuation", e.text)
			}
			if token := clash(e.starts, next.starts); token != "" {
				return next, fmt.Errorf("%s may be absent, so a %q could start either that or %s", e.text, token, next.name)
			}
		}
		next = follower{e.name() + " or " + next.name, slices.Concat(e.starts, next.starts)}
	}
	return next, nil
}

// name returns e's text for a message.
func (e *element) name() string {
	if e.kind == literalElement {
		return "the " + strconv.Quote(e.text) + " that follows"
	}
	return e.text
}

// clash returns a token that two lists share, or "".
func clash(a, b []string) string {
	for _, x := range a {
		for _, y := range b {
			switch {
			case x == y:
				return x
			case x == anyWord && isWord(y), x == anyNumber && y == "-", x == "-" && y == "->":
				return y
			case y == anyWord && isWord(x), y == anyNumber && x == "-":
				return x
			}
		}
	}
	return ""
}

// mayBeAbsent reports whether e may write nothing.
func (e *element) mayBeAbsent() bool {
	switch e.kind {
	case literalElement, newlineElement, signatureElement, pieceElement:
		return false
	case partElement:
		return !e.anchored && e.field.count != single
	case typesElement:
		return e.field.role != result && e.field.varies()
	}
	return !e.anchored
}

// chooses reports whether it is the next token that tells if e is absent. The operands tell that of their types.
func (e *element) chooses() bool { return e.kind != typesElement }

// continuations returns the tokens with which e would go on, where it could also have ended.
func (e *element) continuations() (tokens []string) {
	if e.kind == assignElement || (e.kind == partElement || e.kind == typesElement && e.field.role == result) && e.field.count == list {
		tokens = append(tokens, ",")
	}
	switch {
	case e.kind == partElement && e.field.role == attribute && e.field.codec.starts() == nil:
		tokens = append(tokens, ":", "<") // as in 1 : i32, and #toy.flags<a>
	case e.kind == typesElement, e.kind == signatureElement, e.kind == arrowElement:
		tokens = append(tokens, "<") // as in !toy.ptr<i32>
	}
	return tokens
}

// checkBlanks checks that no two tokens run together. afterWord says whether the text so far may end in a word, a name
// or a number, and so does the result.
func checkBlanks(elements []element, afterWord bool) (bool, error) {
	for i := range elements {
		e := &elements[i]
		joins := slices.ContainsFunc(e.starts, func(token string) bool {
			return isWord(token) || token[0] == '-' || token == anyNumber || token == anyWord
		})
		if afterWord && joins && !e.blank && !e.isFlag() {
			return false, fmt.Errorf("%s needs a blank before it", e.text)
		}
		endsInWord := e.kind != newlineElement && (e.kind != literalElement || isWord(e.text))
		if e.kind == groupElement {
			var err error
			if endsInWord, err = checkBlanks(e.group, false); err != nil {
				return false, err
			}
		}
		afterWord = endsInWord || afterWord && e.mayBeAbsent()
	}
	return afterWord, nil
}
