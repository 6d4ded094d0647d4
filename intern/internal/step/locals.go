package step

// Locals are the words that a goroutine has to itself. They fill a cache line.
type Locals struct {
	Stripe Owned32 // where it last found a free arena
	Misses Owned32 // counts its hits that have missed a full bucket of a front
	_      [64 - 8]byte
}

// CountMiss adds one to Misses, and returns the sum.
func (l *Locals) CountMiss() uint32 {
	misses := l.Misses.Load() + 1
	l.Misses.Set(misses)
	return misses
}
