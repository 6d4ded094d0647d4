//go:build torture

package explore

import (
	"fmt"
	"iter"

	"github.com/irintern/irintern/intern"
)

// A Kind is one of the five types of table.
type Kind uint8

// The kinds.
const (
	Strings Kind = iota
	Slices
	Values
	Table
	Records

	Kinds = int(Records) + 1
)

func (k Kind) String() string {
	return [Kinds]string{"Strings", "Slices", "Values", "Table", "Records"}[k]
}

var openers = [Kinds]func() *table{openStrings, openSlices, openValues, openTable, openRecords}

// A handle is that of any table. Nil is none.
type handle interface {
	ID() uint32
	Erased() bool
}

// A table is any of the five, with numbers for keys.
type table struct {
	// intern calls build with each node that it builds, if the table lets its caller build.
	intern   func(key int, build func(handle) error) (handle, error)
	builds   bool
	lookup   func(key int) handle
	eraseKey func(key int) bool
	keyOf    func(handle) int

	erase      func(handle) bool
	byID       func(uint32) handle
	all        iter.Seq[handle]
	setCleanup func(func(handle))
	reserve    func(int)
	expire     func() int
	setWeak    func()
	stats      func() intern.Stats
	insides    intern.Insides
}

// common is what the five tables have in common.
type common[H handle] interface {
	Erase(H) bool
	ByID(uint32) (H, bool)
	All() iter.Seq[H]
	SetCleanup(func(H))
	Reserve(int)
	Expire() int
	SetWeak()
	Stats() intern.Stats
	Insides() intern.Insides
}

func orNil[H handle](h H, ok bool) handle {
	if !ok {
		return nil
	}
	return h
}

func adapt[H handle](t common[H], keyOf func(H) int) *table {
	return &table{
		keyOf:      func(h handle) int { return keyOf(h.(H)) },
		erase:      func(h handle) bool { return t.Erase(h.(H)) },
		byID:       func(id uint32) handle { return orNil(t.ByID(id)) },
		all:        func(yield func(handle) bool) { t.All()(func(h H) bool { return yield(h) }) },
		setCleanup: func(f func(handle)) { t.SetCleanup(func(h H) { f(h) }) },
		reserve:    t.Reserve,
		expire:     t.Expire,
		setWeak:    t.SetWeak,
		stats:      t.Stats,
		insides:    t.Insides(),
	}
}

// readyMade is a table that builds its own nodes, from keys of type K.
type readyMade[K any, H handle] interface {
	common[H]
	Intern(K) H
	Lookup(K) (H, bool)
	EraseKey(K) bool
}

func adaptReadyMade[K any, H handle](t readyMade[K, H], spell func(int) K, keyOf func(H) int) *table {
	a := adapt(t, keyOf)
	a.intern = func(key int, _ func(handle) error) (handle, error) { return t.Intern(spell(key)), nil }
	a.lookup = func(key int) handle { return orNil(t.Lookup(spell(key))) }
	a.eraseKey = func(key int) bool { return t.EraseKey(spell(key)) }
	return a
}

// text returns three bytes, which is a short text for Strings and not a short key for Records. So the steps
// are the same on every size of machine word.
func text(key int) string { return string([]byte{byte(key), byte(key >> 8), byte(key >> 16)}) }

func keyOfText(s string) int {
	if len(s) != 3 {
		panic(fmt.Sprintf("a handle holds %q", s))
	}
	return int(s[0]) | int(s[1])<<8 | int(s[2])<<16
}

func openStrings() *table {
	return adaptReadyMade(intern.NewStrings(), text, func(h intern.String) int { return keyOfText(h.String()) })
}

func openSlices() *table {
	return adaptReadyMade(intern.NewSlices[int](), func(key int) []int { return []int{key} }, func(h intern.Slice[int]) int { return h.At(0) })
}

func openValues() *table {
	return adaptReadyMade(intern.NewValues[int](), func(key int) int { return key }, intern.Value[int].Value)
}

type item struct {
	intern.Node
	text string
}

func openTable() *table {
	t := intern.NewTable[item]()
	is := func(key int) func(*item) bool { return func(n *item) bool { return keyOfText(n.text) == key } }
	a := adapt(t, func(n *item) int { return keyOfText(n.text) })
	a.builds = true
	a.intern = func(key int, build func(handle) error) (handle, error) {
		n, _, err := t.TryIntern(uint64(key), is(key), func(n *item, arena *intern.Arena) error {
			n.text = intern.CopyString(arena, text(key))
			return build(n)
		})
		return orNil(n, err == nil), err
	}
	a.lookup = func(key int) handle { return orNil(t.Lookup(uint64(key), is(key))) }
	a.eraseKey = func(key int) bool { return t.EraseKey(uint64(key), is(key)) }
	return a
}

type record struct{ intern.Record[record, *record] }

func openRecords() *table {
	t := intern.NewRecords[record, *record]()
	a := adapt(t, func(r *record) int { return keyOfText(r.Data()) })
	a.builds = true
	a.intern = func(key int, build func(handle) error) (handle, error) {
		r, err := t.InternString(nil, text(key), func(r *record) error { return build(r) })
		return orNil(r, err == nil), err
	}
	a.lookup = func(key int) handle { return orNil(t.Lookup(nil, []byte(text(key)))) }
	a.eraseKey = func(key int) bool {
		r, _ := t.Lookup(nil, []byte(text(key)))
		return t.Erase(r)
	}
	return a
}
