package fuzz

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern"
)

type word struct {
	intern.Node
	text string
}

// A pair is one key's handles in the two tables under test.
type pair struct {
	node *word
	text intern.String
}

// tables drives a Table and a Strings in step with a plain map.
type tables struct {
	*testing.T
	nodes    *intern.Table[word]
	strings  *intern.Strings
	hashMask uint64

	live     map[string]pair
	dead     []pair
	cleanups int
}

func (m *tables) hash(key string) uint64 {
	var h intern.Hasher
	h.String(key)
	return h.Sum() & m.hashMask
}

func is(key string) func(*word) bool { return func(w *word) bool { return w.text == key } }

var errRefused = errors.New("refused")

func (m *tables) intern(key string, refuse bool) {
	want, present := m.live[key]
	node, isNew, err := m.nodes.TryIntern(m.hash(key), is(key), func(w *word, a *intern.Arena) error {
		if w.text = intern.CopyString(a, key); refuse {
			return errRefused
		}
		return nil
	})
	if refuse && !present {
		if err != errRefused || node != nil || isNew {
			m.Fatalf("a failed build of %q gave %v, %t, %v", key, node, isNew, err)
		}
		return
	}
	got := pair{node, m.strings.InternBytes([]byte(key))}
	if err != nil || isNew == present || present && got != want {
		m.Fatalf("interning %q gave %v, %t, %v; the model has %v", key, got, isNew, err, want)
	}
	m.live[key] = got
}

func (m *tables) lookup(key string) {
	want, present := m.live[key]
	node, ok1 := m.nodes.Lookup(m.hash(key), is(key))
	text, ok2 := m.strings.Lookup(key)
	if (pair{node, text}) != want || ok1 != present || ok2 != present {
		m.Fatalf("looking up %q gave %v, %v, want %v", key, node, text, want)
	}
}

// forget takes the keys that del picks out of the model, and counts them.
func (m *tables) forget(del func(string) bool) int {
	before := len(m.dead)
	for _, key := range slices.Sorted(maps.Keys(m.live)) {
		if del(key) {
			m.dead = append(m.dead, m.live[key])
			delete(m.live, key)
		}
	}
	return len(m.dead) - before
}

func (m *tables) eraseKey(key string) {
	p, present := m.live[key]
	if m.nodes.EraseKey(m.hash(key), is(key)) != present || m.strings.Erase(p.text) != present {
		m.Fatalf("erasing %q did not report %t", key, present)
	}
	if present {
		m.dead = append(m.dead, p)
		delete(m.live, key)
	}
}

func (m *tables) eraseFunc(del func(string) bool) {
	nodes := m.nodes.EraseFunc(func(w *word) bool { return del(w.text) })
	texts := m.strings.EraseFunc(func(s intern.String) bool { return del(s.String()) })
	if want := m.forget(del); nodes != want || texts != want {
		m.Fatalf("EraseFunc erased %d and %d, want %d", nodes, texts, want)
	}
}

func (m *tables) check() {
	for key, p := range m.live {
		m.lookup(key)
		node, _ := m.nodes.ByID(p.node.ID())
		text, _ := m.strings.ByID(p.text.ID())
		if (pair{node, text}) != p || node.text != key || text.String() != key {
			m.Fatalf("the ids of %q lead to %v and %v", key, node, text)
		}
	}
	for _, p := range m.dead {
		if !p.node.Erased() || !p.text.Erased() || p.node.text != p.text.String() || m.nodes.Erase(p.node) || m.strings.Erase(p.text) {
			m.Fatalf("the erased %q has changed", p.text)
		}
	}
	for _, s := range []intern.Stats{m.nodes.Stats(), m.strings.Stats()} {
		if s.Values != len(m.live) || s.Erased != int64(len(m.dead)) || (s.Bytes == 0) != (s.Values == 0) {
			m.Fatalf("statistics %+v, with %d live and %d erased", s, len(m.live), len(m.dead))
		}
	}
	nodes, texts := slices.Collect(m.nodes.All()), slices.Collect(m.strings.All())
	if len(nodes) != len(m.live) || len(texts) != len(m.live) || m.cleanups != 2*len(m.dead) {
		m.Fatalf("All gave %d and %d of %d; %d cleanups for twice %d", len(nodes), len(texts), len(m.live), m.cleanups, len(m.dead))
	}
}

func FuzzTable(f *testing.F) {
	f.Add([]byte{0, 0, 1, 0, 0, 1, 0, 3, 1, 0, 2, 1, 0, 0, 1, 0})
	f.Add([]byte{2, 4, 9, 1, 200, 5, 3, 4, 9, 6, 90, 6, 40, 1, 7, 6, 5, 0})
	f.Fuzz(func(t *testing.T, data []byte) {
		in := fromBytes(data[:min(len(data), 256)])
		m := &tables{T: t, nodes: intern.NewTable[word](), strings: intern.NewStrings(), live: map[string]pair{}}
		m.hashMask = pick[uint64](in, 1<<64-1, 1<<10-1, 1<<4-1)
		m.nodes.SetCleanup(func(w *word) {
			if w.ID() != 0 {
				m.cleanups++
			}
		})
		m.strings.SetCleanup(func(intern.String) { m.cleanups++ })
		key := func() string {
			return strconv.Itoa(in.below(256)) + strings.Repeat(".", pick(in, 0, 7, 50, 120, 600, 2030, 2100))
		}
		for in.more() {
			switch in.below(7) {
			case 0:
				m.intern(key(), false)
			case 1:
				m.intern(key(), true)
			case 2:
				m.lookup(key())
			case 3:
				m.eraseKey(key())
			case 4:
				stem := key()
				for i := range in.below(256) {
					m.intern(stem+strconv.Itoa(i), false)
				}
			case 5:
				bits := byte(in.below(8))
				m.eraseFunc(func(key string) bool { return key[len(key)-1]&bits == 0 })
			case 6:
				n := 32 * in.below(256)
				m.nodes.Reserve(n)
				m.strings.Reserve(n)
			}
		}
		m.check()
	})
}
