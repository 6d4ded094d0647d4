package ir

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/irintern/irintern/intern"
)

// A Registry lists dialects that contexts may load. It must not change, nor anything
// in it, once a context has it.
type Registry struct {
	Dialects   []*DialectDef
	Extensions []*Extension
}

// An Extension takes effect in a context as soon as all its Dialects are loaded.
type Extension struct {
	Name     string
	Dialects []string
	// Operations are added to those dialects, in the same step as the load.
	Operations []*OperationDef
	// Apply, if not nil, then runs once, with no lock held, on the goroutine that
	// caused the load. Others may use the dialects meanwhile. Its error goes to that
	// goroutine alone, and the dialects stay loaded. So does a panic, once the other extensions have run.
	Apply func(*Context) error
}

// registry is what a context has been given, other than the builtin dialect.
type registry struct {
	extensions []*Extension // in the order in which they were registered
	waiting    []*Extension // those whose dialects are not all loaded
}

// Register makes more dialects available. It fails, and changes nothing, if a name is malformed or
// has two definitions. A *DialectDef or an *Extension that c already has is passed over. Extensions
// of loaded dialects take effect at once.
func (c *Context) Register(r Registry) error {
	hasNilOperation := func(e *Extension) bool { return e == nil || slices.Contains(e.Operations, nil) }
	if slices.Contains(r.Dialects, nil) || slices.ContainsFunc(r.Extensions, hasNilOperation) {
		return errNilPart
	}
	return c.change(func() error {
		available, dialectsErr := withDialects(c.availableDialects(), r.Dialects)
		added := without(r.Extensions, c.registry.extensions)
		extensions := slices.Concat(c.registry.extensions, added)
		_, extensionsErr := claimExtensions(extensions, available)
		if err := errors.Join(dialectsErr, extensionsErr); err != nil {
			return err
		}
		c.available.Store(&available)
		c.registry.extensions = extensions
		c.registry.waiting = append(c.registry.waiting, added...)
		if len(added) > 0 {
			c.publish(nil)
		}
		return nil
	})
}

// withDialects returns a copy of some dialects, with more added.
func withDialects(known, more []*DialectDef) ([]*DialectDef, error) {
	all := append(make([]*DialectDef, 0, len(known)+len(more)), known...)
	var failures []error
	for _, def := range more {
		switch other := definitionNamed(all, def.Name); {
		case other == def:
		case other != nil:
			failures = append(failures, errTwice("dialect "+def.Name))
		case def.index().err != nil:
			failures = append(failures, def.index().err)
		default:
			all = append(all, def)
		}
	}
	return all, errors.Join(failures...)
}

// without returns the first of each item that is not among the known.
func without[T comparable](items, known []T) (rest []T) {
	seen := map[T]bool{}
	for _, item := range known {
		seen[item] = true
	}
	for _, item := range items {
		if !seen[item] {
			seen[item] = true
			rest = append(rest, item)
		}
	}
	return rest
}

// Registry returns all that has been registered, loaded or not: the dialects in order of name, and the
// extensions as they came. Another context can be given it.
func (c *Context) Registry() Registry {
	c.mu.Lock()
	defer c.mu.Unlock()
	inOrder := func(a, b *DialectDef) int { return strings.Compare(a.Name, b.Name) }
	return Registry{
		Dialects:   slices.SortedFunc(slices.Values(c.availableDialects()), inOrder),
		Extensions: slices.Clone(c.registry.extensions),
	}
}

// HasDialect reports whether a dialect is available, loaded or not.
func (c *Context) HasDialect(name string) bool {
	return name == builtinName || c.availableDialect(name) != nil
}

// AvailableDialects returns the names of all registered dialects, in order.
func (c *Context) AvailableDialects() []string {
	names := []string{builtinName}
	for _, def := range c.availableDialects() {
		names = append(names, def.Name)
	}
	slices.Sort(names)
	return names
}

// availableDialect returns nil for builtin, as for a dialect that is not registered.
func (c *Context) availableDialect(name string) *DialectDef {
	return definitionNamed(c.availableDialects(), name)
}

func (c *Context) availableDialects() []*DialectDef {
	if available := c.available.Load(); available != nil {
		return *available
	}
	return nil
}

// RegistryHash returns a hash of the names of all that is registered, loaded or not.
func (c *Context) RegistryHash() uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	claimed, _ := claimExtensions(c.registry.extensions, nil)
	for _, def := range c.availableDialects() {
		maps.Copy(claimed, def.index().claimed)
	}
	var h intern.Hasher
	for _, claim := range slices.Sorted(maps.Keys(claimed)) {
		h.String(claim)
	}
	return h.Sum()
}
