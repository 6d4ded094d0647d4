package intern

// This file is the hit path of Strings, with the hashes and the hints of texts.

import (
	"github.com/cespare/xxhash/v2"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// get tries the front, then the page cache, and then asks the engine.
func (t *Strings) get(s string, goal engine.Goal) String {
	return node.Inlined(func() String {
		if len(s) > node.MaxShortText {
			return t.getLong(s, goal)
		}
		return t.getShort(s, goal)
	})
}

// getShort keeps a short text in two words, since calls to hash and compare it would double the time of a hit.
func (t *Strings) getShort(s string, goal engine.Goal) String {
	var short node.ShortText
	if len(s) >= 8 {
		short = node.EndsOf(s)
	} else {
		short.First = node.Padded(node.AsBytes(s))
		short.Last = short.First
	}
	if front := t.engine.Front(); front != nil {
		hint := shortHint(short, uint64(len(s)))
		if n := front.First(hint); n != nil && n.HoldsShortText(short, len(s)) {
			return String{n}
		}
		if n := front.Second(hint); n != nil && n.HoldsShortText(short, len(s)) {
			return String{n}
		}
	}
	h := shortSum(short, len(s)).Hash()
	if n := t.engine.Glance(h); n != nil && n.HoldsShortText(short, len(s)) {
		return String{n}
	}
	n := t.engine.Guess(h)
	if n == nil || !n.HoldsShortText(short, len(s)) {
		return t.search(goal, s, h)
	}
	if front := t.engine.Front(); front != nil {
		front.Add(shortHint(short, uint64(len(s))), n)
	}
	return String{n}
}

// getLong is get for a text that is not short.
func (t *Strings) getLong(s string, goal engine.Goal) String {
	front := t.engine.Front()
	var hint hashing.Hint
	if front != nil {
		hint = node.LongHint(s, 0, front.Whole)
		if n := front.First(hint); n != nil && n.IsUsedText(len(s)) && n.HasLongText(node.TextOffset, s) {
			return String{n}
		}
		if n := front.Second(hint); n != nil && n.IsUsedText(len(s)) && n.HasLongText(node.TextOffset, s) {
			return String{n}
		}
	}
	h := longTextHash(s)
	n := t.engine.Guess(h)
	if n == nil || !n.IsUsedText(len(s)) || !n.HasLongText(node.TextOffset, s) {
		return t.search(goal, s, h)
	}
	if front != nil {
		t.offerLong(front, hint, n)
	}
	return String{n}
}

// offerLong offers the front the node of a long text. If there is no place for it because another text has the
// same ends, as label sets and log lines do, the table goes over to hints of whole texts.
func (t *Strings) offerLong(front *engine.Front, hint hashing.Hint, n *node.Header) {
	front.Add(hint, n)
	first, second := front.First(hint), front.Second(hint)
	if front.Whole || first == nil || second == nil || first == n || second == n {
		return
	}
	if textHint(first.Text(), front.Whole) == hint || textHint(second.Text(), front.Whole) == hint {
		t.engine.HintWhole(front)
	}
}

func textHash(s string) hashing.Hash {
	if len(s) > node.MaxShortText {
		return longTextHash(s)
	}
	return shortSum(node.ShortTextOf(s), len(s)).Hash()
}

func longTextHash(s string) hashing.Hash { return hashing.Plain(xxhash.Sum64String(s)) }

func keyedTextHash(s string) hashing.Hash { return hashing.Keyed(nil, node.AsBytes(s)) }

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
	return shortHint(node.ShortTextOf(s), uint64(len(s)))
}

// shortHint takes a salt, which is the length if the text is all of the key.
func shortHint(short node.ShortText, salt uint64) hashing.Hint {
	return hashing.HintOf(hashing.Fold(short.First, short.Last) + salt)
}
