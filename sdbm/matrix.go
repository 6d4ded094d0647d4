package sdbm

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
)

// MaxTerms is the most distinct terms in a [Matrix], those inside stripes included.
// Closing one takes time in the cube of their number.
const MaxTerms = 512

// A Matrix is an immutable conjunction of constraints: an upper bound on the
// difference of each pair of its terms, and of each term and zero.
//
// A stripe is a temporary variable, tied to its operand x only by
// 0 <= x - x # C <= C - 1. So with no stripes, [Matrix.Bounds] and [Matrix.IsEmpty]
// are exact. With stripes they are safe: a bound may be loose, and a matrix with no
// point may not be found empty. [Matrix.Contains] is always exact.
//
// Only [Context.Matrix] makes one: the zero Matrix cannot be used.
type Matrix struct {
	ctx    *Context
	terms  []*node // the first is nil, for zero
	index  map[*node]int
	bounds []wide // row i, column j bounds terms[i] - terms[j]
	closed func() *Matrix
}

// Matrix returns the matrix of the constraints e <= 0 for each of inequalities, and
// e == 0 for each of equalities.
func (c *Context) Matrix(inequalities, equalities []Expr) *Matrix {
	return must(c.TryMatrix(inequalities, equalities))
}

// TryMatrix is Matrix with an error.
func (c *Context) TryMatrix(inequalities, equalities []Expr) (*Matrix, error) {
	index := map[*node]int{nil: 0}
	all := slices.Concat(inequalities, equalities)
	for _, e := range all {
		if err := c.own(e); err != nil {
			return nil, err
		}
		p := e.n.parts()
		for _, term := range [...]*node{p.plus, p.minus} {
			for _, seen := index[term]; !seen; _, seen = index[term] {
				index[term] = 0
				if term.kind == Stripe {
					term = term.At(0).parts().plus
				}
			}
		}
		if len(index)-1 > MaxTerms {
			return nil, pastLimit("a matrix may have at most %d terms", MaxTerms)
		}
	}
	terms := slices.SortedFunc(maps.Keys(index), compareTerms)
	for i, term := range terms {
		index[term] = i
	}
	m := (&Matrix{ctx: c, terms: terms, index: index}).withImpliedBounds()
	for i, e := range all {
		p := e.n.parts()
		m.tighten(p.plus, p.minus, widen(p.offset).neg())
		if i >= len(inequalities) {
			m.tighten(p.minus, p.plus, widen(p.offset))
		}
	}
	m.closed = sync.OnceValue(m.close)
	return m, nil
}

func (c *Context) own(e Expr) error {
	switch e.Context() {
	case nil:
		return errZero
	case c:
		return nil
	}
	return errForeign
}

// compareTerms orders zero, dimensions, symbols and stripes, by their structure.
func compareTerms(a, b *node) int {
	switch {
	case a == b:
		return 0
	case a == nil:
		return -1
	case b == nil:
		return 1
	case a.kind != Stripe || a.depth != b.depth:
		return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.kind, b.kind), cmp.Compare(a.number(), b.number()))
	}
	x, y := a.At(0).parts(), b.At(0).parts()
	return cmp.Or(compareTerms(x.plus, y.plus), cmp.Compare(x.offset, y.offset), cmp.Compare(a.number(), b.number()))
}

// withImpliedBounds returns a matrix of m's terms that says only what their being
// stripes implies.
func (m *Matrix) withImpliedBounds() *Matrix {
	n := len(m.terms)
	implied := &Matrix{ctx: m.ctx, terms: m.terms, index: m.index, bounds: slices.Repeat([]wide{unbounded}, n*n)}
	for _, term := range m.terms {
		implied.tighten(term, term, wide{})
		if term != nil && term.kind == Stripe {
			x, above, below := term.distance()
			implied.tighten(term, x, above)
			implied.tighten(x, term, below)
		}
	}
	return implied
}

// distance returns the term inside a stripe, and the most that the stripe can be
// above it and below it.
func (n *node) distance() (x *node, above, below wide) {
	p := n.At(0).parts()
	return p.plus, widen(p.offset), widen(n.number() - 1).sub(widen(p.offset))
}

func (m *Matrix) at(i, j int) wide { return m.bounds[i*len(m.terms)+j] }

func (m *Matrix) tighten(plus, minus *node, bound wide) {
	if cell := &m.bounds[m.index[plus]*len(m.terms)+m.index[minus]]; bound.less(*cell) {
		*cell = bound
	}
}

// Close returns the matrix with the same points in which every bound is as tight as
// the others make it. If m is found empty, that is the matrix of 1 <= 0.
func (m *Matrix) Close() *Matrix { return m.closed() }

// close finds shortest paths, and stops at the first negative cycle, past which
// their lengths would grow without limit.
func (m *Matrix) close() *Matrix {
	n := len(m.terms)
	c := &Matrix{ctx: m.ctx, terms: m.terms, index: m.index, bounds: slices.Clone(m.bounds)}
	c.closed = func() *Matrix { return c }
	for k := range n {
		via := c.bounds[k*n:][:n]
		for i := range n {
			row, toK := c.bounds[i*n:][:n], c.at(i, k)
			if toK == unbounded {
				continue
			}
			for j, fromK := range via {
				if path := toK.add(fromK); fromK != unbounded && path.less(row[j]) {
					row[j] = path
				}
			}
			if row[i].less(wide{}) {
				c.terms, c.index, c.bounds = []*node{nil}, map[*node]int{nil: 0}, []wide{widen(-1)}
				return c
			}
		}
	}
	return c
}

// IsEmpty reports whether m is found to hold no point.
func (m *Matrix) IsEmpty() bool { return m.Close().at(0, 0).less(wide{}) }

// IsExact reports whether m has no stripes, which makes its answers exact.
func (m *Matrix) IsExact() bool {
	last := m.terms[len(m.terms)-1]
	return last == nil || last.kind != Stripe
}

// Bounds returns the least and the greatest value that e may have in m. They are
// clamped to int64, whose two ends stand for no bound. If m is found empty, least is
// above greatest. The terms of e need not be in m.
func (m *Matrix) Bounds(e Expr) (least, greatest int64, err error) {
	if err := m.ctx.own(e); err != nil {
		return 0, 0, err
	}
	if m.IsEmpty() {
		return math.MaxInt64, math.MinInt64, nil
	}
	least, greatest = math.MinInt64, math.MaxInt64
	p := e.n.parts()
	if bound := m.Close().upper(p.minus, p.plus); bound != unbounded {
		least = clamp(widen(p.offset).sub(bound))
	}
	if bound := m.Close().upper(p.plus, p.minus); bound != unbounded {
		greatest = clamp(widen(p.offset).add(bound))
	}
	return least, greatest, nil
}

func clamp(x wide) int64 {
	if small, fits := x.int64(); fits {
		return small
	}
	return math.MaxInt64 ^ x.high>>63
}

// upper bounds plus - minus in a closed matrix. A stripe that it does not have gives
// way to the term inside, the deeper one first, so that the two meet if they can.
func (m *Matrix) upper(plus, minus *node) wide {
	var slack wide
	for plus != minus {
		i, hasPlus := m.index[plus]
		j, hasMinus := m.index[minus]
		var step wide
		switch {
		case hasPlus && hasMinus && m.at(i, j) != unbounded:
			return slack.add(m.at(i, j))
		case !hasPlus && plus.kind == Stripe && (hasMinus || plus.depth >= minus.depth):
			plus, step, _ = plus.distance()
		case !hasMinus && minus.kind == Stripe:
			minus, _, step = minus.distance()
		default:
			return unbounded
		}
		slack = slack.add(step)
	}
	return slack
}

// Contains reports whether a point meets every constraint.
func (m *Matrix) Contains(dims, symbols []int64) (bool, error) {
	values := make([]wide, len(m.terms))
	for i, term := range m.terms {
		var err error
		values[i], err = term.value(dims, symbols)
		if err != nil {
			return false, err
		}
	}
	for i, x := range values {
		for j, y := range values {
			if m.at(i, j).less(x.sub(y)) {
				return false, nil
			}
		}
	}
	return true, nil
}

// Constraints returns expressions from which [Context.Matrix] would build a matrix
// with the same points. The bounds that stripes imply are left out.
func (m *Matrix) Constraints() (inequalities, equalities []Expr) {
	implied := m.withImpliedBounds()
	stated := func(i, j int) bool { return m.at(i, j).less(implied.at(i, j)) }
	for i, plus := range m.terms {
		for j, minus := range m.terms {
			offset, fits := m.at(i, j).neg().int64()
			_, reverseFits := m.at(j, i).neg().int64()
			e := parts{plus, minus, offset}
			switch pinned := i != j && m.at(i, j).neg() == m.at(j, i); {
			case pinned && (fits || reverseFits):
				// Once for the pair, with the earlier term added if that can be.
				first := j == 0 || i != 0 && i < j
				if (stated(i, j) || stated(j, i)) && fits && (first || !reverseFits) {
					equalities = append(equalities, m.ctx.join(e))
				}
			case !stated(i, j):
			case fits || m.at(i, j).less(wide{}):
				// Only closing makes a bound that does not fit. The other bounds imply
				// it, except for the one that it replaced, which is within int64.
				e.offset = clamp(m.at(i, j).neg())
				inequalities = append(inequalities, m.ctx.join(e))
			}
		}
	}
	return inequalities, equalities
}

// String returns a table with a row and a column for zero and for each term. A cell
// bounds its row minus its column. Stripes are named t0, t1, and so on, below.
func (m *Matrix) String() string {
	var text, legend strings.Builder
	names, stripes := make([]string, len(m.terms)), 0
	for i, term := range m.terms {
		switch {
		case term == nil:
			names[i] = "0"
		case term.kind == Stripe:
			names[i], stripes = fmt.Sprint("t", stripes), stripes+1
			fmt.Fprintf(&legend, "%s = %v\n", names[i], Expr{term})
		default:
			names[i] = Expr{term}.String()
		}
	}
	table := tabwriter.NewWriter(&text, 0, 0, 1, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "\t%s\t\n", strings.Join(names, "\t"))
	for i, name := range names {
		fmt.Fprint(table, name, "\t")
		for j := range names {
			if m.at(i, j) == unbounded {
				fmt.Fprint(table, "inf\t")
			} else {
				fmt.Fprint(table, m.at(i, j), "\t")
			}
		}
		fmt.Fprintln(table)
	}
	table.Flush()
	return text.String() + legend.String()
}
