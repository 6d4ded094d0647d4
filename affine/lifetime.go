package affine

import "github.com/irintern/irintern/intern"

// A Value is an [Expr], a [Map] or a [Set].
type Value interface {
	Context() *Context
	Erased() bool
	String() string

	erase(*Context) bool
	mark(*Context, *intern.Marks)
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

func (e Expr) mark(c *Context, to *intern.Marks) { c.exprs[e.n.kind].Mark(to, e.n, nil) }
func (m Map) mark(c *Context, to *intern.Marks)  { c.maps.Mark(to, m.n, nil) }
func (s Set) mark(c *Context, to *intern.Marks)  { c.sets.Mark(to, s.n, nil) }

// SetWeak makes c let go of a value when nothing else refers to it, as [intern.Table.SetWeak] tells.
// It must be called before c is shared, and panics after its first value.
func (c *Context) SetWeak() {
	if c.Stats() != (Stats{}) {
		panic("affine: SetWeak must be called before the context's first value is made")
	}
	c.maps.SetWeak()
	c.sets.SetWeak()
	for table := range c.exprTables {
		table.SetWeak()
	}
}

// SetFreeing says that c will erase or sweep its values, as [intern.Table.SetFreeing] tells. Call it before c's
// first value, and all the memory of those that go comes back.
func (c *Context) SetFreeing() {
	c.maps.SetFreeing()
	c.sets.SetFreeing()
	for table := range c.exprTables {
		table.SetFreeing()
	}
}

// Sweep erases every value that no root reaches, and returns their number and
// size. Pause other goroutines' use of c first: otherwise a value that one has
// just been given may be erased, though nothing is corrupted.
func (c *Context) Sweep(roots ...Value) (freed Stats) {
	var marks intern.Marks
	for _, root := range roots {
		if root != nil && root.Context() == c {
			root.mark(c, &marks)
		}
	}
	freed.Maps = c.maps.Sweep(func(n *mapNode) bool { return c.maps.Marked(&marks, n) })
	freed.Sets = c.sets.Sweep(func(n *setNode) bool { return c.sets.Marked(&marks, n) })
	for table := range c.exprTables {
		freed.Exprs = freed.Exprs.Add(table.Sweep(func(n *node) bool {
			return table.Marked(&marks, n) || !n.binary() && c.direct(n.kind, n.number()) != nil
		}))
	}
	return freed
}

// Stats counts each kind of value.
type Stats struct{ Exprs, Maps, Sets intern.Stats }

// Stats returns c's statistics.
func (c *Context) Stats() Stats {
	s := Stats{Maps: c.maps.Stats(), Sets: c.sets.Stats()}
	for table := range c.exprTables {
		s.Exprs = s.Exprs.Add(table.Stats())
	}
	return s
}
