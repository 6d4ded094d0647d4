// Package ir is the core of an MLIR-style intermediate representation.
//
// A [Context] interns types, attributes and locations: equal ones are one pointer, a
// hit is lock-free and allocates nothing, and any goroutine may make or read them.
// Unlike MLIR's, they can be freed, by [Context.Erase] and [Context.Sweep], or by the
// garbage collector in a context [WithWeakValues]. An
// [Operation] is mutable, and is built from them.
//
// A constructor that can be given invalid arguments has a Try twin, which returns the
// error that the plain one panics with. Nil, and a value of another context, are
// invalid.
package ir

import (
	"sync"
	"sync/atomic"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/ir/internal/floats"
	"github.com/irintern/irintern/sdbm"
)

// Limits.
const (
	// MaxDepth is how deep types and attributes may be nested, and how deep operations.
	MaxDepth = 1<<16 - 1
	// MaxText is the length at which a String method stops expanding shared values.
	MaxText = 16 << 20
)

// A Context owns interned values and loaded dialects. It is safe from any number of
// goroutines, and needs no Close. It starts none, unless it is made [WithWeakValues].
type Context struct {
	options
	shortcuts [256]atomic.Pointer[intern.Records[Storage, *Storage]] // the classes' tables, unless requests are counted
	classes   atomic.Pointer[[]*class]                               // by kind; replaced, never changed
	available atomic.Pointer[map[string]*DialectDef]                 // other than builtin; nil if none
	loaded    atomic.Pointer[map[string]*Dialect]
	names     *intern.Records[OperationName, *OperationName]
	affine    lazy[affine.Context]
	sdbm      lazy[sdbm.Context]

	// The common values, once they are used.
	integers [Unsigned + 1][len(commonWidths)]lazy[IntegerType]
	floats   [len(floats.Formats)]lazy[FloatType]
	bools    [2]lazy[IntegerAttr]

	serial   atomic.Uint64 // of the last distinct attribute
	handlers atomic.Pointer[[]*handler]

	mu         sync.Mutex // guards what follows, and the replacing of available, loaded and handlers
	registry   registry
	registered []*OperationName // of the loaded dialects, which a weak table would not keep
}

// A lazy is made on first use. Goroutines that race for it all get the same one.
type lazy[T any] struct{ atomic.Pointer[T] }

func (l *lazy[T]) get(create func() *T) *T {
	if v := l.Load(); v != nil {
		return v
	}
	l.CompareAndSwap(nil, create())
	return l.Load()
}

// common is get for a common value, whose requests are counted by making it each time.
func (l *lazy[T]) common(c *Context, create func() *T) *T {
	if c.countRequests {
		return create()
	}
	return l.get(create)
}

type options struct {
	allowUnregistered, stackTraces, printOperations, countRequests, weak bool
	pool                                                                 *Pool
}

// An Option changes a new [Context].
type Option func(*options)

// AllowUnregistered lets a context hold the operations, types and attributes of
// dialects that it does not have.
func AllowUnregistered() Option { return func(o *options) { o.allowUnregistered = true } }

// WithStackTraces has [Context.Emit] attach its caller's stack to each diagnostic.
func WithStackTraces() Option { return func(o *options) { o.stackTraces = true } }

// WithOperationNotes adds an operation's printout to each diagnostic about it.
func WithOperationNotes() Option { return func(o *options) { o.printOperations = true } }

// WithRequestCounts has [Context.Stats] count the requests that reach each kind of type
// and attribute. It makes every hit write to memory, and so slows it.
func WithRequestCounts() Option { return func(o *options) { o.countRequests = true } }

// WithWeakValues makes a context let go of a type, an attribute, a location, an identifier, an affine or
// SDBM value, or an unregistered operation name when nothing else refers to it. It needs no
// [Context.Sweep], and so no pause. A kind's Cleanup does not run for a value that goes this way.
// [intern.Table.SetWeak] tells the rest.
func WithWeakValues() Option { return func(o *options) { o.weak = true } }

// WithPool sets the limit on the parallelism of [ForEach]. Contexts that are given no
// pool share one with a place for each processor.
func WithPool(p *Pool) Option { return func(o *options) { o.pool = p } }

// NewContext returns a context that has only the builtin dialect.
func NewContext(options ...Option) *Context {
	c := new(Context)
	for _, option := range options {
		option(&c.options)
	}
	c.names = weakIf(c.weak, intern.NewRecords[OperationName, *OperationName]())
	c.classes.Store(new([]*class))
	c.loaded.Store(&map[string]*Dialect{builtinName: {ctx: c, def: &builtinDialect}})
	return c
}

// weakIf returns a new table or context, and first makes it weak if asked.
func weakIf[T interface{ SetWeak() }](weak bool, t T) T {
	if weak {
		t.SetWeak()
	}
	return t
}

// Affine returns the context of c's affine expressions, maps and sets.
func (c *Context) Affine() *affine.Context {
	return c.affine.get(func() *affine.Context { return weakIf(c.weak, affine.NewContext()) })
}

// SDBM returns the context of c's SDBM expressions.
func (c *Context) SDBM() *sdbm.Context {
	return c.sdbm.get(func() *sdbm.Context { return weakIf(c.weak, sdbm.NewContext()) })
}
