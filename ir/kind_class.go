package ir

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/puzpuzpuz/xsync/v3"

	"github.com/irintern/irintern/intern"
)

// A class is what one context has of one kind. Most values of the kind share it. A value with a parameter or a state
// keeps those in its own copy of the class, so that other values need no fields for them.
type class struct {
	ctx       *Context
	kind      *kind
	dialect   *Dialect
	records   *intern.Records[Storage, *Storage]
	builder   func(*Storage) error // the method build, bound once so that a call allocates nothing
	singleton atomic.Pointer[Storage]
	requests  *xsync.Counter // nil unless they are counted

	hashed bool // the data ends in the hash of param
	param  atomic.Pointer[any]
	state  *state // of a value whose kind is mutable, or has an Init
}

// A state is what can change in a value.
type state struct {
	initialized sync.Once
	part        atomic.Pointer[mutablePart]
}

// ownCopy returns a class for one value.
func (cl *class) ownCopy() *class {
	own := &class{ctx: cl.ctx, kind: cl.kind, dialect: cl.dialect, records: cl.records}
	if cl.kind.hasState() {
		own.state = new(state)
	}
	return own
}

func (k *kind) hasState() bool { return k.mutable || k.init != nil }

// equal returns the further comparison of the kind's keys, or nil. A value with a state needs one, though it
// compares nothing: a table lets only such a node have an owner of its own.
func (k *kind) equal() func(*Storage) bool {
	if k.hasState() {
		return func(*Storage) bool { return true }
	}
	return nil
}

// build completes a new value, and checks it.
func (cl *class) build(s *Storage) error {
	flags, depth := cl.kind.flags, uint16(0)
	for i := range s.len() {
		child := s.child(i)
		if child == nil {
			return errNil
		}
		if owner, made := child.record.Owner().(*class); !made || owner.ctx != cl.ctx {
			return cl.ctx.own(child)
		}
		if child.depth == MaxDepth {
			return errDeep
		}
		depth = max(depth, child.depth+1)
		flags |= child.flags & inherited
	}
	s.flags, s.depth = flags, depth
	if cl.kind.verify != nil {
		if err := cl.kind.verify(s); err != nil {
			return err
		}
	}
	if cl.kind.native != nil {
		s.native = cl.kind.native(s)
	}
	if depth == 0 && s.data() == "" || cl.kind.cached != nil && cl.kind.cached(s) {
		s.flags |= permanent
	}
	return nil
}

// buildOwn is build for a value that has cl to itself.
func (cl *class) buildOwn(s *Storage) error {
	s.record.SetOwner(cl)
	return cl.build(s)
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
	if classes := c.allClasses(); k.index < len(classes) {
		return classes[k.index]
	}
	return nil
}

// allClasses returns the class of each kind, or nil for one that has not been used.
func (c *Context) allClasses() []*class {
	if classes := c.classes.Load(); classes != nil {
		return *classes
	}
	return nil
}

// addClass returns the kind's class, and makes it unless another goroutine does so first.
func (c *Context) addClass(k *kind, d *Dialect) *class {
	cl := &class{ctx: c, kind: k, dialect: d, records: withLifetime(c, intern.NewRecords[Storage, *Storage]())}
	cl.builder = cl.build
	if k.hasState() {
		cl.builder = func(s *Storage) error { return cl.ownCopy().buildOwn(s) }
	}
	cl.records.SetOwner(cl)
	cl.records.SetCleanup(k.cleanup)
	if c.countRequests {
		cl.requests = xsync.NewCounter()
	}
	for c.classOf(k) == nil {
		old := c.classes.get(func() *[]*class { return new([]*class) })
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
