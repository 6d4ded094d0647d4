package intern

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/irintern/irintern/intern/internal/node"
)

// benchKeys returns n distinct 16-byte keys, end to end.
func benchKeys(n int) string {
	text := make([]byte, 0, 16*n)
	for i := range n {
		text = fmt.Appendf(text, "%016x", uint64(i)*0x9e3779b97f4a7c15)
	}
	return string(text)
}

// benchRequests returns a power of two of some keys, in random order.
func benchRequests(keys string) (order []byte) {
	values := len(keys) / 16
	for range max(values, 1<<14) {
		order = append(order, keys[16*rand.IntN(values):][:16]...)
	}
	return order
}

func benchmarkHits(b *testing.B, values int, hit func(key string)) {
	keys := benchKeys(values)
	for _, text := range []string{keys, keys} {
		for ; text != ""; text = text[16:] {
			hit(text[:16])
		}
	}
	requests := string(benchRequests(keys))
	b.ResetTimer()
	for i := range b.N {
		hit(requests[16*i&(len(requests)-1):][:16])
	}
}

func BenchmarkHit(b *testing.B) {
	for _, values := range []int{1 << 10, 1 << 20} {
		b.Run(fmt.Sprint("Strings/", values), func(b *testing.B) {
			t := NewStrings()
			benchmarkHits(b, values, func(key string) { t.Intern(key) })
		})
		b.Run(fmt.Sprint("Slices/", values), func(b *testing.B) {
			t := NewSlices[byte]()
			benchmarkHits(b, values, func(key string) { t.Intern(node.AsBytes(key)) })
		})
		b.Run(fmt.Sprint("Values/", values), func(b *testing.B) {
			t := NewValues[[16]byte]()
			benchmarkHits(b, values, func(key string) { t.Intern([16]byte(node.AsBytes(key))) })
		})
	}
}

// BenchmarkFloor times what no table can avoid: hashing a key, and a load
// that waits for the one before it, in as much memory as 2^20 strings take.
func BenchmarkFloor(b *testing.B) {
	b.Run("xxhash", func(b *testing.B) {
		key := benchKeys(1)
		for b.Loop() {
			xxhash.Sum64String(key)
		}
	})
	b.Run("load", func(b *testing.B) {
		type cacheLine struct {
			next int
			_    [56]byte
		}
		lines := make([]cacheLine, 1<<20)
		order := rand.Perm(len(lines))
		for i, line := range order {
			lines[line].next = order[(i+1)%len(order)]
		}
		for at := 0; b.Loop(); {
			at = lines[at].next
		}
	})
}

func BenchmarkInsert(b *testing.B) {
	const values = 1 << 20
	keys := benchKeys(values)
	var t *Strings
	b.ResetTimer()
	for i := range b.N {
		if i%values == 0 {
			t = NewStrings()
		}
		t.Intern(keys[i%values*16:][:16])
	}
}

func BenchmarkNewStrings(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		NewStrings()
	}
}

// BenchmarkLoad compares ReadStrings with interning the same strings one by one.
func BenchmarkLoad(b *testing.B) {
	const values = 1 << 20
	for name, text := range map[string]func(int) string{"one length": key, "mixed lengths": func(k int) string { return key(k)[k%9:] }} {
		table, texts := NewStrings(), make([]string, values)
		for k := range texts {
			texts[k] = text(k)
			table.Intern(texts[k])
		}
		file := save(table)
		b.Run(name+"/ReadStrings", func(b *testing.B) {
			for b.Loop() {
				load(b, file)
			}
		})
		b.Run(name+"/Intern", func(b *testing.B) {
			for b.Loop() {
				table := NewStrings()
				for _, s := range texts {
					table.Intern(s)
				}
			}
		})
	}
}
