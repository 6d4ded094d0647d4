package intern

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/irintern/irintern/intern/internal/node"
)

type handle interface {
	comparable
	ID() uint32
	Erased() bool
}

// keyedTable is what the ready-made tables have in common.
type keyedTable[K any, H handle] interface {
	Intern(K) H
	Lookup(K) (H, bool)
	ByID(uint32) (H, bool)
	Erase(H) bool
	EraseKey(K) bool
	EraseFunc(func(H) bool) int
	All() iter.Seq[H]
	Stats() Stats
	Expire() int
	SetWeak()
	MaxID() uint32
	Reserve(int)
	SetCleanup(func(H))
}

// A machine runs a table beside a plain map. Keys are numbered.
type machine[K any, H handle] struct {
	table   keyedTable[K, H]
	key     func(int) K
	content func(H) K
	size    func(K) int

	live     map[int]H
	used     map[int]bool // since the last Expire
	keys     map[H]int    // of every handle ever returned
	history  []H
	cleanups map[H]int
}

var anyKey = rapid.IntRange(0, 300)

func (m *machine[K, H]) intern(t *rapid.T, k int) {
	h := m.table.Intern(m.key(k))
	m.used[k] = true
	if want, ok := m.live[k]; ok {
		if h != want {
			t.Fatalf("key %d has a second handle", k)
		}
		return
	}
	if _, seen := m.keys[h]; seen {
		t.Fatalf("key %d got an old handle", k)
	}
	m.live[k], m.keys[h], m.history = h, k, append(m.history, h)
}

func (m *machine[K, H]) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"intern": func(t *rapid.T) { m.intern(t, anyKey.Draw(t, "key")) },
		"intern a run": func(t *rapid.T) {
			start := anyKey.Draw(t, "start")
			for i := range rapid.IntRange(1, 3*runSize).Draw(t, "count") {
				m.intern(t, start+i)
			}
		},
		"lookup": func(t *rapid.T) {
			k := anyKey.Draw(t, "key")
			want, exists := m.live[k]
			m.used[k] = true
			if h, ok := m.table.Lookup(m.key(k)); h != want || ok != exists {
				t.Fatalf("Lookup = %v, %v; want %v, %v", h, ok, want, exists)
			}
		},
		"erase": func(t *rapid.T) {
			if len(m.history) == 0 {
				t.Skip()
			}
			h := m.history[rapid.IntRange(0, len(m.history)-1).Draw(t, "handle")]
			want := m.live[m.keys[h]] == h
			if m.table.Erase(h) != want {
				t.Fatalf("Erase != %v", want)
			}
			if want {
				delete(m.live, m.keys[h])
			}
		},
		"erase a key": func(t *rapid.T) {
			k := anyKey.Draw(t, "key")
			if _, want := m.live[k]; m.table.EraseKey(m.key(k)) != want {
				t.Fatalf("EraseKey != %v", want)
			}
			delete(m.live, k)
		},
		"erase multiples": func(t *rapid.T) {
			step, before := rapid.IntRange(1, 9).Draw(t, "step"), len(m.live)
			maps.DeleteFunc(m.live, func(k int, _ H) bool { return k%step == 0 })
			if n := m.table.EraseFunc(func(h H) bool { return m.keys[h]%step == 0 }); n != before-len(m.live) {
				t.Fatalf("EraseFunc = %d, want %d", n, before-len(m.live))
			}
		},
		"expire": func(t *rapid.T) {
			before := len(m.live)
			maps.DeleteFunc(m.live, func(k int, _ H) bool { return !m.used[k] })
			clear(m.used)
			if n := m.table.Expire(); n != before-len(m.live) {
				t.Fatalf("Expire = %d, want %d", n, before-len(m.live))
			}
		},
		"reserve": func(t *rapid.T) { m.table.Reserve(rapid.IntRange(-1, 3000).Draw(t, "room")) },
		"":        m.check,
	}
}

func (m *machine[K, H]) check(t *rapid.T) {
	want := Stats{Values: len(m.live), Erased: int64(len(m.history) - len(m.live))}
	var maxID uint32
	for _, h := range m.history {
		k := m.keys[h]
		isLive := m.live[k] == h
		byID, _ := m.table.ByID(h.ID())
		if h.Erased() == isLive || (byID == h) != isLive || (m.cleanups[h] == 1) == isLive || m.cleanups[h] > 1 {
			t.Fatalf("key %d: live %v, but Erased %v, ByID %v, %d cleanups", k, isLive, h.Erased(), byID, m.cleanups[h])
		}
		if isLive {
			maxID = max(maxID, h.ID())
			want.Bytes += int64(m.size(m.content(h)))
		}
	}
	if got := m.table.MaxID(); got != maxID {
		t.Fatalf("MaxID = %d, want %d", got, maxID)
	}
	all := slices.Collect(m.table.All())
	if got := m.table.Stats(); got != want || len(all) != want.Values {
		t.Fatalf("Stats = %+v and All yields %d, want %+v", got, len(all), want)
	}
}

func testMachine[K any, H handle](t *testing.T, table func() keyedTable[K, H], key func(int) K, content func(H) K, size func(K) int) {
	rapid.Check(t, func(t *rapid.T) {
		m := &machine[K, H]{
			table: table(), key: key, content: content, size: size,
			live: map[int]H{}, used: map[int]bool{}, keys: map[H]int{}, cleanups: map[H]int{},
		}
		if rapid.Bool().Draw(t, "weak") { // which changes nothing, since the machine holds every handle
			m.table.SetWeak()
		}
		m.table.SetCleanup(func(h H) { m.cleanups[h]++ })
		t.Repeat(m.actions())
		for h, k := range m.keys {
			if got, want := fmt.Sprint(content(h)), fmt.Sprint(key(k)); got != want {
				t.Fatalf("content = %s, want %s", got, want)
			}
		}
	})
}

// variedText has many lengths, with a large one now and then.
func variedText(k int) string {
	if k%97 == 96 {
		return key(k) + strings.Repeat("x", node.LargeSize)
	}
	return fmt.Sprint(k) + strings.Repeat("x", k%3*k%150)
}

func TestStringsAgainstAMap(t *testing.T) {
	testMachine(t, func() keyedTable[string, String] { return NewStrings() },
		variedText, String.String, func(s string) int { return headerSize + len(s) })
}

func TestSlicesAgainstAMap(t *testing.T) {
	testMachine(t, func() keyedTable[[]rune, Slice[rune]] { return NewSlices[rune]() },
		func(k int) []rune { return []rune(variedText(k)) },
		func(s Slice[rune]) []rune { return s.AppendTo(nil) },
		func(s []rune) int { return node.SizeOf[sliceNode[rune]]() + 4*len(s) })
}

func TestValuesAgainstAMap(t *testing.T) {
	type pair struct {
		Odd  bool
		Text string
	}
	testMachine(t, func() keyedTable[pair, Value[pair]] { return NewValues[pair]() },
		func(k int) pair { return pair{k%2 == 1, variedText(k / 2)} },
		Value[pair].Value,
		func(p pair) int { return node.SizeOf[valueNode[pair]]() + len(p.Text) })
}
