package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// A DialectDef describes a dialect. The names of its kinds and operations start with
// its own name and a dot.
type DialectDef struct {
	Name       string
	Depends    []string // dialects that are loaded with it
	Kinds      []AnyKind
	Operations []*OperationDef
	// Open lets the dialect have operations, types and attributes that it does not define. Those types and
	// attributes are opaque.
	Open bool
	// Constant makes a [Constant] operation that gives a value of type t, for a result that one of the dialect's
	// operations has folded to. It returns nil if it cannot.
	Constant func(b *Builder, value Attribute, t Type) *Operation

	indexed atomic.Value // a *dialectIndex, once the dialect has been registered
}

// A Dialect is a dialect that a context has loaded.
type Dialect struct {
	ctx  *Context
	def  *DialectDef
	pins []*Storage // guarded by ctx.mu
}

// Name returns the dialect's namespace.
func (d *Dialect) Name() string { return d.def.Name }

// String returns the name.
func (d *Dialect) String() string { return d.Name() }

// Context returns the context that loaded d.
func (d *Dialect) Context() *Context { return d.ctx }

// Pin makes values roots of every [Context.Sweep], and keeps them in a context [WithWeakValues].
func (d *Dialect) Pin(values ...Interned) {
	d.ctx.mu.Lock()
	defer d.ctx.mu.Unlock()
	d.pins = appendStorage(d.pins, values)
}

// ParseType is how a parser calls a kind's Parse hook: it reads what follows the name
// of one of d's types.
func (d *Dialect) ParseType(name string, p Parser) (Type, error) {
	return parseKind[Type](d, typeRole, name, p)
}

// ParseAttribute is ParseType for an attribute.
func (d *Dialect) ParseAttribute(name string, p Parser) (Attribute, error) {
	return parseKind[Attribute](d, attributeRole, name, p)
}

func parseKind[V Interned](d *Dialect, r role, name string, p Parser) (v V, _ error) {
	k := d.def.kind(r, name)
	if k == nil && d.def.Open {
		return v, fmt.Errorf("ir: the dialect %s has no %s named %q: %w", d.Name(), r.noun(), name, syntax.ErrOpaque)
	}
	if k == nil {
		return v, fmt.Errorf("ir: the dialect %s has no %s named %q", d.Name(), r.noun(), name)
	}
	result, err := k.parse(p)
	if err != nil {
		return v, err
	}
	if err := d.ctx.own(storageOf(result)); err != nil {
		return v, fmt.Errorf("%w: the Parse hook of %s returned it", err, k.name)
	}
	return result.(V), nil
}

// kind returns the type or the attribute of a name that has no namespace, or nil.
func (def *DialectDef) kind(r role, name string) *kind {
	for _, listed := range def.Kinds {
		if k := listed.untyped(); k.name[len(def.Name)+1:] == name && k.role.noun() == r.noun() {
			return k
		}
	}
	return nil
}

// change calls update under the lock, and then applies the extensions that are ready.
func (c *Context) change(update func() error) error {
	c.mu.Lock()
	err := update()
	var ready, waiting []*Extension
	for _, e := range c.registry.waiting {
		if e.ready(c.loadedDialects()) {
			ready = append(ready, e)
		} else {
			waiting = append(waiting, e)
		}
	}
	c.registry.waiting = waiting
	c.mu.Unlock()
	if len(ready) == 0 {
		return err
	}
	failures := []error{err}
	c.apply(ready, &failures)
	return errors.Join(failures...)
}

// apply runs extensions in order, and appends their errors. Each is deferred, so that it runs even if an earlier
// one panics: no later call would run it.
func (c *Context) apply(extensions []*Extension, failures *[]error) {
	for _, e := range slices.Backward(extensions) {
		defer func() { *failures = append(*failures, e.apply(c)) }()
	}
}

func (e *Extension) apply(c *Context) error {
	if e.Apply == nil {
		return nil
	}
	if err := e.Apply(c); err != nil {
		return fmt.Errorf("ir: the extension %s: %w", e.Name, err)
	}
	return nil
}

func (e *Extension) ready(loaded []*Dialect) bool {
	return !slices.ContainsFunc(e.Dialects, func(name string) bool { return dialectNamed(loaded, name) == nil })
}

// dialectNamed returns one of some dialects, or nil. A context has so few that a map would be no quicker to search,
// and it would be much slower to copy.
func dialectNamed(dialects []*Dialect, name string) *Dialect {
	for _, d := range dialects {
		if d.def.Name == name {
			return d
		}
	}
	return nil
}

// definitionNamed is dialectNamed for definitions.
func definitionNamed(defs []*DialectDef, name string) *DialectDef {
	for _, def := range defs {
		if def.Name == name {
			return def
		}
	}
	return nil
}

// publish loads dialects, under the lock. The names that the context has so far are registered before any goroutine can
// see that the dialects are loaded. Other names are registered when they are first asked for.
func (c *Context) publish(defs []*DialectDef) {
	loaded := c.loadedDialects() // whose readers do not look past its end
	for _, def := range defs {
		loaded = append(loaded, &Dialect{ctx: c, def: def})
	}
	if c.madeUnregistered.Load() {
		c.registerNames(defs)
	}
	for _, e := range c.registry.waiting {
		if !e.ready(loaded) {
			continue
		}
		for _, op := range e.Operations {
			name := must(c.internName(op.Name))
			if name.def.Swap(op) == nil {
				c.extended = append(c.extended, name)
			}
		}
	}
	c.loaded.Store(new(loaded))
}

// registerNames gives the names that c has their definitions in some dialects.
func (c *Context) registerNames(defs []*DialectDef) {
	defs = slices.Clone(defs) // or the loop's closure would put every caller's list on the heap
	for name := range c.names.All() {
		if def := definitionNamed(defs, name.namespace()).operation(name.String()); def != nil {
			name.def.Store(def)
		}
	}
}

// LoadDialect returns an available dialect, and first loads it and its dependencies if
// need be. A dialect is also loaded when one of its kinds or operations is first used.
func (c *Context) LoadDialect(name string) (*Dialect, error) {
	if d := c.LoadedDialect(name); d != nil {
		return d, nil
	}
	err := c.change(func() error {
		defs := make([]*DialectDef, 0, 4)
		for needed := []string{name}; len(needed) > 0; needed = needed[1:] {
			switch def := c.availableDialect(needed[0]); {
			case slices.Contains(defs, def) || c.LoadedDialect(needed[0]) != nil:
			case def != nil:
				defs = append(defs, def)
				needed = append(needed, def.Depends...)
			case needed[0] == name:
				return fmt.Errorf("ir: the dialect %.80q is not registered", name)
			default:
				return fmt.Errorf("ir: the dialect %s depends on %q, which is not registered", name, needed[0])
			}
		}
		c.publish(defs)
		return nil
	})
	return c.LoadedDialect(name), err
}

// LoadAllDialects loads every available dialect that it can, and returns the errors of the rest.
func (c *Context) LoadAllDialects() error {
	var failures []error
	for _, name := range c.AvailableDialects() {
		_, err := c.LoadDialect(name)
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

func (c *Context) loadedDialects() []*Dialect {
	if loaded := c.loaded.Load(); loaded != nil {
		return *loaded
	}
	return *c.loaded.get(func() *[]*Dialect {
		const usual = 8
		return new(append(make([]*Dialect, 0, usual), &Dialect{ctx: c, def: &builtinDialect}))
	})
}

// LoadedDialect returns a dialect if it is loaded, and otherwise nil.
func (c *Context) LoadedDialect(name string) *Dialect { return dialectNamed(c.loadedDialects(), name) }

// LoadedDialects returns the names of the loaded dialects, in order.
func (c *Context) LoadedDialects() (names []string) {
	for _, d := range c.loadedDialects() {
		names = append(names, d.Name())
	}
	slices.Sort(names)
	return names
}

// admit checks that c may hold something of a dialect that it does not have.
func (c *Context) admit(namespace string) error {
	if !c.currentSettings().AllowUnregistered {
		return fmt.Errorf("ir: the dialect %.80q is not registered: register it, or make the context with ir.AllowUnregistered()", strings.Clone(namespace))
	}
	return nil
}
