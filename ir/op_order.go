package ir

// The members of a chain carry numbers that rise from the first to the last, so that one comparison tells which of
// two comes first. A new member takes a free number between those of its neighbours. If there is none, some members
// around it are spread out, which costs O(log n) for each insert on average. Only inserts write the numbers, so
// readers need no lock.

const (
	orderLimit  uint64 = 1 << 63 // every number is above zero and below this
	orderStride uint64 = 1 << 32 // the room that is left beside a new first or last member
)

// setOrder gives a number to a member that has just been linked.
func (c *chain[T, P]) setOrder(l *links[T]) {
	low, high := uint64(0), orderLimit
	if l.prev != nil {
		low = P(l.prev).place().order
	}
	if l.next != nil {
		high = P(l.next).place().order
	}
	half := (high - low) / 2
	switch {
	case half == 0:
		l.order = low
		c.spreadAround(l)
	case l.prev != nil && l.next == nil:
		l.order = low + min(half, orderStride)
	case l.prev == nil && l.next != nil:
		l.order = high - min(half, orderStride)
	default:
		l.order = low + half
	}
}

// spreadAround makes room around a member. It looks at the aligned ranges of 2, 4, 8... numbers that hold the
// member's, and spreads out the members of the first range that is sparse: k members need k*k numbers. A larger range
// has to be sparser, so it takes many inserts to crowd it again.
func (c *chain[T, P]) spreadAround(l *links[T]) {
	first, last := l, l
	count := uint64(1)
	for size := uint64(2); ; size *= 2 {
		start := l.order &^ (size - 1)
		for first.prev != nil && P(first.prev).place().order >= start {
			first = P(first.prev).place()
			count++
		}
		for last.next != nil && P(last.next).place().order < start+size {
			last = P(last.next).place()
			count++
		}
		if count*count <= size || size == orderLimit {
			c.spread(first, last, start, size/count)
			return
		}
	}
}

// spread numbers the members from first to last. Each gets the middle of its own gap, and the gaps begin at start.
func (c *chain[T, P]) spread(first, last *links[T], start, gap uint64) {
	first.order = start + gap/2
	for l := first; l != last; {
		next := P(l.next).place()
		next.order = l.order + gap
		l = next
	}
}
