package intern

// These benchmarks time Symbol, Make and Dict beside what a program would use without them. The two take turns on the same
// keys, and "peer/ours" is the median of the peer's time over ours.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"testing"
	"time"
	"unique"
)

func median(numbers []float64) float64 { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }

func nanoseconds(f func()) float64 {
	start := time.Now()
	f()
	return float64(time.Since(start))
}

// alternate reports on two functions that each make so many calls.
func alternate(b *testing.B, calls int, ours, peer func()) {
	ours()
	peer()
	var times, ratios []float64
	for b.Loop() {
		ns := nanoseconds(ours)
		times, ratios = append(times, ns/float64(calls)), append(ratios, nanoseconds(peer)/ns)
	}
	b.ReportMetric(median(times), "ns/op")
	b.ReportMetric(median(ratios), "peer/ours")
}

// packageList returns a large JSON document that every Go installation can make: a list of its own packages.
func packageList(b *testing.B) []byte {
	objects, err := exec.Command("go", "list", "-json", "-test", "std", "cmd").Output()
	if err != nil {
		b.Fatal(err)
	}
	return fmt.Appendf(nil, "[%s]", bytes.ReplaceAll(objects, []byte("}\n{"), []byte("},{")))
}

type goPackage[S any] struct {
	Dir, ImportPath, Name, Root         S
	GoFiles, TestGoFiles, Imports, Deps []S
}

type uniqueText struct{ unique.Handle[string] }

func (u *uniqueText) UnmarshalText(text []byte) error {
	u.Handle = unique.Make(string(text))
	return nil
}

// decodePackages returns the time of decoding a document, and the heap that the result keeps.
func decodePackages[S any](b *testing.B, document []byte) (ms, mib float64) {
	heapBytes() // so that the tables have let go of the last round's values
	base := heapBytes()
	var packages []goPackage[S]
	ns := nanoseconds(func() { check(b, "the error", json.Unmarshal(document, &packages), nil) })
	heap := heapBytes() - base
	runtime.KeepAlive(packages)
	runtime.KeepAlive(document)
	return ns / 1e6, float64(heap) / (1 << 20)
}

func BenchmarkDecodeJSON(b *testing.B) {
	document, results := packageList(b), map[string][]float64{}
	decoders := map[string]func(*testing.B, []byte) (ms, mib float64){
		"string": decodePackages[string], "unique": decodePackages[uniqueText], "Symbol": decodePackages[Symbol],
	}
	for b.Loop() {
		for name, decode := range decoders {
			ms, mib := decode(b, document)
			results[name+"-ms"], results[name+"-MiB"] = append(results[name+"-ms"], ms), append(results[name+"-MiB"], mib)
		}
	}
	for unit, all := range results {
		b.ReportMetric(median(all), unit)
	}
	b.ReportMetric(float64(len(document))/(1<<20), "document-MiB")
}

func benchmarkMake[T comparable](b *testing.B, name string, valueOf func(i int) T) {
	for _, n := range []int{1 << 10, 1 << 20} {
		b.Run(fmt.Sprintf("%s/hit/%d", name, n), func(b *testing.B) {
			ours, peers, calls := make([]Handle[T], n), make([]unique.Handle[T], n), make([]T, 1<<18)
			for i := range n {
				ours[i], peers[i] = Make(valueOf(i)), unique.Make(valueOf(i))
			}
			for i := range calls {
				calls[i] = valueOf(rand.IntN(n))
			}
			runtime.GC()
			alternate(b, len(calls), func() {
				for _, v := range calls {
					Make(v)
				}
			}, func() {
				for _, v := range calls {
					unique.Make(v)
				}
			})
			runtime.KeepAlive(ours)
			runtime.KeepAlive(peers)
		})
	}
	b.Run(name+"/insert", func(b *testing.B) {
		const n = 1 << 16
		var ours []Handle[T]
		var peers []unique.Handle[T]
		alternate(b, n, func() {
			for range n {
				ours = append(ours, Make(valueOf(1<<24+len(ours))))
			}
		}, func() {
			for range n {
				peers = append(peers, unique.Make(valueOf(1<<24+len(peers))))
			}
		})
	})
}

func BenchmarkMake(b *testing.B) {
	type zone struct{ Region, Name string }
	benchmarkMake(b, "string", key)
	benchmarkMake(b, "strings", func(i int) zone { return zone{"eu", key(i)} })
	benchmarkMake(b, "numbers", func(i int) struct{ X, Y int } { return struct{ X, Y int }{i, -i} })
}

// benchmarkDict resets a Dict and a map after every so many calls. The map does not copy its keys.
func benchmarkDict(b *testing.B, calls []string, each int) {
	var d Dict
	var list []string
	indexes := map[string]uint32{}
	alternate(b, len(calls), func() {
		for round := range slices.Chunk(calls, each) {
			d.Reset()
			for _, s := range round {
				d.Index(s)
			}
		}
	}, func() {
		for round := range slices.Chunk(calls, each) {
			clear(indexes)
			list = list[:0]
			for _, s := range round {
				if _, ok := indexes[s]; !ok {
					indexes[s], list = uint32(len(list)), append(list, s)
				}
			}
		}
	})
}

func BenchmarkDict(b *testing.B) {
	b.Run("words", func(b *testing.B) {
		benchmarkDict(b, regexp.MustCompile(`\w+`).FindAllString(string(packageList(b)[:4<<20]), -1), 2000)
	})
	for _, keys := range []struct{ n, length int }{{50, 16}, {5000, 16}, {5000, 140}, {10_000_000, 16}} {
		b.Run(fmt.Sprintf("%dx%d", keys.n, keys.length), func(b *testing.B) {
			var text []byte // each key comes three times in a round, on average
			for range max(3*keys.n, 1<<18) {
				text = fmt.Appendf(text, "%0*d", keys.length, rand.IntN(keys.n))
			}
			calls, all := []string{}, string(text)
			for ; all != ""; all = all[keys.length:] {
				calls = append(calls, all[:keys.length])
			}
			benchmarkDict(b, calls, 3*keys.n)
		})
	}
}
