package intern

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/irintern/irintern/intern/internal/node"
)

// A typeMap leads from the address of a type to a value. Make asks one on every call, and a search in a Go map or an
// xsync one would take a third of its time.
type typeMap struct {
	index  atomic.Pointer[typeIndex]
	adding sync.Mutex // guards the replacing of index
}

// A typeIndex is an open-addressed table of a power of two, at most a quarter full. It is replaced, and never changed.
type typeIndex []typeEntry

type typeEntry struct {
	typ   uintptr // the address of a type, or zero
	value any
}

// place returns the entry of a type, or else the empty one where it belongs.
func (index typeIndex) place(typ uintptr) *typeEntry {
	for at := uint32(typ) * 0x9e3779b1 >> 12; ; at++ {
		if entry := node.ByLowBits(index, at); entry.typ == typ || entry.typ == 0 {
			return entry
		}
	}
}

// find returns the value of a type, or nil.
func (m *typeMap) find(typ uintptr) any {
	index := m.index.Load()
	if index == nil {
		return nil
	}
	return index.place(typ).value
}

// add gives a type a value, unless another goroutine has done so first. It returns the value that the type has.
func (m *typeMap) add(typ uintptr, value any) any {
	m.adding.Lock()
	defer m.adding.Unlock()
	if first := m.find(typ); first != nil {
		return first
	}
	m.index.Store(withEntry(m.index.Load(), typeEntry{typ, value}))
	return value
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
