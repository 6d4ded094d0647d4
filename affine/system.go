package affine

import (
	"iter"
	"slices"
)

// A system is linear constraints on integer variables. The methods in this file make it smaller in place,
// and keep the values that its objective takes at its integer points.
type system struct {
	*meter
	columns      int   // the length of every row
	equalities   []row // each is == 0
	inequalities []row // each is >= 0
	objective    row   // the function whose values are asked for
}

// with returns a copy of s that has a copy of another objective.
func (s *system) with(objective row) *system {
	return &system{
		meter:        s.meter,
		columns:      s.columns,
		equalities:   s.cloneRows(s.equalities),
		inequalities: s.cloneRows(s.inequalities),
		objective:    s.cloneRow(objective),
	}
}

// rows yields the constraints and the objective, at a step each.
func (s *system) rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		s.spend(int64(len(s.equalities) + len(s.inequalities)))
		for _, list := range [...][]row{s.equalities, s.inequalities, {s.objective}} {
			for _, r := range list {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// addColumn adds a multiple of one variable's column to another column. That is a change of variables,
// which pairs the old integer points with the new ones.
func (s *system) addColumn(to, from int, factor number) {
	for r := range s.rows() {
		r[to] = s.addMul(r[to], r[from], factor)
	}
}

func (s *system) swapColumns(a, b int) {
	for r := range s.rows() {
		r[a], r[b] = r[b], r[a]
	}
}

// fix gives a variable a value, and leaves its column zero.
func (s *system) fix(column int, value number) {
	for r := range s.rows() {
		r[0] = s.addMul(r[0], r[column], value)
		r[column] = number{}
	}
}

// isolate changes the variables from column first on, by Euclid's algorithm, until r uses just one of them.
// It returns that one's column, unless r uses none. The row must be one of s.
func (s *system) isolate(r row, first int) (column int, ok bool) {
	for {
		column, ok = s.smallestCoefficient(r, first)
		if !ok {
			return 0, false
		}
		alone := true
		for other := first; other < s.columns; other++ {
			if other != column && !r[other].isZero() {
				s.addColumn(other, column, s.neg(s.nearest(r[other], r[column])))
				alone = alone && r[other].isZero()
			}
		}
		if alone {
			return column, true
		}
	}
}

// smallestCoefficient returns the column, from first on, whose coefficient is nearest to zero without being zero.
func (s *system) smallestCoefficient(r row, first int) (column int, ok bool) {
	s.spend(int64(len(r)))
	for i := first; i < len(r); i++ {
		if !r[i].isZero() && (!ok || s.compare(s.abs(r[i]), s.abs(r[column])) < 0) {
			column, ok = i, true
		}
	}
	return column, ok
}

// solveEqualities removes each equality, with a variable. It reports false if they have no integer solution.
func (s *system) solveEqualities() bool {
	for ; len(s.equalities) > 0; s.equalities = s.equalities[1:] {
		r := s.equalities[0]
		if column, ok := s.isolate(r, 1); ok {
			s.fix(column, s.neg(s.floorDiv(r[0], r[column])))
		}
		if !r[0].isZero() { // what the division left over, or a constant that was there alone
			return false
		}
	}
	return true
}

// tighten makes the inequalities primitive, drops those that use no variable, and keeps the strictest
// of those that differ only in their constants. It reports false if one can never hold.
func (s *system) tighten() bool {
	var kept []row
	byDirection := map[string]row{}
	for _, r := range s.inequalities {
		if s.makePrimitive(r).isZero() {
			if r[0].sign() < 0 {
				return false
			}
			continue
		}
		direction := s.direction(r)
		if parallel := byDirection[direction]; parallel == nil {
			byDirection[direction] = r
			kept = append(kept, r)
		} else if s.compare(r[0], parallel[0]) < 0 {
			parallel[0] = r[0]
		}
	}
	s.inequalities = kept
	return true
}

// eliminate removes a variable by requiring each of its lower bounds to be at most each upper bound
// (Fourier-Motzkin elimination). It reports whether it did so. It declines if the objective uses the variable, if
// there would be more inequalities, or if the room between two bounds might hold no integer.
// There must be no equalities.
func (s *system) eliminate(column int) bool {
	if !s.objective[column].isZero() {
		return false
	}
	var lower, upper []row
	for r := range s.rows() {
		switch r[column].sign() {
		case 1:
			lower = append(lower, r)
		case -1:
			upper = append(upper, r)
		}
	}
	bounds := int64(len(lower) + len(upper))
	pairs := int64(len(lower)) * int64(len(upper))
	if bounds == 0 || pairs > bounds {
		return false
	}
	// A bound whose coefficient is 1 or -1 is an integer. If all on one side are, the strictest is a solution.
	fractional := func(r row) bool { return s.abs(r[column]) != unit }
	if slices.ContainsFunc(lower, fractional) && slices.ContainsFunc(upper, fractional) {
		return false
	}
	s.inequalities = slices.DeleteFunc(s.inequalities, func(r row) bool { return !r[column].isZero() })
	for _, low := range lower {
		for _, high := range upper {
			combined := s.scaled(low, s.neg(high[column]))
			s.addRow(combined, high, low[column])
			s.inequalities = append(s.inequalities, combined)
		}
	}
	return true
}

// shrink applies the cheap rules until none applies, and leaves only inequalities. It reports false if it
// finds that there is no integer point.
func (s *system) shrink() bool {
	if !s.solveEqualities() {
		return false
	}
	for progress := true; progress; {
		if !s.tighten() {
			return false
		}
		progress = false
		for column := 1; column < s.columns; column++ {
			progress = s.eliminate(column) || progress
		}
	}
	s.dropUnusedColumns()
	return true
}

// dropUnusedColumns removes the variables that no row uses, and keeps the order of the others.
// There must be no equalities.
func (s *system) dropUnusedColumns() {
	kept := 1
	for column := 1; column < s.columns; column++ {
		if s.uses(column) {
			s.swapColumns(kept, column)
			kept++
		}
	}
	s.columns = kept
	s.objective = s.objective[:kept]
	for i, r := range s.inequalities {
		s.inequalities[i] = r[:kept]
	}
}

func (s *system) uses(column int) bool {
	for r := range s.rows() {
		if !r[column].isZero() {
			return true
		}
	}
	return false
}

// dropDependentColumns changes the variables until the columns are linearly independent. For example,
// rows that use x and y only as x + 2y are left with one variable. There must be only inequalities.
func (s *system) dropDependentColumns() {
	next := 1
	for _, r := range s.inequalities {
		if column, ok := s.isolate(r, next); ok {
			s.swapColumns(next, column)
			next++
		}
	}
	s.dropUnusedColumns()
}
