package intern

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/node"
)

// The primes of xxhash.
const p1, p2, p4, p5 = 0x9e3779b185ebca87, 0xc2b2ae3d27d4eb4f, 0x85ebca77c2b2ae63, 0x27d4eb2f165667c5

// colliding returns 25 bytes, different for each i, that all have one xxhash. Each word goes through
// a step that can be undone, so the second can cancel the first.
func colliding(i int) []byte {
	const length = 25
	inverse := func(x uint64) uint64 {
		return new(big.Int).ModInverse(new(big.Int).SetUint64(x), new(big.Int).Lsh(big.NewInt(1), 64)).Uint64()
	}
	first := uint64(i)
	state := bits.RotateLeft64((p5+length)^bits.RotateLeft64(first*p2, 31)*p1, 27)*p1 + p4
	key := make([]byte, length)
	binary.LittleEndian.PutUint64(key, first)
	binary.LittleEndian.PutUint64(key[8:], bits.RotateLeft64(state*inverse(p1), -31)*inverse(p2))
	return key
}

// collidingShort returns 16 bytes, different for each i, that all have one shortSum whatever the seed.
// The first word goes into the salt, where it cancels the last.
func collidingShort(i int) []byte {
	const length = 16
	last := uint64(i)
	salt := bits.RotateLeft64(last*p2, 31) * p1
	key := make([]byte, length)
	binary.LittleEndian.PutUint64(key, salt-length*lengthScatter)
	binary.LittleEndian.PutUint64(key[8:], last)
	return key
}

func floods[H comparable](t *testing.T, keys [][]byte, table *core, intern func([]byte) H, lookup func([]byte) (H, bool), erase func(H) bool) {
	var handles [4][]H
	parallel(len(handles), func(w int) {
		for _, key := range keys {
			handles[w] = append(handles[w], intern(key))
		}
	})
	check(t, "values", table.Len(), len(keys))

	crowd := 0
	table.engine.Search(engine.Lookup, nil, &engine.Key{Hash: textHash(string(keys[0])), Matches: func(*node.Header) bool {
		crowd++
		return false
	}})
	if crowd < 2 || crowd > 20 && !weakHash() {
		t.Errorf("a miss makes %d comparisons under the plain hash", crowd)
	}
	for i, key := range keys {
		found, _ := lookup(key)
		check(t, "handle", found, handles[i%4][i])
		check(t, "Erase", erase(handles[0][i]), true)
	}
	check(t, "values left", table.Len(), 0)
}

func floodsEachTable(t *testing.T, keys [][]byte) {
	strings, slices, records := NewStrings(), NewSlices[byte](), NewRecords[cell, *cell]()
	floods(t, keys, &strings.core, strings.InternBytes, strings.LookupBytes, strings.Erase)
	floods(t, keys, &slices.core, slices.Intern, slices.Lookup, slices.Erase)
	floods(t, keys, &records.core, func(key []byte) *cell { return cons(records, string(key)) },
		func(key []byte) (*cell, bool) { return records.Lookup(nil, key) }, records.Erase)
}

func TestKeysChosenToCollideMakeNoLargeCrowd(t *testing.T) {
	keys := make([][]byte, many(2000))
	for i := range keys {
		keys[i] = colliding(i)
		check(t, "hash", xxhash.Sum64(keys[i]), xxhash.Sum64(keys[0]))
	}
	floodsEachTable(t, keys)
}

func TestShortKeysChosenToCollideMakeNoLargeCrowd(t *testing.T) {
	keys := make([][]byte, many(2000))
	for i := range keys {
		keys[i] = collidingShort(i)
		check(t, "hash", textHash(string(keys[i])), textHash(string(keys[0])))
	}
	floodsEachTable(t, keys)
}
