package affine

// A basis changes the variables of a system so that the last one takes few integer values, or else the system
// is wide in every direction. It is the lattice reduction of Lenstra, Lenstra and Lovász, in integers only.
//
// The vectors are the variables' columns, and have their indices. Their lengths count each inequality
// relative to its width, so a step along a long vector soon leaves the system.
type basis struct {
	*system
	weights []number // for each inequality, its share in a dot product

	// The Gram-Schmidt form. volumes[k] is the squared volume that vectors 1 to k span. For j < k,
	// vector k has overlaps[k][j] / volumes[j] times the part of vector j that is orthogonal to those before j.
	volumes  []number
	overlaps []row
}

// reduceBasis changes the variables of s, whose columns must be linearly independent. There must be only
// inequalities. Each has a width, which is its greatest value and is at least 1.
func reduceBasis(s *system, widths []number) {
	b := basis{system: s}
	b.weigh(widths)
	b.orthogonalize()
	for k := 2; k < b.columns; {
		b.shorten(k, k-1)
		if b.outOfOrder(k) {
			b.exchange(k)
			k = max(k-1, 2)
			continue
		}
		for j := k - 2; j >= 1; j-- {
			b.shorten(k, j)
		}
		k++
	}
}

// weigh gives each inequality a weight that is about in proportion to 1 / width².
func (b *basis) weigh(widths []number) {
	widest := unit
	for _, width := range widths {
		if b.compare(width, widest) > 0 {
			widest = width
		}
	}
	for _, width := range widths {
		b.weights = append(b.weights, b.floorDiv(b.mul(widest, widest), b.mul(width, width)))
	}
}

func (b *basis) dot(j, k int) (product number) {
	for i, r := range b.inequalities {
		product = b.addMul(product, b.weights[i], b.mul(r[j], r[k]))
	}
	return product
}

// orthogonalize computes the Gram-Schmidt form.
func (b *basis) orthogonalize() {
	b.volumes = []number{unit}
	b.overlaps = []row{nil}
	for k := 1; k < b.columns; k++ {
		b.overlaps = append(b.overlaps, b.newRow(b.columns))
		for j := 1; j < k; j++ {
			b.overlaps[k][j] = b.project(k, j)
		}
		b.volumes = append(b.volumes, b.project(k, k))
	}
}

// project returns the dot product of vectors k and j without their parts along the vectors before j, times volumes[j-1].
func (b *basis) project(k, j int) number {
	x := b.dot(k, j)
	for i := 1; i < j; i++ {
		x = b.addMul(b.mul(x, b.volumes[i]), b.neg(b.overlaps[k][i]), b.overlaps[j][i])
		x = b.floorDiv(x, b.volumes[i-1])
	}
	return x
}

// shorten adds to vector k the multiple of an earlier vector j that leaves the least overlap.
func (b *basis) shorten(k, j int) {
	factor := b.neg(b.nearest(b.overlaps[k][j], b.volumes[j]))
	if factor.isZero() {
		return
	}
	b.addColumn(k, j, factor)
	b.addRow(b.overlaps[k][:j], b.overlaps[j][:j], factor)
	b.overlaps[k][j] = b.addMul(b.overlaps[k][j], factor, b.volumes[j])
}

// exchangedVolume returns what volumes[k-1] would be if vectors k-1 and k changed places.
func (b *basis) exchangedVolume(k int) number {
	overlap := b.overlaps[k][k-1]
	return b.floorDiv(b.addMul(b.mul(b.volumes[k-2], b.volumes[k]), overlap, overlap), b.volumes[k-1])
}

// outOfOrder reports whether an exchange of vectors k-1 and k would take over a quarter off a volume.
// The volumes are positive integers, so the exchanges come to an end.
func (b *basis) outOfOrder(k int) bool {
	after := b.mul(b.exchangedVolume(k), number{small: 4})
	before := b.mul(b.volumes[k-1], number{small: 3})
	return b.compare(after, before) < 0
}

// exchange makes vectors k-1 and k change places, and updates the Gram-Schmidt form.
func (b *basis) exchange(k int) {
	volume, overlap := b.exchangedVolume(k), b.overlaps[k][k-1]
	b.swapColumns(k-1, k)
	for j := 1; j < k-1; j++ {
		b.overlaps[k-1][j], b.overlaps[k][j] = b.overlaps[k][j], b.overlaps[k-1][j]
	}
	for _, later := range b.overlaps[k+1:] {
		first, second := later[k-1], later[k]
		later[k-1] = b.floorDiv(b.addMul(b.mul(b.volumes[k-2], second), overlap, first), b.volumes[k-1])
		later[k] = b.floorDiv(b.addMul(b.mul(b.volumes[k], first), b.neg(overlap), second), b.volumes[k-1])
	}
	b.volumes[k-1] = volume
}
