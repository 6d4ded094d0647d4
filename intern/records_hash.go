package intern

// This file gives the hash and the hint of a record's key. Children come as their addresses.

import (
	"github.com/cespare/xxhash/v2"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// pairsOf splits a short key of so many words. The middle is zero unless there are more than two.
func pairsOf(children []uintptr, data []byte, words int) (ends, middle node.Pair) {
	ends = node.Pair{First: uint64(children[0]), Last: node.LastWord(children, data)}
	if words > 2 {
		middle = node.Pair{First: node.ShortWord(children, data, 1), Last: node.ShortWord(children, data, words-2)}
	}
	return ends, middle
}

func recordHash(children []uintptr, data []byte) hashing.Hash {
	words, short := node.ShortLength(children, data)
	if !short {
		return longKeyHash(children, data)
	}
	ends, middle := pairsOf(children, data, words)
	if words > 2 {
		return pairSum(ends).Add(middle.First).Add(middle.Last).Hash()
	}
	return pairSum(ends).Hash()
}

// pairSum takes one round of xxhash, with the first word as the salt.
func pairSum(p node.Pair) hashing.ShortSum { return hashing.StartShort(p.First).Add(p.Last) }

func pairHint(p node.Pair) hashing.Hint { return hashing.HintOf(hashing.Fold(p.First, p.Last)) }

func fourHint(ends, middle node.Pair) hashing.Hint {
	return hashing.HintOf(hashing.Fold(ends.First, ends.Last) + hashing.Stir(middle.First, 0) + middle.Last)
}

func longKeyHash(children []uintptr, data []byte) hashing.Hash {
	if len(children) == 0 {
		return textHash(node.AsString(data))
	}
	if len(children) == 1 && len(data) <= node.MaxShortText {
		return shortSum(node.ShortTextOf(node.AsString(data)), len(data)).Add(uint64(children[0])).Hash()
	}
	sum := hashing.Stir(0, xxhash.Sum64(node.RawBytes(children)))
	if len(data) > 0 {
		sum += xxhash.Sum64(data)
	}
	return hashing.Plain(sum)
}

func recordHint(children []uintptr, data []byte) hashing.Hint {
	words, short := node.ShortLength(children, data)
	switch {
	case short && words > 2:
		return fourHint(pairsOf(children, data, words))
	case short:
		ends, _ := pairsOf(children, data, words)
		return pairHint(ends)
	case len(data) > hugeData:
		return sampledHint(children, data)
	}
	return longKeyHint(children, data)
}

func longKeyHint(children []uintptr, data []byte) hashing.Hint {
	sum := uint64(len(data))
	for _, child := range children {
		sum = hashing.Stir(sum, uint64(child))
	}
	if len(data) > node.MaxShortText {
		return node.LongHint(node.AsString(data), sum, true)
	}
	return shortHint(node.ShortTextOf(node.AsString(data)), sum)
}

// hugeData is the length above which a key's hint comes from samples of its data, so that a hit costs only
// the comparison. Keys that differ only between the samples share a hint, and all but two of them are hashed.
const hugeData = 1 << 16

func sampledHint(children []uintptr, data []byte) hashing.Hint {
	const samples, size = 64, 64
	sum := xxhash.Sum64(node.RawBytes(children)) + uint64(len(data))
	stride := (len(data) - size) / (samples - 1)
	for i := range samples - 1 {
		sum = hashing.Stir(sum, xxhash.Sum64(data[i*stride:][:size]))
	}
	return hashing.HintOf(sum + xxhash.Sum64(data[len(data)-size:]))
}
