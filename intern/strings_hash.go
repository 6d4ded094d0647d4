package intern

// This file gives the hash and the hint of a text.

import (
	"github.com/cespare/xxhash/v2"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

func textHash(s string) hashing.Hash {
	if len(s) > node.MaxShortText {
		return longTextHash(s)
	}
	return shortSum(node.ShortTextOf(s), len(s)).Hash()
}

func longTextHash(s string) hashing.Hash { return hashing.Plain(xxhash.Sum64String(s)) }

// lengthScatter scatters a length over four bytes, so that a small change in a text's first word does not cancel it.
const lengthScatter = 0x1e3779b1

// shortSum hashes a short text in one round of xxhash: its first word and its length are the salt.
func shortSum(short node.ShortText, length int) hashing.ShortSum {
	return hashing.StartShort(short.First + uint64(length)*lengthScatter).Add(short.Last)
}

// textHint returns the hint that get uses for a text.
func textHint(s string, whole bool) hashing.Hint {
	if len(s) > node.MaxShortText {
		return node.LongHint(s, 0, whole)
	}
	return shortHint(node.ShortTextOf(s), len(s))
}

// hintOfText is textHint for the text of a node, which lies there as whole words.
func hintOfText(n *node.Header, whole bool) hashing.Hint {
	if short, length, ok := n.ShortText(); ok {
		return shortHint(short, length)
	}
	return node.LongHint(n.Text(), 0, whole)
}

func shortHint(short node.ShortText, length int) hashing.Hint {
	return hashing.HintOfWords(short.First+uint64(length)*lengthScatter, short.Last)
}
