//go:build !torture

package hashing

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"github.com/cespare/xxhash/v2"
)

func TestAShortSumIsXXHash(t *testing.T) {
	const prime5 = 0x27d4eb2f165667c5
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		words, salt := 1+i%3, random.Uint64()
		sum, library := StartShort(salt), xxhash.NewWithSeed(seed^salt-prime5-8*uint64(words))
		for range words {
			word := random.Uint64() >> random.IntN(64)
			sum = sum.Add(word)
			library.Write(binary.LittleEndian.AppendUint64(nil, word))
		}
		if got, want := sum.Hash(), Hash(library.Sum64()>>32)|Marker; got != want {
			t.Fatalf("%d words give %x, want %x", words, got, want)
		}
	}
}
