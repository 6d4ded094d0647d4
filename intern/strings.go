package intern

import (
	"iter"
	"strings"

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

// ID is as [Node.ID], so ids have gaps. It is zero for the zero String.
func (s String) ID() uint32 { return uint32(s.n.ID()) }

// Erased reports whether the string has left its table.
func (s String) Erased() bool { return s.n.Erased() }

// Strings is a table of strings. The zero value of every table is empty and ready to use, and must not be
// copied after its first use.
type Strings struct{ core }

// NewStrings returns an empty table.
func NewStrings() *Strings { return new(Strings) }

var textKind = engine.Kind{
	Layout:  layoutOf[node.Header](),
	Key:     func(n *node.Header) engine.Key { return textKey(n.Text(), textHash(n.Text())) },
	Hint:    hintOfText,
	Padding: 4, // a text is rounded up to whole words
}

func stringOf(n *node.Header) String { return String{n} }

// SetCleanup is as [Table.SetCleanup].
func (t *Strings) SetCleanup(cleanup func(String)) { setCleanup(&t.core, cleanup) }

// Intern returns the handle of s, and stores a copy of s if it is new. It panics with [ErrFull] if a limit refuses that.
func (t *Strings) Intern(s string) String {
	handle, _ := t.get(engine.Insert, s)
	return handle
}

// InternBytes is Intern for text in a buffer, which it does not keep.
func (t *Strings) InternBytes(b []byte) String {
	handle, _ := t.get(engine.Insert, node.AsString(b))
	return handle
}

// TryIntern is Intern with [ErrFull] for an error. isNew reports whether this call stored the value.
func (t *Strings) TryIntern(s string) (_ String, isNew bool, _ error) {
	return tried(t.get(engine.TryInsert, s))
}

// TryInternBytes is TryIntern for text in a buffer, which it does not keep.
func (t *Strings) TryInternBytes(b []byte) (_ String, isNew bool, _ error) {
	return t.TryIntern(node.AsString(b))
}

// Lookup returns the handle of s, if there is one.
func (t *Strings) Lookup(s string) (String, bool) {
	handle, _ := t.get(engine.Lookup, s)
	return handle, handle.n != nil
}

// LookupBytes is Lookup for text in a buffer.
func (t *Strings) LookupBytes(b []byte) (String, bool) { return t.Lookup(node.AsString(b)) }

func textKey(s string, h hashing.Hash) engine.Key {
	return engine.Key{
		Hash:      h,
		Matches:   func(n *node.Header) bool { return n.HasText(s) },
		KeyedHash: func() hashing.Hash { return hashing.Keyed(nil, node.AsBytes(s)) },
	}
}

// search is [engine.Engine.Search] for a text whose hash is h.
func (t *Strings) search(goal engine.Goal, s string, h hashing.Hash) (*node.Header, engine.Spot) {
	key := textKey(s, h)
	return t.engine.Search(goal, &textKind, &key)
}

// missed is the rest of a lookup or an insert that the caches have missed, at some spot.
func (t *Strings) missed(goal engine.Goal, s string, spot engine.Spot) (_ String, isNew bool) {
	var n *node.Header
	if !t.engine.Confirms(spot) {
		n, spot = t.search(goal, s, spot.Hash)
	}
	if n != nil || goal == engine.Lookup {
		return String{n}, false
	}
	a, draft := t.engine.Acquire(spot, node.TextSlabKind(len(s)))
	if draft == nil {
		draft = node.NewText(len(s))
	}
	draft.SetText(s)
	n, err := t.engine.Link(spot, a, draft, nil)
	if err != nil && goal == engine.Insert {
		panic(err)
	}
	return String{n}, n == draft
}

// ByID returns the live string that has an id, if there is one.
func (t *Strings) ByID(id uint32) (String, bool) {
	n := t.engine.ByID(node.ID(id))
	return String{n}, n != nil
}

// Erase is as [Table.Erase].
func (t *Strings) Erase(s String) bool { return t.engine.Erase(s.n) }

// EraseKey erases s, and reports whether it was there.
func (t *Strings) EraseKey(s string) bool {
	key := textKey(s, textHash(s))
	return t.engine.EraseKey(&key)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Strings) EraseFunc(del func(String) bool) int { return sweep(&t.core, del, stringOf).Values }

// All is as [Table.All].
func (t *Strings) All() iter.Seq[String] { return handles(&t.core, stringOf) }
