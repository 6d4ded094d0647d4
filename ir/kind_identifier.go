package ir

import (
	"fmt"
	"strings"
)

// An Identifier is an interned name. It is never empty, and holds no NUL.
type Identifier Storage

var identifierKind = builtin("identifier", KindDef[*Identifier]{
	Cast:   func(s *Storage) *Identifier { return (*Identifier)(s) },
	Verify: func(id *Identifier) error { return checkName(id.data()) },
	Print:  func(id *Identifier, p *Printer) { p.Text(id.data()) },
})

func checkName(name string) error {
	if name == "" || strings.Contains(name, "\x00") {
		return fmt.Errorf("ir: a name must not be empty or hold a NUL: %.80q", strings.Clone(name))
	}
	return nil
}

// Identifier returns the identifier of a name.
func (c *Context) Identifier(name string) *Identifier { return must(c.TryIdentifier(name)) }

// TryIdentifier is Identifier with an error.
func (c *Context) TryIdentifier(name string) (*Identifier, error) {
	s, miss := identifierKind.table(c).PeekString(name)
	if s != nil {
		return (*Identifier)(s), nil
	}
	s, err := identifierKind.searchText(c, miss, name)
	return (*Identifier)(s), err
}

// Value returns the name, without copying it.
func (id *Identifier) Value() string { return id.data() }

// Dialect returns the dialect foo for a name such as foo.bar, if that is loaded by now,
// and otherwise nil.
func (id *Identifier) Dialect() *Dialect { return id.Context().dialectOf(id.data()) }

func (c *Context) dialectOf(name string) *Dialect {
	if namespace, _, ok := strings.Cut(name, "."); ok {
		return c.LoadedDialect(namespace)
	}
	return nil
}
