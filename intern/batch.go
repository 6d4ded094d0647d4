package intern

// This file has the batch calls. Each hashes some keys, lets the engine guess all their nodes at once, and then
// checks the guesses. A table that would gain nothing by that gets single calls.

import (
	"slices"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// nextBatch splits off the first keys. (slices.Chunk would move the caller's keys to the heap.)
func nextBatch[K any](keys []K) (first, rest []K) {
	n := min(engine.BatchSize, len(keys))
	return keys[:n], keys[n:]
}

// AppendInterned interns each key, and appends the handles to dst. On a table that is too large
// for the processor's cache it is quicker than Intern, because the keys' cache misses overlap.
// It panics with [ErrFull] at the first key that a limit refuses.
func (t *Strings) AppendInterned(dst []String, keys []string) []String {
	dst = slices.Grow(dst, len(keys))
	for len(keys) > 0 {
		var batch []string
		batch, keys = nextBatch(keys)
		if t.engine.GainsByBatches() {
			dst = t.appendBatch(dst, batch)
			continue
		}
		for _, s := range batch {
			dst = append(dst, t.Intern(s))
		}
	}
	return dst
}

func (t *Strings) appendBatch(dst []String, keys []string) []String {
	var b engine.Batch
	for i, s := range keys {
		b.Hashes[i] = textHash(s)
	}
	t.engine.GuessAll(&b, len(keys))
	for i, s := range keys {
		if b.Guesses[i].HoldsText(s) {
			dst = append(dst, String{b.Guesses[i]})
		} else {
			handle, _ := t.missed(engine.Insert, s, engine.Spot{Hash: b.Hashes[i]})
			dst = append(dst, handle)
		}
	}
	return dst
}

func usedWithHash(n *node.Header, h hashing.Hash) bool { return n != nil && n.Used() && hashOf(n) == h }

// AppendInterned is as [Strings.AppendInterned].
func (t *Slices[E]) AppendInterned(dst []Slice[E], keys [][]E) []Slice[E] {
	dst = slices.Grow(dst, len(keys))
	for len(keys) > 0 {
		var batch [][]E
		batch, keys = nextBatch(keys)
		if t.engine.GainsByBatches() {
			dst = t.appendBatch(dst, batch)
			continue
		}
		for _, s := range batch {
			dst = append(dst, t.Intern(s))
		}
	}
	return dst
}

func (t *Slices[E]) appendBatch(dst []Slice[E], keys [][]E) []Slice[E] {
	var b engine.Batch
	for i, s := range keys {
		b.Hashes[i] = sliceHash(s)
	}
	t.engine.GuessAll(&b, len(keys))
	for i, s := range keys {
		if n := node.As[sliceNode[E]](b.Guesses[i]); usedWithHash(b.Guesses[i], b.Hashes[i]) && n.holds(s) {
			dst = append(dst, Slice[E]{n})
		} else {
			handle, _ := t.missed(engine.Insert, s, engine.Spot{Hash: b.Hashes[i]})
			dst = append(dst, handle)
		}
	}
	return dst
}

// AppendInterned is as [Strings.AppendInterned].
func (t *Values[T]) AppendInterned(dst []Value[T], keys []T) []Value[T] {
	dst = slices.Grow(dst, len(keys))
	for len(keys) > 0 {
		var batch []T
		batch, keys = nextBatch(keys)
		if t.engine.GainsByBatches() {
			dst = t.appendBatch(dst, batch)
			continue
		}
		for _, v := range batch {
			dst = append(dst, t.Intern(v))
		}
	}
	return dst
}

func (t *Values[T]) appendBatch(dst []Value[T], keys []T) []Value[T] {
	var b engine.Batch
	for i, v := range keys {
		b.Hashes[i] = t.hash(&v)
	}
	t.engine.GuessAll(&b, len(keys))
	for i, v := range keys {
		if n := node.As[valueNode[T]](b.Guesses[i]); usedWithHash(b.Guesses[i], b.Hashes[i]) && n.value == v {
			dst = append(dst, Value[T]{n})
		} else {
			handle, _ := t.missed(engine.Insert, &v, engine.Spot{Hash: b.Hashes[i]})
			dst = append(dst, handle)
		}
	}
	return dst
}

// A RecordKey is the key of a node of [Records].
type RecordKey[E comparable] struct {
	Children []E
	Data     []byte
}

// AppendInterned is as [Strings.AppendInterned], with a build as for [Records.Intern]. If that fails, it returns
// the nodes of the keys before, and the error.
func (t *Records[T, E]) AppendInterned(dst []*T, keys []RecordKey[E], build func(*T) error) (_ []*T, err error) {
	dst = slices.Grow(dst, len(keys))
	for len(keys) > 0 && err == nil {
		var batch []RecordKey[E]
		batch, keys = nextBatch(keys)
		if t.engine.GainsByBatches() {
			dst, err = t.appendBatch(dst, batch, build)
		} else {
			dst, err = t.appendEach(dst, batch, build)
		}
	}
	return dst, err
}

func (t *Records[T, E]) appendEach(dst []*T, keys []RecordKey[E], build func(*T) error) (_ []*T, err error) {
	for i := range keys {
		var v *T
		v, err = t.Intern(keys[i].Children, keys[i].Data, build)
		if err != nil {
			break
		}
		dst = append(dst, v)
	}
	return dst, err
}

func (t *Records[T, E]) appendBatch(dst []*T, keys []RecordKey[E], build func(*T) error) (_ []*T, err error) {
	var b engine.Batch
	for i := range keys {
		// A hit on a huge key needs no hash. The guess for a part of it is as good as any.
		b.Hashes[i] = recordHash(node.Addresses(keys[i].Children), keys[i].Data[:min(len(keys[i].Data), hugeData)])
	}
	t.engine.GuessAll(&b, len(keys))
	for i := range keys {
		v := node.As[T](b.Guesses[i])
		if !b.Guesses[i].HoldsKey(node.Tail[T](), node.Addresses(keys[i].Children), keys[i].Data) {
			v, err = t.InternFunc(keys[i].Children, keys[i].Data, nil, build)
		}
		if err != nil {
			break
		}
		dst = append(dst, v)
	}
	return dst, err
}
