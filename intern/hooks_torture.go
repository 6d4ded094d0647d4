//go:build torture

package intern

// The torture build makes rare paths common: slabs and shards are tiny,
// goroutines give way in every race window, and IRINTERN_HASH_BITS, from 0 to
// 32, says how much of each hash is kept.

import (
	"math/rand/v2"
	"os"
	"runtime"
	"strconv"
)

const shrink = 8

var hashMask = func() uint32 {
	text := os.Getenv("IRINTERN_HASH_BITS")
	if text == "" {
		return 1<<32 - 1
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > 32 {
		panic("intern: IRINTERN_HASH_BITS must be from 0 to 32, not " + text)
	}
	return uint32(uint64(1)<<n - 1)
}()

// weaken spreads the few hashes that are left over the shards.
func weaken(h uint32) uint32 { return h & hashMask * 0x9e3779b1 }

func window() {
	if rand.Uint32()%4 == 0 {
		runtime.Gosched()
	}
}
