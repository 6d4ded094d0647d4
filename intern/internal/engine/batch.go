package engine

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// BatchSize is about as many cache misses as a processor can wait for at once.
const BatchSize = 32

// A Batch is some keys on their way through a table together.
type Batch struct {
	Hashes  [BatchSize]hashing.Hash
	Guesses [BatchSize]*node.Header
}

// leastBatched is the number of pages from which a table and its nodes outgrow a core's own caches.
const leastBatched = 128 / (step.Shrink * step.Shrink)

// GainsByBatches reports whether the table is so large that its hits wait for memory.
func (e *Engine) GainsByBatches() bool { return e.pages.CachedPages() >= leastBatched }

// GuessAll sets the first n guesses of a batch, and loads their nodes into the processor's cache. Each of its
// loops is short, so that its cache misses overlap.
func (e *Engine) GuessAll(b *Batch, n int) {
	for _, h := range b.Hashes[:n] {
		e.pages.Touch(h)
	}
	for i, h := range b.Hashes[:n] {
		b.Guesses[i] = e.GuessNode(h)
	}
	for _, guess := range b.Guesses[:n] {
		guess.Erased() // the compiler keeps an atomic load whose result is unused
	}
}
