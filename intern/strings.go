package intern

import (
	"encoding/binary"
	"iter"

	"github.com/cespare/xxhash/v2"
)

// A String is an interned string: one word, immutable and comparable. Two live
// Strings of one table are == exactly when their texts are equal. The zero
// String belongs to no table, and reads as "".
type String struct{ n *header }

// String returns the text, without copying it.
func (s String) String() string {
	if s.n == nil {
		return ""
	}
	return s.n.text()
}

// ID is as [Node.ID]. It is zero for the zero String.
func (s String) ID() uint32 { return s.n.idOrZero() }

// Erased reports whether the string has left its table.
func (s String) Erased() bool { return s.n.erased() }

// Strings is a table of strings. Like every table, it must be made by its New function.
type Strings struct {
	engine  engine
	cleanup hook[String]
}

// NewStrings returns an empty table.
func NewStrings() *Strings {
	t := new(Strings)
	t.engine.init()
	return t
}

// Reserve is as [Table.Reserve].
func (t *Strings) Reserve(n int) { t.engine.reserve(n) }

// SetCleanup is as [Table.SetCleanup].
func (t *Strings) SetCleanup(cleanup func(String)) { t.cleanup.set(cleanup) }

// Intern returns the handle of s, and stores a copy of s if it is new.
func (t *Strings) Intern(s string) String { return t.get(s, true) }

// InternBytes is Intern for text in a buffer, which it does not keep.
func (t *Strings) InternBytes(b []byte) String { return t.get(asString(b), true) }

// Lookup returns the handle of s, if there is one.
func (t *Strings) Lookup(s string) (String, bool) {
	handle := t.get(s, false)
	return handle, handle.n != nil
}

// LookupBytes is Lookup for text in a buffer.
func (t *Strings) LookupBytes(b []byte) (String, bool) { return t.Lookup(asString(b)) }

// shortText is the length up to which a text is held in two words. Calling xxhash
// and the runtime's comparison would double the time of its hit, so the index
// knows it by a hash of those words.
const shortText = 16

func (t *Strings) get(s string, insert bool) String {
	var first, last uint64
	switch b := asBytes(s); {
	case len(b) > shortText:
		h := mix(xxhash.Sum64(b))
		if n := t.engine.first(h); n != nil && n.isSmall(len(s)) && n.text() == s {
			return String{n}
		}
		if n := t.engine.guess(h); n != nil && n.isSmall(len(s)) && n.text() == s {
			return String{n}
		}
		return t.search(h, h, s, insert)
	case len(b) >= 8:
		first, last = words(b)
	default:
		first = padded(b)
		last = first
	}
	hint := mixWords(first, last, len(s))
	if n := t.engine.first(hint); n != nil && n.isSmall(len(s)) && n.hasWords(first, last, len(s)) {
		return String{n}
	}
	if n := t.engine.guess(hint); n != nil && n.isSmall(len(s)) && n.hasWords(first, last, len(s)) {
		return String{n}
	}
	return t.search(hint, mix(xxhash.Sum64String(s)), s, insert)
}

// words returns the first eight bytes and the last eight.
func words(b []byte) (first, last uint64) {
	return binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[len(b)-8:])
}

// padded returns up to seven bytes and then zeros, from loads that may overlap.
func padded(b []byte) uint64 {
	n := uint(len(b))
	if n >= 4 {
		return uint64(binary.LittleEndian.Uint32(b)) | uint64(binary.LittleEndian.Uint32(b[n-4:]))<<((n-4)*8&63)
	}
	if n == 0 {
		return 0
	}
	return uint64(b[0]) | uint64(b[n/2])<<(n/2*8) | uint64(b[n-1])<<((n-1)*8&63)
}

// hintOf returns the hash by which get looks in the index.
func hintOf(s string) uint32 {
	switch b := asBytes(s); {
	case len(b) > shortText:
		return mix(xxhash.Sum64(b))
	case len(b) >= 8:
		first, last := words(b)
		return mixWords(first, last, len(b))
	default:
		return mixWords(padded(b), padded(b), len(b))
	}
}

func (t *Strings) search(hint, h uint32, s string, insert bool) String {
	e := &t.engine
	match := func(n *header) bool { return n.text() == s }
	keyed := func() uint32 { return keyedSum(nil, asBytes(s)) }
	if n := e.find(hint, h, keyed, match); n != nil || !insert {
		return String{n}
	}
	n, c := t.draft(s)
	winner := e.publish(h, keyed, n, c, match)
	if winner != n {
		e.free(n.disown())
	}
	return String{winner}
}

// draft makes and registers a node for s.
func (t *Strings) draft(s string) (n *header, _ *counts) {
	e := &t.engine
	a := e.arenas.acquire()
	defer e.release(a)
	class, stride := sizeClass(blobSize(len(s)))
	if stride <= maxStringStride {
		n = a.slot(e, class, stride, func() *header { return newBlob(slabSize * stride) })
	}
	if n != nil {
		n.setText(s)
		a.registerSlot(e, class, n)
	} else {
		n = newBlob(blobSize(len(s)))
		n.setText(s)
		a.registerSingle(e, n)
	}
	return n, a.counts
}

// maxStringStride is the size of the largest string node in a slab.
const maxStringStride = 128

// sizeClass rounds a node's size up: by eights from 16 to 64, then by sixteens.
func sizeClass(size int) (class, stride int) {
	if size <= 64 {
		class = (size - 9) / 8
		return class, 16 + 8*class
	}
	steps := (size - 49) / 16
	return 6 + steps, 64 + 16*steps
}

// ByID returns the live string that has an id, if there is one.
func (t *Strings) ByID(id uint32) (String, bool) {
	n := t.engine.dir.liveNode(id)
	return String{n}, n != nil
}

// Erase is as [Table.Erase].
func (t *Strings) Erase(s String) bool {
	text := s.String()
	keyed := func() uint32 { return keyedSum(nil, asBytes(text)) }
	return t.engine.owns(s.n) && t.engine.erase(hintOf(text), mix(xxhash.Sum64String(text)), keyed, s.n, func() { t.cleanup.run(s) })
}

// EraseKey erases s, and reports whether it was there.
func (t *Strings) EraseKey(s string) bool {
	handle, _ := t.Lookup(s)
	return t.Erase(handle)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Strings) EraseFunc(del func(String) bool) int { return eraseFunc(t.All(), del, t.Erase) }

// All is as [Table.All].
func (t *Strings) All() iter.Seq[String] {
	return handles(&t.engine, func(n *header) String { return String{n} })
}

// Len returns the number of live strings.
func (t *Strings) Len() int { return t.Stats().Values }

// Stats returns the table's statistics.
func (t *Strings) Stats() Stats { return t.engine.stats() }
