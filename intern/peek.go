package intern

// This file is the hit path of Records. It spells out the hint of recordHint and the match of
// InternFunc, since calls would double the time of a hit.

import (
	"math/bits"

	"github.com/cespare/xxhash/v2"
)

// Peek is the quick part of Lookup. It finds most short keys that have been found before, and
// soon gives up on the rest, so nil proves nothing. Call it before costly checks of a key: a node
// proves that they passed. A nil table has nothing.
func (t *Records[T, E]) Peek(children []E, data []byte) *T {
	words := addresses(children)
	switch {
	case t == nil:
		return nil
	case !isShort(words, data):
		return t.peekLong(children, data)
	}
	key := shortKey{shortWord(words, data, 0), shortWord(words, data, 1), shortWord(words, data, 2), shortWord(words, data, 3)}
	want, length, hint := sized(len(words), len(data))|shape(len(words))<<16, len(words)+len(data)/8, key.hint()
	if n := t.engine.first(hint); n != nil && n.live() && shapeAt(n) == want && key.isAt(n, tailOffset[T](), length) {
		return outer[T](n)
	}
	return outer[T](t.engine.guessShort(hint, want, key, tailOffset[T](), length))
}

// A shortKey is a key of one to four whole words, and then zeros. Most keys are. They stay in
// registers, and need no loop.
type shortKey struct{ a, b, c, d uint64 }

func isShort(children []uintptr, data []byte) bool {
	return wordSize == 8 && len(data)%8 == 0 && uint(len(children)+len(data)/8-1) < 4
}

func shortWord(children []uintptr, data []byte, i int) uint64 {
	if i < len(children) {
		return uint64(children[i])
	}
	if offset := 8 * (i - len(children)); offset < len(data) {
		return wordOf(data, offset)
	}
	return 0
}

func (k shortKey) hint() uint32 { return mix(stir(stir(stir(k.a, 0), k.b), k.c) + k.d) }

// isAt compares the key with the one that lies so many bytes into a node of its shape.
func (k shortKey) isAt(n *header, tail, length int) bool {
	return tailWord(n, tail) == k.a && (length < 2 || tailWord(n, tail+8) == k.b &&
		(length < 3 || tailWord(n, tail+16) == k.c && (length < 4 || tailWord(n, tail+24) == k.d)))
}

func (e *engine) guessShort(hint uint32, want shape, key shortKey, tail, length int) *header {
	if n := e.guess(hint); n != nil && n.live() && shapeAt(n) == want && key.isAt(n, tail, length) {
		return n
	}
	return nil
}

func (t *Records[T, E]) peekLong(children []E, data []byte) *T {
	if len(children) > maxInline || len(data) > 8*maxInline {
		return nil
	}
	words, whole := addresses(children), len(data)&^7
	want := sized(len(words), len(data))
	hash := uint64(want)
	for _, w := range words {
		hash = stir(hash, uint64(w))
	}
	for i := 0; i < whole; i += 8 {
		hash = stir(hash, wordOf(data, i))
	}
	var rest uint64
	if whole < len(data) {
		rest = padded(data[whole:])
	}
	hint := mix(hash + rest)
	for n, last := t.engine.first(hint), false; ; n, last = t.engine.guess(hint), true {
		if n != nil && n.live() && shapeAt(n)&^slotsMask == want {
			var differ uint64
			for i, w := range words {
				differ |= uint64(w ^ inlineChild(n, tailOffset[T](), i))
			}
			offset := shapeAt(n).dataOffset(tailOffset[T]())
			for i := 0; i < whole; i += 8 {
				differ |= wordOf(data, i) ^ tailWord(n, offset+i)
			}
			if whole < len(data) {
				differ |= rest ^ inlineWord(n, offset+whole)
			}
			if differ == 0 {
				return outer[T](n)
			}
		}
		if last {
			return nil
		}
	}
}

// stir adds a word to the hash by which the index knows a key that is not boxed.
func stir(hash, word uint64) uint64 { return bits.RotateLeft64((hash^word)*0x9e3779b97f4a7c15, 29) }

// recordHash returns the hash by which the record knows a key.
func recordHash[E any](children []E, data []byte) uint32 {
	var hash uint64
	if len(children) > 0 {
		hash = stir(wordSeed, xxhash.Sum64(rawBytes(children)))
	}
	if len(data) > 0 {
		hash += xxhash.Sum64(data)
	}
	return mix(hash)
}

// sampledData is the length above which the hint comes from 64 samples of the data, so that a hit on a
// huge key costs only its comparison. Keys that differ only between the samples share a hint, and a call
// may then compare with all 16 that the index has room for.
const sampledData = 1 << 16

// recordHint returns the hash by which the index knows a key.
func recordHint[E any](children []E, data []byte) uint32 {
	if len(data) > sampledData {
		const samples, size = 64, 64
		hash, step := uint64(recordHash(children, nil))+uint64(len(data)), (len(data)-size)/(samples-1)
		for i := range samples - 1 {
			hash = stir(hash, xxhash.Sum64(data[i*step:][:size]))
		}
		return mix(hash + xxhash.Sum64(data[len(data)-size:]))
	}
	if len(children) > maxInline || len(data) > 8*maxInline {
		return recordHash(children, data)
	}
	if words := addresses(children); isShort(words, data) {
		return shortKey{shortWord(words, data, 0), shortWord(words, data, 1), shortWord(words, data, 2), shortWord(words, data, 3)}.hint()
	}
	hash := uint64(sized(len(children), len(data)))
	for _, w := range addresses(children) {
		hash = stir(hash, uint64(w))
	}
	for ; len(data) >= 8; data = data[8:] {
		hash = stir(hash, wordOf(data, 0))
	}
	return mix(hash + padded(data))
}
