package ir

import (
	"slices"
	"strings"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/sdbm"
)

// Erase removes v from c, runs its kind's cleanup, and reports whether this call did so.
// The common values that c caches refuse.
//
// An erased value can still be read, and held by others, old or new. Those differ from the
// values that are built on its successor.
func (c *Context) Erase(v Interned) bool {
	s := storageOf(v)
	if c.own(s) != nil || s.flags&permanent != 0 {
		return false
	}
	if !c.erases.Load() { // or goroutines that erase would keep writing to one cache line
		c.erases.Store(true)
	}
	return s.class().records.Erase(s)
}

// A Root is what [Context.Sweep] keeps: an [Interned], an *[Operation], an *[OperationName],
// an [affine.Value] or an [sdbm.Expr].
type Root interface {
	Erased() bool
	String() string
}

// Sweep erases every value that no root reaches, affine and SDBM ones included, and returns
// what it freed of each kind. Cached values, registered operation names and the values that
// dialects pin are roots too. A function reference reaches its target. Sweep also frees the
// unregistered operation names that no root reaches, which are of no kind and are not reported.
//
// Pause other goroutines' use of c first: otherwise a value that one has just been given
// may be erased, though nothing is corrupted.
func (c *Context) Sweep(roots ...Root) []KindStats {
	c.freeing.Store(true) // for the kinds that have no table yet
	c.erases.Store(true)
	m := marker{operations: map[*Operation]bool{}}
	c.mu.Lock()
	var pins []*Storage
	for _, d := range c.loadedDialects() {
		pins = append(pins, d.pins...)
	}
	c.mu.Unlock()
	for _, s := range pins {
		m.value(s)
	}
	for _, cl := range c.allClasses() {
		if cl != nil && cl.kind.mutable { // a singleton always stays, and so must its mutable part
			singleton, _ := cl.records.Lookup(nil, nil)
			m.value(singleton)
		}
	}
	m.pending = append(m.pending, roots...)
	for len(m.pending) > 0 {
		root := m.pending[len(m.pending)-1]
		m.pending = m.pending[:len(m.pending)-1]
		m.root(root)
	}
	c.sweepNames(&m)
	freed := c.tally(
		func(cl *class) KindStats {
			return KindStats{Stats: cl.records.Sweep(func(s *Storage) bool {
				return cl.records.Marked(&m.marks, s) || s.flags&permanent != 0
			})}
		},
		func(a *affine.Context) affine.Stats { return a.Sweep(m.affine...) },
		func(s *sdbm.Context) intern.Stats { return s.Sweep(m.sdbm...) })
	return slices.DeleteFunc(freed, func(k KindStats) bool { return k.Values == 0 })
}

// sweepNames erases the unregistered names that are not marked, and marks the identifiers of the rest.
func (c *Context) sweepNames(m *marker) {
	c.mu.Lock() // or a name could be erased while it is being registered
	c.names.Sweep(func(n *OperationName) bool { return n.IsRegistered() || c.names.Marked(&m.marks, n) })
	c.mu.Unlock()
	if cl := c.classOf(identifierKind); cl != nil {
		for name := range c.names.All() {
			id, _ := cl.records.Lookup(nil, []byte(name.String()))
			m.value(id)
		}
	}
}

// A marker follows roots through all that is not a record's child: operations, and parameters.
type marker struct {
	pending    []Root
	marks      intern.Marks
	operations map[*Operation]bool
	affine     []affine.Value
	sdbm       []sdbm.Expr
}

func (m *marker) root(root Root) {
	switch root := root.(type) {
	case Interned:
		m.value(storageOf(root))
	case affine.Value:
		m.affine = append(m.affine, root)
	case sdbm.Expr:
		m.sdbm = append(m.sdbm, root)
	case *OperationName:
		if root != nil {
			root.ctx.names.Mark(&m.marks, root, nil)
		}
	case *Operation:
		if root == nil || m.operations[root] {
			return
		}
		m.operations[root] = true
		m.root(root.name)
		m.value(root.loc)
		m.value(root.madeLocation())
		root.eachValue(m.value)
		for nested := range root.children() {
			m.pending = append(m.pending, nested)
		}
	}
}

func (m *marker) value(s *Storage) {
	if s == nil {
		return
	}
	s.class().records.Mark(&m.marks, s, func(s *Storage) {
		if root, ok := s.Param().(Root); ok {
			m.pending = append(m.pending, root)
		}
		for _, child := range s.partChildren() {
			m.pending = append(m.pending, child)
		}
	})
}

// KindStats describes the values of one kind, such as "builtin.string_attr" or "affine.map".
type KindStats struct {
	Kind string
	intern.Stats
	// Requests is the number of times that a constructor asked the kind for a value. It is
	// zero without [WithRequestCounts], and for the affine and SDBM kinds.
	Requests int64
}

// Stats describes each kind that has had a value, in order of name.
func (c *Context) Stats() []KindStats {
	return c.tally(func(cl *class) KindStats {
		k := KindStats{Stats: cl.records.Stats()}
		if cl.requests != nil {
			k.Requests = cl.requests.Value()
		}
		return k
	}, (*affine.Context).Stats, (*sdbm.Context).Stats)
}

func (c *Context) tally(ofClass func(*class) KindStats, ofAffine func(*affine.Context) affine.Stats, ofSDBM func(*sdbm.Context) intern.Stats) (all []KindStats) {
	for _, cl := range c.allClasses() {
		if cl != nil {
			k := ofClass(cl)
			k.Kind = cl.kind.name
			all = append(all, k)
		}
	}
	if a := c.affine.Load(); a != nil {
		s := ofAffine(a)
		all = append(all, KindStats{Kind: "affine.expr", Stats: s.Exprs}, KindStats{Kind: "affine.map", Stats: s.Maps}, KindStats{Kind: "affine.set", Stats: s.Sets})
	}
	if s := c.sdbm.Load(); s != nil {
		all = append(all, KindStats{Kind: "sdbm.expr", Stats: ofSDBM(s)})
	}
	slices.SortStableFunc(all, func(a, b KindStats) int { return strings.Compare(a.Kind, b.Kind) })
	return slices.DeleteFunc(all, func(k KindStats) bool { return k.Stats == intern.Stats{} })
}
