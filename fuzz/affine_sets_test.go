package fuzz

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/irintern/irintern/affine"
)

// checkFew is check for slow properties: just one case of even choices follows each of rapid's, and none under -short.
func (p property) checkFew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p(t, &input{below: func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "choice") }})
		if !testing.Short() {
			p(t, fromRandom(rapid.Uint64().Draw(t, "seed")))
		}
	})
}

// A setMaker draws sets of two dimensions and a symbol.
type setMaker struct {
	*input
	c      *affine.Context
	number func(*input) int64
}

// reach is the greatest magnitude of an input in a boxed set.
const reach = 3

func (m setMaker) inputs() []affine.Expr { return []affine.Expr{m.c.Dim(0), m.c.Dim(1), m.c.Symbol(0)} }

func (m setMaker) constant() affine.Expr { return m.c.Const(m.number(m.input)) }

// expr draws a sum, with divisions nested up to a depth.
func (m setMaker) expr(depth int) affine.Expr {
	e := m.constant()
	for _, x := range m.inputs() {
		if m.below(4) > 0 {
			e = e.Add(x.Mul(m.constant()))
		}
	}
	if divisor := m.constant(); depth > 0 && divisor != m.c.Const(0) && m.below(2) == 1 {
		dividend := m.expr(depth - 1)
		divide := pick(m.input, dividend.FloorDiv, dividend.Mod, dividend.CeilDiv)
		e = e.Add(divide(divisor).Mul(m.constant()))
	}
	return e
}

// boxed draws the constraints of a set whose inputs are all within reach.
func (m setMaker) boxed() (constraints []affine.Constraint) {
	for _, x := range m.inputs() {
		constraints = append(constraints, affine.Constraint{Expr: m.c.Const(reach).Add(x)})
		constraints = append(constraints, affine.Constraint{Expr: m.c.Const(reach).Sub(x)})
	}
	for range 1 + m.below(3) {
		e := m.expr(m.below(3))
		form := m.below(5)
		constraints = append(constraints, affine.Constraint{Expr: e, Equality: form == 4})
		if form == 3 { // a thin strip, which often has rational points and no integer ones
			constraints = append(constraints, affine.Constraint{Expr: m.c.Const(int64(1 + m.below(3))).Sub(e)})
		}
	}
	return constraints
}

// enumerate finds the bounds of e over a boxed set by trying every point.
func enumerate(t reporter, s affine.Set, e affine.Expr) (affine.Bounds, error) {
	const side = 2*reach + 1
	bounds := affine.Bounds{Empty: true}
	for i := range int64(side * side * side) {
		dims := []int64{i%side - reach, i/side%side - reach}
		symbols := []int64{i/side/side - reach}
		inside, err := s.Contains(dims, symbols)
		succeed(t, err)
		if !inside {
			continue
		}
		value, err := e.Evaluate(dims, symbols)
		if err != nil {
			return affine.Bounds{}, err
		}
		if bounds.Empty {
			bounds = affine.Bounds{Min: value, Max: value, HasMin: true, HasMax: true}
		}
		bounds.Min = min(bounds.Min, value)
		bounds.Max = max(bounds.Max, value)
	}
	return bounds, nil
}

// solvesAs checks IsEmpty and Bounds, whose wanted error is nil or ErrOverflow. It reports whether Bounds
// stayed within its limit, which many divisions with extreme numbers can pass.
func solvesAs(t reporter, s affine.Set, e affine.Expr, want affine.Bounds, wantErr error) bool {
	t.Helper()
	if empty, err := s.IsEmpty(); empty != want.Empty || err != nil {
		t.Fatalf("IsEmpty of %v = %v, %v", s, empty, err)
	}
	got, err := s.Bounds(e)
	if errors.Is(err, affine.ErrLimit) {
		return false
	}
	if got != want || !errors.Is(err, wantErr) {
		t.Fatalf("the bounds of %v over %v are %+v, %v; want %+v, %v", e, s, got, err, want, wantErr)
	}
	return true
}

func TestBoundsAgreeWithEnumeration(t *testing.T) {
	cases, pastLimit := 0, 0
	property(func(t reporter, in *input) {
		m := setMaker{in, affine.NewContext(), pick(in, small, small, extreme)}
		s := m.c.Set(2, 1, m.boxed()...)
		e := m.expr(1)
		want, err := enumerate(t, s, e)
		cases++
		if !solvesAs(t, s, e, want, err) {
			pastLimit++
		}
	}).checkFew(t)
	if pastLimit > cases/100 {
		t.Errorf("%d of %d cases were past the limit", pastLimit, cases)
	}
}

// A boxed set gets a third dimension that has no upper bound. Then shears mix the dimensions. They pair the
// old points with the new ones, so the bounds are still those that enumeration finds in the box.
func TestBoundsOfUnboundedSetsAgreeWithEnumeration(t *testing.T) {
	property(func(t reporter, in *input) {
		m := setMaker{in, affine.NewContext(), small}
		constraints := m.boxed()
		e := m.expr(1)
		want, err := enumerate(t, m.c.Set(2, 1, constraints...), e)
		succeed(t, err)

		endless := m.c.Dim(2)
		floors := in.below(3)
		for range floors {
			multiple := endless.Mul(m.c.Const(pick[int64](in, 2, 3, 7)))
			constraints = append(constraints, affine.Constraint{Expr: multiple.Sub(m.expr(0))})
		}
		dims := []affine.Expr{m.c.Dim(0), m.c.Dim(1), endless}
		for range 3 {
			to := in.below(3)
			from := (to + 1 + in.below(2)) % 3
			dims[to] = dims[to].Add(dims[from].Mul(m.c.Const(extreme(in))))
		}
		for i, c := range constraints {
			constraints[i].Expr = c.Expr.Substitute(dims, nil)
		}
		s := m.c.Set(3, 1, constraints...)
		if !solvesAs(t, s, e.Substitute(dims, nil), want, nil) {
			t.Fatalf("%v is past the limit", s)
		}

		got, err := s.Bounds(dims[2])
		if err != nil || got.HasMax || got.HasMin != (floors > 0 && !want.Empty) {
			t.Fatalf("the bounds of %v over %v are %+v, %v", dims[2], s, got, err)
		}
	}).checkFew(t)
}
