// Package sdbm interns striped difference-bound expressions, and solves matrices
// of constraints on them.
//
// A stripe, x # C, is x - x mod C for a constant C > 0. A term is a dimension, a
// symbol, or a stripe of a term plus a constant. An expression is at most one
// term, minus at most one other, plus a constant; each has one form, so two live
// [Expr]s of a [Context] are == exactly when those parts are.
//
// Everything here is safe from any number of goroutines, and a hit allocates
// nothing. A function that can be given invalid arguments has a Try twin, which
// returns the error that the plain one panics with.
package sdbm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/intern"
)

// MaxDepth is the most stripes that may be nested.
const MaxDepth = 1 << 14

// Errors that a caller may want to tell apart, with [errors.Is].
var (
	ErrOverflow = errors.New("sdbm: the value does not fit in an int64")
	ErrNotSDBM  = errors.New("sdbm: the result is not a striped difference-bound expression")
	// ErrOtherContext and ErrLimit are those of package affine.
	ErrOtherContext = affine.ErrOtherContext
	ErrLimit        = affine.ErrLimit
)

var (
	errZero    = errors.New("sdbm: the zero Expr is not a value")
	errForeign = fmt.Errorf("sdbm: %w", ErrOtherContext)
)

// A Context owns expressions. It needs no Close, and the zero Context is empty.
type Context struct {
	exprs [Diff + 1]intern.Records[node, *node] // by kind
	// small holds the leaves from 0 to 31 once they are used. They are never erased.
	small [Const + 1][32]atomic.Pointer[node]
}

// NewContext returns an empty context.
func NewContext() *Context { return new(Context) }

// tables yields the table of each kind.
func (c *Context) tables(yield func(*intern.Records[node, *node]) bool) {
	for kind := Dim; kind <= Diff; kind++ {
		if !yield(&c.exprs[kind]) {
			return
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Const returns a constant.
func (c *Context) Const(value int64) Expr { return Expr{c.leaf(Const, value)} }

// Dim returns the dimension at a position, counted from zero.
func (c *Context) Dim(position int) Expr { return must(c.TryDim(position)) }

// TryDim is Dim with an error.
func (c *Context) TryDim(position int) (Expr, error) { return c.input(Dim, position) }

// Symbol returns the symbol at a position, counted from zero.
func (c *Context) Symbol(position int) Expr { return must(c.TrySymbol(position)) }

// TrySymbol is Symbol with an error.
func (c *Context) TrySymbol(position int) (Expr, error) { return c.input(Symbol, position) }

func (c *Context) input(kind Kind, position int) (Expr, error) {
	if position < 0 || position >= affine.MaxInputs {
		return Expr{}, pastLimit("a %v's position must be from 0 to %d, not %d", kind, affine.MaxInputs-1, position)
	}
	return Expr{c.leaf(kind, int64(position))}, nil
}

func isSmall(kind Kind, number int64) bool { return kind <= Const && uint64(number) < 32 }

func (c *Context) leaf(kind Kind, number int64) *node {
	if !isSmall(kind, number) {
		return c.store(kind, number)
	}
	slot := &c.small[kind][number]
	if slot.Load() == nil {
		slot.Store(c.store(kind, number))
	}
	return slot.Load()
}

// store interns a node as it stands.
func (c *Context) store(kind Kind, number int64, operands ...*node) *node {
	data := make([]byte, 0, 8)
	if kind != Neg && kind != Diff {
		data = binary.LittleEndian.AppendUint64(data, uint64(number))
	}
	n, _ := c.exprs[kind].Intern(operands, data, func(n *node) error {
		n.kind, n.ctx = kind, c
		if kind == Stripe {
			n.depth = n.At(0).parts().plus.depth + 1
		}
		return nil
	})
	return n
}

// Erase removes e from c, and reports whether this call did so. Dimensions, symbols
// and constants from 0 to 31 stay. An erased value can still be read and built on,
// but it differs from the value that the same arguments give afterwards.
func (c *Context) Erase(e Expr) bool {
	return e.Context() == c && !e.n.permanent() && c.exprs[e.n.kind].Erase(e.n)
}

func (n *node) permanent() bool { return n.kind <= Const && isSmall(n.kind, n.number()) }

// Sweep erases every expression that no root reaches, and returns their number and
// size. Pause other goroutines' use of c first: otherwise a value that one has just
// been given may be erased, though nothing is corrupted.
func (c *Context) Sweep(roots ...Expr) (freed intern.Stats) {
	var marks intern.Marks
	for _, root := range roots {
		if root.Context() == c {
			c.exprs[root.n.kind].Mark(&marks, root.n, nil)
		}
	}
	for table := range c.tables {
		freed = freed.Add(table.Sweep(func(n *node) bool { return table.Marked(&marks, n) || n.permanent() }))
	}
	return freed
}

// SetFreeing says that c will erase or sweep its expressions, as [intern.Table.SetFreeing] tells. Call it before
// c's first expression, and all the memory of those that go comes back.
func (c *Context) SetFreeing() {
	for table := range c.tables {
		table.SetFreeing()
	}
}

// SetWeak makes c let go of an expression when nothing else refers to it, as [intern.Table.SetWeak]
// tells. It must be called before c is shared, and panics after its first expression.
func (c *Context) SetWeak() {
	if c.Stats() != (intern.Stats{}) {
		panic("sdbm: SetWeak must be called before the context's first expression is made")
	}
	for table := range c.tables {
		table.SetWeak()
	}
}

// Stats counts c's expressions.
func (c *Context) Stats() (s intern.Stats) {
	for table := range c.tables {
		s = s.Add(table.Stats())
	}
	return s
}

// pastLimit returns an error that is an [ErrLimit]. The verb %.0w wraps it and prints nothing.
func pastLimit(format string, args ...any) error {
	return fmt.Errorf("sdbm: %s%.0w", fmt.Sprintf(format, args...), ErrLimit)
}
