package bench

import (
	"reflect"
	"strings"
	"sync"
	"unique"

	"github.com/puzpuzpuz/xsync/v3"
	xsyncv4 "github.com/puzpuzpuz/xsync/v4"

	"github.com/irintern/irintern/intern"
)

// No table is told its size. Each copies a key on a miss and only then, since the
// key is part of a larger buffer.
var stringKind = kind{
	name: "string",
	ours: inGo(Ours, true, openStrings),
	peers: []contender{
		inGo("batch", false, openBatches),
		uniquePeer(),
		inGo("sync.Map", true, openSyncMap),
		inGo("RWMutex", true, openLockedMap),
		inGo("xsync", true, openXsync),
		inGo("xsync-v4", true, openXsyncV4),
		mapPeer(),
	},
	inMLIR: true, spelled: true,
}

// weakStringKind has one peer, since no other lets go of its values.
var weakStringKind = kind{
	name:    "weak-string",
	ours:    inGo(Ours, true, openWeakStrings),
	peers:   []contender{uniquePeer()},
	spelled: true,
}

// eraseEach makes a table's erase out of a function that takes one handle.
func eraseEach[H any](erase func(H) bool) func(stream, []H) int {
	return func(_ stream, held []H) (n int) {
		for _, h := range held {
			if erase(h) {
				n++
			}
		}
		return n
	}
}

func openStrings(int) table[intern.String] { return ofStrings(intern.NewStrings()) }

// openWeakStrings is our own table when it does what package unique does.
func openWeakStrings(int) table[intern.String] {
	t := intern.NewStrings()
	t.SetWeak()
	weak := ofStrings(t)
	weak.weak = true
	return weak
}

// ofStrings must not be inlined. The compiler would then copy its function literals, and inline nothing in the copies.
//
//go:noinline
func ofStrings(t *intern.Strings) table[intern.String] {
	return table[intern.String]{
		intern: func(s stream, out []intern.String) {
			for i := range out {
				out[i] = t.Intern(s.at(i))
			}
		},
		erase: eraseEach(t.Erase),
		holds: func(h intern.String, s *stream, i int) bool { return h.String() == s.at(i) },
	}
}

// openBatches is our own table, given 64 keys at a time.
func openBatches(int) table[intern.String] {
	t := intern.NewStrings()
	return table[intern.String]{
		intern: func(s stream, out []intern.String) {
			var buffer [64]string
			for start := 0; start < len(out); start += len(buffer) {
				keys := buffer[:min(len(out)-start, len(buffer))]
				for i := range keys {
					keys[i] = s.at(start + i)
				}
				t.AppendInterned(out[start:start], keys)
			}
		},
		holds: func(h intern.String, s *stream, i int) bool { return h.String() == s.at(i) },
	}
}

// uniquePeer is package unique, which has one table for the whole process.
func uniquePeer() contender {
	peer := inGo("unique", false, openUnique)
	peer.single = true
	return peer
}

func openUnique(int) table[unique.Handle[string]] {
	return table[unique.Handle[string]]{
		intern: func(s stream, out []unique.Handle[string]) {
			for i := range out {
				out[i] = unique.Make(s.at(i))
			}
		},
		holds: func(h unique.Handle[string], s *stream, i int) bool { return h.Value() == s.at(i) },
		weak:  true,
	}
}

// canonical describes a map from a text to its one copy. That is cheaper than a
// map to one-word handles, which would take another allocation. As for [ofStrings], it must not be inlined.
//
//go:noinline
func canonical(intern func(stream, []string), erase func(string) bool) table[string] {
	return table[string]{
		intern: intern,
		erase:  eraseEach(erase),
		holds:  func(h string, s *stream, i int) bool { return h == s.at(i) },
		same:   func(a, b string) bool { return reflect.ValueOf(a).Pointer() == reflect.ValueOf(b).Pointer() },
	}
}

// mapPeer is a plain map with no lock.
func mapPeer() contender {
	peer := inGo("map", true, openMap)
	peer.serial = true
	return peer
}

func openMap(int) table[string] {
	m := map[string]string{}
	return canonical(func(s stream, out []string) {
		for i := range out {
			h, ok := m[s.at(i)]
			if !ok {
				h = strings.Clone(s.at(i))
				m[h] = h
			}
			out[i] = h
		}
	}, func(h string) bool {
		before := len(m)
		delete(m, h)
		return len(m) < before
	})
}

func openSyncMap(int) table[string] {
	var m sync.Map
	return canonical(func(s stream, out []string) {
		for i := range out {
			h, ok := m.Load(s.at(i))
			if !ok {
				boxed := any(strings.Clone(s.at(i))) // once, for both key and value
				h, _ = m.LoadOrStore(boxed, boxed)
			}
			out[i] = h.(string)
		}
	}, func(h string) bool {
		_, ok := m.LoadAndDelete(h)
		return ok
	})
}

func openLockedMap(int) table[string] {
	var mu sync.RWMutex
	m := map[string]string{}
	return canonical(func(s stream, out []string) {
		for i := range out {
			mu.RLock()
			h, ok := m[s.at(i)]
			mu.RUnlock()
			if !ok {
				own := strings.Clone(s.at(i))
				mu.Lock()
				h, ok = m[own]
				if !ok {
					h, m[own] = own, own
				}
				mu.Unlock()
			}
			out[i] = h
		}
	}, func(h string) bool {
		mu.Lock()
		defer mu.Unlock()
		before := len(m)
		delete(m, h)
		return len(m) < before
	})
}

func openXsync(int) table[string] {
	m := xsync.NewMapOf[string, string]()
	return canonical(func(s stream, out []string) {
		for i := range out {
			h, ok := m.Load(s.at(i))
			if !ok {
				own := strings.Clone(s.at(i))
				// LoadOrStore would look once more before it locks.
				h, _ = m.Compute(own, func(old string, loaded bool) (string, bool) {
					if loaded {
						return old, false
					}
					return own, false
				})
			}
			out[i] = h
		}
	}, func(h string) bool {
		_, ok := m.LoadAndDelete(h)
		return ok
	})
}

func openXsyncV4(int) table[string] {
	m := xsyncv4.NewMap[string, string]()
	return canonical(func(s stream, out []string) {
		for i := range out {
			h, ok := m.Load(s.at(i))
			if !ok {
				own := strings.Clone(s.at(i))
				h, _ = m.Compute(own, func(old string, loaded bool) (string, xsyncv4.ComputeOp) {
					if loaded {
						return old, xsyncv4.CancelOp
					}
					return own, xsyncv4.UpdateOp
				})
			}
			out[i] = h
		}
	}, func(h string) bool {
		_, ok := m.LoadAndDelete(h)
		return ok
	})
}
