package parse

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// randomNames returns a text of short and long names, many of which are equal or nearly so, and those names.
func randomNames(random *rand.Rand, count int) (*scanner, []name) {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = "%v" + strings.Repeat("1", random.IntN(3)*random.IntN(6))
		for range random.IntN(4) {
			texts[i] += string("012"[random.IntN(3)])
		}
	}
	s := newScanner("", strings.Join(texts, " "))
	names := make([]name, count)
	for i := range names {
		names[i] = s.sigilName('%', "a name")
	}
	return &s, names
}

func TestANameTableIsAStackOfNames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	s, names := randomNames(random, 30_000)
	var table nameTable[int]
	var model []string // entry i stands for i+1
	for _, n := range names {
		if n.key >= longKey {
			n.key = longKey + uint64(s.text[n.end-1]) // a hash that collides
		}
		since, want := random.IntN(2)*random.IntN(len(model)+1), 0
		for i, other := range slices.Backward(model[since:]) {
			if other == s.textOf(n) {
				want = since + i + 1
				break
			}
		}
		if got := table.getSince(since, s.text, n); got != want || table.len() != len(model) {
			t.Fatalf("%s is %d among %d names, want %d among %d", s.textOf(n), got, table.len(), want, len(model))
		}
		model = append(model, s.textOf(n))
		table.add(n, len(model))
		if random.IntN(200) == 0 {
			model = model[:random.IntN(len(model))]
			table.truncate(len(model))
		}
	}
}

func TestANameHasTheSameKeyAtTheEndOfTheText(t *testing.T) {
	for length := 1; length < 12; length++ {
		text := "%" + "abcdefghijkl"[:length]
		s := newScanner("", text+" "+strings.Repeat(" ", 8)+text)
		if first, last := s.sigilName('%', "a name"), s.sigilName('%', "a name"); first.key != last.key {
			t.Errorf("%s has the keys %#x and %#x", text, first.key, last.key)
		}
	}
}
