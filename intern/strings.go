package intern

import (
	"iter"
	"strings"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A String is an interned string: one word, immutable and comparable. Two live
// Strings of one table are == exactly when their texts are equal. The zero
// String belongs to no table, and reads as "".
type String struct{ n *node.Header }

// String returns the text, without copying it.
func (s String) String() string {
	if s.n == nil {
		return ""
	}
	return s.n.Text()
}

// Compare orders two strings by their texts, as [strings.Compare] does.
func (s String) Compare(other String) int { return strings.Compare(s.String(), other.String()) }

// ID is as [Node.ID]. It is zero for the zero String.
func (s String) ID() uint32 { return uint32(s.n.ID()) }

// Erased reports whether the string has left its table.
func (s String) Erased() bool { return s.n.Erased() }

// Strings is a table of strings. The zero value of every table is empty and ready to use, and must not be
// copied after its first use.
type Strings struct {
	engine  engine.Engine
	cleanup hook[String]
}

// NewStrings returns an empty table.
func NewStrings() *Strings { return new(Strings) }

// Reserve is as [Table.Reserve].
func (t *Strings) Reserve(n int) { t.engine.Reserve(n) }

// SetCleanup is as [Table.SetCleanup].
func (t *Strings) SetCleanup(cleanup func(String)) { t.cleanup.set(cleanup) }

// Intern returns the handle of s, and stores a copy of s if it is new.
func (t *Strings) Intern(s string) String { return t.get(s, true) }

// InternBytes is Intern for text in a buffer, which it does not keep.
func (t *Strings) InternBytes(b []byte) String { return t.get(node.AsString(b), true) }

// Lookup returns the handle of s, if there is one.
func (t *Strings) Lookup(s string) (String, bool) {
	handle := t.get(s, false)
	return handle, handle.n != nil
}

// LookupBytes is Lookup for text in a buffer.
func (t *Strings) LookupBytes(b []byte) (String, bool) { return t.Lookup(node.AsString(b)) }

// search is get without the caches.
func (t *Strings) search(s string, h hashing.Hash, insert bool) String {
	key := engine.Key{
		Hash:      h,
		Hint:      func(f *engine.Front) hashing.Hint { return textHint(s, f) },
		Matches:   func(n *node.Header) bool { return n.Text() == s },
		KeyedHash: func() hashing.Hash { return keyedTextHash(s) },
	}
	if !insert {
		return String{t.engine.Find(&key)}
	}
	n, _, _ := t.engine.Insert(&key, &engine.Builder{
		Slab:      node.TextSlabKind(len(s)),
		NewSingle: func() *node.Header { return node.NewText(len(s)) },
		Fill:      func(n *node.Header, _ *alloc.Arena) (node.Weight, error) { return n.SetText(s), nil },
	})
	return String{n}
}

// ByID returns the live string that has an id, if there is one.
func (t *Strings) ByID(id uint32) (String, bool) {
	n := t.engine.ByID(node.ID(id))
	return String{n}, n != nil
}

// Erase is as [Table.Erase].
func (t *Strings) Erase(s String) bool {
	return t.engine.Erase(s.n, engine.Eraser{Hint: t.hintOf, Cleanup: t.cleanUp})
}

func (t *Strings) hintOf(n *node.Header, f *engine.Front) hashing.Hint { return textHint(n.Text(), f) }

func (t *Strings) cleanUp(n *node.Header) { t.cleanup.run(String{n}) }

// EraseKey erases s, and reports whether it was there.
func (t *Strings) EraseKey(s string) bool {
	handle, _ := t.Lookup(s)
	return t.Erase(handle)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Strings) EraseFunc(del func(String) bool) int { return eraseFunc(t.All(), del, t.Erase) }

// All is as [Table.All].
func (t *Strings) All() iter.Seq[String] {
	return handles(&t.engine, func(n *node.Header) String { return String{n} })
}

// Len returns the number of live strings.
func (t *Strings) Len() int { return t.Stats().Values }

// Stats returns the table's statistics.
func (t *Strings) Stats() Stats { return statsOf(&t.engine) }

// Expire is as [Table.Expire].
func (t *Strings) Expire() int {
	return t.engine.Expire(engine.Eraser{Hint: t.hintOf, Cleanup: t.cleanUp})
}

// SetWeak is as [Table.SetWeak].
func (t *Strings) SetWeak() { t.engine.SetWeak() }

// MaxID is as [Table.MaxID].
func (t *Strings) MaxID() uint32 { return uint32(t.engine.MaxID()) }

// Footprint is as [Table.Footprint].
func (t *Strings) Footprint() int64 { return t.engine.Footprint() }
