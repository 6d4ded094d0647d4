package affine

import (
	"slices"
	"strconv"
)

// A row is a linear function of integer variables. Column 0 is its constant, and each other
// column is the coefficient of a variable: {5, 2, -1} is 5 + 2x - y.
type row []number

// newRow returns a row of zeros.
func (m *meter) newRow(columns int) row {
	m.spend(rowCost + cellCost*int64(columns))
	return make(row, columns)
}

func (m *meter) cloneRow(r row) row {
	clone := m.newRow(len(r))
	copy(clone, r)
	return clone
}

func (m *meter) cloneRows(rows []row) []row {
	clones := slices.Clone(rows)
	for i, r := range rows {
		clones[i] = m.cloneRow(r)
	}
	return clones
}

// scaled returns a new row, which is r times factor.
func (m *meter) scaled(r row, factor number) row {
	result := m.newRow(len(r))
	m.addRow(result, r, factor)
	return result
}

// addRow adds from times factor to another row.
func (m *meter) addRow(to, from row, factor number) {
	for column, k := range from {
		to[column] = m.addMul(to[column], k, factor)
	}
}

// makePrimitive divides r by the greatest common divisor of its coefficients, and returns that divisor.
// The constant is rounded down, which keeps the integer points of r >= 0.
// If all coefficients are zero, so is the divisor, and r stays as it is.
func (m *meter) makePrimitive(r row) (divisor number) {
	for _, k := range r[1:] {
		divisor = m.gcd(divisor, k)
		if divisor == unit {
			return divisor
		}
	}
	if divisor.isZero() {
		return divisor
	}
	for column, k := range r {
		r[column] = m.floorDiv(k, divisor)
	}
	return divisor
}

// direction returns a key that two rows share exactly if they have the same coefficients.
func (m *meter) direction(r row) string {
	m.spend(entryCost + int64(len(r)))
	var key []byte
	for _, k := range r[1:] {
		if k.large != nil {
			m.spend(largeCost * k.words())
			key = k.large.Append(key, 16)
		} else if k.small != 0 {
			m.spend(cellCost)
			key = strconv.AppendInt(key, k.small, 16)
		}
		key = append(key, ',')
	}
	return string(key)
}
