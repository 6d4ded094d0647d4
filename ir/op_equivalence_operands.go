package ir

import "slices"

func (m *matcher) alike(a, b standing[Value]) bool {
	return a == b || a.outside != nil && b.outside != nil && m.checks(a.outside, b.outside)
}

// checks reports whether two different values from outside match.
func (m *matcher) checks(a, b *Value) bool {
	return m.Check != nil && m.same(a.typ, b.typ) && m.Check(a, b)
}

func (m *matcher) operands(a, b *Operation) bool {
	if a.name.HasTrait(Commutative) {
		return m.commutedOperands(a, b)
	}
	for i := range a.operands {
		if !m.alike(m.values.standing(0, a.Operand(i)), m.values.standing(1, b.Operand(i))) {
			return false
		}
	}
	return true
}

func (m *matcher) commutedOperands(a, b *Operation) bool {
	insideA, outsideA := m.splitOperands(0, a)
	insideB, outsideB := m.splitOperands(1, b)
	if !slices.Equal(insideA, insideB) {
		return false
	}
	if m.CheckCommutative != nil {
		anyOfItsType := func(x, y *Value) bool { return m.same(x.typ, y.typ) }
		return pairUp(outsideA, outsideB, m.typeHash, anyOfItsType) && m.CheckCommutative(outsideA, outsideB)
	}
	// Since Check is an equivalence, any two operands that match may be paired. Identical ones need no Check.
	outsideA, outsideB = withoutCommon(outsideA, outsideB)
	return pairUp(outsideA, outsideB, m.outsideHash, m.checks)
}

// splitOperands returns the numbers of an operation's operands from inside, sorted, and its other operands.
func (m *matcher) splitOperands(side int, op *Operation) (inside []int, outside []*Value) {
	for i := range op.operands {
		if s := m.values.standing(side, op.Operand(i)); s.outside != nil {
			outside = append(outside, s.outside)
		} else {
			inside = append(inside, s.inside)
		}
	}
	slices.Sort(inside)
	return inside, outside
}

func (m *matcher) typeHash(v *Value) uint64 { return m.hash(v.typ) }

func (m *matcher) outsideHash(v *Value) uint64 {
	if m.HashValue == nil {
		return m.typeHash(v)
	}
	return m.typeHash(v) + m.HashValue(v)
}

// withoutCommon drops from two lists, in place, each value as often as both have it.
func withoutCommon(left, right []*Value) (_, _ []*Value) {
	surplus := map[*Value]int{} // on the left
	for i := range left {
		surplus[left[i]]++
		surplus[right[i]]--
	}
	keep := func(values []*Value, sign int) []*Value {
		return slices.DeleteFunc(values, func(v *Value) bool {
			if sign*surplus[v] <= 0 {
				return true
			}
			surplus[v] -= sign
			return false
		})
	}
	return keep(left, 1), keep(right, -1)
}

// pairUp reports whether each value on the left has a partner of its own on the right. Partners have one hash.
func pairUp(left, right []*Value, hash func(*Value) uint64, match func(a, b *Value) bool) bool {
	byHash := map[uint64]*candidates{}
	for _, v := range slices.Backward(right) {
		h := hash(v)
		if byHash[h] == nil {
			byHash[h] = new(candidates)
		}
		byHash[h].after = append(byHash[h].after, v)
	}
	for _, v := range left {
		c := byHash[hash(v)]
		if c == nil || !c.take(func(partner *Value) bool { return match(v, partner) }) {
			return false
		}
	}
	return true
}

// candidates are the values that have no partner yet, cut in two at the place of the last one that was taken. Both
// halves end at that cut, so after is in reverse order.
type candidates struct{ before, after []*Value }

// take removes the matching value that is nearest to the cut, and reports whether there was one. To search outwards
// from the cut pairs a list with a reversed or rotated one in linear time.
func (c *candidates) take(matches func(*Value) bool) bool {
	for distance := 1; distance <= max(len(c.before), len(c.after)); distance++ {
		if takeAt(&c.after, &c.before, distance, matches) || takeAt(&c.before, &c.after, distance, matches) {
			return true
		}
	}
	return false
}

// takeAt removes the value at some distance in one half, if it matches, and moves the cut there.
func takeAt(half, other *[]*Value, distance int, matches func(*Value) bool) bool {
	i := len(*half) - distance
	if i < 0 || !matches((*half)[i]) {
		return false
	}
	for _, passed := range slices.Backward((*half)[i+1:]) {
		*other = append(*other, passed)
	}
	*half = (*half)[:i]
	return true
}
