package intern

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/step"
)

// TestMain fixes rapid's seed, unless RAPID_SEED or -rapid.seed gives one. Zero picks a fresh one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", cmp.Or(os.Getenv("RAPID_SEED"), "1")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const (
	runSize    = alloc.RunSize
	headerSize = 8
)

// weakHash reports whether the torture build has made most hashes collide.
func weakHash() bool {
	seen := map[hashing.Hash]bool{}
	for i := range uint64(64) {
		seen[hashing.Plain(i)] = true
	}
	return len(seen) <= 16
}

// many scales a count down when each call is slow: a weak hash makes it linear.
func many(n int) int {
	switch {
	case weakHash():
		return min(n, 600)
	case step.Tiny:
		return min(n, 20_000)
	}
	return n
}

func key(i int) string { return fmt.Sprintf("key-%012d", i) }

// An item is the node type of the Table tests.
type item struct {
	Node
	key  int
	data []byte
	next *item
	kids []*item
}

func is(key int) func(*item) bool { return func(n *item) bool { return n.key == key } }

// put interns a key, and lets more finish its build.
func put(t *Table[item], key int, more ...func(*item, *Arena)) *item {
	return t.Intern(uint64(key), is(key), func(n *item, a *Arena) {
		n.key = key
		for _, f := range more {
			f(n, a)
		}
	})
}

func withData(size int) func(*item, *Arena) {
	return func(n *item, a *Arena) { n.data = MakeSlice[byte](a, size) }
}

func get(t *Table[item], key int) *item {
	n, _ := t.Lookup(uint64(key), is(key))
	return n
}

// filled returns a table that is past its first, single nodes. Its keys are
// negative.
func filled() *Table[item] {
	t := NewTable[item]()
	for i := range 2*runSize + 1 {
		put(t, -1-i)
	}
	return t
}

func parallel(n int, f func(worker int)) {
	var wg sync.WaitGroup
	for w := range n {
		wg.Go(func() { f(w) })
	}
	wg.Wait()
}

// finishes fails the test if f is stuck. The limit tells a deadlock from a slow
// machine, and measures nothing.
func finishes(t *testing.T, f func()) {
	t.Helper()
	done := make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	select {
	case <-done:
	case <-time.After(time.Minute):
		t.Fatal("blocked")
	}
}

// A gate parks one goroutine until the test lets it go.
type gate struct{ parked, open chan struct{} }

func newGate() gate { return gate{make(chan struct{}), make(chan struct{})} }

func (g gate) park() {
	close(g.parked)
	<-g.open
}

func panicOf(f func()) (message string) {
	defer func() {
		if r := recover(); r != nil {
			message = fmt.Sprint(r)
		}
	}()
	f()
	return ""
}

func heapBytes() int64 {
	runtime.GC()
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

func check[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}
