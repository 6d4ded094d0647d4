package ir

import (
	"slices"

	"github.com/irintern/irintern/intern"
)

// Interned is any type, attribute or identifier. It is a pointer to immutable
// storage, and two live ones of a context are == exactly when they are equal.
type Interned interface {
	// Context returns the context that owns the value.
	Context() *Context
	// Dialect returns the dialect that defines its kind.
	Dialect() *Dialect
	// Erased reports whether it has left its context.
	Erased() bool
	// HasFuncRef reports, in constant time, whether it is or contains a *[FuncRefAttr].
	HasFuncRef() bool
	// String returns its text, as MLIR prints it with no aliases. Past [MaxText] it is
	// cut short, and ends in "...".
	String() string

	storage() *Storage
}

// A Type is the type of a value or an attribute. A type switch finds its kind.
type Type interface {
	Interned
	// IsType does nothing. It marks the kinds of type.
	IsType()
}

// An Attribute is a constant. A type switch finds its kind.
type Attribute interface {
	Interned
	// Type returns the attribute's type, which for most kinds is none.
	Type() Type
}

// A Location is an attribute that says where something came from.
type Location interface {
	Attribute
	// IsLocation does nothing. It marks the kinds of location.
	IsLocation()
}

// Storage is what every kind is made of: declare one as "type MyType ir.Storage", and
// convert its pointer to read the key that [Kind.Get] was given. What a builtin kind
// keeps there is not promised.
//
// Never copy a Storage, or a kind that is declared as one: its key lies after it in memory. go vet reports
// such a copy, unless it is of the form *f(). That one is caught when it is used, as [intern.Record] tells: a
// constructor refuses it, it prints as <nil>, and reading its key panics.
type Storage struct{ core }

// core holds the methods that every kind inherits.
type core struct {
	record intern.Record[Storage, *Storage]
	depth  uint16
	flags  flags
	native nativeForm
}

type flags uint8

const (
	permanent flags = 1 << iota
	hasFuncRef
	hasResource
	isString     // it is a StringAttr
	isDictionary // it is a DictionaryAttr
	hasMore      // it has a parameter or a state, and so may hold more than its children

	inherited = hasFuncRef | hasResource | hasMore // a value has these if a child does
)

// class panics if no context made the value.
func (c *core) class() *class {
	cl, ok := c.record.Owner().(*class)
	if !ok {
		panic("ir: the value is a zero struct or has been copied, and has no key")
	}
	return cl
}

// Context returns the context that owns the value.
func (c *core) Context() *Context { return c.class().ctx }

// Dialect returns the dialect that defines the value's kind.
func (c *core) Dialect() *Dialect { return c.class().dialect }

// Erased reports whether the value has left its context.
func (c *core) Erased() bool { return c.record.Erased() }

// HasFuncRef reports whether the value is or contains a *[FuncRefAttr].
func (c *core) HasFuncRef() bool { return c.flags&hasFuncRef != 0 }

// String returns the value's text.
func (c *core) String() string { return c.storage().text(MaxText) }

func (c *core) storage() *Storage      { return c.record.Node() }
func (c *core) len() int               { return c.record.Len() }
func (c *core) child(i int) *Storage   { return c.record.At(i) }
func (c *core) data() string           { return c.record.Data() }
func (c *core) int(i int) int64        { return int64(c.record.Uint64(i)) }
func (c *core) typeAt(i int) Type      { return c.child(i).handle().(Type) }
func (c *core) attrAt(i int) Attribute { return c.child(i).handle().(Attribute) }
func (c *core) locAt(i int) Location   { return c.child(i).handle().(Location) }
func (c *core) none() Type             { return c.class().ctx.NoneType() }

// optionalType returns child i, or the type none if there is no such child.
func (c *core) optionalType(i int) Type {
	if i < c.len() {
		return c.typeAt(i)
	}
	return c.none()
}

// NumChildren returns the number of children.
func (s *Storage) NumChildren() int { return s.len() }

// Child returns child i. It panics if there is none.
func (s *Storage) Child(i int) Interned { return s.child(i).handle() }

// Data returns the bytes of the key.
func (s *Storage) Data() string {
	if s.class().hashed {
		return s.data()[:len(s.data())-paramHashSize]
	}
	return s.data()
}

// Param returns the parameter that [Kind.GetWith] was given, or nil.
func (s *Storage) Param() any { return s.class().loadParam() }

func (cl *class) loadParam() any {
	if p := cl.param.Load(); p != nil {
		return *p
	}
	return nil
}

// DropParam makes Param nil, if the value is erased. It is for a Cleanup hook.
func (s *Storage) DropParam() {
	if s.Erased() {
		s.class().param.Store(nil)
	}
}

// handle returns s as its own kind, and keeps nil.
func (s *Storage) handle() Interned {
	if s == nil {
		return nil
	}
	cl, made := s.record.Owner().(*class)
	if !made {
		return nil
	}
	return cl.kind.cast(s)
}

// made reports whether a context made s: it is not nil, a zero struct or a copy.
func (s *Storage) made() bool { return s != nil && s.record.Node() != nil }

// storageOf returns the storage of v, or nil if no context made v.
func storageOf[V Interned](v V) *Storage {
	if isNil(v) {
		return nil
	}
	if s := v.storage(); s.made() {
		return s
	}
	return nil
}

// isNil reports whether v is nil or holds a nil pointer. The methods that a dialect's kind inherits would panic on
// one.
func isNil(v any) bool { return intern.RefOf(v) == intern.Ref{} }

// ofOptional is storageOf for an attribute that may be left out, so it returns nil only for nil or a nil pointer. For
// anything else that no context made, it returns a Storage that the build refuses.
func ofOptional(a Attribute) *Storage {
	if isNil(a) {
		return nil
	}
	if s := a.storage(); s != nil {
		return s
	}
	return new(Storage)
}

// appendStorage appends storageOf each value. Callers pass a buffer on their stack, so that a hit allocates nothing.
func appendStorage[V Interned](children []*Storage, values []V) []*Storage {
	children = slices.Grow(children, len(values))
	for _, v := range values {
		children = append(children, storageOf(v))
	}
	return children
}

// ordinary is the number of children, and of dimensions, up to which a hit allocates
// nothing.
const ordinary = 32

// collect returns the children from start to end.
func collect[V Interned](c *core, start, end int) []V {
	values := make([]V, end-start)
	for i := range values {
		values[i] = c.child(start + i).handle().(V)
	}
	return values
}

// is reports whether s is of kind V, or implements it.
func is[V Interned](s *Storage) bool {
	_, ok := s.handle().(V)
	return ok
}

// own checks that s can be used in c.
func (c *Context) own(s *Storage) error {
	if s == nil {
		return errNil
	}
	switch cl, made := s.record.Owner().(*class); {
	case !made:
		return errNil
	case cl.ctx != c:
		return errForeign
	}
	return nil
}
