package affine

import "slices"

// A tableau runs the simplex method on the rational points of a system's inequalities, with exact numbers.
//
// Its rows are functions, written in coordinates whose origin is the current point. So a row's value there is its
// constant over the denominator. The first coordinates are the system's variables. A pivot makes an inequality
// a coordinate, which moves the point onto that inequality's boundary.
type tableau struct {
	*meter
	inequalities []row
	variables    []row // the system's variables, in the order of its columns
	objective    row
	denominator  number
	coordinates  []int // for each column from 1 on, the index of its inequality, or free
}

// free marks a coordinate that is no inequality, and so may become negative.
const free = -1

// newTableau returns a tableau at a rational point of s, if there is one. There must be no equalities.
func newTableau(s *system) (*tableau, bool) {
	t := &tableau{
		meter:        s.meter,
		inequalities: s.cloneRows(s.inequalities),
		objective:    s.cloneRow(s.objective),
		denominator:  unit,
		coordinates:  slices.Repeat([]int{free}, s.columns),
	}
	for column := 1; column < s.columns; column++ {
		variable := s.newRow(s.columns)
		variable[column] = unit
		t.variables = append(t.variables, variable)
	}
	for i := range t.inequalities {
		if !t.satisfy(i) {
			return nil, false
		}
	}
	return t, true
}

// satisfy moves the point until inequality i holds, and reports whether it can. Those that hold keep holding.
func (t *tableau) satisfy(i int) bool {
	for r := t.inequalities[i]; r[0].sign() < 0; {
		column, ok := t.risingColumn(r)
		if !ok {
			return false
		}
		stop, blocked := t.firstBoundary(column)
		if !blocked || t.reachesZeroSooner(r, t.inequalities[stop], column) {
			stop = i
		}
		t.pivot(stop, column)
	}
	return true
}

// maximize moves the point to where r, a row of t, is greatest. It returns that value rounded down,
// unless r has no upper bound.
func (t *tableau) maximize(r row) (value number, bounded bool) {
	for {
		column, ok := t.risingColumn(r)
		if !ok {
			return t.value(r), true
		}
		stop, blocked := t.firstBoundary(column)
		if !blocked {
			return number{}, false
		}
		t.pivot(stop, column)
	}
}

// minimize is like maximize, and rounds up. The row must not be an inequality.
func (t *tableau) minimize(r row) (value number, bounded bool) {
	t.negateRow(r)
	value, bounded = t.maximize(r)
	t.negateRow(r)
	return t.neg(value), bounded
}

func (t *tableau) negateRow(r row) {
	for column, k := range r {
		r[column] = t.neg(k)
	}
}

// value returns the value of a row of t at the current point, rounded down.
func (t *tableau) value(r row) number { return t.floorDiv(r[0], t.denominator) }

// atIntegerPoint reports whether every variable is an integer at the current point.
func (t *tableau) atIntegerPoint() bool {
	return !slices.ContainsFunc(t.variables, func(r row) bool { return !t.divides(t.denominator, r[0]) })
}

// hasFreeCoordinate reports false only if the system's columns are linearly independent.
func (t *tableau) hasFreeCoordinate() bool { return slices.Contains(t.coordinates[1:], free) }

// risingColumn returns a coordinate along which r rises. It may turn a free coordinate round to make it so.
// Here and in firstBoundary the inequality with the least index wins, which prevents cycles (Bland's rule).
func (t *tableau) risingColumn(r row) (column int, ok bool) {
	t.spend(int64(len(r)))
	for i := 1; i < len(r); i++ {
		rises := r[i].sign() > 0 || r[i].sign() < 0 && t.coordinates[i] == free
		if rises && (!ok || t.coordinates[i] < t.coordinates[column]) {
			column, ok = i, true
		}
	}
	if ok && r[column].sign() < 0 {
		t.eachRow(func(other row) { other[column] = t.neg(other[column]) })
	}
	return column, ok
}

// firstBoundary returns the inequality that is the first to stop holding as a coordinate grows, if any does.
func (t *tableau) firstBoundary(column int) (first int, ok bool) {
	t.spend(int64(len(t.inequalities)))
	for i, r := range t.inequalities {
		falls := r[0].sign() >= 0 && r[column].sign() < 0
		if falls && (!ok || t.reachesZeroSooner(r, t.inequalities[first], column)) {
			first, ok = i, true
		}
	}
	return first, ok
}

// reachesZeroSooner compares two rows that both head for zero as a coordinate grows.
func (t *tableau) reachesZeroSooner(a, b row, column int) bool {
	return t.compare(t.abs(t.mul(a[0], b[column])), t.abs(t.mul(b[0], a[column]))) < 0
}

// pivot makes inequality i the coordinate of a column. Every number stays a determinant of the
// system's numbers, so the divisions are exact and the numbers stay short (Bareiss's method).
func (t *tableau) pivot(i, column int) {
	pivotRow := t.cloneRow(t.inequalities[i])
	sign := number{small: int64(pivotRow[column].sign())}
	old, next := t.denominator, t.abs(pivotRow[column])
	sameDenominator := t.compare(old, next) == 0
	t.eachRow(func(r row) {
		if sameDenominator && r[column].isZero() {
			return
		}
		entry := t.mul(r[column], sign)
		factor := t.neg(entry)
		t.spend(int64(len(r)))
		for j, k := range r {
			if j != column && !(k.isZero() && pivotRow[j].isZero()) {
				r[j] = t.floorDiv(t.addMul(t.mul(k, next), factor, pivotRow[j]), old)
			}
		}
		r[column] = entry
	})
	t.denominator = next
	t.coordinates[column] = i
}

func (t *tableau) eachRow(visit func(row)) {
	t.spend(int64(len(t.inequalities) + len(t.variables)))
	for _, r := range t.inequalities {
		visit(r)
	}
	for _, r := range t.variables {
		visit(r)
	}
	visit(t.objective)
}
