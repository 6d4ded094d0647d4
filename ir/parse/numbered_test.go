package parse

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestANumberedTableIsAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, room := range []int{0, 40, 1 << 12} {
		table, model := numberedTable[int]{room: room}, map[string]int{}
		for step := 1; step < 30_000; step++ {
			name := "%" + strings.Repeat("v", random.IntN(3)*random.IntN(12))
			for range random.IntN(4) * random.IntN(5) {
				name += string("0001239"[random.IntN(7)])
			}
			if got := table.get(name); got != model[name] || table.len != len(model) {
				t.Fatalf("%s is %d among %d names, want %d among %d", name, got, table.len, model[name], len(model))
			}
			added := table.add(name, step)
			switch {
			case added != (model[name] == 0):
				t.Fatalf("adding %s gave %v", name, added)
			case added:
				model[name] = step
			case random.IntN(2) == 0:
				table.remove(name)
				delete(model, name)
			}
		}
		places := 0
		for _, s := range table.stems {
			places += len(s.byNumber)
		}
		if places > room || room > 0 && places == 0 {
			t.Errorf("the lists have %d places, with room for %d", places, room)
		}
	}
}
