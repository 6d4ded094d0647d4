package intern

// Contract points 1, 2 and 7: one handle for a key, which the table owns.

import (
	"maps"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/irintern/irintern/intern/internal/node"
)

func TestEqualHashesAreNotEqualKeys(t *testing.T) {
	table := NewTable[item]()
	intern := func(key int) *item {
		return table.Intern(7, is(key), func(n *item, _ *Arena) { n.key = key })
	}
	var nodes []*item
	for key := range 100 {
		nodes = append(nodes, intern(key))
	}
	for key := 0; key < 100; key += 2 {
		check(t, "Erase", table.Erase(nodes[key]), true)
	}
	for range 2 { // through xsync, then from the caches
		for key, old := range nodes {
			n := intern(key)
			check(t, "key", n.key, key)
			check(t, "same handle", n == old, key%2 == 1)
		}
	}
	check(t, "erased", table.EraseFunc(func(*item) bool { return true }), 100)
}

func TestStringsOfEveryLength(t *testing.T) {
	table := NewStrings()
	want := map[string]String{}
	lengths := []int{node.LargeSize - 9, node.LargeSize - 8, node.LargeSize - 7, 1 << 16}
	for n := range 140 {
		lengths = append(lengths, n)
	}
	var bytes int64
	for round := range many(8000) / 140 {
		for _, n := range lengths {
			s := strings.Repeat(string([]byte{byte(round)}), n)
			if _, seen := want[s]; !seen {
				want[s] = table.Intern(s)
				bytes += int64(headerSize + n)
			}
		}
	}
	for range 2 {
		for s, handle := range want {
			check(t, "text", handle.String(), s)
			check(t, "handle", table.InternBytes([]byte(s)), handle)
		}
	}
	check(t, "Stats", table.Stats(), Stats{Values: len(want), Bytes: bytes})
}

func TestRacersAgreeWhileTheTableGrows(t *testing.T) {
	const workers = 8
	table, n := NewStrings(), many(30_000)
	var got [workers][]String
	parallel(workers, func(w int) {
		got[w] = make([]String, n)
		for i := range n {
			i = (i + w/2*n/4) % n // pairs race for one key, at four places
			got[w][i] = table.Intern(key(i))
			if w == 0 && i == n/2 {
				table.Reserve(2 * n)
			}
		}
	})
	for i := range n {
		handle, _ := table.Lookup(key(i))
		for w := range got {
			check(t, key(i), got[w][i], handle)
		}
	}
	check(t, "Len", table.Len(), n)
}

func TestAllYieldsEachLastingValueOnce(t *testing.T) {
	table, n := NewTable[item](), many(3000)
	for i := range n {
		put(table, i)
	}
	var stop atomic.Bool
	parallel(2, func(w int) {
		for i := 1; w == 1 && !stop.Load(); i += 2 {
			table.Erase(put(table, i%(2*n)))
		}
		for round := 0; w == 0 && round < 20; round++ {
			seen := make([]int, 2*n)
			for v := range table.All() {
				seen[v.key]++
			}
			for i := 0; i < n; i += 2 {
				if seen[i] != 1 {
					t.Errorf("key %d was yielded %d times", i, seen[i])
				}
			}
		}
		stop.Store(true)
	})
}

func TestKeysAreCopied(t *testing.T) {
	type inner struct {
		Names [2]string
		Box   any
	}
	type label struct {
		N     int
		Name  string
		Inner inner
	}
	texts, numbers, labels := NewStrings(), NewSlices[int16](), NewValues[label]()
	for i := range 3 * runSize { // single nodes, then slabs
		buffer, elems := []byte(key(i)), []int16{1, int16(i)}
		labelOf := func(s string) label {
			return label{i, s, inner{[2]string{"", s}, inner{Box: s}}}
		}
		text, slice, value := texts.InternBytes(buffer), numbers.Intern(elems), labels.Intern(labelOf(node.AsString(buffer)))
		clear(buffer)
		clear(elems)
		check(t, "String", text.String(), key(i))
		check(t, "Slice", slices.Equal(slice.AppendTo(nil), []int16{1, int16(i)}), true)
		check(t, "Slice.All", maps.Equal(maps.Collect(slice.All()), map[int]int16{0: 1, 1: int16(i)}), true)
		check(t, "Slice.Len", slice.Len(), 2)
		check(t, "Value", value.Value(), labelOf(key(i)))
	}
}

func TestArenaPartsDoNotOverlap(t *testing.T) {
	table := filled()
	a := put(table, 1, withData(3))
	b := put(table, 2, withData(3))
	_ = append(a.data, 9)
	check(t, "neighbour", b.data[0], 0)
}

func TestFloatKeys(t *testing.T) {
	nan, negativeZero := math.NaN(), math.Copysign(0, -1)

	values := NewValues[float64]()
	check(t, "Values: zeros are one key", values.Intern(0), values.Intern(negativeZero))
	a, b := values.Intern(nan), values.Intern(nan)
	check(t, "Values: NaNs are one key", a == b, false)
	check(t, "EraseKey(NaN)", values.EraseKey(nan), false)
	check(t, "Erase of NaNs", values.Erase(a) && values.Erase(b), true)
	check(t, "Len", values.Len(), 1)

	lists := NewSlices[float64]()
	check(t, "Slices: NaNs", lists.Intern([]float64{nan}), lists.Intern([]float64{nan}))
	check(t, "Slices: zeros are one key", lists.Intern([]float64{0}) == lists.Intern([]float64{negativeZero}), false)
	check(t, "Slices: nil and empty", lists.Intern(nil), lists.Intern([]float64{}))
}

func TestZeroAndForeignHandles(t *testing.T) {
	check(t, "String", String{}.String(), "")
	check(t, "Slice", Slice[int]{}.String(), "[]")
	check(t, "Value", Value[int]{}.String(), "0")
	check(t, "IDs", String{}.ID()+Slice[int]{}.ID()+Value[int]{}.ID(), 0)
	check(t, "Erased", String{}.Erased() || Slice[int]{}.Erased() || Value[int]{}.Erased(), false)

	ours, theirs := NewStrings(), NewStrings()
	a, b := ours.Intern("a"), theirs.Intern("a")
	check(t, "Erase of the zero handle", ours.Erase(String{}) || NewTable[item]().Erase(nil), false)
	check(t, "Erase of another table's", ours.Erase(b) || a.Erased() || b.Erased(), false)
	for _, id := range []uint32{0, 2, 5000, math.MaxUint32} {
		_, found := ours.ByID(id)
		check(t, "ByID of no value", found, false)
	}
}

func TestUnsuitableTypesAreRefused(t *testing.T) {
	type second struct {
		X int
		Node
	}
	type padded struct {
		A int8
		B int32
	}
	for want, tables := range map[string][]func(){
		"must be an embedded intern.Node": {
			func() { NewTable[second]() },
			func() { NewTable[struct{ *Node }]() },
			func() { NewTable[int]() },
		},
		"cannot compare": {
			func() { NewSlices[string]() },
			func() { NewSlices[error]() },
			func() { NewSlices[[2]padded]() },
		},
	} {
		for i, f := range tables {
			if got := panicOf(f); !strings.Contains(got, want) {
				t.Errorf("case %d panicked with %q, want %q", i, got, want)
			}
		}
	}
}

func TestHasherSeesEveryFieldAndItsPlace(t *testing.T) {
	sums := map[uint64]bool{}
	for length := range 40 {
		for place := range length + 1 {
			var h Hasher
			for i := range length {
				if i == place {
					h.Uint64(1)
				} else {
					h.Uint64(0)
				}
			}
			sums[h.Sum()] = true
		}
	}
	check(t, "distinct sums", len(sums), 40*41/2)

	var a, b, c Hasher
	a.String("ab")
	a.String("c")
	b.String("a")
	b.String("bc")
	c.Bytes([]byte("ab"))
	c.Bytes([]byte("c"))
	check(t, "a boundary moved", a.Sum() == b.Sum(), false)
	check(t, "Bytes", c.Sum(), a.Sum())
}
