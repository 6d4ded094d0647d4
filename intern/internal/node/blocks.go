package node

// This file reads a text that is not short in blocks of two words, which may overlap. xxhash and the runtime's
// comparison go word by word at a text's end, so the processor mispredicts them whenever lengths are mixed.

import (
	"encoding/binary"
	"unsafe"

	"github.com/irintern/irintern/intern/internal/hashing"
)

const (
	blockSize = 16
	// endsSize is the length of a text's ends, which are its first two blocks and its last two.
	endsSize = 4 * blockSize
)

// wordAt returns eight bytes that the caller knows are there, as a little-endian number.
func wordAt(p unsafe.Pointer, offset int) uint64 {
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
			for at := 2 * blockSize; whole && at < n-2*blockSize; at += 2 * blockSize {
				first = hashing.Chain(key, first, wordAt(p, at), wordAt(p, at+8))
				last = hashing.Chain(key, last, wordAt(p, at+16), wordAt(p, at+24))
			}
		}
		return hashing.EvenHint(first + last)
	})
}

// HasLongText reports whether a text that is longer than MaxShortText lies at an offset in n.
func (n *Header) HasLongText(offset int, text string) bool {
	return Inlined(func() bool {
		stored, p, length := unsafe.Add(unsafe.Pointer(n), offset), unsafe.Pointer(unsafe.StringData(text)), len(text)
		if length > endsSize {
			return unsafe.String((*byte)(stored), length) == text
		}
		difference := func(at int) uint64 {
			return (wordAt(stored, at) ^ wordAt(p, at)) | (wordAt(stored, at+8) ^ wordAt(p, at+8))
		}
		differ := difference(0) | difference(length-blockSize)
		if length > 2*blockSize {
			differ |= difference(blockSize) | difference(length-2*blockSize)
		}
		return differ == 0
	})
}
