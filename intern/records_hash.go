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
		return longRecordHash(children, data)
	}
	ends, middle := pairsOf(children, data, words)
	if words > 2 {
		return fourSum(ends, middle).Hash()
	}
	return pairSum(ends).Hash()
}

func keyedRecordHash(children []node.Ref, data []byte) hashing.Hash {
	return hashing.Keyed(node.RawBytes(children), data)
}

// pairSum takes one round of xxhash, with the first word as the salt.
func pairSum(p node.Pair) hashing.ShortSum { return hashing.StartShort(p.First).Add(p.Last) }

// fourSum takes two rounds, with the first two words as the salt.
func fourSum(ends, middle node.Pair) hashing.ShortSum {
	return hashing.StartShort(ends.First + hashing.Stir(middle.First, 0)).Add(middle.Last).Add(ends.Last)
}

func pairHint(p node.Pair) hashing.Hint { return hashing.HintOfWords(p.First, p.Last) }

func fourHint(ends, middle node.Pair) hashing.Hint {
	return hashing.HintOfWords(hashing.Stir(middle.First, 0)+ends.First, hashing.Stir(middle.Last, 1)^ends.Last)
}

func longRecordHash(children []uintptr, data []byte) hashing.Hash {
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

func recordHint(children []uintptr, data []byte, whole bool) hashing.Hint {
	if words, short := node.ShortLength(children, data); short {
		ends, middle := pairsOf(children, data, words)
		if words > 2 {
			return fourHint(ends, middle)
		}
		return pairHint(ends)
	}
	if len(children) == 0 && len(data) > 0 && len(data) <= node.MaxShortText {
		return textHint(node.AsString(data), whole)
	}
	return longRecordHint(children, data, whole)
}

func longRecordHint(children []uintptr, data []byte, whole bool) hashing.Hint {
	sum := uint64(len(data))
	for _, child := range children {
		sum = hashing.Stir(sum, uint64(child))
	}
	if len(data) > node.MaxShortText {
		return node.LongHint(node.AsString(data), sum, whole)
	}
	short, key := node.ShortTextOf(node.AsString(data)), hashing.ChainKey()
	return hashing.HintOf(hashing.Chain(key, key+sum, short.First, short.Last))
}
