package ir

// A Rewriter is what a pattern edits through.
type Rewriter struct{ Builder }
