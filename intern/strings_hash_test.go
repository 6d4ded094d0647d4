//go:build !torture

package intern

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The first word and the length of a short text pass through fewer rounds of xxhash than its last word.
// Texts that differ in any one of the three must still be spread as random numbers are.
func TestRegularShortTextsHashEvenly(t *testing.T) {
	const count, places = 1 << 16, 1 << 8
	twoBytes := func(i int) string { return string(binary.LittleEndian.AppendUint16(nil, uint16(i))) }
	families := map[string]func(i int) string{
		"numbers":         strconv.Itoa,
		"a number first":  func(i int) string { return fmt.Sprintf("%08d.example", i) },
		"a number last":   func(i int) string { return fmt.Sprintf("example.%08d", i) },
		"a number twice":  func(i int) string { return fmt.Sprintf("%08d%08d", i, i) },
		"bytes 7 and 8":   func(i int) string { return "prefix" + twoBytes(i) + ".example" },
		"zeros that grow": func(i int) string { return twoBytes(i/8) + strings.Repeat("\x00", 7+i%8) },
		"padded zeros":    func(i int) string { return twoBytes(i/4) + strings.Repeat("\x00", i%4) },
	}
	for name, text := range families {
		hashes := map[uint32]bool{}
		byLowBits, byHighBits := make([]int, places), make([]int, places)
		for i := range count {
			h := uint32(textHash(text(i)))
			hashes[h] = true
			byLowBits[h%places]++
			byHighBits[h>>24]++
		}
		// Random hashes would give about one collision, and 256 ± 16 texts in each place.
		collisions := count - len(hashes)
		if collisions > 16 {
			t.Errorf("%s: %d collisions", name, collisions)
		}
		loads := slices.Concat(byLowBits, byHighBits)
		if slices.Min(loads) < 128 || slices.Max(loads) > 400 {
			t.Errorf("%s: places hold from %d to %d texts", name, slices.Min(loads), slices.Max(loads))
		}
	}
}
