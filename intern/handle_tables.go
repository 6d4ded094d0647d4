package intern

// This file finds the table of a type, for Make. A search in a Go map or an xsync one would take a third of a hit's time.

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/irintern/irintern/intern/internal/node"
)

// A typeIndex is an open-addressed table of a power of two, at most a quarter full. It is replaced, and never changed.
type typeIndex []typeEntry

type typeEntry struct {
	typ   uintptr // the address of a type T, or zero
	table any     // a *Values[T]
}

var (
	handleTables atomic.Pointer[typeIndex]
	addingTable  sync.Mutex // guards the replacing of handleTables
)

// place returns the entry of a type, or else the empty one where it belongs.
func (index typeIndex) place(typ uintptr) *typeEntry {
	for at := uint32(typ) * 0x9e3779b1 >> 12; ; at++ {
		if entry := node.ByLowBits(index, at); entry.typ == typ || entry.typ == 0 {
			return entry
		}
	}
}

// findTable returns the table of a type, or nil.
func findTable(typ uintptr) any {
	index := handleTables.Load()
	if index == nil {
		return nil
	}
	return index.place(typ).table
}

// addTable makes T's table, unless another goroutine does so first, and returns it.
func addTable[T comparable]() *Values[T] {
	addingTable.Lock()
	defer addingTable.Unlock()
	typ := node.TypeAddress[T]()
	table, ok := findTable(typ).(*Values[T])
	if !ok {
		table = NewValues[T]()
		table.SetWeak()
		handleTables.Store(withEntry(handleTables.Load(), typeEntry{typ, table}))
	}
	return table
}

// withEntry returns a copy of an index, which may be nil, with one more entry.
func withEntry(old *typeIndex, added typeEntry) *typeIndex {
	entries := []typeEntry{added}
	for i := 0; old != nil && i < len(*old); i++ {
		if entry := (*old)[i]; entry.typ != 0 {
			entries = append(entries, entry)
		}
	}
	index := make(typeIndex, 4<<bits.Len(uint(len(entries))))
	for _, entry := range entries {
		*index.place(entry.typ) = entry
	}
	return &index
}
