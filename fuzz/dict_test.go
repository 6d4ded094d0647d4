package fuzz

import (
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern"
)

func TestDict(t *testing.T) { property(dictFollowsAList).check(t) }

func FuzzDict(f *testing.F) { property(dictFollowsAList).fuzz(f) }

// dictKey returns one of a few texts of each length around those where the hash or the comparison changes.
func dictKey(in *input) string {
	text := []byte(strings.Repeat(pick(in, "\x00", "a"), pick(in, 0, 1, 3, 4, 7, 8, 9, 15, 16, 17, 32, 33, 256, 257)))
	if len(text) > 0 {
		text[in.below(min(len(text), 256))] = byte(in.below(3))
	}
	return string(text)
}

// dictFollowsAList drives a Dict in step with a list that is searched from its start.
func dictFollowsAList(t reporter, in *input) {
	var d intern.Dict
	var list []string
	var lent, copies []string // what the Dict has given out in any round, and what that was then
	add := func(key string) {
		if !slices.Contains(list, key) {
			list = append(list, key)
		}
		buffer := []byte(key)
		if got, want := d.IndexBytes(buffer), slices.Index(list, key); int(got) != want || d.Index(key) != got {
			t.Fatalf("%q has the index %d, want %d", key, got, want)
		}
		clear(buffer)
	}
	for in.more() {
		switch key := dictKey(in); in.below(12) {
		case 0:
			d.Reset()
			list = nil
		case 1:
			for i, s := range d.All() {
				if s != list[i] {
					t.Fatalf("string %d is %q, want %q", i, s, list[i])
				}
				lent, copies = append(lent, s), append(copies, list[i])
			}
		case 2:
			for i := range in.below(100) { // which makes the slots grow
				add(key + string(rune(i)))
			}
		case 3, 4, 5:
			if got, ok := d.Lookup(key); ok != slices.Contains(list, key) || ok && list[got] != key {
				t.Fatalf("a lookup of %q gives %d and %t", key, got, ok)
			}
		default:
			add(key)
		}
		if d.Len() != len(list) {
			t.Fatalf("the Dict has %d strings, want %d", d.Len(), len(list))
		}
	}
	if !slices.Equal(lent, copies) {
		t.Fatalf("strings have changed under their holder: %q, want %q", lent, copies)
	}
}
