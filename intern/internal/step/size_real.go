//go:build !torture || lifesize

package step

// Tiny says whether pages, runs and batches are so small that a few calls reach their edges. They are in
// the torture build, unless it also has the tag "lifesize".
const Tiny = false

// Shrink divides the engine's sizes.
const Shrink = 1
