package parse

import (
	"math/bits"
	"math/rand/v2"
)

// A nameTable maps the names of one text to what they stand for. It is also a stack, as scopes need: a newer entry hides
// an older one of its name, and the newest are dropped first. The zero nameTable is empty.
type nameTable[T any] struct {
	entries []nameEntry[T] // the oldest first
	// buckets has a power of two of places, and no fewer than there are entries. Each leads to the newest entry whose
	// key belongs there.
	buckets []entryNumber
	shift   uint8 // takes a spread key to its bucket
}

// An entryNumber counts the entries of a table from 1. Zero is no entry.
type entryNumber int

type nameEntry[T any] struct {
	name
	older entryNumber // the next of its bucket
	value T
}

// keySpread is random, so that no text can be made to crowd one bucket.
var keySpread = rand.Uint64() | 1

func (t *nameTable[T]) bucket(key uint64) *entryNumber {
	return &t.buckets[key*keySpread>>(t.shift&63)]
}

func (t *nameTable[T]) len() int { return len(t.entries) }

// get returns what the newest entry of a name stands for, or the zero T if there is none.
func (t *nameTable[T]) get(text string, n name) T { return t.getSince(0, text, n) }

// getSince is get among the entries that have been added since the table had some length.
func (t *nameTable[T]) getSince(length int, text string, n name) (value T) {
	if len(t.entries) == 0 {
		return value
	}
	for number := *t.bucket(n.key); int(number) > length; {
		e := &t.entries[number-1]
		if e.key == n.key && (n.key < longKey || sameText(text, e.name, n)) {
			return e.value
		}
		number = e.older
	}
	return value
}

// sameText compares byte by byte. A call of the runtime's comparison would make every search save its registers.
func sameText(text string, a, b name) bool {
	same := a.end-a.start == b.end-b.start
	for i := 0; same && i < a.end-a.start; i++ {
		same = text[a.start+i] == text[b.start+i]
	}
	return same
}

// add gives a name a new entry.
func (t *nameTable[T]) add(n name, value T) {
	if len(t.entries) == len(t.buckets) {
		t.grow()
	}
	bucket := t.bucket(n.key)
	t.entries = append(t.entries, nameEntry[T]{n, *bucket, value})
	*bucket = entryNumber(len(t.entries))
}

func (t *nameTable[T]) grow() {
	const least = 16
	size := max(4*len(t.buckets), least)
	t.buckets = make([]entryNumber, size)
	t.shift = uint8(64 - bits.Len(uint(size-1)))
	for i := range t.entries {
		bucket := t.bucket(t.entries[i].key)
		t.entries[i].older = *bucket
		*bucket = entryNumber(i + 1)
	}
}

// truncate drops the entries that have been added since the table had some length.
func (t *nameTable[T]) truncate(length int) {
	dropped := t.entries[length:]
	for i := len(dropped) - 1; i >= 0; i-- {
		*t.bucket(dropped[i].key) = dropped[i].older
	}
	clear(dropped)
	t.entries = t.entries[:length]
}
