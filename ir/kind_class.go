package ir

import (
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
	plain     bool // its requests are not counted, and its values have no state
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

// intern returns the value of a key that has no parameter.
func (cl *class) intern(data []byte, children []*Storage) (*Storage, error) {
	if !cl.kind.hasState() {
		return cl.records.Intern(children, data, func(s *Storage) error { return cl.build(s, children) })
	}
	// A table lets a node have an owner of its own only if its key has a further comparison.
	equal := func(*Storage) bool { return true }
	return cl.records.InternFunc(children, data, equal, func(s *Storage) error { return cl.ownCopy().buildOwn(s, children) })
}

// build completes a new value that has some children, and checks it.
func (cl *class) build(s *Storage, children []*Storage) error {
	var flags flags
	var deepest uint16
	for _, child := range children {
		if child == nil {
			return errNil
		}
		owner, made := child.record.Owner().(*class)
		if !made {
			return errNil
		}
		if owner.ctx != cl.ctx {
			return errForeign
		}
		deepest = max(deepest, child.depth)
		flags |= child.flags
	}
	if deepest == MaxDepth {
		return errDeep
	}
	k := cl.kind
	s.flags = k.flags | flags&inherited
	if len(children) > 0 {
		s.depth = deepest + 1
	} else if s.data() == "" {
		s.flags |= permanent
	}
	if k.verify != nil {
		if err := k.verify(s); err != nil {
			return err
		}
	}
	if k.native != nil {
		s.native = k.native(s)
	}
	if k.cached != nil && k.cached(s) {
		s.flags |= permanent
	}
	return nil
}

// buildOwn is build for a value that has cl to itself.
func (cl *class) buildOwn(s *Storage, children []*Storage) error {
	s.record.SetOwner(cl)
	err := cl.build(s, children)
	s.flags |= hasMore
	return err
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
	if classes := c.classes.Load(); classes != nil && uint(k.index) < uint(len(*classes)) {
		return (*classes)[k.index].Load()
	}
	return nil
}

// allClasses returns the class of each kind, or nil for one that has not been used.
func (c *Context) allClasses() (all []*class) {
	if classes := c.classes.Load(); classes != nil {
		all = make([]*class, len(*classes))
		for i := range all {
			all[i] = (*classes)[i].Load()
		}
	}
	return all
}

// addClass returns the kind's class, and makes it unless another goroutine has done so first.
func (c *Context) addClass(k *kind, d *Dialect) *class {
	c.addingClass.Lock()
	defer c.addingClass.Unlock()
	if cl := c.classOf(k); cl != nil {
		return cl
	}
	cl := &class{ctx: c, kind: k, dialect: d, records: withLifetime(c, intern.NewRecords[Storage, *Storage]())}
	cl.plain = !c.countRequests && !k.hasState()
	cl.records.SetOwner(cl)
	cl.records.SetCleanup(k.cleanup)
	if c.countRequests {
		cl.requests = xsync.NewCounter()
	}
	c.placeOfClass(k).Store(cl)
	if !c.countRequests && k.shortcut != 0 {
		c.shortcuts[k.shortcut].Store(cl.records)
	}
	return cl
}

// placeOfClass returns the kind's place among c's classes. If there is none yet, it makes one for the kind and for the
// others that most programs have. The caller holds addingClass.
func (c *Context) placeOfClass(k *kind) *atomic.Pointer[class] {
	if classes := c.classes.Load(); classes != nil && k.index < len(*classes) {
		return &(*classes)[k.index]
	}
	const commonKinds = 64
	classes := make([]atomic.Pointer[class], max(k.index+1, commonKinds))
	for i, cl := range c.allClasses() {
		classes[i].Store(cl)
	}
	c.classes.Store(&classes)
	return &classes[k.index]
}
