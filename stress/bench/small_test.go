package bench

import (
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestEachSmallTableGetsItsOwnRunOfKeys(t *testing.T) {
	c := &Config{Keys: strings.Fields("a b a  a a c  d b b  a"), TableCalls: 3}
	for goroutines := 1; goroutines <= 4; goroutines++ {
		var mu sync.Mutex
		var got []string
		open := func(keys int) table[string] {
			recorded := openMap(keys)
			intern := recorded.intern
			var calls int
			recorded.intern = func(s stream, out []string) {
				intern(s, out)
				calls += len(out)
				mu.Lock()
				defer mu.Unlock()
				got = append(got, strings.Join(out, ""))
				if calls > c.TableCalls {
					t.Errorf("a table got %d calls", calls)
				}
			}
			return recorded
		}
		p := smallTables(c, goroutines)
		p.spell(c)
		o, err := inGo("recorded", true, open).run(t.Context(), p)
		slices.Sort(got)
		if want := []string{"a", "aac", "aba", "dbb"}; err != nil || o.values != 7 || !slices.Equal(got, want) {
			t.Errorf("%d goroutines: tables %q with %d values and error %v, want %q with 7", goroutines, got, o.values, err, want)
		}
	}
}

func TestSmallTablesCountAsMemory(t *testing.T) {
	const tableBytes = 64 << 10
	open := func(keys int) table[string] {
		padded := openMap(keys)
		intern := padded.intern
		padding := make([]byte, tableBytes)
		padded.intern = func(s stream, out []string) {
			padding[0]++
			intern(s, out)
		}
		return padded
	}
	c := new(small())
	p := smallTables(c, 1)
	p.spell(c)
	o, err := inGo("padded", true, open).run(t.Context(), p)
	if least := int64(c.smallTableCount() * tableBytes); err != nil || o.bytes < least {
		t.Fatalf("%d bytes and error %v, want at least %d", o.bytes, err, least)
	}
}

func TestSmallServesStringKindsAndFreshTables(t *testing.T) {
	c := small()
	c.Kinds = Kinds()
	c.Workloads = []string{"small"}
	c.Peers = []string{"unique", "xsync"}
	c.Goroutines = []int{64}
	results, err := Run(t.Context(), c)
	var got []string
	for _, r := range results {
		got = append(got, r.Kind+" "+r.Table)
		if r.Goroutines != 11 || r.Calls != 1024 || r.Values != 1024 {
			t.Errorf("want 1,024 distinct keys, and a goroutine for each of 11 tables: %+v", r)
		}
	}
	want := []string{"string irintern", "string xsync", "weak-string irintern", "string-attr irintern"}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q and error %v, want %q", got, err, want)
	}
}
