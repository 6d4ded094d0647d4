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
// The zero Context is what [NewContext] returns with no options.
type Context struct {
	countRequests, weak bool
	freeing             atomic.Bool              // it is made WithFreeing, or has been swept
	erases              atomic.Bool              // set before the first value is erased
	settings            atomic.Pointer[Settings] // nil for the default ones

	shortcuts [256]atomic.Pointer[intern.Records[Storage, *Storage]] // the classes' tables, unless requests are counted
	classes   atomic.Pointer[[]atomic.Pointer[class]]                // by kind; replaced by a longer list if need be
	available atomic.Pointer[[]*DialectDef]                          // other than builtin; nil if none. It is replaced, never changed
	loaded    lazy[[]*Dialect]                                       // likewise, but builtin is the first
	names     intern.Records[OperationName, *OperationName]
	affine    lazy[affine.Context]
	sdbm      lazy[sdbm.Context]

	addingClass sync.Mutex // guards changes to classes

	// firstNames has, for each quick hash, the first registered name that was asked for. It spares most operations a search
	// of names. No name evicts another, so goroutines that share it do not keep writing to it.
	firstNames [128]atomic.Pointer[OperationName]
	// madeUnregistered says that some name had no definition when it was made, so a dialect's load must look for it.
	madeUnregistered atomic.Bool

	// The common values, once they are used.
	integers  [Unsigned + 1][len(commonWidths)]lazy[IntegerType]
	floats    [len(floats.Formats)]lazy[FloatType]
	bools     [2]lazy[IntegerAttr]
	index     lazy[IndexType]
	noEntries lazy[DictionaryAttr]

	serial   atomic.Uint64 // of the last distinct attribute
	handlers atomic.Pointer[[]*handler]

	mu       sync.Mutex // guards what follows, and the replacing of available, loaded and handlers
	registry registry
	extended []*OperationName // that extensions define, which a weak table would not keep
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
	if v := l.Load(); v != nil {
		return v
	}
	if c.countRequests {
		return create()
	}
	return l.get(create)
}

// NewContext returns a context that has only the builtin dialect.
func NewContext(choices ...Option) *Context {
	var o options
	for _, choose := range choices {
		choose(&o)
	}
	c := &Context{countRequests: o.countRequests, weak: o.weak}
	c.settings.Store(&o.Settings)
	c.freeing.Store(o.freeing)
	withLifetime(c, &c.names)
	return c
}

// withLifetime returns a new table or context of c's, and first tells it how its values are to go.
func withLifetime[T interface {
	SetWeak()
	SetFreeing()
}](c *Context, t T) T {
	if c.weak {
		t.SetWeak()
	}
	if c.freeing.Load() {
		t.SetFreeing()
	}
	return t
}

// Affine returns the context of c's affine expressions, maps and sets.
func (c *Context) Affine() *affine.Context {
	if a := c.affine.Load(); a != nil {
		return a
	}
	return c.firstAffine()
}

// firstAffine is apart so that Affine can be inlined.
func (c *Context) firstAffine() *affine.Context {
	return c.affine.get(func() *affine.Context { return withLifetime(c, affine.NewContext()) })
}

// SDBM returns the context of c's SDBM expressions.
func (c *Context) SDBM() *sdbm.Context {
	return c.sdbm.get(func() *sdbm.Context { return withLifetime(c, sdbm.NewContext()) })
}
