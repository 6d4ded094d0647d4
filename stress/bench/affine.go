package bench

import (
	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/sdbm"
)

var (
	affineSumKind = kind{name: "affine-sum", ours: inGo(Ours, true, openAffineSums), inMLIR: true}
	affineMapKind = kind{name: "affine-map", ours: inGo(Ours, true, openAffineMaps), inMLIR: true}
	sdbmKind      = kind{name: "sdbm", ours: inGo(Ours, true, openDifferences)}
)

// A grid gives each key two children, which are made before anything is measured.
type grid[T any] struct{ columns, rows []T }

const gridWidth = 1024

// newGrid numbers the children of each side from 2, so that none is trivial.
func newGrid[T any](keys int, child func(side int, n int64) T) (g grid[T]) {
	for i := range int64(gridWidth) {
		g.columns = append(g.columns, child(0, i+2))
	}
	for i := range int64(keys/gridWidth + 1) {
		g.rows = append(g.rows, child(1, i+2))
	}
	return g
}

func (g *grid[T]) at(key uint32) (T, T) { return g.columns[key%gridWidth], g.rows[key/gridWidth] }

func multiples(c *affine.Context, keys int) grid[affine.Expr] {
	return newGrid(keys, func(side int, n int64) affine.Expr { return c.Dim(side).Mul(c.Const(n)) })
}

// openAffineSums makes d0 * a + d1 * b.
func openAffineSums(keys int) table[affine.Expr] {
	c := affine.NewContext()
	g := multiples(c, keys)
	return table[affine.Expr]{
		intern: func(s stream, out []affine.Expr) {
			for i := range out {
				a, b := g.at(s.keys[i])
				out[i] = a.Add(b)
			}
		},
		erase: eraseEach(func(h affine.Expr) bool { return c.Erase(h) }),
		holds: func(h affine.Expr, s *stream, i int) bool {
			a, b := g.at(s.keys[i])
			l, r := h.Operands()
			return l == a && r == b
		},
	}
}

// openAffineMaps makes (d0, d1) -> (d0 * a, d1 * b).
func openAffineMaps(keys int) table[affine.Map] {
	c := affine.NewContext()
	g := multiples(c, keys)
	return table[affine.Map]{
		intern: func(s stream, out []affine.Map) {
			for i := range out {
				a, b := g.at(s.keys[i])
				out[i] = c.Map(2, 0, a, b)
			}
		},
		erase: eraseEach(func(h affine.Map) bool { return c.Erase(h) }),
		holds: func(h affine.Map, s *stream, i int) bool {
			a, b := g.at(s.keys[i])
			return h.Result(0) == a && h.Result(1) == b
		},
	}
}

// openDifferences makes d0 # a - d1 # b.
func openDifferences(keys int) table[sdbm.Expr] {
	c := sdbm.NewContext()
	g := newGrid(keys, func(side int, n int64) sdbm.Expr { return c.Dim(side).Stripe(n) })
	return table[sdbm.Expr]{
		intern: func(s stream, out []sdbm.Expr) {
			for i := range out {
				a, b := g.at(s.keys[i])
				out[i] = a.Sub(b)
			}
		},
		erase: eraseEach(c.Erase),
		holds: func(h sdbm.Expr, s *stream, i int) bool {
			a, b := g.at(s.keys[i])
			plus, minus, _ := h.Parts()
			return plus == a && minus == b
		},
	}
}
