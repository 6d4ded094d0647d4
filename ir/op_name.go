package ir

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/irintern/irintern/intern"
)

// An OperationName is the interned name of an operation. If the name is registered later, it
// gains its information in place. Until then, [Context.Sweep] may erase it.
type OperationName struct {
	record intern.Record[OperationName, *OperationName]
	ctx    *Context
	def    atomic.Pointer[OperationDef]
}

// OperationName returns a name, registered or not, and loads its dialect if that is available.
func (c *Context) OperationName(name string) *OperationName { return must(c.TryOperationName(name)) }

// TryOperationName is OperationName with an error.
func (c *Context) TryOperationName(name string) (*OperationName, error) {
	if c == nil {
		return nil, errNilContext
	}
	if n := c.firstName(name); n != nil {
		return n, nil
	}
	n, err := c.searchName(name)
	if place := c.placeOfFirstName(name); err == nil && n.IsRegistered() && place.Load() == nil {
		place.Store(n)
	}
	return n, err
}

// firstName returns a name if it is among the first names, and otherwise nil.
func (c *Context) firstName(name string) *OperationName {
	first := c.placeOfFirstName(name).Load()
	if first != nil && first.def.Load().Name == name && !first.Erased() {
		return first
	}
	return nil
}

func (c *Context) placeOfFirstName(name string) *atomic.Pointer[OperationName] {
	return &c.firstNames[quickHash(name)%uint(len(c.firstNames))]
}

// quickHash reads only the end of a name, where those of a dialect mostly differ.
func quickHash(name string) uint {
	hash := uint(len(name))
	if n := len(name); n >= 3 {
		hash += 37*uint(name[n-3]) + 11*uint(name[n-2]) + uint(name[n-1])
	}
	return hash
}

// searchName is TryOperationName without the cache of first names.
func (c *Context) searchName(name string) (*OperationName, error) {
	var err error
	n, _ := c.names.PeekString(name)
	if n == nil {
		loadErr := c.loadDialectOf(name)
		n, err = c.internName(name)
		err = cmp.Or(err, loadErr)
	}
	if err != nil || n.IsRegistered() || c.available.Load() == nil || !c.HasDialect(n.namespace()) {
		return n, err
	}
	d, err := c.LoadDialect(n.namespace())
	if d == nil {
		return n, err
	}
	def := d.def.operation(name)
	if def == nil {
		return n, err
	}
	c.mu.Lock() // or a sweep could take the name for one that is not registered
	defer c.mu.Unlock()
	n = must(c.internName(n.String()))
	n.def.Store(def)
	return n, err
}

// loadDialectOf loads the dialect of a name, if that is available. The name can then be made with its definition.
func (c *Context) loadDialectOf(name string) error {
	if c.available.Load() == nil {
		return nil
	}
	namespace, _, _ := strings.Cut(name, ".")
	def := c.availableDialect(namespace)
	if def == nil || checkName(name) != nil {
		return nil
	}
	_, err := c.LoadDialect(def.Name)
	return err
}

// definitionOf returns the definition that a loaded dialect gives a name itself, rather than by an extension, or nil.
func (c *Context) definitionOf(name string) *OperationDef {
	if d := c.dialectOf(name); d != nil && d.def != &builtinDialect {
		return d.def.operation(name)
	}
	return builtinOperation(name)
}

// LookupOperationName returns a name if a loaded dialect defines it, or c has it from an earlier use. It makes no
// name of its own, and loads no dialect.
func (c *Context) LookupOperationName(name string) (*OperationName, bool) {
	if n := c.firstName(name); n != nil {
		return n, true
	}
	if c.definitionOf(name) != nil {
		return c.OperationName(name), true
	}
	n, _ := c.names.InternString(nil, name, nil)
	return n, n != nil
}

func (c *Context) internName(name string) (*OperationName, error) {
	return c.names.InternString(nil, name, func(n *OperationName) error {
		n.ctx = c
		n.def.Store(c.definitionOf(n.String()))
		if !n.IsRegistered() {
			c.madeUnregistered.Store(true)
		}
		return checkName(n.String())
	})
}

// RegisteredOperations returns the names of the loaded dialects' operations, in order.
func (c *Context) RegisteredOperations() (names []*OperationName) {
	for _, d := range c.loadedDialects() {
		for _, def := range d.def.Operations {
			names = append(names, c.OperationName(def.Name))
		}
	}
	c.mu.Lock()
	names = append(names, c.extended...)
	c.mu.Unlock()
	slices.SortFunc(names, func(a, b *OperationName) int { return strings.Compare(a.String(), b.String()) })
	return names
}

// String returns the name.
func (n *OperationName) String() string { return n.record.Data() }

// Erased reports whether the name has left its context.
func (n *OperationName) Erased() bool { return n.record.Erased() }

// superseded reports whether n is erased, and so has missed the registering of its text.
func (n *OperationName) superseded() bool {
	if !n.Erased() || n.IsRegistered() {
		return false
	}
	current, ok := n.ctx.LookupOperationName(n.String())
	return ok && current.IsRegistered()
}

func (n *OperationName) namespace() string {
	namespace, _, _ := strings.Cut(n.String(), ".")
	return namespace
}

// Identifier returns the name as an identifier.
func (n *OperationName) Identifier() *Identifier { return n.ctx.Identifier(n.String()) }

// Dialect returns the name's dialect if that is loaded, and otherwise nil.
func (n *OperationName) Dialect() *Dialect {
	d := n.ctx.dialectOf(n.String())
	if d == nil && n.IsRegistered() { // another goroutine is about to finish loading it
		d, _ = n.ctx.LoadDialect(n.namespace())
	}
	return d
}

// IsRegistered reports whether a loaded dialect defines the name.
func (n *OperationName) IsRegistered() bool { return n.def.Load() != nil }

var noDef OperationDef

// info returns the name's definition, or an empty one if it is not registered.
func (n *OperationName) info() *OperationDef {
	if def := n.def.Load(); def != nil {
		return def
	}
	return &noDef
}

// HasTrait reports whether the name is registered with a trait.
func (n *OperationName) HasTrait(t Trait) bool { return slices.Contains(n.info().Traits, t) }

// Attributes returns the names of the inherent attributes.
func (n *OperationName) Attributes() []string { return slices.Clone(n.info().Attributes) }

// ErrNoCustomForm is returned by [OperationName.Parse] for a name that has no Parse hook.
var ErrNoCustomForm = errors.New("ir: the operation has no custom form")

// Parse is how a parser calls the name's Parse hook.
func (n *OperationName) Parse(p OperationParser, state *OperationState) error {
	if n == nil || n.info().Parse == nil {
		return ErrNoCustomForm
	}
	if at := state.FilePlace; !n.info().FilePlaceOnly && state.Location == nil && at.File != nil {
		l, err := n.ctx.TryFileLineCol(at.File, at.Line, at.Column)
		if err != nil {
			return err
		}
		state.Location = l
	}
	return n.info().Parse(p, state)
}

// admit checks that an operation may have this name.
func (n *OperationName) admit() error {
	switch {
	case n.IsRegistered(), n.ctx.currentSettings().AllowUnregistered && n.ctx.available.Load() == nil && !strings.HasPrefix(n.String(), builtinName):
		return nil
	case n.Dialect() != nil && n.Dialect().def.Open:
		return nil
	case n.Dialect() != nil:
		return fmt.Errorf("ir: the dialect %s has no operation %.80q", n.namespace(), n)
	}
	return n.ctx.admit(n.namespace())
}

// checkProperties returns properties as the name's hook would have them. Both may be nil.
func (n *OperationName) checkProperties(properties *Storage) (*Storage, error) {
	hook := n.info().CheckProperties
	if hook == nil {
		return properties, nil
	}
	given := asProperties(properties)
	converted, err := hook(n.ctx, given)
	if err != nil {
		return nil, fmt.Errorf("ir: the properties of %s: %w", n, err)
	}
	if converted == nil {
		return nil, nil
	}
	if converted == given {
		return properties, nil
	}
	s := storageOf(converted)
	return s, n.ctx.own(s)
}
