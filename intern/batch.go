package intern

import (
	"slices"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// batchSize is about as many cache misses as a processor can wait for at once.
const batchSize = 32

// AppendInterned interns each key, and appends the handles to dst. On a table that is too large
// for the processor's cache it is quicker than Intern, because the keys' cache misses overlap.
func (t *Strings) AppendInterned(dst []String, keys []string) []String {
	dst = slices.Grow(dst, len(keys))
	for len(keys) > 0 { // slices.Chunk would move the caller's keys to the heap
		batch := keys[:min(batchSize, len(keys))]
		keys = keys[len(batch):]
		if t.engine.Front() == nil {
			dst = t.appendOverlapped(dst, batch)
			continue
		}
		for _, s := range batch { // a table with a front is small, and has no cache misses to overlap
			dst = append(dst, t.Intern(s))
		}
	}
	return dst
}

// appendOverlapped takes a batch through each stage of a hit in turn. Each loop is short and has no
// branch that waits for memory, so its loads run together.
func (t *Strings) appendOverlapped(dst []String, batch []string) []String {
	var hashes [batchSize]hashing.Hash
	var nodes [batchSize]*node.Header
	for i, s := range batch {
		hashes[i] = textHash(s)
	}
	for _, h := range hashes[:len(batch)] {
		t.engine.Touch(h)
	}
	for i, h := range hashes[:len(batch)] {
		nodes[i] = t.engine.Guess(h)
	}
	for _, n := range nodes[:len(batch)] {
		n.Erased() // the compiler keeps an atomic load whose result is unused
	}
	for i, s := range batch {
		if nodes[i].HoldsText(s) {
			dst = append(dst, String{nodes[i]})
		} else {
			dst = append(dst, t.search(s, hashes[i], true))
		}
	}
	return dst
}
