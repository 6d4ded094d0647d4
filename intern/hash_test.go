//go:build !torture

package intern

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/hashing"
)

// The first word and the length of a short text pass through fewer rounds of xxhash than its last word.
// Texts that differ in any one of the three must still be spread as random numbers are.
func TestRegularShortTextsHashEvenly(t *testing.T) {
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
		checkSpread(t, name, func(i int) hashing.Hash { return textHash(text(i)) })
	}
}

// The same goes for the first word of a short record, which is a child's address.
func TestRegularShortRecordsHashEvenly(t *testing.T) {
	address := func(i int) uintptr { return 0x1000_0000 + 32*uintptr(i) }
	word := func(i int) []byte { return binary.LittleEndian.AppendUint64(nil, uint64(i)) }
	families := map[string]func(i int) hashing.Hash{
		"one child":         func(i int) hashing.Hash { return recordHash([]uintptr{address(i)}, nil) },
		"one child twice":   func(i int) hashing.Hash { return recordHash([]uintptr{address(i), address(i)}, nil) },
		"the first varies":  func(i int) hashing.Hash { return recordHash([]uintptr{address(i), address(0)}, nil) },
		"all pairs":         func(i int) hashing.Hash { return recordHash([]uintptr{address(i % 256), address(i / 256)}, nil) },
		"a type and a word": func(i int) hashing.Hash { return recordHash([]uintptr{address(i % 16)}, word(i/16)) },
		"all triples": func(i int) hashing.Hash {
			return recordHash([]uintptr{address(i % 32), address(i / 32 % 32)}, word(i/1024))
		},
	}
	for name, hash := range families {
		checkSpread(t, name, hash)
	}
}

// checkSpread checks that the hashes of a family of keys look random.
func checkSpread(t *testing.T, family string, hash func(i int) hashing.Hash) {
	t.Helper()
	const count, places = 1 << 16, 1 << 8
	hashes := map[hashing.Hash]bool{}
	byLowBits, byHighBits := make([]int, places), make([]int, places)
	for i := range count {
		h := hash(i)
		hashes[h] = true
		byLowBits[h%places]++
		byHighBits[h>>24]++
	}
	// Random hashes would give about one collision, and 256 ± 16 keys in each place.
	collisions := count - len(hashes)
	if collisions > 16 {
		t.Errorf("%s: %d collisions", family, collisions)
	}
	loads := slices.Concat(byLowBits, byHighBits)
	if slices.Min(loads) < 128 || slices.Max(loads) > 400 {
		t.Errorf("%s: places hold from %d to %d keys", family, slices.Min(loads), slices.Max(loads))
	}
}

type named struct{ error }

// The runtime's hash passes over a nil interface, and over the type in one that is not nil.
func TestValuesThatDifferInTheirDynamicTypesHashEvenly(t *testing.T) {
	row := func(i int, one, zero any) (r [16]any) {
		for bit := range r {
			r[bit] = []any{zero, one}[i>>bit&1]
		}
		return r
	}
	errors := func(i int) (r [16]error) {
		for bit := range r {
			r[bit] = []error{nil, named{}}[i>>bit&1]
		}
		return r
	}
	var rows Values[[16]any]
	for name, sum := range map[string]func(i int) uint64{
		"nil fields":    func(i int) uint64 { return uint64(rows.hash(new(row(i, true, nil)))) },
		"two types":     func(i int) uint64 { return Sum(row(i, int32(1), uint32(1))) },
		"empty structs": func(i int) uint64 { return Sum(row(i, struct{}{}, [0]int{})) },
		"inside a box":  func(i int) uint64 { return Sum[any](struct{ r any }{row(i, true, nil)}) },
		"with methods":  func(i int) uint64 { return Sum(errors(i)) },
	} {
		checkSpread(t, name, func(i int) hashing.Hash { return hashing.Plain(sum(i)) })
	}
}
