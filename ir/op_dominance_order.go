package ir

// Order returns the blocks of r that can be reached, in the order of a walk down its dominator tree: each block is
// followed at once by all the others that it dominates.
func (d *Dominance) Order(r *Region) []*Block {
	if r.Len() == 0 {
		return nil
	}
	return r.dominators().Order()
}
