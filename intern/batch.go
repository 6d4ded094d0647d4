package intern

import (
	"slices"

	"github.com/cespare/xxhash/v2"
)

// batchSize is about as many cache misses as a processor can wait for at once.
const batchSize = 32

// AppendInterned interns each key, and appends the handles to dst. On a table that is too large
// for the processor's cache it is quicker than Intern, because the keys' cache misses overlap.
func (t *Strings) AppendInterned(dst []String, keys []string) []String {
	dst = slices.Grow(dst, len(keys))
	for batch := range slices.Chunk(keys, batchSize) {
		var hints [batchSize]uint32
		var nodes [batchSize]*header
		for i, s := range batch {
			hints[i] = hintOf(s)
		}
		// Each loop is short and has no branch that waits for memory, so its loads run together.
		// The compiler keeps an atomic load whose result is unused.
		x := t.engine.index.Load()
		for i := range batch {
			x.bucket(hints[i], 0)[0].Load()
		}
		for i := range batch {
			nodes[i] = t.engine.guess(hints[i])
		}
		for _, n := range nodes[:len(batch)] {
			if n != nil {
				n.meta.Load()
			}
		}
		for i, s := range batch {
			if n := nodes[i]; n != nil && n.isSmall(len(s)) && n.text() == s {
				dst = append(dst, String{n})
			} else {
				dst = append(dst, t.search(hints[i], mix(xxhash.Sum64String(s)), s, true))
			}
		}
	}
	return dst
}
