package ir

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/ir/internal/syntax"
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
	claimed    claims
}

// Register makes more dialects available. It fails, and changes nothing, if a name is malformed or
// has two definitions. A *DialectDef or an *Extension that c already has is passed over. Extensions
// of loaded dialects take effect at once.
func (c *Context) Register(r Registry) error {
	if r.hasNil() {
		return errors.New("ir: the registry has a nil dialect, extension, kind or operation")
	}
	return c.change(func() error {
		r.Dialects = without(r.Dialects, slices.Collect(maps.Values(c.availableDialects())))
		r.Extensions = without(r.Extensions, c.registry.extensions)
		claimed := claims(maps.Collect(maps.All(c.registry.claimed)))
		if err := claimed.addRegistry(r); err != nil {
			return err
		}
		available := maps.Collect(maps.All(c.availableDialects()))
		for _, def := range r.Dialects {
			available[def.Name] = def
		}
		c.available.Store(&available)
		c.registry.claimed = claimed
		c.registry.extensions = append(c.registry.extensions, r.Extensions...)
		c.registry.waiting = append(c.registry.waiting, r.Extensions...)
		c.publish(nil)
		return nil
	})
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
		Dialects:   slices.SortedFunc(maps.Values(c.availableDialects()), inOrder),
		Extensions: slices.Clone(c.registry.extensions),
	}
}

func (r Registry) hasNil() bool {
	nilKind := func(k AnyKind) bool { return k == nil || reflect.ValueOf(k).IsZero() }
	inDialect := func(def *DialectDef) bool {
		return def == nil || slices.Contains(def.Operations, nil) || slices.ContainsFunc(def.Kinds, nilKind)
	}
	inExtension := func(e *Extension) bool { return e == nil || slices.Contains(e.Operations, nil) }
	return slices.ContainsFunc(r.Dialects, inDialect) || slices.ContainsFunc(r.Extensions, inExtension)
}

// claims are the names that are taken: "dialect a", "type a.b", and so on.
type claims map[string]bool

func (taken claims) add(noun, name string) error {
	claim := noun + " " + name
	if taken[claim] || claim == "dialect "+builtinName {
		return fmt.Errorf("ir: the %s is registered twice", claim)
	}
	taken[claim] = true
	return nil
}

// addMember adds the name of a kind or an operation, which must be in one of some dialects.
func (taken claims) addMember(noun, name string, dialects ...string) error {
	namespace, rest, _ := strings.Cut(name, ".")
	if !syntax.IsWord(name) || rest == "" || !slices.Contains(dialects, namespace) || namespace == builtinName {
		return fmt.Errorf("ir: the name of the %s %q must be a word that starts with %q", noun, name, strings.Join(dialects, `." or "`)+".")
	}
	return taken.add(noun, name)
}

func (taken claims) addRegistry(r Registry) error {
	var failures []error
	for _, def := range r.Dialects {
		failures = append(failures, taken.addDialect(def))
	}
	for _, e := range r.Extensions {
		failures = append(failures, taken.add("extension", e.Name))
		for _, op := range e.Operations {
			failures = append(failures, taken.addMember("operation", op.Name, e.Dialects...))
		}
	}
	return errors.Join(failures...)
}

func (taken claims) addDialect(def *DialectDef) error {
	if !syntax.IsNamespace(def.Name) {
		return fmt.Errorf("ir: %q cannot be the name of a dialect", def.Name)
	}
	if err := taken.add("dialect", def.Name); err != nil {
		return err
	}
	var failures []error
	for _, listed := range def.Kinds {
		k := listed.untyped()
		if k.role == nameRole || k.cast == nil {
			return k.errIncomplete()
		}
		failures = append(failures, taken.addMember(k.role.noun(), k.name, def.Name))
	}
	for _, op := range def.Operations {
		failures = append(failures, taken.addMember("operation", op.Name, def.Name))
	}
	return errors.Join(failures...)
}

// HasDialect reports whether a dialect is available, loaded or not.
func (c *Context) HasDialect(name string) bool {
	return name == builtinName || c.availableDialects()[name] != nil
}

// AvailableDialects returns the names of all registered dialects, in order.
func (c *Context) AvailableDialects() []string {
	names := slices.AppendSeq([]string{builtinName}, maps.Keys(c.availableDialects()))
	slices.Sort(names)
	return names
}

func (c *Context) availableDialects() map[string]*DialectDef {
	if available := c.available.Load(); available != nil {
		return *available
	}
	return nil
}

// RegistryHash returns a hash of the names of all that is registered, loaded or not.
func (c *Context) RegistryHash() uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	var h intern.Hasher
	for _, claim := range slices.Sorted(maps.Keys(c.registry.claimed)) {
		h.String(claim)
	}
	return h.Sum()
}
