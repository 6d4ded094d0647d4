package dominance

// Order returns the blocks that can be reached. Each is followed at once by all the others that it dominates.
func (t *Tree[B]) Order() []B {
	order := make([]B, len(t.start))
	for b, n := range t.numbers {
		order[t.start[n]] = b
	}
	return order
}
