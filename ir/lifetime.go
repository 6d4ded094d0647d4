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
	return c.own(s) == nil && s.flags&permanent == 0 && s.class.records.Erase(s)
}

// A Root is what [Context.Sweep] keeps: an [Interned], an *[Operation], an [affine.Value] or
// an [sdbm.Expr].
type Root interface {
	Erased() bool
	String() string
}

// Sweep erases every value that no root reaches, affine and SDBM ones included, and returns
// what it freed of each kind. Cached values, the names of operations and the values that
// dialects pin are roots too. A function reference reaches its target.
//
// Pause other goroutines' use of c first: otherwise a value that one has just been given
// may be erased, though nothing is corrupted.
func (c *Context) Sweep(roots ...Root) []KindStats {
	m := marker{values: visited{}, operations: map[*Operation]bool{}}
	c.mu.Lock()
	var pins []*Storage
	for _, d := range *c.loaded.Load() {
		pins = append(pins, d.pins...)
	}
	c.mu.Unlock()
	for _, s := range pins {
		m.value(s)
	}
	if cl := c.classOf(identifierKind); cl != nil {
		for name := range c.names.All() {
			id, _ := cl.records.Lookup(nil, []byte(name.String()))
			m.value(id)
		}
	}
	for m.pending = append(m.pending, roots...); len(m.pending) > 0; {
		root := m.pending[len(m.pending)-1]
		m.pending = m.pending[:len(m.pending)-1]
		m.root(root)
	}
	freed := c.tally(
		func(cl *class) KindStats {
			return KindStats{Stats: cl.records.Sweep(func(s *Storage) bool {
				_, reached := m.values[s]
				return reached || s.flags&permanent != 0
			})}
		},
		func(a *affine.Context) affine.Stats { return a.Sweep(m.affine...) },
		func(s *sdbm.Context) intern.Stats { return s.Sweep(m.sdbm...) })
	return slices.DeleteFunc(freed, func(k KindStats) bool { return k.Values == 0 })
}

type marker struct {
	pending    []Root
	values     visited
	operations map[*Operation]bool
	affine     []affine.Value
	sdbm       []sdbm.Expr
}

func (m *marker) root(root Root) {
	switch root := root.(type) {
	case Interned:
		m.value(root.storage())
	case affine.Value:
		m.affine = append(m.affine, root)
	case sdbm.Expr:
		m.sdbm = append(m.sdbm, root)
	case *Operation:
		if root == nil || m.operations[root] {
			return
		}
		m.operations[root] = true
		root.eachValue(m.value)
		for nested := range root.children() {
			m.pending = append(m.pending, nested)
		}
	}
}

func (m *marker) value(s *Storage) {
	m.values.walk(s, func(s *Storage) bool {
		if root, ok := s.Param().(Root); ok {
			m.pending = append(m.pending, root)
		}
		return true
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
	for _, cl := range *c.classes.Load() {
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
