package affine

import "github.com/irintern/irintern/intern"

// A Set is the integer points, of so many dimensions and symbols, that meet a list
// of constraints.
type Set struct{ n *setNode }

// A Constraint is Expr >= 0, or Expr == 0.
type Constraint struct {
	Expr     Expr
	Equality bool
}

// A setNode's data has, after its space, a byte for each constraint.
type setNode struct {
	intern.Record[setNode, Expr]
}

// Set returns the set with these constraints. If none is given, its one constraint is 0 == 0.
func (c *Context) Set(dims, symbols int, constraints ...Constraint) Set {
	return must(c.TrySet(dims, symbols, constraints...))
}

// TrySet is Set with an error.
func (c *Context) TrySet(dims, symbols int, constraints ...Constraint) (Set, error) {
	s := space{dims, symbols}
	data, err := s.append(make([]byte, 0, 24))
	if err != nil {
		return Set{}, err
	}
	if len(constraints) == 0 {
		constraints = []Constraint{{c.Const(0), true}}
	}
	exprs := make([]Expr, 0, 16)
	for _, constraint := range constraints {
		exprs = append(exprs, constraint.Expr)
		data = append(data, 0)
		if constraint.Equality {
			data[len(data)-1] = 1
		}
	}
	c.started.Do(c.start)
	n, err := c.sets.Intern(exprs, data, func(n *setNode) error {
		return s.holds(c, exprs)
	})
	return Set{n}, err
}

// EmptySet returns the canonical empty set, whose one constraint is 1 == 0.
func (c *Context) EmptySet(dims, symbols int) Set { return must(c.TryEmptySet(dims, symbols)) }

// TryEmptySet is EmptySet with an error.
func (c *Context) TryEmptySet(dims, symbols int) (Set, error) {
	return c.TrySet(dims, symbols, Constraint{c.Const(1), true})
}

// IsEmptySet reports whether s is the canonical empty set. Others may hold no
// point either, which [Set.IsEmpty] tells.
func (s Set) IsEmptySet() bool {
	return s.NumConstraints() == 1 && s.Constraint(0).Equality && s.n.At(0).n.is(1)
}

// Context returns the context that owns s, or nil.
func (s Set) Context() *Context {
	if s.n == nil {
		return nil
	}
	return s.n.Owner().(*Context)
}

// Erased reports whether s has left its context.
func (s Set) Erased() bool { return s.n != nil && s.n.Erased() }

func (s Set) space() space {
	if s.n == nil {
		return space{}
	}
	return spaceOf(s.n.Uint64(0))
}

// NumDims returns the number of dimensions.
func (s Set) NumDims() int { return s.space().dims }

// NumSymbols returns the number of symbols.
func (s Set) NumSymbols() int { return s.space().symbols }

// NumConstraints returns the number of constraints.
func (s Set) NumConstraints() int {
	if s.n == nil {
		return 0
	}
	return s.n.Len()
}

// Constraint returns constraint i. It panics if there is none.
func (s Set) Constraint(i int) Constraint { return Constraint{s.n.At(i), s.n.Data()[8+i] == 1} }

// Contains reports whether a point, which has a value for each input, is in s. A
// constraint's value need not fit in an int64.
func (s Set) Contains(dims, symbols []int64) (bool, error) {
	if s.n == nil {
		return false, errZero
	}
	p, err := s.space().at(dims, symbols)
	if err != nil {
		return false, err
	}
	for i := range s.NumConstraints() {
		c := s.Constraint(i)
		if x, err := p.value(c.Expr.n); err != nil || x.sign() < 0 || c.Equality && x.sign() > 0 {
			return false, err
		}
	}
	return true, nil
}
