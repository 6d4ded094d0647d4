// Package affine interns affine expressions, maps and integer sets, in the
// canonical form that MLIR gives them.
//
// [Expr], [Map] and [Set] are one word, immutable and comparable: two live ones
// of a [Context] are == exactly when they have the same structure. Everything
// here is safe from any number of goroutines, and a hit allocates nothing.
//
// An expression stands for an exact integer. No rewrite changes a value where
// the original has one: constants that would overflow are left unfolded.
//
// A function that can be given invalid arguments has a Try twin, which returns
// the error that the plain one panics with. The zero handles print and compare,
// and are invalid as arguments.
package affine

import (
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/irintern/irintern/intern"
)

// Limits. Past one, there is an error.
const (
	// MaxDepth is the most operators on a path through an expression. A sum of n
	// terms has n-1.
	MaxDepth = 1<<16 - 1
	// MaxInputs is the most dimensions, and the most symbols.
	MaxInputs = 1 << 20
	// MaxText is the most bytes in the text of one value.
	MaxText = 16 << 20
)

// Errors that a caller may want to tell apart, with [errors.Is].
var (
	ErrOverflow       = errors.New("affine: the value does not fit in an int64")
	ErrDivisionByZero = errors.New("affine: division by zero")
	// ErrSemiAffine is about an expression that [Set.IsEmpty] and [Set.Bounds] cannot reason about.
	ErrSemiAffine = errors.New("affine: the expression is semi-affine: it multiplies or divides by something that is not constant")
	// ErrOtherContext is about values of two contexts that are used together.
	ErrOtherContext = errors.New("the values belong to different contexts")
	// ErrLimit is about something that is past a stated limit, such as [MaxDepth].
	ErrLimit = errors.New("past a limit")
)

var (
	errZero    = errors.New("affine: a zero handle is not a value")
	errForeign = fmt.Errorf("affine: %w", ErrOtherContext)
	errDeep    = pastLimit("the expression is nested more than %d levels deep", MaxDepth)
)

// A Context owns expressions, maps and sets. It needs no Close, and the zero Context is empty.
type Context struct {
	exprs   [CeilDiv + 1]intern.Records[node, *node] // by kind
	maps    intern.Records[mapNode, Expr]
	sets    intern.Records[setNode, Expr]
	facts   [33]facts // by divisor
	started sync.Once // before the first value is stored

	// The direct tables are filled on first use, and their nodes are never erased.
	dims, symbols [32]atomic.Pointer[node]
	consts        [256]atomic.Pointer[node]
}

const leastSmallConst = -64

// NewContext returns an empty context.
func NewContext() *Context { return new(Context) }

// start sets up what leads from a value to c.
func (c *Context) start() {
	for i := range c.facts {
		c.facts[i] = facts{ctx: c, divisor: uint64(i)}
	}
	c.maps.SetOwner(c)
	c.sets.SetOwner(c)
}

// exprTables yields the table of each kind of expression.
func (c *Context) exprTables(yield func(*intern.Records[node, *node]) bool) {
	for kind := Dim; kind <= CeilDiv; kind++ {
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
func (c *Context) Dim(position int) Expr {
	if uint(position) < uint(len(c.dims)) && c.dims[position].Load() != nil {
		return Expr{c.dims[position].Load()}
	}
	return must(c.TryDim(position))
}

// TryDim is Dim with an error.
func (c *Context) TryDim(position int) (Expr, error) { return c.input(Dim, position) }

// Symbol returns the symbol at a position, counted from zero.
func (c *Context) Symbol(position int) Expr { return must(c.TrySymbol(position)) }

// TrySymbol is Symbol with an error.
func (c *Context) TrySymbol(position int) (Expr, error) { return c.input(Symbol, position) }

func (c *Context) input(kind Kind, position int) (Expr, error) {
	if position < 0 || position >= MaxInputs {
		return Expr{}, pastLimit("a %v's position must be from 0 to %d, not %d", kind, MaxInputs-1, position)
	}
	return Expr{c.leaf(kind, int64(position))}, nil
}

// direct returns a leaf's place in the direct tables, or nil.
func (c *Context) direct(kind Kind, number int64) *atomic.Pointer[node] {
	switch {
	case kind == Const && uint64(number-leastSmallConst) < uint64(len(c.consts)):
		return &c.consts[number-leastSmallConst]
	case kind == Dim && number < int64(len(c.dims)):
		return &c.dims[number]
	case kind == Symbol && number < int64(len(c.symbols)):
		return &c.symbols[number]
	}
	return nil
}

func (c *Context) leaf(kind Kind, number int64) *node {
	slot := c.direct(kind, number)
	if slot != nil {
		if n := slot.Load(); n != nil {
			return n
		}
	}
	var data [8]byte
	binary.LittleEndian.PutUint64(data[:], uint64(number))
	n, _ := c.exprs[kind].Intern(nil, data[:], func(n *node) error {
		c.started.Do(c.start)
		n.kind = kind
		n.facts = &c.facts[1]
		switch kind {
		case Dim:
			n.flags = hasDims
		case Symbol:
			n.flags = hasSymbols
		}
		return nil
	})
	if slot != nil {
		slot.Store(n)
	}
	return n
}

// own checks that expressions can be used in c.
func (c *Context) own(exprs ...Expr) error {
	for _, e := range exprs {
		if e.n == nil {
			return errZero
		}
		if e.n.facts.ctx != c {
			return errForeign
		}
	}
	return nil
}

// pastLimit returns an error that is an [ErrLimit]. The verb %.0w wraps it and prints nothing.
func pastLimit(format string, args ...any) error {
	return fmt.Errorf("affine: %s%.0w", fmt.Sprintf(format, args...), ErrLimit)
}
