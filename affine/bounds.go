package affine

// IsEmpty reports whether s holds no integer point, for any values of its symbols. The answer is exact:
// dimensions and symbols range over all integers, not only those that fit in an int64.
//
// The error is [ErrSemiAffine] if a divisor, or both factors of a product, use a dimension or a symbol. It is
// [ErrDivisionByZero] if a divisor is zero, and [ErrLimit] past 2^25 steps, which bound both time and memory.
func (s Set) IsEmpty() (bool, error) {
	if s.n == nil {
		return false, errZero
	}
	zero := s.Context().Const(0)
	return metered(func(m *meter) bool {
		_, nonempty := linearize(m, s, zero.n).nonemptyParts()
		return !nonempty
	})
}

// Bounds are the least and the greatest value of an expression over a set. The zero Bounds rule out no value.
type Bounds struct {
	Min, Max       int64 // each is taken at some point of the set, or is zero if there is no such bound
	HasMin, HasMax bool  // false if the values have no end on that side, or the set is empty
	Empty          bool  // the set holds no point
}

// Bounds returns the exact least and greatest values of e at the integer points of s, over all values
// of its symbols. The expression may use only the inputs of s.
//
// The error is [ErrOverflow] if a bound does not fit in an int64. The other errors are as for [Set.IsEmpty].
func (s Set) Bounds(e Expr) (Bounds, error) {
	if s.n == nil {
		return Bounds{}, errZero
	}
	if err := s.space().holds(s.Context(), []Expr{e}); err != nil {
		return Bounds{}, err
	}
	return metered(func(m *meter) Bounds { return linearize(m, s, e.n).bounds() })
}

// bounds returns the bounds of the objective. It changes s.
func (s *system) bounds() Bounds {
	parts, ok := s.nonemptyParts()
	if !ok {
		return Bounds{Empty: true}
	}
	least, hasMin := s.extreme(parts, number{small: -1})
	greatest, hasMax := s.extreme(parts, unit)
	if least.large != nil || greatest.large != nil {
		panic(abandoned{ErrOverflow})
	}
	return Bounds{Min: least.small, Max: greatest.small, HasMin: hasMin, HasMax: hasMax}
}

// nonemptyParts splits s into independent systems, if it has an integer point. It changes s.
func (s *system) nonemptyParts() (parts []*system, ok bool) {
	if !s.solveEqualities() || !s.tighten() {
		return nil, false
	}
	parts = s.split()
	for _, part := range parts {
		if !part.hasPoint() {
			return nil, false
		}
	}
	return parts, true
}

// extreme returns the objective's greatest value if sign is 1, and its least if sign is -1, given the parts of s.
func (s *system) extreme(parts []*system, sign number) (value number, bounded bool) {
	value = s.objective[0]
	for _, part := range parts {
		greatest, bounded := part.greatest(s.scaled(part.objective, sign))
		if !bounded {
			return number{}, false
		}
		value = s.addMul(value, sign, greatest)
	}
	return value, true
}
