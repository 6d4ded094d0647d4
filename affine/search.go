package affine

import "iter"

// This file searches a system for integer points, in the manner of Lenstra's algorithm:
//
//  1. Cheap rules remove equalities and easy variables (system.go). They settle most sets of loop bounds.
//  2. The simplex method finds the width of each inequality, which is its greatest value (simplex.go).
//     There may be no rational point, or the method may happen on an integer one.
//  3. An inequality with no greatest value is dropped, and one of width 0 becomes an equality. After either,
//     the search starts again. What reaches step 4 is bounded.
//  4. A change of variables makes the last one run across the system's thin direction (basis.go).
//  5. Each value of that variable gives a smaller system to search.
//
// Thanks to step 4 the work grows with the length of the coefficients, not with their values.
// It can be exponential in the number of variables.

// hasPoint reports whether s has an integer point.
func (s *system) hasPoint() bool {
	_, found := s.with(s.newRow(s.columns)).findPoint()
	return found
}

// findPoint returns the objective's value at an integer point of s, if there is one. It changes s.
// The objective must be bounded on both sides.
func (s *system) findPoint() (value number, found bool) {
	for s.shrink() {
		t, ok := newTableau(s)
		if !ok {
			break
		}
		t.maximize(t.objective) // any point will do, but a high one shortens the search for the greatest
		var wide []row
		var widths []number
		for i := 0; i < len(s.inequalities) && !t.atIntegerPoint(); i++ {
			switch width, bounded := t.maximize(t.inequalities[i]); {
			case !bounded:
				// Some integer direction raises all such inequalities, and changes neither the others nor the
				// objective. So a point of the others can be moved until these hold too.
			case width.isZero():
				s.equalities = append(s.equalities, s.inequalities[i])
			default:
				wide = append(wide, s.inequalities[i])
				widths = append(widths, width)
			}
		}
		if t.atIntegerPoint() {
			return t.value(t.objective), true
		}
		if len(wide) < len(s.inequalities) {
			s.inequalities = wide
			continue
		}
		if t.hasFreeCoordinate() {
			s.dropDependentColumns()
		}
		reduceBasis(s, widths)
		return s.findPointInSlices()
	}
	return number{}, false
}

// findPointInSlices is findPoint for a bounded system that has a rational point. It tries each value
// of the last variable.
func (s *system) findPointInSlices() (value number, found bool) {
	t, _ := newTableau(s)
	last := t.variables[len(t.variables)-1]
	least, _ := t.minimize(last)
	greatest, _ := t.maximize(last)
	// A wide system has its widest slices in the middle, where a point is soon found.
	for x := range s.fromTheMiddle(least, greatest) {
		slice := s.with(s.objective)
		slice.fix(s.columns-1, x)
		if value, found := slice.findPoint(); found {
			return value, true
		}
	}
	return number{}, false
}

// fromTheMiddle yields the integers from least to greatest, those nearest to the middle first.
func (m *meter) fromTheMiddle(least, greatest number) iter.Seq[number] {
	return func(yield func(number) bool) {
		above := m.midpoint(least, greatest)
		below := m.sub(above, unit)
		for m.compare(above, greatest) <= 0 {
			if !yield(above) || m.compare(below, least) >= 0 && !yield(below) {
				return
			}
			above = m.add(above, unit)
			below = m.sub(below, unit)
		}
	}
}

// midpoint returns the mean of a and b, rounded up.
func (m *meter) midpoint(a, b number) number { return m.apply(CeilDiv, m.add(a, b), number{small: 2}) }

// greatest returns the greatest value of f at the integer points of s, unless it has no upper bound.
// The system must have an integer point and no equalities, and the constant of f must be zero.
func (s *system) greatest(f row) (value number, bounded bool) {
	// The values of a primitive row lie closer together, so there are fewer to rule out.
	primitive := s.with(f)
	scale := s.makePrimitive(primitive.objective)

	// Given one integer point, the integer points have a bound exactly if the rational ones have.
	t, _ := newTableau(primitive)
	value, bounded = t.maximize(t.objective)
	if !bounded {
		return number{}, false
	}
	if !t.atIntegerPoint() {
		value = primitive.greatestUpTo(value)
	}
	return s.mul(scale, value), true
}

// greatestUpTo returns the objective's greatest value at an integer point, given an upper bound for it.
// The system must have an integer point.
func (s *system) greatestUpTo(high number) number {
	// The answer is mostly at the bound or just below it, so the strides start short.
	low, found := s.findAtLeast(high)
	for stride := (number{small: 2}); !found; stride = s.mul(stride, stride) {
		target := s.sub(high, stride)
		low, found = s.findAtLeast(target)
		if !found {
			high = target
		}
	}
	// The answer is from low to high. Two questions take turns: whether anything beats low, which
	// is quick if the points are few, and whether the answer is in the upper half.
	for halve := false; s.compare(low, high) < 0; halve = !halve {
		target := s.add(low, unit)
		if halve {
			target = s.midpoint(low, high)
		}
		if value, found := s.findAtLeast(target); found {
			low = value
		} else {
			high = s.sub(target, unit)
		}
	}
	return low
}

// findAtLeast returns a value that the objective takes at an integer point and that is at least target,
// if there is one. The objective must have an upper bound.
func (s *system) findAtLeast(target number) (value number, found bool) {
	atLeast := s.cloneRow(s.objective)
	atLeast[0] = s.sub(atLeast[0], target)
	part := s.with(s.objective)
	part.inequalities = append(part.inequalities, atLeast)
	return part.findPoint()
}
