package intern

import (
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

// Strings is a table of strings.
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
func (t *Strings) Intern(s string) String {
	h := mix(xxhash.Sum64String(s))
	if n := t.engine.guess(h); n != nil && n.isSmallText(s) {
		return String{n}
	}
	return t.intern(h, s)
}

// InternBytes is Intern for text in a buffer, which it does not keep.
func (t *Strings) InternBytes(b []byte) String { return t.Intern(asString(b)) }

// Lookup returns the handle of s, if there is one.
func (t *Strings) Lookup(s string) (String, bool) {
	h := mix(xxhash.Sum64String(s))
	n := t.engine.guess(h)
	if n == nil || !n.isSmallText(s) {
		n = t.engine.find(h, func(n *header) bool { return n.text() == s })
	}
	return String{n}, n != nil
}

// LookupBytes is Lookup for text in a buffer.
func (t *Strings) LookupBytes(b []byte) (String, bool) { return t.Lookup(asString(b)) }

func (t *Strings) intern(h uint32, s string) String {
	e := &t.engine
	match := func(n *header) bool { return n.text() == s }
	if n := e.find(h, match); n != nil {
		return String{n}
	}
	n, c := t.draft(s)
	winner := e.publish(h, n, c, match)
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
	if class < slabClasses {
		n = a.slot(e, class, stride, func() *header { return newBlob(pageSize * stride) })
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
	return t.engine.owns(s.n) &&
		t.engine.erase(mix(xxhash.Sum64String(s.String())), s.n, func() { t.cleanup.run(s) })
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
