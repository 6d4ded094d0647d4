package ir

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"sync/atomic"
)

// A KindDef describes a kind of type or attribute, whose handles are of type H. Only
// Name and Cast are required.
//
// A value's key is its children, some bytes and perhaps a parameter. So no kind needs
// code to hash or compare, or to list its children for [Walk], [Replace] and
// [Context.Sweep].
type KindDef[H Interned] struct {
	// Name is the dialect's namespace, a dot, and the kind's own name.
	Name string
	// Cast returns (H)(s).
	Cast func(s *Storage) H
	// Verify checks a value when it is first made. It must not keep the value, or give it to other code that does:
	// one that is refused, or that loses a race, is wiped.
	Verify func(H) error
	// Init runs once for each value that is stored, before any Get returns it. Other goroutines that ask
	// for that value wait meanwhile, so Init must not ask for it itself, or erase it. As with [sync.Once],
	// an Init that panics is not run again.
	Init func(H)
	// Mutable gives each value a part that is no part of its key: see [Storage.SetMutablePart].
	Mutable bool
	// Print writes what follows the name in the text, and Parse reads it. If that is nothing or is in angle
	// brackets, the text is #gpu.dim<x>; if it starts with a space, #gpu<dim x>. Both may be nil for a
	// singleton, or a kind that is never printed.
	Print func(H, *Printer)
	Parse func(*Kind[H], Parser) (H, error)
	// Rebuild returns the value that old becomes with other children. If it is nil,
	// the rest of the key is kept.
	Rebuild func(old H, children []Interned) (Interned, error)
	// Cleanup runs once when a value is erased, after its Init, and perhaps beside its readers.
	Cleanup func(H)
}

// A Kind makes the values of one kind, in any context that has its dialect.
type Kind[H Interned] struct {
	kind
	toHandle func(*Storage) H
}

// AnyKind is a *[Kind] of any handle type.
type AnyKind interface{ untyped() *kind }

// kind is a KindDef without its handle type. No hook is nil, unless its comment says that it may be.
type kind struct {
	name     string
	index    int   // in every context's classes
	shortcut uint8 // in every context's shortcuts; zero if they have run out
	builtin  bool
	shaped   bool // a builtin ShapedType, whose first child is its element type
	role     role
	flags    flags
	mutable  bool
	cast     func(*Storage) Interned // nil if the definition has no Cast
	verify   func(*Storage) error    // may be nil
	print    func(*Storage, *Printer)
	parse    func(Parser) (Interned, error)
	rebuild  func(*Storage, []Interned) (Interned, error)
	cleanup  func(*Storage)            // may be nil
	cached   func(*Storage) bool       // may be nil
	native   func(*Storage) nativeForm // may be nil
	init     func(*Storage)            // may be nil
}

func (k *kind) untyped() *kind { return k }

// A role is the interface that a kind implements.
type role uint8

const (
	nameRole role = iota
	typeRole
	attributeRole
	locationRole
)

func (r role) noun() string {
	if r == typeRole {
		return "type"
	}
	return "attribute"
}

func (k *kind) errIncomplete() error {
	return fmt.Errorf("ir: the kind %q must come from NewKind, needs a Cast, and must be a Type or an Attribute", k.name)
}

var kindCount atomic.Int32

// NewKind returns a kind, to be kept in a package-level variable and listed in its
// [DialectDef].
func NewKind[H Interned](def KindDef[H]) *Kind[H] {
	k := &Kind[H]{kind{name: def.Name, mutable: def.Mutable, index: int(kindCount.Add(1)) - 1}, def.Cast}
	if k.index < math.MaxUint8 {
		k.shortcut = uint8(k.index + 1)
	}
	switch Interned(*new(H)).(type) {
	case Type:
		k.role = typeRole
	case Location:
		k.role = locationRole
	case Attribute:
		k.role = attributeRole
	}
	if def.Cast != nil {
		k.cast = func(s *Storage) Interned { return def.Cast(s) }
	}
	if def.Init != nil {
		k.init = func(s *Storage) { def.Init(def.Cast(s)) }
	}
	if def.Verify != nil {
		k.verify = func(s *Storage) error { return def.Verify(def.Cast(s)) }
	}
	k.print = func(s *Storage, p *Printer) {
		if def.Print != nil {
			def.Print(def.Cast(s), p)
		} else if s.len() > 0 || s.data() != "" || s.part() != nil {
			p.err = fmt.Errorf("ir: the kind %s needs a Print hook, or its contents would be lost", def.Name)
		}
	}
	k.parse = func(p Parser) (Interned, error) {
		if def.Parse == nil {
			return k.TryGet(p.Context(), nil)
		}
		return def.Parse(k, p)
	}
	k.rebuild = func(s *Storage, children []Interned) (Interned, error) {
		if def.Rebuild == nil {
			rebuilt, err := k.withData(s.Context(), s, s.Param(), appendStorage(nil, children))
			return rebuilt.handle(), err
		}
		return def.Rebuild(def.Cast(s), children)
	}
	if def.Cleanup != nil {
		k.cleanup = func(s *Storage) {
			// A value that lost a race was never seen, and holds only what its caller gave.
			if s.record.ID() != 0 {
				def.Cleanup(def.Cast(k.initialized(s)))
			}
		}
	}
	return k
}

// builtin declares a kind of the builtin dialect, whose text has no prefix and is read
// by package parse itself.
func builtin[H Interned](name string, def KindDef[H]) *kind {
	def.Name = builtinName + "." + name
	k := NewKind(def)
	k.builtin = true
	_, k.shaped = Interned(*new(H)).(ShapedType)
	if k.shaped {
		k.native = elementForm
	}
	return &k.kind
}

// Get returns the value with this key, and loads the kind's dialect if need be. The
// value with an empty key, a singleton, needs no hashing and is never erased.
func (k *Kind[H]) Get(c *Context, data []byte, children ...Interned) H {
	return must(k.TryGet(c, data, children...))
}

// TryGet is Get with an error.
func (k *Kind[H]) TryGet(c *Context, data []byte, children ...Interned) (h H, _ error) {
	if k == nil || k.toHandle == nil || c == nil {
		return h, k.errUnusable(c)
	}
	s, err := getOf(&k.kind, c, data, children...)
	if err != nil {
		return h, err
	}
	return k.toHandle(k.initialized(s)), nil
}

func (k *Kind[H]) errUnusable(c *Context) error {
	if c == nil {
		return errNilContext
	}
	return cmp.Or(k, new(Kind[H])).errIncomplete()
}

// GetWith is Get for a key that also has a parameter: any Go value that == can compare.
// It must hold no type or attribute, since those belong among the children. An affine
// or SDBM value there is a root for [Context.Sweep]. As in a map's key, a NaN in it equals nothing, so each call
// with one makes a new value.
func (k *Kind[H]) GetWith(c *Context, param any, data []byte, children ...Interned) H {
	return must(k.TryGetWith(c, param, data, children...))
}

// TryGetWith is GetWith with an error.
func (k *Kind[H]) TryGetWith(c *Context, param any, data []byte, children ...Interned) (h H, _ error) {
	if k == nil || k.toHandle == nil || c == nil {
		return h, k.errUnusable(c)
	}
	if !isComparable(param) {
		return h, fmt.Errorf("ir: the parameter of a %s must be comparable, not this %T", k.name, param)
	}
	s, err := k.getWith(c, param, true, data, appendStorage(make([]*Storage, 0, ordinary), children)...)
	if err != nil {
		return h, err
	}
	return k.toHandle(k.initialized(s)), nil
}

// isComparable reports whether == can take a parameter. Its type does not tell, if it holds an interface.
func isComparable(param any) bool { return param != nil && reflect.ValueOf(param).Comparable() }

// EraseKey erases the value that Get would return, as [Context.Erase] does, and reports whether it did. It makes
// no value.
func (k *Kind[H]) EraseKey(c *Context, data []byte, children ...Interned) bool {
	if !k.isUsedIn(c) {
		return false
	}
	s, _ := c.classOf(&k.kind).records.Lookup(appendStorage(nil, children), data)
	return c.Erase(s.handle())
}

// isUsedIn reports whether c has a table for k. A zero Kind has none, though its index is that of another kind.
func (k *Kind[H]) isUsedIn(c *Context) bool {
	return k != nil && k.toHandle != nil && c != nil && c.classOf(&k.kind) != nil
}

// EraseKeyWith is EraseKey for the value that GetWith would return.
func (k *Kind[H]) EraseKeyWith(c *Context, param any, data []byte, children ...Interned) bool {
	if !k.isUsedIn(c) || !isComparable(param) {
		return false
	}
	s, _ := k.getWith(c, param, false, data, appendStorage(nil, children)...)
	return c.Erase(s.handle())
}
