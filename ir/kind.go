package ir

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/puzpuzpuz/xsync/v3"

	"github.com/irintern/irintern/intern"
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
	// Verify checks a value when it is first made.
	Verify func(H) error
	// Print writes what follows the name in the text, which is nothing or is in angle
	// brackets. Parse reads it. Both may be nil for a singleton, or a kind that is never printed.
	Print func(H, *Printer)
	Parse func(*Kind[H], Parser) (H, error)
	// Rebuild returns the value that old becomes with other children. If it is nil,
	// the rest of the key is kept.
	Rebuild func(old H, children []Interned) (Interned, error)
	// Cleanup runs once when a value is erased, perhaps beside its readers.
	Cleanup func(H)
}

// A Kind makes the values of one kind, in any context that has its dialect.
type Kind[H Interned] struct {
	kind
	toHandle func(*Storage) H
}

// AnyKind is a *[Kind] of any handle type.
type AnyKind interface{ untyped() *kind }

// kind is a KindDef without its handle type. Every hook is set.
type kind struct {
	name     string
	index    int   // in every context's classes
	shortcut uint8 // in every context's shortcuts; zero if they have run out
	builtin  bool
	shaped   bool // a builtin ShapedType, whose first child is its element type
	role     role
	flags    flags
	cast     func(*Storage) Interned
	verify   func(*Storage) error
	print    func(*Storage, *Printer)
	parse    func(Parser) (Interned, error)
	rebuild  func(*Storage, []Interned) (Interned, error)
	cleanup  func(*Storage)
	cached   func(*Storage) bool // may be nil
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

var kindCount atomic.Int32

// NewKind returns a kind, to be kept in a package-level variable and listed in its
// [DialectDef].
func NewKind[H Interned](def KindDef[H]) *Kind[H] {
	k := &Kind[H]{kind{name: def.Name, index: int(kindCount.Add(1)) - 1}, def.Cast}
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
	k.verify = func(s *Storage) error {
		if def.Verify == nil {
			return nil
		}
		return def.Verify(def.Cast(s))
	}
	k.print = func(s *Storage, p *Printer) {
		if def.Print != nil {
			def.Print(def.Cast(s), p)
		} else if s.len() > 0 || s.data() != "" {
			p.err = fmt.Errorf("ir: the kind %s needs a Print hook, or its key would be lost", def.Name)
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
			return k.sameKey(s, children)
		}
		return def.Rebuild(def.Cast(s), children)
	}
	k.cleanup = func(s *Storage) {
		// A value that lost a race was never seen, and holds only what its caller gave.
		if def.Cleanup != nil && s.record.ID() != 0 {
			def.Cleanup(def.Cast(s))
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
	return &k.kind
}

// Get returns the value with this key, and loads the kind's dialect if need be. The
// value with an empty key, a singleton, needs no hashing and is never erased.
func (k *Kind[H]) Get(c *Context, data []byte, children ...Interned) H {
	return must(k.TryGet(c, data, children...))
}

// TryGet is Get with an error.
func (k *Kind[H]) TryGet(c *Context, data []byte, children ...Interned) (H, error) {
	s, err := k.get(c, data, appendStorage(make([]*Storage, 0, ordinary), children)...)
	return k.toHandle(s), err
}

// GetWith is Get for a key that also has a parameter: any Go value that == can compare.
// It must hold no type or attribute, since those belong among the children. An affine
// or SDBM value there is a root for [Context.Sweep].
func (k *Kind[H]) GetWith(c *Context, param any, data []byte, children ...Interned) H {
	return must(k.TryGetWith(c, param, data, children...))
}

// TryGetWith is GetWith with an error.
func (k *Kind[H]) TryGetWith(c *Context, param any, data []byte, children ...Interned) (h H, _ error) {
	if param == nil || !reflect.TypeOf(param).Comparable() {
		return h, fmt.Errorf("ir: the parameter of a %s must be comparable, not %T", k.name, param)
	}
	s, err := k.getWith(c, param, true, data, appendStorage(make([]*Storage, 0, ordinary), children)...)
	return k.toHandle(s), err
}

// in returns the kind's class in c, and counts a request.
func (k *kind) in(c *Context) (*class, error) {
	cl := c.classOf(k)
	if cl == nil {
		namespace, _, _ := strings.Cut(k.name, ".")
		d, err := c.LoadDialect(namespace)
		if err != nil {
			return nil, err
		}
		if !k.builtin && !slices.ContainsFunc(d.def.Kinds, func(listed AnyKind) bool { return listed.untyped() == k }) {
			return nil, fmt.Errorf("ir: the kind %s is not registered with its dialect", k.name)
		}
		cl = c.addClass(k, d)
	}
	if cl.requests != nil {
		cl.requests.Inc()
	}
	return cl, nil
}

// classOf returns nil if the kind has not been used in c.
func (c *Context) classOf(k *kind) *class {
	if classes := *c.classes.Load(); k.index < len(classes) {
		return classes[k.index]
	}
	return nil
}

// addClass returns the kind's class, and makes it unless another goroutine does so first.
func (c *Context) addClass(k *kind, d *Dialect) *class {
	cl := &class{ctx: c, kind: k, dialect: d, records: weakIf(c.weak, intern.NewRecords[Storage, *Storage]())}
	cl.builder = cl.build
	cl.records.SetCleanup(k.cleanup)
	if c.countRequests {
		cl.requests = xsync.NewCounter()
	}
	for c.classOf(k) == nil {
		old := c.classes.Load()
		classes := make([]*class, max(len(*old), k.index+1))
		copy(classes, *old)
		classes[k.index] = cmp.Or(classes[k.index], cl)
		c.classes.CompareAndSwap(old, &classes)
	}
	cl = c.classOf(k)
	if !c.countRequests && k.shortcut != 0 {
		c.shortcuts[k.shortcut].Store(cl.records)
	}
	return cl
}

// peek returns the value of a key if that is quick, which proves that the key is valid. The hottest
// constructors call it themselves.
func (k *kind) peek(c *Context, data []byte, children []*Storage) *Storage {
	return c.shortcuts[k.shortcut].Load().Peek(children, data)
}

func (k *kind) get(c *Context, data []byte, children ...*Storage) (*Storage, error) {
	if len(data)|len(children) == 0 {
		return k.singleton(c)
	}
	if s := k.peek(c, data, children); s != nil {
		return s, nil
	}
	return k.search(c, data, children...)
}

// search is get after a peek has failed. The key is not empty.
func (k *kind) search(c *Context, data []byte, children ...*Storage) (*Storage, error) {
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	return cl.records.InternFunc(children, data, nil, cl.builder)
}

func (k *kind) singleton(c *Context) (*Storage, error) {
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	s := cl.singleton.Load()
	if s == nil {
		s, err = cl.records.Intern(nil, nil, cl.builder)
		cl.singleton.Store(s)
	}
	return s, err
}

// getText is get for data in a string.
func (k *kind) getText(c *Context, data string, children ...*Storage) (_ *Storage, err error) {
	if data == "" {
		return k.get(c, nil, children...)
	}
	cl := c.classOf(k)
	if cl == nil || cl.requests != nil {
		if cl, err = k.in(c); err != nil {
			return nil, err
		}
	}
	return cl.records.InternString(children, data, cl.builder)
}

var paramSeed = maphash.MakeSeed()

// paramHashSize is the length of the hash that follows the data of a key with a
// parameter.
const paramHashSize = 8

// getWith only looks the value up unless create is set.
func (k *kind) getWith(c *Context, param any, create bool, data []byte, children ...*Storage) (*Storage, error) {
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	build := func(s *Storage) error {
		own, kept := &class{ctx: c, kind: k, dialect: cl.dialect, records: cl.records, hashed: true}, param
		own.param.Store(&kept)
		return own.build(s)
	}
	if !create {
		build = nil
	}
	data = binary.LittleEndian.AppendUint64(append(make([]byte, 0, 128), data...), maphash.Comparable(paramSeed, param))
	return cl.records.InternFunc(children, data, func(s *Storage) bool { return s.Param() == param }, build)
}

// sameKey returns s with other children.
func (k *kind) sameKey(s *Storage, children []Interned) (Interned, error) {
	var err error
	if param := s.Param(); param != nil {
		s, err = k.getWith(s.Context(), param, true, []byte(s.Data()), appendStorage(nil, children)...)
	} else {
		s, err = k.getText(s.Context(), s.Data(), appendStorage(nil, children)...)
	}
	return s.handle(), err
}
