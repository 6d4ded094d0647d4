package affine

import "github.com/irintern/irintern/intern"

// A Value is an [Expr], a [Map] or a [Set].
type Value interface {
	Context() *Context
	Erased() bool
	String() string

	erase(*Context) bool
	mark(*marks)
}

// Erase removes v from c, and reports whether this call did so. Small dimensions,
// symbols and constants stay. An erased value can still be read and built on, but
// it differs from the value that the same arguments give afterwards.
func (c *Context) Erase(v Value) bool { return v != nil && v.Context() == c && v.erase(c) }

func (e Expr) erase(c *Context) bool {
	return (e.n.binary() || c.direct(e.n.kind, e.n.number()) == nil) && c.exprs[e.n.kind].Erase(e.n)
}

func (m Map) erase(c *Context) bool { return c.maps.Erase(m.n) }
func (s Set) erase(c *Context) bool { return c.sets.Erase(s.n) }

type marks struct {
	exprs visited
	lists map[Value]bool
}

func (e Expr) mark(m *marks) { m.exprs.walk(e.n, func(*node) bool { return true }) }

func (m Map) mark(to *marks) { to.list(m, m.n.Len(), m.n.At) }
func (s Set) mark(to *marks) { to.list(s, s.n.Len(), s.n.At) }

func (m *marks) list(v Value, n int, at func(int) Expr) {
	if !m.lists[v] {
		m.lists[v] = true
		for i := range n {
			at(i).mark(m)
		}
	}
}

// Sweep erases every value that no root reaches, and returns their number and
// size. Pause other goroutines' use of c first: otherwise a value that one has
// just been given may be erased, though nothing is corrupted.
func (c *Context) Sweep(roots ...Value) (freed Stats) {
	m := marks{visited{}, map[Value]bool{}}
	for _, root := range roots {
		if root != nil && root.Context() == c {
			root.mark(&m)
		}
	}
	freed.Maps = c.maps.Sweep(func(n *mapNode) bool { return m.lists[Map{n}] })
	freed.Sets = c.sets.Sweep(func(n *setNode) bool { return m.lists[Set{n}] })
	for _, table := range c.exprs[Dim:] {
		freed.Exprs = freed.Exprs.Add(table.Sweep(func(n *node) bool {
			_, reached := m.exprs[n]
			return reached || !n.binary() && c.direct(n.kind, n.number()) != nil
		}))
	}
	return freed
}

// Stats counts each kind of value.
type Stats struct{ Exprs, Maps, Sets intern.Stats }

// Stats returns c's statistics.
func (c *Context) Stats() Stats {
	s := Stats{Maps: c.maps.Stats(), Sets: c.sets.Stats()}
	for _, table := range c.exprs[Dim:] {
		s.Exprs = s.Exprs.Add(table.Stats())
	}
	return s
}
