package intern

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/node"
)

// batchTexts returns texts of many lengths, some of them twice, that fill three batches and a bit.
func batchTexts() (texts []string) {
	for i := range 3*engine.BatchSize + 5 {
		texts = append(texts, strings.Repeat(key(i % 50)[15:], []int{0, 1, 8, 16, 17, 3000}[i%6]))
	}
	return texts
}

// checkBatches compares a table's batch call with its single one.
func checkBatches[K any, H comparable](t *testing.T, keys []K, batch func([]H, []K) []H, single func(K) H, erase func(H) bool) {
	for range 3 { // inserts, first hits, and later hits
		handles := batch(make([]H, 1), keys)
		check(t, "length", len(handles), len(keys)+1)
		for i, key := range keys {
			check(t, "handle", handles[i+1], single(key))
		}
		check(t, "erased", erase(handles[2]), true)
	}
	buffer := batch(nil, keys)
	check(t, "allocations", testing.AllocsPerRun(5, func() { batch(buffer[:0], keys) }), 0)
}

func TestABatchGivesWhatSingleCallsGive(t *testing.T) {
	_, leaves := filledRecords()
	var byteKeys [][]byte
	var recordKeys []RecordKey[*cell]
	for i, text := range batchTexts() {
		byteKeys = append(byteKeys, []byte(text))
		recordKeys = append(recordKeys, RecordKey[*cell]{leaves[:i%4*i%19], []byte(text)})
	}
	for _, room := range []int{0, many(100_000)} {
		t.Run(fmt.Sprint("room for ", room), func(t *testing.T) {
			texts, bytes, values, records := NewStrings(), NewSlices[byte](), NewValues[string](), NewRecords[cell, *cell]()
			for _, reserve := range []func(int){texts.Reserve, bytes.Reserve, values.Reserve, records.Reserve} {
				reserve(room)
			}
			check(t, "batches are used", texts.engine.GainsByBatches(), room > 0)
			checkBatches(t, batchTexts(), texts.AppendInterned, texts.Intern, texts.Erase)
			checkBatches(t, byteKeys, bytes.AppendInterned, bytes.Intern, bytes.Erase)
			checkBatches(t, batchTexts(), values.AppendInterned, values.Intern, values.Erase)
			checkBatches(t, recordKeys, func(dst []*cell, keys []RecordKey[*cell]) []*cell {
				dst, _ = records.AppendInterned(dst, keys, accept)
				return dst
			}, func(k RecordKey[*cell]) *cell {
				c, _ := records.Lookup(k.Children, k.Data)
				return c
			}, records.Erase)
		})
	}
}

func TestABatchLeavesItsKeysOnTheStack(t *testing.T) {
	table, keys := NewStrings(), batchTexts()
	buffer := table.AppendInterned(nil, keys)
	check(t, "allocations", testing.AllocsPerRun(5, func() { table.AppendInterned(buffer[:0], []string{keys[0], keys[2]}) }), 0)
}

func TestABatchOfRecordsStopsAtAFailedBuild(t *testing.T) {
	table, refused := NewRecords[cell, *cell](), errors.New("refused")
	keys := []RecordKey[*cell]{{Data: []byte("a")}, {Data: []byte("bad")}, {Data: []byte("c")}}
	nodes, err := table.AppendInterned(nil, keys, func(c *cell) error {
		if c.Data() == "bad" {
			return refused
		}
		return nil
	})
	check(t, "error", err, refused)
	check(t, "the nodes before", slices.Equal(nodes, []*cell{cons(table, "a")}), true)
	check(t, "values", table.Len(), 1)
}

// benchmarkBatches times hits on some of a table's keys, one by one and 64 at a time.
func benchmarkBatches[K, H any](b *testing.B, name string, keyOf func(text string) K, open func() (singles, batch func([]H, []K) []H)) {
	for _, size := range []struct{ values, used int }{{1 << 10, 1 << 10}, {1 << 20, 1 << 10}, {1 << 20, 1 << 20}} {
		b.Run(fmt.Sprintf("%s/%d of %d", name, size.used, size.values), func(b *testing.B) {
			singles, batch := open()
			var keys []K
			for text := range slices.Chunk([]byte(benchKeys(size.values)), 16) {
				keys = append(keys, keyOf(node.AsString(text)))
			}
			handles := batch(nil, keys)
			var requests []K
			for text := range slices.Chunk(benchRequests(benchKeys(size.used)), 16) {
				requests = append(requests, keyOf(node.AsString(text)))
			}
			for i, call := range []func([]H, []K) []H{singles, batch} {
				b.Run([]string{"single", "batch"}[i], func(b *testing.B) {
					for done := 0; done < b.N; done += 64 {
						call(handles[:0], requests[done%len(requests):][:64])
					}
				})
			}
		})
	}
}

func BenchmarkBatch(b *testing.B) {
	benchmarkBatches(b, "Strings", func(text string) string { return text }, func() (_, _ func([]String, []string) []String) {
		t := NewStrings()
		return func(dst []String, keys []string) []String {
			for _, key := range keys {
				dst = append(dst, t.Intern(key))
			}
			return dst
		}, t.AppendInterned
	})
	benchmarkBatches(b, "Slices", node.AsBytes, func() (_, _ func([]Slice[byte], [][]byte) []Slice[byte]) {
		t := NewSlices[byte]()
		return func(dst []Slice[byte], keys [][]byte) []Slice[byte] {
			for _, key := range keys {
				dst = append(dst, t.Intern(key))
			}
			return dst
		}, t.AppendInterned
	})
	type array = [16]byte
	benchmarkBatches(b, "Values", func(text string) array { return array([]byte(text)) }, func() (_, _ func([]Value[array], []array) []Value[array]) {
		t := NewValues[array]()
		return func(dst []Value[array], keys []array) []Value[array] {
			for _, key := range keys {
				dst = append(dst, t.Intern(key))
			}
			return dst
		}, t.AppendInterned
	})
	type recordKey = RecordKey[*cell]
	benchmarkBatches(b, "Records", func(text string) recordKey { return recordKey{Data: node.AsBytes(text)} }, func() (_, _ func([]*cell, []recordKey) []*cell) {
		t := NewRecords[cell, *cell]()
		return func(dst []*cell, keys []recordKey) []*cell {
				for _, key := range keys {
					c, _ := t.Intern(key.Children, key.Data, accept)
					dst = append(dst, c)
				}
				return dst
			}, func(dst []*cell, keys []recordKey) []*cell {
				dst, _ = t.AppendInterned(dst, keys, accept)
				return dst
			}
	})
}
