package bench

import (
	"fmt"
	"math/rand/v2"
)

// mixedLengths are the lengths of generated keys by default. Each is as likely as any other.
var mixedLengths = []int{4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 256}

// A key's text starts with its number in shortestKey digits, which is enough to tell any two apart.
const (
	shortestKey = 4
	longestKey  = 4096
	// maxKeyBytes bounds the texts of a trial, of which it holds several copies.
	maxKeyBytes = 1 << 31
)

// keyDigits are all of printable ASCII but the dot, which MLIR would take for a dialect's prefix.
const keyDigits = " !\"#$%&'()*+,-/0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"

// appendKeyText appends the text of a key, which depends only on its number and on c's lengths and seed.
func appendKeyText(text []byte, key uint32, c *Config) []byte {
	const base = uint64(len(keyDigits))
	const numbers = base * base * base * base
	const shuffle = 48_271_003 // it has no factor in common with numbers, so no two keys get one
	var random rand.PCG
	random.Seed(uint64(key), c.Seed)
	end := len(text) + c.KeyLengths[random.Uint64()%uint64(len(c.KeyLengths))]
	digits := (uint64(key) + c.Seed%numbers) * shuffle % numbers
	for count := shortestKey; len(text) < end; count = 8 {
		for range min(count, end-len(text)) {
			text = append(text, keyDigits[digits%base])
			digits /= base
		}
		digits = random.Uint64()
	}
	return text
}

// checkKeyLengths checks lengths of which there is at least one.
func (c *Config) checkKeyLengths() error {
	var total int64
	for _, length := range c.KeyLengths {
		if err := within("a key's length", length, shortestKey, longestKey); err != nil {
			return err
		}
		total += int64(length)
	}
	if mean := total / int64(len(c.KeyLengths)); mean*int64(c.Values) > maxKeyBytes {
		return fmt.Errorf("%d keys of %d bytes are too many: the limit is %d GiB", c.Values, mean, maxKeyBytes>>30)
	}
	return nil
}
