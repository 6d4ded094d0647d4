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

// A DialectDef describes a dialect. The names of its kinds and operations start with
// its own name and a dot.
type DialectDef struct {
	Name       string
	Depends    []string // dialects that are loaded with it
	Kinds      []AnyKind
	Operations []*OperationDef
	// Open lets operations have names in the dialect that it does not define.
	Open bool
}

// An Extension takes effect in a context as soon as all its Dialects are loaded.
type Extension struct {
	Name     string
	Dialects []string
	// Operations are added to those dialects, in the same step as the load.
	Operations []*OperationDef
	// Apply, if not nil, then runs once, with no lock held, on the goroutine that
	// caused the load. Others may use the dialects meanwhile. Its error goes to that
	// goroutine alone, and the dialects stay loaded.
	Apply func(*Context) error
}

// A Dialect is a dialect that a context has loaded.
type Dialect struct {
	ctx  *Context
	def  *DialectDef
	pins []*Storage // guarded by ctx.mu
}

// Name returns the dialect's namespace.
func (d *Dialect) Name() string { return d.def.Name }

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
	return parseKind[Type](d, "type", name, p)
}

// ParseAttribute is ParseType for an attribute.
func (d *Dialect) ParseAttribute(name string, p Parser) (Attribute, error) {
	return parseKind[Attribute](d, "attribute", name, p)
}

func parseKind[V Interned](d *Dialect, noun, name string, p Parser) (v V, _ error) {
	for _, listed := range d.def.Kinds {
		if k := listed.untyped(); k.name[len(d.Name())+1:] == name && (k.role == typeRole) == (noun == "type") {
			result, err := k.parse(p)
			if err != nil {
				return v, err
			}
			return result.(V), nil
		}
	}
	return v, fmt.Errorf("ir: the dialect %s has no %s named %q", d.Name(), noun, name)
}

// registry is what a context has been given, other than the builtin dialect.
type registry struct {
	waiting []*Extension
	claimed map[string]bool // "dialect a", "type a.b", and so on
}

// Register makes more dialects available. It fails, and changes nothing, if a name is
// malformed or is registered twice. Extensions of loaded dialects take effect at once.
func (c *Context) Register(r Registry) error {
	claims, err := r.claims()
	if err != nil {
		return err
	}
	return c.change(func() error {
		claimed := map[string]bool{}
		for _, claim := range claims {
			if claimed[claim] || c.registry.claimed[claim] {
				return fmt.Errorf("ir: the %s is registered twice", claim)
			}
			claimed[claim] = true
		}
		maps.Copy(claimed, c.registry.claimed)
		available := maps.Collect(maps.All(c.availableDialects()))
		for _, def := range r.Dialects {
			available[def.Name] = def
		}
		c.available.Store(&available)
		c.registry.claimed = claimed
		c.registry.waiting = append(c.registry.waiting, r.Extensions...)
		c.publish(nil)
		return nil
	})
}

var errNilEntry = errors.New("ir: the registry has a nil dialect, extension, kind or operation")

// claims checks r, and returns the names that it takes.
func (r Registry) claims() (claims []string, err error) {
	claim := func(noun, name string, namespaces ...string) {
		namespace, rest, _ := strings.Cut(name, ".")
		if !syntax.IsWord(name) || rest == "" || !slices.Contains(namespaces, namespace) || namespace == builtinName {
			err = errors.Join(err, fmt.Errorf("ir: the name of the %s %q must be a word that starts with %q", noun, name, strings.Join(namespaces, `." or "`)+"."))
		}
		claims = append(claims, noun+" "+name)
	}
	if slices.Contains(r.Dialects, nil) || slices.Contains(r.Extensions, nil) {
		return nil, errNilEntry
	}
	operations := func(defs []*OperationDef, namespaces ...string) {
		for _, def := range defs {
			if def == nil {
				err = errNilEntry
			} else {
				claim("operation", def.Name, namespaces...)
			}
		}
	}
	for _, def := range r.Dialects {
		switch {
		case slices.ContainsFunc(def.Kinds, func(k AnyKind) bool { return k == nil || reflect.ValueOf(k).IsNil() }):
			return nil, errNilEntry
		case def.Name == builtinName:
			return nil, errors.New("ir: the dialect builtin is registered twice")
		case !syntax.IsNamespace(def.Name):
			return nil, fmt.Errorf("ir: %q cannot be the name of a dialect", def.Name)
		}
		claims = append(claims, "dialect "+def.Name)
		for _, listed := range def.Kinds {
			switch k := listed.untyped(); {
			case k.role == nameRole || k.cast == nil:
				return nil, fmt.Errorf("ir: the kind %s needs a Cast, and must be a Type or an Attribute", k.name)
			case k.role == typeRole:
				claim("type", k.name, def.Name)
			default:
				claim("attribute", k.name, def.Name)
			}
		}
		operations(def.Operations, def.Name)
	}
	for _, e := range r.Extensions {
		claims = append(claims, "extension "+e.Name)
		operations(e.Operations, e.Dialects...)
	}
	return claims, err
}

// change calls update under the lock, and then applies the extensions that are ready.
func (c *Context) change(update func() error) error {
	c.mu.Lock()
	err := update()
	loaded, ready := *c.loaded.Load(), []*Extension(nil)
	c.registry.waiting = slices.DeleteFunc(c.registry.waiting, func(e *Extension) bool {
		if e.ready(loaded) {
			ready = append(ready, e)
		}
		return e.ready(loaded)
	})
	c.mu.Unlock()
	for _, e := range ready {
		if e.Apply == nil {
			continue
		}
		if failure := e.Apply(c); failure != nil {
			err = errors.Join(err, fmt.Errorf("ir: the extension %s: %w", e.Name, failure))
		}
	}
	return err
}

func (e *Extension) ready(loaded map[string]*Dialect) bool {
	return !slices.ContainsFunc(e.Dialects, func(name string) bool { return loaded[name] == nil })
}

// publish loads dialects, under the lock. Their operations are registered before any
// goroutine can see that they are loaded.
func (c *Context) publish(defs map[string]*DialectDef) {
	loaded, operations := maps.Clone(*c.loaded.Load()), []*OperationDef(nil)
	for name, def := range defs {
		loaded[name], operations = &Dialect{ctx: c, def: def}, append(operations, def.Operations...)
	}
	for _, e := range c.registry.waiting {
		if e.ready(loaded) {
			operations = append(operations, e.Operations...)
		}
	}
	for _, op := range operations {
		name := must(c.internName(op.Name))
		if name.def.Swap(op) == nil {
			c.registered = append(c.registered, name)
		}
	}
	c.loaded.Store(&loaded)
}

// LoadDialect returns an available dialect, and first loads it and its dependencies if
// need be. A dialect is also loaded when one of its kinds or operations is first used.
func (c *Context) LoadDialect(name string) (*Dialect, error) {
	if d := c.LoadedDialect(name); d != nil {
		return d, nil
	}
	err := c.change(func() error {
		defs := map[string]*DialectDef{}
		for needed := []string{name}; len(needed) > 0; needed = needed[1:] {
			switch def := c.availableDialects()[needed[0]]; {
			case defs[needed[0]] != nil || c.LoadedDialect(needed[0]) != nil:
			case def != nil:
				defs[def.Name], needed = def, append(needed, def.Depends...)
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

// HasDialect reports whether a dialect is available, loaded or not.
func (c *Context) HasDialect(name string) bool {
	return name == builtinName || c.availableDialects()[name] != nil
}

// LoadedDialect returns a dialect if it is loaded, and otherwise nil.
func (c *Context) LoadedDialect(name string) *Dialect { return (*c.loaded.Load())[name] }

// LoadedDialects returns the names of the loaded dialects, in order.
func (c *Context) LoadedDialects() []string { return slices.Sorted(maps.Keys(*c.loaded.Load())) }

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

// admit checks that c may hold something of a dialect that it does not have.
func (c *Context) admit(namespace string) error {
	if !c.allowUnregistered {
		return fmt.Errorf("ir: the dialect %.80q is not registered: register it, or make the context with ir.AllowUnregistered()", namespace)
	}
	return nil
}
