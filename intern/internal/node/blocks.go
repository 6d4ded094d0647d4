package node

// This file reads a text that is not short in blocks of two words, which may overlap. xxhash and the runtime's
// comparison go word by word at a text's end, so the processor mispredicts them whenever lengths are mixed.

import (
	"encoding/binary"
	"runtime"
	"unsafe"

	"github.com/irintern/irintern/intern/internal/hashing"
)

const (
	blockSize = 16
	// endsSize is the length of a text's ends, which are its first two blocks and its last two.
	endsSize = 4 * blockSize
	// longestChained is the length from which the runtime's hash makes up for the cost of calling it.
	longestChained = 32 * blockSize
)

type block = [blockSize]byte

// plainLoads says that the processor is little-endian, and loads a word from any address. Package binary gives the
// same load, but each inlined call also leaves a no-op, and a hit reads up to eight words.
const plainLoads = runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64"

// wordAt returns eight bytes that the caller knows are there, as a little-endian number.
func wordAt(p unsafe.Pointer, offset int) uint64 {
	if plainLoads {
		return *(*uint64)(unsafe.Add(p, offset))
	}
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(p, offset))[:])
}

// LongHint returns the hint of a text that is longer than MaxShortText. It covers the text's length and its
// ends, and also its middle if whole is set. The salt tells apart keys that have more than their text.
func LongHint(text string, salt uint64, whole bool) hashing.Hint {
	return Inlined(func() hashing.Hint {
		p, n, key := unsafe.Pointer(unsafe.StringData(text)), len(text), hashing.ChainKey()
		first := hashing.Chain(key, key+salt, wordAt(p, 0), wordAt(p, 8))
		last := hashing.Chain(key, key+uint64(n), wordAt(p, n-16), wordAt(p, n-8))
		if n > 2*blockSize {
			first = hashing.Chain(key, first, wordAt(p, 16), wordAt(p, 24))
			last = hashing.Chain(key, last, wordAt(p, n-32), wordAt(p, n-24))
		}
		if whole {
			if n > longestChained {
				return hashing.HintOfText(text, salt)
			}
			for at := 2 * blockSize; at < n-2*blockSize; at += 2 * blockSize {
				first = hashing.Chain(key, first, wordAt(p, at), wordAt(p, at+8))
				last = hashing.Chain(key, last, wordAt(p, at+16), wordAt(p, at+24))
			}
		}
		return hashing.HintOf(first + last)
	})
}

// HasLongText reports whether a text that is longer than MaxShortText lies at an offset in n.
func (n *Header) HasLongText(offset int, text string) bool {
	return Inlined(func() bool {
		stored, p, length := unsafe.Add(unsafe.Pointer(n), offset), unsafe.Pointer(unsafe.StringData(text)), len(text)
		if length > endsSize {
			return unsafe.String((*byte)(stored), length) == text
		}
		same := func(at int) bool { return *(*block)(unsafe.Add(stored, at)) == *(*block)(unsafe.Add(p, at)) }
		if !same(0) || !same(length-blockSize) {
			return false
		}
		return length <= 2*blockSize || same(blockSize) && same(length-2*blockSize)
	})
}
